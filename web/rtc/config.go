package rtc

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net/netip"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"
	"github.com/pion/webrtc/v4"
)

const (
	defaultListen = "0.0.0.0:0"
	// A relay checks the credentials again at each refresh, so they must outlast a call.
	defaultTURNLifetime = 2 * time.Hour
)

// Config is the rtc section of the deployment file.
type Config struct {
	// Listen is the IP address and port of all browsers' media, UDP and TCP. The default is a free port that only this machine can use.
	Listen string `yaml:"listen"`
	// Advertise is the IP address that browsers send to, if a NAT maps it to Listen.
	Advertise string `yaml:"advertise"`
	// STUN lists stun: URLs for browsers. There is none by default.
	STUN []string `yaml:"stun"`
	TURN TURN     `yaml:"turn"`
}

// TURN names relays for browsers that cannot reach the port directly.
type TURN struct {
	URLs []string `yaml:"urls"`
	// Secret is shared with the relay (coturn's static-auth-secret). Browsers get only credentials made from it.
	Secret string `yaml:"secret"`
	// Lifetime is how long those credentials last. The default is two hours.
	Lifetime time.Duration `yaml:"lifetime"`
}

// Check reports each problem with the path of its key.
func (c Config) Check(report func(path, problem string)) {
	if _, err := c.address(); err != nil {
		report("listen", `must be an IP address and a port, such as "0.0.0.0:8189"`)
	}
	if _, err := netip.ParseAddr(c.Advertise); err != nil && c.Advertise != "" {
		report("advertise", "must be an IP address")
	}
	checkURLs(report, "stun", c.STUN, stun.SchemeTypeSTUN, stun.SchemeTypeSTUNS)
	checkURLs(report, "turn.urls", c.TURN.URLs, stun.SchemeTypeTURN, stun.SchemeTypeTURNS)
	if len(c.TURN.URLs) > 0 && c.TURN.Secret == "" {
		report("turn.secret", "is needed to make credentials for turn.urls")
	}
	if c.TURN.Lifetime < 0 {
		report("turn.lifetime", "must not be negative")
	}
}

func checkURLs(report func(path, problem string), path string, urls []string, plain, secure stun.SchemeType) {
	for _, url := range urls {
		if parsed, err := stun.ParseURI(url); err != nil || parsed.Scheme != plain && parsed.Scheme != secure {
			report(path, fmt.Sprintf("%q must look like %s:host:3478", url, plain))
		}
	}
}

func (c Config) address() (netip.AddrPort, error) {
	listen := cmp.Or(c.Listen, defaultListen)
	if listen[0] == ':' {
		listen = "[::]" + listen
	}
	return netip.ParseAddrPort(listen)
}

// iceServers returns what a browser needs for one call.
func (c Config) iceServers() ([]webrtc.ICEServer, error) {
	servers := []webrtc.ICEServer{}
	if len(c.STUN) > 0 {
		servers = append(servers, webrtc.ICEServer{URLs: c.STUN})
	}
	if len(c.TURN.URLs) == 0 {
		return servers, nil
	}
	user, password, err := turn.GenerateLongTermTURNRESTCredentials(c.TURN.Secret, rand.Text(), cmp.Or(c.TURN.Lifetime, defaultTURNLifetime))
	return append(servers, webrtc.ICEServer{URLs: c.TURN.URLs, Username: user, Credential: password}), err
}
