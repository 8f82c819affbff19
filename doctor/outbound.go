package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"trunkline/sip"
)

const leastRing = 15 * time.Second

// outboundChecks has none unless the deployment places calls.
func (d doctor) outboundChecks() []check {
	if !d.Config.Outbound.Enabled() {
		return nil
	}
	return []check{{"outbound calls", d.checkOutbound}}
}

// checkOutbound dials nothing.
func (d doctor) checkOutbound(context.Context) (string, error) {
	settings, trunks := d.Config.Outbound, d.Config.SIP.DiallingTrunks()
	trunk := trunks[max(0, slices.IndexFunc(trunks, func(t sip.Trunk) bool { return t.Name == settings.Trunk }))] // config has checked that there is one
	if trunk.Number == "" {
		return "", warn("the trunk %s has no number, so callees see none to call back and carriers may refuse the calls; set its number", trunk.Name)
	}
	if d.Config.SIP.RingTimeout < leastRing {
		return "", warn("sip.ring_timeout is under %s, which the US and UK rules want a call to ring for", leastRing)
	}
	return fmt.Sprintf("to %s through %s, showing %s; at most %d a minute and %d at once",
		strings.Join(settings.Allow, ", "), trunk.Name, trunk.Number, settings.CallsPerMinute, settings.MaxCalls), nil
}
