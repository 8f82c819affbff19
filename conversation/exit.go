package conversation

import (
	"maps"

	"trunkline/conversation/phone"
	"trunkline/dialog"
)

// maxHops is how many times in a row agents may pass a caller on without the caller saying anything.
const maxHops = 10

// HandoverResult is how an exit to a person or to another system turned out.
// Besides these, any phone.Outcome of a transfer that failed is one.
type HandoverResult string

// The results.
const (
	Connected HandoverResult = HandoverResult(phone.Answered)
	Failed    HandoverResult = HandoverResult(phone.Failed)
	NoTarget  HandoverResult = "no_target"
	// Queued is for a chat, which goes on from its queue when its ticket changes.
	Queued HandoverResult = "queued"
	// Returned says that the caller is back with the agent, and has been told why.
	Returned HandoverResult = dialog.Told
)

// Follow acts on an agent's exit. handOver is the owner's way to reach a person or a transfer target.
// It returns the agent's next input, or false if no agent has the conversation any more.
func (c *Conversation) Follow(exit dialog.Exit, handOver func(dialog.Exit) HandoverResult) (next dialog.Input, more bool) {
	c.Hops++
	switch {
	case c.Hops > maxHops:
		c.Conclude(Errored, "agent_loop")
	case exit.Kind == dialog.ToAgent:
		return c.switchAgent(exit)
	case exit.Kind != dialog.End:
		return c.afterHandover(exit, handOver(exit))
	case exit.Failed:
		c.Conclude(Errored, exit.Reason)
	case exit.Reason == string(dialog.NoInput), exit.Reason == notUnderstood:
		c.ConcludeAsLeft(exit.Reason)
	default:
		return c.afterEnd(exit.Reason)
	}
	return dialog.Input{}, false
}

// afterEnd concludes a conversation that has been ended on purpose. A goodbye does not make up for a request that was left unanswered.
func (c *Conversation) afterEnd(reason string) (dialog.Input, bool) {
	outcome := Handled
	if c.Unmet {
		outcome = Abandoned
	}
	c.Conclude(outcome, reason)
	if !c.Record.Answered || reason == OperatorEnded || reason == string(dialog.TimeUp) {
		return dialog.Input{}, false
	}
	return c.BeginSurvey()
}

func (c *Conversation) switchAgent(exit dialog.Exit) (dialog.Input, bool) {
	next := c.Host.Agents[exit.Target]
	if next == nil {
		c.Log.Error("an exit names an agent that is not published", "agent", exit.Target)
		c.Conclude(Errored, UnknownAgent)
		return dialog.Input{}, false
	}
	start := map[string]string{}
	maps.Copy(start, exit.Context)
	for _, name := range []string{handoverKey, escalationKey, callerKey} {
		delete(start, name)
		if value, ok := c.State.Context[name]; ok {
			start[name] = value
		}
	}
	c.Agent, c.State.Context = next, start
	return dialog.Input{Kind: dialog.Start, Referral: exit.Referral}, true
}

func (c *Conversation) afterHandover(exit dialog.Exit, result HandoverResult) (dialog.Input, bool) {
	switch result {
	case Connected:
		c.Conclude(Escalated, exit.Reason)
		return dialog.Input{}, false
	case Queued:
		return dialog.Input{}, false
	default:
		c.Served, c.Unmet = false, result != Returned
		return c.Resume(result), true
	}
}

// Resume returns the input that gives the caller back to the agent, which may not have spoken yet.
func (c *Conversation) Resume(why HandoverResult) dialog.Input {
	if c.State.Turn == 0 {
		return dialog.Input{Kind: dialog.Start}
	}
	return dialog.Input{Kind: dialog.HandoverFailed, Text: string(why)}
}

// WithID returns an end context together with the conversation's id, by which another system finds all the rest.
func (c *Conversation) WithID(context map[string]string) map[string]string {
	values := map[string]string{}
	maps.Copy(values, context)
	values["conversation"] = c.ID()
	return values
}
