package call

import (
	"context"
	"time"

	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/store"
	"trunkline/voice"
	"trunkline/voice/realtime"
)

// spokenTurn is a turn and the audio of its replies.
type spokenTurn struct {
	*conversation.Turn
	speech *voice.Speech
	model  *realtime.Turn // nil unless the turn has a speech-to-speech model
	done   chan struct{}  // closed when Run has returned
	// toldOf is the interrupted turn that this one's input reports.
	toldOf *spokenTurn

	resultTaken bool // the owner has seen done
	continued   bool // the interruption was the rest of this turn's input

	// These are zero unless the turn answers speech.
	speechEnded            time.Time
	endOfTurn, recognition time.Duration
}

// launch runs a turn on a goroutine of its own, and synthesises its replies as they come.
func (p *pipeline) launch(ctx context.Context, prepare func(context.Context) *conversation.Turn) *spokenTurn {
	speech := p.session.NewSpeech(p.call.language())
	ctx, model := p.model.join(ctx, speech)
	t := &spokenTurn{Turn: prepare(ctx), speech: speech, model: model, done: make(chan struct{})}
	p.tellOfInterruption(t.Turn)
	if model != nil && t.Input.Kind == dialog.Text {
		model.Hear(t.Input.Verbatim().Text, p.model.earlier)
	}
	p.call.running.Go(func() {
		defer close(t.done)
		t.Run(speech.Add)
	})
	return t
}

func (p *pipeline) tellOfInterruption(turn *conversation.Turn) {
	if p.interrupted != nil {
		turn.Input.Interrupted, turn.Input.Played = true, p.interrupted.Played
	}
}

// result is ready when the turn has a result that the owner has not taken. t may be nil.
func (t *spokenTurn) result() <-chan struct{} {
	if t == nil || t.resultTaken {
		return nil
	}
	return t.done
}

func (t *spokenTurn) drop() {
	t.Cancel()
	t.speech.Drop()
}

func (t *spokenTurn) interrupt() {
	t.drop()
	t.Played, _ = t.speech.Heard()
	t.Interrupted = true
	if t.model != nil {
		t.model.Interrupt()
	}
}

// undoable reports whether an interrupted turn can be forgotten, with its words put before the caller's next.
func (t *spokenTurn) undoable() bool {
	return t.Input.Kind == dialog.Text && !t.Acted() && (t.continued || t.CutShort && t.Played == "")
}

// speakIn starts the speech again if the turn has changed language, unless some of it has been heard.
func (t *spokenTurn) speakIn(session *voice.Session, language string) {
	if _, times := t.speech.Heard(); language == t.speech.Language() || !times.Played.IsZero() {
		return
	}
	t.speech.Drop()
	t.speech = session.NewSpeech(language)
	for _, reply := range t.Replies {
		t.speech.Add(reply)
	}
	session.Play(t.speech)
}

// measure sets the turn's Timings.
func (t *spokenTurn) measure() {
	_, at := t.speech.Heard()
	between := func(from, to time.Time) time.Duration {
		if from.IsZero() || to.IsZero() {
			return 0
		}
		return to.Sub(from)
	}
	asked := t.speechEnded
	if asked.IsZero() {
		asked = t.Input.Now
	}
	t.Timings = store.Timings{
		EndOfTurn: t.endOfTurn, Recognition: t.recognition,
		Dialog: between(t.Input.Now, at.Text), Synthesis: between(at.Text, at.Audio), FirstPacket: between(asked, at.Played),
	}
}
