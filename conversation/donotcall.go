package conversation

import (
	"context"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/store"
)

// This file puts a caller who wants no more calls on the do-not-call list.

// DoNotCall names the list, the reason of a call that ends for it, and the value of an end context that adds to it.
const DoNotCall = "do_not_call"

// JudgingTime bounds the wait for Host.Callees, which takes some milliseconds unless the node is overloaded.
const JudgingTime = 10 * time.Second

// MayOptOut reports whether the caller can ask for no more calls: the deployment places calls, and this one has their number.
func (c *Conversation) MayOptOut() bool {
	return c.Host.Callees != nil && c.IsCall() && strings.HasPrefix(c.Record.Caller, "+")
}

// StopsCalls reports whether a caller's words ask for no more calls. It works also once the call has ended.
func (c *Conversation) StopsCalls(words string) bool {
	return words != "" && c.MayOptOut() && c.stopsCalls(context.Background(), c.State.Language, c.Agent, words)
}

// stopsCalls is safe for concurrent use.
func (c *Conversation) stopsCalls(ctx context.Context, language string, agent *dialog.Agent, words string) bool {
	language, _ = agent.Profile().Match(language)
	judging, cancel := context.WithTimeout(ctx, JudgingTime)
	defer cancel()
	stops, err := c.Host.Callees.StopsCalls(judging, language, words)
	if err != nil && ctx.Err() == nil {
		c.Log.Warn("cannot tell whether the caller wants no more calls", "error", err)
	}
	return stops
}

// OptOut puts the caller on the list. It does not block, and any goroutine may call it.
func (c *Conversation) OptOut() {
	c.Host.Services.Store.Lists.Note(DoNotCall, c.Record.Caller, store.Listing{Source: "callee", Added: time.Now()})
}

// optOut answers in place of the agent. A call of the gateway's own ends, and one that the caller has made goes on.
func (t *Turn) optOut(emit func(dialog.Reply)) {
	t.Result = dialog.Result{State: t.Before, Heard: Shown(t.Before, t.Input.Text), Explain: dialog.Explanation{Rule: DoNotCall}}
	t.Err = t.commit(t.ctx)
	if t.Err != nil {
		return
	}
	t.conversation.OptOut()
	then := t.Before.OpenQuestion()
	if t.conversation.Direction == Outbound {
		then = t.agent.Say(t.Before, dialog.GoodbyeResponse, nil)
		t.Result.Exit = &dialog.Exit{Kind: dialog.End, Reason: DoNotCall}
	}
	for _, reply := range slices.Concat(t.agent.Say(t.Before, dialog.DoNotCallResponse, nil), then) {
		emit(reply)
	}
}
