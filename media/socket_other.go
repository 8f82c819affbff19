//go:build !linux

package media

import (
	"net/netip"
	"syscall"

	"golang.org/x/sys/unix"
)

// Without recvmmsg, each datagram takes a call, and arrives when it is read.

type batch struct {
	data      [batchSize][maxDatagram]byte
	datagrams [batchSize]datagram
}

func openSocket(family int) (int, error) {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	fd, err := unix.Socket(family, unix.SOCK_DGRAM, 0)
	if err != nil {
		return fd, err
	}
	unix.CloseOnExec(fd)
	return fd, unix.SetNonblock(fd, true)
}

func (s socket) read(b *batch) []datagram {
	for i := range b.data {
		n, from, err := unix.Recvfrom(s.fd, b.data[i][:], 0)
		if err != nil {
			return b.datagrams[:i]
		}
		b.datagrams[i] = datagram{b.data[i][:n], addrPort(from), sinceEpoch()}
	}
	return b.datagrams[:]
}

func (s socket) write(data []byte, to netip.AddrPort) {
	_ = unix.Sendto(s.fd, data, 0, s.sockaddr(to))
}

func addrPort(address unix.Sockaddr) netip.AddrPort {
	switch a := address.(type) {
	case *unix.SockaddrInet4:
		return netip.AddrPortFrom(netip.AddrFrom4(a.Addr), uint16(a.Port))
	case *unix.SockaddrInet6:
		return netip.AddrPortFrom(netip.AddrFrom16(a.Addr).Unmap(), uint16(a.Port))
	}
	return netip.AddrPort{}
}
