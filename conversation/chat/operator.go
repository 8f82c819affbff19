package chat

import (
	"context"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/internal/refusal"
)

// operatorPhase is a chat's time with an operator.
type operatorPhase struct{ chat *Chat }

// begin gives the chat to an operator without an offer, and stops the agent.
func (o operatorPhase) begin(ctx context.Context, who command.Person) error {
	c := o.chat
	if c.conv.Phase == live.WithOperator && c.handover.Ticket.Operator == who.ID {
		return nil
	}
	if err := c.handover.TakeOver(ctx, who); err != nil {
		return err
	}
	c.agent.stop()
	c.followTicket()
	return nil
}

// answerNext puts the caller's words before the operator.
func (o operatorPhase) answerNext() bool {
	o.chat.passOver()
	return true
}

func (o operatorPhase) status() status {
	return status{phase: live.WithOperator, operator: o.chat.conv.Record.Operator}
}

func (o operatorPhase) expiry() time.Time { return o.chat.history.Active.Add(o.chat.idleTime()) }

// write sends an operator's words to the caller. It takes over a chat that no other operator has.
func (o operatorPhase) write(ctx context.Context, who command.Person, text string) error {
	c := o.chat
	if err := conversation.CheckLength(text, c.conv.State.Channel); err != nil {
		return err
	}
	who.Supervisor = false // taking a chat from another operator must be asked for
	if err := o.begin(ctx, who); err != nil {
		return err
	}
	// The transcript should have the caller's unanswered messages before the operator's.
	for c.agent.turn == nil && !c.inbox.empty() {
		c.passOver()
		c.sayDone()
	}
	reply, name := dialog.Reply{Type: dialog.TextReply, Text: text}, c.conv.Record.Operator
	c.tell(live.Operator, &Frame{Reply: reply, Operator: name})
	c.conv.KeepAside(live.Operator, name, reply)
	return nil
}

// whisper shows a supervisor's words at the desk. They become no frame and no turn, so they reach neither the caller nor the record.
func (o operatorPhase) whisper(who command.Person, text string) error {
	conv := o.chat.conv
	switch {
	case text == "":
		return refusal.New(refusal.Invalid, "it is a chat, not a call")
	case conv.Phase != live.WithOperator:
		return refusal.New(refusal.Invalid, "no operator has the chat")
	}
	conv.Live.AddLine(live.Whisper, who.Name, conv.Agent.Redact(text))
	return nil
}
