package media

import "net/netip"

// Codec is an audio encoding, named as in an SDP rtpmap.
type Codec string

// The codecs.
const (
	PCMU Codec = "PCMU"
	PCMA Codec = "PCMA"
	G722 Codec = "G722"
	Opus Codec = "opus"
)

// ClockRate returns the rate of the codec's RTP timestamps.
func (c Codec) ClockRate() int {
	if c == Opus {
		return 48000
	}
	return 8000 // also for G.722, which samples at twice that (RFC 3551, section 4.5.2)
}

// Format returns the format of a line that starts with this codec.
func (c Codec) Format() Format {
	switch c {
	case PCMU:
		return ULaw
	case PCMA:
		return ALaw
	}
	return Linear16k
}

// Session is what offer and answer agreed for one audio stream.
type Session struct {
	Remote       netip.AddrPort // nothing is sent to an unspecified address
	RemoteRTCP   netip.AddrPort // if zero, the port after Remote
	RTCPMux      bool
	Codec        Codec
	PayloadType  uint8
	EventType    int             // telephone-event's payload type; -1 for none
	FarEventType uint8           // if not zero, the far end's own number for it, which is sent and also understood
	EventRate    int             // telephone-event's clock rate; if zero, the codec's
	NoiseType    int             // comfort noise's payload type; -1 for none; 13 is always understood
	Others       map[uint8]Codec // other agreed payload types that may arrive
	Send         bool
	Receive      bool
	OmitSilence  bool  // a Pipe gives only the start of each silence, and in Opus a reminder every 400 ms
	SRTP         *SRTP // nil for plain RTP
}

func (s *Session) flows() bool { return s.Send && s.Receive && specified(s.Remote) }

// SRTP holds the keys of an SDES crypto line (RFC 4568). Each is a master key
// followed by its salt, and protects what its author sends.
type SRTP struct {
	Suite     string // such as AES_CM_128_HMAC_SHA1_80
	LocalKey  []byte
	RemoteKey []byte
	RemoteMKI []byte // empty if the far end's packets carry no key identifier
}
