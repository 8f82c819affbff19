package e2e

import (
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"trunkline/internal/peers"
	"trunkline/media"
)

// inWidget is an expression for the widget's shadow root.
const inWidget = `document.querySelector("trunkline-widget")?.shadowRoot`

// visitor is a tab that shows the widget. Its methods look inside that.
type visitor struct{ *tab }

func (v visitor) find(selector, name string) string {
	return fmt.Sprintf(`[...%s?.querySelectorAll(%q) ?? []].findLast((e) => e.checkVisibility() && !e.disabled &&
		[e.ariaLabel, e.innerText, e.labels?.[0]?.innerText].some((text) => text?.split("\n")[0] === %s))`, inWidget, selector, quoted(name))
}

func (v visitor) click(name string) {
	v.t.Helper()
	v.until("a button called "+name, `((e) => (e?.click(), e))(`+v.find("button, summary", name)+`)`)
}

func (v visitor) see(text string) {
	v.t.Helper()
	v.until(quoted(text)+" in the widget", inWidget+`?.querySelector(".panel").innerText.includes(`+quoted(text)+`)`)
}

// write types a message with the keyboard.
func (v visitor) write(text string) {
	v.t.Helper()
	v.until("the box", `((e) => (e?.focus(), e))(`+v.find("textarea", "Type a message")+`)`)
	v.press(text + keyEnter)
}

// all returns the text of each element that matches, one a line.
func (v visitor) all(selector string) string {
	return v.eval(fmt.Sprintf(`[...%s.querySelectorAll(%q)].map((e) => e.textContent).join("\n")`, inWidget, selector))
}

// shop is a gateway with testdata/shop.yaml, and a site that embeds it under a strict policy and unruly styles.
type shop struct {
	*server
	site *httptest.Server
}

const shopPage = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Lantern Books</title>
<style nonce="n">* { color: red !important; font: 40px serif !important; letter-spacing: 4px } button, p, trunkline-widget { display: none !important }</style>
<script nonce="n">window.events = [], window.violations = [];
addEventListener("trunkline:event", (e) => events.push(e.detail));
addEventListener("securitypolicyviolation", (e) => violations.push(e.violatedDirective));</script>
<h1>Lantern Books</h1>
<script nonce="n" src="http://%s/v1/widget.js" data-agent="shop" data-context='{"page": "/returns"}' async></script>`

func serveShop(t *testing.T, settings string) shop {
	routes := http.NewServeMux()
	site := httptest.NewServer(routes)
	t.Cleanup(site.Close)
	agent := strings.ReplaceAll(string(must(os.ReadFile("testdata/shop.yaml"))), "SITE", site.URL)
	// A restart must find its port still free.
	s := serve(t, fmt.Sprintf("agents: [agents]\nhttp: {listen: %q}\n%s", peers.FreeAddress(t), settings), "agents/shop.yaml", agent,
		"agents/vault.yaml", "id: vault\nunderstanding: {engine: lexical}\nintents: {open: {utterances: [open], response: No.}}")
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", fmt.Sprintf("default-src 'none'; script-src 'nonce-n'; style-src 'nonce-n'; img-src 'self'; "+
			"media-src 'self'; connect-src http://%[1]s ws://%[1]s; form-action 'none'; require-trusted-types-for 'script'", s.http))
		fmt.Fprintf(w, shopPage, s.http)
	})
	routes.HandleFunc("/picture.svg", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "image/svg+xml")
		fmt.Fprint(w, `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="180"><path d="M0 0h320v180H0z" fill="#cde"/><path d="M0 180l110-110 210 110z" fill="#689"/></svg>`)
	})
	routes.HandleFunc("/sound.wav", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(media.EncodeWAV(pause(time.Second), 8000, 1))
	})
	return shop{s, site}
}

// visit opens the shop's site and its widget.
func (s shop) visit(b *tab) visitor {
	v := visitor{b}
	v.navigate(s.site.URL)
	v.click("Open chat")
	v.see("Welcome to Lantern Books")
	return v
}

func tone(hertz float64, length time.Duration) []int16 {
	pcm := pause(length)
	for i := range pcm {
		pcm[i] = int16(6000 * math.Sin(2*math.Pi*hertz*float64(i)/8000))
	}
	return pcm
}

// microphone makes a browser hear audio, over and over.
func microphone(t *testing.T, pcm ...[]int16) recording {
	return recording(writeWAV(t, pcm...))
}

// tapAudio lets hear measure the page's next call, and stops the browser from removing a steady tone as noise.
func (b *tab) tapAudio() {
	b.eval(`(() => {
		const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices), audio = new AudioContext({sampleRate: 8000});
		navigator.mediaDevices.getUserMedia = () => open({audio: {echoCancellation: false, noiseSuppression: false, autoGainControl: false}});
		const analyser = new AnalyserNode(audio, {fftSize: 512, smoothingTimeConstant: 0}), bins = new Float32Array(256);
		window.RTCPeerConnection = class extends RTCPeerConnection {
			constructor(options) {
				super(options);
				this.addEventListener("track", ({track}) => (window.tapped = audio.createMediaStreamSource(new MediaStream([track]))).connect(analyser));
			}
		};
		window.loud = (hertz) => {
			analyser.getFloatFrequencyData(bins);
			return bins[Math.round(hertz / 8000 * 512)] > Math.max(-45, Math.max(...bins) - 6);
		};
	})()`)
}

// hear waits until a tone has been among the loudest in the call, or has not been, ten times running.
func (b *tab) hear(hertz float64, heard bool) {
	b.t.Helper()
	b.eval(`window.run = 0`)
	b.until(fmt.Sprintf("%v Hz to be heard: %v", hertz, heard), fmt.Sprintf(`(window.run = loud(%v) === %v ? run + 1 : 0) >= 10`, hertz, heard))
}

// toneLength returns for how long a tone has most of a recording's energy.
func toneLength(pcm []int16, hertz float64) (length time.Duration) {
	const window = 160
	for ; len(pcm) >= window; pcm = pcm[window:] {
		var re, im, energy float64
		for i, sample := range pcm[:window] {
			sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / 8000)
			x := float64(sample)
			re, im, energy = re+x*cos, im+x*sin, energy+x*x
		}
		if energy > window*500*500 && 2*(re*re+im*im)/window > 0.8*energy {
			length += 20 * time.Millisecond
		}
	}
	return length
}
