package media

import (
	"slices"
	"time"
	"unsafe"

	"github.com/zaf/g711"
)

// FrameTime is the length of a frame and the period of the clock.
const FrameTime = 20 * time.Millisecond

const framesPerSecond = int(time.Second / FrameTime)

// Format is how a call's mono audio is held between the channel, the
// providers and the prompt cache. G.711 calls keep their wire format.
type Format uint8

// The formats. Wideband codecs are decoded to Linear16k.
const (
	ULaw      Format = iota // G.711 mu-law, 8 kHz
	ALaw                    // G.711 A-law, 8 kHz
	Linear16k               // signed 16-bit little-endian, 16 kHz
)

// Rate returns the samples a second.
func (f Format) Rate() int {
	if f == Linear16k {
		return 16000
	}
	return 8000
}

// FrameSamples returns the samples in one frame.
func (f Format) FrameSamples() int { return f.Rate() / framesPerSecond }

// FrameBytes returns the bytes in one frame.
func (f Format) FrameBytes() int {
	if f == Linear16k {
		return 640
	}
	return 160
}

func (f Format) sampleBytes() int { return f.FrameBytes() / f.FrameSamples() }

// Duration returns how long n bytes play.
func (f Format) Duration(n int) time.Duration {
	return time.Duration(n) * FrameTime / time.Duration(f.FrameBytes())
}

// Decode appends the samples of data to pcm.
func (f Format) Decode(pcm []int16, data []byte) []int16 {
	if f == Linear16k {
		pcm, out := extend(pcm, len(data)/2)
		copy(bytesOf(out), data)
		return pcm
	}
	pcm, out := extend(pcm, len(data))
	samples := &laws[f].samples
	for i, code := range data {
		out[i] = samples[code]
	}
	return pcm
}

// Encode appends pcm to data.
func (f Format) Encode(data []byte, pcm []int16) []byte {
	if f == Linear16k {
		return append(data, bytesOf(pcm)...)
	}
	data, out := extend(data, len(pcm))
	codes := &laws[f].codes
	for i, sample := range pcm {
		out[i] = codes[uint16(sample)>>2]
	}
	return data
}

// bytesOf returns the memory of pcm, which is Linear16k on every processor that Trunkline runs on.
func bytesOf(pcm []int16) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(pcm))), 2*len(pcm))
}

// FromPCM returns a whole clip, sampled at rate, in this format.
func (f Format) FromPCM(pcm []int16, rate int) []byte {
	resampler := NewResampler(rate, f.Rate())
	return f.Encode(nil, resampler.Flush(resampler.Resample(nil, pcm)))
}

// Silence fills data with silence.
func (f Format) Silence(data []byte) {
	filled := copy(data, "\xFF\xD5\x00"[f:f+1])
	for filled < len(data) {
		filled += copy(data[filled:], data[:filled])
	}
}

// law holds one G.711 law as tables. Neither law sees a sample's two lowest bits.
type law struct {
	samples [256]int16
	codes   [1 << 14]byte
}

var laws = [...]*law{
	ULaw: newLaw(g711.DecodeUlawFrame, g711.EncodeUlawFrame),
	ALaw: newLaw(g711.DecodeAlawFrame, g711.EncodeAlawFrame),
}

func newLaw(decode func(byte) int16, encode func(int16) byte) *law {
	l := new(law)
	for code := range l.samples {
		l.samples[code] = decode(byte(code))
	}
	for i := range l.codes {
		l.codes[i] = encode(int16(i << 2))
	}
	return l
}

// extend returns s made longer by n, and the new part.
func extend[T any](s []T, n int) (whole, added []T) {
	whole = slices.Grow(s, n)[:len(s)+n]
	return whole, whole[len(s):][:n]
}
