package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
)

// This file counts a call again when its own node, which was only cut off, corrects the record that another has closed.

// NodeLost is the reason of a call whose node died.
const NodeLost = "node_lost"

// markCorrected comes before a call's true ending is written. It has the next tally work out the call's figures again.
const markCorrected = `UPDATE conversations SET figures = '?', failed = EXISTS (SELECT 1 FROM turns t WHERE t.conversation = $1 AND t.failed)
	WHERE id = $1 AND reason = '` + NodeLost + `' AND erased_at IS NULL`

// provisionalCount is the rollup of one call, as it is stored. A key has the fields of a rollupKey, in their order.
type provisionalCount struct {
	Totals               []provisionalRow[Totals]
	Rankings, Breakdowns []provisionalRow[int64]
}

type provisionalRow[T any] struct {
	Key   [6]string
	Value T
}

func rowOf[T any](k rollupKey, value T) provisionalRow[T] {
	return provisionalRow[T]{[6]string{k.span, k.period, k.agent, k.channel, k.subject, k.label}, value}
}

func (r provisionalRow[T]) key() rollupKey {
	return rollupKey{r.Key[0], r.Key[1], r.Key[2], r.Key[3], r.Key[4], r.Key[5]}
}

func provisionalCountOf(r *rollup) (p provisionalCount) {
	for key, totals := range r.totals {
		p.Totals = append(p.Totals, rowOf(key, *totals))
	}
	for key, times := range r.rankings {
		p.Rankings = append(p.Rankings, rowOf(key, times))
	}
	for key, times := range r.breakdowns {
		p.Breakdowns = append(p.Breakdowns, rowOf(key, times))
	}
	return p
}

// addTo adds the count to sums, or with a sign of -1 takes it out.
func (p provisionalCount) addTo(sums *rollup, sign int64) {
	for _, row := range p.Totals {
		for _, field := range row.Value.named() {
			*field *= sign
		}
		sums.totalsAt(row.key()).add(row.Value)
	}
	for _, row := range p.Rankings {
		sums.rankings[row.key()] += sign * row.Value
	}
	for _, row := range p.Breakdowns {
		sums.breakdowns[row.key()] += sign * row.Value
	}
}

// countProvisionally adds a lost call's own rollup to sums, and stores it.
func (a Analytics) countProvisionally(ctx context.Context, tx *sql.Tx, id string, own, sums *rollup) error {
	count := provisionalCountOf(own)
	count.addTo(sums, 1)
	content, _ := json.Marshal(count) // plain data cannot fail
	_, err := tx.ExecContext(ctx, `INSERT INTO provisional_counts (conversation, content) VALUES ($1, $2)`, id, a.records.keys.seal(content))
	return err
}

// retract takes the provisional counts of any of some conversations out of sums, and returns whose they were.
// Those conversations also leave the search index, which then takes them in anew.
func (a Analytics) retract(ctx context.Context, tx *sql.Tx, batch []endedConversation, sums *rollup) (ids []string, err error) {
	if len(batch) == 0 {
		return nil, nil
	}
	var c clause
	statement := `DELETE FROM provisional_counts WHERE conversation IN ` + c.among(idsOfEnded(batch)) + ` RETURNING conversation, content`
	index := Index{a.db, a.records.keys}
	err = eachRow(ctx, tx, func(rows *sql.Rows) error {
		var id string
		var sealed []byte
		var count provisionalCount
		err := rows.Scan(&id, &sealed)
		if err == nil && json.Unmarshal(index.open(sealed), &count) == nil { // one that is damaged must not stop the tally
			count.addTo(sums, -1)
			ids = append(ids, id)
		}
		return err
	}, statement, c.args...)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	var stale []deletion
	for _, ended := range batch {
		if slices.Contains(ids, ended.id) {
			stale = append(stale, deletion{origin: ended.origin, id: ended.id})
		}
	}
	return ids, index.redo(ctx, tx, stale)
}
