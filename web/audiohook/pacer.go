package audiohook

import (
	"bytes"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"trunkline/media"
)

const frameBytes = 160

// Genesys takes 5 audio messages a second, and a burst of 25. The smaller burst here leaves room for a network that bunches two seconds of them.
const (
	messageEvery = 210 * time.Millisecond
	messageBurst = 14
)

// These count frames.
const (
	batch    = 11 // the least in a message that can wait; a little over messageEvery, so that the allowance refills
	margin   = 3  // the least that Genesys should have queued, against the network's jitter
	refillAt = 10 // what it has queued when more is sent, if there is a batch in hand
	horizon  = 25 // how far ahead of the clock audio is sent
)

// A pacer turns the clock's frames into the few long messages that Genesys allows.
//
// Collecting frames would delay every reply by a batch. So what the agent is about to say is sent ahead, and the
// clock's frames then only confirm it. If they differ, the agent has been stopped, and Genesys's queue is stale.
// The clock thus stays the truth about what the caller has heard. Only audio that cannot be known ahead, such as
// an operator's voice, is collected, and plays batch+margin frames late.
type pacer struct {
	allowance *rate.Limiter
	queued    int                        // the frames that Genesys has yet to play
	ahead     []byte                     // sent, and not yet confirmed
	collected []byte                     // given by the clock, and not yet sent
	voiced    bool                       // collected is not all silence
	forecast  [horizon * frameBytes]byte // room for what is upcoming
}

func newPacer() *pacer {
	return &pacer{allowance: rate.NewLimiter(rate.Every(messageEvery), messageBurst)}
}

// take takes each tick's frame, and reports whether Genesys must drop its queue.
func (p *pacer) take(frame []byte, spoken, cleared bool) (stale bool) {
	p.queued = max(0, p.queued-1)
	confirms := spoken && bytes.HasPrefix(p.ahead, frame)
	if cleared || len(p.ahead) > 0 && !confirms {
		stale = p.queued > 0
		p.queued, p.ahead, p.collected, p.voiced = 0, p.ahead[:0], p.collected[:0], false
	}
	switch {
	case cleared: // the frame only fades out what has been dropped
	case len(p.ahead) > 0:
		p.ahead = slices.Delete(p.ahead, 0, frameBytes)
	case spoken || !p.idle(): // a pause within collected audio keeps its length
		p.collected, p.voiced = append(p.collected, frame...), p.voiced || spoken
	default:
		p.collected = p.collected[:0]
	}
	return stale
}

// idle reports whether nothing is playing or waiting to be sent. Until then the pacer needs silent frames too.
func (p *pacer) idle() bool { return p.queued == 0 && !p.voiced }

// next returns the message that is due after take, if any. It is valid until the next take.
// upcoming fills a buffer with the frames that will follow the one just taken, and returns their size.
func (p *pacer) next(now time.Time, upcoming func(out []byte) int) []byte {
	if p.idle() || p.queued > refillAt {
		return nil
	}
	fresh, agrees := bytes.CutPrefix(p.forecast[:upcoming(p.forecast[:])], p.ahead)
	if !agrees {
		fresh = nil
	}
	if !p.voiced && len(fresh) == 0 || !p.due((len(p.collected)+len(fresh))/frameBytes) || !p.allowance.AllowN(now, 1) {
		return nil
	}
	p.ahead, p.collected = append(p.ahead, fresh...), append(p.collected, fresh...)
	return p.flush()
}

// due reports whether so many frames should be sent now.
func (p *pacer) due(frames int) bool {
	switch {
	case p.queued == 0: // to start with less would leave a gap before the next message
		return frames >= batch+margin
	case p.queued <= margin:
		return true
	default:
		return frames >= batch
	}
}

func (p *pacer) flush() []byte {
	message := p.collected
	p.queued += len(message) / frameBytes
	p.collected, p.voiced = p.collected[:0], false
	return message
}

// rest returns the last message, if any, and how long Genesys will then go on playing. The burst has room for one more.
func (p *pacer) rest() (message []byte, left time.Duration) {
	if p.voiced {
		message = p.flush()
	}
	return message, time.Duration(p.queued) * media.FrameTime
}
