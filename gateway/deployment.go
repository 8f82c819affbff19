package gateway

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"trunkline/agents"
	"trunkline/config"
	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/dialog/builtin"
	"trunkline/dialog/llm"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/tts"
	"trunkline/voice"
	"trunkline/voice/realtime"
	"trunkline/web/twilio"
)

// deployment is all that a reload replaces. It never changes, and a conversation keeps the one it began with.
type deployment struct {
	config *config.Config
	host   *conversation.Host
	twilio *twilio.Server
	agents *agents.Set
	// listeners says with what a listener's reactions are learnt.
	listeners builtin.Source
	providers []any // to be kept warm
}

// deploy builds a deployment in full and changes nothing, so that a fault leaves the one before in place.
// running is that one's agents, or nil at the start.
func (g *Gateway) deploy(ctx context.Context, s *Services, running *agents.Set) (*deployment, error) {
	services := s.ForAgents()
	services.History, services.Bases, services.Indexer = g.store.Records, g.studio.library.Open, g.indexer
	wanted, err := s.Config.AgentDeployment(services)
	if err != nil {
		return nil, err
	}
	var (
		speech *voice.Engine
		set    *agents.Set
	)
	parts, loading := errgroup.WithContext(ctx) // each can take seconds
	parts.Go(func() (err error) {
		speech, err = s.speech(loading, g.detector)
		return err
	})
	parts.Go(func() (err error) {
		set, err = agents.Prepare(loading, g.store, wanted, running)
		return err
	})
	if err := parts.Wait(); err != nil {
		return nil, err
	}
	logGaps(s.Log, set)
	d := &deployment{config: s.Config, twilio: twilio.New(s.Config.Twilio, g.clock, s.Log), host: &conversation.Host{
		Voice: speech, Dialer: g.sip, Model: s.Model(), Log: s.Log, Settings: s.Config.Settings, Catalog: s.Config.Catalog,
		Records: g.node.Records, Recordings: g.store.Recordings, Services: g.node.Services,
	}}
	d.host.Realtime, err = s.Realtime()
	if err != nil {
		return nil, err
	}
	d.listeners = builtin.Source{Catalog: s.Config.Catalog, Embedder: s.miniLM, CacheDir: s.cacheDir("agents")}
	if s.Config.Outbound.Enabled() {
		d.host.Callees = builtin.NewCallees(d.listeners)
	}
	d.providers = []any{speech.Recognizer, speech.Synthesizer, s.llm, s.Embedder()}
	return d.withAgents(set), nil
}

func logGaps(log *slog.Logger, set *agents.Set) {
	for _, id := range slices.Sorted(maps.Keys(set.Definitions)) {
		for _, gap := range set.Definitions[id].Gaps() {
			log.Warn("an agent is incomplete", "agent", id, "gap", gap)
		}
	}
}

// Voice returns what a command needs to answer calls for some agents, with its models loaded. The command runs its Detector.
func (s *Services) Voice(ctx context.Context, cast []*dialog.Agent) (*voice.Engine, error) {
	detector, err := vad.New(ctx, s.Models)
	if err != nil {
		return nil, err
	}
	speech, err := s.speech(ctx, detector)
	if err != nil {
		return nil, err
	}
	return speech, speech.Prepare(ctx, cast)
}

// speech builds the recogniser and the synthesiser at the same time, since each can take seconds.
func (s *Services) speech(ctx context.Context, detector *vad.Detector) (*voice.Engine, error) {
	speech := &voice.Engine{Detector: detector}
	parts, loading := errgroup.WithContext(ctx)
	parts.Go(func() (err error) {
		speech.Recognizer, err = s.Recognizer(loading)
		return err
	})
	parts.Go(func() (err error) {
		speech.Synthesizer, err = s.cachingSynthesizer(loading)
		return err
	})
	return speech, parts.Wait()
}

// cachingSynthesizer returns one whose prompts outlast a restart.
func (s *Services) cachingSynthesizer(ctx context.Context) (*tts.Chain, error) {
	synthesizer, err := s.Synthesizer(ctx)
	if dir := s.cacheDir("prompts"); err == nil && dir != "" {
		err = synthesizer.Persist(dir)
	}
	if err == nil && synthesizer.Empty() { // otherwise the models load while the first callers hear cached prompts
		err = synthesizer.Prepare(ctx, tts.Request{})
	}
	return synthesizer, err
}

// Realtime returns the deployment's speech-to-speech model, or nil if it has none.
func (s *Services) Realtime() (*realtime.Service, error) {
	if s.Config.Realtime == nil {
		return nil, nil
	}
	service := realtime.New(s.Log, *s.Config.Realtime)
	if dir := s.cacheDir("realtime-prompts"); dir != "" {
		return service, service.Persist(dir)
	}
	return service, nil
}

// Model returns the deployment's language models, or nil if it has none.
func (s *Services) Model() *llm.Chain {
	if len(s.Config.LLM) == 0 {
		return nil
	}
	return s.llm
}

// warm loads the embedded models and fills the prompt cache. It keeps trying, since providers may start later than the gateway.
func (d *deployment) warm(ctx context.Context) {
	for delay := time.Second; ; delay = min(2*delay, 5*time.Minute) {
		all := slices.Collect(maps.Values(d.host.Agents))
		unreached := d.host.Realtime.Warm(ctx, d.host.Voice, all)
		failed := d.host.Voice.Prepare(ctx, all)
		if failed != nil && ctx.Err() == nil {
			d.host.Log.Warn("cannot load an embedded model", "error", failed)
		}
		failed = errors.Join(failed, unreached, d.host.Voice.Warm(ctx, all, media.ULaw))
		if delay == time.Second {
			d.learnReactions(ctx, all)
		}
		if failed == nil || errors.Is(ctx.Err(), context.Canceled) {
			return
		}
		if !wake.Sleep(ctx, delay) {
			return
		}
	}
}

func (d *deployment) learnReactions(ctx context.Context, all []*dialog.Agent) {
	if err := d.host.Voice.LearnReactions(ctx, all, d.listeners); err != nil && ctx.Err() == nil {
		d.host.Log.Warn("backchannels are judged by their wording alone", "error", err)
	}
	for _, agent := range all {
		if d.host.Callees != nil && agent.Profile().Serves(dialog.Voice) {
			_ = d.host.Callees.Learn(ctx, agent.Languages()...) // each outbound call tries again, and reports a failure
		}
	}
}
