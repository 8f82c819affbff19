package conversation

import (
	"context"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/voice"
	"trunkline/voice/turn"
)

// talk is the phase of a call in which one agent has the caller.
type talk struct {
	*call
	session *voice.Session
	guess   *run // started on words that may still change
	current *run // taken, and not yet played out
	// earlier is the first part of a turn that the caller has gone on with.
	earlier string
	// cut is the reply that the caller interrupted, until the next turn has been told.
	cut    *exchange
	timeUp bool
	// tool closes when a tool that runs in the background has finished.
	tool     <-chan struct{}
	toolDone bool
	exit     *dialog.Exit
}

// talk runs the agent from input until it exits or the caller leaves. An error means that speech has failed.
func (c *call) talk(ctx context.Context, input dialog.Input) (dialog.Exit, error) {
	t := &talk{call: c}
	t.session = c.host.Voice.Open(ctx, c.Line, c.agent, c.request(false).Language, t)
	t.session.Hold(c.held)
	defer t.close()
	limit := time.NewTimer(c.agent.MaxCallLength() - time.Since(c.record.Started))
	defer limit.Stop()

	t.commit(t.start(ctx, input))
	for t.exit == nil {
		select {
		case <-ctx.Done():
			return dialog.Exit{}, nil
		case <-t.session.Wake():
			if err := t.listen(ctx); err != nil {
				return dialog.Exit{}, err
			}
		case <-t.current.ending():
			t.answered()
		case c.held = <-c.Held:
			t.session.Hold(c.held)
		case r := <-c.requests:
			r.done <- t.interfere(ctx, r.command)
		case <-t.tool:
			t.tool, t.toolDone = nil, true
		case <-limit.C:
			t.timeUp = true
		}
		t.speakUp(ctx)
	}
	return *t.exit, nil
}

func (t *talk) close() {
	t.dropGuess()
	if r := t.current; r != nil {
		r.interrupt()
		<-r.done // an effect in progress finishes, and is recorded
		t.keep(r)
	}
	if dropped := t.session.Close(); dropped > 0 {
		t.log.Warn("overload kept audio from the recogniser", "frames", dropped)
	}
}

func (t *talk) listen(ctx context.Context) error {
	for t.exit == nil {
		event, err := t.session.Next()
		if err != nil || event.Kind == 0 {
			return err
		}
		t.handle(ctx, event)
	}
	return nil
}

func (t *talk) handle(ctx context.Context, event turn.Event) {
	switch event.Kind {
	case turn.Guess:
		t.dropGuess()
		t.guess = t.start(ctx, t.spoken(event.Text))
	case turn.Drop:
		t.dropGuess()
	case turn.Take:
		t.take(ctx, event)
	case turn.Keyed:
		t.commit(t.start(ctx, dialog.Input{Kind: dialog.Keys, Text: event.Text}))
	case turn.NoInput:
		t.commit(t.start(ctx, dialog.Input{Kind: dialog.NoInput}))
	case turn.Interrupt:
		t.interrupted(event.Continues)
	case turn.Finished:
		t.finished()
	}
}

// Hearing shows the caller's words so far, and asks the agent whether they are a whole answer.
func (t *talk) Hearing(words string) dialog.Completeness {
	words = t.spoken(words).Text
	if !t.state.Expect.Listen.Secure {
		t.caption("caller", words, false)
	}
	return t.agent.Judge(t.state, words)
}

func (t *talk) spoken(words string) dialog.Input {
	return dialog.Input{Kind: dialog.Text, Text: strings.TrimSpace(strings.TrimRight(t.earlier, ".?!") + " " + words)}
}

func (t *talk) dropGuess() {
	if t.guess != nil {
		t.guess.drop()
		t.guess = nil
	}
}

// take keeps the guess if the words have held.
func (t *talk) take(ctx context.Context, event turn.Event) {
	input := t.spoken(event.Text)
	r := t.guess
	if r != nil && r.input.Text == input.Text {
		t.guess = nil
	} else {
		r = t.start(ctx, input)
	}
	r.speechEnded = time.Now().Add(-event.Silence)
	r.timings.EndOfTurn, r.timings.Recognition = event.Silence, event.Settled
	if !t.state.Expect.Listen.Secure {
		t.caption("caller", input.Text, true)
	}
	t.commit(r)
}

// commit makes r the turn that the caller hears.
func (t *talk) commit(r *run) {
	t.dropGuess()
	t.current, t.earlier = r, ""
	r.toldOf, t.cut = t.cut, nil
	r.commit()
	select {
	case <-r.done:
		t.answered()
	default:
	}
	t.session.Play(r.speech)
}

// answered takes the result of the current turn, whose reply is usually still to be played.
func (t *talk) answered() {
	r := t.current
	r.ended = true
	if r.interrupted {
		t.yield()
		return
	}
	t.adopt(r.result.State)
	t.caption("agent", r.said(), false)
	r.speakIn(t.session, t.state.Language)
	expect := t.state.Expect
	if r.result.Exit != nil { // a goodbye plays out
		expect.Listen.BargeIn, expect.Listen.KeyBargeIn = false, false
	}
	t.session.Prompt(expect)
	r.speech.Close()
}

func (t *talk) adopt(state dialog.State) {
	t.state = state
	t.session.SetLanguage(t.request(false).Language)
	if state.Expect.Listen.Secure {
		t.guard(true)
	}
}

// guard keeps a secure entry from the recording and from supervisors.
func (t *talk) guard(secret bool) {
	if t.muffle(secret); t.recorder != nil {
		t.recorder.Record(!secret)
	}
}

func (t *talk) finished() {
	r := t.current
	t.current = nil
	t.keep(r)
}

// interrupted stops the current turn. The caller gets the floor once it has returned.
func (t *talk) interrupted(continues bool) {
	r := t.current
	r.interrupt()
	r.continued = continues
	if r.ended {
		t.yield()
	}
}

// yield undoes the interrupted turn if the caller was only finishing it, and otherwise keeps it.
func (t *talk) yield() {
	r := t.current
	t.current = nil
	if r.undoable() {
		t.adopt(r.before)
		t.cut, t.earlier = r.toldOf, r.input.Text
	} else {
		t.adopt(r.result.State)
		t.cut = &r.exchange
		t.keep(r)
	}
	t.session.Listen(t.state.Expect)
}

// keep records a turn that is over, and notes its exit.
func (t *talk) keep(r *run) {
	r.measure()
	t.note(&r.exchange)
	t.tool, t.toolDone = r.result.Ready, false
	t.caption("agent", r.said(), true)
	t.exit = r.result.Exit
	// A reply to a secure entry may read it back, so recording resumes only after that.
	if !t.state.Expect.Listen.Secure {
		t.guard(false)
	}
}

// speakUp starts a turn that the caller has not asked for, between two replies:
// to end a call that has run too long, or in a lull to report a tool's result.
func (t *talk) speakUp(ctx context.Context) {
	switch {
	case t.exit != nil:
	case t.timeUp && t.held:
		t.exit = &dialog.Exit{Kind: dialog.End, Reason: string(dialog.TimeUp)}
	case t.current != nil:
	case t.timeUp && t.session.Reply(true):
		t.timeUp = false
		t.commit(t.start(ctx, dialog.Input{Kind: dialog.TimeUp}))
	case t.toolDone && t.earlier == "" && t.session.Reply(false):
		t.commit(t.start(ctx, dialog.Input{Kind: dialog.Event, Text: dialog.ReadyEvent}))
	}
}
