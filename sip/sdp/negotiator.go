package sdp

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strconv"

	"trunkline/media"
)

// Security is a policy on SRTP.
type Security uint8

// The policies.
const (
	Optional  Security = iota // take either, and offer plain RTP
	Preferred                 // take either, and offer SRTP
	Required
	Off
)

// Negotiator keeps one call's offers and answers consistent. An offer or answer
// that it refuses changes nothing.
type Negotiator struct {
	Local    netip.AddrPort // where the far end is to send audio
	Codecs   []media.Codec  // in order of preference
	Security Security

	agreed      description // our side of the last exchange; empty before the first
	offered     description
	session     media.Session
	numbers     map[uint8]string // the encodings of the payload numbers used so far
	secrets     map[string][]byte
	id, version uint32
	written     string
}

// Answer returns the answer to an offer, and the session that they agree on.
func (n *Negotiator) Answer(offer []byte) ([]byte, media.Session, error) {
	sections, err := parse(offer)
	if err != nil {
		return nil, media.Session{}, fmt.Errorf("read offer: %w", err)
	}
	if n.started() && !slices.ContainsFunc(sections, func(s section) bool { return s.port != 0 }) {
		n.agreed.declined = decline(sections)
		n.agreed.index = min(n.agreed.index, len(sections)-1)
		return n.write(n.disable()), n.session, nil
	}
	var refusal error
	for i := range sections {
		s := &sections[i]
		if s.port == 0 || !s.isAudio() {
			continue
		}
		d, err := n.answerSection(s)
		if err != nil {
			refusal = cmp.Or(refusal, err)
			continue
		}
		d.declined, d.index = decline(sections), i
		return n.write(d), n.agree(d, s, d.payloads[0]), nil
	}
	return nil, media.Session{}, cmp.Or(refusal, errors.New("the offer has no audio over RTP"))
}

func (n *Negotiator) started() bool { return n.agreed.payloads != nil }

// disable agrees on no audio at all, which is the rarest form of hold.
func (n *Negotiator) disable() description {
	n.agreed.disabled = true
	n.session.Send, n.session.Receive = false, false
	return n.agreed
}

func (n *Negotiator) answerSection(s *section) (description, error) {
	if err := n.checkAddress(s); err != nil {
		return description{}, err
	}
	payloads := s.payloads()
	codec, ok := n.choose(payloads)
	if !ok {
		return description{}, errors.New("no codec in common")
	}
	d := description{
		profile:   s.profile,
		payloads:  append([]payload{codec}, companions(payloads, codec)...),
		direction: direction{sends: s.direction.receives, receives: s.direction.sends},
		rtcpMux:   s.rtcpMux,
		mid:       s.mid,
	}
	switch {
	case n.Security == Off && s.secure():
		return d, errors.New("SRTP is off")
	case n.Security != Off && len(s.keys) > 0:
		d.keys = []key{n.ownKey(s.keys[0].tag, s.keys[0].suite)}
	case s.secure():
		return d, errors.New("no SRTP suite in common")
	case n.Security == Required:
		return d, errors.New("SRTP is required")
	}
	return d, nil
}

func (n *Negotiator) checkAddress(s *section) error {
	switch {
	case !s.ip.IsValid() || s.ip.IsMulticast():
		return errors.New("the audio has no unicast IP address")
	case !s.ip.IsUnspecified() && s.ip.Is4() != n.Local.Addr().Is4():
		return errors.New("the audio uses the other IP version")
	}
	return nil
}

// preferences returns our codecs, with the one in use first.
func (n *Negotiator) preferences() []media.Codec {
	if !n.started() {
		return n.Codecs
	}
	return append([]media.Codec{n.session.Codec}, n.Codecs...)
}

// choose returns the offered codec that we like best.
func (n *Negotiator) choose(payloads []payload) (payload, bool) {
	for _, wanted := range n.preferences() {
		for _, p := range payloads {
			if codec, ok := n.allows(p); ok && sameKind(codec, wanted) {
				return p, true
			}
		}
	}
	return payload{}, false
}

func (n *Negotiator) allows(p payload) (media.Codec, bool) {
	codec, ok := codecs[p.encoding]
	return codec, ok && slices.Contains(n.Codecs, codec)
}

// Offer returns an offer of every codec, in both directions.
func (n *Negotiator) Offer() []byte {
	d := n.agreed
	if !n.started() {
		d = description{declined: []string{"m=audio 0 RTP/AVP 0\r\n"}, profile: "RTP/AVP"}
		if n.Security == Preferred || n.Security == Required {
			d.profile = "RTP/SAVP"
			for i, suite := range suites {
				d.keys = append(d.keys, n.ownKey(strconv.Itoa(i+1), suite))
			}
		}
	}
	d.disabled, d.direction, d.payloads = false, bothWays, nil
	for _, codec := range n.preferences() {
		d.payloads = n.add(d.payloads, encodingOf(codec))
	}
	d.payloads = n.add(d.payloads, events8k)
	if slices.Contains(n.Codecs, media.Opus) {
		d.payloads = n.add(d.payloads, events48k)
	}
	d.payloads = n.add(d.payloads, noise)
	n.offered = d
	return n.write(d)
}

// add appends an encoding once, under a number that has meant nothing else in
// this call (RFC 3264 §8.3.2).
func (n *Negotiator) add(payloads []payload, name string) []payload {
	if _, ok := find(payloads, name); ok {
		return payloads
	}
	if p, ok := find(n.agreed.payloads, name); ok {
		return append(payloads, p)
	}
	free := func(number uint8) bool {
		taken := slices.ContainsFunc(payloads, func(p payload) bool { return p.number == number })
		return !taken && cmp.Or(n.numbers[number], name) == name
	}
	if number := encodingNamed(name).number; free(number) {
		return append(payloads, payload{number, name})
	}
	for number := uint8(127); number >= firstDynamic; number-- {
		if free(number) {
			return append(payloads, payload{number, name})
		}
	}
	return payloads
}

// Repeat returns an offer of what was last agreed, for a refresh that changes nothing.
func (n *Negotiator) Repeat() []byte {
	n.offered = n.agreed
	return n.write(n.agreed)
}

// Accept returns the session that an answer to our last offer agrees on.
func (n *Negotiator) Accept(answer []byte) (media.Session, error) {
	sections, err := parse(answer)
	if err != nil {
		return media.Session{}, fmt.Errorf("read answer: %w", err)
	}
	i := slices.IndexFunc(sections, func(s section) bool { return s.isAudio() && s.port != 0 })
	if i < 0 && n.started() {
		n.disable()
		return n.session, nil
	}
	if i < 0 {
		return media.Session{}, errors.New("the answer declines the audio")
	}
	s, d := &sections[i], n.offered
	if err := n.checkAddress(s); err != nil {
		return media.Session{}, err
	}
	payloads := s.payloads()
	first := slices.IndexFunc(payloads, func(p payload) bool { _, ok := n.allows(p); return ok })
	if first < 0 {
		return media.Session{}, errors.New("no codec in common")
	}
	d.keys, err = n.acceptKey(s)
	if err != nil {
		return media.Session{}, err
	}
	if d.keys == nil && d.profile == "RTP/SAVP" {
		d.profile = "RTP/AVP"
	}
	return n.agree(d, s, payloads[first]), nil
}

// acceptKey returns the one of our offered keys that an answer chose, if any.
func (n *Negotiator) acceptKey(s *section) ([]key, error) {
	for _, own := range n.offered.keys {
		if len(s.keys) > 0 && s.keys[0].suite == own.suite {
			return []key{own}, nil
		}
	}
	if s.secure() || n.Security == Required {
		return nil, errors.New("no SRTP suite in common")
	}
	return nil, nil
}
