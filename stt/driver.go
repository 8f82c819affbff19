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
	// A provider is expected to work at least this many times faster than real time, and gets that much extra time for a flush.
	minRealTimeFactor = 8
)

var errNoWords = errors.New("no words for speech that the next provider understood")

// driver is a Listener's goroutine: it passes the call's audio to one provider and decides when to leave it.
type driver struct {
	chain    *Chain
	list     *failover.List // the providers that know the call's language
	listener *Listener
	options  Options
	deliver  func(Result)

	connection *connection // nil while no stream is open
	renewal    *time.Timer // for when that stream expires
	deadline   *time.Timer
	answerTime time.Duration // how long the provider may be silent about an open flush; zero if none is open
	cutoff     time.Time     // when it must have answered, whatever else it sends
	progress
}

// progress is what has become of the current utterance.
type progress struct {
	input    utteranceInput
	last     Result // as delivered
	retried  bool
	wordless []int // providers that found no words in it
	// settled says that nothing more can be learnt: flushes are answered with
	// the words so far, or not at all after an error.
	settled bool
}

func (d *driver) run(ctx context.Context) {
	d.deadline, d.renewal = time.NewTimer(time.Hour), time.NewTimer(time.Hour)
	d.deadline.Stop()
	defer d.drop()
	d.connectBest(ctx)
	for {
		select {
		case <-ctx.Done():
			return
		case <-d.listener.wake:
			d.step(ctx)
		case <-d.deadline.C:
			d.stalled(ctx)
		case <-d.renewal.C:
			d.renew(ctx)
		}
	}
}

func (d *driver) step(ctx context.Context) {
	d.follow(ctx, d.listener.snapshot())
	if d.connection != nil {
		result, fresh := d.connection.take()
		if fresh {
			d.receive(ctx, result)
		}
	}
	if d.connection == nil {
		d.answerWithoutProvider()
		return
	}
	flushed, backlog := d.connection.send(d.input)
	if flushed {
		d.expectAnswer(backlog)
	}
}

// follow notes what the call has done, and between utterances goes back to the best provider.
func (d *driver) follow(ctx context.Context, s utteranceInput) {
	if s.serial == d.input.serial {
		d.input = s
		return
	}
	wasIdle := d.input.serial == 0
	d.progress = progress{input: s, last: Result{Utterance: s.utterance}}
	d.stopWaiting()
	if !wasIdle {
		d.dropExpired()
	}
	if d.connection == nil || !wasIdle {
		d.connectBest(ctx)
	}
}

// renew replaces an idle stream before its service ends it. One that is in use waits for the end of its utterance.
func (d *driver) renew(ctx context.Context) {
	if d.input.serial == 0 && d.dropExpired() {
		d.connectBest(ctx)
	}
}

// dropExpired closes the stream if it has expired, and otherwise sets the timer for that.
func (d *driver) dropExpired() bool {
	left, expires := d.connection.timeLeft()
	switch {
	case !expires:
	case left > 0:
		d.renewal.Reset(left)
	default:
		d.drop()
		return true
	}
	return false
}

// expectAnswer starts the deadline. One that is running stays, or a caller who kept pausing would keep it from ever passing.
func (d *driver) expectAnswer(backlog int) {
	if d.answerTime == 0 {
		length := d.options.Format.Duration(backlog)
		d.answerTime = d.list.Timeout(d.connection.provider) + length/minRealTimeFactor
		d.cutoff = time.Now().Add(2*d.answerTime + length)
		d.deadline.Reset(d.answerTime)
	}
}

func (d *driver) stopWaiting() {
	d.answerTime = 0
	d.deadline.Stop()
}

func (d *driver) receive(ctx context.Context, result Result) {
	if result.Err != nil {
		d.broken(ctx, result.Err)
		return
	}
	if result.Utterance != d.input.serial || d.input.serial == 0 {
		return
	}
	flushes := d.connection.counted(result.Flushes)
	if flushes < d.last.Flushes {
		return // a replay has yet to catch up with what was delivered
	}
	if flushes > d.last.Flushes && result.Text == "" {
		movedOn := d.askNext(ctx)
		if movedOn {
			return
		}
	}
	if flushes > d.last.Flushes && result.Text != "" {
		d.creditProvider()
	}
	if flushes > d.last.Flushes && d.connection.slowToMend() {
		d.listener.pause.Store(int64(max(SurePause, d.listener.Pause()))) // early flushes cost this call more time than they save
	}
	d.publish(result, flushes)
}

func (d *driver) publish(words Result, flushes int) {
	if words.Text == d.last.Text && words.Alternatives == d.last.Alternatives && words.TurnEnd == d.last.TurnEnd && flushes == d.last.Flushes {
		return
	}
	if flushes > d.last.Flushes {
		left := max(time.Until(d.cutoff), 2*d.answerTime) // an answer gives the next flush its full time
		d.cutoff = time.Now().Add(left)
	}
	d.last.Text, d.last.Alternatives, d.last.TurnEnd, d.last.Flushes = words.Text, words.Alternatives, words.TurnEnd, flushes
	if d.connection == nil || flushes == d.connection.counted(len(d.connection.asked)) {
		d.stopWaiting()
	} else if d.answerTime > 0 {
		d.deadline.Reset(min(d.answerTime, time.Until(d.cutoff)))
	}
	d.deliver(d.last)
}

// askNext asks the next provider about speech for which this one has no words.
// That is no fault yet, because it may have been a noise.
func (d *driver) askNext(ctx context.Context) bool {
	provider := d.connection.provider
	next, ok := 0, d.input.voiced >= shortestWord
	if ok {
		next, ok = d.list.Next(provider + 1)
	}
	if ok {
		d.wordless = append(d.wordless, provider)
		d.connect(ctx, next)
	}
	return ok
}

// creditProvider records that the provider in use found words.
func (d *driver) creditProvider() {
	for _, provider := range d.wordless {
		d.list.Failed(provider, errNoWords)
	}
	d.wordless = nil
	d.list.Succeeded(d.connection.provider)
}

func (d *driver) broken(ctx context.Context, err error) {
	if d.input.serial != 0 {
		d.failOver(ctx, d.connection.provider, err)
		return
	}
	old := time.Since(d.connection.opened) >= healthyAge
	d.drop()
	if old {
		d.connectBest(ctx)
	}
}

func (d *driver) stalled(ctx context.Context) {
	if d.input.voiced < shortestWord && d.last.Text == "" {
		// Some providers send nothing at all for a noise.
		d.answerTime = 0
		d.publish(Result{}, d.input.flushes)
		return
	}
	d.failOver(ctx, d.connection.provider, failover.ErrStalled)
	d.step(ctx)
}

// connectBest moves to the first provider that is worth trying.
func (d *driver) connectBest(ctx context.Context) {
	best, ok := d.list.Next(0)
	switch {
	case !ok:
		d.giveUp(errors.New("no provider is configured"))
	case d.connection == nil || best < d.connection.provider:
		d.connect(ctx, best)
	}
}

func (d *driver) connect(ctx context.Context, provider int) {
	d.drop()
	connection, err := d.chain.open(ctx, provider, d.options, d.listener.signal)
	if err != nil {
		d.failOver(ctx, provider, err)
		return
	}
	d.connection = connection
	if left, expires := connection.timeLeft(); expires {
		d.renewal.Reset(left)
	}
	d.listener.pause.Store(int64(d.chain.providers[provider].Pause()))
}

// failOver moves on from a provider that has failed.
func (d *driver) failOver(ctx context.Context, provider int, err error) {
	d.drop()
	if ctx.Err() != nil {
		return
	}
	d.list.Failed(provider, err)
	next, ok := d.list.Next(provider + 1)
	if !ok {
		next, ok = provider, d.list.Retry(ctx, provider, err, &d.retried)
	}
	if ok {
		d.connect(ctx, next)
		return
	}
	d.giveUp(fmt.Errorf("%s: %w", d.chain.providers[provider].Name, err))
}

func (d *driver) giveUp(err error) {
	if d.input.serial == 0 {
		return
	}
	d.settled = true
	if len(d.wordless) == 0 { // otherwise a provider did answer, and its "no words" stands
		d.last.Err = fmt.Errorf("recognise speech: %w", err)
		d.deliver(d.last)
	}
}

func (d *driver) answerWithoutProvider() {
	if d.settled && d.last.Err == nil {
		d.publish(d.last, d.input.flushes)
	}
}

func (d *driver) drop() {
	d.stopWaiting()
	if d.connection != nil {
		d.connection.stream.Close()
		d.connection = nil
	}
}
