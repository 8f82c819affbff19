// Package nonblock makes TCP connections whose reads and writes skip the Go scheduler's bookkeeping for calls that may block.
//
// A socket's calls never do block. But each one that follows an idle moment wakes the runtime's monitor thread, which then polls
// every 20 µs. A gateway makes thousands of small reads and writes a second between idle moments, and that polling took an eighth of its time.
package nonblock

import (
	"context"
	"net"
)

// Dialer is a net.Dialer that makes such connections.
type Dialer struct{ net.Dialer }

// DialContext connects as net.Dialer does.
func (d *Dialer) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := d.Dialer.DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return wrap(conn), nil
}

// Listener is a net.Listener that accepts such connections.
type Listener struct{ net.Listener }

// Accept waits for the next connection.
func (l Listener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return wrap(conn), nil
}
