// Package call owns a conversation by voice. A call goes through phases: an agent has it (agent.go),
// or it has a ticket (queued.go) and then either waits (waiting.go) or is with an operator (operator.go).
// One that an agent has placed begins by finding out who has answered (greeting.go).
//
// The goroutine that calls Registry.Serve is the owner, and nothing else changes the call. The desk's commands
// reach it over a channel (commands.go). Each dialog turn and each dialled leg has a goroutine, which the owner waits for.
// So has each speaker whose time with an operator is transcribed (transcript.go).
package call

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"trunkline/conversation"
	"trunkline/conversation/handover"
	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/voice"
)

// Call is one conversation by voice.
type Call struct {
	registry *Registry
	conv     *conversation.Conversation
	handover *handover.Handover

	// caller is the caller's side. Its Line is nil while a callback has not been answered.
	caller    phone.Call
	held      bool            // by the caller's own phone
	status    phone.Status    // the last that the caller was shown
	onward    phone.Ending    // where a far end that takes the caller back is to send them
	acoustics voice.Acoustics // kept from one agent to the next
	recorder  *media.Recorder // nil unless the call is recorded
	monitor   atomic.Pointer[monitor]
	running   sync.WaitGroup // dialog turns and dialled legs

	ticketChanged chan struct{}
	requests      chan request
	legs          chan *leg
	over          chan struct{} // closed at the end
}

func newCall(registry *Registry, conv *conversation.Conversation) *Call {
	c := &Call{
		registry: registry, conv: conv,
		ticketChanged: make(chan struct{}, 1), requests: make(chan request), legs: make(chan *leg), over: make(chan struct{}),
	}
	c.handover = handover.New(conv, func() { wake.Up(c.ticketChanged) })
	return c
}

// connectCaller makes an answered call the caller's side.
func (c *Call) connectCaller(caller phone.Call) {
	m := &monitor{Line: caller.Line}
	c.caller = caller
	c.caller.Line = m
	c.monitor.Store(m)
}

// own runs the call's phases, and returns once its other goroutines have stopped. A panic ends this call only.
func (c *Call) own(ctx context.Context, phases func(context.Context)) {
	defer c.running.Wait()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	defer func() {
		if cause := recover(); cause != nil {
			c.conv.ConcludeAfterPanic(cause)
		}
	}()
	phases(ctx)
}

// converse gives the caller to agents and follows their exits, until the call has an outcome or the caller leaves.
func (c *Call) converse(ctx context.Context) {
	if c.conv.Host.Recording.Enabled {
		stop := c.startRecording(ctx)
		defer stop()
	}
	input, more := dialog.Input{Kind: dialog.Start}, true
	if exit, skipAgent := c.handover.Begin(); skipAgent {
		input, more = c.follow(ctx, exit)
	}
	if more && c.handover.NoAgent && ctx.Err() == nil { // the queue could not be joined
		c.conv.Conclude(conversation.Errored, "queue_failed")
		c.sayGoodbyeFromCache(ctx)
		return
	}
	for more && ctx.Err() == nil {
		exit, err := (&pipeline{call: c}).run(ctx, input)
		switch {
		case ctx.Err() != nil:
		case err != nil:
			c.conv.Log.Error("no speech provider works", "error", err)
			c.rescue(ctx)
			return
		default:
			input, more = c.follow(ctx, exit)
		}
	}
	if errors.Is(context.Cause(ctx), conversation.ErrShutdown) {
		c.conv.Conclude(conversation.Errored, "shutdown")
	}
}

// follow acts on an exit. It returns the agent's next input, or false if the call is over.
func (c *Call) follow(ctx context.Context, exit dialog.Exit) (dialog.Input, bool) {
	next, more := c.conv.Follow(exit, func(exit dialog.Exit) conversation.HandoverResult { return c.handOver(ctx, exit) })
	if more || ctx.Err() != nil {
		return next, more
	}
	return c.handover.SurveyAfterOperator()
}

// handOver sends the caller where an exit says: to a queue, or else to one of the deployment's targets.
func (c *Call) handOver(ctx context.Context, exit dialog.Exit) conversation.HandoverResult {
	if exit.Kind == dialog.Handover && c.conv.Phase == live.WithAgent && !c.conv.Escalates() {
		return conversation.NoTarget
	}
	if _, ok := c.handover.QueueFor(exit); ok && c.conv.Phase == live.WithAgent {
		if err := c.handover.Join(ctx, exit); err != nil && ctx.Err() == nil {
			c.conv.Log.Error("the call could not join its queue", "error", err)
		}
	}
	if c.conv.Phase != live.WithAgent { // it has joined, or an operator has taken it over
		return c.followQueue(ctx, exit)
	}
	target := c.conv.Host.Handover
	if exit.Kind == dialog.Transfer {
		target = c.conv.Host.Transfers[exit.Target]
	}
	if farEndHasPeople := c.caller.HandBack != nil && exit.Kind == dialog.Handover; target.To == "" && !farEndHasPeople {
		return conversation.NoTarget
	}
	c.conv.ShowContext(exit.Context)
	c.handover.Announce(exit, "")
	return c.transfer(ctx, target, exit)
}

// rescue apologises and tries to reach a person, without the dialog and if need be without any provider.
func (c *Call) rescue(ctx context.Context) {
	const reason = "speech_failed"
	c.sayFromCache(ctx, c.conv.Agent.Apology(c.conv.State.Language), voice.Sorry)
	if c.handOver(ctx, dialog.Exit{Kind: dialog.Handover, Reason: reason}) == conversation.Connected {
		c.conv.Conclude(conversation.Escalated, reason)
		return
	}
	c.conv.Conclude(conversation.Errored, reason)
	c.sayGoodbyeFromCache(ctx)
}
