package call

import (
	"context"
	"sync"
	"time"

	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/voice"
)

// The last words of an operator's time are waited for briefly while the caller is still on the line, and longer once they have left.
const lastWordsWait, lastWordsWaitAlone = time.Second, 4 * time.Second

// transcript writes down what is said while an operator has the call, if the deployment asks for that.
// Each speaker's line has a goroutine, which passes their words to the call's owner.
type transcript struct {
	call     *Call
	speakers map[media.Line]*voice.Transcriber
	heard    chan remark // nil until there is a speaker
	failing  bool        // the last remark was lost, and the transcript says so

	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// remark is what one speaker said between two pauses, or the reason why it is lost.
type remark struct {
	from  live.Speaker
	name  string
	words string
	err   error
}

func (t *transcript) enabled() bool { return t.call.conv.Host.TranscribeOperatorCalls }

// overhear returns a line that is transcribed while a handler is attached through it. If that is turned off, it returns line itself.
func (t *transcript) overhear(line media.Line, from live.Speaker, name string) media.Line {
	if !t.enabled() {
		return line
	}
	if t.heard == nil {
		t.speakers, t.heard = map[media.Line]*voice.Transcriber{}, make(chan remark)
		t.ctx, t.cancel = context.WithCancel(context.Background()) // the last words are recognised after the call has ended
	}
	if t.speakers[line] == nil {
		t.speakers[line] = t.start(line, from, name)
	}
	return t.speakers[line]
}

func (t *transcript) start(line media.Line, from live.Speaker, name string) *voice.Transcriber {
	c := t.call
	transcriber := c.conv.Host.Voice.NewTranscriber(line)
	// The agent's model of what its callers say is left out, since people talk to each other more freely.
	options := stt.Options{Language: c.language(), Phrases: c.conv.Agent.Hints(c.language())}
	t.running.Go(func() {
		transcriber.Run(t.ctx, options, func(words string, err error) {
			select {
			case t.heard <- remark{from, name, words, err}:
			case <-t.ctx.Done():
			}
		})
	})
	return transcriber
}

// release lets go of a line that is no longer joined to any other. Its last words still come.
func (t *transcript) release(line media.Line) {
	if transcriber := t.speakers[line]; transcriber != nil {
		transcriber.Close()
		delete(t.speakers, line)
	}
}

// keep shows and records a remark. A run of lost ones is noted once.
func (t *transcript) keep(r remark) {
	conv := t.call.conv
	switch {
	case r.err != nil && !t.failing:
		conv.Log.Warn("speech is missing from the transcript", "error", r.err)
		t.call.note("Some speech could not be transcribed.")
	case r.err != nil:
	case r.from == live.Caller:
		t.call.keepUnanswered(r.words)
	default:
		conv.KeepAside(r.from, r.name, dialog.Reply{Type: dialog.TextReply, Text: conv.ReceiveFromOperator(r.words)})
	}
	t.failing = r.err != nil
}

// finish keeps the last words that come in time, and gives up the rest. Every line has been released.
func (t *transcript) finish(callerLeft bool) {
	if t.heard == nil {
		return
	}
	defer t.cancel()
	done := make(chan struct{})
	t.call.running.Go(func() {
		t.running.Wait()
		close(done)
	})
	wait := lastWordsWait
	if callerLeft {
		wait = lastWordsWaitAlone
	}
	late := time.After(wait)
	for {
		select {
		case r := <-t.heard:
			t.keep(r)
		case <-done:
			return
		case <-late:
			return
		}
	}
}

// note records something that happened in the call. The caller does not hear it.
func (c *Call) note(text string) {
	c.conv.KeepAside(live.System, "", dialog.Reply{Type: dialog.TextReply, Text: text})
}
