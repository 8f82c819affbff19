package conversation

import (
	"context"
	"sync/atomic"
	"time"

	"trunkline/dialog"
	"trunkline/voice"
)

// run is one dialog turn on a call. Its goroutine owns replies, result and err until done is closed.
type run struct {
	exchange
	before    dialog.State
	toldOf    *exchange // the interruption that input reports
	speech    *voice.Speech
	cancel    context.CancelFunc
	committed chan struct{}
	done      chan struct{}
	acted     atomic.Bool // an effect has changed the world, so the turn cannot be undone

	speechEnded time.Time // zero unless the turn answers speech
	ended       bool      // the owner has seen done
	continued   bool      // the interruption was the rest of this turn's input
	cutShort    bool      // the dialog was stopped before it had finished
}

// start runs a turn and its first synthesis. Nothing is heard, changed or stored until it is committed.
func (t *talk) start(ctx context.Context, input dialog.Input) *run {
	input.Now = time.Now()
	if t.cut != nil {
		input.Interrupted, input.Played = true, t.cut.played
	}
	ctx, cancel := context.WithCancel(ctx)
	speech, answer := t.session.NewSpeech(t.request(false).Language), t.answerer()
	r := &run{
		exchange: exchange{input: input}, before: t.state, speech: speech,
		cancel: cancel, committed: make(chan struct{}), done: make(chan struct{}),
	}
	turn := dialog.Turn{State: t.state, Input: input, Commit: r.await, Emit: func(reply dialog.Reply) {
		r.replies = append(r.replies, reply)
		speech.Add(reply)
	}}
	t.running.Go(func() {
		defer close(r.done)
		defer cancel()
		r.result, r.err = answer(ctx, turn)
		if ctx.Err() != nil && r.err != nil {
			r.cutShort, r.err = true, nil
		}
	})
	return r
}

// await is the turn's Commit.
func (r *run) await(ctx context.Context) error {
	select {
	case <-r.committed:
	case <-ctx.Done():
	}
	if ctx.Err() == nil {
		r.acted.Store(true)
	}
	return ctx.Err()
}

func (r *run) commit() { close(r.committed) }

// ending is ready when r has a result that the owner has not seen. r may be nil.
func (r *run) ending() <-chan struct{} {
	if r == nil || r.ended {
		return nil
	}
	return r.done
}

func (r *run) drop() {
	r.cancel()
	r.speech.Drop()
}

func (r *run) interrupt() {
	r.drop()
	r.played, _ = r.speech.Heard()
	r.interrupted = true
}

// undoable reports whether an interrupted turn can be forgotten, with its words put before the caller's next.
func (r *run) undoable() bool {
	return r.input.Kind == dialog.Text && !r.acted.Load() && (r.continued || r.cutShort && r.played == "")
}

// speakIn starts the speech again if the turn has changed language, unless some has been heard.
func (r *run) speakIn(session *voice.Session, language string) {
	if _, times := r.speech.Heard(); language == r.speech.Language() || !times.Played.IsZero() {
		return
	}
	r.speech.Drop()
	r.speech = session.NewSpeech(language)
	for _, reply := range r.replies {
		r.speech.Add(reply)
	}
	session.Play(r.speech)
}

func (r *run) measure() {
	_, at := r.speech.Heard()
	since := func(from, to time.Time) time.Duration {
		if from.IsZero() || to.IsZero() {
			return 0
		}
		return to.Sub(from)
	}
	r.timings.Dialog, r.timings.Synthesis = since(r.input.Now, at.Text), since(at.Text, at.Audio)
	if r.speechEnded.IsZero() {
		r.speechEnded = r.input.Now
	}
	r.timings.FirstPacket = since(r.speechEnded, at.Played)
}
