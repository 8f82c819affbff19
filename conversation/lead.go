package conversation

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/mail"
	"strings"
	"time"

	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/entity"
	"trunkline/store"
)

// leadsPerDay is for each email address, phone number and visitor.
const leadsPerDay = 3

// findContact returns the first email address or phone number in text, as kind says, or "".
func findContact(kind, text, language string) string {
	finder, _ := entity.Builtin(kind)
	if found := finder.Find(text, entity.Env{Language: language, Now: time.Now()}); len(found) > 0 {
		return found[0].Value
	}
	return ""
}

// createLead stores a lead and sends its event. It may return store.ErrConflict or store.ErrSpent. Any goroutine may call it.
func (c *conversation) createLead(ctx context.Context, lead Lead, visitor Visitor) error {
	ctx, cancel := context.WithTimeout(ctx, storeTime)
	defer cancel()
	lead.Conversation, lead.Created = c.live.id, time.Now()
	lead.Name, lead.Interest = entity.RedactCards(lead.Name), entity.RedactCards(lead.Interest)
	var quotas []store.Quota
	for _, address := range []Visitor{{"email", strings.ToLower(lead.Email)}, {"phone", lead.Phone}, visitor} {
		if address.Name != "" {
			quotas = append(quotas, address.quota("leads", day, leadsPerDay))
		}
	}
	content, _ := json.Marshal(lead) // plain data cannot fail
	err := c.sb.Store.Leads.Create(ctx, store.Lead{Conversation: lead.Conversation, Created: lead.Created, Content: content}, quotas...)
	if err == nil && c.host.Events != nil {
		c.host.Events.Send("lead", lead.Conversation, lead)
	}
	return err
}

// leadTool returns what the create_lead tool saves with, or nil if the agent has no tools or is in a rehearsal.
func (c *conversation) leadTool() func(context.Context, tool.Lead) error {
	if c.sb == nil || !c.usesModel() {
		return nil
	}
	agent, visitor, language := c.agent.ID(), c.Visitor, c.state.Language
	return func(ctx context.Context, given tool.Lead) error {
		lead := Lead{Agent: agent, Kind: "lead", Name: given.Name, Interest: given.Interest, Team: given.Team}
		if address, err := mail.ParseAddress(given.Email); err == nil {
			lead.Email = address.Address
		}
		lead.Phone = findContact("phone", given.Phone, language)
		switch {
		case given.Email != "" && lead.Email == "", given.Phone != "" && lead.Phone == "":
			return &tool.Refusal{Message: "the email address or phone number is not valid; ask for it again"}
		case lead.Email+lead.Phone == "":
			return &tool.Refusal{Message: "a lead needs an email address or a phone number; ask for one"}
		}
		err := c.createLead(ctx, lead, visitor)
		switch {
		case errors.Is(err, store.ErrConflict):
			return &tool.Refusal{Message: "this conversation has a lead already; the team will be in touch"}
		case errors.Is(err, store.ErrSpent):
			return &tool.Refusal{Message: "no more leads can be created for this caller today"}
		}
		return err
	}
}

// noteContact keeps the details of a caller whom nobody could serve, and returns the response that says how it went.
func (c *conversation) noteContact(ctx context.Context, lead Lead) (response string, ok bool) {
	lead.Agent, lead.Team = c.agent.ID(), c.record.Queue
	lead.Interest = c.digest("en", digestLines, summaryRunes/digestLines)
	lead.Kind = cmp.Or(lead.Kind, "contact")
	err := c.createLead(ctx, lead, c.Visitor)
	if err == nil || errors.Is(err, store.ErrConflict) {
		return "contact_taken", true
	}
	c.log.Warn("a caller's contact details were not kept", "error", err)
	return "contact_failed", false
}
