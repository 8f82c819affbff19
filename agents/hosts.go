package agents

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// hostPattern is [SCHEME://][*.]HOST[:PORT]. The scheme is https unless it is given.
var hostPattern = regexp.MustCompile(`^(?:(https?|postgres)://)?(\*\.)?([a-z0-9_-]+(?:\.[a-z0-9_-]+)*|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?$`)

// ValidHost reports whether a secret can be bound to a pattern, which is in lower case.
func ValidHost(pattern string) bool { return hostPattern.MatchString(pattern) }

// mayGo reports whether an address is at one of the hosts.
func mayGo(hosts []string, address *url.URL) bool {
	scheme, host := strings.Replace(address.Scheme, "postgresql", "postgres", 1), strings.ToLower(address.Hostname())
	usual := map[string]string{"https": "443", "http": "80", "postgres": "5432"}[scheme]
	return slices.ContainsFunc(hosts, func(pattern string) bool {
		part := hostPattern.FindStringSubmatch(pattern)
		if part == nil || cmp.Or(part[1], "https") != scheme || cmp.Or(part[4], usual) != cmp.Or(address.Port(), usual) {
			return false
		}
		if part[2] != "" {
			return strings.HasSuffix(host, "."+part[3])
		}
		return host == strings.Trim(part[3], "[]")
	})
}
