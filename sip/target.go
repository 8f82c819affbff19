package sip

import (
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"strings"

	sipgo "github.com/emiago/sipgo/sip"
)

var (
	uriCharacters = regexp.MustCompile(`^[A-Za-z0-9\-_.!~*'()%&=+$,;?/:@\[\]]+$`) // RFC 3261 §25.1
	hostName      = regexp.MustCompile(`^[A-Za-z0-9_]([A-Za-z0-9_.-]*[A-Za-z0-9.])?$`)
)

// CheckTarget says what is wrong with the URI of a handover or transfer target.
func CheckTarget(uri string) error {
	_, err := parseTarget(uri)
	return err
}

// parseTarget reads a sip:, sips: or tel: URI that is safe to put in a header.
func parseTarget(written string) (sipgo.Uri, error) {
	var uri sipgo.Uri
	scheme, _, _ := strings.Cut(strings.ToLower(written), ":")
	var problem error
	switch {
	case scheme != "sip" && scheme != "sips" && scheme != "tel":
		problem = errors.New("it is not a sip:, sips: or tel: URI")
	case !uriCharacters.MatchString(written):
		problem = errors.New("it has a space or another character that a URI cannot hold")
	case sipgo.ParseUri(written, &uri) != nil:
		problem = errors.New("its host or port is malformed")
	case scheme == "tel":
		if _, ok := bareNumber(written); !ok {
			problem = errors.New("it holds no telephone number")
		}
	default:
		problem = checkSIPURI(uri)
	}
	if uri.Password != "" {
		return uri, errors.New("a target cannot hold a password; put it in a trunk's login")
	}
	if problem != nil {
		return uri, fmt.Errorf("%q is not a target: %w; write it like sip:desk@pbx.example or tel:+15550100", written, problem)
	}
	return uri, nil
}

func checkSIPURI(uri sipgo.Uri) error {
	if _, isIP := hostIP(uri.Host); !isIP && !hostName.MatchString(uri.Host) {
		return errors.New("it names no host")
	}
	if uri.Port < 0 || uri.Port > 65535 {
		return errors.New("its port is not from 1 to 65535")
	}
	switch strings.ToLower(uri.UriParams.GetOr("transport", "udp")) {
	case "udp", "tcp", "tls":
		return nil
	}
	return errors.New("its transport is not udp, tcp or tls")
}

// hostIP returns the address in a URI's host, unless that is a name.
func hostIP(host string) (netip.Addr, bool) {
	ip, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return ip.Unmap(), err == nil
}
