package admission

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"trunkline/internal/nonblock"
)

// A connection past the limit is kept for a moment, in case it is a health check.
const (
	overflowPlaces = 64
	overflowTime   = 2 * time.Second
)

// Connections bounds the open connections of some HTTP listeners together.
type Connections struct {
	Limit         int
	open, refused atomic.Int64

	mu       sync.Mutex
	overflow [overflowPlaces]net.Conn // the latest ones past the limit
	next     int                      // the place of the oldest
}

// Open returns how many connections are open.
func (c *Connections) Open() int64 { return c.open.Load() }

// Refused returns how many were past the limit.
func (c *Connections) Refused() int64 { return c.refused.Load() }

// Guard returns a listener for a server from NewServer. On a connection past
// the limit, that server answers health checks, and anything else with 503.
func (c *Connections) Guard(inner net.Listener) net.Listener {
	return &listener{Listener: nonblock.Listener{Listener: inner}, all: c}
}

type listener struct {
	net.Listener
	all *Connections
}

func (l *listener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	if l.all.open.Add(1) <= int64(l.all.Limit) {
		return &counted{Conn: conn, all: l.all}, nil
	}
	l.all.open.Add(-1)
	l.all.refused.Add(1)
	l.all.keepBriefly(conn)
	return overflowConn{conn}, nil
}

// keepBriefly closes a connection after overflowTime, or when a newer one needs its place.
func (c *Connections) keepBriefly(conn net.Conn) {
	time.AfterFunc(overflowTime, func() { conn.Close() })
	c.mu.Lock()
	oldest := c.overflow[c.next]
	c.overflow[c.next] = conn
	c.next = (c.next + 1) % overflowPlaces
	c.mu.Unlock()
	if oldest != nil {
		oldest.Close()
	}
}

type (
	overflowConn struct{ net.Conn }
	overflowKey  struct{}
)

func markOverflow(ctx context.Context, conn net.Conn) context.Context {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	if _, past := conn.(overflowConn); past {
		return context.WithValue(ctx, overflowKey{}, true)
	}
	return ctx
}

func refuseOverflow(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Context().Value(overflowKey{}) != nil {
			w.Header().Set("Connection", "close")
			if r.URL.Path != "/healthz" {
				w.Header().Set("Retry-After", "5")
				http.Error(w, "too many connections", http.StatusServiceUnavailable)
				return
			}
		}
		next.ServeHTTP(w, r)
	})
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
func (c *counted) CloseWrite() error { return c.Conn.(interface{ CloseWrite() error }).CloseWrite() }

// ConnectionLimit leaves calls and the database a quarter of the process's files, whatever comes from the web.
func ConnectionLimit(configured int) int { return min(configured, FileLimit()/4*3) }

// FileLimit returns how many files the process may have open. Go has raised it as far as it may.
func FileLimit() int {
	var limit syscall.Rlimit
	_ = syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) // it cannot fail with these arguments
	return int(min(limit.Cur, 1<<30))
}
