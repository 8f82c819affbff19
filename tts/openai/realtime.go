package openai

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"runtime"
	"time"

	"trunkline/internal/openaiapi"
	"trunkline/internal/socket"
	"trunkline/tts"
)

const (
	// OpenAI ends a session after 60 minutes.
	maxSessionAge = 50 * time.Minute
	// maxRealtimeInput, in bytes, keeps a response well inside the model's limit of 4,096 tokens of audio.
	maxRealtimeInput = 1000
	maxRealtimeEvent = 4 << 20
	// cancelTime is how long a cancelled response may take to end, before its session is closed instead.
	cancelTime = 3 * time.Second
)

// nearestVoices replace the speech endpoint's voices that the Realtime API lacks.
var nearestVoices = map[string]string{"nova": "marin", "onyx": "cedar", "fable": "ballad"}

// realtime speaks through the Realtime API. A session keeps its first voice, so the pool's key is the voice.
type realtime struct {
	config   tts.Config
	sessions *socket.Pool[*session]
}

func newRealtime(config tts.Config) *realtime {
	dialer := openaiapi.NewRealtime(config.URL, config.APIKey, url.Values{"model": {config.Model}}, maxRealtimeEvent)
	sessions := socket.NewPool(maxSessionAge, func(ctx context.Context, voice string) (*session, error) {
		conn, err := dialer.Dial(ctx)
		if err != nil {
			return nil, err
		}
		return startSession(ctx, socket.Start(conn), config.Model, voice)
	})
	r := &realtime{config: config, sessions: sessions}
	// The sessions close once nothing refers to r, as when the last call from before a reload has ended.
	runtime.AddCleanup(r, func(sessions *socket.Pool[*session]) { go sessions.Close() }, sessions)
	return r
}

// Close ends the sessions.
func (r *realtime) Close() error {
	r.sessions.Close()
	return nil
}

func (r *realtime) voice(voices map[string]string) string { return RealtimeVoice(r.config, voices) }

// RealtimeVoice returns the Realtime API's voice for an agent's voices, which may be nil.
func RealtimeVoice(config tts.Config, voices map[string]string) string {
	voice := cmp.Or(voices["openai"], config.Voice)
	return cmp.Or(nearestVoices[voice], voice)
}

// Identity implements [tts.Identifier].
func (r *realtime) Identity(request tts.Request) string {
	return r.config.URL + " " + r.config.Model + " " + r.voice(request.Voices)
}

// Prepare implements [tts.Preparer]. It does not wait for the sessions to open.
func (r *realtime) Prepare(_ context.Context, request tts.Request) error {
	r.sessions.Warm(r.voice(request.Voices))
	return nil
}

// ConnectTime implements [tts.Connector].
func (*realtime) ConnectTime() time.Duration { return time.Second }

// Synthesize implements [tts.Synthesizer].
func (r *realtime) Synthesize(ctx context.Context, request tts.Request, emit func(tts.Chunk)) error {
	defer runtime.KeepAlive(r)
	for text := range tts.Pieces(request.Text, maxRealtimeInput) {
		piece := request
		piece.Text = text
		if err := r.say(ctx, piece, emit); err != nil {
			return err
		}
	}
	return nil
}

// say goes on to another session if an old one turns out to have ended, and none of the text has been heard.
func (r *realtime) say(ctx context.Context, request tts.Request, emit func(tts.Chunk)) error {
	const mostEnded = 4
	for ended := 0; ; ended++ {
		lease, err := r.sessions.Get(ctx, r.voice(request.Voices))
		if err != nil {
			return err
		}
		s, reused := lease.Session, lease.Reused
		gate := newGate(request, func(audio []byte) { emit(tts.Chunk{Audio: audio}) })
		err = s.speak(ctx, request, gate)
		switch {
		case err == nil:
			lease.Release()
		case ctx.Err() != nil || errors.Is(err, errReworded) || s.state == idle:
			lease.ReleaseAfter(cancelTime, s.cancel)
		default:
			lease.Discard()
		}
		if !errors.Is(err, socket.ErrLost) || !reused || gate.passed > 0 || ended == mostEnded {
			return err
		}
	}
}
