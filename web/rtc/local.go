package rtc

import (
	"net"
	"net/netip"
	"slices"
)

// localSocket is a UDP socket on all of this machine's addresses that hears only this machine.
// It takes the place of one on loopback, to which Firefox sends no media.
type localSocket struct {
	*net.UDPConn
	own []netip.Addr
}

func hearLocally(udp *net.UDPConn) (*localSocket, error) {
	assigned, err := net.InterfaceAddrs()
	if err != nil {
		return nil, err
	}
	s := &localSocket{UDPConn: udp}
	for _, network := range assigned {
		if prefix, err := netip.ParsePrefix(network.String()); err == nil {
			s.own = append(s.own, prefix.Addr())
		}
	}
	return s, nil
}

// ReadFromAddrPort returns the next packet that this machine sent. With WriteToAddrPort it makes an ice.AddrPortReaderWriter.
func (s *localSocket) ReadFromAddrPort(packet []byte) (int, netip.AddrPort, error) {
	for {
		n, from, err := s.ReadFromUDPAddrPort(packet)
		if err != nil || slices.Contains(s.own, from.Addr().Unmap()) {
			return n, from, err
		}
	}
}

func (s *localSocket) ReadFrom(packet []byte) (int, net.Addr, error) {
	n, from, err := s.ReadFromAddrPort(packet)
	return n, net.UDPAddrFromAddrPort(from), err
}

func (s *localSocket) WriteToAddrPort(packet []byte, to netip.AddrPort) (int, error) {
	return s.WriteToUDPAddrPort(packet, to)
}
