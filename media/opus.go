package media

import (
	"hash/maphash"
	"slices"

	"github.com/thesyncim/gopus"
)

// opusSilence is 20 ms of wide-band CELT with only its silence flag (RFC 6716, sections 3.1 and 4.3).
const opusSilence = "\xB8\xFF\xFE"

// opusNoFrame is a packet with an empty frame. It tells a receiver that the packets after it are left out and not lost (RFC 6716, section 3.2.1).
const opusNoFrame = "\xB8"

// opus is RFC 6716 at wide band. It decodes every mode, and encodes CELT, which
// takes a third of the time of SILK and looks ahead only 2.5 ms.
//
// Nothing is predicted from one packet to the next, so a packet depends only on
// its frame and the end of the one before. A lost packet therefore spoils no
// other, a prompt's packets serve every call, and a call needs an encoder, which
// is a third of a megabyte, only while it says something that it cannot foresee.
type opus struct {
	shared  *opusShared
	encoder *gopus.Encoder // borrowed; it has seen the frame before
	before  []int16        // that frame
	decoder *gopus.Decoder
	samples []float32
	pause   opusPause

	ahead  []opusPacket // of the frames that are expected next
	misled bool         // a forecast was wrong, so none is used until the next silence
}

type opusPacket struct {
	key     uint64
	payload [opusPacketBytes]byte
	size    int
}

func newOpus(shared *opusShared) (*opus, error) {
	rate := Linear16k.Rate()
	o := &opus{shared: shared, before: make([]int16, Linear16k.FrameSamples()), samples: make([]float32, maxPacket*rate/1000)}
	o.ahead = make([]opusPacket, 0, opusAheadFrames)
	var err error
	o.decoder, err = gopus.NewDecoder(gopus.DecoderConfig{SampleRate: rate, Channels: 1, MaxPacketSamples: len(o.samples)})
	return o, err
}

func (o *opus) Encode(payload []byte, pcm []int16) []byte {
	if len(o.ahead) > 0 {
		next := o.ahead[0]
		o.ahead = o.ahead[:copy(o.ahead, o.ahead[1:])]
		if next.key == o.key(pcm) {
			return append(o.reuse(payload, "", pcm), next.payload[:next.size]...)
		}
		o.ahead, o.misled = o.ahead[:0], true
	}
	return o.encode(payload, pcm)
}

func (o *opus) encode(payload []byte, pcm []int16) []byte {
	if isZero(pcm) && isZero(o.before) {
		o.misled = false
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

// key identifies the packet for the next frame.
func (o *opus) key(pcm []int16) uint64 {
	var frames [2 * 640]byte
	return maphash.Bytes(o.shared.seed, Linear16k.Encode(Linear16k.Encode(frames[:0], o.before), pcm))
}

// encodeAhead encodes this tick's frame and those that the handler will give next in one go, unless that has been done.
// The encoder then stays in the processor's cache, and goes straight back to the pool.
func (o *opus) encodeAhead(frame []byte, handler Handler, work *workspace) {
	if len(o.ahead) > 0 || o.misled {
		return
	}
	audio := bytesOf(work.ahead[:])
	size := Upcoming(handler, audio[len(frame):])
	if size == 0 {
		return
	}
	copy(audio, frame)
	before := append(work.pcm[:0], o.before...)
	for pcm := range slices.Chunk(work.ahead[:(len(frame)+size)/2], len(before)) {
		packet := opusPacket{key: o.key(pcm)}
		packet.size = copy(packet.payload[:], o.encode(work.packet[:0], pcm))
		o.ahead = append(o.ahead, packet)
	}
	copy(o.before, before)
	o.release()
}

// encodePrompt is Encode for a frame of a prompt.
func (o *opus) encodePrompt(payload []byte, pcm []int16) []byte {
	o.ahead = o.ahead[:0]
	key := o.key(pcm)
	if packet, ok := o.shared.packets.Get(key); ok {
		return o.reuse(payload, packet, pcm)
	}
	start := len(payload)
	payload = o.encode(payload, pcm)
	o.shared.packets.Add(key, string(payload[start:]))
	return payload
}

// reuse appends a packet that is already known for pcm.
func (o *opus) reuse(payload []byte, packet string, pcm []int16) []byte {
	o.release()
	copy(o.before, pcm)
	return append(payload, packet...)
}

func (o *opus) release() {
	if o.encoder != nil {
		o.shared.encoders.Put(o.encoder)
		o.encoder = nil
	}
}

func (o *opus) Decode(pcm []int16, payload []byte) []int16 {
	if o.pause.covers(payload) {
		return append(pcm, o.pause.frame...)
	}
	start := len(pcm)
	pcm = o.decode(pcm, payload, o.samples, false)
	o.pause.follow(payload, pcm[start:])
	return pcm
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
