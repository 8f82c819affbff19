package turn

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/media"
)

const ms = time.Millisecond

// stage drives a Taker as a session would, with a recogniser that answers a flush 80 ms later.
type stage struct {
	*Taker
	t        *testing.T
	now      time.Duration
	playback Playback
	next     Words // what the recogniser will say
	dueAt    time.Duration
	events   []timed
}

type timed struct {
	Event
	at time.Duration
}

// speaking returns a stage on which the agent is a second into a reply.
func speaking(t *testing.T, expect dialog.Expect) *stage {
	s := &stage{Taker: New(), t: t, playback: Sounding}
	s.FlushAfter = 60 * ms
	s.Prompt(expect)
	s.hear(Quiet, time.Second)
	return s
}

// listening returns a stage on which the agent has just finished.
func listening(t *testing.T, expect dialog.Expect) *stage {
	s := speaking(t, expect)
	s.finishReply()
	return s
}

func usual(change ...func(*dialog.Expect)) dialog.Expect {
	expect := dialog.Expect{Listen: dialog.DefaultListening()}
	for _, f := range change {
		f(&expect)
	}
	return expect
}

func (s *stage) finishReply() {
	s.playback = Drained
	s.hear(Quiet, 20*ms)
	s.playback, s.events = Waiting, nil
}

func (s *stage) hear(sound Sound, length time.Duration) {
	for end := s.now + length; s.now < end; {
		s.now += media.FrameTime
		s.Hear(sound)
		s.Tick(s.now)
		if s.Hushed() {
			s.Played(Waiting)
		} else {
			s.Played(s.playback)
		}
		if s.dueAt != 0 && s.now >= s.dueAt {
			s.dueAt = 0
			s.Recognised(s.next)
		}
		s.collect()
	}
}

func (s *stage) collect() {
	for event, ok := s.Next(); ok; event, ok = s.Next() {
		s.events = append(s.events, timed{event, s.now})
		switch event.Kind {
		case Open:
			s.next.Utterance, s.next.Flushes = event.Utterance, 0
		case Flush:
			s.next.Flushes, s.dueAt = s.next.Flushes+1, s.now+80*ms
		}
	}
}

// say speaks for a while, and returns when the speech ended.
func (s *stage) say(length time.Duration, text string, ending Ending, overlap Overlap) time.Duration {
	s.next.Text, s.next.Ending, s.next.Overlap = text, ending, overlap
	s.hear(Speech, length)
	return s.now
}

func (s *stage) press(keys string) {
	for _, key := range []byte(keys) {
		s.Key(key)
		s.hear(Quiet, 200*ms)
	}
}

func (s *stage) all(kind Kind) []timed {
	return slices.DeleteFunc(slices.Clone(s.events), func(e timed) bool { return e.Kind != kind })
}

func (s *stage) one(kind Kind) timed {
	s.t.Helper()
	found := s.all(kind)
	if len(found) != 1 {
		s.t.Fatalf("want one event of kind %d, got %+v", kind, s.events)
	}
	return found[0]
}

func (s *stage) none(kinds ...Kind) {
	s.t.Helper()
	for _, kind := range kinds {
		if found := s.all(kind); len(found) > 0 {
			s.t.Fatalf("want no event of kind %d, got %+v", kind, found)
		}
	}
}

func TestTheWordsSetTheWait(t *testing.T) {
	waits := map[Ending]time.Duration{Answered: 160 * ms, Question: 300 * ms, Neutral: 560 * ms, Hesitant: 1160 * ms, Trailing: 1600 * ms, Unfinished: 2200 * ms}
	for ending, want := range waits {
		s := listening(t, usual())
		end := s.say(time.Second, "words", ending, Interrupted)
		s.hear(Quiet, 3*time.Second)
		if take := s.one(Take); take.at-end != want || take.Text != "words" {
			t.Errorf("ending %d: took %q after %v, want %v", ending, take.Text, take.at-end, want)
		}
	}
}

func TestAYesThatWouldActWaitsForWhatMayFollowIt(t *testing.T) {
	s := listening(t, usual(func(e *dialog.Expect) { e.Consent = true }))
	end := s.say(300*ms, "okay", Answered, Interrupted)
	s.hear(Quiet, 3*time.Second)
	if take := s.one(Take); take.at-end != 800*ms {
		t.Errorf("took it after %v", take.at-end)
	}
}

func TestAGuessStartsAsSoonAsTheWordsAreSettled(t *testing.T) {
	s := listening(t, usual())
	end := s.say(time.Second, "a latte", Neutral, Interrupted)
	s.hear(Quiet, 300*ms)
	if guess := s.one(Guess); guess.at-end != 140*ms {
		t.Errorf("guessed after %v", guess.at-end)
	}
	s.say(time.Second, "a latte with milk", Neutral, Interrupted)
	s.one(Drop)
	s.hear(Quiet, time.Second)
	if take := s.one(Take); take.Text != "a latte with milk" || len(s.all(Guess)) != 2 {
		t.Errorf("got %+v", s.events)
	}
}

func TestASlowSpeakerIsGivenTheirOwnPause(t *testing.T) {
	s := listening(t, usual())
	s.say(time.Second, "I lost", Neutral, Interrupted)
	s.hear(Quiet, 540*ms)
	end := s.say(time.Second, "I lost my card", Neutral, Interrupted)
	s.hear(Quiet, time.Second)
	if take := s.one(Take); take.at-end != 540*ms+pauseMargin {
		t.Errorf("took after %v", take.at-end)
	}
}

func TestAHesitationIsNeitherGuessedNorTaken(t *testing.T) {
	s := listening(t, usual())
	s.say(time.Second, "I'd like to", Unfinished, Interrupted)
	s.hear(Quiet, 1400*ms)
	s.none(Guess, Take)
}

func TestABreathAfterATurnCostsNothing(t *testing.T) {
	s := listening(t, usual())
	end := s.say(time.Second, "hello", Neutral, Interrupted)
	s.hear(Quiet, 200*ms)
	s.hear(Onset, 100*ms)
	s.hear(Quiet, time.Second)
	s.none(Drop)
	if take := s.one(Take); take.at-end != 560*ms {
		t.Errorf("took after %v", take.at-end)
	}
}

func TestACallerWhoGoesOnIsMergedAndThenGivenLonger(t *testing.T) {
	s := listening(t, usual())
	s.say(time.Second, "I want a dark roast", Neutral, Interrupted)
	s.hear(Quiet, 700*ms)
	s.say(400*ms, "coffee", Neutral, Interrupted)
	if !s.Hushed() {
		t.Fatal("the reply may start over the caller")
	}
	end := s.now
	s.hear(Quiet, 160*ms)
	if !s.one(Interrupt).Continues {
		t.Error("not treated as the same turn")
	}
	s.Listen(usual())
	s.events = nil
	s.hear(Quiet, time.Second)
	if take := s.one(Take); take.at-end != 560*ms+patienceStep {
		t.Errorf("took after %v", take.at-end)
	}
}

func TestAnInterruptionHushesAtOnceAndEndsTheReply(t *testing.T) {
	s := speaking(t, usual())
	if s.hear(Onset, hushAfter); !s.Hushed() {
		t.Fatal("still speaking")
	}
	s.say(400*ms, "stop", Neutral, Interrupted)
	s.hear(Quiet, 200*ms)
	if s.one(Interrupt).Continues {
		t.Error("merged with the turn before")
	}
	s.hear(Quiet, time.Second)
	s.none(Take) // not until the dialog has caught up
	s.Listen(usual())
	s.hear(Quiet, 20*ms)
	s.one(Take)
}

func TestTheReplyCarriesOn(t *testing.T) {
	for name, sound := range map[string]func(*stage){
		"a backchannel":    func(s *stage) { s.say(400*ms, "uh huh", Neutral, Harmless); s.hear(Quiet, 160*ms) },
		"a cough":          func(s *stage) { s.say(200*ms, "", Neutral, Harmless); s.hear(Quiet, 160*ms) },
		"a bark":           func(s *stage) { s.hear(Onset, 200*ms); s.hear(Noise, 40*ms) },
		"a click":          func(s *stage) { s.hear(Onset, 100*ms); s.hear(Quiet, 120*ms) },
		"a crying baby":    func(s *stage) { s.say(900*ms, "", Neutral, Harmless) },
		"a word left open": func(s *stage) { s.say(200*ms, "I", Unfinished, Undecided); s.hear(Quiet, 420*ms) },
	} {
		t.Run(name, func(t *testing.T) {
			s := speaking(t, usual())
			if sound(s); s.Hushed() {
				t.Fatal("still hushed")
			}
			s.playback = Drained
			s.hear(Quiet, 20*ms)
			s.playback = Waiting
			s.hear(Quiet, 3*time.Second)
			s.one(Finished)
			s.none(Interrupt, Take)
		})
	}
}

func TestWordsThatTheReplyCarriedOnOverDoNotAnswerALaterQuestion(t *testing.T) {
	s := speaking(t, usual())
	s.say(300*ms, "yes", Neutral, Harmless)
	s.hear(Quiet, 300*ms)
	s.next.Overlap = Interrupted // the recogniser repeats itself, and the question has begun
	s.Recognised(s.next)
	s.hear(Quiet, time.Second)
	s.none(Interrupt)
}

func TestBargeInCanBeOff(t *testing.T) {
	s := speaking(t, usual(func(e *dialog.Expect) { e.Listen.BargeIn = false }))
	if s.say(time.Second, "stop", Neutral, Interrupted); s.Hushed() {
		t.Fatal("hushed")
	}
	s.none(Open, Interrupt)
}

func TestNoInputCountsFromTheEndOfThePromptAndIgnoresNoise(t *testing.T) {
	s := listening(t, usual())
	start := s.now
	s.hear(Noise, time.Second)
	s.say(300*ms, "", Neutral, Harmless)
	s.hear(Quiet, 5*time.Second)
	if at := s.one(NoInput).at - start; at != 5*time.Second {
		t.Errorf("after %v", at)
	}
}

func TestEndlessSoundEnds(t *testing.T) {
	s := listening(t, usual())
	s.say(12*time.Second, "", Neutral, Harmless)
	s.one(NoInput)

	s = listening(t, usual())
	s.say(MaxUtterance+time.Second, "and so on", Neutral, Interrupted)
	s.one(Take)
}

func TestAnAnswerThatBeginsInBabbleBeforeThePromptEndsIsKept(t *testing.T) {
	s := speaking(t, usual())
	s.say(time.Second, "", Neutral, Harmless)
	babble := s.Utterance()
	s.say(200*ms, "brew a coffee", Neutral, Interrupted)
	s.playback = Drained
	s.hear(Speech, 20*ms)
	if !s.Listening() || s.Utterance() != babble {
		t.Fatalf("utterance %d became %d", babble, s.Utterance())
	}
	s.hear(Quiet, time.Second)
	s.one(Take)
}

func TestComfortComesWhileAReplyIsLate(t *testing.T) {
	s := listening(t, usual())
	s.ComfortAfter, s.ComfortEvery = 1500*ms, 5*time.Second
	s.press("1#")
	taken := s.one(Keyed).at
	s.hear(Quiet, 7*time.Second)
	late := s.all(Late)
	if len(late) != 2 || late[0].at-taken != 1500*ms || late[1].at-late[0].at != 5*time.Second {
		t.Fatalf("got %+v after %v", late, taken)
	}
	s.playback = Sounding
	if s.hear(Quiet, 20*time.Second); len(s.all(Late)) != 2 {
		t.Error("comfort during the reply")
	}
}

func entries(s *stage) string {
	var all []string
	for _, e := range s.all(Keyed) {
		all = append(all, e.Text)
	}
	return strings.Join(all, ",")
}

func TestKeys(t *testing.T) {
	four := func(e *dialog.Expect) { e.Length = 4 }
	for name, c := range map[string]struct {
		expect dialog.Expect
		keys   string
		wait   time.Duration
		want   string
	}{
		"by length":        {usual(four), "1234", 0, "1234"},
		"by terminator":    {usual(four), "12#", 0, "12"},
		"by the gap":       {usual(four), "12", 3 * time.Second, "12"},
		"before the gap":   {usual(four), "12", 2 * time.Second, ""},
		"by the maximum":   {usual(func(e *dialog.Expect) { e.Listen.MaxKeys = 3 }), "123", 0, "123"},
		"no terminator":    {usual(four, func(e *dialog.Expect) { e.Listen.Terminator = "" }), "1#2*", 0, "1#2*"},
		"keys not allowed": {usual(func(e *dialog.Expect) { e.Listen.Keys = false }), "1#", 0, ""},
	} {
		s := listening(t, c.expect)
		s.press(c.keys)
		if s.hear(Quiet, c.wait); entries(s) != c.want {
			t.Errorf("%s: got %q, want %q", name, entries(s), c.want)
		}
	}
}

func TestKeysAfterAnEntry(t *testing.T) {
	one := usual(func(e *dialog.Expect) { e.Length = 1 })
	for name, c := range map[string]struct {
		secure, typeAhead bool
		keys, want        string
	}{
		"a habitual terminator is dropped":    {false, true, "1234#", "1234"},
		"the next entry is typed ahead":       {false, true, "12345", "1234,5"},
		"unless type-ahead is off":            {false, false, "12345", "1234"},
		"surplus secure keys are never heard": {true, true, "12345", "1234"},
		"but those after the terminator are":  {true, true, "1234#5", "1234,5"},
		"also after a short entry":            {true, true, "12#5", "12,5"},
		"and after a long one":                {true, true, "123456#7", "1234,7"},
	} {
		s := listening(t, usual(func(e *dialog.Expect) { e.Length, e.Listen.Secure, e.Listen.TypeAhead = 4, c.secure, c.typeAhead }))
		s.press(c.keys)
		s.Prompt(one)
		if s.hear(Quiet, 20*ms); len(s.all(Interrupt)) > 0 {
			s.Listen(one)
		}
		if s.hear(Quiet, 20*ms); entries(s) != c.want {
			t.Errorf("%s: got %q, want %q", name, entries(s), c.want)
		}
	}
}

func TestAMenuKeyNeedsNoPause(t *testing.T) {
	for keys, want := range map[string]string{"1": "1", "71": ""} {
		s := listening(t, usual(func(e *dialog.Expect) { e.Menu = "01" }))
		s.press(keys)
		if s.hear(Quiet, 20*ms); entries(s) != want {
			t.Errorf("%s: got %q, want %q", keys, entries(s), want)
		}
	}
}

func TestKeysWaitForAPromptThatCannotBeInterrupted(t *testing.T) {
	s := speaking(t, usual(func(e *dialog.Expect) { e.Length, e.Listen.KeyBargeIn = 2, false }))
	s.press("42")
	s.none(Interrupt, Keyed)
	s.finishReply()
	if s.hear(Quiet, 20*ms); entries(s) != "42" {
		t.Errorf("got %q", entries(s))
	}
}

// Whatever happens on the line, events come in an order that the conversation can follow, and silence never lasts.
func TestAnyCallStaysInOrderAndMovesOn(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		s := listening(t, usual())
		agentHasFloor, open, seen := false, false, 0
		follow := func() {
			for ; seen < len(s.events); seen++ {
				switch kind := s.events[seen].Kind; kind {
				case Open, Close:
					if open == (kind == Open) {
						t.Fatalf("seed %d: utterances overlap: %+v", seed, s.events)
					}
					open = !open
				case Take, Keyed, NoInput, Interrupt, Finished:
					if agentHasFloor != (kind == Interrupt || kind == Finished) {
						t.Fatalf("seed %d: out of turn: %+v", seed, s.events)
					}
					if agentHasFloor = !agentHasFloor; agentHasFloor {
						s.Prompt(usual())
					} else if kind == Interrupt {
						s.Listen(usual())
					}
				}
			}
		}
		for range 100 {
			s.playback = Playback(random.IntN(4))
			s.next.Text = []string{"", "a", "b"}[random.IntN(3)]
			s.next.Ending, s.next.Overlap = Ending(1+random.IntN(6)), Overlap(random.IntN(3))
			if random.IntN(20) == 0 {
				s.Key("1#"[random.IntN(2)])
			}
			sound := Sound(random.IntN(4))
			for range random.IntN(40) {
				s.hear(sound, 20*ms)
				follow()
			}
		}
		s.playback = Drained
		before := len(s.all(NoInput))
		for range 1000 {
			s.hear(Quiet, 20*ms)
			follow()
		}
		if len(s.all(NoInput)) == before {
			t.Fatalf("seed %d: stuck", seed)
		}
	}
}

func TestOnlyAFlushInsideSpeechIsMended(t *testing.T) {
	for gap, want := range map[time.Duration]int{60 * ms: 1, 140 * ms: 1, 160 * ms: 0, 400 * ms: 0} {
		s := listening(t, usual())
		s.say(time.Second, "a large cof", Neutral, Interrupted)
		s.hear(Quiet, gap)
		s.hear(Onset, 60*ms)
		s.say(time.Second, "a large coffee", Neutral, Interrupted)
		s.hear(Quiet, time.Second)
		if got := len(s.all(Mend)); got != want {
			t.Errorf("after a gap of %v, %d flushes were mended", gap, got)
		}
	}
}

func TestALongBreathIsNotRecognisedOverAndOver(t *testing.T) {
	s := listening(t, usual())
	began := s.now
	for range 40 {
		s.say(400*ms, "and so on", Neutral, Interrupted)
		s.hear(Quiet, 80*ms)
	}
	s.hear(Quiet, time.Second)
	var replayed time.Duration
	for _, mend := range s.all(Mend) {
		replayed += mend.at - began
	}
	if unmended := len(s.all(Flush)) - len(s.all(Mend)); replayed == 0 || replayed > maxReplay || unmended != 1 {
		t.Errorf("%v was replayed, and %d flushes stood", replayed, unmended)
	}
	s.one(Take)
}

func TestAShortRemarkIsHeardOutBeforeItEndsAReply(t *testing.T) {
	s := speaking(t, usual())
	s.say(200*ms, "no", Neutral, Interrupted)
	s.Recognised(s.next)
	s.hear(Quiet, 140*ms)
	s.say(400*ms, "no problem", Neutral, Harmless)
	s.hear(Quiet, 300*ms)
	s.none(Interrupt)
	if s.Hushed() {
		t.Error("the reply does not carry on")
	}
	s.hear(Quiet, time.Second)
	end := s.say(200*ms, "no", Neutral, Interrupted)
	s.hear(Quiet, time.Second)
	if after := s.one(Interrupt).at - end; after != 160*ms {
		t.Errorf("the reply ended after %v", after)
	}
}
