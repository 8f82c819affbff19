package peers

import (
	"fmt"
	"net"
	"testing"
)

// StartPebble runs Let's Encrypt's test authority and returns its directory's URL. It serves with the
// given PEM files, takes every name to be this machine, and makes its TLS challenges to target.
func StartPebble(t testing.TB, certificate, key, target string) string {
	t.Helper()
	port := FreePorts(t)
	names, authority := newProcess(t, "pebble-challtestsrv"), newProcess(t, "pebble")
	names.start("pebble", "-dns01", address(port+1), "-management", address(port+2), "-defaultIPv6", "", "-http01", "", "-https01", "", "-tlsalpn01", "")
	names.await("its port to open", func() bool { return udpOpen(port + 1) })
	_, targetPort, _ := net.SplitHostPort(target)
	authority.write("pebble.json", fmt.Sprintf(`{"pebble": {"listenAddress": %q, "certificate": %q, "privateKey": %q, "tlsPort": %s, "httpPort": %d}}`,
		address(port), certificate, key, targetPort, port+3))
	authority.env = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}
	authority.start("pebble", "-config", "pebble.json", "-dnsserver", address(port+1))
	authority.await("its port to open", func() bool {
		conn, err := net.Dial("tcp", address(port))
		return err == nil && conn.Close() == nil
	})
	return "https://" + address(port) + "/dir"
}
