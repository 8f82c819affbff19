package conversation

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/queue"
)

// gatherTime is how long a scripted turn's frames wait for its end, so that one commit stores the whole turn.
const gatherTime = 150 * time.Millisecond

// chatRun is one dialog turn in a chat. Its goroutine touches nothing of it but acted.
type chatRun struct {
	exchange
	inputs  int // how many of the pending it answers
	showAt  time.Time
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
		case next.Seq > 0 && time.Now().Before(s.answerAt):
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
	s.Pending, s.Given, s.dirty = s.Pending[1:], nil, true
	if next.Seq > 0 {
		s.noteAside("caller", "", shown(s.state, next.Text), "")
		s.state.Expect.Listen.Secure = false // only the answer to the question is secret
	}
}

// gather returns the next input, and how many of the pending it stands for. A model gets successive texts as one.
func (s *session) gather() (dialog.Input, int) {
	first := s.Pending[0]
	input, n := dialog.Input{Kind: first.Kind, Text: first.Text, Data: first.Data, Now: time.Now()}, 1
	for ; s.gathers(first) && n < len(s.Pending) && s.Pending[n].Kind == dialog.Text; n++ {
		if len(input.Text)+len(s.Pending[n].Text) >= dialog.MaxInput {
			break
		}
		input.Text += "\n" + s.Pending[n].Text
	}
	return input, n
}

func (s *session) gathers(p pending) bool {
	return p.Kind == dialog.Text && s.usesModel() && !s.state.Expect.Listen.Secure
}

func (s *session) start() {
	ctx, cancel := context.WithCancel(s.sb.stopped)
	r := &chatRun{cancel: cancel, showAt: time.Now().Add(gatherTime)}
	r.input, r.inputs = s.gather()
	if s.run = r; s.usesModel() && asks(r.input.Kind) {
		r.showAt = time.Time{}
		s.outbox = append(s.outbox, Frame{Reply: Reply{Type: "typing"}, From: "agent"})
	}
	answer := s.answerer()
	turn := dialog.Turn{State: s.state, Input: r.input, Emit: func(reply Reply) { s.post(func() { s.emit(r, reply) }) }}
	turn.Commit = func(ctx context.Context) error {
		r.acted.CompareAndSwap(false, ctx.Err() == nil)
		return ctx.Err()
	}
	s.sb.tasks.Go(func() {
		defer cancel()
		result, err := answer(ctx, turn)
		cut := ctx.Err() != nil
		s.post(func() { s.answered(r, result, err, cut) })
	})
}

func (s *session) emit(r *chatRun, reply Reply) {
	if r.dropped || reply.Type == dialog.ComfortReply {
		return
	}
	n := len(r.replies)
	if r.replies = append(r.replies, reply); n == 0 {
		r.timings.Dialog = time.Since(r.input.Now)
		s.mark(mark{Seq: s.Seq + 1, Turn: s.turns + 1})
	}
	// A turn that a crash cut off runs again, and what the caller has had of it is not repeated.
	if n < len(s.Given) && s.Given[n] == reply.Text {
		return
	}
	s.Given = append(s.Given[:n], reply.Text)
	s.tell(Frame{Reply: reply}, "agent")
}

// answered takes a turn's result. One that was stopped before it said or changed anything leaves its input pending.
func (s *session) answered(r *chatRun, result dialog.Result, err error, cut bool) {
	s.run = nil
	stopped := cut || r.dropped
	if stopped && !r.acted.Load() && (len(r.replies) == 0 || !r.dropped) {
		return
	}
	if r.result, r.err = result, err; stopped {
		r.err = nil
	}
	if !stopped || r.acted.Load() {
		s.state = result.State
	}
	s.Pending, s.Given, s.dirty = s.Pending[r.inputs:], nil, true
	s.note(&r.exchange)
	s.conceal(r)
	if s.limited() && asks(r.input.Kind) {
		s.answerAt = time.Now().Add(s.host.Limits.AnswerGap)
	}
	if s.Phase == WithAgent && s.outcome == "" {
		s.carryOn(r)
	}
	s.rest()
}

// conceal hides a message that turned out to be a secure entry, if it is not stored yet.
func (s *session) conceal(r *chatRun) {
	if i := slices.IndexFunc(s.page.Frames, func(f Frame) bool { return f.From == "caller" && f.Text == r.input.Text }); i >= 0 {
		s.page.Frames[i].Text = r.result.Heard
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
		s.tell(Frame{Reply: reply}, "system")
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
