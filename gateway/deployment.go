package gateway

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"trunkline/config"
	"trunkline/conversation"
	"trunkline/conversation/phone"
	"trunkline/dialog/agentfile"
	"trunkline/media"
	"trunkline/studio/roster"
	"trunkline/tts"
	"trunkline/voice"
	"trunkline/web/twilio"
)

// deployment is all that a reload replaces. It never changes, and a conversation keeps the one it began with.
type deployment struct {
	config *config.Config
	host   *conversation.Host
	twilio *twilio.Server
	routes map[string]config.Route // by number

	base       *roster.Base
	roster     *roster.Roster
	generation int64 // the store's, as of joined
	joined     time.Time
}

// deploy builds a deployment in full, so that a fault leaves the one before in place.
func (g *Gateway) deploy(ctx context.Context, s *Services) (*deployment, error) {
	all, err := loadDefinitions(s.Config)
	if err == nil {
		err = verify(s.Config, all)
	}
	if err == nil {
		err = g.checkReplacements(all)
	}
	if err != nil {
		return nil, err
	}
	speech, base := &voice.Engine{Detector: g.detector}, (*roster.Base)(nil)
	parts, loading := errgroup.WithContext(ctx) // each can take seconds
	parts.Go(func() (err error) {
		speech.Recognizer, err = s.Recognizer(loading)
		return err
	})
	parts.Go(func() (err error) {
		speech.Synthesizer, err = s.cachingSynthesizer(loading)
		return err
	})
	parts.Go(func() (err error) {
		base, err = g.buildBase(loading, s, all)
		return err
	})
	if err := parts.Wait(); err != nil {
		return nil, err
	}
	if err := g.settleDemos(ctx, s.Config, all); err != nil {
		return nil, err
	}
	d := &deployment{config: s.Config, base: base, twilio: twilio.New(s.Config.Twilio, g.clock, s.Log), host: &conversation.Host{
		Voice:  speech,
		Dialer: g.sip, Records: g.records(), Log: s.Log, Settings: s.Config.Settings,
		Recordings: g.store.Recordings, Switchboard: g.switchboard, Events: g.ops.webhooks, Model: s.summariser(),
	}}
	return g.join(ctx, *d)
}

// cachingSynthesizer returns one whose prompts outlast a restart.
func (s *Services) cachingSynthesizer(ctx context.Context) (*tts.Chain, error) {
	synthesizer, err := s.Synthesizer(ctx)
	if dir := s.cacheDir("prompts"); err == nil && dir != "" {
		err = synthesizer.Persist(dir)
	}
	if err == nil && synthesizer.Empty() { // otherwise the models load while the first callers hear cached prompts
		err = synthesizer.Prepare(ctx, nil)
	}
	return synthesizer, err
}

// checkReplacements keeps a reload from dropping an output that a running agent has.
func (g *Gateway) checkReplacements(all definitions) (err error) {
	if running := g.current.Load(); running != nil {
		for _, def := range all {
			if published := running.roster.Definitions[def.ID]; published != nil {
				err = errors.Join(err, agentfile.CheckReplacement(published, def))
			}
		}
	}
	return err
}

// route finds the agent for what was dialled: a route's number, an agent's id, or else the route for any number.
func (d *deployment) route(dialled string) (config.Route, bool) {
	if route, ok := d.routes[dialled]; ok {
		return route, true
	}
	if d.host.Agents[dialled] != nil {
		return config.Route{Agent: dialled, Escalation: true}, true
	}
	route, ok := d.routes[config.AnyNumber]
	return route, ok
}

// open says how a call by a route begins. What the route sets outranks what the far end sent.
func open(route config.Route, offer phone.Offer) conversation.Opening {
	start := map[string]string{}
	maps.Copy(start, offer.Context)
	maps.Copy(start, route.Context)
	if !route.Escalation {
		start["escalation"] = "off"
	}
	return conversation.Opening{
		Agent: route.Agent, Channel: offer.Channel, Language: start["language"],
		Caller: offer.From, Called: offer.To, Context: start,
	}
}

// warm loads the embedded models and fills the prompt cache. It keeps trying, since providers may start later than the gateway.
func (d *deployment) warm(ctx context.Context) {
	for delay := time.Second; ; delay = min(2*delay, 5*time.Minute) {
		agents := slices.Collect(maps.Values(d.host.Agents))
		failed := d.host.Voice.Prepare(ctx, agents)
		if failed != nil && ctx.Err() == nil {
			d.host.Log.Warn("cannot load an embedded model", "error", failed)
		}
		failed = errors.Join(failed, d.host.Voice.Warm(ctx, agents, media.ULaw))
		if failed == nil || errors.Is(ctx.Err(), context.Canceled) {
			return
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return
		}
	}
}
