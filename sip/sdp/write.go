package sdp

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// description is what we say: one audio line, in its place among declined ones.
type description struct {
	declined  []string // a section for each line; the one at index is not written
	index     int      // of the audio line
	disabled  bool     // the audio line has port 0
	profile   string
	payloads  []payload
	keys      []key
	direction direction
	rtcpMux   bool
	mid       string
}

// decline returns the sections that refuse each of an offer's, to keep their places.
func decline(sections []section) []string {
	declined := make([]string, len(sections))
	for i, s := range sections {
		format := "0"
		if len(s.formats) > 0 {
			format = s.formats[0]
		}
		declined[i] = fmt.Sprintf("m=%s 0 %s %s\r\n", s.kind, s.profile, format)
		if s.mid != "" {
			declined[i] += "a=mid:" + s.mid + "\r\n"
		}
	}
	return declined
}

// write returns a description's text. Its version rises only when it changes (RFC 3264 §8).
func (n *Negotiator) write(d description) []byte {
	var text strings.Builder
	for i, declined := range d.declined {
		if i == d.index && !d.disabled {
			d.writeAudio(&text, n.Local.Port())
		} else {
			text.WriteString(declined)
		}
	}
	if n.id == 0 {
		n.id = 1 + rand.Uint32N(1<<30)
	}
	if text.String() != n.written {
		n.written = text.String()
		n.version++
	}
	address := "IN IP4 " + n.Local.Addr().String()
	if n.Local.Addr().Is6() {
		address = "IN IP6 " + n.Local.Addr().WithZone("").String()
	}
	return fmt.Appendf(nil, "v=0\r\no=- %d %d %s\r\ns=Trunkline\r\nc=%s\r\nt=0 0\r\n%s", n.id, n.version, address, address, n.written)
}

func (d description) writeAudio(text *strings.Builder, port uint16) {
	fmt.Fprintf(text, "m=audio %d %s", port, d.profile)
	for _, p := range d.payloads {
		fmt.Fprintf(text, " %d", p.number)
	}
	text.WriteString("\r\n")
	for _, p := range d.payloads {
		e := encodingNamed(p.encoding)
		fmt.Fprintf(text, "a=rtpmap:%d %s\r\n", p.number, e.rtpmap)
		if e.fmtp != "" {
			fmt.Fprintf(text, "a=fmtp:%d %s\r\n", p.number, e.fmtp)
		}
	}
	for _, k := range d.keys {
		fmt.Fprintf(text, "a=crypto:%s\r\n", k)
	}
	if d.mid != "" {
		fmt.Fprintf(text, "a=mid:%s\r\n", d.mid)
	}
	if d.rtcpMux {
		text.WriteString("a=rtcp-mux\r\n")
	}
	fmt.Fprintf(text, "a=ptime:20\r\na=%s\r\n", d.direction)
}
