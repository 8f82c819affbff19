package e2e

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"trunkline/conversation/phone"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/sip"
)

// patience bounds a wait for sound, with room for a heavily loaded machine.
const patience = 30 * time.Second

// radio is an agent whose welcome lasts two minutes, so that a caller can tell at any time that it is still there.
var radio = "id: radio\npublic: true\nunderstanding: {engine: lexical}\nwelcome: " + strings.Repeat("Good morning people, what music do we open today? ", 50) +
	"\nintents: {hours: {utterances: [what time do we open], response: Today.}}\n"

// simulated returns settings with the radio agent and speech that costs next to nothing.
func simulated(t testing.TB) string {
	return speechFor(t, strconv.Quote(write(t, t.TempDir(), "radio.yaml", radio)))
}

// speechFor is simulated with other agents.
func speechFor(t testing.TB, agents ...string) string {
	return "agents: [" + strings.Join(agents, ", ") + "]\n" + simulatedSpeech(t)
}

// simulatedSpeech is the settings of a gateway that loads no speech model.
func simulatedSpeech(t testing.TB) string {
	return fmt.Sprintf("stt: [{provider: deepgram, url: %q, api_key: %s, timeout: 1m}]\ntts: [{provider: openai, url: %q, api_key: %[2]s, timeout: 1m}]\n",
		sim.NewDeepgram(t, sim.DeepgramRules{}).URL, sim.Key, sim.NewOpenAI(t).URL)
}

// servedBy is the settings that give some services, such as llm, to a simulator. Their deadline allows for a machine that other tests starve.
func servedBy(simulator *sim.OpenAI, services ...string) (settings string) {
	for _, service := range services {
		settings += fmt.Sprintf("\n%s: [{provider: openai, url: %q, api_key: %s, model: m, timeout: 1m}]\n", service, simulator.URL, sim.Key)
	}
	return settings
}

// crowd makes many calls from one SIP endpoint in the test's process.
type crowd struct {
	t        testing.TB
	endpoint *sip.Server
	number   string // that its calls come from
}

func newCrowd(t testing.TB, codecs ...string) *crowd {
	config := sip.DefaultConfig()
	if config.Listen = "127.0.0.1:0"; codecs != nil {
		config.Codecs = codecs
	}
	return startCrowd(t, config, nil)
}

// startCrowd is newCrowd for one that also answers the calls that admit takes.
func startCrowd(t testing.TB, config sip.Config, admit phone.Admit) *crowd {
	clock := media.NewClock()
	c := &crowd{t, must(sip.Listen(config, clock, slog.New(slog.DiscardHandler))), "+15550123"}
	var parts sync.WaitGroup
	parts.Go(func() { _ = clock.Run(t.Context()) })
	parts.Go(func() { _ = c.endpoint.Run(t.Context(), admit) })
	t.Cleanup(parts.Wait)
	return c
}

// leg is one of a crowd's calls.
type leg struct {
	hangUp context.CancelFunc
	done   chan struct{}
	// These are set when done is closed.
	err     error
	dropped bool // the far end hung up
	quality media.Quality

	mu    sync.Mutex
	loud  int // frames with sound in them
	muted bool
	words []byte // still to say
}

func (c *crowd) dial(uri string) *leg {
	ctx, cancel := context.WithCancel(c.t.Context())
	l := &leg{hangUp: cancel, done: make(chan struct{})}
	go func() {
		defer close(l.done)
		l.err = c.endpoint.Place(ctx, uri, sip.PlaceOptions{From: c.number}, func(talking context.Context, call phone.Call) {
			call.Line.Attach(l)
			<-talking.Done()
			l.dropped, l.quality = ctx.Err() == nil, call.Line.Quality()
		})
	}()
	return l
}

// connect is dial for a call that must be answered.
func (c *crowd) connect(uri string) *leg {
	c.t.Helper()
	l := c.dial(uri)
	if !l.hears(patience) {
		c.t.Fatalf("a call heard nothing: %v", l.end())
	}
	return l
}

func (l *leg) Key(byte) {}

func (l *leg) Hear(frame *media.Frame) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if max(frame.PCM[0], frame.PCM[2], frame.PCM[5]) > sim.Level/4 {
		l.loud++
	}
}

func (l *leg) Speak(out []byte) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	n := copy(out, l.words)
	l.words = l.words[n:]
	media.ULaw.Silence(out[n:])
	return !l.muted
}

// mute stops the caller's packets.
func (l *leg) mute() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.muted = true
}

func (l *leg) say(ulaw []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.words = ulaw
}

func (l *leg) sounds() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.loud
}

// hears reports whether more sound comes than a jitter buffer could hold, before the call or the time is over.
func (l *leg) hears(within time.Duration) bool {
	enough := l.sounds() + 12
	for deadline := time.After(within); l.sounds() < enough; {
		select {
		case <-time.After(50 * time.Millisecond):
		case <-l.done:
			return false
		case <-deadline:
			return false
		}
	}
	return true
}

// end hangs up, and returns the call's error.
func (l *leg) end() error {
	l.hangUp()
	<-l.done
	return l.err
}

func (l *leg) refused() bool { return l.err != nil && strings.Contains(l.err.Error(), "503") }

// get returns the status and body of a page, or 0 if the gateway does not answer.
func (s *server) get(path string) (int, string) {
	response, err := http.Get("http://" + s.http + path)
	if err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(body)
}

// metric adds up the series whose lines begin with prefix.
func (s *server) metric(prefix string) (sum float64) {
	_, page := s.get("/metrics")
	for line := range strings.Lines(page) {
		if rest, ok := strings.CutPrefix(line, prefix); ok && !strings.HasPrefix(rest, "_") {
			sum += must(strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndex(line, " "):]), 64))
		}
	}
	return sum
}

func (s *server) awaitLog(text string) {
	s.t.Helper()
	eventually(s.t, "the log to say "+text, func() bool { return strings.Contains(s.output.String(), text) })
}
