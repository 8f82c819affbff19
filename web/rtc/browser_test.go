package rtc

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/pion/turn/v5"

	"trunkline/media"
)

// helpers runs in the page before each scenario.
const helpers = `
const { Call } = await import("/call.js");
window.until = async (what, done) => {
  for (const end = Date.now() + 30000; !(await done()); await new Promise((r) => setTimeout(r, 50)))
    if (Date.now() > end) throw new Error("waiting for " + what + " after " + states);
};
window.dial = async (agent, connection) => {
  window.captions = [], window.states = [];
  window.call = new Call("/rtc/" + agent, {
    connection,
    microphone: { echoCancellation: false, noiseSuppression: false, autoGainControl: false },
    onCaption: (c) => captions.push(c),
    onState: (s) => states.push(s),
  });
  await call.start();
  await until("the connection", () => call.state === "connected");
};
window.hearAgent = async () => {
  const audio = new AudioContext({ sampleRate: 16000 }), analyser = new AnalyserNode(audio, { fftSize: 256, smoothingTimeConstant: 0 });
  audio.createMediaStreamSource(new MediaStream([call.peer.getReceivers()[0].track])).connect(analyser);
  const bins = new Float32Array(128);
  await until("1 kHz", () => (analyser.getFloatFrequencyData(bins), bins[16] > -35 && bins[16] === Math.max(...bins)));
  await audio.close();
};
window.route = () => call.peer.getSenders()[0].transport.iceTransport.getSelectedCandidatePair()?.local;
`

type browser struct {
	ctx context.Context
	t   *testing.T
}

// openBrowser starts Chromium with a 5 kHz tone as its microphone.
func openBrowser(t *testing.T) context.Context {
	path, err := exec.LookPath("chromium-headless-shell")
	if err != nil {
		t.Skip("chromium-headless-shell is not installed")
	}
	microphone := filepath.Join(t.TempDir(), "microphone.wav")
	must(t, os.WriteFile(microphone, media.EncodeWAV(tone(5000, 32000), 16000, 1), 0o600))
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("use-file-for-fake-audio-capture", microphone),
		chromedp.Flag("autoplay-policy", "no-user-gesture-required"))
	for _, flag := range []string{
		"use-fake-ui-for-media-stream", "use-fake-device-for-media-stream", "allow-loopback-in-peer-connection",
		"disable-quic", "disable-component-update",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { _ = chromedp.Cancel(ctx); closeTab(); stopBrowser() })
	must(t, chromedp.Do(ctx))
	return ctx
}

func visit(ctx context.Context, t *testing.T, g *gateway) browser {
	must(t, chromedp.Do(ctx, chromedp.Navigate(g.url)))
	b := browser{ctx, t}
	b.expect(helpers, "")
	return b
}

// expect runs the body of an async function, and checks what it returns.
func (b browser) expect(script, want string) {
	b.t.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](`(async () => {`+script+`})().then((v) => String(v ?? ""))`, chromedp.EvalAwaitPromise))
	if err != nil || got != want {
		b.t.Fatalf("%.100s: got %q and %v, want %q", script, got, err, want)
	}
}

// converse checks that audio flows both ways now.
func (b browser) converse(a *agent) {
	b.t.Helper()
	a.await(b.t, "a new count", func() bool { a.high = 0; return true })
	a.await(b.t, "the microphone", func() bool { return a.high >= 10 })
	b.expect(`await hearAgent()`, "")
}

func TestChromium(t *testing.T) {
	ctx := openBrowser(t)
	for name, scenario := range map[string]func(context.Context, *testing.T){
		"a whole call": wholeCall, "TCP": overTCP, "TURN": overTURN, "a refusal": refusedCall,
	} {
		t.Run(name, func(t *testing.T) { scenario(ctx, t) })
	}
}

func wholeCall(ctx context.Context, t *testing.T) {
	g := newGateway(t, Config{})
	b := visit(ctx, t, g)
	b.expect(`await dial("bank"); call.press("155#"); return route().protocol`, "udp")
	a := <-g.calls
	b.converse(a)
	a.await(t, "keys", func() bool { return a.keys == "155#" })
	b.expect(`await until("a caption", () => captions.length); return JSON.stringify(captions)`,
		`[{"role":"agent","text":"Hello <b>there</b>","final":true}]`)
	b.expect(`call.peer.getSenders()[0].dtmf.insertDTMF("77*")`, "")
	a.await(t, "RFC 4733 keys", func() bool { return a.keys == "155#77*" })

	b.expect(`const before = route().usernameFragment; await call.restart();
		await until("a new path", () => route() && route().usernameFragment !== before)`, "")
	b.converse(a)
	a.hangUp()
	b.expect(`await until("the end", () => call.state === "ended")`, "")
}

func overTCP(ctx context.Context, t *testing.T) {
	g := newGateway(t, Config{})
	b := visit(ctx, t, g)
	b.expect(`const accept = RTCPeerConnection.prototype.setRemoteDescription;
		RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
		  return accept.call(this, { type, sdp: sdp.replace(/a=candidate:\S+ \d udp .*\r\n/g, "") });
		};
		await dial("bank"); return route().protocol`, "tcp")
	a := <-g.calls
	b.converse(a)
	b.expect(`call.hangUp(); return states.at(-1)`, "ended")
	select {
	case <-a.ctx.Done():
	case <-time.After(iceFailed):
		t.Error("the hang-up did not reach the conversation")
	}
}

// newRelay starts a TURN server on address that takes credentials made from the secret "shared".
func newRelay(t *testing.T, address string) (*turn.Server, string) {
	socket, err := net.ListenPacket("udp4", address)
	must(t, err)
	relay, err := turn.NewServer(turn.ServerConfig{
		Realm:       "test",
		AuthHandler: turn.LongTermTURNRESTAuthHandler("shared", nil),
		PacketConnConfigs: []turn.PacketConnConfig{{
			PacketConn:            socket,
			RelayAddressGenerator: &turn.RelayAddressGeneratorStatic{RelayAddress: net.IPv4(127, 0, 0, 1), Address: "127.0.0.1"},
		}},
	})
	must(t, err)
	t.Cleanup(func() { _ = relay.Close() })
	return relay, socket.LocalAddr().String()
}

// overTURN also takes the relay away, so that the client must find a new path by itself.
func overTURN(ctx context.Context, t *testing.T) {
	relay, address := newRelay(t, "127.0.0.1:0")
	g := newGateway(t, Config{TURN: TURN{URLs: []string{"turn:" + address}, Secret: "shared"}})
	b := visit(ctx, t, g)
	b.expect(`await dial("bank", { iceTransportPolicy: "relay" }); return route().type`, "relay")
	a := <-g.calls
	b.converse(a)

	b.expect(`states.length = 0`, "")
	must(t, relay.Close())
	newRelay(t, address)
	b.expect(`await until("a new path", () => states.includes("reconnecting") && states.at(-1) === "connected")`, "")
	b.converse(a)
}

func refusedCall(ctx context.Context, t *testing.T) {
	visit(ctx, t, newGateway(t, Config{})).expect(
		`return dial("busy").catch((error) => [error.message, states, call.peer.getSenders().some((s) => s.track?.readyState === "live")])`,
		"not taking calls now,connecting,ended,false")
}
