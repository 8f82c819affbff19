package openai

import (
	"context"
	"fmt"
	"net/url"
	"runtime"
	"time"

	"trunkline/internal/openaiapi"
	"trunkline/internal/socket"
	"trunkline/stt"
)

const (
	// OpenAI ends a session after 60 minutes. One that is lent has 45 of them left at least.
	maxSpareAge, maxAge = 10 * time.Minute, 55 * time.Minute
	maxEvent            = 1 << 20
)

// live transcribes through the Realtime API. Connecting takes a second, so sessions are opened
// ahead of need. Each serves one call only, because a model may use earlier speech as context.
type live struct {
	model    model
	batch    transcriber // checks a transcript that may be an echo of the hints
	sessions *socket.Pool[*session]
}

func newLive(config stt.Config) *live {
	dialer := openaiapi.NewRealtime(config.URL, config.APIKey, url.Values{"intent": {"transcription"}}, maxEvent)
	name := model(config.Model)
	sessions := socket.NewPool(maxSpareAge, func(ctx context.Context, _ string) (*session, error) {
		conn, err := dialer.Dial(ctx)
		if err != nil {
			return nil, err
		}
		return startSession(ctx, conn, name)
	})
	if name.onlyStreams() {
		config.Model = batchModel
	}
	l := &live{model: name, batch: newTranscriber(config), sessions: sessions}
	// The sessions close once nothing refers to l, as when the last call from before a reload has ended.
	runtime.AddCleanup(l, func(sessions *socket.Pool[*session]) { go sessions.Close() }, sessions)
	return l
}

// Prepare implements [stt.Preparer]. It does not wait for the sessions to open.
func (l *live) Prepare(context.Context) error {
	l.sessions.Warm("")
	return nil
}

// Close ends the sessions that no call has.
func (l *live) Close() error {
	l.sessions.Close()
	return nil
}

// ConnectTime implements [stt.Connector].
func (*live) ConnectTime() time.Duration { return time.Second }

// Pause outlasts the silences inside a word, because a flush commits the audio.
func (*live) Pause() time.Duration { return stt.SurePause }

// Open implements [stt.Recognizer].
func (l *live) Open(ctx context.Context, options stt.Options, report func(stt.Result)) (stt.Stream, error) {
	lease, err := l.sessions.Get(ctx, "")
	if err != nil {
		return nil, fmt.Errorf("open a session: %w", err)
	}
	return newStream(l, lease.Session, options, report), nil
}
