package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"trunkline/admission"
	"trunkline/conversation"
	"trunkline/sip"
	"trunkline/store"
	"trunkline/telemetry"
	"trunkline/webhook"
)

// lookEvery is how often a node checks its own lock and looks for the calls of dead nodes.
const lookEvery = 3 * time.Second

// nodeLost is the reason of a call whose node died.
const nodeLost = "node_lost"

// operations is what keeps a gateway safe and in view.
type operations struct {
	metrics  *telemetry.Metrics
	spans    *telemetry.Spans
	webhooks *webhook.Sender
	lifeline *store.Lifeline
	services atomic.Pointer[Services] // those of the last reload
	// untraced has the ids of ended conversations by their Call-IDs, until their SIP traces come.
	untraced sync.Map

	governor    admission.Governor
	connections admission.Connections
	refusals    refusals

	secure      net.Listener // nil without HTTPS
	certificate atomic.Pointer[tls.Certificate]
}

// openOperations follows the opening of the store, and comes before anything is recorded.
func (g *Gateway) openOperations(ctx context.Context) (err error) {
	s, ops := g.services, &g.ops
	ops.metrics, ops.webhooks, ops.lifeline = telemetry.NewMetrics(g.scrape), webhook.NewSender(g.store.Outbox, s.Log), g.store.Nodes.NewLifeline()
	ops.connections.Limit = connectionLimit(s.Config.Admission.MaxConnections)
	g.sip.Hooks = sip.Hooks{Busy: g.busy, Traced: g.records().saveTrace}
	if err := g.store.Backlog.Resume(); err != nil {
		s.Log.Error("records held since the last stop are left for the next start", "error", err)
	}
	certificate, err := s.Config.HTTPS.KeyPair()
	if err != nil {
		return err
	}
	ops.configure(s, certificate)
	ops.spans, err = telemetry.NewSpans(ctx, s.Config.Telemetry.OTLP, s.Log)
	return errors.Join(err, ops.lifeline.Hold(ctx), g.listenHTTPS())
}

// configure takes up the settings that a reload may change. The certificate may be nil.
func (ops *operations) configure(s *Services, certificate *tls.Certificate) {
	if certificate != nil {
		ops.certificate.Store(certificate)
	}
	ops.webhooks.Configure(s.Config.Webhooks)
	ops.services.Store(s)
}

// release undoes an Open that has failed.
func (ops *operations) release() {
	if ops.secure != nil {
		ops.secure.Close()
	}
	if ops.lifeline != nil {
		ops.lifeline.Close()
	}
}

// keepAlive shows the other nodes that this one runs, and closes the calls of those that have died.
func (g *Gateway) keepAlive(ctx context.Context) error {
	for {
		if err := g.closeOrphans(ctx); err != nil {
			g.services.Log.Debug("cannot look for the calls of dead nodes", "error", err)
		}
		select {
		case <-time.After(lookEvery):
		case <-ctx.Done():
			return nil
		}
	}
}

func (g *Gateway) closeOrphans(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	if err := g.ops.lifeline.Hold(ctx); err != nil || g.store.Backlog.Stats().Failing {
		return err
	}
	orphans, err := g.ops.lifeline.Orphans(ctx)
	for _, c := range orphans {
		c.Outcome, c.Reason = string(conversation.Errored), nodeLost
		g.records().SaveConversation(c)
	}
	if len(orphans) > 0 {
		g.services.Log.Warn("the calls of a node that died are closed as errored", "calls", len(orphans))
	}
	return err
}
