package sip

import (
	"strconv"
	"strings"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// keypad is in the order of RFC 4733's event numbers.
const keypad = "0123456789*#ABCD"

// receiveInfo takes a key press that is sent in the signalling.
func (a *audio) receiveInfo(r *transport.Request) {
	kind, _ := cutParams(strings.ToLower(header(r, "Content-Type")))
	if len(r.Body()) > 0 && kind != "application/dtmf-relay" && kind != "application/dtmf" {
		r.Respond(sipgo.StatusUnsupportedMediaType, sipgo.NewHeader("Accept", bodyTypes))
		return
	}
	if key, ok := infoKey(r.Body()); ok {
		a.stream.Signal(key)
	}
	r.Respond(sipgo.StatusOK)
}

// infoKey returns the key in "Signal=5" or in a bare "5". Some peers write * and # as 10 and 11.
func infoKey(body []byte) (byte, bool) {
	signal := string(body)
	for line := range strings.Lines(signal) {
		if name, value, _ := strings.Cut(line, "="); strings.EqualFold(strings.TrimSpace(name), "signal") {
			signal = value
			break
		}
	}
	signal = strings.ToUpper(strings.TrimSpace(signal))
	if event, err := strconv.ParseUint(signal, 10, 4); err == nil {
		return keypad[event], true
	}
	if len(signal) == 1 && strings.Contains(keypad, signal) {
		return signal[0], true
	}
	return 0, false
}
