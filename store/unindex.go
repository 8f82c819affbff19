package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
)

// redo takes conversations out of the index, for the next Update to add them as they are then.
func (x Index) redo(ctx context.Context, tx *sql.Tx, batch []deletion) error {
	var c clause
	among := c.among(idsOf(batch))
	for _, statement := range []string{`UPDATE conversations SET searchable = FALSE WHERE id IN `, `DELETE FROM search_entries WHERE conversation IN `} {
		if _, err := tx.ExecContext(ctx, statement+among, c.args...); err != nil {
			return err
		}
	}
	return x.remove(ctx, tx, batch)
}

// remove takes conversations out of the segments. Their entries must have been deleted first, which waits for a node that is merging them.
func (x Index) remove(ctx context.Context, tx *sql.Tx, batch []deletion) error {
	gone := map[searchKey]bool{}
	for _, c := range batch {
		gone[keyOf(c.id, c.at)] = true
	}
	var segments []int64
	err := eachRow(ctx, tx, func(rows *sql.Rows) error {
		var id, oldest, newest int64
		err := rows.Scan(&id, &oldest, &newest)
		if slices.ContainsFunc(batch, func(c deletion) bool { return oldest <= c.at.UnixMilli() && c.at.UnixMilli() <= newest }) {
			segments = append(segments, id)
		}
		return err
	}, `SELECT id, oldest, newest FROM search_segments ORDER BY id`)
	if err != nil {
		return err
	}
	for _, id := range segments {
		if err := x.removeFrom(ctx, tx, id, gone); err != nil {
			return err
		}
	}
	return nil
}

func (x Index) removeFrom(ctx context.Context, tx *sql.Tx, segment int64, gone map[searchKey]bool) error {
	// The update locks the row, so that two erasures cannot each write back what the other removed.
	sealed, err := firstRow(query(ctx, tx, scanValue[[]byte], `UPDATE search_segments SET oldest = oldest WHERE id = $1 RETURNING directory`, segment))
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	keys, removed, left := directory(x.open(sealed)), 0, 0
	for slot := range keys.slots() {
		if gone[keys.key(slot)] {
			keys.vacate(slot)
			removed++
		} else if keys.key(slot) != 0 {
			left++
		}
	}
	var writes []write
	switch {
	case left == 0:
		writes = []write{{`DELETE FROM search_shards WHERE segment = $1`, []any{segment}}, {`DELETE FROM search_segments WHERE id = $1`, []any{segment}}}
	case removed > 0:
		writes, err = x.rewrites(ctx, tx, segment, keys)
	}
	if err != nil {
		return err
	}
	for _, w := range writes {
		if _, err := tx.ExecContext(ctx, w.statement, w.args...); err != nil {
			return err
		}
	}
	return nil
}

// rewrites returns the writes that leave in a segment only what belongs to the keys of a directory.
func (x Index) rewrites(ctx context.Context, tx *sql.Tx, segment int64, keys directory) ([]write, error) {
	writes := []write{{`UPDATE search_segments SET directory = $2 WHERE id = $1`, []any{segment, x.keys.seal(keys)}}}
	err := eachRow(ctx, tx, func(rows *sql.Rows) error {
		var shard int
		var sealed []byte
		err := rows.Scan(&shard, &sealed)
		left := postings(x.open(sealed)).without(keys)
		writes = append(writes, write{`UPDATE search_shards SET postings = $3 WHERE segment = $1 AND shard = $2`, []any{segment, shard, x.keys.seal(left)}})
		return err
	}, `SELECT shard, postings FROM search_shards WHERE segment = $1`, segment)
	return writes, err
}
