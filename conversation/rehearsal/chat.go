// Package rehearsal holds the conversations in which an author tries an agent: previews, the terminal and test
// cases. They run through the same turn runner as a caller's, but reach no person, leave no lead and send no webhook.
// It starts no goroutines.
package rehearsal

import (
	"context"
	"log/slog"
	"maps"
	"slices"

	"trunkline/conversation"
	"trunkline/dialog"
)

// Chat is a rehearsal in text. Every handover and transfer succeeds and ends it as escalated, so that the author
// sees where one happens. One goroutine uses it, and ends it with Close.
type Chat struct {
	conv *conversation.Conversation
}

// Open opens a chat with one of the host's agents. The host has no Services. Start must follow.
func Open(host *conversation.Host, opening conversation.Opening) *Chat {
	conv := host.Open(opening, true)
	conv.Save()
	return &Chat{conv}
}

// ForCases returns what opens the conversations of an agent's test cases, which are not stored.
// Each starts from the state that it is given. others are the agents that this one may pass a caller to, and may be nil.
func ForCases(agent *dialog.Agent, others map[string]*dialog.Agent) func(dialog.State) *Chat {
	host := Host(agent, others)
	return func(state dialog.State) *Chat {
		chat := Open(host, conversation.Opening{Agent: agent.ID(), Medium: state.Channel})
		chat.conv.State = state
		return chat
	}
}

// Host returns one whose conversations are not stored. others are the agents that this one may pass a caller to, and may be nil.
func Host(agent *dialog.Agent, others map[string]*dialog.Agent) *conversation.Host {
	host := &conversation.Host{Agents: map[string]*dialog.Agent{agent.ID(): agent}, Records: Unrecorded{}, Log: slog.New(slog.DiscardHandler), Catalog: agent.Catalog()}
	maps.Copy(host.Agents, others)
	return host
}

// Watch has each later turn passed to watch, those of the agents that the caller is passed to included.
func (c *Chat) Watch(watch func(dialog.Result, []dialog.Reply)) {
	host := *c.conv.Host
	host.Watch = func(t *conversation.Turn) { watch(t.Result, t.Replies) }
	c.conv.Host = &host
}

// Agent returns the one that has the conversation.
func (c *Chat) Agent() *dialog.Agent { return c.conv.Agent }

// State returns what the conversation remembers.
func (c *Chat) State() dialog.State { return c.conv.State }

// Outcome is empty until the agent has ended the conversation.
func (c *Chat) Outcome() conversation.Outcome { return c.conv.Outcome }

// Over reports whether the chat has its outcome.
func (c *Chat) Over() bool { return c.conv.Outcome != "" }

// SetLanguage makes the chat go on in another language.
func (c *Chat) SetLanguage(tag string) { c.conv.State.Language = tag }

// Actions returns the names of the actions and tools of the host's agents.
func (c *Chat) Actions() []string { return ActionNames(c.conv.Host.Agents) }

// ActionNames returns the names of some agents' actions and tools, sorted.
func ActionNames(agents map[string]*dialog.Agent) []string {
	names := []string{}
	for _, agent := range agents {
		for _, info := range agent.Actions() {
			names = append(names, info.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// EndContext returns what the chat would pass on if it ended now.
func (c *Chat) EndContext() map[string]string { return c.conv.Agent.EndContext(c.conv.State) }

// Recast makes the chat go on with other versions of its agents, as a caller's does when it is taken up again from the database.
func (c *Chat) Recast(agents map[string]*dialog.Agent) {
	c.conv.Host.Agents = agents
	if agent := agents[c.conv.Agent.ID()]; agent != nil {
		c.conv.Agent = agent
	}
}

// Start has the agent open the conversation.
func (c *Chat) Start(ctx context.Context, emit func(dialog.Reply)) {
	_, _ = c.Play(ctx, dialog.Input{Kind: dialog.Start}, emit) // a fault is logged, and told to the caller
}

// Send has the agent answer a message, and returns why it answered as it did.
func (c *Chat) Send(ctx context.Context, message conversation.Message, emit func(dialog.Reply)) dialog.Explanation {
	result, _ := c.Play(ctx, message.Input(), emit) // a fault is logged, and told to the caller
	return result.Explain
}

// Play has the agent answer an input, and follows its exit to any other agents. Replies go to emit as they are made.
// It returns the result of the input's own turn with the actions of them all, and the agent's fault, which the replies have already apologised for.
func (c *Chat) Play(ctx context.Context, input dialog.Input, emit func(dialog.Reply)) (dialog.Result, error) {
	first := c.playTurn(ctx, c.conv.Receive(input), emit)
	connect := func(dialog.Exit) conversation.HandoverResult { return conversation.Connected }
	for exit := first.Result.Exit; exit != nil && ctx.Err() == nil; {
		next, more := c.conv.Follow(*exit, connect)
		if !more {
			break
		}
		next.Now = input.Now
		later := c.playTurn(ctx, next, emit).Result
		first.Result.Explain.Tools = slices.Concat(first.Result.Explain.Tools, later.Explain.Tools)
		exit = later.Exit
	}
	if first.CutShort {
		return first.Result, ctx.Err()
	}
	return first.Result, first.Err
}

func (c *Chat) playTurn(ctx context.Context, input dialog.Input, emit func(dialog.Reply)) *conversation.Turn {
	turn := c.conv.NewTurn(ctx, input)
	turn.Run(emit)
	c.conv.State = turn.Result.State
	c.conv.Keep(turn)
	return turn
}

// Close ends the chat and writes its record.
func (c *Chat) Close() { c.conv.End() }
