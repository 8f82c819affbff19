package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync/atomic"

	"trunkline/admission"
	"trunkline/telemetry"
	"trunkline/webhook"
)

// operations is what keeps a gateway safe and in view.
type operations struct {
	metrics  *telemetry.Metrics
	spans    *telemetry.Spans
	webhooks *webhook.Sender
	services atomic.Pointer[Services] // those of the last reload

	connections admission.Connections

	secure      net.Listener // nil without HTTPS
	certificate atomic.Pointer[tls.Certificate]
}

// openOperations follows the opening of the store, and comes before anything is recorded.
func (g *Gateway) openOperations(ctx context.Context) (err error) {
	s, ops := g.services, &g.ops
	ops.metrics, ops.webhooks = telemetry.NewMetrics(g.scrape), webhook.NewSender(g.store.Outbox, s.Log)
	ops.connections.Limit = admission.ConnectionLimit(s.Config.Admission.MaxConnections)
	if err := g.store.Backlog.Resume(); err != nil {
		s.Log.Error("records held since the last stop are left for the next start", "error", err)
	}
	certificate, err := s.Config.HTTPS.KeyPair()
	if err != nil {
		return err
	}
	ops.configure(s, certificate)
	ops.spans, err = telemetry.NewSpans(ctx, s.Config.Telemetry.OTLP, s.Log)
	return errors.Join(err, g.listenHTTPS())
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
}
