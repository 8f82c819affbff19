package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"
	"time"
)

// Outbox keeps webhook deliveries until they are over.
type Outbox struct {
	db      *database
	keys    *keyring
	backlog *Backlog
}

// Delivery is one event on its way to one webhook endpoint.
type Delivery struct {
	Endpoint string
	ID       string // EVENT_CONVERSATION, and perhaps a slash and more
	Created  time.Time
	Attempts int // the present one included
	Body     []byte
}

// Add queues a delivery that is due at once, unless the outbox has had it. It does not block.
func (o Outbox) Add(d Delivery) { o.backlog.addAll([]write{o.keys.addDelivery(d)}) }

func (k *keyring) addDelivery(d Delivery) write {
	return write{`INSERT INTO webhooks (endpoint, id, created_at, due_at, attempts, body) VALUES ($1, $2, $3, $3, 0, $4) ON CONFLICT DO NOTHING`,
		[]any{d.Endpoint, d.ID, d.Created.UnixMilli(), k.sealLater(d.Body)}}
}

// Claim returns an endpoint's deliveries that have been due longest. No node gets them again before until.
func (o Outbox) Claim(ctx context.Context, endpoint string, limit int, now, until time.Time) ([]Delivery, error) {
	due := `SELECT id FROM webhooks WHERE endpoint = $1 AND due_at <= $2 ORDER BY due_at LIMIT $3`
	// Reading first spares an idle SQLite its write lock.
	if ids, err := query(ctx, o.db, scanValue[string], due, endpoint, now.UnixMilli(), 1); len(ids) == 0 {
		return nil, err
	}
	if o.db.postgres {
		due += ` FOR UPDATE SKIP LOCKED`
	}
	scan := func(rows *sql.Rows) (Delivery, error) {
		d := Delivery{Endpoint: endpoint}
		var created int64
		err := rows.Scan(&d.ID, &created, &d.Attempts, &d.Body)
		d.Created = time.UnixMilli(created)
		if err == nil {
			d.Body, err = o.keys.unseal(d.Body)
		}
		return d, err
	}
	return query(ctx, o.db.writer, scan, `WITH due AS MATERIALIZED (`+due+`) UPDATE webhooks SET due_at = $4, attempts = attempts + 1
		WHERE endpoint = $1 AND id IN (SELECT id FROM due) RETURNING id, created_at, attempts, body`, endpoint, now.UnixMilli(), limit, until.UnixMilli())
}

// Retry makes a claimed delivery due again at a time. It does not block.
func (o Outbox) Retry(d Delivery, at time.Time) {
	o.backlog.add(`UPDATE webhooks SET due_at = $3 WHERE endpoint = $1 AND id = $2 AND due_at IS NOT NULL`, d.Endpoint, d.ID, at.UnixMilli())
}

// Finish ends a delivery and forgets its body. It does not block.
func (o Outbox) Finish(d Delivery) {
	o.backlog.add(finishDelivery, d.Endpoint, d.ID)
}

const finishDelivery = `UPDATE webhooks SET due_at = NULL, body = NULL WHERE endpoint = $1 AND id = $2`

// cancelDeliveries ends the waiting deliveries about some conversations, in one pass over the outbox.
func cancelDeliveries(ctx context.Context, tx *sql.Tx, conversations []string) error {
	waiting, err := query(ctx, tx, func(rows *sql.Rows) (d Delivery, err error) {
		err = rows.Scan(&d.Endpoint, &d.ID)
		return d, err
	}, `SELECT endpoint, id FROM webhooks WHERE due_at IS NOT NULL`)
	for _, d := range waiting {
		_, subject, _ := strings.Cut(d.ID, "_")
		if conversation, _, _ := strings.Cut(subject, "/"); slices.Contains(conversations, conversation) {
			if _, err := tx.ExecContext(ctx, finishDelivery, d.Endpoint, d.ID); err != nil {
				return err
			}
		}
	}
	return err
}

// Prune removes the deliveries made before a time, and returns how many of them were not over.
func (o Outbox) Prune(ctx context.Context, before time.Time) (unsent int, err error) {
	const step = 5000 // so that SQLite's other writers never wait long
	for {
		pending, err := query(ctx, o.db.writer, scanValue[bool], `DELETE FROM webhooks WHERE (endpoint, id) IN
			(SELECT endpoint, id FROM webhooks WHERE created_at < $1 LIMIT $2) RETURNING due_at IS NOT NULL`, before.UnixMilli(), step)
		for _, wasPending := range pending {
			if wasPending {
				unsent++
			}
		}
		if len(pending) < step {
			return unsent, err
		}
	}
}
