package store

import (
	"context"
	"database/sql"
	"time"
)

// Leads keeps callers' requests to be contacted.
type Leads struct {
	db       *database
	keys     *keyring
	backlog  *Backlog
	counters Counters
}

// Lead is a caller's request to be contacted. Content is encrypted.
type Lead struct {
	Conversation   string
	Created        time.Time
	Verified, Done bool
	Content        []byte
	// Deliveries are the webhooks that Create adds with the lead.
	Deliveries []Delivery
}

// Create adds a lead and its webhooks, and spends the quotas, in one transaction.
// It returns ErrConflict if the conversation has a lead, or ErrSpent.
func (ls Leads) Create(ctx context.Context, l Lead, quotas ...Quota) error {
	return ls.save(ctx, l, quotas, `INSERT INTO leads (conversation, created_at, verified, done, content)
		VALUES ($1, $2, FALSE, FALSE, $3) ON CONFLICT DO NOTHING`)
}

// Correct is Create for a lead that exists. It clears the marks, which were about the old details.
func (ls Leads) Correct(ctx context.Context, l Lead, quotas ...Quota) error {
	return ls.save(ctx, l, quotas, `UPDATE leads SET created_at = $2, verified = FALSE, done = FALSE, content = $3 WHERE conversation = $1`)
}

func (ls Leads) save(ctx context.Context, l Lead, quotas []Quota, statement string) error {
	return ls.db.transact(ctx, func(tx *sql.Tx) error {
		err := affect(ctx, tx, ErrConflict, statement, l.Conversation, l.Created.UnixMilli(), ls.keys.seal(l.Content))
		if err != nil {
			return err
		}
		for _, delivery := range l.Deliveries {
			add := ls.keys.addDelivery(delivery)
			if _, err := tx.ExecContext(ctx, add.statement, add.args...); err != nil {
				return err
			}
		}
		return ls.counters.spend(tx, time.Now(), quotas)
	})
}

// Get returns a conversation's lead. It may return ErrNotFound.
func (ls Leads) Get(ctx context.Context, conversation string) (Lead, error) {
	return firstRow(ls.read(ctx, `conversation = $1`, text(conversation)))
}

// List returns the leads that were created before a time, newest first.
func (ls Leads) List(ctx context.Context, before time.Time, limit int) ([]Lead, error) {
	return ls.read(ctx, `created_at < $1 ORDER BY created_at DESC LIMIT $2`, before.UnixMilli(), limit)
}

func (ls Leads) read(ctx context.Context, where string, args ...any) ([]Lead, error) {
	return query(ctx, ls.db, func(rows *sql.Rows) (Lead, error) {
		var l Lead
		var created int64
		err := rows.Scan(&l.Conversation, &created, &l.Verified, &l.Done, &l.Content)
		l.Created = time.UnixMilli(created)
		if err == nil {
			l.Content, err = ls.keys.unseal(l.Content)
		}
		return l, err
	}, `SELECT conversation, created_at, verified, done, content FROM leads WHERE `+where, args...)
}

// Mark sets a lead's two marks. It may return ErrNotFound.
func (ls Leads) Mark(ctx context.Context, conversation string, verified, done bool) error {
	return affect(ctx, ls.db, ErrNotFound, `UPDATE leads SET verified = $2, done = $3 WHERE conversation = $1`, text(conversation), verified, done)
}

// Finish marks a lead as done. It does not block.
func (ls Leads) Finish(conversation string) {
	ls.backlog.add(`UPDATE leads SET done = TRUE WHERE conversation = $1`, conversation)
}

// Delete removes a lead. It may return ErrNotFound.
func (ls Leads) Delete(ctx context.Context, conversation string) error {
	return affect(ctx, ls.db, ErrNotFound, `DELETE FROM leads WHERE conversation = $1`, text(conversation))
}
