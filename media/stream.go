package media

import (
	"net/netip"

	"github.com/pion/rtp"
)

// maxBatches bounds one tick's reads, so that a flood on one port cannot hold up a lane.
const maxBatches = 8

// A Stream is a Line over RTP on a UDP port of its own. Its methods are safe for concurrent use.
type Stream struct {
	lineCore
	ports          *Ports
	port           int
	media, control socket
	released       bool
	latch          latch
	inbound        cipher
	outbound       cipher
	reports        reports
	parsed         rtp.Packet // reused, with the slices in its header
}

func newStream(ports *Ports, port int, media, control socket) *Stream {
	s := &Stream{ports: ports, port: port, media: media, control: control, reports: newReports()}
	s.init(ports.clock)
	return s
}

// Port returns the local RTP port. RTCP is on the next.
func (s *Stream) Port() int { return s.port }

// Configure applies an offer and answer. The first call fixes the Format and
// starts sending, silence until a handler is attached. After a later change of
// codec, audio is transcoded. After an error the stream goes on as it was.
func (s *Stream) Configure(session Session) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	inbound, outbound, err := s.ciphers(session.SRTP)
	if err != nil {
		return err
	}
	first, held := !s.started(), !s.session.flows()
	session.Remote, session.RemoteRTCP = unmap(session.Remote), unmap(session.RemoteRTCP)
	if session.Remote != s.session.Remote {
		s.reports.source = netip.AddrPort{}
	}
	if err := s.configure(session); err != nil {
		return err
	}
	s.inbound, s.outbound = inbound, outbound
	s.latch.signal(session.Remote, session.Codec.ClockRate(), s.now)
	if held && session.flows() {
		s.latch.resume(s.now)
	}
	if first {
		s.ports.clock.join(s)
	}
	return nil
}

func (s *Stream) ciphers(keys *SRTP) (inbound, outbound cipher, err error) {
	if keys == nil {
		return s.inbound, s.outbound, nil
	}
	inbound, err = s.inbound.withKey(keys.Suite, keys.RemoteKey, keys.RemoteMKI)
	if err != nil {
		return inbound, outbound, err
	}
	outbound, err = s.outbound.withKey(keys.Suite, keys.LocalKey, nil)
	return inbound, outbound, err
}

// Close stops the stream and frees its ports. When it returns, the handler is
// no longer being called. It may be called more than once.
func (s *Stream) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.end()
	if !s.released {
		s.released = true
		s.media.close()
		s.control.close()
		s.ports.release(s.port)
	}
}

func (s *Stream) step(work *workspace) bool {
	defer s.finish()
	if !s.begin(work) {
		return false
	}
	for range maxBatches {
		datagrams := s.media.read(&work.batch)
		for i := range datagrams {
			s.take(&datagrams[i])
		}
		if len(datagrams) < batchSize {
			break
		}
	}
	frame, _ := s.exchangeFrames(work)
	s.send(frame, work)
	s.stepReports(work)
	return true
}

func (s *Stream) take(d *datagram) {
	if isRTCP(d.data) {
		s.takeReport(d)
		return
	}
	data, secure := d.data, s.session.SRTP != nil
	if secure {
		var err error
		data, err = s.inbound.DecryptRTP(data, data, &s.parsed.Header)
		if err != nil {
			return
		}
	}
	if s.parsed.Unmarshal(data) != nil {
		return
	}
	p, ok := s.classify(&s.parsed)
	if ok && s.latch.admit(origin{d.from, p.ssrc, p.sequence, s.parsed.Timestamp, s.now}, secure) {
		s.receive(p, d.arrived)
	}
}

func (s *Stream) send(frame []byte, work *workspace) {
	s.sender.advance()
	if !s.session.Send || !specified(s.session.Remote) {
		s.sender.flowing = false
		return
	}
	if s.session.EventType >= 0 {
		s.write(s.sender.event(&s.session, work))
		if s.sender.keyIsDown() {
			return
		}
	} else if s.sender.keyIsDown() {
		s.sender.sound(frame, work)
	}
	s.write(s.sender.audio(frame, &s.session, work))
}

func (s *Stream) write(packet []byte) {
	to := s.latch.target()
	if packet == nil || !s.media.reaches(to) {
		return
	}
	if s.session.SRTP != nil {
		var err error
		packet, err = s.outbound.EncryptRTP(packet, packet, &s.parsed.Header)
		if err != nil {
			return
		}
	}
	s.media.write(packet, to)
}
