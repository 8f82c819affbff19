package conversation

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/queue"
)

// gatherTime is how long a scripted turn's replies wait for its end, so that one commit stores the whole turn.
const gatherTime = 150 * time.Millisecond

// chatRun is one dialog turn in a chat. Its goroutine touches nothing of it but acted, and the result until it has posted that.
type chatRun struct {
	exchange
	inputs  int  // how many of the pending it answers
	streams bool // its replies do not wait for its end
	shown   int  // how many of them are in the history
	cancel  context.CancelFunc
	dropped bool
	acted   atomic.Bool
}

func (r *chatRun) drop() {
	r.dropped = true
	r.cancel()
}

// begin opens a new chat with its agent, or with the queue if the mode says so.
func (s *session) begin() {
	s.Active, s.dirty = time.Now(), true
	if exit, ok := s.bypass(); ok {
		s.leave(exit)
		s.rest()
	} else {
		s.Pending = []pending{{Kind: dialog.Start}}
	}
}

// advance follows the ticket, and gives what is pending to whoever has the chat.
func (s *session) advance() {
	if s.outcome != "" {
		return
	}
	s.followTicket()
	for s.run == nil && len(s.Pending) > 0 && s.outcome == "" && s.sb.closing.Err() == nil {
		switch next := s.Pending[0]; {
		case s.Phase != WithAgent:
			s.absorb()
		case s.takeContact(next):
		case s.NoAgent:
			s.absorb()
			s.leave(dialog.Exit{Kind: dialog.Handover, Reason: string(queue.NoAI)})
		case next.Seq > 0 && s.gap() > 0 && s.gap() <= maxGapWait:
			return
		default:
			s.start()
			return
		}
		s.rest()
	}
}

// rest tells the client that its message has been dealt with, unless the agent has yet to follow it up.
func (s *session) rest() {
	if len(s.Pending) == 0 || s.Pending[0].Seq > 0 {
		s.outbox = append(s.outbox, frame("done"))
	}
}

// absorb records the first pending input, which no agent will read.
func (s *session) absorb() {
	next := s.Pending[0]
	s.Pending, s.Given, s.dirty = slices.Delete(s.Pending, 0, 1), nil, true
	if next.Seq > 0 {
		s.noteAside("caller", "", shown(s.state, next.Text), "")
		s.state.Progress.Digits = digitsAfter(s.state, next.Text)
		s.state.Expect.Listen.Secure = false // only the answer to the question is secret
	}
}

// afterPending returns the state by which a new message is shown: a card number may have begun in those that wait.
func (s *session) afterPending() dialog.State {
	state := s.state
	for _, p := range s.Pending {
		state.Progress.Digits = digitsAfter(state, p.Text)
	}
	return state
}

func digitsAfter(state dialog.State, text string) (digits string) {
	if !state.Expect.Listen.Secure {
		_, digits = entity.RedactCardEnd(state.Progress.Digits, text)
	}
	return digits
}

func (s *session) start() {
	ctx, cancel := context.WithCancel(s.sb.stopped)
	r := &chatRun{cancel: cancel}
	r.input, r.inputs = s.gather()
	if s.run = r; s.usesModel() && asks(r.input.Kind) {
		r.streams = true
		s.outbox = append(s.outbox, typingFrame("agent"))
	}
	answer := s.answerer()
	turn := dialog.Turn{State: s.state, Input: r.input, Emit: func(reply Reply) { s.post(func() { s.emit(r, reply) }) }}
	turn.Commit = func(ctx context.Context) error {
		r.acted.CompareAndSwap(false, ctx.Err() == nil)
		return ctx.Err()
	}
	s.sb.tasks.Add(1)
	s.sb.crew.start(func() {
		defer s.sb.tasks.Done()
		defer cancel()
		// Not the chat's alarm: a timer that is brought forward makes the runtime look through all others.
		slow := time.AfterFunc(gatherTime, func() { s.post(func() { s.stream(r) }) })
		r.result, r.err = answer(ctx, turn)
		cut := ctx.Err() != nil
		slow.Stop()
		s.post(func() { s.answered(r, cut) })
	})
}

func (s *session) emit(r *chatRun, reply Reply) {
	if r.dropped || reply.Type == dialog.ComfortReply {
		return
	}
	if r.replies = append(r.replies, reply); len(r.replies) == 1 {
		r.timings.Dialog = time.Since(r.input.Now)
	}
	if r.streams {
		s.show(r)
	}
}

// stream stops holding back the replies of a turn that is taking its time.
func (s *session) stream(r *chatRun) {
	if r.streams = true; s.run == r && !r.dropped {
		s.show(r)
	}
}

// show gives the caller the turn's new replies.
func (s *session) show(r *chatRun) {
	for ; r.shown < len(r.replies); r.shown++ {
		n, reply := r.shown, r.replies[r.shown]
		if n == 0 {
			s.mark(mark{Seq: s.Seq + 1, Turn: s.turns + 1})
		}
		// A turn that a crash cut off runs again, and what the caller has had of it is not repeated.
		if text := cmp.Or(reply.Stored, reply.Text); n >= len(s.Given) || s.Given[n] != text {
			s.Given = append(s.Given[:n], text)
			s.tell(&Frame{Reply: reply}, "agent")
		}
	}
}

// answered takes a turn's result. One that was stopped before it said or changed anything leaves its input pending.
func (s *session) answered(r *chatRun, cut bool) {
	s.run = nil
	stopped := cut || r.dropped
	if !stopped && s.readsOn(r) {
		return
	}
	if !r.dropped {
		s.show(r)
	}
	if stopped && !r.acted.Load() && (r.shown == 0 || !r.dropped) {
		return
	}
	if r.replies = r.replies[:r.shown]; stopped {
		r.err = nil
	}
	if !stopped || r.acted.Load() {
		s.state = r.result.State
	}
	if r.result.Heard == dialog.Hidden {
		s.conceal(s.Pending[:r.inputs])
	}
	s.Pending, s.Given, s.dirty = slices.Delete(s.Pending, 0, r.inputs), nil, true
	s.note(&r.exchange)
	if s.Phase == WithAgent && s.outcome == "" {
		s.carryOn(r)
	}
	s.rest()
}

// conceal hides messages that turned out to be a secure entry, if they are not stored yet.
func (s *session) conceal(messages []pending) {
	for _, f := range s.page.Frames {
		if slices.ContainsFunc(messages, func(p pending) bool { return p.Seq == f.Seq }) {
			f.Text = dialog.Hidden
		}
	}
}

// carryOn acts on what a turn leaves to do.
func (s *session) carryOn(r *chatRun) {
	plan, review := r.result.Explain.Plan, dialog.Exit{Kind: dialog.Handover, Reason: "plan"}
	if len(plan) > 0 {
		s.live.update(func(d *Detail) { d.Plan = plan })
	}
	if r.result.Ready != nil {
		s.sb.tasks.Go(func() { s.awaitTool(r.result.Ready) })
	}
	_, reviewed := s.queueFor(review)
	switch {
	case r.result.Exit != nil:
		s.leave(*r.result.Exit)
	case r.input.Kind == dialog.HandoverFailed && s.Asking:
		s.say("leave_contact")
	case reviewed && asks(r.input.Kind) && slices.ContainsFunc(plan, isOpen):
		s.leave(review)
	}
}

func isOpen(step dialog.PlanStep) bool { return step.Refusal == "" && !step.Ran }

// awaitTool lets the agent report once a tool that runs in the background has finished.
func (s *session) awaitTool(ready <-chan struct{}) {
	select {
	case <-ready:
		s.post(func() { s.Pending = append(s.Pending, pending{Kind: dialog.Event, Text: dialog.ReadyEvent}) })
	case <-s.left:
	}
}

// leave follows an exit.
func (s *session) leave(exit dialog.Exit) {
	if next, more := s.follow(exit, s.handOver); more {
		s.next(next)
	}
	s.followTicket()
}

// next puts an input before the caller's.
func (s *session) next(input dialog.Input) {
	if s.NoAgent {
		s.say("nobody_available")
		s.say("leave_contact")
		s.Asking = true
		return
	}
	s.Pending, s.Given, s.dirty = slices.Insert(s.Pending, 0, pending{Kind: input.Kind, Text: input.Text}), nil, true
}

// handOver finds a queue. The deployment's other targets are telephones, which cannot take a chat.
func (s *session) handOver(exit dialog.Exit) phone.Outcome {
	if _, ok := s.queueFor(exit); !ok {
		return noTarget
	}
	if err := s.enqueue(s.sb.stopped, exit); err != nil {
		s.log.Error("the chat could not join its queue", "error", err)
		return phone.Failed
	}
	s.dirty = true
	if s.readTicket(); s.Ticket.State != queue.Refused {
		s.say("queue_waiting")
	}
	return queued
}

// say tells the caller one of the standard responses.
func (s *session) say(response string) {
	replies := s.agent.Say(s.state, response, nil)
	for _, reply := range replies {
		s.tell(&Frame{Reply: reply}, "system")
	}
	s.noteAside("system", "", "", dialog.Transcript(replies))
}

// takeContact deals with a message that gives the contact details which the caller was asked for.
func (s *session) takeContact(p pending) bool {
	if !s.Asking || p.Kind != dialog.Text || s.state.Expect.Pending {
		return false
	}
	lead := Lead{Email: findContact("email", p.Text, s.state.Language), Phone: findContact("phone", p.Text, s.state.Language)}
	if lead.Email+lead.Phone == "" {
		return false
	}
	response, _ := s.noteContact(s.sb.stopped, lead)
	s.absorb()
	s.say(response)
	s.Asking = false
	return true
}
