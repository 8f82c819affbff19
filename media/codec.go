package media

import "fmt"

// A coder is one codec's state for both directions of a call. Both methods append.
type coder interface {
	Decode(pcm []int16, payload []byte) []int16
	Encode(payload []byte, pcm []int16) []byte
}

// A transcoder converts between a codec's payloads and a line's format.
type transcoder struct {
	coder     coder // nil when the payload is in the format already
	format    Format
	clockRate int
	in, out   converter
	pcm       []int16
	data      []byte
}

func newTranscoder(codec Codec, format Format, shared *opusShared) (*transcoder, error) {
	t := &transcoder{format: format, clockRate: codec.ClockRate()}
	switch codec {
	case PCMU, PCMA:
		if codec.Format() == format {
			return t, nil
		}
		t.coder = codec.Format()
	case G722:
		t.coder = newG722()
	case Opus:
		opus, err := newOpus(shared)
		if err != nil {
			return nil, fmt.Errorf("set up Opus: %w", err)
		}
		t.coder = opus
	default:
		return nil, fmt.Errorf("codec %q is not supported", codec)
	}
	rate := codec.Format().Rate()
	t.in, t.out = newConverter(rate, format.Rate()), newConverter(format.Rate(), rate)
	return t, nil
}

// decode returns a payload's audio, which is valid until the next decode. It is empty for a corrupt payload.
func (t *transcoder) decode(payload []byte) []byte {
	if t.coder == nil {
		return payload
	}
	t.pcm = t.coder.Decode(t.pcm[:0], payload)
	t.data = t.format.Encode(t.data[:0], t.in.convert(t.pcm))
	return t.data
}

// encode appends a frame to a packet. inPrompt says that it is part of a prompt.
func (t *transcoder) encode(packet, frame []byte, inPrompt bool) []byte {
	if t.coder == nil {
		return append(packet, frame...)
	}
	t.pcm = t.format.Decode(t.pcm[:0], frame)
	if opus, ok := t.coder.(*opus); ok && inPrompt {
		return opus.encodePrompt(packet, t.out.convert(t.pcm))
	}
	return t.coder.Encode(packet, t.out.convert(t.pcm))
}

// restore overwrites a lost frame if the codec can do better than the concealer.
// Next is the payload after it, or nil.
func (t *transcoder) restore(frame []int16, next []byte) {
	if opus, ok := t.coder.(*opus); ok {
		copy(frame, t.in.convert(opus.restore(t.pcm[:0], next)))
	}
}

// A converter resamples whole frames to whole frames, at the cost of the filter's delay.
type converter struct {
	resampler *Resampler // nil when the rates are equal
	pcm       []int16
}

func newConverter(from, to int) converter {
	if from == to {
		return converter{}
	}
	resampler := NewResampler(from, to)
	resampler.pad()
	return converter{resampler: resampler}
}

// convert returns samples that are valid until its next call.
func (c *converter) convert(pcm []int16) []int16 {
	if c.resampler == nil {
		return pcm
	}
	c.pcm = c.resampler.Resample(c.pcm[:0], pcm)
	return c.pcm
}
