package realtime

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"trunkline/dialog/llm"
	"trunkline/voice"
)

// Unheard stands for the caller's words in a turn that starts before their transcript has come.
const Unheard = "(audio)"

var errSuperseded = errors.New("a later turn has the speech-to-speech session")

// Turn is a session as the model of one dialog turn. It implements autonomous.SpeechModel.
type Turn struct {
	session *Session
	message *spoken // nil unless the turn answers speech; guarded by the session's lock
	speech  Speech

	// The session's lock guards these too.
	response *response // the last that was passed on
	relay    Relay
}

// Relay takes the sound of one response. *voice.Relay is one.
type Relay interface {
	Write(audio []byte)
	End()
	Withdraw()
	// Cut returns what has been played, unless that is none of it or all.
	Cut() (played time.Duration, words string, ok bool)
}

// Speech gives a Relay for each of a turn's responses.
type Speech func() Relay

// Into returns the Speech that plays on a call.
func Into(speech *voice.Speech) Speech { return func() Relay { return speech.Relay() } }

// NewTurn returns the model for a turn.
func (s *Session) NewTurn(speech Speech) *Turn { return &Turn{session: s, speech: speech} }

// Hear says that the turn answers the caller's latest utterance, which the dialog has as text. The
// utterance goes on from the speech of earlier, if that is not nil. Call it before the turn runs.
func (t *Turn) Hear(text string, earlier *Turn) {
	s := t.session
	s.mu.Lock()
	defer s.mu.Unlock()
	latest := s.ear.latest
	if latest == nil || text != Unheard && (latest.words == "" || !strings.HasSuffix(text, latest.words)) {
		latest = &utterance{partial: true} // another recogniser heard it
	}
	t.message = &spoken{text: text, utterances: []*utterance{latest}}
	if earlier != nil {
		t.message.utterances = slices.Concat(earlier.message.utterances, t.message.utterances)
	}
}

// Stream passes the model's answer on, as words to output and as sound to the turn's speech.
func (t *Turn) Stream(ctx context.Context, request llm.Request, output llm.Output) (llm.Response, error) {
	s := t.session
	deadline := time.NewTimer(s.service.config.Timeout)
	defer deadline.Stop()
	relay := t.speech()
	r, err := t.ask(ctx, deadline, request, true)
	s.mu.Lock()
	t.response, t.relay = r, relay
	s.mu.Unlock()
	if err != nil {
		return llm.Response{}, err
	}

	err = t.follow(ctx, deadline, r, output)
	s.mu.Lock()
	answer, empty := llm.Response{Calls: r.calls, Filtered: r.filtered}, r.length == 0 && len(r.calls) == 0 && !r.filtered
	if err != nil {
		s.cancel(r)
	}
	s.mu.Unlock()
	if err == nil && empty && !request.MayBeEmpty {
		err = errEmpty
	}
	if err == nil {
		relay.End()
	}
	answer.Usage = s.TakeUsage()
	return answer, err
}

// ask returns the response to a request, whose first message is the instructions.
func (t *Turn) ask(ctx context.Context, deadline *time.Timer, request llm.Request, claim bool) (r *response, err error) {
	s := t.session
	err = s.await(ctx, deadline, func() bool {
		if t.message != nil {
			s.history.note(*t.message)
		}
		r = s.respond(settings{request.Messages[0].Text, request.Tools}, s.history.itemsFor(request.Messages[1:]))
		if r != nil {
			r.claimed = claim
		}
		return r != nil
	})
	return r, err
}

// follow passes a response on until it is done. Sound earns the service twice its length in time,
// so that a trickle runs out of time as silence does. Other work holds the deadline off only for a while.
func (t *Turn) follow(ctx context.Context, deadline *time.Timer, r *response, output llm.Output) error {
	const workTimeouts = 3
	s, timeout := t.session, t.session.service.config.Timeout
	limit := time.Now().Add(workTimeouts * timeout)
	for done := false; !done; {
		var pieces []piece
		var cancelled bool
		err := s.await(ctx, deadline, func() bool {
			pieces, done, cancelled, r.pieces = r.pieces, r.done, r.cancelled, nil
			return len(pieces) > 0 || done || cancelled
		})
		if err != nil {
			return err
		}
		if cancelled {
			return errSuperseded
		}
		for _, p := range pieces {
			if len(p.audio) > 0 {
				t.relay.Write(p.audio)
				limit = limit.Add(2 * s.format.Duration(len(p.audio)))
			}
			if p.text != "" {
				output.Write(p.text)
			}
		}
		deadline.Reset(min(timeout, time.Until(limit)))
	}
	return nil
}

// Withdraw takes back the sound of the last Stream.
func (t *Turn) Withdraw() { t.relay.Withdraw() }

// Interrupt cuts the model's own record of its reply to what has been played. Call it once the speech has stopped.
func (t *Turn) Interrupt() {
	s := t.session
	s.mu.Lock()
	r, relay := t.response, t.relay
	s.mu.Unlock()
	if r == nil {
		return
	}
	played, words, cut := relay.Cut()
	if !cut {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	r.heard = &heard{length: played, words: words}
	s.truncate(r)
}

// HeadStart is the model of a turn that runs as soon as the caller pauses, with Unheard for their words. It sets the
// model going and ends the turn. The turn on the real words takes that response over, if it asks the same of the
// model. So the transcript and the reply are made side by side.
type HeadStart struct {
	turn   *Turn
	cancel func()
}

// NewHeadStart returns the model for such a turn, which cancel ends. earlier is as for Turn.Hear.
func (s *Session) NewHeadStart(earlier *Turn, cancel func()) HeadStart {
	t := s.NewTurn(nil)
	t.Hear(Unheard, earlier)
	return HeadStart{turn: t, cancel: cancel}
}

// Stream implements autonomous.SpeechModel.
func (h HeadStart) Stream(ctx context.Context, request llm.Request, _ llm.Output) (llm.Response, error) {
	deadline := time.NewTimer(h.turn.session.service.config.Timeout)
	defer deadline.Stop()
	_, _ = h.turn.ask(ctx, deadline, request, false) // the real turn meets any fault
	h.cancel()
	return llm.Response{}, context.Canceled
}

// Withdraw implements autonomous.SpeechModel.
func (HeadStart) Withdraw() {}
