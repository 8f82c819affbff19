package transport

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	sipgo "github.com/emiago/sipgo/sip"
)

const (
	dialTimeout  = 5 * time.Second
	writeTimeout = 5 * time.Second
	// A stranger's connection is closed unless it starts a transaction in time.
	strangerTime = 32 * time.Second
	maxStrangers = 256
)

// flow names a connection.
type flow struct {
	network string
	addr    netip.AddrPort
}

// stream is a TCP or TLS connection.
type stream struct {
	net.Conn
	socket   net.Conn // beneath any TLS, so that closing it never waits
	hop      Hop
	stranger bool // guarded by the endpoint's lock
}

// link is where one transaction's messages go. It is a sipgo.Connection.
type link struct {
	udp    *net.UDPConn
	to     netip.AddrPort
	stream *stream                                   // nil for UDP
	watch  func(sipgo.Message, bool, netip.AddrPort) // may be nil
}

func (l link) WriteMsg(message sipgo.Message) error {
	buffer := bytes.NewBuffer(make([]byte, 0, 1024))
	message.StringWrite(buffer)
	if l.watch != nil {
		l.watch(message, true, l.to)
	}
	if l.stream != nil {
		return l.stream.send(buffer.Bytes())
	}
	_, err := l.udp.WriteToUDPAddrPort(buffer.Bytes(), l.to)
	return err
}

func (l link) LocalAddr() net.Addr { return l.udp.LocalAddr() }

// A transaction owns no socket, so there is nothing to count or close.
func (link) Ref(int) int            { return 1 }
func (link) TryClose() (int, error) { return 1, nil }
func (link) Close() error           { return nil }

func (s *stream) send(data []byte) error {
	_ = s.SetWriteDeadline(time.Now().Add(writeTimeout)) // if this fails, so does Write
	_, err := s.Write(data)
	if err != nil {
		s.socket.Close() // what follows half a message cannot be read
	}
	return err
}

// Connected says whether there is an open TCP or TLS connection with a hop.
func (e *Endpoint) Connected(hop Hop) bool { return e.stream(hop) != nil }

// KeepAlive sends a hop a blank line, which holds a NAT's mapping open. It
// returns false if there was a connection to the hop and it is lost.
func (e *Endpoint) KeepAlive(hop Hop) bool {
	ping := []byte("\r\n\r\n")
	if hop.Network == UDP {
		_, _ = e.udp.WriteToUDPAddrPort(ping, hop.Addr) // the next one may do better
		return true
	}
	s := e.stream(hop)
	return s != nil && s.send(ping) == nil
}

func (e *Endpoint) stream(hop Hop) *stream {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.streams[flow{hop.Network, hop.Addr}]
}

// link returns the way to a hop, and connects to it if need be.
func (e *Endpoint) link(ctx context.Context, to Hop) (link, error) {
	if e.options.Listen.Addr().IsLoopback() && !to.Addr.Addr().IsLoopback() {
		return link{}, fmt.Errorf("%s is out of reach while SIP listens on loopback only", to.Addr.Addr())
	}
	l := link{udp: e.udp, to: to.Addr, watch: e.options.Watch}
	if to.Network == UDP {
		return l, nil
	}
	l.stream = e.stream(to)
	if l.stream != nil {
		return l, nil
	}
	// Calls that start together share one connection.
	dialled, err, _ := e.dials.Do(to.Network+to.Addr.String(), func() (any, error) { return e.dial(ctx, to) })
	l.stream, _ = dialled.(*stream)
	return l, err
}

func (e *Endpoint) dial(ctx context.Context, to Hop) (*stream, error) {
	if s := e.stream(to); s != nil {
		return s, nil
	}
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: e.options.Listen.Addr().AsSlice()}}
	socket, err := dialer.DialContext(ctx, "tcp", to.Addr.String())
	if err != nil {
		return nil, err
	}
	s := &stream{Conn: socket, socket: socket, hop: to}
	if to.Network == TLS {
		config := e.options.TLS.Clone()
		config.ServerName = cmp.Or(to.Name, to.Addr.Addr().String())
		secured := tls.Client(socket, config)
		if err := secured.HandshakeContext(ctx); err != nil {
			socket.Close()
			return nil, err
		}
		s.Conn = secured
	}
	registered := e.register(s)
	if !registered {
		return nil, net.ErrClosed
	}
	return s, nil
}

func (e *Endpoint) accept(network string, listener *net.TCPListener) {
	for {
		socket, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			e.options.Log.Warn("cannot accept a SIP connection", "error", err)
			time.Sleep(250 * time.Millisecond) // usually until a file descriptor is free
			continue
		}
		s := &stream{Conn: socket, socket: socket, hop: Hop{Network: network, Addr: addrPort(socket.RemoteAddr())}}
		if network == TLS {
			s.Conn = tls.Server(socket, e.options.TLS)
		}
		s.stranger = !e.options.Known(s.hop.Addr.Addr())
		if s.stranger {
			_ = s.SetReadDeadline(time.Now().Add(strangerTime)) // if this fails, so does Read
		}
		e.register(s)
	}
}

// register starts reading a connection, or closes it if there is no room.
func (e *Endpoint) register(s *stream) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	key := flow{s.hop.Network, s.hop.Addr}
	if e.closed || (s.stranger && e.strangers >= maxStrangers) {
		s.socket.Close()
		return false
	}
	if s.stranger {
		e.strangers++
	}
	if stale := e.streams[key]; stale != nil {
		stale.socket.Close()
	}
	e.streams[key] = s
	e.running.Go(func() {
		e.readStream(s)
		s.socket.Close()
		e.mu.Lock()
		defer e.mu.Unlock()
		e.markKnown(s)
		if e.streams[key] == s {
			delete(e.streams, key)
		}
	})
	return true
}

// markKnown lifts the limits on a stranger's connection. The caller holds the lock.
func (e *Endpoint) markKnown(s *stream) {
	if s != nil && s.stranger {
		s.stranger = false
		e.strangers--
		_ = s.SetReadDeadline(time.Time{}) // fails only if it is closed
	}
}

func (e *Endpoint) readStream(s *stream) {
	reader := bufio.NewReader(s)
	for {
		var message sipgo.Message
		err := s.skipKeepAlives(reader)
		if err == nil {
			message, err = e.readMessage(reader)
		}
		if err != nil {
			e.options.Log.Debug("SIP connection closed", "peer", s.hop.Addr, "error", err)
			return
		}
		e.receive(message, true, s.hop, s)
	}
}
