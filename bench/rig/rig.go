// Package rig calls a voice agent on this machine as a telephone caller would,
// stands in for its speech and language providers, and measures what the
// caller experiences. It shares no code with the product. Each call has its own goroutines.
package rig

import (
	"errors"
	"log"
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
)

// Options describe one run.
type Options struct {
	To          string // sip:USER@127.0.0.1:PORT, or the ws:// address of a Twilio media stream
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
	work     []*clip
	shortest *clip
	tally    tally
	taken    atomic.Int64
	over     atomic.Bool
}

// Run makes the calls and returns their figures.
func Run(options Options) (Figures, error) {
	if !strings.Contains(options.To, "127.0.0.1:") {
		return nil, errors.New("the rig calls 127.0.0.1 only")
	}
	r := &run{Options: options, tally: tally{values: map[string][]float64{}}}
	known, err := r.load()
	if err != nil {
		return nil, err
	}
	sim := &providers{atlas: newAtlas(known), long: r.Over != "", verbose: r.Verbose}
	stop, err := sim.serve(r.Providers)
	if err != nil {
		return nil, err
	}
	defer stop()

	_, idleMB := usage(r.PID)
	var calls sync.WaitGroup
	for i := range r.Calls {
		calls.Go(func() {
			time.Sleep(r.Ramp * time.Duration(i) / time.Duration(r.Calls))
			r.call()
		})
	}
	figures := Figures{}
	if r.Mode == Load {
		time.Sleep(r.Ramp + 5*time.Second)
		cores, mb := watch(r.PID, r.Time)
		r.over.Store(true)
		figures["cpu_pct"], figures["calls_per_core"] = 100*cores, float64(r.Calls)/max(cores, 1e-6)
		figures["mb_per_call"] = (mb - idleMB) / float64(r.Calls)
	}
	calls.Wait()
	r.tally.summarise(figures)
	figures["turns"] = float64(max(1, len(r.tally.values["unanswered_pct"])))
	figures["llm_calls_per_turn"] = float64(sim.llmCalls.Load()) / figures["turns"]
	figures["tts_calls_per_turn"] = float64(sim.ttsCalls.Load()) / figures["turns"]
	figures["stt_s_per_turn"] = float64(sim.sttMs.Load()) / 1000 / figures["turns"]
	return figures, nil
}

// watch returns the cores that a process uses over a time, and its memory at the end.
func watch(pid int, over time.Duration) (cores, mb float64) {
	before, _ := usage(pid)
	time.Sleep(over)
	after, mb := usage(pid)
	return (after - before) / over.Seconds(), mb
}

// load reads the clips, and returns all that the recogniser must know.
func (r *run) load() ([]*clip, error) {
	clips, err := loadClips(r.Clips)
	if err != nil {
		return nil, err
	}
	r.work, r.shortest = clips, slices.MinFunc(clips, func(a, b *clip) int { return a.end - b.end })
	if r.Over == "" {
		return clips, nil
	}
	r.work, err = loadClips(r.Over)
	return slices.Concat(clips, r.work), err
}

func (r *run) call() {
	dial := dialTwilio
	if strings.HasPrefix(r.To, "sip:") {
		dial = dialSIP
	}
	l, err := dial(r.To)
	r.tally.add("failed_pct", percent(err != nil))
	if err != nil {
		log.Print(err)
		return
	}
	defer l.hangUp()
	c := &caller{line: l, next: time.Now(), tally: &r.tally, opts: &r.Options}
	c.wait(3000)
	c.settle(800)
	for !r.over.Load() {
		switch n := int(r.taken.Add(1) - 1); {
		case r.Mode == Load:
			c.turn(r.work[n%len(r.work)])
		case n >= len(r.work):
			return
		case r.Mode == Turns:
			c.turn(r.work[n])
		case r.Mode == Answer:
			c.answer(r.shortest, r.work[n])
		default:
			c.overlap(r.shortest, r.work[n], r.Mode == Interrupt)
		}
	}
}
