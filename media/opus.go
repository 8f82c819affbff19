package media

import (
	"hash/maphash"
	"slices"

	"github.com/thesyncim/gopus"
)

// opusSilence is 20 ms of wide-band CELT with only its silence flag (RFC 6716, sections 3.1 and 4.3).
const opusSilence = "\xB8\xFF\xFE"

// opus is RFC 6716 at wide band. It decodes every mode, and encodes CELT, which
// takes a third of the time of SILK and looks ahead only 2.5 ms.
//
// Nothing is predicted from one packet to the next, so a packet depends only on
// its frame and the end of the one before. A lost packet therefore spoils no
// other, a prompt's packets serve every call, and a call needs an encoder, which
// is a third of a megabyte, only while it says something new.
type opus struct {
	shared  *opusShared
	encoder *gopus.Encoder // borrowed; it has seen the frame before
	before  []int16        // that frame
	decoder *gopus.Decoder
	samples []float32
}

func newOpus(shared *opusShared) (*opus, error) {
	rate := Linear16k.Rate()
	o := &opus{shared: shared, before: make([]int16, Linear16k.FrameSamples()), samples: make([]float32, maxPacket*rate/1000)}
	var err error
	o.decoder, err = gopus.NewDecoder(gopus.DecoderConfig{SampleRate: rate, Channels: 1, MaxPacketSamples: len(o.samples)})
	return o, err
}

func (o *opus) Encode(payload []byte, pcm []int16) []byte {
	if isZero(pcm) && isZero(o.before) {
		return o.reuse(payload, opusSilence, pcm)
	}
	payload, room := extend(payload, maxPayload)
	if o.encoder == nil {
		o.encoder = o.shared.borrow()
		if !isZero(o.before) {
			_, _ = o.encoder.EncodeInt16(o.before, room) // its end overlaps this frame
		}
	}
	copy(o.before, pcm)
	n, _ := o.encoder.EncodeInt16(pcm, room) // after an error the packet is empty, and the far end conceals it
	return payload[:len(payload)-len(room)+n]
}

// encodePrompt is Encode for a frame of a prompt.
func (o *opus) encodePrompt(payload []byte, pcm []int16) []byte {
	var frames [2 * 640]byte
	key := maphash.Bytes(o.shared.seed, Linear16k.Encode(Linear16k.Encode(frames[:0], o.before), pcm))
	if packet, ok := o.shared.packets.Get(key); ok {
		return o.reuse(payload, packet, pcm)
	}
	start := len(payload)
	payload = o.Encode(payload, pcm)
	o.shared.packets.Add(key, string(payload[start:]))
	return payload
}

// reuse appends a packet that is already known for pcm.
func (o *opus) reuse(payload []byte, packet string, pcm []int16) []byte {
	if o.encoder != nil {
		o.shared.encoders.Put(o.encoder)
		o.encoder = nil
	}
	copy(o.before, pcm)
	return append(payload, packet...)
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
	pcm, out := extend(pcm, n)
	for i, sample := range room[:n] {
		out[i] = clip(int(sample * 32768))
	}
	return pcm
}

func isZero(pcm []int16) bool {
	return !slices.ContainsFunc(pcm, func(sample int16) bool { return sample != 0 })
}
