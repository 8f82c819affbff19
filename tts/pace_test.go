package tts

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/internal/failover"
)

// pacedVoice sends four seconds of loud mu-law, at so many bytes a second.
type pacedVoice int

func (v pacedVoice) Synthesize(ctx context.Context, _ Request, emit func(Chunk)) error {
	for sent := 0; sent < 32000 && ctx.Err() == nil; sent += int(v) / 10 {
		emit(Chunk{Audio: bytes.Repeat([]byte{0x20}, int(v)/10)})
		time.Sleep(100 * time.Millisecond)
	}
	return ctx.Err()
}

func TestAVoiceMustKeepUpWithSpeech(t *testing.T) {
	for rate, want := range map[pacedVoice]error{8000: nil, 2000: nil, 400: failover.ErrStalled, 40: failover.ErrStalled} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			err := NewChain(slog.New(slog.DiscardHandler), Provider{Synthesizer: rate}).Synthesize(t.Context(), Request{Text: "hello"}, func(Chunk) {})
			if !errors.Is(err, want) || (err != nil && time.Since(start) > 7*time.Second) {
				t.Errorf("%d bytes a second gave %v after %v", rate, err, time.Since(start))
			}
		})
	}
}

func TestAPromptThatIsCachedAgainCountsOnce(t *testing.T) {
	c := newCache(slog.New(slog.DiscardHandler), 10)
	for _, key := range []string{"a", "b", "b", "b"} {
		c.put(key, []byte("1234"))
	}
	if _, kept := c.get("a"); !kept {
		t.Error("a prompt that fits was evicted")
	}
}
