package call

import (
	"cmp"
	"context"
	"errors"
	"os"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/voice"
)

// acceptTime is how long whoever answers has to press the accept key, after the briefing.
const acceptTime = 8 * time.Second

var errRangOut = errors.New("the target did not answer in time")

// transfer sends the caller to one of the deployment's targets. When bridged, it returns once either side has hung up.
func (c *Call) transfer(ctx context.Context, target conversation.Target, exit dialog.Exit) conversation.HandoverResult {
	if c.caller.HandBack != nil && !target.Dialled() {
		c.onward = phone.Ending{Exit: string(exit.Kind), Target: exit.Target, Address: target.To}
		return conversation.Connected
	}
	line := c.caller.Line
	line.Attach(voice.Ringback(line.Format()))
	defer line.Attach(nil)

	// The timeout covers ringing. A bridged call stops it when it is answered.
	ringing, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	timeout := time.AfterFunc(target.Timeout, func() { hangUp(errRangOut) })
	defer timeout.Stop()

	var outcome phone.Outcome
	request := phone.Transfer{To: target.To, From: c.conv.Record.Caller, Context: c.conv.WithID(exit.Context)}
	if c.caller.Referrer != nil && !target.Dialled() {
		outcome = c.caller.Referrer.Refer(ringing, request)
	} else {
		var bridged phone.Outcome
		outcome = c.conv.Host.Dialer.Dial(ringing, request, func(ctx context.Context, answered phone.Call) {
			timeout.Stop()
			bridged = c.bridge(ctx, answered.Line, target, exit)
		})
		outcome = cmp.Or(bridged, outcome)
	}
	if outcome == phone.Failed && errors.Is(context.Cause(ringing), errRangOut) {
		outcome = phone.NoAnswer
	}
	c.conv.Details.Transfers = append(c.conv.Details.Transfers, conversation.TransferAttempt{To: target.To, Outcome: outcome})
	return conversation.HandoverResult(outcome)
}

// ending returns what a far end that takes the caller back is told, once the conversation has ended.
func (c *Call) ending() phone.Ending {
	ending, conv := c.onward, c.conv
	ending.Exit = cmp.Or(ending.Exit, string(dialog.End))
	ending.Outcome, ending.Reason, ending.Failed = string(conv.Outcome), conv.Record.Reason, conv.Outcome == conversation.Errored
	ending.Context = conv.WithID(conv.EndContext)
	return ending
}

// bridge briefs whoever answered and, if they accept, connects them to the caller until ctx ends.
func (c *Call) bridge(ctx context.Context, answered media.Line, target conversation.Target, exit dialog.Exit) phone.Outcome {
	briefing, wait := c.briefing(target, exit), time.Duration(0)
	if target.AcceptKey != "" {
		briefing += " " + dialog.Transcript(c.conv.Agent.Say(c.conv.State, "accept_call", c.keyValue(target.AcceptKey)))
		wait = acceptTime
	}
	// If nothing can be said, a caller is better off connected than dropped.
	if audio, err := c.render(ctx, answered.Format(), dialog.Reply{Type: dialog.TextReply, Text: briefing}); err == nil {
		key := voice.Play(ctx, answered, audio, wait)
		if target.AcceptKey != "" && string(key) != target.AcceptKey {
			return phone.Declined
		}
	}
	if ctx.Err() != nil {
		return phone.Declined
	}
	unbridge := media.Bridge(c.caller.Line, answered)
	defer unbridge()
	<-ctx.Done()
	return phone.Answered
}

func (c *Call) briefing(target conversation.Target, exit dialog.Exit) string {
	caller := cmp.Or(c.conv.Record.Caller, c.conv.Host.Catalog.For(c.language()).Text("unknown_number"))
	own := map[string]string{"caller": caller, "agent": c.conv.Agent.ID(), "reason": exit.Reason}
	return os.Expand(target.Briefing, func(name string) string { return cmp.Or(own[name], exit.Context[name]) })
}
