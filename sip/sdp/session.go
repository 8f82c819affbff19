package sdp

import (
	"cmp"
	"net/netip"

	"trunkline/media"
)

// agree records an exchange of our description and their section, in which we
// send with codec, and returns its session.
func (n *Negotiator) agree(ours description, theirs *section, codec payload) media.Session {
	s := media.Session{
		Remote:      netip.AddrPortFrom(theirs.ip, theirs.port),
		RTCPMux:     ours.rtcpMux && theirs.rtcpMux,
		Codec:       codecs[codec.encoding],
		PayloadType: codec.number,
		EventType:   -1,
		NoiseType:   -1,
		Others:      map[uint8]media.Codec{},
		// The address 0.0.0.0 is hold as RFC 2543 wrote it.
		Send:    ours.direction.sends && theirs.direction.receives && !theirs.ip.IsUnspecified(),
		Receive: ours.direction.receives && theirs.direction.sends,
	}
	s.RemoteRTCP = s.Remote
	if !s.RTCPMux {
		s.RemoteRTCP = netip.AddrPortFrom(cmp.Or(theirs.rtcpIP, theirs.ip), cmp.Or(theirs.rtcpPort, theirs.port+1))
	}
	if ours.keys != nil {
		own, far := ours.keys[0], theirs.keys[0]
		s.SRTP = &media.SRTP{Suite: own.suite, LocalKey: own.secret, RemoteKey: far.secret, RemoteMKI: far.mki}
	}
	n.notePayloads(&s, ours.payloads, theirs.payloads(), codec)
	n.agreed, n.session = ours, s
	return s
}

// notePayloads fills in what may arrive beside the chosen codec. Where an
// answer renumbers a payload, it arrives under our number (RFC 3264 §6.1).
func (n *Negotiator) notePayloads(s *media.Session, ours, theirs []payload, codec payload) {
	for _, p := range companions(theirs, codec) {
		far := p.number
		if own, ok := find(ours, p.encoding); ok {
			p = own
		}
		if p.encoding == noise {
			s.NoiseType = int(p.number)
		} else {
			s.EventType, s.EventRate = int(p.number), p.rate()
			if far != p.number {
				s.FarEventType = far
			}
		}
	}
	if n.numbers == nil {
		n.numbers = map[uint8]string{}
	}
	for _, p := range append(theirs, ours...) {
		n.numbers[p.number] = p.encoding
		delete(s.Others, p.number)
		if other, ok := n.allows(p); ok && p.number != codec.number {
			s.Others[p.number] = other
		}
	}
}
