// Package socket is the plumbing of providers that speak over WebSocket:
// dialling, caps on what is read, keep-alive, and a pool that keeps connections
// warm and replaces old ones. It knows no provider's messages.
//
// A Conn has one goroutine, which reads. A Pool has one that tends it, and one
// for each connection that it is opening or finishing with.
package socket

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/gorilla/websocket"

	"trunkline/internal/capped"
	"trunkline/internal/failover"
	"trunkline/internal/nonblock"
)

// maxHandshake covers TLS's certificates and the response's headers.
const maxHandshake = 4 * capped.HeaderBytes

// Dialer opens sockets to one provider. Set its fields before the first Dial.
type Dialer struct {
	Header http.Header
	// MaxMessage is the most bytes that a message from the server may hold.
	MaxMessage int64
	// Refusal turns the response to a refused upgrade into an error. It can read the first kilobyte of the body.
	// The default is [failover.Refusal].
	Refusal func(*http.Response) error

	writeBuffers sync.Pool // a socket holds a buffer only while it writes
}

// Dial connects within ctx. The socket outlives ctx.
func (d *Dialer) Dial(ctx context.Context, address string) (*websocket.Conn, error) {
	var conn *handshakeConn
	release := func() bool { return true }
	defer func() { release() }()
	dialer := websocket.Dialer{
		Proxy:           http.ProxyFromEnvironment,
		ReadBufferSize:  2048,
		WriteBufferSize: 8000,
		WriteBufferPool: &d.writeBuffers,
		NetDialContext: func(dialling context.Context, network, host string) (net.Conn, error) {
			raw, err := new(nonblock.Dialer).DialContext(dialling, network, host)
			if err != nil {
				return nil, err
			}
			// Once connected, the library heeds only the deadline of ctx, not its cancellation.
			release = context.AfterFunc(ctx, func() { raw.Close() })
			conn = &handshakeConn{Conn: raw}
			return conn, nil
		},
	}
	socket, response, err := dialer.DialContext(ctx, address, d.Header)
	if err != nil && response != nil {
		err = d.refusal(response)
	}
	if err != nil {
		return nil, fmt.Errorf("connect: %w", err)
	}
	conn.upgraded.Store(true)
	socket.SetReadLimit(d.MaxMessage)
	return socket, nil
}

func (d *Dialer) refusal(response *http.Response) error {
	if d.Refusal == nil {
		return failover.Refusal(response)
	}
	return d.Refusal(response)
}

// handshakeConn caps what is read before the upgrade, because the library reads headers without a limit.
type handshakeConn struct {
	net.Conn
	read     int
	upgraded atomic.Bool
}

func (c *handshakeConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if c.upgraded.Load() {
		return n, err
	}
	c.read += n
	if c.read > maxHandshake {
		return 0, capped.ErrTooLarge
	}
	return n, err
}
