package conversation

import (
	"context"
	"strconv"
	"time"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/queue"
)

// This file is what a waiting caller hears, and may ask for.

const (
	// firstAnnouncement leaves time for an operator who is free to answer first.
	firstAnnouncement = 3 * time.Second
	announceEvery     = 30 * time.Second
	// keyTime is how long a caller has for each key after a prompt.
	keyTime = 6 * time.Second
	// promptTime is how long a prompt may take to synthesise. The music goes on without one that is late.
	promptTime  = 3 * time.Second
	callbackKey = '1'
	maxNumber   = 15 // digits (E.164)
)

// wait puts the caller in the lobby, unless they are there.
func (a *attendance) wait() {
	if a.Line == nil {
		return
	}
	if a.lobby == nil {
		a.lobby = newLobby(a.Line.Format(), a.sb.music.in(a.Line.Format()))
	}
	a.Line.Attach(a.lobby)
}

// say plays standard responses in place of the music, and returns how long they last.
func (a *attendance) say(ctx context.Context, values dialog.Values, responses ...string) time.Duration {
	if a.lobby == nil {
		return 0
	}
	ctx, cancel := context.WithTimeout(ctx, promptTime)
	defer cancel()
	var replies []Reply
	for _, name := range responses {
		replies = append(replies, a.agent.Say(a.state, name, values)...)
	}
	text := dialog.Transcript(replies)
	a.caption("agent", text, true)
	audio, _ := a.host.Voice.Render(ctx, text, a.request(true))
	a.lobby.play(audio)
	return a.Line.Format().Duration(len(audio))
}

func (a *attendance) offersCallback() bool {
	q, _ := a.sb.queues.Board().Queue(a.Ticket.Queue)
	return a.Ticket.Callback == "" && a.Phase == InQueue && (q.Callback || a.Ticket.State == queue.Refused)
}

// announce tells the caller their position, now and from time to time.
func (a *attendance) announce(ctx context.Context) {
	position, responses := a.sb.position(a.record.ID), []string{"queue_position"}
	if a.entry = nil; position <= 1 {
		responses[0] = "queue_next"
	}
	if a.offersCallback() {
		responses = append(responses, "offer_callback")
	}
	length := a.say(ctx, dialog.Values{"position": {Text: strconv.Itoa(position)}}, responses...)
	a.after(length+announceEvery, func() { a.announce(ctx) })
}

// refused deals with a call that no queue can serve: it overflows, or the caller may leave a number.
func (a *attendance) refused(ctx context.Context) {
	a.sb.follow(a.record.ID, nil)
	switch {
	case a.Ticket.Overflow != "":
		a.onward = &Target{To: a.Ticket.Overflow}
		a.onward.SetDefaults()
	case a.Ticket.Callback != "":
		a.result = phone.Failed
	case !a.lobby.hushed():
		a.lobby.hush()
		a.sb.queues.Post(leave(a.record.ID))
		a.after(a.say(ctx, nil, "nobody_available", "offer_callback")+keyTime, func() { a.carryOn(ctx) })
	}
}

// carryOn follows a callback that was not asked for, or not taken.
func (a *attendance) carryOn(ctx context.Context) {
	switch {
	case a.Ticket.State != queue.Refused:
		a.announce(ctx)
	case a.NoAgent:
		a.conclude(Abandoned, "nobody_available")
		a.hangUpAfter(a.say(ctx, nil, dialog.GoodbyeResponse))
	default:
		a.backToAgent(true)
		a.result = told
	}
}

func (a *attendance) hangUpAfter(length time.Duration) {
	const pause = 300 * time.Millisecond
	a.after(length+pause, func() { a.result = phone.Answered })
}

func (a *attendance) press(ctx context.Context, key byte) {
	switch {
	case !a.offersCallback() || a.outcome != "":
	case a.entry == nil && key == callbackKey:
		a.askForNumber(ctx)
	case a.entry == nil:
	case key == '#' || len(a.entry) == maxNumber:
		a.takeNumber(ctx, a.keyedNumber(), false)
	case key >= '0' && key <= '9':
		a.entry = append(a.entry, key)
		a.lobby.play(nil)
		a.after(keyTime, func() { a.takeNumber(ctx, a.keyedNumber(), false) })
	}
}

// keyedNumber reads the entry as a national number, or else as an international one without its plus.
func (a *attendance) keyedNumber() string {
	if number := findContact("phone", string(a.entry), a.request(true).Language); number != "" {
		return number
	}
	return findContact("phone", "+"+string(a.entry), a.request(true).Language)
}

// askForNumber takes the number that the channel vouches for, or else asks for one.
func (a *attendance) askForNumber(ctx context.Context) {
	if dialable.MatchString(a.caller) && a.record.Channel != "rtc" {
		a.takeNumber(ctx, a.caller, true)
		return
	}
	a.entry = []byte{}
	a.after(a.say(ctx, nil, "enter_number")+keyTime, func() { a.carryOn(ctx) })
}

// takeNumber keeps a number and ends the call. Only one that the call came from is dialled by the
// gateway, since a stranger could key any, and a person should look at those first.
func (a *attendance) takeNumber(ctx context.Context, number string, dial bool) {
	response, ok := "contact_failed", false
	if a.entry = nil; number != "" {
		response, ok = a.noteContact(ctx, Lead{Kind: "callback", Phone: number})
	}
	if !ok {
		a.after(a.say(ctx, nil, response), func() { a.carryOn(ctx) })
		return
	}
	if q, _ := a.sb.queues.Board().Queue(a.Ticket.Queue); dial && q.Callback {
		a.bookCallback(number)
	}
	a.conclude(Escalated, "callback")
	a.dismiss()
	a.dequeue()
	a.Ticket.State = queue.Refused // so that a late poke does not restore it
	a.lobby.hush()
	a.hangUpAfter(a.say(ctx, nil, response, dialog.GoodbyeResponse))
}
