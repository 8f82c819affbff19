package sdp

import (
	"slices"
	"strconv"
	"strings"

	"trunkline/media"
)

// payload is an RTP payload type and what it carries.
type payload struct {
	number   uint8
	encoding string // in lower case, with its clock rate
}

// encoding is how a description writes something that we can carry.
type encoding struct {
	name   string // in lower case, with its clock rate
	number uint8  // its static number, or the one that we offer it on
	rtpmap string
	fmtp   string
}

const (
	events8k     = "telephone-event/8000"
	events48k    = "telephone-event/48000"
	noise        = "cn/8000"
	firstDynamic = 96
)

var encodings = []encoding{
	{"pcmu/8000", 0, "PCMU/8000", ""},
	{"pcma/8000", 8, "PCMA/8000", ""},
	{"g722/8000", 9, "G722/8000", ""}, // its clock is half its sample rate (RFC 3551 §4.5.2)
	{"opus/48000", 111, "opus/48000/2", "maxplaybackrate=16000;sprop-maxcapturerate=16000;useinbandfec=1"},
	{events8k, 101, events8k, "0-15"},
	{events48k, 110, events48k, "0-15"},
	{noise, 13, "CN/8000", ""},
}

var codecs = map[string]media.Codec{
	"pcmu/8000":  media.PCMU,
	"pcma/8000":  media.PCMA,
	"g722/8000":  media.G722,
	"opus/48000": media.Opus,
}

// Codec returns the codec called pcmu, pcma, g722 or opus, in either case.
func Codec(name string) (codec media.Codec, ok bool) {
	for encoding, codec := range codecs {
		if known, _, _ := strings.Cut(encoding, "/"); strings.EqualFold(name, known) {
			return codec, true
		}
	}
	return codec, false
}

func encodingNamed(name string) encoding {
	return encodings[slices.IndexFunc(encodings, func(e encoding) bool { return e.name == name })]
}

func encodingOf(codec media.Codec) string {
	for name, known := range codecs {
		if known == codec {
			return name
		}
	}
	return ""
}

func (p payload) rate() int {
	_, written, _ := strings.Cut(p.encoding, "/")
	rate, _ := strconv.Atoi(written) // it comes from the table of encodings
	return rate
}

// payloads returns those of the section's payloads that we know, in its order.
func (s *section) payloads() []payload {
	var known []payload
	for _, format := range s.formats {
		number, err := strconv.ParseUint(format, 10, 7)
		if err != nil || slices.ContainsFunc(known, func(p payload) bool { return p.number == uint8(number) }) {
			continue
		}
		name, mapped := s.encodings[format]
		if name == "g722/16000" { // a common mistake
			name = "g722/8000"
		}
		for _, e := range encodings {
			if e.name == name || (!mapped && number < firstDynamic && e.number == uint8(number)) {
				known = append(known, payload{uint8(number), e.name})
			}
		}
	}
	return known
}

// find returns the first payload with the first of the encodings that is there.
func find(payloads []payload, encodings ...string) (payload, bool) {
	for _, name := range encodings {
		for _, p := range payloads {
			if p.encoding == name {
				return p, true
			}
		}
	}
	return payload{}, false
}

// companions returns the payloads for keys and comfort noise that go with a codec.
func companions(payloads []payload, codec payload) []payload {
	var chosen []payload
	// Some peers offer events at 8 kHz only, whatever the codec.
	if p, ok := find(payloads, "telephone-event/"+strconv.Itoa(codec.rate()), events8k); ok {
		chosen = append(chosen, p)
	}
	if p, ok := find(payloads, noise); ok && codec.rate() == p.rate() {
		chosen = append(chosen, p)
	}
	return chosen
}

// sameKind counts the two G.711 laws as one, since neither is better.
func sameKind(a, b media.Codec) bool {
	g711 := func(c media.Codec) bool { return c == media.PCMU || c == media.PCMA }
	return a == b || (g711(a) && g711(b))
}
