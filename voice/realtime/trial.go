package realtime

import (
	"cmp"
	"context"
	"log/slog"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/llm"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/stt"
)

// Trial is a session in English with no call and no agent, for finding out whether the service works.
type Trial struct {
	session    *Session
	utterances int
	turn       *Turn
	sound      *sound
}

// Answer is a whole response.
type Answer struct {
	llm.Response
	Text  string
	Audio []byte
	Delay time.Duration // to its first sound
}

// NewTrial starts a trial, which must be closed.
func NewTrial(ctx context.Context, config Config, format media.Format) *Trial {
	t := &Trial{session: New(slog.New(slog.DiscardHandler), config).open(ctx, new(dialog.DefaultProfile()), format)}
	t.turn = t.newTurn()
	return t
}

// Close ends the trial's connections.
func (t *Trial) Close() {
	t.session.Close()
	t.session.service.spares.Close()
}

func (t *Trial) newTurn() *Turn { return t.session.NewTurn(func() Relay { return t.sound }) }

// Say gives the session an utterance, and returns its words. A message with that text then stands for the audio.
func (t *Trial) Say(ctx context.Context, speech []byte) (string, error) {
	var last stt.Result // the ear reports under the session's lock, and never after Close
	s, settled := t.session, make(chan struct{}, 1)
	t.utterances++
	stream, err := s.ear.Open(ctx, stt.Options{Language: "en-US"}, func(result stt.Result) {
		if result.Flushes > 0 || result.Err != nil {
			last = result
			wake.Up(settled)
		}
	})
	if err != nil {
		return "", err
	}
	stream.Begin(t.utterances, stt.Expect{})
	stream.Write(speech)
	stream.Flush()
	select {
	case <-settled:
	case <-s.Done():
	}
	stream.End()
	stream.Close()
	t.turn = t.newTurn()
	t.turn.Hear(last.Text, nil)
	return last.Text, cmp.Or(last.Err, s.Err())
}

// Ask returns the model's answer to a request, whose first message is its instructions.
func (t *Trial) Ask(ctx context.Context, request llm.Request) (Answer, error) {
	var text llm.Text
	t.sound = &sound{asked: time.Now()}
	response, err := t.turn.Stream(ctx, request, &text)
	return Answer{Response: response, Text: strings.TrimSpace(text.String()), Audio: t.sound.audio, Delay: t.sound.delay}, err
}

// Interrupt says that only the start of the last answer was played, and what its words were.
func (t *Trial) Interrupt(played time.Duration, words string) {
	t.sound.heard = heard{length: played, words: words}
	t.turn.Interrupt()
}

// sound is a Relay that keeps what it is given.
type sound struct {
	asked time.Time
	delay time.Duration
	audio []byte
	heard heard
}

func (s *sound) Write(audio []byte) {
	s.delay, s.audio = cmp.Or(s.delay, time.Since(s.asked)), append(s.audio, audio...)
}

func (s *sound) Cut() (time.Duration, string, bool) { return s.heard.length, s.heard.words, true }
func (*sound) End()                                 {}
func (*sound) Withdraw()                            {}
