package stt_test

import (
	"testing"
	"time"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/stt"
)

// wordBytes is a simulated word and its gap, in mu-law.
const wordBytes = int((sim.WordTime + sim.GapTime) * 8000 / time.Second)

func TestAFlushInsideAWordSplitsIt(t *testing.T) {
	c := dial(t, chainOf(newDeepgram(t, sim.DeepgramRules{})), sim.Speak)
	audio := sim.Speak(media.ULaw, "good morning people")
	c.Begin(1, stt.Expect{})
	c.Write(audio[:wordBytes+800])
	c.Flush(time.Second)
	c.expect(1, 1, "good mor")
	c.Write(audio[wordBytes+800:])
	c.Flush(time.Second)
	c.expect(1, 2, "good mor people")
}

func TestAMendedFlushLeavesEveryWordWholeAndOnce(t *testing.T) {
	for name, rules := range map[string]sim.DeepgramRules{"prompt": {}, "late": {Delay: 30 * time.Millisecond}, "unmarked": {NoFromFinalize: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := dial(t, chainOf(newDeepgram(t, rules)), sim.Speak)
			const want = "no no no my card is lost"
			audio := sim.Speak(media.ULaw, want[3:])
			for utterance, step := range []int{500, 900, 1700, wordBytes, 3000} {
				c.Begin(utterance, stt.Expect{})
				c.say("no")
				c.Flush(time.Second)
				c.expect(utterance, 1, "no")
				flushes, at := 1, 0
				for ; at+step < len(audio); at += step {
					c.Write(audio[at : at+step-160])
					c.Flush(time.Second)
					c.Write(audio[at+step-160 : at+step])
					time.Sleep(time.Duration(flushes%2) * time.Millisecond) // the outcome is the same whether or not the flush is out
					c.Mend()
					flushes++
				}
				c.Write(audio[at:])
				c.Flush(time.Second)
				c.expect(utterance, flushes+1, want)
			}
		})
	}
}

func TestAProviderThatIsSlowToMendIsFlushedOnlyAtSurePauses(t *testing.T) {
	c := dial(t, chainOf(newDeepgram(t, sim.DeepgramRules{Delay: 600 * time.Millisecond})), sim.Speak)
	c.Begin(1, stt.Expect{})
	c.say("good")
	c.Flush(time.Second)
	c.expect(1, 1, "good")
	before := c.Pause()
	c.Mend()
	c.say("morning")
	c.Flush(time.Second)
	c.expect(1, 2, "good morning")
	if before >= stt.SurePause || c.Pause() != stt.SurePause {
		t.Errorf("the pause went from %v to %v", before, c.Pause())
	}
}
