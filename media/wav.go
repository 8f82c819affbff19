package media

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

// WAVE format tags.
const (
	wavPCM        = 1
	wavFloat      = 3
	wavALaw       = 6
	wavULaw       = 7
	wavExtensible = 0xFFFE
)

const (
	wavHeaderBytes = 44
	minWAVRate     = 4000
	maxWAVRate     = 384000
)

// wavFormat is the content of a fmt chunk.
type wavFormat struct {
	tag, channels, rate int
	width               int // bytes in one sample of one channel
}

// DecodeWAV returns a WAV file's audio, mixed down to mono. It reads integer,
// float and G.711 samples, and files written to a pipe, whose sizes are not filled in.
func DecodeWAV(data []byte) (pcm []int16, rate int, err error) {
	if len(data) == 0 {
		return nil, 0, errors.New("not a WAV file: it is empty")
	}
	if len(data) < 12 || string(data[8:12]) != "WAVE" || !isRIFF(data) {
		return nil, 0, errors.New("not a WAV file: it does not start with a RIFF WAVE header")
	}
	var format wavFormat
	for rest := data[12:]; len(rest) >= 8; {
		id, size := string(rest[:4]), int64(binary.LittleEndian.Uint32(rest[4:]))
		rest = rest[8:]
		body := rest[:min(size, int64(len(rest)))]
		switch id {
		case "fmt ":
			format, err = parseWAVFormat(body)
			if err != nil {
				return nil, 0, err
			}
		case "data":
			// Writers that cannot seek leave zero, or a size near the largest.
			if size == 0 || size >= 0x7FFF0000 {
				body = rest
			} else if size > int64(len(rest)) {
				return nil, 0, fmt.Errorf("WAV file is cut short: it has %d of its %d bytes of audio", len(rest), size)
			}
			pcm, err = format.decode(body)
			return pcm, format.rate, err
		}
		rest = rest[min(size+size%2, int64(len(rest))):]
	}
	return nil, 0, errors.New("WAV file has no data chunk")
}

func isRIFF(data []byte) bool {
	return bytes.HasPrefix(data, []byte("RIFF")) || bytes.HasPrefix(data, []byte("RF64"))
}

func parseWAVFormat(chunk []byte) (wavFormat, error) {
	if len(chunk) < 16 {
		return wavFormat{}, errors.New("WAV file's fmt chunk is cut short")
	}
	le := binary.LittleEndian
	f := wavFormat{
		tag:      int(le.Uint16(chunk)),
		channels: int(le.Uint16(chunk[2:])),
		rate:     int(le.Uint32(chunk[4:])),
		width:    (int(le.Uint16(chunk[14:])) + 7) / 8,
	}
	if f.tag == wavExtensible && len(chunk) >= 26 {
		f.tag = int(le.Uint16(chunk[24:]))
	}
	if f.channels == 0 {
		return f, errors.New("WAV file has no channels")
	}
	if f.rate < minWAVRate || f.rate > maxWAVRate {
		return f, fmt.Errorf("WAV file's rate of %d Hz is outside %d to %d Hz", f.rate, minWAVRate, maxWAVRate)
	}
	return f, nil
}

func (f wavFormat) decode(data []byte) ([]int16, error) {
	if f.channels == 0 {
		return nil, errors.New("WAV file has no fmt chunk before its audio")
	}
	read := f.sampleReader()
	if read == nil {
		return nil, fmt.Errorf("WAV encoding 0x%04x with %d-byte samples is not supported: save it as PCM", f.tag, f.width)
	}
	pcm := make([]int16, len(data)/(f.width*f.channels))
	signs := f.polarities(data, read)
	for i := range pcm {
		sum := 0
		for _, sign := range signs {
			sum += sign * int(read(data))
			data = data[f.width:]
		}
		pcm[i] = clip(sum / f.channels)
	}
	return pcm, nil
}

// polarities returns -1 for each channel that would cancel much of those before it,
// as one from a miswired cable does, and 1 for the others.
func (f wavFormat) polarities(data []byte, read func([]byte) int16) []int {
	signs := slices.Repeat([]int{1}, f.channels)
	if f.channels == 1 {
		return signs
	}
	mix := make([]int32, len(data)/(f.width*f.channels))
	for channel := range signs {
		sample := func(i int) int32 { return int32(read(data[(i*f.channels+channel)*f.width:])) }
		var added, subtracted float64
		for i, before := range mix {
			a, b := float64(before), float64(sample(i))
			added += (a + b) * (a + b)
			subtracted += (a - b) * (a - b)
		}
		if subtracted > 2*added {
			signs[channel] = -1
		}
		for i := range mix {
			mix[i] += int32(signs[channel]) * sample(i)
		}
	}
	return signs
}

// sampleReader returns a function that decodes a sample, or nil for an unknown encoding.
func (f wavFormat) sampleReader() func([]byte) int16 {
	le := binary.LittleEndian
	switch {
	case f.tag == wavPCM && f.width == 1:
		return func(b []byte) int16 { return (int16(b[0]) - 128) << 8 }
	case f.tag == wavPCM && f.width >= 2 && f.width <= 4:
		return func(b []byte) int16 { return int16(le.Uint16(b[f.width-2:])) }
	case f.tag == wavFloat && f.width == 4:
		return func(b []byte) int16 { return fromFloat(float64(math.Float32frombits(le.Uint32(b)))) }
	case f.tag == wavFloat && f.width == 8:
		return func(b []byte) int16 { return fromFloat(math.Float64frombits(le.Uint64(b))) }
	case f.tag == wavULaw && f.width == 1:
		return func(b []byte) int16 { return laws[ULaw].samples[b[0]] }
	case f.tag == wavALaw && f.width == 1:
		return func(b []byte) int16 { return laws[ALaw].samples[b[0]] }
	}
	return nil
}

func fromFloat(sample float64) int16 {
	if math.IsNaN(sample) {
		return 0
	}
	return clip(int(math.Round(min(max(sample, -1), 1) * 32768)))
}

// EncodeWAV returns a 16-bit WAV file. The channels of pcm are interleaved.
func EncodeWAV(pcm []int16, rate, channels int) []byte {
	return Linear16k.Encode(wavHeader(uint32(2*len(pcm)), rate, channels), pcm)
}

// wavHeader returns what comes before size bytes of 16-bit audio.
func wavHeader(size uint32, rate, channels int) []byte {
	le := binary.LittleEndian
	h := le.AppendUint32([]byte("RIFF"), size+wavHeaderBytes-8)
	h = le.AppendUint32(append(h, "WAVEfmt "...), 16)
	h = le.AppendUint16(h, wavPCM)
	h = le.AppendUint16(h, uint16(channels))
	h = le.AppendUint32(h, uint32(rate))
	h = le.AppendUint32(h, uint32(rate*channels*2))
	h = le.AppendUint16(h, uint16(channels*2))
	h = le.AppendUint16(h, 16)
	return le.AppendUint32(append(h, "data"...), size)
}
