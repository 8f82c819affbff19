package call

import (
	"context"
	"slices"
	"strings"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/voice"
	"trunkline/voice/turn"
)

// pipeline is one agent's time with the caller: it joins a recogniser, the dialog and a synthesiser. It has
// the caller's line to itself, and passes each of the call's requests to Call.obeyWithAgent.
type pipeline struct {
	call    *Call
	session *voice.Session
	model   speechModel
	guess   *spokenTurn // started on words that may still change
	current *spokenTurn // confirmed, and not yet played out
	// earlier is the first part of an utterance that the caller has gone on with.
	earlier string
	// interrupted is the turn whose reply the caller cut short, until the next turn has been told of that.
	interrupted *spokenTurn
	timeUp      bool
	// toolReady closes when a tool that runs in the background has finished. toolDone is then set until the agent reports it.
	toolReady <-chan struct{}
	toolDone  bool
	exit      *dialog.Exit
}

// run starts from an input, and returns when the agent exits or ctx ends. An error means that speech has failed.
func (p *pipeline) run(ctx context.Context, input dialog.Input) (dialog.Exit, error) {
	c, conv := p.call, p.call.conv
	// Both sessions outlast a hang-up, for the caller's last words.
	untilClosed := context.WithoutCancel(ctx)
	p.session = p.model.open(untilClosed, c).Open(untilClosed, c.caller.Line, &c.acoustics, conv.Agent, c.language(), p)
	p.session.Charge = conv.ChargeSpeech
	p.session.Hold(c.held)
	defer p.close(ctx)
	limit := time.NewTimer(conv.Agent.MaxCallLength() - time.Since(conv.Record.Started))
	defer limit.Stop()

	p.confirm(p.start(ctx, input))
	for p.exit == nil {
		select {
		case <-ctx.Done():
			return dialog.Exit{}, nil
		case <-p.session.Wake():
			if err := p.listen(ctx); err != nil {
				return dialog.Exit{}, err
			}
		case <-p.current.result():
			p.answered()
		case c.held = <-c.caller.Held:
			p.session.Hold(c.held)
		case r := <-c.requests:
			p.exit = c.obeyWithAgent(ctx, r)
		case <-p.model.paused():
			p.startAhead(ctx)
		case <-p.model.ended():
			p.model.close()
			p.session.SetRecognizer(conv.Host.Voice.Recognizer)
		case <-p.toolReady:
			p.toolReady, p.toolDone = nil, true
		case <-limit.C:
			p.timeUp = true
		}
		p.speakUnasked(ctx)
	}
	return *p.exit, nil
}

func (p *pipeline) close(ctx context.Context) {
	p.dropGuess()
	if t := p.current; t != nil {
		t.interrupt()
		<-t.done // an effect in progress finishes, and is recorded
		p.keep(t)
	}
	if ctx.Err() != nil && p.call.conv.Direction == conversation.Outbound {
		p.hearLastWords()
	}
	if dropped := p.session.Close(); dropped > 0 {
		p.call.conv.Log.Warn("overload kept audio from the recogniser", "frames", dropped)
	}
	p.model.close()
}

// hearLastWords heeds the utterance that a hang-up has cut off, and one whose turn it may have stopped.
// "Stop calling me" often comes just then.
func (p *pipeline) hearLastWords() {
	c := p.call
	words := p.utterance(p.session.LastWords()).Text
	c.keepUnanswered(words)
	if c.conv.StopsCalls(words) || p.current != nil && p.current.Input.Kind == dialog.Text && c.conv.StopsCalls(p.current.Input.Text) {
		c.endForOptOut()
	}
}

func (p *pipeline) listen(ctx context.Context) error {
	for p.exit == nil {
		event, err := p.session.Next()
		if err != nil || event.Kind == 0 {
			return err
		}
		p.handle(ctx, event)
	}
	return nil
}

func (p *pipeline) handle(ctx context.Context, event turn.Event) {
	switch event.Kind {
	case turn.Guess:
		p.dropGuess()
		p.guess = p.start(ctx, p.recognised(event.Text))
	case turn.Drop:
		p.dropGuess()
	case turn.Take:
		p.take(ctx, event)
	case turn.Keyed:
		p.confirm(p.start(ctx, dialog.Input{Kind: dialog.Keys, Text: event.Text}))
	case turn.NoInput:
		p.confirm(p.start(ctx, dialog.Input{Kind: dialog.NoInput, SpokeOver: event.SpokeOver}))
	case turn.Interrupt:
		p.interrupt(event.Continues)
	case turn.Finished:
		p.finished()
	}
}

// Hearing shows the caller's words so far, and asks the agent whether they are a whole answer.
func (p *pipeline) Hearing(words string) dialog.Completeness {
	words = p.utterance(words).Text
	p.captionCaller(words, false)
	return p.call.conv.Agent.Judge(p.call.conv.State, words)
}

func (p *pipeline) captionCaller(words string, final bool) {
	if !p.call.conv.State.Expect.Listen.Secure {
		p.call.caption(live.Caller, words, final)
	}
}

// utterance returns the input for words, with any earlier part of the same utterance before them.
func (p *pipeline) utterance(words string) dialog.Input {
	return dialog.Input{Kind: dialog.Text, Text: strings.TrimSpace(strings.TrimRight(p.earlier, ".?!") + " " + words)}
}

// recognised is utterance with the recogniser's other transcripts, unless they would lack an earlier part.
func (p *pipeline) recognised(words string) dialog.Input {
	input := p.utterance(words)
	if p.earlier == "" {
		input.Alternatives = p.session.Alternatives(words)
	}
	return input
}

// start runs a turn and its first synthesis. Nothing is heard, changed or stored until it is confirmed.
func (p *pipeline) start(ctx context.Context, input dialog.Input) *spokenTurn {
	return p.launch(ctx, func(ctx context.Context) *conversation.Turn { return p.call.conv.NewGuess(ctx, input) })
}

func (p *pipeline) dropGuess() {
	p.model.dropHeadStart()
	if p.guess != nil {
		p.guess.drop()
		p.guess = nil
	}
}

// take answers an utterance that has ended, with the guess if its words have held.
func (p *pipeline) take(ctx context.Context, event turn.Event) {
	input := p.recognised(event.Text)
	t := p.guess
	if t != nil && t.Input.Verbatim().Text == input.Text && slices.Equal(t.Input.Alternatives, input.Alternatives) {
		p.guess = nil
	} else {
		p.dropGuess()
		t = p.start(ctx, input)
	}
	t.speechEnded = time.Now().Add(-event.Silence)
	t.endOfTurn, t.recognition = event.Silence, event.Settled
	p.captionCaller(input.Text, true)
	p.confirm(t)
}

// confirm makes t the turn that the caller hears.
func (p *pipeline) confirm(t *spokenTurn) {
	p.dropGuess()
	p.current, p.earlier, p.model.earlier = t, "", nil
	t.toldOf, p.interrupted = p.interrupted, nil
	t.Confirm()
	select {
	case <-t.done:
		p.answered()
	default:
	}
	p.session.Play(t.speech)
}

// answered takes the result of the current turn, whose reply is usually still to be played.
func (p *pipeline) answered() {
	t := p.current
	t.resultTaken = true
	if t.Interrupted {
		p.yield()
		return
	}
	p.adopt(t.Result.State)
	p.call.caption(live.Agent, t.Said(), false)
	t.speakIn(p.session, t.Result.State.Language)
	expect := t.Result.State.Expect
	if t.Result.Exit != nil { // a goodbye plays out
		expect.Listen.BargeIn, expect.Listen.KeyBargeIn = false, false
	}
	p.session.Prompt(expect)
	t.speech.Close()
}

func (p *pipeline) adopt(state dialog.State) {
	p.call.conv.State = state
	p.session.SetLanguage(p.call.language())
	if state.Expect.Listen.Secure {
		p.call.setSecret(true)
	}
}

func (p *pipeline) finished() {
	t := p.current
	p.current = nil
	p.keep(t)
}

// interrupt stops the current turn. The caller gets the floor once it has returned.
func (p *pipeline) interrupt(continues bool) {
	t := p.current
	t.interrupt()
	t.continued = continues
	if t.resultTaken {
		p.yield()
	}
}

// yield gives the caller the floor. It undoes the interrupted turn if they were only finishing its input, and otherwise keeps it.
func (p *pipeline) yield() {
	t := p.current
	p.current = nil
	if t.undoable() {
		p.adopt(t.Before)
		p.interrupted, p.earlier, p.model.earlier = t.toldOf, t.Input.Verbatim().Text, t.model
	} else {
		p.adopt(t.Result.State)
		p.interrupted, t.toldOf = t, nil
		p.keep(t)
	}
	p.session.Listen(p.call.conv.State.Expect)
}

// keep records a turn that is over, and notes its exit.
func (p *pipeline) keep(t *spokenTurn) {
	t.measure()
	p.model.charge()
	p.call.conv.Keep(t.Turn)
	p.toolReady, p.toolDone = t.Result.Ready, false
	p.call.caption(live.Agent, t.Said(), true)
	p.exit = t.Result.Exit
	// A reply to a secure entry may read it back, so recording resumes only after that reply.
	if !p.call.conv.State.Expect.Listen.Secure {
		p.call.setSecret(false)
	}
}

// speakUnasked starts a turn between two replies: to end a call that has run too long, or in a lull to report a tool's result.
func (p *pipeline) speakUnasked(ctx context.Context) {
	switch {
	case p.exit != nil:
	case p.timeUp && p.call.held:
		p.exit = &dialog.Exit{Kind: dialog.End, Reason: string(dialog.TimeUp)}
	case p.current != nil:
	case p.timeUp && p.session.Reply(true):
		p.timeUp = false
		p.confirm(p.start(ctx, dialog.Input{Kind: dialog.TimeUp}))
	case p.toolDone && p.earlier == "" && p.session.Reply(false):
		p.confirm(p.launch(ctx, p.call.conv.NewToolReport))
	}
}
