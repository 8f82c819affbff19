package peers

import (
	"fmt"
	"testing"
)

// Kamailio is a running registrar and proxy. It records its route, and wants
// digest credentials for registrations and for calls to numbers.
type Kamailio struct {
	Addr    string // for UDP and TCP
	process *process
}

const kamailioConfig = `#!KAMAILIO
debug=2
log_stderror=yes
children=1
tcp_children=1
auto_aliases=no
dns=no
rev_dns=no
use_dns_cache=no
listen=udp:%[1]s
listen=tcp:%[1]s
loadmodule "tm.so"
loadmodule "sl.so"
loadmodule "rr.so"
loadmodule "pv.so"
loadmodule "textops.so"
loadmodule "siputils.so"
loadmodule "xlog.so"
loadmodule "usrloc.so"
loadmodule "registrar.so"
loadmodule "auth.so"
modparam("registrar", "min_expires", 1)
modparam("registrar", "max_expires", %[3]d)

request_route {
	xlog("L_NOTICE", "got $rm\n");
	if (is_method("CANCEL")) {
		if (t_check_trans()) t_relay();
		exit;
	}
	if (has_totag()) {
		if (loose_route() || (is_method("ACK") && t_check_trans())) t_relay();
		else sl_send_reply("404", "Not Here");
		exit;
	}
	if (is_method("REGISTER")) {
		if (!pv_www_authenticate("$td", "%[2]s", "0")) {
			www_challenge("$td", "1");
			exit;
		}
		save("location");
		xlog("L_NOTICE", "registered $tU for $hdr(Expires)\n");
		exit;
	}
	if ($rU =~ "^[+]") {
		if (!pv_proxy_authenticate("$fd", "%[2]s", "0")) {
			proxy_challenge("$fd", "1");
			exit;
		}
		consume_credentials();
	}
	if (!lookup("location")) {
		sl_send_reply("404", "Not Found");
		exit;
	}
	record_route();
	t_relay();
}
`

// StartKamailio starts one that takes password from any user, and grants registrations for at most some seconds.
func StartKamailio(t testing.TB, password string, seconds int) *Kamailio {
	t.Helper()
	port := FreePorts(t)
	k := &Kamailio{Addr: address(port), process: newProcess(t, "kamailio")}
	p := k.process
	p.write("kamailio.cfg", fmt.Sprintf(kamailioConfig, k.Addr, password, seconds))
	p.start("kamailio", "-f", p.path("kamailio.cfg"), "-DD", "-E", "-Y", p.dir, "-m", "16", "-M", "4")
	p.await("its port to open", func() bool { return udpOpen(port) })
	return k
}

// Log returns what it has printed: "got METHOD" for each request, and
// "registered USER for SECONDS" with the time that was asked for.
func (k *Kamailio) Log() string { return k.process.read("output.log") }

// StartDispatcher runs the configuration at path, which spreads calls from this machine over nodes.
func StartDispatcher(t testing.TB, path string, nodes ...string) *Kamailio {
	t.Helper()
	port := FreePorts(t)
	k := &Kamailio{Addr: address(port), process: newProcess(t, "kamailio")}
	p, list := k.process, "2 sip:"+address(port+1)+" 0\n"
	for _, node := range nodes {
		list += "1 sip:" + node + " 8\n"
	}
	p.write("dispatcher.list", list)
	p.start("kamailio", "-f", path, "-l", "udp:"+k.Addr, "-A", fmt.Sprintf("LIST=%q", p.path("dispatcher.list")),
		"-DD", "-E", "-Y", p.dir, "-m", "64", "-M", "8")
	p.await("its port to open", func() bool { return udpOpen(port) })
	return k
}

// FreeAddress returns a host and port that stay the test's own while a program on them restarts.
func FreeAddress(t testing.TB) string { return address(FreePorts(t)) }
