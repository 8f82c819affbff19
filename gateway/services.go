package gateway

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"trunkline/config"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/embed"
	"trunkline/dialog/llm"
	dialogrecords "trunkline/dialog/records"
	"trunkline/internal/models"
	"trunkline/store/source"
	"trunkline/stt"
	sttazure "trunkline/stt/azure"
	"trunkline/stt/deepgram"
	sttgoogle "trunkline/stt/google"
	"trunkline/stt/moonshine"
	sttopenai "trunkline/stt/openai"
	"trunkline/tts"
	ttsazure "trunkline/tts/azure"
	"trunkline/tts/cartesia"
	"trunkline/tts/elevenlabs"
	ttsgoogle "trunkline/tts/google"
	ttsopenai "trunkline/tts/openai"
	"trunkline/tts/piper"
)

// embeddedPause is the silence after which the embedded recogniser runs. It
// takes the whole utterance each time, so it is not worth starting between two words.
const embeddedPause = 160 * time.Millisecond

// Services builds a deployment's parts as they are asked for, so that a command loads only what it uses.
type Services struct {
	Config    *config.Config
	Log       *slog.Logger
	Models    *models.Library
	miniLM    *embed.MiniLM
	remote    *embed.Remote // nil without an endpoint
	moonshine *models.Lazy[*moonshine.Recognizer]
	sources   *source.Databases
	llm       *llm.Chain // one for all agents, so that they share what is known of each provider
	judge     *llm.Chain // for scorecards; nil without a language model
}

// NewServices returns the services of a deployment. Logs and download progress go to out.
func NewServices(c *config.Config, out io.Writer) *Services {
	var level slog.Level
	_ = level.UnmarshalText([]byte(c.Log.Level)) // config has checked it
	options := &slog.HandlerOptions{Level: level}
	var handler slog.Handler = slog.NewTextHandler(out, options)
	if c.Log.Format == "json" {
		handler = slog.NewJSONHandler(out, options)
	}
	library := models.Open(c.Models, out)
	recognizer := models.NewLazy(func(ctx context.Context) (*moonshine.Recognizer, error) { return moonshine.New(ctx, library) })
	return Services{Log: slog.New(handler), Models: library, miniLM: embed.NewMiniLM(library), moonshine: recognizer, sources: &source.Databases{}}.with(c)
}

// with returns services for other settings, with the same log and embedded models.
func (s Services) with(c *config.Config) *Services {
	s.Config, s.llm = c, llm.NewChain(s.Log, c.LLM...)
	s.judge = newJudge(s.Log, c.LLM)
	s.remote = nil
	if c.Embeddings != (embed.Config{}) {
		s.remote = embed.NewRemote(s.Log, c.Embeddings)
	}
	return &s
}

// Embedder returns the deployment's embeddings endpoint, or else the embedded model, which loads on first use.
func (s *Services) Embedder() embed.Embedder {
	if s.remote != nil {
		return s.remote
	}
	return s.miniLM
}

// ForAgents returns what agents get from the deployment file.
func (s *Services) ForAgents() agentfile.Services {
	services := agentfile.Services{
		Embedder: s.Embedder(),
		CacheDir: s.cacheDir("agents"),
		Secrets:  s.Config.Secrets,
		Targets:  slices.AppendSeq([]string{}, maps.Keys(s.Config.Transfers)),
	}
	services.Log, services.Realtime = s.Log, s.Config.Realtime != nil
	services.Databases = func(address string) (dialogrecords.Database, error) { return s.sources.Connect(address) }
	if len(s.Config.LLM) > 0 {
		services.LLM = s.llm
	}
	return services
}

// cacheDir returns a folder for what can be made again. It is empty if the user has no cache.
func (s *Services) cacheDir(name string) string {
	if s.Config.Path != "" {
		return filepath.Join(s.Config.Data, "cache", name)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "trunkline", name)
}

// Recognizer returns the stt list. It downloads an embedded model if need be, and waits for nothing else.
func (s *Services) Recognizer(ctx context.Context) (*stt.Chain, error) {
	var providers []stt.Provider
	for _, c := range s.Config.STT {
		recognizer, err := s.NewRecognizer(ctx, c)
		if err != nil {
			return nil, fmt.Errorf("set up %s recognition: %w", c.Provider, err)
		}
		speaks := func(language string) bool { return config.Recognises(c, language) }
		providers = append(providers, stt.Provider{Name: c.Provider, Recognizer: recognizer, Timeout: c.Timeout, Speaks: speaks, Price: c.Price})
	}
	return stt.NewChain(s.Log, providers...), nil
}

// NewRecognizer returns one provider of the stt list.
func (s *Services) NewRecognizer(ctx context.Context, c stt.Config) (stt.Recognizer, error) {
	switch c.Provider {
	case "azure":
		return sttazure.New(c), nil
	case "deepgram":
		return deepgram.New(c), nil
	case "google":
		return sttgoogle.New(c), nil
	case "openai":
		return sttopenai.New(c), nil
	default:
		transcriber, err := s.moonshine.Get(ctx)
		return stt.Batch(transcriber, embeddedPause), err
	}
}

// Synthesizer returns the tts list. It downloads an embedded model if need be, and waits for nothing else.
func (s *Services) Synthesizer(ctx context.Context) (*tts.Chain, error) {
	var providers []tts.Provider
	for _, c := range s.Config.TTS {
		synthesizer, err := s.NewSynthesizer(ctx, c)
		if err != nil {
			return nil, fmt.Errorf("set up %s synthesis: %w", c.Provider, err)
		}
		speaks := func(voices map[string]string, language string) bool { return config.Speaks(c, voices, language) }
		providers = append(providers, tts.Provider{Name: c.Provider, Synthesizer: synthesizer, Timeout: c.Timeout, Price: c.Price, Hedge: c.Hedge, Speaks: speaks})
	}
	return tts.NewChain(s.Log, providers...), nil
}

// NewSynthesizer returns one provider of the tts list.
func (s *Services) NewSynthesizer(ctx context.Context, c tts.Config) (tts.Synthesizer, error) {
	switch c.Provider {
	case "azure":
		return ttsazure.New(c), nil
	case "cartesia":
		return cartesia.New(c), nil
	case "elevenlabs":
		return elevenlabs.New(c), nil
	case "openai":
		return ttsopenai.New(c), nil
	case "google":
		return ttsgoogle.New(c), nil
	default:
		return piper.New(ctx, s.Models, c)
	}
}
