package conversation

import (
	"cmp"
	"context"
	"os"
	"time"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/voice"
)

// noTarget is the outcome of a transfer that had nowhere to go.
const noTarget phone.Outcome = "no_target"

// acceptTime is how long whoever answers has to press the accept key, after the briefing.
const acceptTime = 8 * time.Second

// transfer sends the caller to a target. When bridged, it returns once either side has hung up.
func (c *call) transfer(ctx context.Context, target Target, exit dialog.Exit) phone.Outcome {
	if target.To == "" {
		return noTarget
	}
	c.Line.Attach(voice.Ringback(c.Line.Format()))
	defer c.Line.Attach(nil)

	// The timeout covers ringing. A bridged call stops it when it is answered.
	ringing, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	timeout := time.AfterFunc(target.Timeout, func() { hangUp(context.DeadlineExceeded) })
	defer timeout.Stop()

	var outcome phone.Outcome
	request := phone.Transfer{To: target.To, From: c.caller, Context: exit.Context}
	if c.Referrer != nil && !target.Bridge && target.Briefing == "" && target.AcceptKey == "" {
		outcome = c.Referrer.Refer(ringing, request)
	} else {
		var joined phone.Outcome
		outcome = c.host.Dialer.Dial(ringing, request, func(ctx context.Context, leg phone.Call) {
			timeout.Stop()
			joined = c.join(ctx, leg.Line, target, exit)
		})
		outcome = cmp.Or(joined, outcome)
	}
	if outcome == phone.Failed && context.Cause(ringing) == context.DeadlineExceeded { //nolint:errorlint // it is the very value given above
		outcome = phone.NoAnswer
	}
	c.details.Transfers = append(c.details.Transfers, TransferAttempt{To: target.To, Outcome: outcome})
	return outcome
}

// join briefs whoever answered and, if they accept, connects them to the caller until ctx ends.
func (c *call) join(ctx context.Context, leg media.Line, target Target, exit dialog.Exit) phone.Outcome {
	briefing, wait := c.briefing(target, exit), time.Duration(0)
	if target.AcceptKey != "" {
		briefing, wait = briefing+" Press "+keyName(target.AcceptKey)+" to take the call.", acceptTime
	}
	request := c.request(false)
	request.Format = leg.Format()
	// If nothing can be said, a caller is better off connected than dropped.
	if audio, err := c.host.Voice.Render(ctx, briefing, request); err == nil {
		if key := voice.Play(ctx, leg, audio, wait); target.AcceptKey != "" && string(key) != target.AcceptKey {
			return phone.Declined
		}
	}
	if ctx.Err() != nil {
		return phone.Declined
	}
	defer media.Bridge(c.Line, leg)()
	<-ctx.Done()
	return phone.Answered
}

func (c *call) briefing(target Target, exit dialog.Exit) string {
	own := map[string]string{"caller": cmp.Or(c.caller, "an unknown number"), "agent": c.agent.ID(), "reason": exit.Reason}
	return os.Expand(target.Briefing, func(name string) string { return cmp.Or(own[name], exit.Context[name]) })
}
