package desk

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/limits"
	"trunkline/internal/refusal"
	"trunkline/store"
	"trunkline/webhook"
)

// leadsPerDay is for each email address, phone number and visitor.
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
	var quotas []store.Quota
	for _, source := range []limits.Visitor{{Pool: "email", Name: strings.ToLower(lead.Email)}, {Pool: "phone", Name: lead.Phone}, from} {
		if source.Name != "" {
			quotas = append(quotas, source.Quota("leads", limits.Day, leadsPerDay))
		}
	}
	content, _ := json.Marshal(lead) // plain data cannot fail
	return l.Store.Create(ctx, store.Lead{
		Conversation: lead.Conversation, Created: lead.Created, Content: content,
		Deliveries: l.Webhooks.Deliveries(webhook.Lead, lead.Conversation, lead),
	}, quotas...)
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
