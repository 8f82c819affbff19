package caller

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/conversation/simulation"
	"trunkline/dialog"
	"trunkline/internal/wake"
	"trunkline/media/linesim"
)

// handset is a simulated caller's end of a call. The caller speaks aloud, but reads the agent's words as they begin to
// be played. So a failure never comes of the caller's own mishearing, and the caller thinks while the agent talks, as people do.
type handset struct {
	dialler *Caller
	// interruptions is the share of turns in which the caller speaks over the agent, and due how near the next of those is.
	interruptions, due float64

	more   chan step
	spoken chan struct{}
	news   chan struct{} // the agent has replied, or has failed to
	over   chan struct{}

	mu    sync.Mutex
	words []string
}

func newHandset(dialler *Caller, interruptions float64) *handset {
	return &handset{
		dialler: dialler, interruptions: interruptions, due: rand.Float64(),
		more: make(chan step, 1), spoken: make(chan struct{}, 1), news: make(chan struct{}, 1), over: make(chan struct{}),
	}
}

func (h *handset) caption(c phone.Caption) {
	if c.Role != string(live.Agent) || c.Final {
		return
	}
	h.mu.Lock()
	h.words = append(h.words, c.Text)
	h.mu.Unlock()
	wake.Up(h.news)
}

// tell wakes the caller for an agent that says nothing, or whose words came while the caller was still speaking.
func (h *handset) tell(e event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if e.reply != nil && (e.reply.missing || len(h.words) > 0) {
		wake.Up(h.news)
	}
}

// Listen implements simulation.Line.
func (h *handset) Listen(ctx context.Context) (string, bool) {
	select {
	case <-h.news:
	case <-time.After(silenceLimit):
	case <-h.over:
		return "", false
	case <-ctx.Done():
		return "", false
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	words := strings.Join(h.words, " ")
	h.words = nil
	return words, true
}

// silenceLimit ends the wait of a caller who has stayed silent, for an agent that does so too.
const silenceLimit = 4 * replyLimit

// Make implements simulation.Line.
func (h *handset) Make(ctx context.Context, move simulation.Move) error {
	if move.Kind == dialog.NoInput {
		return nil
	}
	given := Step{h.kindOf(move), move.Text}
	pcm, rate, err := h.sound(ctx, given)
	if err != nil {
		return fmt.Errorf("the caller could not say %q: %w", move.Text, err)
	}
	h.more <- newStep(given, linesim.AtLevel(pcm, rate, usualLevel), rate)
	select {
	case <-h.spoken:
	case <-h.over:
		return nil
	}
	select {
	case <-h.news: // of a reply to a part of what was said
	default:
	}
	return nil
}

// sound never takes a model's words for the name of a file to play.
func (h *handset) sound(ctx context.Context, s Step) (pcm []int16, rate int, err error) {
	if s.Kind == Press {
		return h.dialler.sound(ctx, s)
	}
	return h.dialler.speech(ctx, s.Value)
}

func (h *handset) kindOf(move simulation.Move) Kind {
	if move.Kind == dialog.Keys {
		return Press
	}
	h.due += h.interruptions
	if h.due < 1 {
		return Say
	}
	h.due--
	return Interrupt
}
