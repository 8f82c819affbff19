package chat

import (
	"cmp"
	"slices"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/handover"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/queue"
)

// gatherTime is how long a scripted turn's replies wait for its end, so that one commit stores the whole turn.
const gatherTime = 150 * time.Millisecond

// agentPhase is a chat's time with its agent.
type agentPhase struct {
	chat *Chat
	// turn is the one that is running, or nil. One that has been stopped stays here until it returns, even in another phase.
	turn *runningTurn
	// tools counts the background tools whose results the agent is waiting to report.
	tools int
	// askedForContact says that nobody was available, and the caller was asked for an email address or a phone number.
	askedForContact bool
}

// runningTurn is a turn, and the owner's view of its replies.
type runningTurn struct {
	*conversation.Turn
	inputs  int            // how many of the pending it answers
	replies []dialog.Reply // those that have reached the owner
	shown   int            // how many of them are in the history
	streams bool           // its replies do not wait for its end
	stopped bool           // its further replies are not wanted
}

func (a *agentPhase) status() status { return status{phase: a.chat.conv.Phase} }

func (a *agentPhase) expiry() time.Time { return a.chat.history.Active.Add(a.chat.idleTime()) }

func (a *agentPhase) answerNext() bool {
	c := a.chat
	next := c.inbox.first()
	if a.takeUnread(next) || a.takeContact(next) {
		return true
	}
	if c.handover.NoAgent {
		c.passOver()
		a.follow(dialog.Exit{Kind: dialog.Handover, Reason: string(queue.NoAI)})
		return true
	}
	// A short gap is waited out, and the alarm ends it. After a longer one the turn tells the caller of the limit.
	gap := c.conv.Gap()
	if !next.fromCaller() || gap <= 0 || gap > conversation.MaxGapWait {
		a.start(next)
	}
	return false
}

// mostInputs returns how many successive texts one turn may answer. A model gets all of them.
// A scripted agent finds one request in an input, so it gets two texts only if it made nothing of the first.
func (a *agentPhase) mostInputs(first pending) int {
	switch {
	case a.chat.conv.State.Expect.Listen.Secure:
		return 1
	case a.chat.conv.UsesModel():
		return maxPending
	case first.fragment:
		return 2
	default:
		return 1
	}
}

func (a *agentPhase) start(first pending) {
	c := a.chat
	input, inputs := c.inbox.gather(a.mostInputs(first))
	input.CallerFirst = input.Kind == dialog.Start && c.callerWroteFirst()
	t := &runningTurn{inputs: inputs, streams: c.conv.UsesModel() && conversation.FromCaller(input.Kind)}
	if first.isToolReport() {
		t.Turn = c.conv.NewToolReport(c.registry.turns)
	} else {
		t.Turn = c.conv.NewTurn(c.registry.turns, input)
	}
	a.turn = t
	if t.streams {
		c.signal(typed(typingFrame, Frame{From: live.Agent}))
	}
	tasks := &c.registry.services.Tasks
	tasks.Add(1)
	c.registry.workers.start(func() {
		defer tasks.Done()
		// The turn has its own timer, because resetting the chat's alarm to an earlier time makes the runtime scan all timers.
		slow := time.AfterFunc(gatherTime, func() { c.mailbox.post(func() { a.stream(t) }) })
		t.Run(func(reply dialog.Reply) { c.mailbox.post(func() { a.collect(t, reply) }) })
		slow.Stop()
		c.mailbox.post(func() { a.finish(t) })
	})
}

// stop cancels the running turn, if there is one.
func (a *agentPhase) stop() {
	if a.turn != nil {
		a.turn.stopped = true
		a.turn.Cancel()
	}
}

// restartWithMore stops a model's turn that has neither spoken nor acted, so that it starts again with the caller's new text too.
func (a *agentPhase) restartWithMore() {
	t, conv := a.turn, a.chat.conv
	if t == nil || !conv.UsesModel() || t.Input.Kind != dialog.Text || conv.State.Expect.Listen.Secure || len(t.replies) > 0 {
		return
	}
	if t.CancelUnlessActed() {
		t.stopped = true
	}
}

func (a *agentPhase) collect(t *runningTurn, reply dialog.Reply) {
	if reply.Type == dialog.ComfortReply {
		return
	}
	t.replies = append(t.replies, reply)
	if t.streams && !t.stopped {
		a.show(t)
	}
}

// stream stops holding back the replies of a turn that is taking its time.
func (a *agentPhase) stream(t *runningTurn) {
	t.streams = true
	if a.turn == t && !t.stopped {
		a.show(t)
	}
}

// show gives the caller the turn's new replies.
func (a *agentPhase) show(t *runningTurn) {
	c := a.chat
	for ; t.shown < len(t.replies); t.shown++ {
		reply := t.replies[t.shown]
		if t.shown == 0 {
			c.history.mark(mark{Seq: c.history.Seq + 1, Turn: c.conv.Turns + 1})
		}
		if c.inbox.give(t.shown, cmp.Or(reply.Stored, reply.Text)) {
			c.tell(live.Agent, &Frame{Reply: reply})
		}
	}
}

// finish takes a turn's result. One that was stopped before it said or changed anything leaves its input pending.
func (a *agentPhase) finish(t *runningTurn) {
	c := a.chat
	a.turn = nil
	whole, acted := !t.Cancelled && !t.stopped, t.Acted()
	if whole && a.readOn(t) {
		return
	}
	if !t.stopped || acted { // the caller always learns how an action turned out
		a.show(t)
	}
	// A turn that the node's closing has cut off runs again on the next node.
	if !whole && !acted && (t.shown == 0 || !t.stopped) {
		return
	}
	t.Replies = t.replies[:t.shown]
	if whole || acted {
		c.conv.State = t.Result.State
	}
	if t.Result.Heard == dialog.Hidden {
		c.history.hide(c.inbox.Pending[:t.inputs])
	}
	c.inbox.remove(t.inputs)
	c.conv.Keep(t.Turn)
	if c.conv.Phase == live.WithAgent && c.conv.Outcome == "" {
		a.followUp(t.Turn)
	}
	c.sayDone()
}

// readOn discards a scripted turn that did not understand a text, if the caller has already written more. The text is
// then tried with the next, and failing that is passed over, so that a burst gets the fallback response at most once.
func (a *agentPhase) readOn(t *runningTurn) bool {
	c := a.chat
	missed := t.Result.Explain.Intent == dialog.FallbackResponse && t.shown == 0 && !t.Acted()
	if !missed || c.conv.UsesModel() || t.Input.Kind != dialog.Text || c.conv.State.Expect.Listen.Secure {
		return false
	}
	if t.inputs > 1 {
		c.passOver()
		return true
	}
	c.inbox.Pending[0].fragment = c.inbox.hasRoom(t.Input, 1)
	return c.inbox.Pending[0].fragment
}

// followUp acts on what a turn leaves to do.
func (a *agentPhase) followUp(t *conversation.Turn) {
	c, plan := a.chat, t.Result.Explain.Plan
	if len(plan) > 0 {
		c.conv.Live.Update(func(d *live.Detail) { d.Plan = plan })
	}
	if t.Result.Ready != nil {
		a.awaitTool(t.Result.Ready)
	}
	review := dialog.Exit{Kind: dialog.Handover, Reason: "plan"}
	switch {
	case t.Result.Exit != nil:
		a.follow(*t.Result.Exit)
	case t.Input.Kind == dialog.HandoverFailed && a.askedForContact:
		c.say(handover.LeaveContactResponse)
	case conversation.FromCaller(t.Input.Kind) && slices.ContainsFunc(plan, awaitsApproval):
		if _, staffed := c.handover.QueueFor(review); staffed {
			a.follow(review)
		}
	}
}

func awaitsApproval(step dialog.PlanStep) bool { return step.Refusal == "" && !step.Ran }

// awaitTool lets the agent report once a tool that runs in the background has finished.
func (a *agentPhase) awaitTool(ready <-chan struct{}) {
	c := a.chat
	a.tools++
	c.registry.services.Tasks.Go(func() {
		select {
		case <-ready:
			c.mailbox.post(func() {
				a.tools--
				c.inbox.Pending = append(c.inbox.Pending, pending{Kind: dialog.Event, Text: dialog.ReadyEvent})
			})
		case <-c.registry.turns.Done():
			c.mailbox.post(func() { a.tools-- })
		case <-c.left:
		}
	})
}

func (a *agentPhase) awaitsTool() bool { return a.tools > 0 }

// follow acts on an exit.
func (a *agentPhase) follow(exit dialog.Exit) {
	c := a.chat
	if next, more := c.conv.Follow(exit, waitingPhase{c}.join); more {
		a.resume(next)
	}
	c.followTicket()
}

// resume gives the agent an input before the caller's. If the queue's mode allows no agent, it asks for contact details instead.
func (a *agentPhase) resume(input dialog.Input) {
	c := a.chat
	if c.handover.NoAgent {
		c.say(handover.NobodyResponse)
		c.say(handover.LeaveContactResponse)
		a.askedForContact = true
		return
	}
	c.inbox.putFirst(input)
	c.storage.dirty = true
}

// takeContact deals with a message that gives the contact details which the caller was asked for, or corrects them, and reports false for any other.
func (a *agentPhase) takeContact(p pending) bool {
	c, state := a.chat, &a.chat.conv.State
	if !a.askedForContact && !c.handover.MayCorrect() || p.Kind != dialog.Text || state.Expect.Pending {
		return false
	}
	lead := c.handover.ContactIn(p.Text)
	if lead.Email+lead.Phone == "" {
		return false
	}
	response := handover.ContactFailedResponse
	if c.handover.KeepContact(c.registry.turns, lead) {
		response = handover.ContactTakenResponse
	}
	c.passOver()
	c.say(response)
	a.askedForContact = false
	return true
}
