package call

import (
	"context"
	"errors"

	"trunkline/conversation"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/store"
	"trunkline/voice"
)

// Outbound is what an agent calls a number for.
type Outbound struct {
	Agent, Number string
	Context       map[string]string
	// NoMessage has the agent hang up where it would leave one.
	NoMessage bool
}

// Prepare makes sure, before a number is dialled, that whoever answers will be heard and will hear the agent.
func (o Outbound) Prepare(ctx context.Context, host *conversation.Host) error {
	agent := host.Agents[o.Agent]
	language, _ := agent.Profile().Match(o.Context["language"])
	introduction := agent.Say(dialog.State{Channel: dialog.Voice, Language: language, Context: o.Context}, dialog.AutomatedCallResponse, nil)
	_, err := renderReplies(ctx, host.Voice, voice.Request{Agent: agent, Language: language, Format: media.ULaw}, introduction)
	return errors.Join(err, host.Callees.Learn(ctx, language), host.Voice.Recognizer.Prepare(ctx))
}

// ServeOutbound is Serve for such a call. It returns the conversation's last record.
func (r *Registry) ServeOutbound(ctx context.Context, host *conversation.Host, o Outbound, offer phone.Offer, callee phone.Call) store.Conversation {
	opening := conversation.Opening{
		Agent: o.Agent, Medium: conversation.Voice, Direction: conversation.Outbound, Channel: "outbound", Language: o.Context["language"],
		Caller: o.Number, Called: offer.From, Context: o.Context,
	}
	return r.serve(ctx, host, opening, offer, callee, func(c *Call, ctx context.Context) {
		first := greeting{call: c, noMessage: o.NoMessage}
		if first.run(ctx) {
			c.converse(ctx)
		}
	})
}

// endForOptOut lists a callee who has asked for no more calls outside any turn of the agent.
func (c *Call) endForOptOut() {
	c.conv.OptOut()
	c.conv.Conclude(conversation.Handled, conversation.DoNotCall)
}

// keepUnanswered records a caller's words that no agent will read, if there are any.
func (c *Call) keepUnanswered(words string) {
	if words != "" {
		c.conv.KeepUnanswered(c.conv.Receive(dialog.Input{Kind: dialog.Text, Text: words}).Text)
	}
}
