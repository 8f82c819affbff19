package call

import (
	"context"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/command"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/internal/refusal"
	"trunkline/queue"
)

// This file carries out the desk's commands on a call.

// request is a command that the call's owner must carry out.
type request struct {
	command.Command
	done chan error
}

// Obey carries out a command. Any goroutine may call it.
func (c *Call) Obey(ctx context.Context, cmd command.Command) (command.Result, error) {
	if err := cmd.Authorise(ctx, c.conv.Host.Services.Queues, true); err != nil {
		return command.Result{}, err
	}
	switch cmd.Verb {
	case command.Inspect:
		return command.Result{Detail: c.conv.Live.Read(cmd.After)}, nil
	case command.Talk:
		return c.answerBrowser(cmd, func(ctx context.Context, browser phone.Call) {
			c.offerLeg(ctx, &leg{Call: browser, operator: cmd.Who.ID})
		})
	case command.Listen:
		return c.answerBrowser(cmd, c.whilePermitted(cmd.Who, c.playToSupervisor))
	case command.Whisper, command.Join:
		return c.answerSupervisor(ctx, cmd)
	case command.TakeOver, command.Hold, command.Transfer, command.End:
		return command.Result{}, c.askOwner(ctx, cmd)
	default:
		return command.Result{}, refusal.New(refusal.Invalid, "it is a call, not a chat")
	}
}

func (c *Call) answerBrowser(cmd command.Command, serve phone.Serve) (command.Result, error) {
	admit := func(phone.Offer) (phone.Serve, error) { return serve, nil }
	answer, err := c.registry.Browsers.Answer(cmd.Offer, string(cmd.Verb)+"/"+cmd.ID, admit)
	return command.Result{Answer: answer}, err
}

// askOwner passes a command to the owner, and waits for its answer or for the end of the call.
func (c *Call) askOwner(ctx context.Context, cmd command.Command) error {
	r := request{cmd, make(chan error, 1)}
	select {
	case c.requests <- r:
	case <-c.over:
		return refusal.NotFound
	case <-time.After(conversation.StoreWait):
		return refusal.New(refusal.Invalid, "the call is being transferred")
	}
	select {
	case err := <-r.done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	case <-c.over:
	}
	select {
	case err := <-r.done: // the command itself ended the call
		return err
	default: // the owner panicked
		return refusal.NotFound
	}
}

// obeyWithAgent answers a request while an agent has the call. It returns the exit that ends the agent's phase, or nil.
func (c *Call) obeyWithAgent(ctx context.Context, r request) (exit *dialog.Exit) {
	var err error
	switch r.Verb {
	case command.End:
		exit = &dialog.Exit{Kind: dialog.End, Reason: conversation.OperatorEnded}
	case command.TakeOver:
		err = c.handover.TakeOver(ctx, r.Who)
		if err == nil {
			exit = &dialog.Exit{Kind: dialog.Handover, Reason: c.handover.Ticket.Reason}
		}
	default:
		err = refusal.New(refusal.Invalid, "the agent has the call; take it over first")
	}
	r.done <- err
	return exit
}

// obey carries out a command while the call has a ticket.
func (q *queuedPhase) obey(ctx context.Context, cmd command.Command) error {
	switch cmd.Verb {
	case command.TakeOver:
		if q.ticket().State == queue.Refused {
			return refusal.New(refusal.Invalid, "the caller is leaving the queue")
		}
		return q.call.handover.TakeOver(ctx, cmd.Who)
	case command.Hold:
		q.operator.hold(cmd.Held)
	case command.Whisper, command.Join:
		return q.operator.checkSupervisor(cmd.Who.ID)
	case command.End:
		q.call.conv.ConcludeAsLeft(conversation.OperatorEnded)
		q.result = conversation.Connected
	case command.Transfer:
		return q.transfer(ctx, cmd.To)
	}
	return nil
}

func (q *queuedPhase) transfer(ctx context.Context, to command.Destination) error {
	target, known := q.call.conv.Host.Transfers[to.Target]
	switch {
	case to.Queue != "" || to.Operator != "":
		return q.call.handover.Move(ctx, to)
	case q.call.isCallback():
		return refusal.New(refusal.Invalid, "a callback can go only to a queue or an operator")
	case to.Agent:
		q.call.handover.ReturnToAgent()
		q.result = conversation.Returned
	case !known:
		return refusal.New(refusal.Invalid, "the deployment has no such transfer target")
	default:
		q.onward = &target
	}
	return nil
}
