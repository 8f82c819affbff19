package conversation

import (
	"context"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/autonomous"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/entity"
	"trunkline/queue"
)

// This file is a chat's life in a queue and with an operator.

// status is what a caller is told of who has their chat.
type status struct {
	phase    Phase
	position int
	operator string
}

func (s *session) currentStatus() status {
	switch s.Phase {
	case InQueue:
		return status{phase: InQueue, position: s.sb.position(s.record.ID)}
	case WithOperator:
		return status{phase: WithOperator, operator: s.record.Operator}
	}
	return status{phase: s.Phase}
}

func (st status) frame() *Frame {
	f := frame("status")
	f.Phase, f.Position, f.Operator = st.phase, st.position, st.operator
	return f
}

func (s *session) followTicket() {
	if before := s.standing; s.Phase == InQueue || s.Phase == WithOperator {
		if s.forgotten() {
			s.depart()
			return
		}
		s.readTicket()
		s.dirty = s.dirty || before.Phase != s.Phase || before.Ticket.Round != s.Ticket.Round
		switch {
		case s.Ticket.State == queue.Refused:
			s.backToAgent(true)
			s.Asking = s.Asking || !before.Refused
			s.next(s.resume(noTarget))
		case before.Phase != s.Phase:
			s.Active = time.Now()
		}
		if before.Phase == WithOperator && s.Phase == InQueue {
			s.say("operator_lost")
		}
	}
	// The board pokes again once it has worked out a new ticket's position.
	if now := s.currentStatus(); now != s.status && (now.phase != InQueue || now.position > 0) && s.outcome == "" {
		s.status = now
		s.outbox = append(s.outbox, now.frame())
	}
}

func (s *session) obey(ctx context.Context, c command) (answer, error) {
	if c.Verb == chatTurn {
		return s.do(ctx, func(e *errand) error { return s.exchange(e, *c.Turn) })
	}
	if err := s.authorise(ctx, c, false); err != nil {
		return answer{}, err
	}
	if c.Verb == inspect {
		detail := s.live.read(c.After)
		if s.departed() && detail.Phase != Ended {
			return answer{}, errMoved
		}
		return answer{Detail: detail}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, commandTime)
	defer cancel()
	return s.do(ctx, func(*errand) error { return s.carryOut(ctx, c) })
}

func (s *session) carryOut(ctx context.Context, c command) error {
	if s.outcome != "" {
		return ErrNotFound
	}
	s.followTicket()
	switch c.Verb {
	case takeOver:
		return s.takeOver(ctx, c.Who)
	case write:
		return s.write(ctx, c.Who, c.Text)
	case typing:
		s.outbox = append(s.outbox, typingFrame("operator"))
		return nil
	case transfer:
		return s.transfer(ctx, c.To)
	case approve:
		return s.approve(ctx, c.Who)
	case end:
		s.conclude(s.outcomeOfLeaving(), "operator_ended")
		return nil
	}
	return invalid("it is a chat, not a call")
}

func (s *session) takeOver(ctx context.Context, who Person) error {
	if s.Phase == WithOperator && s.Ticket.Operator == who.ID {
		return nil
	}
	if err := s.seize(ctx, who); err != nil {
		return err
	}
	if s.run != nil {
		s.run.drop()
	}
	s.followTicket()
	return nil
}

func (s *session) write(ctx context.Context, who Person, text string) error {
	who.Supervisor = false // taking a chat from someone else must be asked for
	if err := s.takeOver(ctx, who); err != nil {
		return err
	}
	// A model gave no answer to these, and the transcript should have them before the operator's.
	for s.run == nil && len(s.Pending) > 0 {
		s.absorb()
		s.rest()
	}
	s.tell(&Frame{Reply: Reply{Type: dialog.TextReply, Text: text}, Operator: s.record.Operator}, "operator")
	s.noteAside("operator", s.record.Operator, "", entity.RedactCards(text))
	return nil
}

func (s *session) transfer(ctx context.Context, to Destination) error {
	switch {
	case s.Phase == WithAgent:
		return invalid("the agent has the chat; take it over first")
	case to.Target != "":
		return invalid("a chat cannot go to a telephone")
	case to.Agent:
		s.backToAgent(false)
		s.next(s.resume(told))
		return nil
	}
	if err := s.move(ctx, to); err != nil {
		return err
	}
	s.readTicket()
	s.say("queue_waiting")
	return nil
}

// approve runs the open steps of an email's plan. The engine's state says which have run, so none runs twice.
func (s *session) approve(ctx context.Context, who Person) error {
	engine, plans := s.agent.Engine().(*autonomous.Engine)
	if !plans || s.run != nil || !slices.ContainsFunc(s.live.since(0).Plan, isOpen) {
		return invalid("there is no plan to approve")
	}
	result, err := engine.Approve(tool.WithLeads(ctx, s.leadTool()), s.state, time.Now())
	s.state, s.dirty = result.State, true
	s.live.update(func(d *Detail) { d.Plan = result.Explain.Plan })
	s.noteAside("system", who.Name, "", "The plan was approved.")
	if err != nil {
		s.log.Error("a step of an approved plan failed", "error", err)
		return invalid("a step failed, and those after it have not run")
	}
	return nil
}
