package transport

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	sipgo "github.com/emiago/sipgo/sip"
)

const options = "OPTIONS sip:a@b SIP/2.0\r\nVia: SIP/2.0/UDP host.invalid;branch=z9hG4bK1\r\nFrom: <sip:a@b>;tag=1\r\n" +
	"To: <sip:a@b>\r\nCall-ID: 1\r\nCSeq: 1 OPTIONS\r\nContent-Length: 0\r\n\r\n"

// start runs an endpoint that knows nobody, and that starts a transaction for each request.
func start(t testing.TB) *Endpoint {
	return startWith(t, func(r *Request) { r.Begin(); r.Respond(sipgo.StatusOK) })
}

func startWith(t testing.TB, handle func(*Request)) *Endpoint {
	t.Helper()
	e, err := Listen(Options{
		Listen: netip.MustParseAddrPort("127.0.0.1:0"),
		Known:  func(netip.Addr) bool { return false },
		Handle: handle,
		Log:    slog.New(slog.DiscardHandler),
	})
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { e.Run(ctx) })
	t.Cleanup(func() { stop(); running.Wait() })
	return e
}

// exchange writes to a new connection, and returns the first bytes that come back.
func exchange(t *testing.T, e *Endpoint, text string) string {
	t.Helper()
	conn, err := net.Dial("tcp", e.Addr(TCP).String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(20 * time.Second))
	_, _ = io.WriteString(conn, text)
	reply := make([]byte, len("SIP/2.0 200"))
	n, err := conn.Read(reply)
	if os.IsTimeout(err) {
		t.Fatal(err)
	}
	return string(reply[:n])
}

func TestOnlyIdleStrangersAreLimited(t *testing.T) {
	e := start(t)
	if got := exchange(t, e, options); got != "SIP/2.0 200" {
		t.Fatalf("got %q", got)
	}
	for i := range maxStrangers + 1 {
		if kept := exchange(t, e, "\r\n\r\n") == "\r\n"; kept != (i < maxStrangers) {
			t.Fatalf("connection %d kept: %v", i, kept)
		}
	}
}

func TestBadStreamsAreClosed(t *testing.T) {
	e := start(t)
	for _, text := range []string{"GET / HTTP/1.1\r\n\r\n", strings.Repeat("a", 70000), strings.Replace(options, "Length: 0", "Length: 70000", 1)} {
		if got := exchange(t, e, text); got != "" {
			t.Errorf("%.20q got %q", text, got)
		}
	}
}

func TestReplyAddress(t *testing.T) {
	source := netip.MustParseAddrPort("203.0.113.1:4000")
	for want, via := range map[uint16][]sipgo.ViaHeader{
		5060: {{Host: "203.0.113.1"}},
		5070: {{Host: "203.0.113.1", Port: 5070}},
		4000: {{Host: "203.0.113.1", Params: sipgo.HeaderParams{{K: "rport"}}}, {Host: "10.0.0.5"}, {Host: "host.invalid"}},
	} {
		for _, via := range via {
			if got := replyAddress(&via, source); got != netip.AddrPortFrom(source.Addr(), want) {
				t.Errorf("%v is answered at %v", via, got)
			}
		}
	}
}

// The endpoint's socket is closed, so nothing is sent.
func FuzzDatagram(f *testing.F) {
	f.Add([]byte(options))
	f.Add([]byte("SIP/2.0 200 OK" + options[strings.Index(options, "\r"):]))
	e := start(f)
	e.udp.Close()
	e.options.Handle = func(r *Request) {
		if r.Tag == "" || !complete(r.Request) {
			panic("handed over an incomplete request")
		}
		r.Respond(sipgo.StatusOK)
	}
	f.Fuzz(func(_ *testing.T, data []byte) {
		e.readDatagram(data, Hop{Network: UDP, Addr: e.Addr(UDP)})
	})
}

func TestBareLineFeedsEndLines(t *testing.T) {
	const body = "v=0\na=b\r\n\n"
	request := strings.Replace(options, "Length: 0", "Length: 10", 1)
	for name, head := range map[string]string{
		"all":   strings.ReplaceAll(request, "\r\n", "\n"),
		"first": strings.Replace(request, "\r\n", "\n", 2),
		"last":  strings.TrimSuffix(request, "\r\n") + "\n",
	} {
		for _, network := range []string{"udp", "tcp"} {
			t.Run(name+"/"+network, func(t *testing.T) {
				bodies := make(chan string, 2)
				e := startWith(t, func(r *Request) { bodies <- string(r.Body()); r.Respond(sipgo.StatusOK) })
				conn, err := net.Dial(network, e.Addr(TCP).String())
				if err != nil {
					t.Fatal(err)
				}
				defer conn.Close()
				_ = conn.SetDeadline(time.Now().Add(20 * time.Second))
				for range 2 { // the second shows that the first was read to its exact end
					_, _ = io.WriteString(conn, head+body)
					reply := make([]byte, 2000)
					if n, _ := conn.Read(reply); !strings.HasPrefix(string(reply[:n]), "SIP/2.0 200 OK\r\n") {
						t.Fatalf("got %q", reply[:n])
					}
					if got := <-bodies; got != body {
						t.Errorf("the body is %q", got)
					}
				}
			})
		}
	}
}
