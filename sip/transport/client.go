package transport

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"

	sipgo "github.com/emiago/sipgo/sip"
)

// Response is a response that arrived, with a Via, From, To, Call-ID and CSeq.
// If none can be had, it is a bare 408 and Err says why.
type Response struct {
	*sipgo.Response
	Err error
}

// Failure returns the Response that stands for an error.
func Failure(err error) Response {
	return Response{sipgo.NewResponse(sipgo.StatusRequestTimeout, Reason(sipgo.StatusRequestTimeout)), err}
}

// client is a client transaction.
type client struct {
	tx         *sipgo.ClientTx
	invite     bool
	onResponse func(Response)
	acking     sync.Mutex // held while a repeated refusal is acknowledged

	mu    sync.Mutex
	final int // the final status, once there is one
}

// Send sends a request, and repeats it until it is answered. It adds a Via to
// one that has none, and blocks only while connecting.
//
// onResponse gets the provisional responses and then one final response, in order of
// arrival with requests. After that it gets each further 2xx to an INVITE,
// which needs an ACK of its own. It must not block.
func (e *Endpoint) Send(ctx context.Context, request *sipgo.Request, to Hop, onResponse func(Response)) {
	l, err := e.prepare(ctx, request, to)
	if err != nil {
		onResponse(Failure(err))
		return
	}
	key, _ := sipgo.ClientTxKeyMake(request) // prepare gave it a branch
	c := &client{tx: sipgo.NewClientTx(key, request, l, e.sipgoLog), invite: request.IsInvite(), onResponse: onResponse}
	c.mu.Lock() // a response must wait until Init has set the timers that it stops
	defer c.mu.Unlock()
	tracked := e.track(key, c)
	if !tracked {
		onResponse(Failure(net.ErrClosed))
		return
	}
	if err := c.tx.Init(); err != nil {
		c.fail(fmt.Errorf("cannot send to %s", to.Addr)) // sipgo's error quotes the request
		c.tx.Terminate()
	}
}

// Ack sends the ACK of a 2xx, which has no transaction.
func (e *Endpoint) Ack(ctx context.Context, ack *sipgo.Request, to Hop) error {
	l, err := e.prepare(ctx, ack, to)
	if err != nil {
		return err
	}
	return l.WriteMsg(ack)
}

func (e *Endpoint) prepare(ctx context.Context, request *sipgo.Request, to Hop) (link, error) {
	if request.Via() == nil {
		own := e.Contact(to)
		request.PrependHeader(&sipgo.ViaHeader{
			ProtocolName: "SIP", ProtocolVersion: "2.0", Transport: to.Network, Host: own.Host, Port: own.Port,
			Params: sipgo.HeaderParams{{K: "branch", V: sipgo.GenerateBranch()}, {K: "rport"}},
		})
	}
	request.SetBody(request.Body()) // sets Content-Length
	request.SetTransport(to.Network)
	return e.link(ctx, to)
}

// track keeps a transaction in the table until it ends.
func (e *Endpoint) track(key string, c *client) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed {
		return false
	}
	e.clients[key] = c
	e.running.Go(func() {
		c.wait()
		e.mu.Lock()
		defer e.mu.Unlock()
		delete(e.clients, key)
	})
	return true
}

func (c *client) wait() {
	for {
		select {
		case <-c.tx.Responses(): // receiveResponse passes it on, in order
		case <-c.tx.Done():
			c.mu.Lock()
			defer c.mu.Unlock()
			c.fail(errors.New("no response"))
			return
		}
	}
}

// fail reports an error, unless there was a final response. The caller holds the lock.
func (c *client) fail(err error) {
	if c.final == 0 {
		c.final = sipgo.StatusRequestTimeout
		c.onResponse(Failure(err))
	}
}

// Forget ends the transaction of a request that will get no final response.
func (e *Endpoint) Forget(request *sipgo.Request) {
	if c := e.client(request); c != nil {
		c.tx.Terminate()
	}
}

func (e *Endpoint) client(message sipgo.Message) *client {
	key, _ := sipgo.ClientTxKeyMake(message) // a message with no key has no transaction
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.clients[key]
}

func (e *Endpoint) receiveResponse(response *sipgo.Response) {
	normalise(response)
	c := e.client(response)
	if c == nil || response.StatusCode < 100 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.final == 0:
		if !response.IsProvisional() {
			c.final = response.StatusCode
		}
		c.tx.Receive(response)
		c.onResponse(Response{Response: response})
	case c.invite && response.IsSuccess():
		c.onResponse(Response{Response: response})
	case c.invite && c.final >= 300 && response.StatusCode >= 300 && c.acking.TryLock():
		// sipgo sleeps for T2 before it repeats the ACK.
		e.running.Go(func() {
			defer c.acking.Unlock()
			c.tx.Receive(response)
		})
	}
}
