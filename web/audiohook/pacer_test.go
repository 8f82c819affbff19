package audiohook

import (
	"bytes"
	"math/rand/v2"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"trunkline/media"
)

var silence = bytes.Repeat([]byte{0xFF}, frameBytes)

// speech returns frames that are all different.
func speech(frames int) []byte {
	audio := make([]byte, frames*frameBytes)
	_, _ = rand.NewChaCha8([32]byte{byte(frames)}).Read(audio)
	return audio
}

// paced is a pacer between a clock that is stepped by hand and Genesys's queue.
type paced struct {
	t     *testing.T
	pacer *pacer
	now   time.Time
	limit *rate.Limiter

	queue, said, heard []byte
	messages, bargeIns int
}

func newPaced(t *testing.T) *paced {
	return &paced{t: t, pacer: newPacer(), now: time.Unix(0, 0), limit: rate.NewLimiter(5, 25-10)} // a network may bunch the other ten
}

// tick gives the pacer a frame, or silence for nil. upcoming is what is known to follow.
func (p *paced) tick(frame, upcoming []byte, cleared bool) {
	p.now = p.now.Add(media.FrameTime)
	spoken := frame != nil
	if !spoken {
		frame = silence
	}
	if p.pacer.take(frame, spoken, cleared) {
		p.queue = nil
		p.bargeIns++
	}
	if message := p.pacer.next(p.now, func(out []byte) int { return copy(out, upcoming) }); message != nil {
		if !p.limit.AllowN(p.now, 1) || len(message) > 64000 {
			p.t.Fatalf("message %d, of %d bytes, is past a limit", p.messages, len(message))
		}
		p.queue = append(p.queue, message...)
		p.messages++
	}
	p.said = append(p.said, frame...)
	if len(p.queue) == 0 {
		p.queue = bytes.Clone(silence)
	}
	p.heard, p.queue = append(p.heard, p.queue[:frameBytes]...), p.queue[frameBytes:]
}

// say plays some frames of audio that is all in hand, and returns the rest.
func (p *paced) say(audio []byte, frames int) []byte {
	for range frames {
		p.tick(audio[:frameBytes], audio[frameBytes:], false)
		audio = audio[frameBytes:]
	}
	return audio
}

func (p *paced) pause(frames int) {
	for range frames {
		p.tick(nil, nil, false)
	}
}

func TestTheAgentIsHeardWithNoDelay(t *testing.T) {
	p := newPaced(t)
	for _, frames := range []int{14, 27, 3000, 40, 41, 42, 43, 44} {
		p.say(speech(frames), frames)
		p.pause(frames % 7)
	}
	if seconds := len(p.said) / 8000; !bytes.Equal(p.heard, p.said) || p.bargeIns > 0 || p.messages > 4*seconds {
		t.Errorf("%d messages in %d s and %d barge-ins; heard as said: %v", p.messages, seconds, p.bargeIns, bytes.Equal(p.heard, p.said))
	}
}

func TestAStopIsHeardAtOnceAndLosesNoWords(t *testing.T) {
	for _, cleared := range []bool{true, false} { // by the caller's voice, or by anything else
		p := newPaced(t)
		rest := p.say(speech(200), 33)
		p.tick(nil, nil, cleared)
		p.pause(20)
		p.say(rest, 167)
		p.pause(20)
		if !bytes.Equal(p.heard, p.said) || p.bargeIns != 1 {
			t.Errorf("cleared %v: %d barge-ins; heard as said: %v", cleared, p.bargeIns, bytes.Equal(p.heard, p.said))
		}
	}
}

func TestLiveAudioKeepsItsTimingAfterAFixedDelay(t *testing.T) {
	p, audio, random := newPaced(t), speech(6000), rand.New(rand.NewPCG(1, 1))
	for ; len(audio) > 0; audio = audio[frameBytes:] {
		p.tick(audio[:frameBytes], nil, false)
		if random.IntN(30) == 0 {
			p.pause(random.IntN(40))
		}
	}
	p.pause(30)
	const delay = (batch + margin - 1) * frameBytes
	if !bytes.Equal(p.heard[delay:], p.said[:len(p.said)-delay]) || p.bargeIns > 0 {
		t.Errorf("the audio has changed; %d barge-ins", p.bargeIns)
	}
}

func TestNoSourceBreaksTheLimitsOrLosesAudio(t *testing.T) {
	for seed := range uint64(20) {
		p, random := newPaced(t), rand.New(rand.NewPCG(seed, 2))
		for range 100 {
			audio, inHand := speech(1+random.IntN(30)), random.IntN(20)*frameBytes // a voice may be barely ahead of the clock
			for ; len(audio) > 0; audio = audio[frameBytes:] {
				p.tick(audio[:frameBytes], audio[frameBytes:min(len(audio), frameBytes+inHand)], false)
			}
			p.pause(random.IntN(5))
		}
		p.pause(100)
		if !bytes.Equal(bytes.ReplaceAll(p.heard, silence, nil), bytes.ReplaceAll(p.said, silence, nil)) {
			t.Fatalf("seed %d: the audio has changed", seed)
		}
		for range 500 { // the caller stops the agent as often as can be
			p.say(speech(50), 1+random.IntN(3))
			p.tick(nil, nil, true)
		}
		if p.bargeIns > p.messages {
			t.Fatalf("seed %d: %d barge-ins for %d messages", seed, p.bargeIns, p.messages)
		}
	}
}
