package media

import (
	"encoding/binary"
	"net/netip"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The calls here cannot block, so they skip the scheduler's bookkeeping.

// batch is the memory for one recvmmsg.
type batch struct {
	headers   [batchSize]mmsghdr
	slots     [batchSize]slot
	datagrams [batchSize]datagram
}

type mmsghdr struct {
	unix.Msghdr
	length uint32
}

type slot struct {
	vector unix.Iovec
	from   rawAddress
	stamp  struct {
		unix.Cmsghdr
		unix.Timeval
	}
	data [maxDatagram]byte
}

// rawAddress is a sockaddr_in or a sockaddr_in6.
type rawAddress [unix.SizeofSockaddrInet6]byte

func openSocket(family int) (int, error) {
	fd, err := unix.Socket(family, unix.SOCK_DGRAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, 0)
	if err == nil {
		// Jitter is measured from the kernel's arrival times, since reads happen only on ticks.
		_ = unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_TIMESTAMP, 1)
	}
	return fd, err
}

// read returns the datagrams that are waiting, at most batchSize.
func (s socket) read(b *batch) []datagram {
	if b.headers[0].Iov == nil {
		for i := range b.headers {
			b.prepare(i)
		}
	}
	n, _, errno := unix.RawSyscall6(unix.SYS_RECVMMSG, uintptr(s.fd), uintptr(unsafe.Pointer(&b.headers)), batchSize, 0, 0, 0)
	if errno != 0 {
		return nil
	}
	for i := range int(n) {
		slot := &b.slots[i]
		b.datagrams[i] = datagram{slot.data[:b.headers[i].length], slot.from.decode(), time.Duration(slot.stamp.Nano())}
		b.prepare(i)
	}
	return b.datagrams[:n]
}

// prepare sets a header, whose lengths the kernel overwrites.
func (b *batch) prepare(i int) {
	header, slot := &b.headers[i], &b.slots[i]
	slot.vector.Base = &slot.data[0]
	slot.vector.SetLen(len(slot.data))
	header.Name, header.Namelen = &slot.from[0], uint32(len(slot.from))
	header.Iov, header.Iovlen = &slot.vector, 1
	header.Control = (*byte)(unsafe.Pointer(&slot.stamp))
	header.SetControllen(int(unsafe.Sizeof(slot.stamp)))
}

// write sends a datagram. One that the system will not take is lost, as any may be.
func (s socket) write(data []byte, to netip.AddrPort) {
	var address rawAddress
	binary.BigEndian.PutUint16(address[2:], to.Port())
	if s.ipv6 {
		binary.NativeEndian.PutUint16(address[:], unix.AF_INET6)
		*(*[16]byte)(address[8:]) = to.Addr().As16()
	} else {
		binary.NativeEndian.PutUint16(address[:], unix.AF_INET)
		*(*[4]byte)(address[4:]) = to.Addr().As4()
	}
	_, _, _ = unix.RawSyscall6(unix.SYS_SENDTO, uintptr(s.fd), uintptr(unsafe.Pointer(&data[0])), uintptr(len(data)),
		0, uintptr(unsafe.Pointer(&address)), uintptr(len(address)))
}

func (a *rawAddress) decode() netip.AddrPort {
	port := binary.BigEndian.Uint16(a[2:])
	if binary.NativeEndian.Uint16(a[:]) == unix.AF_INET {
		return netip.AddrPortFrom(netip.AddrFrom4([4]byte(a[4:])), port)
	}
	return netip.AddrPortFrom(netip.AddrFrom16([16]byte(a[8:])).Unmap(), port)
}
