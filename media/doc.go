// Package media moves a call's audio: the shared clock, RTP, the jitter buffer,
// codecs, resampling and WAV files. Its only goroutines are those of Clock.Run
// and Recorder.Run.
package media
