package desk

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/limits"
	"trunkline/internal/refusal"
	"trunkline/store"
	"trunkline/webhook"
)

// leadsPerDay is for each email address, phone number and visitor, and for the corrections of one lead.
const leadsPerDay = 3

// Leads keeps callers' requests to be contacted, callbacks among them.
type Leads struct {
	Store    store.Leads
	Webhooks conversation.Webhooks
}

// Create implements conversation.Leads. The lead and its webhook are stored together.
func (l *Leads) Create(ctx context.Context, lead conversation.Lead, from limits.Visitor) error {
	ctx, cancel := context.WithTimeout(ctx, conversation.StoreWait)
	defer cancel()
	lead.Created = time.Now()
	err := l.Store.Create(ctx, l.row(lead, lead.Conversation), quotasFor(lead, from)...)
	if errors.Is(err, store.ErrConflict) {
		return l.correct(ctx, lead)
	}
	return err
}

// correct gives a conversation's lead the details that a later one has, and announces it again.
func (l *Leads) correct(ctx context.Context, later conversation.Lead) error {
	row, err := l.Store.Get(ctx, later.Conversation)
	if err != nil {
		return err
	}
	var old conversation.Lead
	if err := json.Unmarshal(row.Content, &old); err != nil {
		return err
	}
	lead := old
	lead.Name, lead.Company = cmp.Or(later.Name, old.Name), cmp.Or(later.Company, old.Company)
	lead.Email, lead.Phone = cmp.Or(later.Email, old.Email), cmp.Or(later.Phone, old.Phone)
	if lead == old {
		return store.ErrConflict
	}
	if later.Email == old.Email {
		later.Email = ""
	}
	if later.Phone == old.Phone {
		later.Phone = ""
	}
	corrections := limits.Visitor{Pool: "corrections", Name: lead.Conversation}
	subject := fmt.Sprint(lead.Conversation, "/", later.Created.UnixMilli())
	return l.Store.Correct(ctx, l.row(lead, subject), quotasFor(later, corrections)...)
}

// row returns a lead as it is stored. subject tells its webhook from the conversation's others.
func (l *Leads) row(lead conversation.Lead, subject string) store.Lead {
	content, _ := json.Marshal(lead) // plain data cannot fail
	return store.Lead{Conversation: lead.Conversation, Created: lead.Created, Content: content, Deliveries: l.Webhooks.Deliveries(webhook.Lead, subject, lead)}
}

func quotasFor(lead conversation.Lead, from limits.Visitor) (quotas []store.Quota) {
	for _, source := range []limits.Visitor{{Pool: "email", Name: strings.ToLower(lead.Email)}, {Pool: "phone", Name: lead.Phone}, from} {
		if source.Name != "" {
			quotas = append(quotas, source.Quota("leads", limits.Day, leadsPerDay))
		}
	}
	return quotas
}

// List returns up to limit leads, newest first, that were created before a time; the zero time is now.
func (l *Leads) List(ctx context.Context, before time.Time, limit int) ([]conversation.Lead, error) {
	if before.IsZero() {
		before = time.Now().Add(limits.Day) // another node's clock may be ahead
	}
	rows, err := l.Store.List(ctx, before, limit)
	leads := make([]conversation.Lead, len(rows))
	for i, row := range rows {
		err = errors.Join(err, json.Unmarshal(row.Content, &leads[i]))
		leads[i].Created, leads[i].Verified, leads[i].Done = row.Created, row.Verified, row.Done
	}
	return leads, err
}

// Mark sets the two marks that people give a lead.
func (l *Leads) Mark(ctx context.Context, id string, verified, done bool) error {
	return refuseMissing(l.Store.Mark(ctx, id, verified, done))
}

// Delete removes a lead.
func (l *Leads) Delete(ctx context.Context, id string) error {
	return refuseMissing(l.Store.Delete(ctx, id))
}

func refuseMissing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return refusal.NotFound
	}
	return err
}
