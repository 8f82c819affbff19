// Package sdp negotiates a call's audio by offer and answer (RFC 3264), with
// SDES keys (RFC 4568). It has no goroutines.
//
// It reads descriptions itself, because carriers send fax lines, lines out of
// order and a last line with no end, which pion/sdp refuses.
package sdp

import (
	"errors"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
)

const maxSections = 16

// direction is what the author of a description will do.
type direction struct{ sends, receives bool }

var (
	bothWays   = direction{true, true}
	directions = map[string]direction{
		"sendrecv": bothWays,
		"sendonly": {sends: true},
		"recvonly": {receives: true},
		"inactive": {},
	}
)

func (d direction) String() string {
	for name, known := range directions {
		if known == d {
			return name
		}
	}
	return ""
}

// section is an m= line, with what it takes over from the session level.
type section struct {
	kind      string // audio, video, image and so on
	port      uint16
	profile   string
	formats   []string
	ip        netip.Addr // invalid if the address is missing or a host name
	direction direction
	encodings map[string]string // by format, in lower case: "opus/48000"
	rtcpPort  uint16
	rtcpIP    netip.Addr
	rtcpMux   bool
	keys      []key
	mid       string
}

// parse returns the sections of a description. It skips lines that it does not know.
func parse(body []byte) ([]section, error) {
	session := section{direction: bothWays}
	var sections []section
	current := &session
	for line := range strings.Lines(string(body)) {
		kind, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		switch kind {
		case "m":
			if len(sections) == maxSections {
				return nil, fmt.Errorf("more than %d media lines", maxSections)
			}
			next, err := parseMedia(value, session)
			if err != nil {
				return nil, err
			}
			sections = append(sections, next)
			current = &sections[len(sections)-1]
		case "c":
			current.ip = parseAddress(strings.Fields(value))
		case "a":
			current.attribute(value)
		}
	}
	if len(sections) == 0 {
		return nil, errors.New("no media line")
	}
	return sections, nil
}

func parseMedia(value string, session section) (section, error) {
	fields := strings.Fields(value)
	if len(fields) < 3 {
		return section{}, errors.New("a media line is cut short")
	}
	first, _, _ := strings.Cut(fields[1], "/")
	port, err := strconv.ParseUint(first, 10, 16)
	if err != nil {
		return section{}, errors.New("a media line has a bad port")
	}
	return section{
		kind: fields[0], port: uint16(port), profile: fields[2], formats: fields[3:],
		ip: session.ip, direction: session.direction,
	}, nil
}

// parseAddress reads the fields "IN", "IP4" and an address.
func parseAddress(fields []string) netip.Addr {
	if len(fields) < 3 {
		return netip.Addr{}
	}
	ip, _ := netip.ParseAddr(fields[2])
	return ip.Unmap()
}

func (s *section) attribute(line string) {
	name, value, _ := strings.Cut(line, ":")
	name = strings.ToLower(name)
	fields := strings.Fields(value)
	if d, ok := directions[name]; ok {
		s.direction = d
	}
	switch {
	case name == "rtcp-mux":
		s.rtcpMux = true
	case len(fields) == 0:
	case name == "mid":
		s.mid = fields[0]
	case name == "rtcp":
		if port, err := strconv.ParseUint(fields[0], 10, 16); err == nil {
			s.rtcpPort, s.rtcpIP = uint16(port), parseAddress(fields[1:])
		}
	case name == "crypto":
		if k, ok := parseKey(fields); ok {
			s.keys = append(s.keys, k)
		}
	case name == "rtpmap" && len(fields) > 1:
		if s.encodings == nil {
			s.encodings = map[string]string{}
		}
		encoding, rest, _ := strings.Cut(strings.ToLower(fields[1]), "/")
		rate, _, _ := strings.Cut(rest, "/")
		s.encodings[fields[0]] = encoding + "/" + rate
	}
}

func (s *section) secure() bool { return strings.Contains(strings.ToUpper(s.profile), "SAVP") }

// isAudio says whether the section is audio over plain RTP or SDES-SRTP.
func (s *section) isAudio() bool {
	profile := strings.TrimSuffix(strings.ToUpper(s.profile), "F")
	return strings.EqualFold(s.kind, "audio") && (profile == "RTP/AVP" || profile == "RTP/SAVP")
}
