package media

import (
	"fmt"
	"net/netip"
	"time"

	"golang.org/x/sys/unix"
)

const (
	batchSize   = 8
	maxDatagram = 1500
	expedited   = 46 << 2 // the DSCP for voice (RFC 4594), in its place in the traffic class
)

// A socket is a non-blocking UDP socket outside Go's poller, so that a packet's
// arrival wakes nothing. Its owner must not close it during a read or a write.
type socket struct {
	fd   int
	ipv6 bool
}

// A datagram is valid until its batch is read into again.
type datagram struct {
	data    []byte
	from    netip.AddrPort
	arrived time.Duration // since the Unix epoch
}

func listen(address netip.AddrPort) (socket, error) {
	s := socket{ipv6: !address.Addr().Is4()}
	family := unix.AF_INET
	if s.ipv6 {
		family = unix.AF_INET6
	}
	var err error
	s.fd, err = openSocket(family)
	if err != nil {
		return s, fmt.Errorf("open a media socket: %w", err)
	}
	// A system that refuses one of these options still carries the call.
	_ = unix.SetsockoptInt(s.fd, unix.IPPROTO_IP, unix.IP_TOS, expedited)
	if s.ipv6 {
		_ = unix.SetsockoptInt(s.fd, unix.IPPROTO_IPV6, unix.IPV6_TCLASS, expedited)
		_ = unix.SetsockoptInt(s.fd, unix.IPPROTO_IPV6, unix.IPV6_V6ONLY, 0)
	}
	if err := unix.Bind(s.fd, s.sockaddr(address)); err != nil {
		s.close()
		return s, fmt.Errorf("bind media to %s: %w", address, err)
	}
	return s, nil
}

func (s socket) sockaddr(address netip.AddrPort) unix.Sockaddr {
	if s.ipv6 {
		return &unix.SockaddrInet6{Addr: address.Addr().As16(), Port: int(address.Port())}
	}
	return &unix.SockaddrInet4{Addr: address.Addr().As4(), Port: int(address.Port())}
}

// reaches reports whether packets can be sent to an address.
func (s socket) reaches(to netip.AddrPort) bool {
	return specified(to) && (s.ipv6 || to.Addr().Is4())
}

func (s socket) close() { _ = unix.Close(s.fd) }

func specified(address netip.AddrPort) bool {
	return address.IsValid() && !address.Addr().IsUnspecified() && address.Port() != 0
}

func unmap(address netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}

func sinceEpoch() time.Duration { return time.Duration(time.Now().UnixNano()) }
