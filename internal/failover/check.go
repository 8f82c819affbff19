package failover

import (
	"net/url"
	"slices"
	"strings"
	"time"
)

// CheckEntry reports faults in the settings that every provider has. An empty address is allowed.
func CheckEntry(report func(path, problem string), address string, timeout time.Duration, schemes ...string) {
	if timeout < 0 || (timeout > 0 && timeout < 10*time.Millisecond) {
		report("timeout", "must be at least 10ms")
	}
	if address == "" {
		return
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || !slices.Contains(schemes, parsed.Scheme) {
		report("url", "must be an address that starts with "+strings.Join(schemes, ":// or ")+"://")
	}
}
