package sip

import (
	"context"
	"flag"
	"fmt"
	"log/slog"
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"trunkline/conversation/phone"
	"trunkline/internal/peers"
	"trunkline/media"
)

// patience bounds every wait for something that must happen.
const patience = 20 * time.Second

func TestMain(m *testing.M) {
	// These tests mostly wait, so more can run at once than there are cores. The command line still decides.
	_ = flag.Set("test.parallel", "16")
	goleak.VerifyTestMain(m)
}

// rig is a running server. Its agents keep each call until the test hangs up.
type rig struct {
	*Server
	t     testing.TB
	calls chan *leg
	logs  *logBuffer
	stop  func()
}

// leg is a call as its conversation sees it.
type leg struct {
	phone.Call
	*ear
	offer  phone.Offer
	ctx    context.Context
	hangUp context.CancelFunc

	far         *peers.SIPpRun
	checkpoints int
}

// testPorts gives each server its own RTP ports, so that no test hears another's stray packets.
var testPorts atomic.Int32

func testConfig() Config {
	config := DefaultConfig()
	config.Listen = "127.0.0.1:0"
	first := 20000 + 40*int(testPorts.Add(1)%300)
	config.RTPPorts = fmt.Sprintf("%d-%d", first, first+39)
	return config
}

// startRig takes functions that change the *Config before Listen, or the *timing after it.
func startRig(t testing.TB, changes ...any) *rig {
	t.Helper()
	config := testConfig()
	for _, change := range changes {
		if change, ok := change.(func(*Config)); ok {
			change(&config)
		}
	}
	r := &rig{t: t, calls: make(chan *leg, 2000), logs: &logBuffer{}}
	clock := media.NewClock()
	var err error
	r.Server, err = Listen(config, clock, slog.New(slog.NewTextHandler(r.logs, &slog.HandlerOptions{Level: slog.LevelDebug})))
	if err != nil {
		t.Fatal(err)
	}
	r.timing.byeWait = 500 * time.Millisecond
	for _, change := range changes {
		if change, ok := change.(func(*timing)); ok {
			change(&r.timing)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { _ = clock.Run(ctx) })
	running.Go(func() { _ = r.Run(ctx, r.admitAgent) })
	r.stop = func() { cancel(); running.Wait() }
	t.Cleanup(func() {
		r.stop()
		if t.Failed() {
			t.Logf("log of %s:\n%s", r.Addr(), r.logs)
		}
	})
	return r
}

// patient makes a stopping server wait for its last requests, which the test needs to be sent.
func patient(m *timing) { m.byeWait = patience }

func trunks(list ...Trunk) func(*Config) { return func(c *Config) { c.Trunks = list } }

func (r *rig) admitAgent(offer phone.Offer) (phone.Serve, error) {
	switch {
	case offer.To == "closed":
		return nil, phone.ErrUnavailable
	case offer.To != "agent" && !strings.HasPrefix(offer.To, "+"):
		return nil, phone.ErrUnknown
	}
	return r.keep(offer, agentTone), nil
}

func (r *rig) keep(offer phone.Offer, tone float64) phone.Serve {
	return func(ctx context.Context, call phone.Call) {
		kept, hangUp := context.WithCancel(ctx)
		l := &leg{Call: call, ear: &ear{format: call.Line.Format(), tone: tone, keys: make(chan byte, 64)}, offer: offer, ctx: ctx, hangUp: hangUp}
		call.Line.Attach(l.ear)
		r.calls <- l
		<-kept.Done()
	}
}

func (r *rig) uri(user string) string { return "sip:" + user + "@" + r.Addr() }

func (r *rig) next() *leg {
	r.t.Helper()
	return receive(r.t, r.calls, "a call")
}

// place calls a URI in the background. If it is answered, the call comes from next.
func (r *rig) place(uri string, options PlaceOptions) <-chan error {
	result := make(chan error, 1)
	go func() { result <- r.Place(r.t.Context(), uri, options, r.keep(phone.Offer{}, callerTone)) }()
	return result
}

func (r *rig) dial(ctx context.Context, to phone.Transfer) <-chan phone.Outcome {
	result := make(chan phone.Outcome, 1)
	go func() { result <- r.Dial(ctx, to, r.keep(phone.Offer{}, callerTone)) }()
	return result
}

// idle waits until the server holds no call.
func (r *rig) idle() {
	r.t.Helper()
	eventually(r.t, "the server to forget its calls", func() bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		return len(r.Server.calls) == 0 && r.active == 0
	})
}

func (r *rig) awaitLog(text string) {
	r.t.Helper()
	eventually(r.t, "the log to say "+text, func() bool { return strings.Contains(r.logs.String(), text) })
}

func receive[T any](t testing.TB, from <-chan T, what string) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(patience):
		t.Fatalf("waited in vain for %s", what)
		panic("unreachable")
	}
}

func expect[T comparable](t testing.TB, from <-chan T, want T) {
	t.Helper()
	if got := receive(t, from, fmt.Sprint(want)); got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

const agentTone, callerTone = 1000, 450

// ear sends a tone, and keeps what it hears.
type ear struct {
	format media.Format
	tone   float64
	keys   chan byte

	mu     sync.Mutex
	sample int
	heard  []int16
}

func (e *ear) Hear(frame *media.Frame) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.heard = append(e.heard, frame.PCM...)
}

func (e *ear) Key(key byte) { e.keys <- key }

func (e *ear) Speak(out []byte) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.format.Encode(out[:0], sine(e.tone, e.format.Rate(), e.sample, e.format.FrameSamples()))
	e.sample += e.format.FrameSamples()
	return true
}

// hears waits until a tone arrives from now on.
func (e *ear) hears(t testing.TB, tone float64) {
	t.Helper()
	e.mu.Lock()
	e.heard = nil
	e.mu.Unlock()
	eventually(t, fmt.Sprint("a tone of ", tone, " Hz"), func() bool {
		e.mu.Lock()
		defer e.mu.Unlock()
		return holdsTone(e.heard, e.format.Rate(), tone)
	})
}

func sine(tone float64, rate, from, count int) []int16 {
	pcm := make([]int16, count)
	for i := range pcm {
		pcm[i] = int16(8000 * math.Sin(2*math.Pi*tone*float64(from+i)/float64(rate)))
	}
	return pcm
}

// holdsTone says whether ten frames are loud and have 95% of their power at one frequency.
func holdsTone(pcm []int16, rate int, tone float64) bool {
	pure := 0
	for size := rate / 50; len(pcm) >= size; pcm = pcm[size:] {
		var re, im, power float64
		for i, s := range pcm[:size] {
			sin, cos := math.Sincos(2 * math.Pi * tone * float64(i) / float64(rate))
			re, im, power = re+cos*float64(s), im+sin*float64(s), power+float64(s)*float64(s)
		}
		if power > 1e7*float64(size) && 2*(re*re+im*im)/float64(size) > 0.95*power {
			pure++
		}
	}
	return pure >= 10
}
