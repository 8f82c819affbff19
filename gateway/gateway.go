// Package gateway wires Trunkline together: it builds a deployment from its
// file, routes callers to agents, reloads and drains.
//
// Gateway.Run starts the media clock, the voice detector, the store's writer,
// the SIP, WebRTC and HTTP servers, the prompt warmer, the webhook sender, the
// carrier of messages and the watcher of load, and its node of the cluster, and waits for them all.
package gateway

import (
	"context"
	"fmt"
	"net"
	"sync"
	"sync/atomic"

	"trunkline/admission"
	"trunkline/cluster"
	"trunkline/config"
	"trunkline/desk"
	"trunkline/dialog/knowledge"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/messaging"
	"trunkline/outbound"
	"trunkline/sip"
	"trunkline/store"
	"trunkline/web/audiohook"
	"trunkline/web/chat"
	"trunkline/web/rtc"
)

// Gateway is a running Trunkline.
type Gateway struct {
	services *Services
	store    *store.Store
	clock    *media.Clock
	detector *vad.Detector
	sip      *sip.Server
	rtc      *rtc.Server
	genesys  *audiohook.Server
	web      net.Listener
	ops      operations

	node     *cluster.Node
	desk     *desk.Desk
	chats    *chat.Server
	messages *messaging.Service

	outbound *outbound.Service

	studio    studioParts
	indexer   *knowledge.Indexer
	deploying sync.Mutex // held while current is replaced

	current  atomic.Pointer[deployment]
	deployed chan struct{} // signalled by Reload
	calls    admission.Calls
	previews admission.Counter
	// socketCalls counts the sockets of Twilio and Genesys, which outlast their conversations by the last words and the hand-back.
	socketCalls admission.Counter
	// closing ends every conversation that is left when the drain is over.
	closing context.Context
	close   context.CancelCauseFunc
}

// Open binds the ports, opens the database, loads the models and publishes the agents. Run must follow.
func Open(ctx context.Context, s *Services) (_ *Gateway, err error) {
	g := &Gateway{services: s, clock: media.NewClock(), indexer: knowledge.NewIndexer(s.Log), deployed: make(chan struct{}, 1)}
	g.genesys = audiohook.New(g.clock, s.Log)
	g.calls.Max = func() int { return g.current.Load().config.Admission.MaxCalls }
	g.closing, g.close = context.WithCancelCause(context.Background())
	defer func() {
		if err != nil {
			g.release()
		}
	}()
	g.web, err = net.Listen("tcp", s.Config.HTTP.Listen)
	if err != nil {
		return nil, fmt.Errorf("%w; stop what is using the address, or set http.listen in a deployment file", err)
	}
	g.sip, err = sip.Listen(s.Config.SIP, g.clock, s.Log)
	if err != nil {
		return nil, err
	}
	g.rtc, err = rtc.New(s.Config.RTC, g.clock, s.Log)
	if err != nil {
		return nil, err
	}
	g.store, err = s.Store(ctx)
	if err != nil {
		return nil, err
	}
	if err := g.openOperations(ctx); err != nil {
		return nil, err
	}
	if err := g.openNode(ctx); err != nil {
		return nil, err
	}
	g.detector, err = vad.New(ctx, s.Models)
	if err != nil {
		return nil, err
	}
	g.openLibrary()
	d, err := g.deploy(ctx, s, nil)
	if err != nil {
		return nil, err
	}
	if err := d.agents.Commit(ctx, g.store); err != nil {
		return nil, err
	}
	g.current.Store(d)
	if err := g.refresh(ctx); err != nil {
		return nil, err
	}
	return g, g.openStudio(ctx)
}

// Store opens the deployment's database.
func (s *Services) Store(ctx context.Context) (*store.Store, error) {
	return store.Open(ctx, s.Config.Location(), s.Log)
}

// release undoes an Open that has failed.
func (g *Gateway) release() {
	if g.web != nil {
		g.web.Close()
	}
	// With a context that has ended, each Run only closes its sockets.
	g.close(nil)
	g.indexer.Close()
	if g.sip != nil {
		_ = g.sip.Run(g.closing, nil)
	}
	if g.rtc != nil {
		_ = g.rtc.Run(g.closing)
	}
	g.ops.release()
	if g.node != nil {
		g.node.Close()
	}
	if g.store != nil {
		g.store.Close()
	}
}

// SIPAddr returns the address that takes calls.
func (g *Gateway) SIPAddr() string { return g.sip.Addr() }

// HTTPAddr returns the address of the web listener.
func (g *Gateway) HTTPAddr() string { return g.web.Addr().String() }

// Reload reads the deployment file and its agents again. New conversations get
// the new ones. If anything is wrong, nothing changes.
func (g *Gateway) Reload(ctx context.Context) error {
	g.deploying.Lock()
	defer g.deploying.Unlock()
	old := g.services
	c, err := config.Load(old.Config.Path)
	if err != nil {
		return err
	}
	if fixed := c.KeepFixed(old.Config); len(fixed) > 0 {
		old.Log.Warn("some changes take effect only at the next start", "settings", fixed)
	}
	next := old.with(c)
	certificate, err := c.HTTPS.KeyPair()
	if err != nil {
		return err
	}
	d, err := g.deploy(ctx, next, g.AgentSet())
	if err != nil {
		return err
	}
	if err := d.agents.Commit(ctx, g.store); err != nil {
		return err
	}
	// Nothing can fail from here on.
	g.ops.configure(next, certificate)
	g.swap(d)
	g.node.Configure(c.Settings)
	g.messages.Configure(c.Lines())
	_ = g.refresh(ctx) // follow tries again, and logs a failure
	return nil
}
