package stt

import (
	"context"
	"errors"
	"fmt"
	"time"

	"trunkline/internal/failover"
)

const (
	// Less speech than this is too short to be a word, so no words for it need no second opinion.
	shortestWord = 200 * time.Millisecond
	// An idle stream that breaks after this long was merely old, and is opened again at once.
	healthyAge = 5 * time.Second
	// A provider is given extra time for this share of the audio that a flush covers.
	slowestSpeed = 8
)

var errNoWords = errors.New("no words for speech that the next provider understood")

// relay is a Listener's goroutine: it passes the call's audio to one provider and decides when to leave it.
type relay struct {
	chain    *Chain
	listener *Listener
	options  Options
	deliver  func(Result)

	link     *link // nil while no stream is open
	deadline *time.Timer
	patience time.Duration // how long the provider may be silent about an open flush; zero if none is open
	cutoff   time.Time     // when it must have answered, whatever else it sends
	progress
}

// progress is what has become of the current utterance.
type progress struct {
	spoken  spoken
	last    Result // as delivered
	retried bool
	doubted []int // providers that found no words in it
	// settled says that nothing more can be learnt: flushes are answered with
	// the words so far, or not at all after an error.
	settled bool
}

func (r *relay) run(ctx context.Context) {
	r.deadline = time.NewTimer(time.Hour)
	r.deadline.Stop()
	defer r.drop()
	r.prefer(ctx)
	for {
		select {
		case <-ctx.Done():
			return
		case <-r.listener.wake:
			r.step(ctx)
		case <-r.deadline.C:
			r.stalled(ctx)
		}
	}
}

func (r *relay) step(ctx context.Context) {
	r.follow(ctx, r.listener.snapshot())
	if r.link != nil {
		if result, fresh := r.link.take(); fresh {
			r.receive(ctx, result)
		}
	}
	if r.link == nil {
		r.answerAlone()
		return
	}
	if flushed, backlog := r.link.send(r.spoken); flushed {
		r.expectAnswer(backlog)
	}
}

// follow notes what the call has done, and between utterances goes back to the best provider.
func (r *relay) follow(ctx context.Context, s spoken) {
	if s.serial == r.spoken.serial {
		r.spoken = s
		return
	}
	wasIdle := r.spoken.serial == 0
	r.progress = progress{spoken: s, last: Result{Utterance: s.utterance}}
	r.stopWaiting()
	if r.link == nil || !wasIdle {
		r.prefer(ctx)
	}
}

// expectAnswer starts the deadline. One that is running stays, or a caller who kept pausing would keep it from ever passing.
func (r *relay) expectAnswer(backlog int) {
	if r.patience == 0 {
		length := r.options.Format.Duration(backlog)
		r.patience = r.chain.list.Timeout(r.link.provider) + length/slowestSpeed
		r.cutoff = time.Now().Add(2*r.patience + length)
		r.deadline.Reset(r.patience)
	}
}

func (r *relay) stopWaiting() {
	r.patience = 0
	r.deadline.Stop()
}

func (r *relay) receive(ctx context.Context, result Result) {
	if result.Err != nil {
		r.broken(ctx, result.Err)
		return
	}
	if result.Utterance != r.spoken.serial || r.spoken.serial == 0 {
		return
	}
	flushes := r.link.counted(result.Flushes)
	if flushes < r.last.Flushes {
		return // a replay has yet to catch up with what was delivered
	}
	if flushes > r.last.Flushes && result.Text == "" && r.doubt(ctx) {
		return
	}
	if flushes > r.last.Flushes && result.Text != "" {
		r.vouch()
	}
	r.publish(result.Text, flushes)
}

func (r *relay) publish(text string, flushes int) {
	if text == r.last.Text && flushes == r.last.Flushes {
		return
	}
	if flushes > r.last.Flushes {
		r.cutoff = r.cutoff.Add(max(0, 2*r.patience-time.Until(r.cutoff)))
	}
	r.last.Text, r.last.Flushes = text, flushes
	if r.link == nil || flushes == r.link.counted(len(r.link.asked)) {
		r.stopWaiting()
	} else if r.patience > 0 {
		r.deadline.Reset(min(r.patience, time.Until(r.cutoff)))
	}
	r.deliver(r.last)
}

// doubt asks the next provider about speech for which this one has no words.
// That is no fault yet, because it may have been a noise.
func (r *relay) doubt(ctx context.Context) bool {
	provider := r.link.provider
	next, ok := 0, r.spoken.voiced >= shortestWord
	if ok {
		next, ok = r.chain.list.Next(provider + 1)
	}
	if ok {
		r.doubted = append(r.doubted, provider)
		r.connect(ctx, next)
	}
	return ok
}

// vouch records that the provider in use found words.
func (r *relay) vouch() {
	for _, provider := range r.doubted {
		r.chain.list.Failed(provider, errNoWords)
	}
	r.doubted = nil
	r.chain.list.Succeeded(r.link.provider)
}

func (r *relay) broken(ctx context.Context, err error) {
	if r.spoken.serial != 0 {
		r.leave(ctx, r.link.provider, err)
		return
	}
	old := time.Since(r.link.opened) >= healthyAge
	r.drop()
	if old {
		r.prefer(ctx)
	}
}

func (r *relay) stalled(ctx context.Context) {
	if r.spoken.voiced < shortestWord && r.last.Text == "" {
		// Some providers send nothing at all for a noise.
		r.patience = 0
		r.publish("", r.spoken.flushes)
		return
	}
	r.leave(ctx, r.link.provider, failover.ErrStalled)
	r.step(ctx)
}

// prefer moves to the first provider that is worth trying.
func (r *relay) prefer(ctx context.Context) {
	best, ok := r.chain.list.Next(0)
	switch {
	case !ok:
		r.giveUp(errors.New("no provider is configured"))
	case r.link == nil || best < r.link.provider:
		r.connect(ctx, best)
	}
}

func (r *relay) connect(ctx context.Context, provider int) {
	r.drop()
	link, err := r.chain.open(ctx, provider, r.options, r.listener.signal)
	if err != nil {
		r.leave(ctx, provider, err)
		return
	}
	r.link = link
	r.listener.pause.Store(int64(r.chain.providers[provider].Pause()))
}

// leave moves on from a provider that has failed.
func (r *relay) leave(ctx context.Context, provider int, err error) {
	r.drop()
	if ctx.Err() != nil {
		return
	}
	r.chain.list.Failed(provider, err)
	if next, ok := r.chain.list.After(ctx, provider, err, &r.retried); ok {
		r.connect(ctx, next)
		return
	}
	r.giveUp(fmt.Errorf("%s: %w", r.chain.providers[provider].Name, err))
}

func (r *relay) giveUp(err error) {
	if r.spoken.serial == 0 {
		return
	}
	r.settled = true
	if len(r.doubted) == 0 { // otherwise a provider did answer, and its "no words" stands
		r.last.Err = fmt.Errorf("recognise speech: %w", err)
		r.deliver(r.last)
	}
}

func (r *relay) answerAlone() {
	if r.settled && r.last.Err == nil {
		r.publish(r.last.Text, r.spoken.flushes)
	}
}

func (r *relay) drop() {
	r.stopWaiting()
	if r.link != nil {
		r.link.stream.Close()
		r.link = nil
	}
}
