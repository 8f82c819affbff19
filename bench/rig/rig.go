// Package rig calls a voice agent on this machine as a telephone caller would,
// stands in for its speech and language providers, and measures what the
// caller experiences. The lines on which peers are compared share no protocol
// code with the product. Each call has its own goroutines.
package rig

import (
	"errors"
	"log"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Mode is what the callers do.
type Mode string

// The modes.
const (
	Turns     Mode = "turns"     // say each clip and time the reply
	Interrupt Mode = "interrupt" // say each Over clip over a reply, which must stop
	Ignore    Mode = "ignore"    // the same, and the reply must go on
	Answer    Mode = "answer"    // give each Over clip as the answer to a question
	Load      Mode = "load"      // converse for Time, and measure the process
	Bridged   Mode = "bridged"   // the same, once the agent has bridged the call to FarEnd
	Soak      Mode = "soak"      // like Load, but all calls except the first end after a while, and others take their place
	Greeted   Mode = "greeted"   // hang up on hearing the welcome; Ramp is the measured time
)

// Options describe one run.
type Options struct {
	To    string // sip:USER@127.0.0.1:PORT, the ws:// address of a Twilio media stream or of AudioHook, or the http:// address for browser calls
	Codec string // for SIP; without one, a bare PCMU dialog is used
	SRTP  bool
	// Frames, if not zero, makes AudioHook calls with so many of the caller's frames in a message.
	Frames int
	// OneClip has every caller say the same clip, which the recogniser finds although a codec has changed it.
	OneClip bool
	// Brisk leaves out the clips with a long pause, and those that would end a scripted call.
	Brisk       bool
	Providers   string // where the simulated providers listen
	Mode        Mode
	Clips, Over string // folders
	Calls       int
	Ramp, Time  time.Duration
	PID         int // the process whose CPU and memory are measured, children included
	Verbose     bool
}

type run struct {
	Options
	work      []*clip
	shortest  *clip
	dial      func(to string) (line, error)
	providers *providers
	samples   samples
	taken     atomic.Int64
	over      atomic.Bool
}

// Run makes the calls and returns their figures.
func Run(options Options) (Figures, error) {
	if !strings.Contains(options.To, "127.0.0.1:") {
		return nil, errors.New("the rig calls 127.0.0.1 only")
	}
	r := &run{Options: options, samples: samples{values: map[string][]float64{}}}
	locator, err := r.load()
	if err != nil {
		return nil, err
	}
	sim := &providers{long: r.Over != "", voice: inTones, recogniser: func(l listening) recogniser {
		return &scripted{listening: l, locator: locator, verbose: r.Verbose}
	}}
	r.providers = sim
	stop, err := sim.serve(r.Providers)
	if err != nil {
		return nil, err
	}
	defer stop()
	switch scheme, _, _ := strings.Cut(r.To, ":"); {
	case r.Codec != "":
		e, err := newEndpoint(r.Codec, r.SRTP)
		if err != nil {
			return nil, err
		}
		defer e.close()
		r.dial = e.dial
	case scheme == "http":
		packets, err := newOpusPackets()
		if err != nil {
			return nil, err
		}
		r.dial = packets.dial
	case scheme == "sip":
		r.dial = dialSIP
	case r.Frames > 0:
		r.dial = dialGenesys(r.Frames)
	default:
		r.dial = dialTwilio
	}

	figures := r.calls()
	r.samples.summarise(figures)
	figures["turns"] = float64(max(1, len(r.samples.values["unanswered_pct"])))
	figures["llm_calls_per_turn"] = float64(sim.llmCalls.Load()) / figures["turns"]
	figures["tts_calls_per_turn"] = float64(sim.ttsCalls.Load()) / figures["turns"]
	figures["stt_s_per_turn"] = float64(sim.sttMs.Load()) / 1000 / figures["turns"]
	sim.extraRequests(figures)
	return figures, nil
}

// calls returns what the calls cost the process.
func (r *run) calls() Figures {
	idleCPU, idleMB := Usage(r.PID)
	var calls sync.WaitGroup
	defer calls.Wait()
	for i := range r.Calls {
		calls.Go(func() {
			time.Sleep(r.Ramp * time.Duration(i) / time.Duration(r.Calls))
			r.call(r.length(i))
			for r.Mode == Soak && !r.over.Load() {
				r.call(r.length(i))
			}
		})
	}
	switch r.Mode {
	case Load, Bridged:
		time.Sleep(r.Ramp + 5*time.Second)
		cores, mb := watch(r.PID, r.Time)
		r.over.Store(true)
		return Figures{"cpu_pct": 100 * cores, "calls_per_core": float64(r.Calls) / max(cores, 1e-6), "mb_per_call": (mb - idleMB) / float64(r.Calls)}
	case Soak:
		time.Sleep(r.Ramp)
		r.soak()
		r.over.Store(true)
	case Greeted:
		calls.Wait()
		time.Sleep(time.Second) // for the last records
		cpu, _ := Usage(r.PID)
		return Figures{"cpu_ms": 1000 * (cpu - idleCPU) / float64(r.Calls)}
	}
	return Figures{}
}

// watch returns the cores that a process uses over a time, and its memory at the end.
func watch(pid int, over time.Duration) (cores, mb float64) {
	before, _ := Usage(pid)
	time.Sleep(over)
	after, mb := Usage(pid)
	return (after - before) / over.Seconds(), mb
}

// load reads the clips, and returns how the recogniser knows them.
func (r *run) load() (locator, error) {
	clips, err := loadClips(r.Clips)
	if err != nil {
		return nil, err
	}
	if r.Brisk {
		clips = slices.DeleteFunc(clips, func(c *clip) bool {
			return c.pause > 500 || c.words[0].text == "no" || slices.ContainsFunc(c.words, func(w word) bool { return strings.HasSuffix(w.text, "bye") })
		})
	}
	byLength := slices.SortedStableFunc(slices.Values(clips), func(a, b *clip) int { return a.end - b.end })
	r.work, r.shortest = clips, byLength[0]
	switch {
	case r.OneClip:
		r.work = byLength[len(clips)/2:][:1]
		if r.Codec != "" || strings.HasPrefix(r.To, "http:") { // the bare dialog and the sockets change no sample
			return newEnvelope(r.work[0]), nil
		}
	case r.Over != "":
		r.work, err = loadClips(r.Over)
		clips = slices.Concat(clips, r.work)
	}
	return newClipIndex(clips), err
}

// call hangs up after length, once its turn is over.
func (r *run) call(length time.Duration) {
	dialled := time.Now()
	l, err := r.dial(r.To)
	r.samples.add("failed_pct", percent(err != nil))
	if err != nil {
		log.Print(err)
		return
	}
	defer l.hangUp()
	c := &caller{lasting: r.Mode == Soak && length == math.MaxInt64, line: l, next: time.Now(), samples: &r.samples, opts: &r.Options}
	if r.Mode == Greeted {
		r.samples.add("answer_ms", Ms(time.Since(dialled)))
		r.samples.add("unanswered_pct", percent(!c.until(5000, c.audible)))
		r.samples.add("welcome_ms", Ms(time.Since(dialled)))
		return
	}
	c.wait(3000)
	c.settle(800)
	for !r.over.Load() && time.Since(dialled) < length {
		switch n := int(r.taken.Add(1) - 1); {
		case r.Mode == Bridged:
			c.echo()
		case r.Mode == Load, r.Mode == Soak:
			c.turn(r.work[n%len(r.work)])
		case n >= len(r.work):
			return
		case r.Mode == Turns:
			r.wholeTurn(c, r.work[n])
		case r.Mode == Answer:
			c.answer(r.shortest, r.work[n])
		default:
			c.overlap(r.shortest, r.work[n], r.Mode == Interrupt)
		}
	}
}

// wholeTurn says a clip and, unless the caller was cut off, notes whether the model got exactly its words.
func (r *run) wholeTurn(c *caller, k *clip) {
	if !c.turn(k) {
		return
	}
	_, heard := r.providers.asked.Load(textOf(k.words))
	r.samples.add("misheard_pct", percent(!heard))
	if !heard && r.Verbose {
		log.Printf("%s: the model never got %q", k.name, textOf(k.words))
	}
}
