// Package pickup decides what to do in the first moments of a call that the gateway has placed: whether a person or a
// machine has answered, and when to speak. It is a state machine with the time as an argument, and starts no goroutines.
//
// Nothing is gained by speaking over a greeting, so the agent acts only in a pause, on all that it has heard by then.
// What is in doubt is a person. The agent goes on listening through its first sentence, and takes that back for a machine.
package pickup

import (
	"time"

	"trunkline/dialog/builtin"
)

const (
	// openingSilence is how long the agent waits for a first word.
	openingSilence = 2 * time.Second
	// personPause ends a person's greeting, and latePause one whose words have not come from the recogniser.
	personPause, latePause = 500 * time.Millisecond, 1200 * time.Millisecond
	// A greeting that goes on for longGreeting, and whose words do not tell, is likely a machine's. It is given latePause for a beep.
	// One that goes on for machineGreeting is a machine's.
	longGreeting, machineGreeting = 2 * time.Second, 6 * time.Second
	// screenerPause ends a screening assistant's question.
	screenerPause = time.Second
	// mailboxPause stands in for the beep of a mailbox that has none.
	mailboxPause = 2500 * time.Millisecond
	// shortRemark is the longest with which a person can break into a mailbox's greeting, or into the message.
	shortRemark = 1500 * time.Millisecond
	// longestHold is how long the agent waits in silence to be put through, and longestWait bounds it all.
	longestHold, longestWait = 40 * time.Second, 2 * time.Minute
	// mostTries is how often the message is begun, and how many of a screener's questions are answered.
	mostTries = 3
)

// Heard is the state of the line. A remark is the far end's speech since a long pause, or since the agent began to speak.
type Heard struct {
	Now time.Duration // since the answer
	// Length runs from the remark's first speech to its last, and is zero if there is none. Quiet is the time since any speech or tone.
	Length, Quiet time.Duration
	// Words says who the remark's words so far belong to, and Settled that no more are due.
	Words   builtin.Answerer
	Settled bool
	Beeped  bool // since the last step
	Playing bool // the agent's words have not finished
}

// Action is what the call must do.
type Action uint8

// The actions. Each stops what the agent is saying, and the last three are final.
const (
	Wait         Action = iota // nothing changes
	Hush                       // say nothing
	Introduce                  // say that the call is automated
	LeaveMessage               // from its start
	AnswerScreener
	Converse // a person has heard the introduction
	HangUp   // the message has been left
	GiveUp   // neither a person nor a beep has come
)

type phase uint8

const (
	listening phase = iota
	introducing
	awaitingBeep
	leaving
	screened
	holding
)

// Decider follows one call. The zero value is at the answer.
type Decider struct {
	phase             phase
	since             time.Duration // when the phase began
	machine           bool
	messages, answers int
	onBeep            bool // the message began at one
}

// Machine reports whether, on what has been heard so far, a machine has the call.
func (d *Decider) Machine() bool { return d.machine }

// Screened reports whether the call is with a screening assistant, or on hold.
func (d *Decider) Screened() bool { return d.phase == screened || d.phase == holding }

// Step takes the state of the line, some tens of milliseconds after the last.
func (d *Decider) Step(h Heard) Action {
	if h.Now >= longestWait && d.phase != leaving {
		return GiveUp
	}
	switch d.phase {
	case introducing:
		return d.introduce(h)
	case awaitingBeep:
		return d.awaitBeep(h)
	case leaving:
		return d.leave(h)
	case screened:
		return d.hearScreener(h)
	case holding:
		return d.hold(h)
	default:
		return d.listen(h)
	}
}

func (d *Decider) enter(next phase, h Heard, action Action) Action {
	d.phase, d.since, d.machine = next, h.Now, next != introducing
	return action
}

// followMachine moves on if a beep or the words show a machine, and otherwise returns Wait.
func (d *Decider) followMachine(h Heard) Action {
	switch {
	case h.Words == builtin.Screener:
		return d.enter(screened, h, Hush)
	case h.Beeped:
		return d.startMessage(h)
	case h.Words == builtin.Mailbox, h.Words == "" && h.Length >= machineGreeting && d.phase != holding:
		return d.enter(awaitingBeep, h, Hush)
	case h.Words == builtin.Hold && d.phase != holding:
		return d.enter(holding, h, Hush)
	}
	return Wait
}

func (d *Decider) listen(h Heard) Action {
	if action := d.followMachine(h); action != Wait {
		return action
	}
	d.machine = h.Words == "" && h.Length >= longGreeting
	if h.Length == 0 && h.Quiet >= openingSilence || h.greeted() {
		return d.enter(introducing, h, Introduce)
	}
	return Wait
}

// greeted reports whether a remark that may be a person's is over.
func (h Heard) greeted() bool {
	plain := h.Settled && (h.Words == builtin.Human || h.Length < longGreeting)
	endless := h.Words == builtin.Human && h.Length >= machineGreeting // as with talk in the room
	return h.Length > 0 && (plain && h.Quiet >= personPause || h.Quiet >= latePause || endless)
}

// pickedUp reports whether a remark is a person's "hello?".
func (h Heard) pickedUp() bool {
	return h.Words == builtin.Human && h.Length <= shortRemark && h.Settled && h.Quiet >= personPause
}

// introduce lets the far end finish what it says over the introduction, since that may be the rest of a mailbox's greeting.
func (d *Decider) introduce(h Heard) Action {
	if action := d.followMachine(h); action != Wait {
		return action
	}
	if !h.Playing && (h.Length == 0 || h.greeted()) {
		return Converse
	}
	return Wait
}

func (d *Decider) awaitBeep(h Heard) Action {
	switch {
	case h.Words == builtin.Screener:
		return d.enter(screened, h, Hush)
	case h.Beeped, h.Quiet >= mailboxPause:
		return d.startMessage(h)
	case h.Words == builtin.Hold && h.Settled:
		return d.enter(holding, h, Hush)
	case h.Words == builtin.Human && h.Settled && h.Quiet >= latePause: // somebody has picked up, or only began like a machine
		return d.enter(introducing, h, Introduce)
	}
	return Wait
}

func (d *Decider) startMessage(h Heard) Action {
	d.messages++
	d.onBeep = h.Beeped
	return d.enter(leaving, h, LeaveMessage)
}

// leave starts again if the mailbox turns out not to have been recording.
func (d *Decider) leave(h Heard) Action {
	again := d.messages < mostTries
	switch {
	case h.Beeped && again:
		return d.startMessage(h)
	case h.pickedUp():
		return d.enter(introducing, h, Introduce)
	case !d.onBeep && again && h.Length > shortRemark:
		return d.enter(awaitingBeep, h, Hush)
	case !h.Playing:
		return HangUp
	}
	return Wait
}

func (d *Decider) hearScreener(h Heard) Action {
	switch {
	case h.Words == builtin.Mailbox && h.Settled:
		return d.followMachine(h)
	case h.Quiet < screenerPause && !h.Beeped:
		return Wait
	case d.answers == mostTries:
		return GiveUp
	}
	d.answers++
	return d.enter(holding, h, AnswerScreener)
}

// hold waits for whoever comes next.
func (d *Decider) hold(h Heard) Action {
	if action := d.followMachine(h); action != Wait {
		return action
	}
	switch {
	case h.Playing:
	case h.greeted() && (h.Words == builtin.Human || h.Words == "" && h.Length <= shortRemark):
		return d.enter(introducing, h, Introduce)
	case h.Length == 0 && h.Now-d.since >= longestHold:
		return GiveUp
	}
	return Wait
}
