package rtc

import (
	"context"
	"encoding/json"
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pion/webrtc/v4"
	"go.uber.org/goleak"

	"trunkline/conversation/phone"
	"trunkline/media"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// gateway serves an empty page, the script, and agents: "bank" answers and "busy" does not.
type gateway struct {
	*Server
	url   string
	calls chan *agent
}

func newGateway(t *testing.T, config Config) *gateway {
	clock := media.NewClock()
	server, err := New(config, clock, slog.New(slog.NewTextHandler(t.Output(), nil)))
	must(t, err)
	g := &gateway{Server: server, calls: make(chan *agent, 1)}
	mux := http.NewServeMux()
	mux.Handle("/call.js", Script())
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<!doctype html>")) })
	mux.HandleFunc("/rtc/{agent}", func(w http.ResponseWriter, r *http.Request) { server.Serve(w, r, r.PathValue("agent"), g.admit) })
	web := httptest.NewServer(mux)
	g.url = web.URL
	var running sync.WaitGroup
	running.Go(func() { _ = clock.Run(t.Context()) })
	running.Go(func() { _ = server.Run(t.Context()) })
	t.Cleanup(func() { web.Close(); running.Wait() })
	return g
}

func (g *gateway) admit(offer phone.Offer) (phone.Serve, error) {
	if offer.To == "busy" {
		return nil, phone.ErrUnavailable
	}
	return func(ctx context.Context, call phone.Call) {
		a := &agent{}
		a.ctx, a.hangUp = context.WithCancel(ctx)
		call.Line.Attach(a)
		call.Captions(phone.Caption{Role: "agent", Text: "Hello <b>there</b>", Final: true})
		g.calls <- a
		<-a.ctx.Done()
	}, nil
}

// agent says a 1 kHz tone, and counts the frames in which it hears 5 kHz, which only wide band carries.
type agent struct {
	ctx    context.Context
	hangUp func()

	mu   sync.Mutex
	high int
	keys string
}

func tone(hz float64, samples int) []int16 {
	pcm := make([]int16, samples)
	for i := range pcm {
		pcm[i] = int16(8000 * math.Sin(2*math.Pi*hz*float64(i)/16000))
	}
	return pcm
}

func (a *agent) Hear(f *media.Frame) {
	a.mu.Lock()
	defer a.mu.Unlock()
	cycles := 0
	for i := 1; i < len(f.PCM); i++ {
		if f.PCM[i-1] < 0 && f.PCM[i] >= 0 && int(f.PCM[i])-int(f.PCM[i-1]) > 2000 {
			cycles++
		}
	}
	if cycles >= 97 && cycles <= 101 {
		a.high++
	}
}

func (a *agent) Key(key byte) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.keys += string(key)
}

func (a *agent) Speak(out []byte) bool {
	media.Linear16k.Encode(out[:0], tone(1000, 320))
	return true
}

func (a *agent) await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		a.mu.Lock()
		ok, high, keys := done(), a.high, a.keys
		a.mu.Unlock()
		if ok {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("waiting for %s: %d frames of the tone, keys %q", what, high, keys)
		}
	}
}

func (g *gateway) request(method, agent, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	g.Serve(w, httptest.NewRequest(method, "/", strings.NewReader(body)), agent, g.admit)
	return w
}

// offerOf returns an offer without candidates, of a data channel and tracks of the given kinds.
func offerOf(t *testing.T, kinds ...webrtc.RTPCodecType) string {
	peer, err := webrtc.NewPeerConnection(webrtc.Configuration{})
	must(t, err)
	defer func() { must(t, peer.GracefulClose()) }()
	for _, kind := range kinds {
		_, err = peer.AddTransceiverFromKind(kind)
		must(t, err)
	}
	_, err = peer.CreateDataChannel("call", nil)
	must(t, err)
	offer, err := peer.CreateOffer(nil)
	must(t, err)
	body, err := json.Marshal(offer)
	must(t, err)
	return string(body)
}

func TestRefusalsNameTheirCause(t *testing.T) {
	g, offer := newGateway(t, Config{}), offerOf(t, webrtc.RTPCodecTypeAudio)
	var answer phone.Description
	must(t, json.NewDecoder(g.request("POST", "bank", offer).Body).Decode(&answer))
	for _, test := range []struct {
		method, agent, body string
		status              int
		cause               string
	}{
		{"PUT", "bank", offer, 405, "GET or POST"},
		{"POST", "busy", offer, 503, "not taking calls"},
		{"POST", "bank", "v=0", 400, "must be JSON"},
		{"POST", "bank", `{"type":"offer","sdp":"hello"}`, 400, "SDP"},
		{"POST", "bank", offerOf(t, slices.Repeat([]webrtc.RTPCodecType{webrtc.RTPCodecTypeAudio}, 4)...), 400, "4 media sections"},
		{"POST", "bank", offerOf(t), 400, "audio track"},
		{"POST", "bank", strings.ReplaceAll(offer, "opus", "speex"), 400, "Opus"},
		{"POST", "bank", `{"sdp":"` + strings.Repeat("x", maxOffer), 413, "65536 bytes"},
		{"POST", "bank", `{"type":"offer","call":"a guess"}`, 404, "over"},
		{"POST", "another", `{"type":"offer","call":"` + answer.Call + `"}`, 404, "over"},
	} {
		if w := g.request(test.method, test.agent, test.body); w.Code != test.status || !strings.Contains(w.Body.String(), test.cause) {
			t.Errorf("got %d %.200s, want %d with %q", w.Code, w.Body, test.status, test.cause)
		}
	}
}

func TestTheAnswerAdvertisesOneAddressAndDeclinesVideo(t *testing.T) {
	g := newGateway(t, Config{Listen: "127.0.0.1:0", Advertise: "203.0.113.7"})
	var answer phone.Description
	must(t, json.NewDecoder(g.request("POST", "bank", offerOf(t, webrtc.RTPCodecTypeVideo, webrtc.RTPCodecTypeAudio)).Body).Decode(&answer))
	port := strings.TrimPrefix(g.Addr().String(), "127.0.0.1:")
	for _, want := range []string{"a=ice-lite", "m=video 0 ", "203.0.113.7 " + port + " typ host", "tcptype passive", "maxplaybackrate=16000"} {
		if !strings.Contains(answer.SDP, want) || strings.Contains(answer.SDP, "127.0.0.1") {
			t.Fatalf("want %q and no local address in\n%s", want, answer.SDP)
		}
	}
}

func TestOnlyAssignedAddressesAreThisMachines(t *testing.T) {
	own, err := thisMachine()
	must(t, err)
	// Any address of the loopback network can send, but only the first is assigned to the machine.
	if !own(netip.MustParseAddr("127.0.0.1")) || own(netip.MustParseAddr("127.0.0.2")) {
		t.Error("127.0.0.1 alone should be this machine's")
	}
}

func TestThereAreNoICEServersByDefault(t *testing.T) {
	if got := newGateway(t, Config{}).request("GET", "bank", "").Body.String(); got != `{"iceServers":[]}`+"\n" {
		t.Errorf("got %s", got)
	}
}

func TestCheck(t *testing.T) {
	var paths []string
	report := func(path, _ string) { paths = append(paths, path) }
	Config{}.Check(report)
	Config{":8189", "203.0.113.7", []string{"stun:a.example"}, TURN{[]string{"turns:a.example:443?transport=tcp"}, "s", time.Hour}}.Check(report)
	Config{"8189", "a.example", []string{"turn:a.example"}, TURN{[]string{"a.example"}, "", -1}}.Check(report)
	if got := strings.Join(paths, " "); got != "listen advertise stun turn.urls turn.secret turn.lifetime" {
		t.Errorf("got %s", got)
	}
}
