package call

import (
	"context"
	"regexp"
	"strconv"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/handover"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/queue"
)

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

var dialable = regexp.MustCompile(`^\+?[0-9]{5,15}$`)

// waitingPhase is a call's time in a queue: what the caller hears, and the callback that they may ask for.
type waitingPhase struct {
	queued *queuedPhase
	player *holdPlayer // nil while the caller is bridged, or not on the line
	// entry is the number that the caller is keying, or nil.
	entry []byte
}

// playMusic makes the player the handler of the caller's line.
func (w *waitingPhase) playMusic() {
	c := w.queued.call
	line := c.caller.Line
	if line == nil {
		return
	}
	if w.player == nil {
		w.player = newHoldPlayer(line.Format(), c.registry.music.in(line.Format()))
	}
	line.Attach(w.player)
}

// say plays standard responses in place of the music, and returns how long they last.
func (w *waitingPhase) say(ctx context.Context, values dialog.Values, responses ...string) time.Duration {
	if w.player == nil {
		return 0
	}
	ctx, cancel := context.WithTimeout(ctx, promptTime)
	defer cancel()
	c := w.queued.call
	var replies []dialog.Reply
	for _, name := range responses {
		replies = append(replies, c.conv.Agent.Say(c.conv.State, name, values)...)
	}
	c.caption(live.Agent, dialog.Transcript(replies), true)
	format := c.caller.Line.Format()
	audio, _ := c.render(ctx, format, replies...)
	w.player.play(audio)
	return format.Duration(len(audio))
}

func (w *waitingPhase) offersCallback() bool {
	c := w.queued.call
	return !c.isCallback() && c.conv.Phase == live.InQueue && (c.handover.Queue().Callback || w.queued.ticket().State == queue.Refused)
}

func (w *waitingPhase) announceAfter(ctx context.Context, delay time.Duration) {
	w.queued.after(delay, func() { w.announce(ctx) })
}

// announce tells the caller their position, now and from time to time.
func (w *waitingPhase) announce(ctx context.Context) {
	w.entry = nil
	position := w.queued.queues().Position(w.queued.call.conv.ID())
	responses := []string{handover.PositionResponse}
	if position <= 1 {
		responses[0] = handover.NextResponse
	}
	if w.offersCallback() {
		responses = append(responses, handover.OfferCallbackResponse)
	}
	length := w.say(ctx, dialog.Values{"position": {Text: strconv.Itoa(position)}}, responses...)
	w.announceAfter(ctx, length+announceEvery)
}

// refused deals with a call that no queue can serve: it overflows, or the caller may leave a number.
func (w *waitingPhase) refused(ctx context.Context) {
	q, id := w.queued, w.queued.call.conv.ID()
	q.queues().Unfollow(id)
	switch {
	case q.ticket().Overflow != "":
		q.onward = &conversation.Target{To: q.ticket().Overflow}
		q.onward.SetDefaults()
	case q.call.isCallback():
		q.result = conversation.Failed
	case !w.player.musicStopped():
		w.player.stopMusic()
		q.queues().Post(queue.Leave(id))
		why := handover.NobodyResponse
		opening, closed := q.call.handover.NextOpening()
		if closed {
			why = handover.ClosedResponse
		}
		w.resumeAfter(ctx, w.say(ctx, opening, why, handover.OfferCallbackResponse)+keyTime)
	}
}

// resumeAfter goes on without a callback once a delay is over: in the queue, with the agent, or with a goodbye.
func (w *waitingPhase) resumeAfter(ctx context.Context, delay time.Duration) {
	q, c := w.queued, w.queued.call
	q.after(delay, func() {
		switch {
		case q.ticket().State != queue.Refused:
			w.announce(ctx)
		case c.handover.NoAgent:
			c.conv.Conclude(conversation.Abandoned, "nobody_available")
			w.hangUpAfter(w.say(ctx, nil, dialog.GoodbyeResponse))
		default:
			c.handover.FallBackToAgent()
			q.result = conversation.Returned
		}
	})
}

func (w *waitingPhase) hangUpAfter(length time.Duration) {
	const pause = 300 * time.Millisecond
	w.queued.after(length+pause, func() { w.queued.result = conversation.Connected })
}

func (w *waitingPhase) press(ctx context.Context, key byte) {
	switch {
	case !w.offersCallback() || w.queued.call.conv.Outcome != "":
	case w.entry == nil && key == callbackKey:
		w.askForNumber(ctx)
	case w.entry == nil:
	case key == '#' || len(w.entry) == maxNumber:
		w.takeKeyedNumber(ctx)
	case key >= '0' && key <= '9':
		w.entry = append(w.entry, key)
		w.player.play(nil)
		w.queued.after(keyTime, func() { w.takeKeyedNumber(ctx) })
	}
}

// askForNumber takes the number that a telephone call came from, or else asks for one.
func (w *waitingPhase) askForNumber(ctx context.Context) {
	record := w.queued.call.conv.Record
	if !dialable.MatchString(record.Caller) || record.Channel == "rtc" {
		w.entry = []byte{}
		w.resumeAfter(ctx, w.say(ctx, nil, handover.EnterNumberResponse)+keyTime)
		return
	}
	if !w.keepNumber(ctx, record.Caller) {
		return
	}
	if w.queued.call.handover.Queue().Callback {
		w.queued.call.bookCallback(record.Caller)
	}
	w.endWithCallback(ctx)
}

// takeKeyedNumber reads the entry as a national number, or else as an international one without its plus.
// The gateway does not dial it, since a stranger could key any number, and a person should look at those first.
func (w *waitingPhase) takeKeyedNumber(ctx context.Context) {
	host, tag := w.queued.call.conv.Host, w.queued.call.language()
	number := host.FindPhone(string(w.entry), tag)
	if number == "" {
		number = host.FindPhone("+"+string(w.entry), tag)
	}
	if w.keepNumber(ctx, number) {
		w.endWithCallback(ctx)
	}
}

// keepNumber stores a lead. If it cannot, it tells the caller and reports false.
func (w *waitingPhase) keepNumber(ctx context.Context, number string) bool {
	w.entry = nil
	if number != "" && w.queued.call.handover.KeepContact(ctx, conversation.Lead{Kind: conversation.CallbackLead, Phone: number}) {
		return true
	}
	w.resumeAfter(ctx, w.say(ctx, nil, handover.ContactFailedResponse))
	return false
}

func (w *waitingPhase) endWithCallback(ctx context.Context) {
	c := w.queued.call
	c.conv.Conclude(conversation.Escalated, "callback")
	w.queued.operator.dismiss()
	c.handover.Leave()
	c.handover.Ticket.State = queue.Refused // so that late news of the ticket does not restore it
	w.player.stopMusic()
	w.hangUpAfter(w.say(ctx, nil, handover.ContactTakenResponse, dialog.GoodbyeResponse))
}
