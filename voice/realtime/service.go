// Package realtime has an autonomous agent talk through OpenAI's Realtime API.
//
// It is no second engine. A call's Session stands in as its recogniser (ear.go), its language model and that
// model's voice (turn.go), so turn-taking and the dialog run as they always do. The dialog's history is the
// truth, and the session's conversation is made to match it before each reply (history.go). When the session
// fails, nothing is lost, and the deployment's own providers carry on.
//
// A Session has a goroutine that reads and one that writes, and Close waits for both.
package realtime

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"runtime"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/autonomous"
	"trunkline/internal/failover"
	"trunkline/internal/openaiapi"
	"trunkline/internal/socket"
	"trunkline/media"
	"trunkline/tts"
	ttsopenai "trunkline/tts/openai"
	"trunkline/voice"
)

const (
	// A session lasts an hour, so one that has waited longer than this is not given to a call.
	maxWait  = 5 * time.Minute
	maxEvent = 4 << 20
	// Speech is 20 tokens and about 15 characters a second.
	tokensACharacter = 20.0 / 15
)

// Service is what a deployment's speech-to-speech calls share. It is safe for concurrent use.
type Service struct {
	config Config
	// spares are open sessions that no call has used, by voice.
	spares *socket.Pool[*socket.Conn]
	// list holds the breaker. Its second entry stands for the deployment's other providers.
	list *failover.List
	// reader says the agent's own texts, such as its welcome, in the model's voice.
	reader *tts.Chain
}

// New returns a service, which connects when it is warmed or first used.
func New(log *slog.Logger, config Config) *Service {
	config = config.WithDefaults()
	reader := ttsopenai.New(config.reader())
	dialer := openaiapi.NewRealtime(config.BaseURL(), config.APIKey, url.Values{"model": {config.Model}}, maxEvent)
	open := func(ctx context.Context, voice string) (*socket.Conn, error) {
		return connect(ctx, dialer, config.Model, voice)
	}
	s := &Service{
		config: config, spares: socket.NewPool(maxWait, open),
		list:   failover.NewList(log.With("service", "realtime"), []failover.Entry{{Name: config.Provider}, {Name: autonomous.Pipeline}}),
		reader: tts.NewChain(log, tts.Provider{Name: config.Provider, Synthesizer: reader, Timeout: config.Timeout, Price: config.Prices.Audio.Output * tokensACharacter}),
	}
	// The spares close once nothing refers to s, as when the last call from before a reload has ended.
	runtime.AddCleanup(s, func(spares *socket.Pool[*socket.Conn]) { go spares.Close() }, s.spares)
	return s
}

// reader returns the settings of a voice that sounds as the model does.
func (c Config) reader() tts.Config {
	address := c.URL
	if rest, ok := strings.CutPrefix(address, "http"); ok {
		address = "ws" + rest // so that any model is reached through the Realtime API
	}
	return tts.Config{URL: address, APIKey: c.APIKey, Model: c.Model, Voice: c.Voice}
}

// BaseURL returns the base of the server's HTTP API.
func (c Config) BaseURL() string {
	_, base := ttsopenai.Model(c.WithDefaults().reader())
	return base
}

// connect opens a session in which the server leaves turn-taking to us.
func connect(ctx context.Context, dialer *openaiapi.Realtime, model, voice string) (*socket.Conn, error) {
	dialled, err := dialer.Dial(ctx)
	if err != nil {
		return nil, err
	}
	settings := object{
		"type": "realtime", "output_modalities": []string{"audio"},
		"audio": object{"input": object{"turn_detection": nil}, "output": object{"voice": voice}},
	}
	if strings.HasPrefix(model, "gpt-realtime-2") { // earlier models do not reason, and refuse the setting
		settings["reasoning"] = object{"effort": "minimal"}
	}
	conn := socket.Start(dialled)
	err = conn.Send(object{"type": "session.update", "session": settings})
	for e := new(openaiapi.Event); err == nil && e.Type != "session.updated"; {
		e, err = receive(ctx, conn)
	}
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("set up the session: %w", err)
	}
	return conn, nil
}

// receive returns the next event, or the error that it reports.
func receive(ctx context.Context, conn *socket.Conn) (*openaiapi.Event, error) {
	message, err := conn.Receive(ctx)
	if err != nil {
		return nil, err
	}
	e, err := openaiapi.DecodeEvent(message)
	switch {
	case err != nil:
		return nil, err
	case e.Type != "error":
		return e, nil
	case e.Error == nil:
		return nil, errors.New("the server sent an error event")
	case e.Error.Code == "response_cancel_not_active": // the response ended as it was cancelled
		return e, nil
	}
	return nil, e.Error
}

// Persist keeps the agents' fixed prompts in dir, so that they survive a restart. Call it before the first use.
func (s *Service) Persist(dir string) error { return s.reader.Persist(dir) }

// Health returns the provider's figures.
func (s *Service) Health() []failover.Health { return s.list.Health()[:1] }

// voiceOf returns the voice for all of an agent's languages, since a session keeps its first.
func (s *Service) voiceOf(profile *dialog.Profile) string {
	return ttsopenai.RealtimeVoice(s.config.reader(), profile.VoicesFor(""))
}

// Warm opens spare sessions for the agents that use the service, and caches their fixed prompts in its voice.
// It stops at the first failure. s may be nil.
func (s *Service) Warm(ctx context.Context, engine *voice.Engine, agents []*dialog.Agent) error {
	for _, agent := range agents {
		if s == nil || !autonomous.IsRealtime(agent) {
			continue
		}
		reader := s.readerOf(agent.Profile())
		s.spares.Warm(reader.voices["openai"])
		prepared := s.reader.Prepare(ctx, tts.Request{Voices: reader.voices})
		if err := errors.Join(prepared, engine.With(nil, reader).Warm(ctx, []*dialog.Agent{agent}, media.ULaw)); err != nil {
			return err
		}
	}
	return nil
}
