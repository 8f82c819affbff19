package media

import (
	"errors"
	"math"
	"net/netip"
	"sync"
	"syscall"
	"time"
)

// portReuseDelay is how long a closed port stays unused, so that the last call's late packets do not reach the next.
const portReuseDelay = 2 * time.Second

// ErrNoPorts means that every port of the range is in use or was just closed.
var ErrNoPorts = errors.New("no media port is free")

// Ports hands out pairs of UDP ports: an even one for RTP and the next for RTCP.
type Ports struct {
	clock *Clock
	ip    netip.Addr

	mu   sync.Mutex
	free []freePort // the longest unused first
}

type freePort struct {
	number int
	rested time.Time
}

// NewPorts returns the ports from first to last at ip, which may be unspecified.
func NewPorts(clock *Clock, ip netip.Addr, first, last int) *Ports {
	p := &Ports{clock: clock, ip: ip.Unmap()}
	for number := max(2, first+first%2); number < min(last, math.MaxUint16); number += 2 {
		p.free = append(p.free, freePort{number: number})
	}
	return p
}

// Open binds a pair of ports, skipping any that another program holds. The
// Stream sends nothing until it is configured, and must be closed.
func (p *Ports) Open() (*Stream, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for range len(p.free) {
		port := p.free[0]
		if time.Now().Before(port.rested) {
			break
		}
		stream, err := p.bind(port.number)
		if err != nil && !errors.Is(err, syscall.EADDRINUSE) {
			return nil, err
		}
		p.free = p.free[1:]
		if err == nil {
			return stream, nil
		}
		p.free = append(p.free, port)
	}
	return nil, ErrNoPorts
}

func (p *Ports) bind(number int) (*Stream, error) {
	media, err := listen(netip.AddrPortFrom(p.ip, uint16(number)))
	if err != nil {
		return nil, err
	}
	control, err := listen(netip.AddrPortFrom(p.ip, uint16(number+1)))
	if err != nil {
		media.close()
		return nil, err
	}
	return newStream(p, number, media, control), nil
}

func (p *Ports) release(number int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.free = append(p.free, freePort{number, time.Now().Add(portReuseDelay)})
}
