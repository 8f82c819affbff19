package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"trunkline/internal/terms"
)

// Index finds conversations by the words that were said in them. All that it stores is encrypted.
type Index struct {
	db   *database
	keys *keyring
}

// indexBatch keeps each transaction short, so that a chat's commit never waits long.
const indexBatch = 100

const notIndexed = `counted AND NOT searchable AND erased_at IS NULL`

// Update adds the conversations that have been counted, the newest first. Any number of nodes may do so at once.
func (x Index) Update(ctx context.Context) error {
	for {
		began := time.Now()
		entries, err := x.nextEntries(ctx)
		if len(entries) > 0 {
			err = errors.Join(x.add(ctx, entries), x.merge(ctx))
		}
		if err != nil {
			return fmt.Errorf("index conversations: %w", err)
		}
		if len(entries) < indexBatch {
			return nil
		}
		pauseAfterBatch(began)
	}
}

// Behind reports whether conversations that started before a time still wait for the index, as they do after an upgrade.
func (x Index) Behind(ctx context.Context, before time.Time) (behind bool, err error) {
	err = x.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM conversations WHERE `+notIndexed+` AND started_at < $1)`, before.UnixMilli()).Scan(&behind)
	return behind, err
}

// open decrypts a value. One that is damaged counts as empty, so that it cannot stop the index, a search or an erasure.
func (x Index) open(sealed []byte) []byte {
	plain, err := x.keys.unseal(sealed)
	if err != nil {
		x.db.log.Warn("a search may miss conversations", "error", err)
	}
	return plain
}

// facts returns the terms for what a filter asks of a conversation that no longer changes once that has ended.
func (f ConversationFilter) facts() (facts []string) {
	if f.Figure != "" { // Agent is then whose figure it is, and need not be the one that answered
		f.Agent = ""
	}
	for name, value := range map[string]string{"agent": f.Agent, "channel": f.Channel} {
		if value != "" {
			facts = append(facts, fmt.Sprintf("%s%s %q", factMark, name, value))
		}
	}
	if slices.Contains([]string{handled, escalated, abandoned, errored, machine}, f.Outcome) {
		facts = append(facts, factMark+f.Outcome)
	}
	for name, value := range map[string]*bool{"test": f.Test, "handover": f.Handover, "failed": f.Failed} {
		if value != nil {
			facts = append(facts, fmt.Sprintf("%s%s %t", factMark, name, *value))
		}
	}
	return facts
}

// nextEntries works out the terms of a batch of the conversations that wait.
func (x Index) nextEntries(ctx context.Context) ([]searchEntry, error) {
	found := map[string][]string{}
	entries, err := query(ctx, x.db, func(rows *sql.Rows) (e searchEntry, err error) {
		var started int64
		var f ConversationFilter
		err = rows.Scan(&e.id, &started, &f.Agent, &f.Channel, &f.Outcome, &f.Test, &f.Handover, &f.Failed)
		e.started, found[e.id] = time.UnixMilli(started), f.facts()
		return e, err
	}, `SELECT id, started_at, agent, channel, outcome, test, handover, failed FROM conversations WHERE `+notIndexed+` ORDER BY started_at DESC LIMIT $1`, indexBatch)
	if len(entries) == 0 {
		return nil, err
	}
	var c clause
	statement := `SELECT conversation, content FROM turns WHERE conversation IN ` + c.among(entryIDs(entries))
	err = eachRow(ctx, x.db, func(rows *sql.Rows) error {
		var t Turn
		var content []byte
		if err := rows.Scan(&t.Conversation, &content); err != nil {
			return err
		}
		_ = Records{keys: x.keys}.readContent(&t, content) // a damaged turn has no words
		found[t.Conversation] = append(found[t.Conversation], terms.OfText(t.Heard+"\n"+t.Said)...)
		return nil
	}, statement, c.args...)
	if err != nil {
		return nil, err
	}
	for i, e := range entries {
		slices.Sort(found[e.id])
		entries[i].terms = strings.Join(slices.Compact(found[e.id]), "\n")
	}
	return entries, nil
}

func entryIDs(entries []searchEntry) []string {
	ids := make([]string, len(entries))
	for i, e := range entries {
		ids[i] = e.id
	}
	return ids
}

// add stores the entries whose conversations have not been erased, or indexed by another node, since they were read.
func (x Index) add(ctx context.Context, entries []searchEntry) error {
	// In one order, so that two nodes cannot wait for each other's locks.
	slices.SortFunc(entries, func(a, b searchEntry) int { return strings.Compare(a.id, b.id) })
	return x.db.inBatch(func(_ context.Context, b batch) error {
		for _, e := range entries {
			claim, err := b.run(write{`UPDATE conversations SET searchable = TRUE WHERE id = $1 AND NOT searchable AND erased_at IS NULL`, []any{e.id}})
			if err != nil {
				return err
			}
			if n, _ := claim.RowsAffected(); n == 0 { // both drivers know the number
				continue
			}
			if _, err := b.run(write{`INSERT INTO search_entries VALUES ($1, $2, $3)`, []any{e.id, e.started.UnixMilli(), x.keys.seal([]byte(e.terms))}}); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}

func (x Index) scanEntry(rows *sql.Rows) (e searchEntry, err error) {
	var started int64
	var sealed []byte
	err = rows.Scan(&e.id, &started, &sealed)
	e.started, e.terms = time.UnixMilli(started), string(x.open(sealed))
	return e, err
}

// merge makes a segment of the entries, if there are enough. It does the work before it takes the database's write lock.
func (x Index) merge(ctx context.Context) error {
	var waiting int
	if err := x.db.QueryRowContext(ctx, `SELECT COUNT(*) FROM search_entries`).Scan(&waiting); err != nil || waiting < segmentSize {
		return err
	}
	entries, err := query(ctx, x.db, x.scanEntry, `SELECT conversation, started_at, terms FROM search_entries ORDER BY started_at LIMIT $1`, segmentSize)
	if len(entries) < segmentSize {
		return err
	}
	writes := x.segmentWrites(entries)
	var c clause
	take := `DELETE FROM search_entries WHERE conversation IN ` + c.among(entryIDs(entries))
	err = x.db.inBatch(func(ctx context.Context, b batch) error {
		taken, err := b.Exec(take, c.args...)
		if err != nil {
			return err
		}
		if n, _ := taken.RowsAffected(); n < segmentSize { // one has been erased, or another node has merged them
			return ErrConflict
		}
		return b.runFrom(ctx, writes, 0)
	})
	if errors.Is(err, ErrConflict) {
		return nil
	}
	return err
}

// segmentWrites returns the writes that store entries, which are in order of time, as a segment.
func (x Index) segmentWrites(entries []searchEntry) []write {
	id, oldest, newest := rand.Int64(), entries[0].started.UnixMilli(), entries[len(entries)-1].started.UnixMilli()
	keys, shards := invert(entries)
	writes := []write{{`INSERT INTO search_segments VALUES ($1, $2, $3, $4)`, []any{id, oldest, newest, x.keys.seal(keys)}}}
	for shard, content := range shards {
		writes = append(writes, write{`INSERT INTO search_shards VALUES ($1, $2, $3)`, []any{id, shard, x.keys.seal(content)}})
	}
	return writes
}
