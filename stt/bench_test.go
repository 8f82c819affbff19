package stt_test

import (
	"slices"
	"testing"
	"time"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/deepgram"
)

// BenchmarkDeepgramUtterance sends 2.6 s of speech as a call does. The figures include the simulator's work.
func BenchmarkDeepgramUtterance(b *testing.B) {
	recognizer := deepgram.New(stt.Config{URL: sim.NewDeepgram(b, sim.DeepgramRules{}).URL, APIKey: sim.Key})
	audio := sim.Speak(media.ULaw, "good morning my card is lost what do we do")
	answered := make(chan struct{}, 1)
	listener := chainOf(simulated("deepgram", recognizer, nil)).Listen(b.Context(), stt.Options{}, func(r stt.Result) {
		if r.Flushes > 0 {
			answered <- struct{}{}
		}
	})
	defer listener.Close()
	b.ReportAllocs()
	for b.Loop() {
		listener.Begin(1, stt.Expect{})
		for chunk := range slices.Chunk(audio, 800) {
			listener.Write(chunk)
		}
		listener.Flush(time.Second)
		<-answered
		listener.End()
	}
}
