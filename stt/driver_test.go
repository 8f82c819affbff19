package stt_test

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/stt"
)

// fake is a whole-utterance provider that takes no real time.
type fake struct {
	mu    sync.Mutex
	fault sim.Fault
	takes time.Duration
	runs  int
	bytes int
}

func (f *fake) Transcribe(ctx context.Context, audio []byte, options stt.Options, _ stt.Expect) (string, error) {
	f.mu.Lock()
	f.runs++
	f.bytes += len(audio)
	fault, takes := f.fault, f.takes
	f.mu.Unlock()
	if fault == sim.Stall {
		takes = time.Hour
	}
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case <-time.After(takes):
	}
	switch fault {
	case sim.Refuse:
		return "", errors.New("refused")
	case sim.Empty:
		return "", nil
	}
	return sim.Hear(options.Format, audio), nil
}

func (f *fake) fail(fault sim.Fault) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.fault = fault
}

func chainOfFakes(name string, fakes ...*fake) *stt.Chain {
	var providers []stt.Provider
	for _, f := range fakes {
		providers = append(providers, stt.Provider{Name: name, Recognizer: stt.Batch(f, time.Second)})
	}
	return stt.NewChain(slog.New(slog.DiscardHandler), providers...)
}

// turn says one utterance and returns how long its words took.
func (c *call) turn(utterance int, text, want string) time.Duration {
	c.t.Helper()
	start := time.Now()
	c.Begin(utterance, stt.Expect{})
	c.say(text)
	c.Flush(time.Second)
	c.expect(utterance, 1, want)
	c.End()
	synctest.Wait()
	return time.Since(start)
}

func TestTheBreakerSparesLaterCallsAndThenTriesAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, second := &fake{fault: sim.Stall}, &fake{}
		chain := chainOfFakes("cloud", first, second)
		if took := dial(t, chain, sim.Speak).turn(1, "yes", "yes"); took < time.Second || took > 2*time.Second {
			t.Errorf("the stall was left after %v", took)
		}
		later := dial(t, chain, sim.Speak)
		if took := later.turn(1, "no", "no"); took != 0 || first.runs != 1 {
			t.Errorf("a later call waited %v", took)
		}
		first.fail(sim.None)
		time.Sleep(time.Minute)
		later.turn(2, "hello", "hello")
		later.turn(3, "hello", "hello")
		if first.runs != 2 {
			t.Errorf("the call did not go back to the first provider")
		}
	})
}

func TestANoiseIsNoFault(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, second := &fake{}, &fake{fault: sim.Refuse}
		noise := func(media.Format, string) []byte { return make([]byte, 4000) }
		c := dial(t, chainOfFakes("cloud", first, second), noise)
		for utterance := range 10 {
			c.turn(utterance, "", "")
		}
		if first.runs != 10 {
			t.Errorf("the first provider heard %d of 10 noises", first.runs)
		}
		asked := second.runs
		c.Begin(10, stt.Expect{})
		c.say("")
		c.Flush(50 * time.Millisecond)
		c.expect(10, 1, "")
		if second.runs != asked {
			t.Error("a click was sent for a second opinion")
		}
	})
}

func TestAProviderThatKeepsReturningNothingIsLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first := &fake{fault: sim.Empty}
		c := dial(t, chainOfFakes("cloud", first, &fake{}), sim.Speak)
		for utterance := range 10 {
			c.turn(utterance, "yes", "yes")
		}
		if first.runs != 3 {
			t.Errorf("it was asked %d times", first.runs)
		}
	})
}

func TestWithEveryProviderDownAnErrorComesAndTheLastIsStillTried(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, last := &fake{fault: sim.Stall}, &fake{fault: sim.Stall}
		c := dial(t, chainOfFakes("cloud", first, last), sim.Speak)
		start := time.Now()
		c.Begin(1, stt.Expect{})
		c.say("hello")
		c.Flush(time.Second)
		if r := c.await(func(stt.Result) bool { return true }); r.Err == nil || r.Utterance != 1 || time.Since(start) > 7*time.Second {
			t.Fatalf("got %+v after %v", r, time.Since(start))
		}
		last.fail(sim.None)
		c.turn(2, "hello", "hello")
	})
}

func TestAnEmptyChainFails(t *testing.T) {
	if _, err := chainOfFakes("").Transcribe(t.Context(), sim.Speak(media.ULaw, "yes"), stt.Options{}, stt.Expect{}); err == nil {
		t.Error("no error")
	}
}

func TestTheEmbeddedProviderMayBeSlow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dial(t, chainOfFakes("embedded", &fake{takes: 12 * time.Second}), sim.Speak).turn(1, "yes", "yes")
	})
}

func TestALaterFlushCancelsAStaleRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, chainOfFakes("cloud", &fake{takes: time.Second}), sim.Speak)
		c.Begin(1, stt.Expect{})
		c.say("my card")
		c.Flush(time.Second)
		time.Sleep(500 * time.Millisecond)
		c.say("is lost")
		c.Flush(time.Second)
		if r := c.await(func(stt.Result) bool { return true }); r.Text != "my card is lost" || r.Flushes != 2 {
			t.Errorf("got %+v first", r)
		}
	})
}

func TestAMonologueCostsInProportionToItsLength(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := &fake{}
		c := dial(t, chainOfFakes("cloud", f), sim.Speak)
		c.Begin(1, stt.Expect{})
		const clause, clauses = "what time do we open today ", 100
		for i := 1; i <= clauses; i++ {
			c.say(clause)
			c.Flush(time.Second)
			c.expect(1, i, strings.TrimSpace(strings.Repeat(clause, i)))
		}
		if utteranceInput := clauses * len(sim.Speak(media.ULaw, clause)); f.bytes > 8*utteranceInput {
			t.Errorf("%d bytes were transcribed for %d spoken", f.bytes, utteranceInput)
		}
	})
}
