package sip

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/icholy/digest"

	"trunkline/conversation/phone"
	"trunkline/internal/dataset"
)

func listenUDP(t testing.TB) *net.UDPConn {
	t.Helper()
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { socket.Close() })
	return socket
}

func read(t testing.TB, from net.Conn) []byte {
	t.Helper()
	_ = from.SetReadDeadline(time.Now().Add(patience))
	buffer := make([]byte, 8192)
	n, err := from.Read(buffer)
	if err != nil {
		t.Fatal(err)
	}
	return buffer[:n]
}

// bare is a caller that sends exactly what a test writes, for what SIPp cannot do.
type bare struct {
	net.Conn
	t       testing.TB
	id      string
	to      string // our tag, as a parameter
	rtp     *net.UDPConn
	pending []string // messages that came in one read
}

func dialBare(t testing.TB, network, addr string) *bare {
	t.Helper()
	conn, err := net.Dial(network, addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	return &bare{Conn: conn, t: t, id: "call-" + conn.LocalAddr().String(), rtp: listenUDP(t)}
}

// request is written as by a phone behind NAT, whose own address nobody can reach.
func (b *bare) request(method string, seq int, headers, body string) string {
	return fmt.Sprintf("%s sip:agent@127.0.0.1 SIP/2.0\r\nVia: SIP/2.0/UDP 10.9.8.7:5060;branch=z9hG4bK%s-%d%[1]s\r\n"+
		"From: <sip:ada@10.9.8.7>;tag=ada\r\nTo: <sip:agent@127.0.0.1>%[4]s\r\nCall-ID: %[2]s\r\nCSeq: %[3]d %[1]s\r\n"+
		"Contact: <sip:ada@10.9.8.7:5060>\r\n%[5]sContent-Length: %[6]d\r\n\r\n%[7]s", method, b.id, seq, b.to, headers, len(body), body)
}

func (b *bare) invite(seq int, headers string) string {
	offer := fmt.Sprintf("v=0\r\nc=IN IP4 10.9.8.7\r\nm=audio %d RTP/AVP 0", b.rtp.LocalAddr().(*net.UDPAddr).Port)
	return b.request("INVITE", seq, headers+"Content-Type: application/sdp\r\n", offer)
}

func (b *bare) send(message string) {
	b.t.Helper()
	if _, err := b.Write([]byte(message)); err != nil {
		b.t.Fatal(err)
	}
}

// await skips messages until one matches a pattern.
func (b *bare) await(pattern string) string {
	b.t.Helper()
	for wanted := regexp.MustCompile("(?s)^" + pattern); ; {
		if len(b.pending) == 0 {
			b.pending = strings.Split(strings.ReplaceAll(string(read(b.t, b)), "\r\nSIP/2.0 ", "\r\n\x00\x00SIP/2.0 "), "\x00\x00")
		}
		message := b.pending[0]
		b.pending = b.pending[1:]
		if wanted.MatchString(message) {
			return message
		}
	}
}

var toTag = regexp.MustCompile(`\nTo: .*(;tag=\w+)`)

func (b *bare) answered() string {
	b.t.Helper()
	ok := b.await("SIP/2.0 200.*1 INVITE")
	b.to = toTag.FindStringSubmatch(ok)[1]
	return ok
}

func (b *bare) call(headers string) {
	b.t.Helper()
	b.send(b.invite(1, headers))
	b.answered()
	b.send(b.request("ACK", 1, "", ""))
}

// reply answers a request with 200.
func (b *bare) reply(request string) {
	_, rest, _ := strings.Cut(request, "\r\n")
	b.send("SIP/2.0 200 OK\r\n" + rest)
}

func TestRetransmissionsMakeOneCallAndOneKey(t *testing.T) {
	t.Parallel()
	server := startRig(t)
	b := dialBare(t, "udp", server.Addr())
	invite := b.invite(1, "")
	b.send(invite)
	b.send(invite)
	if first, again := b.answered(), b.answered(); first != again {
		t.Errorf("the repeated 200 differs:\n%s\n%s", first, again)
	}
	b.send(strings.Replace(invite, "z9hG4bK", "z9hG4bKother", 1))
	b.await("SIP/2.0 482")
	b.send(b.request("ACK", 1, "", ""))
	agent := server.next()

	for _, seq := range []int{3, 3, 2, 4} {
		b.send(b.request("INFO", seq, "Content-Type: application/dtmf\r\n", fmt.Sprint(seq)))
		b.await(fmt.Sprintf("SIP/2.0 %d.*%d INFO", map[bool]int{true: 500, false: 200}[seq == 2], seq))
	}
	expect(t, agent.keys, '3')
	expect(t, agent.keys, '4')
	for range 2 {
		b.send(b.request("BYE", 5, "", ""))
		b.await("SIP/2.0 200.*BYE")
	}
	server.idle()
	if len(server.calls) > 0 {
		t.Error("the INVITE made two calls")
	}
}

func TestPhoneBehindNATGetsAudioAndBye(t *testing.T) {
	t.Parallel()
	server := startRig(t, func(c *Config) { c.MediaTimeout = time.Second })
	b := dialBare(t, "udp", server.Addr())
	b.call("")
	read(t, b.rtp)
	b.reply(b.await("BYE sip:ada@10.9.8.7"))
	server.awaitLog("sip.media_timeout")
	server.idle()
}

func TestACallThatWentElsewhereIsNotServed(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		t1    time.Duration
		leave func(*bare)
	}{
		"no ACK": {10 * time.Millisecond, func(b *bare) { b.reply(b.await("BYE")) }},
		"a late CANCEL": {time.Minute, func(b *bare) {
			b.send(strings.NewReplacer(b.to, "", "-1CANCEL", "-1INVITE").Replace(b.request("CANCEL", 1, "", "")))
			b.await("SIP/2.0 200.*CANCEL")
			b.send(b.request("ACK", 1, "", ""))
			b.send(b.request("BYE", 2, "", ""))
			b.await("SIP/2.0 200.*BYE")
		}},
	} {
		server := startRig(t, func(m *timing) { m.t1 = c.t1 })
		b := dialBare(t, "udp", server.Addr())
		b.send(b.invite(1, ""))
		b.answered()
		c.leave(b)
		server.stop()
		if len(server.calls) > 0 {
			t.Errorf("a call with %s was served", name)
		}
	}
}

var audioPort = regexp.MustCompile(`m=audio (\d+)`)

func TestByeWaitsForTheAck(t *testing.T) {
	t.Parallel()
	server := startRig(t, func(m *timing) { m.t1 = 200 * time.Millisecond })
	b := dialBare(t, "udp", server.Addr())
	b.send(b.invite(1, ""))
	port, _ := strconv.Atoi(audioPort.FindStringSubmatch(b.answered())[1])
	for n := range byte(10) { // the audio shows that somebody is there
		packet := append([]byte{0x80, 0, 0, n, 0, 0, n, 0, 0, 0, 0, 1}, make([]byte, 256)...)
		if _, err := b.rtp.WriteToUDP(packet, &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port}); err != nil {
			t.Fatal(err)
		}
	}
	server.next().hangUp()
	for range 3 {
		if message := b.await(""); !strings.HasPrefix(message, "SIP/2.0 200") {
			t.Fatalf("before the ACK came %s", message)
		}
	}
	b.send(b.request("ACK", 1, "", ""))
	b.reply(b.await("BYE"))
	server.idle()
}

func TestRequestsOnAConnectionKeepTheirOrder(t *testing.T) {
	t.Parallel()
	server := startRig(t)
	b := dialBare(t, "tcp", server.Addr())
	b.send("\r\n\r\n")
	b.await("\r\n$")
	for _, piece := range strings.SplitAfter(b.invite(1, ""), "a") {
		b.send(piece)
	}
	b.answered()
	b.send(b.request("ACK", 1, "", ""))
	agent := server.next()
	var burst string
	for i, key := range keypad {
		burst += b.request("INFO", 2+i, "Content-Type: application/dtmf-relay\r\n", "Signal="+string(key))
	}
	b.send(burst)
	for _, key := range []byte(keypad) {
		expect(t, agent.keys, key)
	}
}

func TestReplacesKeepsTheConversation(t *testing.T) {
	t.Parallel()
	server := startRig(t)
	old, next := dialBare(t, "udp", server.Addr()), dialBare(t, "udp", server.Addr())
	old.call("")
	agent := server.next()
	server.Drain()
	next.call("Replaces: " + old.id + ";from-tag=ada;to-" + old.to[1:] + "\r\n")
	old.reply(old.await("BYE"))
	read(t, next.rtp)
	if agent.ctx.Err() != nil || len(server.calls) > 0 {
		t.Fatal("the conversation did not go on")
	}
	agent.hangUp()
	next.reply(next.await("BYE"))
	server.idle()
}

func TestOptionsAndBadRequests(t *testing.T) {
	t.Parallel()
	server := startRig(t)
	b := dialBare(t, "udp", server.Addr())
	for seq, test := range []struct{ old, new, want string }{
		{"", "", "200"},
		{"Call-ID", "Call", "400"},
		{" OPTIONS\r", " INVITE\r", "400"},
		{"Content-Length: 0", "Content-Length: 9", "400"},
		{"From: <sip:ada@10.9.8.7>", "From: <sip:private words", "400"},
		{"SIP/2.0\r", "SIP/3.0\r", "505"},
	} {
		b.send("\x00private words")
		b.send(strings.Replace(b.request("OPTIONS", seq, "", ""), test.old, test.new, 1))
		if got := b.await(""); !strings.HasPrefix(got, "SIP/2.0 "+test.want) {
			t.Errorf("with %q: %s", test.new, got)
		}
	}
	server.Drain()
	b.send(b.request("OPTIONS", 99, "", ""))
	b.await("SIP/2.0 503")
	if strings.Contains(server.logs.String(), "private") {
		t.Error("the log quotes a message")
	}
}

func TestCredentialsServeOneCallOnly(t *testing.T) {
	t.Parallel()
	server := startRig(t, trunks(Trunk{Name: "pbx", Addresses: []string{"127.0.0.1"}, Auth: Credentials{"pbx", "secret"}}))
	b := dialBare(t, "udp", server.Addr())
	b.send(b.invite(0, ""))
	challenge := regexp.MustCompile(`WWW-Authenticate: (.*)\r`).FindStringSubmatch(b.await("SIP/2.0 401"))[1]
	asked, _ := digest.ParseChallenge(challenge)
	proof, _ := digest.Digest(asked, digest.Options{Method: "INVITE", URI: "sip:agent@127.0.0.1", Username: "pbx", Password: "secret"})
	authorization := "Authorization: " + proof.String() + "\r\n"
	b.call(authorization)
	server.next()

	other := dialBare(t, "udp", server.Addr())
	other.send(other.invite(1, authorization))
	other.await("SIP/2.0 401.*stale=true")
}

func TestDialGivesUpOnASilentAddress(t *testing.T) {
	t.Parallel()
	gateway := startRig(t, func(m *timing) { m.firstResponse, m.t1 = 200*time.Millisecond, 10*time.Millisecond })
	expect(t, gateway.dial(t.Context(), phone.Transfer{To: "sip:desk@" + listenUDP(t).LocalAddr().String()}), phone.Failed)
	expect(t, gateway.dial(t.Context(), phone.Transfer{To: "tel:+15550100"}), phone.Failed)
	gateway.idle()
}

// No agent is at the addresses that these messages call, so no call is set up
// and every answer goes back to the socket that sent them.
func TestValidTortureMessages(t *testing.T) {
	t.Parallel()
	answers := map[string]string{
		"wsinv": "481", "intmeth": "501", "esc01": "404", "escnull": "405", "esc02": "501", "lwsdisp": "200", "longreq": "404",
		"dblreq": "405", "semiuri": "200", "transports": "200", "mpart01": "405", "unreason": "", "noreason": "",
	}
	for _, row := range dataset.Index(t, "sip-rfc4475-valid") {
		name := strings.TrimSuffix(filepath.Base(row["file"]), ".dat")
		t.Run(name, func(t *testing.T) {
			message, err := os.ReadFile(row["file"])
			if err != nil {
				t.Fatal(err)
			}
			b := dialBare(t, "udp", startRig(t).Addr())
			b.send(string(message))
			var answer string
			if want := answers[name]; want != "" {
				answer = b.await("SIP/2.0 [2-6]")
				if !strings.HasPrefix(answer, "SIP/2.0 "+want) {
					t.Fatalf("got %s", answer)
				}
			}
			b.send(b.request("OPTIONS", 1, "", ""))
			for got := b.await(""); !strings.Contains(got, b.id); got = b.await("") {
				if got != answer { // an INVITE's refusal is repeated
					t.Fatalf("one answer too many: %s", got)
				}
			}
		})
	}
}

// answer returns a response to a request, with more headers.
func answer(request, status, headers string) string {
	head, _, _ := strings.Cut(request, "Content-Length:")
	_, head, _ = strings.Cut(head, "\r\n")
	return "SIP/2.0 " + status + "\r\n" + head + headers + "Content-Length: 0\r\n\r\n"
}

func TestATelephoneNumberIsReferredInAFormThatThePeerTakes(t *testing.T) {
	t.Parallel()
	const asSIP, asTel = `sip:\+15550100@[^>]*user=phone\?User-to-User=`, `tel:\+15550100>`
	for server, forms := range map[string][2]string{"": {asTel, asSIP}, "sip:pbx.invalid": {asSIP, asTel}} {
		gateway := startRig(t, trunks(Trunk{Name: "pbx", Addresses: []string{"127.0.0.1"}, Server: server}))
		b := dialBare(t, "tcp", gateway.Addr())
		b.call("")
		agent, outcome := gateway.next(), make(chan phone.Outcome, 1)
		go func() {
			outcome <- agent.Referrer.Refer(t.Context(), phone.Transfer{To: "tel:+15550100", Context: map[string]string{"a": "b"}})
		}()
		b.send(answer(b.await("REFER .*Refer-To: <"+forms[0]), "400 Bad Request", ""))
		b.send(answer(b.await("REFER .*Refer-To: <"+forms[1]), "486 Busy Here", ""))
		expect(t, outcome, phone.Busy)
		b.send(b.request("BYE", 2, "", ""))
	}
}

func TestADialledCallShowsANumberThatTheCarrierTakes(t *testing.T) {
	t.Parallel()
	const caller, own = "+12025550143", "+12025550100"
	for name, test := range map[string]struct {
		trunk Trunk
		shown []string
	}{
		"after a refusal":   {Trunk{Number: own}, []string{caller, own}},
		"on Twilio":         {Trunk{Number: own, Domain: "acme.pstn.twilio.com"}, []string{own}}, // only the server is dialled
		"the called number": {Trunk{}, []string{caller, own}},
	} {
		t.Run(name, func(t *testing.T) {
			carrier := listenUDP(t)
			test.trunk.Name, test.trunk.Addresses, test.trunk.Server = "carrier", []string{"127.0.0.1"}, "sip:"+carrier.LocalAddr().String()
			gateway := startRig(t, trunks(test.trunk))
			b := dialBare(t, "udp", gateway.Addr())
			b.send(strings.Replace(b.invite(1, ""), "sip:agent@", "sip:"+own+"@", 1))
			b.answered()
			b.send(b.request("ACK", 1, "", ""))
			outcome := gateway.dial(gateway.next().ctx, phone.Transfer{To: "tel:+12025550111", From: caller})
			for _, number := range test.shown {
				var invite string
				for !strings.HasPrefix(invite, "INVITE") || !strings.Contains(invite, "From: <sip:"+number+"@") {
					invite = string(read(t, carrier))
				}
				response := answer(invite, "403 Forbidden", "X-Twilio-Error: 32204 Invalid Caller ID\r\n")
				if number == own {
					response = answer(invite, "486 Busy Here", "")
				}
				_, _ = carrier.WriteToUDPAddrPort([]byte(response), netip.MustParseAddrPort(gateway.Addr()))
			}
			expect(t, outcome, phone.Busy)
			b.send(b.request("BYE", 2, "", ""))
		})
	}
}
