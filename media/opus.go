package media

import (
	"errors"

	"github.com/thesyncim/gopus"
)

const (
	opusBitrate = 32000
	// After this many silent frames the encoder has settled, and its last packet is sent again.
	opusSettled = 3
)

// opus is RFC 6716 at wide band. It decodes every mode, and encodes CELT, which
// takes under half the time of SILK and looks ahead only 2.5 ms.
type opus struct {
	encoder *gopus.Encoder
	decoder *gopus.Decoder
	samples []float32
	packet  []byte
	silent  int // frames in a row
}

func newOpus() (*opus, error) {
	rate := Linear16k.Rate()
	o := &opus{samples: make([]float32, maxPacket*rate/1000), packet: make([]byte, maxPayload)}
	var err error
	o.decoder, err = gopus.NewDecoder(gopus.DecoderConfig{SampleRate: rate, Channels: 1, MaxPacketSamples: len(o.samples)})
	if err != nil {
		return nil, err
	}
	o.encoder, err = gopus.NewEncoder(gopus.EncoderConfig{SampleRate: rate, Channels: 1, Application: gopus.ApplicationLowDelay})
	if err != nil {
		return nil, err
	}
	return o, errors.Join(o.encoder.SetBitrate(opusBitrate), o.encoder.SetComplexity(0))
}

func (o *opus) Encode(payload []byte, pcm []int16) []byte {
	o.silent++
	if !isZero(pcm) {
		o.silent = 0
	}
	if o.silent > opusSettled {
		return append(payload, o.packet...)
	}
	n, err := o.encoder.EncodeInt16(pcm, o.packet[:maxPayload])
	if err != nil {
		return payload // the far end conceals an empty packet
	}
	o.packet = o.packet[:n]
	return append(payload, o.packet...)
}

func (o *opus) Decode(pcm []int16, payload []byte) []int16 {
	return o.decode(pcm, payload, o.samples, false)
}

// restore appends a lost frame: from the copy that the next payload may carry, or else by Opus's own concealment.
func (o *opus) restore(pcm []int16, next []byte) []int16 {
	return o.decode(pcm, next, o.samples[:Linear16k.FrameSamples()], len(next) > 0)
}

func (o *opus) decode(pcm []int16, payload []byte, room []float32, redundant bool) []int16 {
	n, err := o.decoder.DecodeWithFEC(payload, room, redundant)
	if err != nil {
		return pcm
	}
	for _, sample := range room[:n] {
		pcm = append(pcm, clip(int(sample*32768)))
	}
	return pcm
}

func isZero(pcm []int16) bool {
	for _, sample := range pcm {
		if sample != 0 {
			return false
		}
	}
	return true
}
