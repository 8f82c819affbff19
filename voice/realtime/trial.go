package realtime

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/llm"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/stt"
)

// Try holds one turn of a call with the service: it says some English speech in mu-law, and needs words and a spoken answer.
func Try(ctx context.Context, config Config, speech []byte) error {
	service := New(slog.New(slog.DiscardHandler), config)
	defer service.spares.Close()
	session := service.open(ctx, new(dialog.DefaultProfile()), media.ULaw)
	defer session.Close()

	words, err := session.transcribe(ctx, speech)
	if err != nil {
		return err
	}
	if words == "" {
		return errors.New("it found no words in an English sentence")
	}
	turn := session.NewTurn(func() Relay { return unplayed{} })
	turn.Hear(words, nil)
	messages := []llm.Message{{Role: llm.System, Text: "Reply with the one word OK."}, {Role: llm.User, Text: words}}
	_, err = turn.Stream(ctx, llm.Request{Messages: messages}, new(llm.Text))
	return err
}

// transcribe gives the session one utterance, and returns its words.
func (s *Session) transcribe(ctx context.Context, speech []byte) (string, error) {
	var words string
	settled := make(chan struct{}, 1)
	stream, err := s.ear.Open(ctx, stt.Options{Language: "en-US"}, func(result stt.Result) {
		if result.Flushes > 0 || result.Err != nil {
			words = result.Text
			wake.Up(settled)
		}
	})
	if err != nil {
		return "", err
	}
	stream.Begin(1, stt.Expect{})
	stream.Write(speech)
	stream.Flush()
	select {
	case <-settled:
	case <-s.Done():
	}
	stream.End()
	stream.Close()
	return words, s.Err()
}

// unplayed drops a response's sound.
type unplayed struct{}

func (unplayed) Write([]byte)                       {}
func (unplayed) End()                               {}
func (unplayed) Withdraw()                          {}
func (unplayed) Cut() (time.Duration, string, bool) { return 0, "", false }
