package chat

import (
	"context"
	"slices"
	"sync/atomic"

	"trunkline/conversation"
	"trunkline/conversation/command"
	"trunkline/conversation/handover"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/internal/refusal"
	"trunkline/queue"
)

// This file carries out the desk's commands on a chat.

// Obey carries out a command, and returns once all that it caused is stored. Any goroutine may call it.
func (c *Chat) Obey(ctx context.Context, cmd command.Command) (command.Result, error) {
	if err := cmd.Authorise(ctx, c.registry.services.Queues, false); err != nil {
		return command.Result{}, err
	}
	if cmd.Verb == command.Inspect {
		detail := c.conv.Live.Read(cmd.After)
		if c.departed() && detail.Phase != live.Ended {
			return command.Result{}, refusal.Moved
		}
		return command.Result{Detail: detail}, c.registry.completeLines(ctx, detail, cmd.After)
	}
	if cmd.Verb == command.Write {
		return c.writeOnce(ctx, cmd)
	}
	if cmd.Attachment != nil {
		return c.attachOnce(ctx, cmd)
	}
	return command.Result{}, c.do(ctx, func(*waiter) error { return c.obey(ctx, cmd) })
}

// writeOnce carries out a Write, unless it repeats one whose answer was lost.
func (c *Chat) writeOnce(ctx context.Context, cmd command.Command) (command.Result, error) {
	var tookOver atomic.Bool // the owner may still be at work when ctx ends
	id := cmd.Who.ID + "/" + cmd.MessageID
	err := c.do(ctx, func(*waiter) error {
		if _, sent := c.history.seen(id); sent && cmd.MessageID != "" {
			return nil
		}
		ticket, _ := c.registry.services.Queues.Board().Ticket(c.conv.ID())
		if err := c.obey(ctx, cmd); err != nil {
			return err
		}
		tookOver.Store(ticket.State != queue.Assigned)
		if cmd.MessageID != "" {
			c.history.mark(mark{Seq: c.history.Seq, ID: id})
		}
		return nil
	})
	return command.Result{TookOver: tookOver.Load()}, err
}

func (c *Chat) obey(ctx context.Context, cmd command.Command) error {
	if c.conv.Outcome != "" {
		return refusal.NotFound
	}
	c.followTicket()
	switch cmd.Verb {
	case command.TakeOver:
		return operatorPhase{c}.begin(ctx, cmd.Who)
	case command.Write:
		return operatorPhase{c}.write(ctx, cmd.Who, cmd.Text)
	case command.Whisper:
		return operatorPhase{c}.whisper(cmd.Who, cmd.Text)
	case command.Typing:
		c.signal(typed(typingFrame, Frame{From: live.Operator}))
	case command.Transfer:
		return c.transfer(ctx, cmd.To)
	case command.Approve:
		return c.approve(ctx, cmd.Who)
	case command.End:
		c.conv.ConcludeAsLeft(conversation.OperatorEnded)
		if survey, due := c.handover.SurveyAfterOperator(); due {
			c.agent.resume(survey)
		}
	default:
		return refusal.New(refusal.Invalid, "it is a chat, not a call")
	}
	return nil
}

func (c *Chat) transfer(ctx context.Context, to command.Destination) error {
	switch {
	case c.conv.Phase == live.WithAgent:
		return refusal.New(refusal.Invalid, "the agent has the chat; take it over first")
	case to.Target != "":
		return refusal.New(refusal.Invalid, "a chat cannot go to a telephone")
	case to.Agent:
		c.handover.ReturnToAgent()
		c.agent.resume(c.conv.Resume(conversation.Returned))
		return nil
	}
	if err := c.handover.Move(ctx, to); err != nil {
		return err
	}
	c.handover.Refresh()
	c.say(handover.WaitingResponse)
	return nil
}

// approve runs the open steps of an email's plan. The agent's state says which have run, so none runs twice.
func (c *Chat) approve(ctx context.Context, who command.Person) error {
	if c.agent.turn != nil || !slices.ContainsFunc(c.conv.Live.Since(0).Plan, awaitsApproval) {
		return refusal.New(refusal.Invalid, "there is no plan to approve")
	}
	turn := c.conv.NewTurn(ctx, dialog.Input{Kind: dialog.Approval})
	turn.Run(func(dialog.Reply) {}) // the operator writes to the caller
	c.conv.State = turn.Result.State
	if plan := turn.Result.Explain.Plan; len(plan) > 0 {
		c.conv.Live.Update(func(d *live.Detail) { d.Plan = plan })
	}
	c.conv.KeepAside(live.System, who.Name, dialog.Reply{Type: dialog.TextReply, Text: "The plan was approved."})
	if turn.Err != nil || turn.CutShort {
		c.conv.Log.Error("a step of an approved plan failed", "error", turn.Err)
		return refusal.New(refusal.Invalid, "a step failed, and those after it have not run")
	}
	return nil
}
