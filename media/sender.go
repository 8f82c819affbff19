package media

import (
	"cmp"
	"encoding/binary"
	"math/rand/v2"

	"trunkline/dtmf"
)

const (
	rtpHeaderBytes = 12
	rtpVersion     = 2 << 6
	markerBit      = 0x80

	// A key press, in ticks.
	keyDown   = 5
	keyEnded  = keyDown + 2 // an event's last packet goes three times (RFC 4733, section 2.5.1.4)
	keyPeriod = 10
)

// A sender makes one unbroken RTP stream of frames and key presses, whatever the sessions do.
type sender struct {
	encoder   *transcoder
	ssrc      uint32
	sequence  uint16
	timestamp uint32
	flowing   bool // the last tick sent audio
	inPrompt  bool // this tick's frame is part of a prompt

	keys     chan byte
	key      byte // being pressed, or 0
	keyTicks int  // since it went down, counting this one
	keyStart uint32

	packets, octets uint32
}

func newSender() sender {
	// A low first sequence number cannot wrap before an SRTP receiver has seen it (RFC 3711, section 3.3.1).
	return sender{ssrc: rand.Uint32(), sequence: rand.N[uint16](1 << 15), timestamp: rand.Uint32(), keys: make(chan byte, keyQueue)}
}

// advance moves on to the next tick.
func (s *sender) advance() {
	s.timestamp += uint32(s.encoder.clockRate / framesPerSecond)
	s.keyTicks++
	if s.keyTicks > keyPeriod {
		s.key = 0
	}
	if s.key == 0 && len(s.keys) > 0 {
		s.key, s.keyTicks, s.keyStart = <-s.keys, 1, s.timestamp
	}
}

func (s *sender) keyIsDown() bool { return s.key != 0 && s.keyTicks <= keyDown }

// sound puts the tone of the key that is down in place of frame.
func (s *sender) sound(frame []byte, work *workspace) {
	format := s.encoder.format
	pcm := work.pcm[:format.FrameSamples()]
	dtmf.Tone(pcm, s.key, format.Rate(), (s.keyTicks-1)*len(pcm))
	format.Encode(frame[:0], pcm)
}

// event returns this tick's telephone-event packet, or nil.
func (s *sender) event(session *Session, work *workspace) []byte {
	if s.key == 0 || s.keyTicks > keyEnded {
		return nil
	}
	duration := min(s.keyTicks, keyDown) * session.EventRate / framesPerSecond
	event := dtmf.Event{Key: s.key, End: s.keyTicks >= keyDown, Duration: uint16(duration)}
	return s.count(event.Append(s.header(work, cmp.Or(session.FarEventType, uint8(session.EventType)), s.keyTicks == 1, s.keyStart)))
}

func (s *sender) audio(frame []byte, session *Session, work *workspace) []byte {
	header := s.header(work, session.PayloadType, !s.flowing, s.timestamp)
	s.flowing = true
	return s.count(s.encoder.encode(header, frame, s.inPrompt))
}

func (s *sender) header(work *workspace, payloadType uint8, marker bool, timestamp uint32) []byte {
	if marker {
		payloadType |= markerBit
	}
	s.sequence++
	header := binary.BigEndian.AppendUint16(append(work.packet[:0], rtpVersion, payloadType), s.sequence)
	header = binary.BigEndian.AppendUint32(header, timestamp)
	return binary.BigEndian.AppendUint32(header, s.ssrc)
}

func (s *sender) count(packet []byte) []byte {
	s.packets++
	s.octets += uint32(len(packet) - rtpHeaderBytes)
	return packet
}
