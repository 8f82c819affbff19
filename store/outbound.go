package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"
)

// OutboundCalls keeps the calls that agents have been asked to place.
type OutboundCalls struct {
	db   *database
	keys *keyring
}

// CallState says how far an outbound call has come.
type CallState string

// The states.
const (
	CallScheduled CallState = "scheduled"
	CallCalling   CallState = "calling"
	CallDone      CallState = "done"
	CallCancelled CallState = "cancelled"
)

// OutboundCall is the stored form of a call.
type OutboundCall struct {
	ID           string
	Revision     int // counts its changes
	State        CallState
	Created, Due time.Time
	Node         int32  // that made the last attempt
	Conversation string // the last that it led to
	// Content is a JSON object whose "to" is the number. It is encrypted.
	Content []byte
}

// Pace limits the calls of all nodes together.
type Pace struct {
	MaxCalls int           // at once
	Gap      time.Duration // between the starts of two
}

// diallingLock is the first half of the advisory lock under which nodes take turns to claim a call.
const diallingLock = 0x544c0101

// Create adds a call under an idempotency key, which may be empty. It returns ErrConflict if another call has the key.
func (o OutboundCalls) Create(ctx context.Context, key string, c OutboundCall) error {
	return affect(ctx, o.db.writer, ErrConflict, `INSERT INTO outbound_calls (id, request_key, revision, state, created_at, due_at, dialled_at, gateway, conversation, content)
		VALUES ($1, $2, 0, $3, $4, $5, 0, 0, '', $6) ON CONFLICT DO NOTHING`,
		c.ID, requestHash(o.keys.key, cmp.Or(key, c.ID)), string(c.State), c.Created.UnixMilli(), c.Due.UnixMilli(), o.keys.seal(c.Content))
}

func requestHash(secret []byte, key string) string { return keyedHash(secret, "call "+key) }

// ByKey returns the call that has an idempotency key, also if the database's key has changed since. It may return ErrNotFound.
func (o OutboundCalls) ByKey(ctx context.Context, key string) (OutboundCall, error) {
	var hashes []string
	for _, secret := range o.keys.all() {
		hashes = append(hashes, requestHash(secret, key))
	}
	var c clause
	where := `request_key IN ` + c.among(hashes)
	return firstRow(o.read(ctx, where, c.args...))
}

// Get returns a call. It may return ErrNotFound.
func (o OutboundCalls) Get(ctx context.Context, id string) (OutboundCall, error) {
	return firstRow(o.read(ctx, `id = $1`, text(id)))
}

// List returns calls, newest first. If they are not empty, state selects some, and before is the last id of the page before.
func (o OutboundCalls) List(ctx context.Context, state CallState, before string, limit int) ([]OutboundCall, error) {
	var c clause
	where := `TRUE`
	if state != "" {
		where += ` AND state = ` + c.arg(string(state))
	}
	if before != "" {
		where += ` AND id < ` + c.arg(text(before))
	}
	where += ` ORDER BY id DESC LIMIT ` + c.arg(limit)
	return o.read(ctx, where, c.args...)
}

// Next returns the scheduled call that is due first, or ErrNotFound.
func (o OutboundCalls) Next(ctx context.Context) (OutboundCall, error) {
	return firstRow(o.read(ctx, `state = 'scheduled' ORDER BY due_at, id LIMIT 1`))
}

// CallingOn returns the calls that a node is making.
func (o OutboundCalls) CallingOn(ctx context.Context, node int32) ([]OutboundCall, error) {
	return o.read(ctx, `state = 'calling' AND gateway = $1`, node)
}

func (o OutboundCalls) read(ctx context.Context, where string, args ...any) ([]OutboundCall, error) {
	return query(ctx, o.db, func(rows *sql.Rows) (c OutboundCall, err error) {
		var created, due int64
		err = rows.Scan(&c.ID, &c.Revision, &c.State, &created, &due, &c.Node, &c.Conversation, &c.Content)
		c.Created, c.Due = time.UnixMilli(created), time.UnixMilli(due)
		// A value that is damaged gives no content, so that it does not hold up the calls behind it.
		c.Content, _ = o.keys.unseal(c.Content)
		return c, err
	}, `SELECT id, revision, state, created_at, due_at, gateway, conversation, content FROM outbound_calls WHERE `+where, args...)
}

// Save stores a change together with its webhooks. It returns ErrConflict if the call has changed, or gone, since it was read.
func (o OutboundCalls) Save(ctx context.Context, c OutboundCall, deliveries ...Delivery) error {
	return o.db.transact(ctx, func(tx *sql.Tx) error {
		if err := o.update(ctx, tx, c); err != nil {
			return err
		}
		for _, delivery := range deliveries {
			add := o.keys.addDelivery(delivery)
			if _, err := tx.ExecContext(ctx, add.statement, add.args...); err != nil {
				return err
			}
		}
		return nil
	})
}

func (o OutboundCalls) update(ctx context.Context, tx *sql.Tx, c OutboundCall) error {
	return affect(ctx, tx, ErrConflict, `UPDATE outbound_calls SET revision = revision + 1, state = $3, due_at = $4, gateway = $5, conversation = $6, content = $7
		WHERE id = $1 AND revision = $2`, c.ID, c.Revision, string(c.State), c.Due.UnixMilli(), c.Node, c.Conversation, o.keys.seal(c.Content))
}

// Claim is Save for a call that is about to be dialled. It returns ErrSpent if the pace does not allow that now.
func (o OutboundCalls) Claim(ctx context.Context, c OutboundCall, now time.Time, pace Pace) error {
	if err := checkPace(ctx, o.db, now, pace); err != nil { // reading first spares SQLite its write lock
		return err
	}
	return o.db.transact(ctx, func(tx *sql.Tx) error {
		if o.db.postgres {
			if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1, 0)`, diallingLock); err != nil {
				return err
			}
		}
		if err := checkPace(ctx, tx, now, pace); err != nil {
			return err
		}
		if err := o.update(ctx, tx, c); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE outbound_calls SET dialled_at = $2 WHERE id = $1`, c.ID, now.UnixMilli())
		return err
	})
}

// checkPace overlooks a start that lies far ahead, which only a clock that has since been put back can have written.
func checkPace(ctx context.Context, db querier, now time.Time, pace Pace) error {
	full, err := firstRow(query(ctx, db, scanValue[bool], `SELECT (SELECT COUNT(*) FROM outbound_calls WHERE state = 'calling') >= $1
		OR EXISTS (SELECT 1 FROM outbound_calls WHERE dialled_at > $2 AND dialled_at < $3)`, pace.MaxCalls, now.Add(-pace.Gap).UnixMilli(), now.Add(time.Minute).UnixMilli()))
	if full {
		return ErrSpent
	}
	return err
}

// Find returns the ids of the calls to the numbers that theirs accepts. Erasure.Erase takes them as it does those of conversations.
func (o OutboundCalls) Find(ctx context.Context, theirs func(number string) bool) (ids []string, err error) {
	err = eachRow(ctx, o.db, func(rows *sql.Rows) error {
		var id string
		var sealed []byte
		if err := rows.Scan(&id, &sealed); err != nil {
			return err
		}
		var content struct{ To string }
		plain, err := o.keys.unseal(sealed)
		if errors.Join(err, json.Unmarshal(plain, &content)) == nil && theirs(content.To) {
			ids = append(ids, id)
		}
		return nil
	}, `SELECT id, content FROM outbound_calls`)
	return ids, err
}

// deleteOutboundCalls deletes the calls that have one of some ids, or last led to such a conversation, and returns their ids.
func deleteOutboundCalls(ctx context.Context, tx *sql.Tx, ids []string) ([]string, error) {
	var c clause
	among := c.among(ids)
	return query(ctx, tx, scanValue[string], `DELETE FROM outbound_calls WHERE id IN `+among+` OR conversation <> '' AND conversation IN `+among+` RETURNING id`, c.args...)
}

// DeleteBefore deletes the calls that are over, and were last due before a time.
func (o OutboundCalls) DeleteBefore(ctx context.Context, before time.Time) error {
	for {
		err := affect(ctx, o.db.writer, ErrNotFound, `DELETE FROM outbound_calls WHERE id IN
			(SELECT id FROM outbound_calls WHERE state IN ('done', 'cancelled') AND due_at < $1 LIMIT $2)`, before.UnixMilli(), deleteBatch)
		if errors.Is(err, ErrNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}
