package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
)

// Found is what a search for a caller's data has found.
type Found struct {
	Conversations []string // their ids, in order
	Unreadable    int      // damaged values, of which nobody can tell whose they are
}

// contact is the fields that name a person in a lead, and in the data of a webhook.
type contact struct{ Conversation, Caller, Email, Phone string }

// Find returns the conversations of the caller whose numbers and addresses theirs accepts. That includes a conversation of which only a lead
// or a waiting webhook is left. It decrypts every caller, since the keyed hash finds only the one spelling that was stored.
func (e Erasure) Find(ctx context.Context, theirs func(written string) bool) (Found, error) {
	if err := e.backlog.catchUp(); err != nil { // the newest conversations are still queued
		return Found{}, fmt.Errorf("find a caller: %w", err)
	}
	var found Found
	for _, source := range []struct {
		statement string // gives a conversation's id, if it is not in the value, and a sealed value
		read      func(plain []byte) (contact, error)
	}{
		{`SELECT id, caller FROM conversations WHERE caller IS NOT NULL`, readCaller},
		{`SELECT conversation, content FROM leads`, readLead},
		{`SELECT '', body FROM webhooks WHERE due_at IS NOT NULL`, readDelivery},
	} {
		err := eachRow(ctx, e.db, func(rows *sql.Rows) error {
			var id string
			var sealed []byte
			if err := rows.Scan(&id, &sealed); err != nil {
				return err
			}
			plain, err := e.keys.unseal(sealed)
			var c contact
			if err == nil {
				c, err = source.read(plain)
			}
			if err != nil {
				found.Unreadable++
			} else if c.is(theirs) {
				found.Conversations = append(found.Conversations, cmp.Or(id, c.Conversation))
			}
			return nil
		}, source.statement)
		if err != nil {
			return Found{}, fmt.Errorf("find a caller: %w", err)
		}
	}
	slices.Sort(found.Conversations)
	found.Conversations = slices.Compact(found.Conversations)
	return found, nil
}

func (c contact) is(theirs func(string) bool) bool {
	return slices.ContainsFunc([]string{c.Caller, c.Email, c.Phone}, func(written string) bool { return written != "" && theirs(written) })
}

func readCaller(plain []byte) (contact, error) { return contact{Caller: string(plain)}, nil }

func readLead(plain []byte) (c contact, err error) {
	err = json.Unmarshal(plain, &c)
	return c, err
}

func readDelivery(plain []byte) (contact, error) {
	var event struct{ Data contact }
	err := json.Unmarshal(plain, &event)
	return event.Data, err
}
