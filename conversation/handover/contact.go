package handover

import (
	"cmp"
	"context"
	"errors"

	"trunkline/conversation"
	"trunkline/language"
	"trunkline/store"
)

// correctionTurns is for how many turns after leaving their details a caller's next address or number is taken as a correction.
// Later ones are more likely meant for the agent.
const correctionTurns = 6

// Contact is the details that a caller has left.
type Contact struct {
	Email, Phone string `json:",omitempty"`
	// Until is the last turn in which they can be corrected.
	Until int `json:",omitempty"`
}

// AllowCorrection lets a caller who has left details change them in the next few turns.
func (h *Handover) AllowCorrection() {
	if h.Contact != (Contact{}) {
		h.Contact.Until = h.conv.Turns + correctionTurns
	}
}

// MayCorrect reports whether an address or a number would now correct the caller's details.
func (h *Handover) MayCorrect() bool { return h.conv.Turns < h.Contact.Until }

// ContactIn returns the details in a message that the caller has not left already, as in "not A, but B".
func (h *Handover) ContactIn(text string) conversation.Lead {
	host, tag := h.conv.Host, h.conv.State.Language
	return conversation.Lead{
		Kind: conversation.ContactLead, Email: host.FindEmail(text, tag, h.Contact.Email), Phone: host.FindPhone(text, tag, h.Contact.Phone),
	}
}

// KeepContact stores or corrects the details of a caller whom nobody could serve, and reports whether the conversation's lead now has them.
func (h *Handover) KeepContact(ctx context.Context, lead conversation.Lead) bool {
	c := h.conv
	lead.Conversation, lead.Agent, lead.Team, lead.Interest = c.ID(), c.Agent.ID(), c.Record.Queue, h.Digest(language.Default)
	err := h.services.Leads.Create(ctx, lead, c.Meter.Visitor)
	if err != nil && !errors.Is(err, store.ErrConflict) {
		c.Log.Warn("a caller's contact details were not kept", "error", err)
		return false
	}
	h.Contact.Email, h.Contact.Phone = cmp.Or(lead.Email, h.Contact.Email), cmp.Or(lead.Phone, h.Contact.Phone)
	h.AllowCorrection()
	return true
}
