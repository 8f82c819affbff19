package media

import (
	"errors"
	"hash/maphash"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/thesyncim/gopus"
)

const (
	// opusBitrate is constant, which is quicker to encode and keeps the words out of the packets' sizes (RFC 6562).
	opusBitrate     = 36000
	opusPacketBytes = opusBitrate / 8 / framesPerSecond
	// opusAheadFrames take under a millisecond to encode.
	opusAheadFrames = 16
	// opusCachedPackets is eleven minutes of prompts, in about 7 MB.
	opusCachedPackets = 1 << 15
)

// opusShared is what the Opus lines of one clock have in common.
type opusShared struct {
	encoders sync.Pool
	seed     maphash.Seed

	packets *lru.Cache[uint64, string] // prompts' packets, by a hash of their audio
}

func newOpusShared() *opusShared {
	packets, _ := lru.New[uint64, string](opusCachedPackets) // it fails only for a size under one
	return &opusShared{seed: maphash.MakeSeed(), packets: packets}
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
