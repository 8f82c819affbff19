package media

import (
	"net/netip"
	"time"
)

// Spans, in ticks.
const (
	rebindQuiet      = 15  // the source must have been quiet this long before it may move
	timestampSlack   = 100 // how far a timestamp may run ahead of the clock: that of a key press stands still while the key is down
	formerSourceTime = 50  // the source that a new address replaced may still be sending for this long
)

// trust ranks a source by how well it matches the signalled address.
type trust uint8

const (
	noSource trust = iota
	otherHost
	sameHost
	signalledSource
)

// A latch decides whose packets are the far end's, and so where ours go
// (symmetric RTP, RFC 4961). A source gives way only to one that matches the
// signalled address better or, once it is quiet, to its own stream from a new address.
type latch struct {
	signalled netip.AddrPort
	perTick   int // the timestamp's step
	source    origin
	trust     trust
	candidate origin         // the latest packet from anywhere else
	former    netip.AddrPort // the source before the address changed
	changed   int            // the tick of that change
	resumed   bool           // a hold has ended, and the source has not been heard since
}

// origin is what the latch knows of a packet.
type origin struct {
	address   netip.AddrPort
	ssrc      uint32
	sequence  uint16
	timestamp uint32
	tick      int
}

// signal takes the address and the clock rate of an offer or answer.
func (l *latch) signal(address netip.AddrPort, clockRate, now int) {
	if specified(address) && address != l.signalled {
		*l = latch{signalled: address, former: l.source.address, changed: now}
	}
	l.perTick = clockRate / int(time.Second/FrameTime)
}

// resume ends a hold, during which the far end's NAT may have forgotten its port.
func (l *latch) resume(now int) { l.resumed, l.source.tick = true, now }

func (l *latch) target() netip.AddrPort {
	if l.trust == noSource {
		return l.signalled
	}
	return l.source.address
}

// admit reports whether a valid packet is the far end's. Authentic means that SRTP proved it so.
func (l *latch) admit(from origin, authentic bool) bool {
	if from.address != l.source.address {
		if !l.yieldsTo(from, authentic) {
			l.candidate = from
			return false
		}
		l.trust = l.rank(from.address)
	}
	l.source, l.resumed = from, false
	return true
}

func (l *latch) yieldsTo(from origin, authentic bool) bool {
	rank := l.rank(from.address)
	switch {
	case rank == signalledSource:
		return true
	case from.address == l.former && from.tick-l.changed < formerSourceTime:
		return false
	case from.address != l.candidate.address || !from.follows(l.candidate):
		return false // a stray packet is not a stream
	case rank > l.trust:
		return true
	case from.tick-l.source.tick < rebindQuiet:
		return false
	case l.continues(from):
		return true
	}
	behindSameNAT := l.trust != signalledSource && from.address.Addr() == l.source.address.Addr()
	return l.resumed && (authentic || behindSameNAT)
}

// continues reports whether a packet carries on the source's stream, which only someone who has seen that stream can do.
func (l *latch) continues(from origin) bool {
	advance := int64(from.timestamp - l.source.timestamp)
	return from.follows(l.source) && advance <= int64(from.tick-l.source.tick+timestampSlack)*int64(l.perTick)
}

func (l *latch) rank(address netip.AddrPort) trust {
	switch {
	case address == l.signalled:
		return signalledSource
	case address.Addr() == l.signalled.Addr():
		return sameHost
	}
	return otherHost
}

// follows reports whether o is a later packet of the same stream, given the time between them.
func (o origin) follows(before origin) bool {
	step := int(o.sequence - before.sequence)
	return o.ssrc == before.ssrc && step > 0 && step <= 2*(o.tick-before.tick)+maxHeld
}
