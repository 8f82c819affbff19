package sip

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/netip"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/nyaruka/phonenumbers"

	"trunkline/internal/yamlfile"
	"trunkline/media"
	"trunkline/sip/sdp"
)

var (
	headerName    = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9._-]*$`)
	headerPattern = regexp.MustCompile(`^[Xx]-[A-Za-z0-9._-]*\*?$`)
	userName      = regexp.MustCompile(`^[^\x00-\x20"\\\x7f]+$`)
)

// settings are a Config, parsed.
type settings struct {
	listen, listenTLS, advertise netip.AddrPort
	localNetworks                []netip.Prefix
	firstPort, lastPort          int
	tls                          *tls.Config
	trunks                       []*trunk
	direct                       *trunk // for peers that no trunk names
}

// checker takes the problems that turn up while a Config is parsed.
type checker func(path, problem string)

// Check reports each problem and its remedy, under a path such as
// "trunks[0].addresses[1]". It reads the TLS files.
func (c Config) Check(report func(path, problem string)) { c.parse(report) }

func (c Config) parse(check checker) settings {
	s := settings{
		listen:        check.listenAddress("listen", c.Listen),
		advertise:     check.advertised(c.Advertise),
		localNetworks: check.ranges("local_networks", c.LocalNetworks),
		tls:           check.tls(c.TLS),
		direct:        &trunk{codecs: check.codecs("codecs", c.Codecs), headers: check.headers("headers", c.Headers)},
	}
	if c.TLS.Listen != "" {
		s.listenTLS = check.listenAddress("tls.listen", c.TLS.Listen)
	}
	if s.advertise.IsValid() && s.listen.IsValid() && s.advertise.Addr().Is4() != s.listen.Addr().Is4() {
		check("advertise", "it is not of the same IP version as listen; make both IPv4 or both IPv6")
	}
	s.firstPort, s.lastPort = check.ports(c.RTPPorts)
	if len(c.Codecs) == 0 {
		check("codecs", "no call can be answered without a codec; list some of pcmu, pcma, g722 and opus")
	}
	if phonenumbers.GetCountryCodeForRegion(strings.ToUpper(c.Region)) == 0 {
		check("region", fmt.Sprintf("%q is not a region; use a country's two letters, such as US or GB", c.Region))
	}
	check.timeout("media_timeout", c.MediaTimeout)
	check.timeout("hold_timeout", c.HoldTimeout)
	if c.RingTimeout < time.Second {
		check("ring_timeout", "nobody can answer in under a second; write a time such as 60s")
	}
	check.limit("max_calls", c.MaxCalls)
	s.trunks = check.trunks(c, s.direct)
	return s
}

func (check checker) listenAddress(path, written string) netip.AddrPort {
	full := written
	if strings.HasPrefix(written, ":") {
		full = "0.0.0.0" + written
	}
	addr, err := netip.ParseAddrPort(strings.Replace(full, "localhost:", "127.0.0.1:", 1))
	if err != nil {
		check(path, fmt.Sprintf(`%q is not an IP address and port; write it like "127.0.0.1:5060" or "0.0.0.0:5060"`, written))
	}
	return addr
}

func (check checker) advertised(written string) netip.AddrPort {
	addr, err := netip.ParseAddrPort(written)
	if ip, ok := hostIP(written); ok {
		addr, err = netip.AddrPortFrom(ip, 0), nil
	}
	if written != "" && (err != nil || addr.Addr().IsUnspecified()) {
		check("advertise", fmt.Sprintf("%q is not an address that peers can send to; write the public IP address, like 203.0.113.7", written))
	}
	return addr
}

func (check checker) ranges(path string, written []string) []netip.Prefix {
	var ranges []netip.Prefix
	for i, text := range written {
		prefix, err := yamlfile.ParseRange(text)
		if err != nil {
			check(item(path, i), fmt.Sprintf("%q is not an IP address or range; write it like 203.0.113.7 or 203.0.113.0/24", text))
		}
		ranges = append(ranges, prefix)
	}
	return ranges
}

func (check checker) ports(written string) (first, last int) {
	from, to, _ := strings.Cut(written, "-")
	first, _ = strconv.Atoi(strings.TrimSpace(from)) // what is not a number is out of range
	last, _ = strconv.Atoi(strings.TrimSpace(to))
	if first < 1024 || last > 65535 || last <= first+first%2 {
		check("rtp_ports", fmt.Sprintf("%q is not a range of ports from 1024 to 65535 with two for each call; write it like 10000-20000", written))
	}
	return first, last
}

func (check checker) codecs(path string, names []string) []media.Codec {
	var codecs []media.Codec
	for i, name := range names {
		codec, ok := sdp.Codec(name)
		if !ok {
			check(item(path, i), fmt.Sprintf("%q is not a codec; use pcmu, pcma, g722 or opus", name))
		}
		codecs = append(codecs, codec)
	}
	return codecs
}

func (check checker) headers(path string, patterns []string) []string {
	for i, pattern := range patterns {
		if !headerPattern.MatchString(pattern) {
			check(item(path, i), fmt.Sprintf("%q is not the name of an X- header; write it like X-Account or X-Twilio-*", pattern))
		}
	}
	return patterns
}

func (check checker) timeout(path string, d time.Duration) {
	if d != 0 && d < time.Second {
		check(path, "it must be at least a second; write a time such as 60s, or 0s for no limit")
	}
}

func (check checker) limit(path string, n int) {
	if n < 0 {
		check(path, "it cannot be negative; write a number of calls, or 0 for no limit")
	}
}

func (check checker) tls(t TLS) *tls.Config {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	switch {
	case t.Certificate == "" && t.Key == "" && t.Listen == "":
	case t.Certificate == "" || t.Key == "":
		check("tls", "TLS needs a certificate and its key; name both PEM files")
	default:
		pair, err := tls.LoadX509KeyPair(t.Certificate, t.Key)
		if err != nil {
			check("tls.certificate", fmt.Sprintf("%v; name a PEM certificate and its unencrypted PEM key", err))
		}
		// Handshakes are rare, so each reads the files and a renewal needs no restart.
		current := func() (*tls.Certificate, error) {
			if renewed, err := tls.LoadX509KeyPair(t.Certificate, t.Key); err == nil {
				return &renewed, nil
			}
			return &pair, nil // they are half written
		}
		config.GetCertificate = func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return current() }
		config.GetClientCertificate = func(*tls.CertificateRequestInfo) (*tls.Certificate, error) { return current() }
	}
	if t.CA != "" {
		config.RootCAs = x509.NewCertPool()
		config.ClientCAs = config.RootCAs
		if pem, err := os.ReadFile(t.CA); err != nil {
			check("tls.ca", fmt.Sprintf("%v; name a PEM file of certificates", err))
		} else if !config.RootCAs.AppendCertsFromPEM(pem) {
			check("tls.ca", fmt.Sprintf("%s holds no certificate; name a PEM file of certificates", t.CA))
		}
	}
	if t.VerifyClients {
		config.ClientAuth = tls.RequireAndVerifyClientCert
	}
	check.host("tls.hostname", t.Hostname)
	return config
}

func (check checker) host(path, name string) {
	if name != "" && !hostName.MatchString(name) {
		check(path, fmt.Sprintf("%q is not a host name; write it like sip.example.com, with no port", name))
	}
}

func item(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i) }
