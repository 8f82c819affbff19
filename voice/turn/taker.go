// Package turn decides who has the floor on a call: when the caller's turn has
// ended, whether a sound over the agent is an interruption, and when a silence
// has gone on too long.
//
// It is a state machine. It has no sockets, goroutines or clock: Tick gives it
// the time. Hear, Key, Tick and Played do not allocate, so they can run on the media clock.
package turn

import (
	"time"

	"trunkline/dialog"
	"trunkline/media"
)

// Kind says what an Event asks for.
type Kind uint8

// The kinds of event. The first four are for the recogniser, the rest for the dialog.
const (
	Open      Kind = iota + 1 // start recognising a new utterance
	Flush                     // settle the words so far
	Mend                      // speech went on at once, so the last flush may have cut a word
	Close                     // the utterance is over
	Guess                     // Text will probably be the turn: start on it
	Drop                      // the guess was wrong
	Take                      // Text is the caller's turn
	Keyed                     // Text is the caller's keyed entry
	NoInput                   // the caller said nothing in time
	Interrupt                 // the reply is cut short; Listen must follow
	Finished                  // the reply has played out
	Late                      // the reply keeps the caller waiting
)

// Event is a decision of the Taker.
type Event struct {
	Kind      Kind
	Text      string
	Utterance int           // Open
	Voiced    time.Duration // Flush: the speech in the utterance so far
	Silence   time.Duration // Take: since the caller's speech ended
	Settled   time.Duration // Take: how much of that silence had passed when the words were settled
	// Continues marks an Interrupt that is the rest of the turn just taken.
	Continues bool
	// SpokeOver marks a NoInput after a yes-or-no prompt that carried on over some words of the caller's.
	SpokeOver bool

	keys int // Keyed: how many keys of the keypad's buffer make the entry
}

// Playback is what the player did in one tick.
type Playback uint8

// The states of playback.
const (
	Waiting  Playback = iota // nothing was played: no audio is ready, or the Taker is Hushed
	Aside                    // a comfort statement was played
	Sounding                 // the reply was played
	Drained                  // the whole reply has been played
)

type floor uint8

const (
	agents   floor = iota // a reply is being made or played
	yielding              // the reply was interrupted, and the dialog is catching up
	callers
)

// Taker holds one call's turn-taking. The agent has the floor first.
type Taker struct {
	// FlushAfter is the shortest silence worth asking the recogniser about.
	FlushAfter time.Duration
	// ComfortAfter and ComfortEvery time the Late events; zero turns them off.
	ComfortAfter, ComfortEvery time.Duration

	now      time.Duration
	floor    floor
	expect   dialog.Expect
	deadline time.Duration // for input, while the caller has the floor
	reply    reply
	heard    hearing
	speech   utterance
	keypad   keypad
	patience time.Duration // added to the wait for a caller who has been cut off
	events   []Event
	next     int

	spokeOver bool // the last reply carried on over words
}

// reply is the agent's side of the turn in progress.
type reply struct {
	answers  bool          // it answers speech, which the caller might not have finished
	askedAt  time.Duration // when that speech ended
	prompted bool          // expect is this reply's own
	played   time.Duration
	lateAt   time.Duration
	hushed   bool
}

// New returns a Taker that waits for the agent's first reply.
func New() *Taker {
	t := &Taker{events: make([]Event, 0, 16)}
	t.expect.Listen = dialog.DefaultListening()
	return t
}

// Next returns the oldest event that has not been returned yet.
func (t *Taker) Next() (Event, bool) {
	if t.next == len(t.events) {
		return Event{}, false
	}
	event := t.events[t.next]
	t.next++
	if t.next == len(t.events) {
		t.events, t.next = t.events[:0], 0
	}
	if event.Kind == Keyed {
		event.Text = t.keypad.remove(event.keys)
	}
	return event, true
}

// Pending reports whether Next has an event.
func (t *Taker) Pending() bool { return len(t.events) > 0 }

// Listening reports whether the caller has the floor.
func (t *Taker) Listening() bool { return t.floor != agents }

// Hushed reports whether the agent must keep quiet for now.
func (t *Taker) Hushed() bool { return t.reply.hushed }

// Reply gives the agent the floor for a reply that no event asked for. It fails while
// events are waiting and, unless it is urgent, while the caller is speaking or keying.
func (t *Taker) Reply(urgent bool) bool {
	if t.Pending() || !urgent && (t.speech.open || !t.keypad.empty()) {
		return false
	}
	t.closeUtterance()
	t.giveFloor(false)
	return true
}

// Prompt says what the reply in progress expects in answer.
func (t *Taker) Prompt(expect dialog.Expect) {
	t.expect, t.reply.prompted = expect, true
	if t.floor == agents && !expect.Listen.BargeIn {
		t.closeUtterance()
		t.reply.hushed = false
	}
}

// Listen gives the caller the floor after an Interrupt.
func (t *Taker) Listen(expect dialog.Expect) {
	t.expect = expect
	t.floor, t.deadline = callers, t.now+expect.Listen.NoInput
	t.reply = reply{}
}

// Expecting returns what the dialog is waiting for.
func (t *Taker) Expecting() dialog.Expect { return t.expect }

// Tick moves time on to now, a frame after the tick before.
func (t *Taker) Tick(now time.Duration) {
	t.now = now
	t.collectKeys()
	t.decide()
}

// Played says what the player did after this tick.
func (t *Taker) Played(playback Playback) {
	switch {
	case t.floor == callers:
	case playback == Drained && t.floor == agents:
		t.finish()
	case playback == Sounding:
		t.reply.played += media.FrameTime
		t.reply.lateAt = t.now + t.ComfortEvery
	case playback == Aside:
		t.reply.lateAt = t.now + t.ComfortEvery
	case t.heard.quiet == 0 && t.speech.open || t.reply.lateAt == 0:
		t.reply.lateAt = max(t.reply.lateAt, t.now+t.ComfortAfter)
	case t.ComfortAfter > 0 && t.now >= t.reply.lateAt && !t.reply.hushed:
		t.reply.lateAt = t.now + t.ComfortEvery
		t.emit(Event{Kind: Late})
	}
}

func (t *Taker) finish() {
	// The caller may have begun to answer in a sound that has had no words so far, such as babble.
	unheard := t.speech.wordless && t.speech.words.Text == "" && !t.settled()
	if t.speech.excused && !unheard {
		t.closeUtterance()
	}
	if t.reply.answers {
		t.patience /= 2
	}
	t.emit(Event{Kind: Finished})
	t.Listen(t.expect)
}

// decide acts on whatever has changed.
func (t *Taker) decide() {
	t.flushIfPaused()
	switch {
	case t.floor == agents:
		t.judgeOverlap()
	case t.floor == yielding:
	case t.speech.open:
		t.judgeEnding()
	case t.heard.quiet > 0:
		t.checkDeadline()
	}
}

func (t *Taker) checkDeadline() {
	if t.now >= t.deadline && t.keypad.empty() {
		t.emit(Event{Kind: NoInput, SpokeOver: t.spokeOver && t.expect.YesNo})
		t.giveFloor(false)
	}
}

func (t *Taker) giveFloor(answers bool) {
	t.floor, t.reply = agents, reply{answers: answers}
	t.spokeOver = false
}

func (t *Taker) interrupt(continues bool) {
	t.floor, t.reply = yielding, reply{}
	t.spokeOver = false // the prompt was not heard out, so its question must not be asked alone
	t.emit(Event{Kind: Interrupt, Continues: continues})
}

func (t *Taker) emit(event Event) { t.events = append(t.events, event) }
