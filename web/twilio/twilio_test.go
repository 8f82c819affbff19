package twilio

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base64"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"trunkline/conversation/phone"
	"trunkline/media"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const startMessage = `{"event":"start","streamSid":"MZ1","start":{"streamSid":"MZ1","callSid":"CA1",
	"customParameters":{"from":"+15550100","tier":"gold"},"mediaFormat":{"encoding":"audio/x-mulaw","sampleRate":8000,"channels":1}}}`

// carrier plays Twilio's side of a stream.
type carrier struct {
	*websocket.Conn
	t *testing.T
}

func dial(t *testing.T, config Config, signed bool, admit phone.Admit) carrier {
	clock := media.NewClock()
	var running sync.WaitGroup
	running.Go(func() { _ = clock.Run(t.Context()) })
	server := New(config, clock, slog.New(slog.DiscardHandler))
	running.Add(1)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer running.Done()
		server.Serve(w, r, "bank", admit)
	}))
	host, header := strings.TrimPrefix(web.URL, "http://"), http.Header{}
	if signed {
		header.Set("X-Twilio-Signature", sign(config.AuthToken, "wss://"+host+"/ws"))
	}
	socket, _, err := websocket.DefaultDialer.Dial("ws://"+host+"/ws", header)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { socket.Close(); web.Close(); running.Wait() })
	_ = socket.SetReadDeadline(time.Now().Add(20 * time.Second))
	c := carrier{socket, t}
	c.send(`{"event":"connected","protocol":"Call","version":"1.0.0"}`)
	return c
}

func sign(token, url string) string {
	mac := hmac.New(sha1.New, []byte(token))
	mac.Write([]byte(url))
	return base64.StdEncoding.EncodeToString(mac.Sum(nil))
}

func (c carrier) send(format string, args ...any) {
	if err := c.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...)); err != nil {
		c.t.Fatal(err)
	}
}

func (c carrier) expect(event string) (m incoming) {
	c.t.Helper()
	if err := c.ReadJSON(&m); err != nil || m.Event != event || m.StreamSid != "MZ1" {
		c.t.Fatalf("got %+v and %v, want %s", m, err, event)
	}
	return m
}

func (c carrier) expectClose(code int, reason string) {
	c.t.Helper()
	if _, data, err := c.ReadMessage(); !websocket.IsCloseError(err, code) || !strings.Contains(err.Error(), reason) {
		c.t.Errorf("got %q and %v, want close %d with %q", data, err, code, reason)
	}
}

// parrot says back the frames that are one loud byte repeated. A star clears the line, and a hash hangs up.
type parrot struct {
	line  media.Line
	queue []byte
	done  chan struct{}
}

func (p *parrot) Hear(f *media.Frame) {
	if f.Data[0] < 10 && bytes.Count(f.Data, f.Data[:1]) == len(f.Data) {
		p.queue = append(p.queue, f.Data...)
	}
}

func (p *parrot) Key(key byte) {
	if key == '*' {
		p.line.(media.Clearer).Clear()
	} else {
		close(p.done)
	}
}

func (p *parrot) Speak(out []byte) bool {
	n := copy(out, p.queue)
	p.queue = p.queue[n:]
	return n > 0
}

func admitParrot(phone.Offer) (phone.Serve, error) {
	return func(ctx context.Context, call phone.Call) {
		p := &parrot{line: call.Line, done: make(chan struct{})}
		call.Line.Attach(p)
		select {
		case <-p.done:
		case <-ctx.Done():
		}
	}, nil
}

func TestAudioKeysClearAndAHangUpThatWaitsForItsMark(t *testing.T) {
	attached := make(chan struct{})
	c := dial(t, Config{}, false, func(offer phone.Offer) (phone.Serve, error) {
		serve, err := admitParrot(offer)
		return func(ctx context.Context, call phone.Call) {
			serve(ctx, phone.Call{Line: announcing{call.Line.(line), attached}})
		}, err
	})
	c.send(startMessage)
	<-attached
	var audio []byte
	for level := range byte(5) {
		audio = append(audio, bytes.Repeat([]byte{level}, 160)...)
	}
	c.send(`{"event":"media","media":{"track":"inbound","chunk":"1","payload":"%s"}}`, base64.StdEncoding.EncodeToString(audio))
	for i := range 5 {
		if got := c.expect("media").Media.Payload; !bytes.Equal(got, audio[160*i:][:160]) {
			t.Fatalf("frame %d is %x", i, got)
		}
	}
	mark := c.expect("mark").Mark.Name
	c.send(`{"event":"dtmf","dtmf":{"track":"inbound_track","digit":"*"}}`)
	c.expect("clear")

	c.send(`{"event":"dtmf","dtmf":{"track":"inbound_track","digit":"#"}}`)
	closed := make(chan struct{})
	go func() { c.expectClose(websocket.CloseNormalClosure, ""); close(closed) }()
	select {
	case <-closed:
		t.Fatal("hung up before the audio had played")
	case <-time.After(200 * time.Millisecond):
	}
	c.send(`{"event":"mark","mark":{"name":%q}}`, mark)
	<-closed
}

type line interface {
	media.Line
	media.Clearer
}

type announcing struct {
	line
	attached chan struct{}
}

func (a announcing) Attach(h media.Handler) { a.line.Attach(h); close(a.attached) }

func TestStopEndsTheConversation(t *testing.T) {
	c := dial(t, Config{}, false, admitParrot)
	c.send(startMessage)
	c.send(`{"event":"a later addition"}`)
	c.send(`{"event":"stop","stop":{}}`)
	c.expectClose(websocket.CloseNormalClosure, "")
}

func TestParametersAreBelievedOnlyIfSigned(t *testing.T) {
	for signed, want := range map[bool]string{true: "+15550100 gold", false: " "} {
		offers := make(chan phone.Offer, 1)
		c := dial(t, Config{AuthToken: "12345"}, signed, func(offer phone.Offer) (phone.Serve, error) {
			offers <- offer
			return nil, phone.ErrUnavailable
		})
		c.send(startMessage)
		c.expectClose(websocket.CloseTryAgainLater, "not taking calls")
		if o := <-offers; o.From+" "+o.Context["tier"] != want || o.ID != "CA1" || o.To != "bank" || o.Channel != "twilio" {
			t.Errorf("signed %v: %+v", signed, o)
		}
	}
}

func TestAWithheldCallerHasNoNumber(t *testing.T) {
	offers := make(chan phone.Offer, 1)
	c := dial(t, Config{}, false, func(offer phone.Offer) (phone.Serve, error) {
		offers <- offer
		return nil, phone.ErrUnavailable
	})
	c.send("%s", strings.Replace(startMessage, "+15550100", "+266696687", 1))
	if o := <-offers; o.From != "" || o.Context["from"] != "" || o.Context["caller_withheld"] != "true" {
		t.Errorf("got %+v", o)
	}
}

func TestBadStreamsAreToldWhy(t *testing.T) {
	c := dial(t, Config{}, false, admitParrot)
	c.send("%s", strings.Replace(startMessage, "8000", "16000", 1))
	c.expectClose(websocket.CloseUnsupportedData, "8000 Hz")

	c = dial(t, Config{}, false, admitParrot)
	c.send(startMessage)
	c.send(`{"event":"media","media":{"payload":"not base64"}}`)
	c.expectClose(websocket.CloseUnsupportedData, "JSON")
}

func TestSignatures(t *testing.T) {
	for _, test := range []struct {
		config             Config
		request, signature string
		want               bool
	}{
		{Config{AuthToken: "12345"}, "bot.example/ws", "ZP1CdL+sV2pQZPttopnfF5CMYMM=", true},
		{Config{AuthToken: "12345"}, "bot.example:8443/ws", "ZP1CdL+sV2pQZPttopnfF5CMYMM=", true},
		{Config{AuthToken: "12345"}, "bot.example/ws", sign("12345", "wss://bot.example:443/ws/"), true},
		{Config{"12345", "wss://bot.example/voice/"}, "inner:8080/ws", sign("12345", "wss://bot.example/voice/ws"), true},
		{Config{"12345", "wss://bot.example"}, "other.example/ws", sign("12345", "wss://other.example/ws"), false},
		{Config{AuthToken: "12345"}, "bot.example/other", "ZP1CdL+sV2pQZPttopnfF5CMYMM=", false},
		{Config{AuthToken: "12345"}, "bot.example/ws", "", false},
		{Config{}, "bot.example/ws", sign("", "wss://bot.example/ws"), false},
	} {
		r := httptest.NewRequest(http.MethodGet, "http://"+test.request, nil)
		r.Header.Set("X-Twilio-Signature", test.signature)
		if got := New(test.config, nil, nil).Signed(r); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

func TestCheck(t *testing.T) {
	for config, want := range map[Config]string{
		{}: "", {"t", "wss://bot.example"}: "", {"t", "https://bot.example"}: "public_url", {"", "wss://bot.example"}: "auth_token",
	} {
		got := ""
		if config.Check(func(path, _ string) { got += path }); got != want {
			t.Errorf("%+v: got %q", config, got)
		}
	}
}
