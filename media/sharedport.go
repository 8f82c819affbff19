package media

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// gatherTime is how long a busy SharedPort lets datagrams collect between reads.
const gatherTime = 4 * time.Millisecond

// A SharedPort is a [net.PacketConn] for the packets of many calls. While it is busy it reads them in
// batches, so that an arrival wakes nothing. One goroutine reads, and any may write. It has no deadlines.
type SharedPort struct {
	// Hears, if set before the first read, says which hosts' datagrams are read. The others are dropped.
	Hears func(host netip.Addr) bool

	local  net.Addr
	ctx    context.Context // ends with Close
	cancel context.CancelFunc

	mu     sync.RWMutex // held for reading while the socket is in use
	socket socket

	// The reader's own.
	batch  batch
	unread []datagram
	behind bool // the last batch was full
}

// SharePort takes over a socket, and closes udp.
func SharePort(udp *net.UDPConn) (*SharedPort, error) {
	defer udp.Close()
	raw, err := udp.SyscallConn()
	if err != nil {
		return nil, err
	}
	p := &SharedPort{local: udp.LocalAddr()}
	p.socket.ipv6 = p.local.(*net.UDPAddr).IP.To4() == nil
	var copyErr error
	err = raw.Control(func(fd uintptr) { p.socket.fd, copyErr = duplicate(int(fd)) })
	if err := errors.Join(err, copyErr); err != nil {
		return nil, fmt.Errorf("take over a media socket: %w", err)
	}
	p.ctx, p.cancel = context.WithCancel(context.Background())
	return p, nil
}

func duplicate(fd int) (int, error) { return unix.FcntlInt(uintptr(fd), syscall.F_DUPFD_CLOEXEC, 0) }

// ReadFromAddrPort waits for the next datagram.
func (p *SharedPort) ReadFromAddrPort(packet []byte) (int, netip.AddrPort, error) {
	for {
		for len(p.unread) > 0 {
			d := p.unread[0]
			p.unread = p.unread[1:]
			if p.Hears == nil || p.Hears(d.from.Addr()) {
				return copy(packet, d.data), d.from, nil
			}
		}
		if err := p.refill(); err != nil {
			return 0, netip.AddrPort{}, err
		}
	}
}

func (p *SharedPort) refill() error {
	if !p.behind {
		time.Sleep(gatherTime)
	}
	p.mu.RLock()
	defer p.mu.RUnlock()
	if p.ctx.Err() != nil {
		return net.ErrClosed
	}
	wasBehind := p.behind
	if !p.readBatch() && !wasBehind {
		p.await()
	}
	return nil
}

// readBatch reports whether any datagram was waiting.
func (p *SharedPort) readBatch() bool {
	p.unread = p.socket.read(&p.batch)
	p.behind = len(p.unread) == batchSize
	return len(p.unread) > 0
}

// await puts the socket in Go's poller until a datagram has been read or the port is closed. If it fails, the reader only tries again.
func (p *SharedPort) await() {
	fd, err := duplicate(p.socket.fd)
	if err != nil {
		return
	}
	polled := os.NewFile(uintptr(fd), "udp")
	defer polled.Close()
	stop := context.AfterFunc(p.ctx, func() { polled.Close() })
	defer stop()
	if raw, err := polled.SyscallConn(); err == nil {
		_ = raw.Read(func(uintptr) bool { return p.readBatch() })
	}
}

// WriteToAddrPort sends a datagram. One that the system will not take is lost, as any may be.
func (p *SharedPort) WriteToAddrPort(packet []byte, to netip.AddrPort) (int, error) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	if p.ctx.Err() != nil {
		return 0, net.ErrClosed
	}
	to = unmap(to)
	if len(packet) > 0 && p.socket.reaches(to) {
		p.socket.write(packet, to)
	}
	return len(packet), nil
}

// ReadFrom is ReadFromAddrPort.
func (p *SharedPort) ReadFrom(packet []byte) (int, net.Addr, error) {
	n, from, err := p.ReadFromAddrPort(packet)
	return n, net.UDPAddrFromAddrPort(from), err
}

// WriteTo is WriteToAddrPort, for a *net.UDPAddr.
func (p *SharedPort) WriteTo(packet []byte, to net.Addr) (int, error) {
	address, ok := to.(*net.UDPAddr)
	if !ok {
		return 0, fmt.Errorf("%v is not a UDP address", to)
	}
	return p.WriteToAddrPort(packet, address.AddrPort())
}

// Close frees the port, and ends a read that is waiting.
func (p *SharedPort) Close() error {
	p.cancel()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.socket.close()
	p.socket.fd = -1
	return nil
}

// LocalAddr returns the address that is bound.
func (p *SharedPort) LocalAddr() net.Addr { return p.local }

// SetDeadline is not supported.
func (*SharedPort) SetDeadline(time.Time) error { return os.ErrNoDeadline }

// SetReadDeadline is not supported.
func (*SharedPort) SetReadDeadline(time.Time) error { return os.ErrNoDeadline }

// SetWriteDeadline does nothing, since a write never waits.
func (*SharedPort) SetWriteDeadline(time.Time) error { return nil }
