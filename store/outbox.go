package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"
	"time"
)

// Outbox keeps deliveries until they are over: webhooks, and the messages on their way to and from callers.
type Outbox struct {
	db      *database
	keys    *keyring
	backlog *Backlog
	group   *group
}

// Delivery is one event or message on its way to one endpoint.
type Delivery struct {
	Endpoint string
	ID       string // EVENT_CONVERSATION, and perhaps a slash and more
	Created  time.Time
	Attempts int    // the present one included
	Body     []byte // nil if it is damaged

	// These are for adding a delivery. Those of one Lane, such as a caller's number, are
	// claimed one at a time, the lowest Place first. None is claimed for Delay after Created.
	Lane  string
	Place int64
	Delay time.Duration
}

// Add queues a delivery, unless the outbox has had it. It does not block.
func (o Outbox) Add(d Delivery) { o.backlog.addAll([]write{o.keys.addDelivery(d)}) }

// AddNow is Add that returns once the delivery is committed, or ErrConflict if the outbox has had it. Many calls share one commit.
func (o Outbox) AddNow(d Delivery) error { return o.group.commit(d.ID, []write{o.keys.addDelivery(d)}) }

func (k *keyring) addDelivery(d Delivery) write {
	var lane string
	if d.Lane != "" {
		lane = k.digest("lane " + d.Endpoint + " " + d.Lane)
	}
	return write{`INSERT INTO webhooks (endpoint, id, created_at, due_at, attempts, body, lane, place) VALUES ($1, $2, $3, $4, 0, $5, $6, $7) ON CONFLICT DO NOTHING`,
		[]any{d.Endpoint, d.ID, d.Created.UnixMilli(), d.Created.Add(d.Delay).UnixMilli(), k.sealLater(d.Body), lane, d.Place}}
}

// Claim returns an endpoint's deliveries that have been due longest. No node gets them again before until.
// A claimed delivery moves to the front of its lane, so that an earlier one which comes late waits for it.
func (o Outbox) Claim(ctx context.Context, endpoint string, limit int, now, until time.Time) (claimed []Delivery, err error) {
	due := `SELECT id FROM webhooks w WHERE endpoint = $1 AND due_at <= $2
		AND NOT EXISTS (SELECT 1 FROM webhooks e WHERE e.lane <> '' AND e.lane = w.lane AND (e.place, e.id) < (w.place, w.id)) ORDER BY due_at LIMIT $3`
	// Reading first spares an idle SQLite its write lock.
	if ids, err := query(ctx, &o.db.reads, scanValue[string], due, endpoint, now.UnixMilli(), 1); len(ids) == 0 {
		return nil, err
	}
	scan := func(rows *sql.Rows) (Delivery, error) {
		d := Delivery{Endpoint: endpoint}
		var created int64
		err := rows.Scan(&d.ID, &created, &d.Attempts, &d.Body)
		d.Created = time.UnixMilli(created)
		d.Body, _ = o.keys.unseal(d.Body) // one that is damaged must not hold up the others
		return d, err
	}
	claim := func(db querier, due string) ([]Delivery, error) {
		return query(ctx, db, scan, `WITH due AS MATERIALIZED (`+due+`) UPDATE webhooks SET due_at = $4, attempts = attempts + 1, place = 0
			WHERE endpoint = $1 AND id IN (SELECT id FROM due) RETURNING id, created_at, attempts, body`, endpoint, now.UnixMilli(), limit, until.UnixMilli())
	}
	if !o.db.postgres {
		return claim(&o.db.claims, due)
	}
	err = o.db.transact(ctx, func(tx *sql.Tx) error {
		// Nodes take turns, or each could see another delivery as the first of a lane.
		if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1, hashtext($2))`, outboxLock, endpoint); err != nil {
			return err
		}
		claimed, err = claim(tx, due+` FOR UPDATE OF w SKIP LOCKED`)
		return err
	})
	if err != nil {
		return nil, err
	}
	return claimed, nil
}

// Retry makes a claimed delivery due again at a time. It does not block.
func (o Outbox) Retry(d Delivery, at time.Time) {
	o.backlog.add(`UPDATE webhooks SET due_at = $3 WHERE endpoint = $1 AND id = $2 AND due_at IS NOT NULL`, d.Endpoint, d.ID, at.UnixMilli())
}

// Finish ends a delivery and forgets its body. It does not block.
func (o Outbox) Finish(d Delivery) {
	o.backlog.add(finishDelivery, d.Endpoint, d.ID)
}

// FinishNow is Finish that waits for the commit, so that a restart cannot repeat the delivery. If the database is away, it is Finish.
func (o Outbox) FinishNow(d Delivery) {
	if o.group.commit(d.ID, appendWrite(nil, finishDelivery, d.Endpoint, d.ID)) != nil {
		o.Finish(d)
	}
}

const finishDelivery = `UPDATE webhooks SET due_at = NULL, body = NULL, lane = '' WHERE endpoint = $1 AND id = $2`

// Endpoints returns those that have deliveries waiting.
func (o Outbox) Endpoints(ctx context.Context) ([]string, error) {
	return query(ctx, &o.db.reads, scanValue[string], `SELECT DISTINCT endpoint FROM webhooks WHERE due_at IS NOT NULL`)
}

// Redirect gives each waiting delivery of an endpoint to those that to names for its id, and returns how many it moved.
// An endpoint that has had a delivery does not get it again, and a delivery that none takes stays where it is.
func (o Outbox) Redirect(ctx context.Context, from string, to func(id string) []string) (moved int, err error) {
	const step = 200 // so that SQLite's other writers never wait long
	for after := ""; ; {
		began := time.Now()
		ids, err := query(ctx, o.db, scanValue[string], `SELECT id FROM webhooks WHERE endpoint = $1 AND id > $2 AND due_at IS NOT NULL ORDER BY id LIMIT $3`, from, after, step)
		if err != nil || len(ids) == 0 {
			return moved, err
		}
		var taken [][]any
		err = o.db.transact(ctx, func(tx *sql.Tx) (err error) {
			taken, err = copyDeliveries(ctx, tx, from, ids, to)
			if err != nil {
				return err
			}
			return execEach(ctx, tx, `DELETE FROM webhooks WHERE endpoint = $1 AND id = $2`, taken)
		})
		if err != nil {
			return moved, err
		}
		moved += len(taken)
		after = ids[len(ids)-1]
		pauseAfterBatch(began)
	}
}

// copyDeliveries makes copies that are due at once. It returns the endpoint and id of each original that has one.
func copyDeliveries(ctx context.Context, tx *sql.Tx, from string, ids []string, to func(id string) []string) (taken [][]any, err error) {
	for _, id := range ids {
		copies := 0
		for _, endpoint := range to(id) {
			added, err := query(ctx, tx, scanValue[string], `INSERT INTO webhooks (endpoint, id, created_at, due_at, attempts, body)
				SELECT $3, id, created_at, created_at, 0, body FROM webhooks WHERE endpoint = $1 AND id = $2 AND due_at IS NOT NULL
				ON CONFLICT DO NOTHING RETURNING id`, from, id, endpoint)
			if err != nil {
				return nil, err
			}
			copies += len(added)
		}
		if copies > 0 {
			taken = append(taken, []any{from, id})
		}
	}
	return taken, nil
}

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
