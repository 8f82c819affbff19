package socketcall

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"
)

// PublicURL is what comes before a request's path in the address that a carrier is given, and signs.
// It is needed only if a proxy changes the host or strips a prefix.
type PublicURL string

// Check reports a problem under the key public_url.
func (p PublicURL) Check(report func(path, problem string)) {
	if u, err := url.Parse(string(p)); p != "" && (err != nil || u.Scheme != "wss" || u.Host == "" || u.RawQuery != "") {
		report("public_url", "must be a wss:// URL with no query, such as wss://voice.example.com")
	}
}

// Of returns the address at which a request was aimed.
func (p PublicURL) Of(r *http.Request) (*url.URL, error) {
	return cmp.Or(p, PublicURL("wss://"+r.Host)).With(r.URL.RequestURI())
}

// With returns the address of one of the gateway's paths, which may have a query.
func (p PublicURL) With(path string) (*url.URL, error) {
	return url.Parse(strings.TrimSuffix(string(p), "/") + path)
}
