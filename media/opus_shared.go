package media

import (
	"errors"
	"hash/maphash"
	"sync"

	"github.com/thesyncim/gopus"
)

const (
	// opusBitrate is constant, which is quicker to encode and keeps the words out of the packets' sizes (RFC 6562).
	opusBitrate = 36000
	// opusRemembered is the packets in one generation: eleven minutes of prompts, in about 4 MB.
	opusRemembered = 1 << 15
)

// opusShared is what the Opus lines of one clock have in common.
type opusShared struct {
	encoders sync.Pool
	seed     maphash.Seed

	mu            sync.Mutex
	recent, older map[uint64]string // prompts' packets, by a hash of their audio
}

func newOpusShared() *opusShared {
	return &opusShared{seed: maphash.MakeSeed(), recent: map[uint64]string{}}
}

// borrow returns an encoder at the start of a stream.
func (s *opusShared) borrow() *gopus.Encoder {
	if encoder, ok := s.encoders.Get().(*gopus.Encoder); ok {
		encoder.Reset()
		return encoder
	}
	encoder, err := gopus.NewEncoder(gopus.EncoderConfig{SampleRate: Linear16k.Rate(), Channels: 1, Application: gopus.ApplicationLowDelay})
	if err == nil {
		encoder.SetVBR(false)
		encoder.SetPredictionDisabled(true)
		err = errors.Join(encoder.SetBitrate(opusBitrate), encoder.SetComplexity(0))
	}
	if err != nil {
		panic(err) // the settings are constants
	}
	return encoder
}

func (s *opusShared) recall(key uint64) (packet string, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	packet, ok = s.recent[key]
	if ok {
		return packet, true
	}
	packet, ok = s.older[key]
	if ok {
		s.add(key, packet)
	}
	return packet, ok
}

func (s *opusShared) remember(key uint64, packet string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.add(key, packet)
}

// add forgets the packets that have gone unused for a whole generation.
func (s *opusShared) add(key uint64, packet string) {
	if len(s.recent) == opusRemembered {
		s.recent, s.older = map[uint64]string{}, s.recent
	}
	s.recent[key] = packet
}
