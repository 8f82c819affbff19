package admission

import (
	"io"
	"net"
	"sync/atomic"
	"time"
)

// fullResponse fits in any socket's buffer, so writing it never waits.
const fullResponse = "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\nContent-Length: 21\r\n\r\ntoo many connections\n"

// Connections bounds the open connections of some HTTP listeners together.
type Connections struct {
	Limit         int
	open, refused atomic.Int64
}

// Open returns how many connections are open.
func (c *Connections) Open() int64 { return c.open.Load() }

// Refused returns how many were turned away.
func (c *Connections) Refused() int64 { return c.refused.Load() }

// Guard returns a listener that closes each connection past the limit at once,
// after a 503 unless the listener is for TLS.
func (c *Connections) Guard(inner net.Listener, secure bool) net.Listener {
	return &listener{Listener: inner, all: c, secure: secure}
}

type listener struct {
	net.Listener
	all    *Connections
	secure bool
}

func (l *listener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if l.all.open.Add(1) <= int64(l.all.Limit) {
			return &counted{Conn: conn, all: l.all}, nil
		}
		l.all.open.Add(-1)
		l.all.refused.Add(1)
		if !l.secure && conn.SetWriteDeadline(time.Now().Add(time.Second)) == nil {
			_, _ = io.WriteString(conn, fullResponse) // the close is refusal enough
		}
		conn.Close()
	}
}

type counted struct {
	net.Conn
	all    *Connections
	closed atomic.Bool
}

func (c *counted) Close() error {
	if !c.closed.Swap(true) {
		c.all.open.Add(-1)
	}
	return c.Conn.Close()
}

// CloseWrite lets net/http get its answer to an oversized request out before it closes.
func (c *counted) CloseWrite() error { return c.Conn.(*net.TCPConn).CloseWrite() }
