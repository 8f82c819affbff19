package media

import (
	"crypto/rand"
	"encoding/binary"
	"net/netip"
	"time"

	"github.com/pion/rtcp"
)

// Reports are written by hand because the clock's path does not allocate (RFC 3550, section 6).
const (
	reportPeriod = 5 * framesPerSecond // in ticks, on average
	controlPoll  = framesPerSecond     // ticks between reads of the RTCP port
	ntpEpoch     = 2208988800          // seconds from 1900 to 1970
)

// reports is the state of a stream's RTCP.
type reports struct {
	name   string         // the CNAME: random, as RFC 7022 asks
	due    int            // the tick of the next report
	source netip.AddrPort // where the far end's reports come from

	theirTime    uint32        // the middle of the NTP time in their last sender report
	theirArrival time.Duration // when that came

	sent           uint32 // the counts at our last report
	received, lost int
}

func newReports() reports { return reports{name: rand.Text(), due: reportPeriod / 2} }

// isRTCP tells RTCP from RTP on a shared port (RFC 5761, section 4).
func isRTCP(data []byte) bool {
	return len(data) >= 8 && data[0]&0xC0 == rtpVersion && data[1] >= 192 && data[1] <= 223
}

func (s *Stream) stepReports(work *workspace) {
	if s.now%controlPoll == 0 && !s.session.RTCPMux {
		datagrams := s.control.read(&work.batch)
		for i := range datagrams {
			s.takeReport(&datagrams[i])
		}
	}
	if s.now < s.reports.due {
		return
	}
	// The interval varies so that calls which began together do not report together.
	s.reports.due = s.now + reportPeriod/2 + int(s.sender.ssrc+uint32(s.now))%reportPeriod
	from, to := s.reportRoute()
	if !specified(s.session.Remote) || !from.reaches(to) {
		return
	}
	report := s.appendName(s.appendReport(work.packet[:0], sinceEpoch()))
	if s.session.SRTP != nil {
		var err error
		report, err = s.outbound.EncryptRTCP(report, report, nil)
		if err != nil {
			return
		}
	}
	from.write(report, to)
}

func (s *Stream) reportRoute() (socket, netip.AddrPort) {
	target := s.latch.target()
	switch {
	case s.session.RTCPMux:
		return s.media, target
	case s.reports.source.IsValid():
		return s.control, s.reports.source
	case specified(s.session.RemoteRTCP) && target == s.session.Remote:
		return s.control, s.session.RemoteRTCP
	}
	return s.control, netip.AddrPortFrom(target.Addr(), target.Port()+1)
}

func (s *Stream) takeReport(d *datagram) {
	data, host := d.data, d.from.Addr()
	if !isRTCP(data) || host != s.latch.target().Addr() && host != s.session.RemoteRTCP.Addr() {
		return
	}
	if s.jitter.synced && binary.BigEndian.Uint32(data[4:]) != s.jitter.ssrc {
		return
	}
	if s.session.SRTP != nil {
		var err error
		data, err = s.inbound.DecryptRTCP(data, data, nil)
		if err != nil {
			return
		}
	}
	s.heard, s.reports.source = s.now, d.from
	if len(data) >= 28 && rtcp.PacketType(data[1]) == rtcp.TypeSenderReport {
		s.reports.theirTime, s.reports.theirArrival = binary.BigEndian.Uint32(data[10:]), d.arrived
	}
}

// appendReport adds a sender report, or a receiver report if nothing was sent since the last.
func (s *Stream) appendReport(b []byte, now time.Duration) []byte {
	b = appendWords(append(b, rtpVersion, byte(rtcp.TypeReceiverReport), 0, 0), s.sender.ssrc)
	if s.sender.packets != s.reports.sent {
		b[1] = byte(rtcp.TypeSenderReport)
		seconds, fraction := uint32(now/time.Second+ntpEpoch), uint32(now%time.Second<<32/time.Second)
		b = appendWords(b, seconds, fraction, s.sender.timestamp, s.sender.packets, s.sender.octets)
	}
	if s.jitter.received != s.reports.received {
		b[0]++
		b = s.appendReception(b, now)
	}
	b[3] = byte(len(b)/4 - 1)
	s.reports.sent, s.reports.received, s.reports.lost = s.sender.packets, s.jitter.received, s.jitter.lost
	return b
}

func (s *Stream) appendReception(b []byte, now time.Duration) []byte {
	received, lost := s.jitter.received-s.reports.received, s.jitter.lost-s.reports.lost
	loss := uint32(256*lost/(received+lost))<<24 | uint32(min(s.jitter.lost, 1<<23-1))
	jitter := uint32(s.stats.jitter.Seconds() * float64(s.session.Codec.ClockRate()))
	var delay uint32
	if s.reports.theirArrival != 0 {
		delay = uint32((now - s.reports.theirArrival).Seconds() * 65536)
	}
	return appendWords(b, s.jitter.ssrc, loss, s.stats.highest, jitter, s.reports.theirTime, delay)
}

// appendName adds a source description. Its list of items ends with one to four zero bytes.
func (s *Stream) appendName(b []byte) []byte {
	start := len(b)
	b = appendWords(append(b, rtpVersion|1, byte(rtcp.TypeSourceDescription), 0, 0), s.sender.ssrc)
	b = append(append(b, byte(rtcp.SDESCNAME), byte(len(s.reports.name))), s.reports.name...)
	b = append(b, "\x00\x00\x00\x00"[len(b)%4:]...)
	b[start+3] = byte((len(b)-start)/4 - 1)
	return b
}

func appendWords(b []byte, words ...uint32) []byte {
	for _, word := range words {
		b = binary.BigEndian.AppendUint32(b, word)
	}
	return b
}
