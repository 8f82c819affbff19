package outbound

import (
	"context"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/call"
	"trunkline/conversation/phone"
	"trunkline/store"
)

// Placer makes attempts through a trunk, and gives those that are answered to their agents.
type Placer struct {
	Host       *conversation.Host
	Calls      *call.Registry
	Originator phone.Originator
	Trunk      string // empty for the first that can
}

// Place implements Deployment.Place.
func (p Placer) Place(ctx, ringing context.Context, r Request) Attempt {
	wanted := call.Outbound{Agent: r.Agent, Number: r.To, Context: r.Context, NoMessage: r.OnMachine == hangUpOnMachine}
	if err := wanted.Prepare(ringing, p.Host); err != nil { // whoever answered would hear nothing
		p.Host.Log.Warn("an outbound call was not dialled, since its agent cannot speak or listen", "agent", r.Agent, "error", err)
		return Attempt{Outcome: Failed, Reason: "speech_failed"}
	}
	dialling, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	answered := context.AfterFunc(ringing, func() { hangUp(context.Cause(ringing)) })
	var record store.Conversation
	result := p.Originator.Originate(dialling, p.Trunk, r.To, func(offer phone.Offer) phone.Serve {
		return func(ctx context.Context, callee phone.Call) {
			answered()
			record = p.Calls.ServeOutbound(ctx, p.Host, wanted, offer, callee)
		}
	})
	if result.Unwanted {
		p.Host.Services.Store.Lists.Note(conversation.DoNotCall, r.To, store.Listing{Source: byNetwork, Added: time.Now()})
	}
	return attemptOf(result, record)
}

// attemptOf takes the conversation of a call that was answered.
func attemptOf(result phone.Result, record store.Conversation) Attempt {
	a := Attempt{Status: result.Status, Detail: result.Detail, Conversation: record.ID, Reason: record.Reason, pause: result.RetryAfter}
	switch result.Outcome {
	case phone.Answered:
		a.Outcome = Answered
		if record.Outcome == string(conversation.Machine) {
			a.Outcome = Machine
		}
	case phone.Busy:
		a.Outcome = Busy
	case phone.NoAnswer:
		a.Outcome = NoAnswer
	case phone.Declined:
		a.Outcome = Refused
	case phone.BadNumber:
		a.Outcome = BadNumber
	default:
		a.Outcome = Failed
	}
	switch {
	case result.Unwanted:
		a.Reason, a.final = conversation.DoNotCall, true
	case result.Blocked:
		a.Reason, a.final = "network_blocked", true
	case result.Misconfigured:
		a.Reason, a.final = "trunk_refused", true
	}
	return a
}
