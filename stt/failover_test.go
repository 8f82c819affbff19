package stt_test

import (
	"strings"
	"testing"
	"time"

	"trunkline/internal/sim"
	"trunkline/stt"
)

func TestEveryFaultIsReplayedToTheNextProvider(t *testing.T) {
	faults := map[string]sim.Fault{"refuse": sim.Refuse, "stall": sim.Stall, "empty": sim.Empty, "cut": sim.Cut}
	for name, start := range clouds {
		for faultName, fault := range faults {
			t.Run(name+"/"+faultName, func(t *testing.T) {
				t.Parallel()
				first, second := start(t), newDeepgram(t, sim.DeepgramRules{})
				first.Timeout = 200 * time.Millisecond
				first.service.Fail(fault)
				c := dial(t, chainOf(first, second), sim.Speak)
				c.Begin(1, stt.Expect{})
				c.say("hello my card is lost")
				c.Flush(time.Second)
				c.expect(1, 1, "hello my card is lost")
				if second.service.Requests() != 1 {
					t.Errorf("the second provider got %d requests", second.service.Requests())
				}
			})
		}
	}
}

func TestAFaultInMidUtteranceLosesNoWord(t *testing.T) {
	first, second := clouds["deepgram"](t), clouds["google"](t)
	c := dial(t, chainOf(first, second), sim.Speak)
	c.Begin(1, stt.Expect{})
	c.say("good morning")
	c.Flush(time.Second)
	c.expect(1, 1, "good morning")
	first.service.Fail(sim.Cut)
	c.say("my card is lost")
	c.Flush(time.Second)
	last := c.await(func(r stt.Result) bool {
		if !strings.HasPrefix(r.Text, "good morning") {
			t.Errorf("the replay took back settled words: %+v", r)
		}
		return r.Flushes == 2
	})
	if last.Text != "good morning my card is lost" || c.Pause() != second.Pause() {
		t.Errorf("got %+v with a pause of %v", last, c.Pause())
	}
}

func TestLateWordsNeverReachTheNextUtterance(t *testing.T) {
	c := dial(t, chainOf(newDeepgram(t, sim.DeepgramRules{Delay: 100 * time.Millisecond})), sim.Speak)
	c.Begin(1, stt.Expect{})
	c.say("my card")
	c.await(func(r stt.Result) bool { return r.Text == "my card" }) // an interim result
	c.Flush(time.Second)
	c.Begin(2, stt.Expect{})
	c.say("yes")
	c.Flush(time.Second)
	c.expect(2, 1, "yes")
}

func TestAnIdleDeepgramSocketIsKeptAlive(t *testing.T) {
	t.Parallel()
	s := newDeepgram(t, sim.DeepgramRules{IdleLimit: 7 * time.Second})
	c := dial(t, chainOf(s), sim.Speak)
	time.Sleep(7500 * time.Millisecond)
	c.Begin(1, stt.Expect{})
	c.say("yes")
	c.Flush(time.Second)
	c.expect(1, 1, "yes")
	if s.service.Requests() != 1 {
		t.Errorf("%d sockets were opened", s.service.Requests())
	}
}
