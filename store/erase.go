package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"
)

// Erasure deletes conversations, at the request of their callers or when they are old.
type Erasure struct {
	db         *database
	keys       *keyring
	backlog    *Backlog
	records    Records
	recordings Recordings
}

// deleteBatch keeps each transaction short, so that the record writer never waits long.
const deleteBatch = 200

// afterErasure is how long the row of an erased conversation outlives both its erasure and its end.
const afterErasure = time.Hour

// part is a table whose rows go with the conversation that a column names.
type part struct{ table, column string }

// partsOfAConversation returns what both erasure and retention delete. Leads are left out, since retention keeps them.
func partsOfAConversation() []part {
	return []part{{"turns", "conversation"}, {"search_entries", "conversation"}, {"reviews", "conversation"}, {"verdicts", "conversation"},
		{"attachments", "conversation"}, {"attachment_chunks", "conversation"},
		{"notes", "conversation"}, {"wrap_ups", "conversation"}, {"conversation_operators", "conversation"},
		{"curation", "conversation"}, {"sip_traces", "conversation"}, {"threads", "conversation"}, {"chat_pages", "chat"}, {"chats", "id"},
		{"provisional_counts", "conversation"}}
}

// Erase deletes all that conversations hold of their callers, and hides them. Totals stay.
// What a conversation in progress writes later is left to SweepErased. zone is that of the analytics.
// If the error is ErrLogInUse, all is deleted but for the copies in the log, which Sweep removes.
func (e Erasure) Erase(ctx context.Context, ids []string, zone *time.Location) error {
	for batch := range slices.Chunk(ids, deleteBatch) {
		if err := e.db.transact(ctx, func(tx *sql.Tx) error { return e.eraseBatch(ctx, tx, batch, zone) }); err != nil {
			return fmt.Errorf("erase conversations: %w", err)
		}
	}
	return e.db.emptyLog(ctx)
}

func (e Erasure) eraseBatch(ctx context.Context, tx *sql.Tx, ids []string, zone *time.Location) error {
	var c clause
	among := c.among(ids)
	now := c.arg(time.Now().UnixMilli())
	// An open chat is ended here, because no node can end it once its state is deleted.
	if _, err := tx.ExecContext(ctx, `UPDATE conversations SET ended_at = `+now+`, outcome = 'abandoned', reason = 'erased'
		WHERE ended_at IS NULL AND id IN (SELECT id FROM chats WHERE id IN `+among+`)`, c.args...); err != nil {
		return err
	}
	batch, err := query(ctx, tx, scanDeletion, `UPDATE conversations SET erased_at = `+now+`, caller_key = '', caller = NULL, called = '', details = NULL, figures = ''
		WHERE erased_at IS NULL AND id IN `+among+` RETURNING `+deletionColumns, c.args...)
	if err != nil {
		return err
	}
	if err := e.removeFromRankings(ctx, tx, batch, zone); err != nil {
		return err
	}
	if err := e.deleteParts(ctx, tx, batch); err != nil {
		return err
	}
	// A record may still be queued on some node. An erased row with its id keeps it from being stored later.
	for _, id := range ids {
		if _, err := tx.ExecContext(ctx, `INSERT INTO conversations (id, agent, channel, caller_key, called, started_at, ended_at, erased_at, counted)
			VALUES ($1, '', '', '', '', $2, $2, $2, TRUE) ON CONFLICT DO NOTHING`, id, time.Now().UnixMilli()); err != nil {
			return err
		}
	}
	return deleteContacts(ctx, tx, ids)
}

// deleteContacts deletes the leads and the outbound calls of conversations, and the webhooks about them that have not been delivered.
func deleteContacts(ctx context.Context, tx *sql.Tx, ids []string) error {
	var c clause
	statement := `DELETE FROM leads WHERE conversation IN ` + c.among(ids)
	if _, err := tx.ExecContext(ctx, statement, c.args...); err != nil {
		return err
	}
	calls, err := deleteOutboundCalls(ctx, tx, ids)
	if err != nil {
		return err
	}
	return cancelDeliveries(ctx, tx, slices.Concat(ids, calls))
}

// Sweep deletes what has been written of conversations since they were erased, and in the end their rows.
func (e Erasure) Sweep(ctx context.Context, now time.Time) error {
	erased, err := query(ctx, e.db, scanDeletion, `SELECT `+deletionColumns+` FROM conversations WHERE erased_at IS NOT NULL`)
	if len(erased) == 0 {
		return err
	}
	for batch := range slices.Chunk(erased, deleteBatch) {
		err = errors.Join(err, e.db.transact(ctx, func(tx *sql.Tx) error {
			return errors.Join(e.deleteParts(ctx, tx, batch), deleteContacts(ctx, tx, idsOf(batch)))
		}))
	}
	if err == nil {
		err = e.db.emptyLog(ctx)
	}
	if err == nil {
		_, err = e.db.ExecContext(ctx, `DELETE FROM conversations WHERE erased_at < $1 AND ended_at < $1 AND counted`, now.Add(-afterErasure).UnixMilli())
	}
	return err
}

// deletion is what must be known of a conversation to delete its parts.
type deletion struct {
	origin
	id     string
	ranked bool // its variables are in the rankings
}

const deletionColumns = `id, agent, channel, started_at, counted AND NOT test AND outcome <> 'machine'`

func scanDeletion(rows *sql.Rows) (c deletion, err error) {
	var started int64
	err = rows.Scan(&c.id, &c.agent, &c.channel, &started, &c.ranked)
	c.at = time.UnixMilli(started)
	return c, err
}

// removeFromRankings takes the values of reportable variables, which may be personal, out of the rankings.
func (e Erasure) removeFromRankings(ctx context.Context, tx *sql.Tx, batch []deletion, zone *time.Location) error {
	turns, err := e.records.turnSummaries(ctx, tx, idsOf(batch))
	if err != nil {
		return err
	}
	sums := newRollup()
	for _, c := range batch {
		for subject, value := range lastValues(turns[c.id]) {
			sums.rank(origin{c.at.In(zone), c.agent, c.channel}, subject, value, countIf(c.ranked))
		}
	}
	const row = ` WHERE span = $1 AND period = $2 AND agent = $3 AND channel = $4 AND subject = $5 AND label = $6`
	for _, key := range slices.SortedFunc(maps.Keys(sums.rankings), rollupKey.compare) {
		for _, statement := range []string{`DELETE FROM rankings` + row + ` AND times <= $7`, `UPDATE rankings SET times = times - $7` + row} {
			if _, err := tx.ExecContext(ctx, statement, key.span, key.period, key.agent, key.channel, key.subject, key.label, sums.rankings[key]); err != nil {
				return err
			}
		}
	}
	return nil
}

// deleteParts deletes the recordings and parts of conversations.
func (e Erasure) deleteParts(ctx context.Context, tx *sql.Tx, batch []deletion) error {
	if len(batch) == 0 {
		return nil
	}
	// Files are deleted before the commit, so that a failure leaves the rows by which another try finds them.
	for _, c := range batch {
		if err := os.Remove(e.recordings.path(Conversation{ID: c.id, Started: c.at})); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	var c clause
	among := c.among(idsOf(batch))
	for _, p := range partsOfAConversation() {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+p.table+` WHERE `+p.column+` IN `+among, c.args...); err != nil {
			return err
		}
	}
	return Index{e.db, e.keys}.remove(ctx, tx, batch)
}

func idsOf(batch []deletion) []string {
	ids := make([]string, len(batch))
	for i, c := range batch {
		ids[i] = c.id
	}
	return ids
}
