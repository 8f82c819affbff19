package media

import (
	"encoding/binary"
	"time"

	"github.com/zaf/g711"
)

// FrameTime is the length of a frame and the period of the clock.
const FrameTime = 20 * time.Millisecond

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
func (f Format) FrameSamples() int { return f.Rate() / 50 }

// FrameBytes returns the bytes in one frame.
func (f Format) FrameBytes() int {
	if f == Linear16k {
		return 640
	}
	return 160
}

// Duration returns how long n bytes play.
func (f Format) Duration(n int) time.Duration {
	return time.Duration(n) * FrameTime / time.Duration(f.FrameBytes())
}

// Decode appends the samples of data to pcm.
func (f Format) Decode(pcm []int16, data []byte) []int16 {
	switch f {
	case ULaw:
		for _, b := range data {
			pcm = append(pcm, g711.DecodeUlawFrame(b))
		}
	case ALaw:
		for _, b := range data {
			pcm = append(pcm, g711.DecodeAlawFrame(b))
		}
	default:
		for ; len(data) >= 2; data = data[2:] {
			pcm = append(pcm, int16(binary.LittleEndian.Uint16(data)))
		}
	}
	return pcm
}

// Encode appends pcm to data.
func (f Format) Encode(data []byte, pcm []int16) []byte {
	for _, s := range pcm {
		switch f {
		case ULaw:
			data = append(data, g711.EncodeUlawFrame(s))
		case ALaw:
			data = append(data, g711.EncodeAlawFrame(s))
		default:
			data = binary.LittleEndian.AppendUint16(data, uint16(s))
		}
	}
	return data
}

// Silence fills data with silence.
func (f Format) Silence(data []byte) {
	quiet := [...]byte{ULaw: 0xFF, ALaw: 0xD5, Linear16k: 0}[f]
	for i := range data {
		data[i] = quiet
	}
}
