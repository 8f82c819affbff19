package conversation

import (
	"context"
	"errors"
	"net/mail"
	"slices"
	"time"

	"trunkline/conversation/limits"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/entity"
	"trunkline/store"
)

// Lead is a caller's request to be contacted. Nothing in it has been verified.
type Lead struct {
	// Conversation is also the lead's id, since a conversation has at most one.
	Conversation string    `json:"conversation"`
	Agent        string    `json:"agent"`
	Kind         LeadKind  `json:"kind"`
	Name         string    `json:"name,omitempty"`
	Company      string    `json:"company,omitempty"`
	Email        string    `json:"email,omitempty"`
	Phone        string    `json:"phone,omitempty"`
	Interest     string    `json:"interest,omitempty"`
	Team         string    `json:"team,omitempty"` // the sales team, or the queue
	Created      time.Time `json:"created"`
	// Verified and Done are false until a person sets them.
	Verified bool `json:"verified"`
	Done     bool `json:"done"`
}

// LeadKind says where a lead comes from.
type LeadKind string

// The kinds.
const (
	SalesLead    LeadKind = "lead"     // an agent's tool
	CallbackLead LeadKind = "callback" // a caller in a queue
	ContactLead  LeadKind = "contact"  // a chat for which nobody was available
)

// Leads keeps leads. If the conversation has one, Create corrects its name, company, address and number.
// It returns store.ErrConflict if that changes nothing, or store.ErrSpent if the day's are used up.
type Leads interface {
	Create(ctx context.Context, lead Lead, from limits.Visitor) error
}

// FindEmail returns the first email address in a text that is not a known one, or "".
func (h *Host) FindEmail(text, tag string, known ...string) string {
	return h.findEntity("email", text, tag, known)
}

// FindPhone returns the first phone number in a text that is not a known one, or "".
func (h *Host) FindPhone(text, tag string, known ...string) string {
	return h.findEntity("phone", text, tag, known)
}

func (h *Host) findEntity(kind, text, tag string, known []string) string {
	finder, _ := entity.Builtin(kind)
	for _, found := range finder.Find(text, entity.Env{Language: tag, Catalog: h.Catalog, Now: time.Now()}) {
		if !slices.Contains(known, found.Value) {
			return found.Value
		}
	}
	return ""
}

// leadTool returns what the create_lead tool saves with, or nil if the agent has no tools or is in a rehearsal.
func (c *Conversation) leadTool() func(context.Context, tool.Lead) error {
	if c.Host.Services == nil || !c.UsesModel() {
		return nil
	}
	id, agent, language := c.ID(), c.Agent.ID(), c.State.Language
	return func(ctx context.Context, given tool.Lead) error {
		lead := Lead{
			Conversation: id, Agent: agent, Kind: SalesLead,
			Name: given.Name, Company: given.Company, Phone: c.Host.FindPhone(given.Phone, language), Interest: given.Interest, Team: given.Team,
		}
		if address, err := mail.ParseAddress(given.Email); err == nil {
			lead.Email = address.Address
		}
		switch {
		case given.Email != "" && lead.Email == "", given.Phone != "" && lead.Phone == "":
			return &tool.Refusal{Message: "the email address or phone number is not valid; ask for it again"}
		case lead.Email+lead.Phone == "":
			return &tool.Refusal{Message: "a lead needs an email address or a phone number; ask for one"}
		}
		err := c.Host.Services.Leads.Create(ctx, lead, c.Meter.Visitor)
		switch {
		case errors.Is(err, store.ErrConflict):
			return &tool.Refusal{Message: "this conversation has a lead already; the team will be in touch"}
		case errors.Is(err, store.ErrSpent):
			return &tool.Refusal{Message: "no more leads can be created for this caller today"}
		}
		return err
	}
}
