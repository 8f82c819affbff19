package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// deleteBatch keeps each transaction short, so that the record writer never waits long.
const deleteBatch = 200

// partsOfAConversation are the tables whose rows go with the conversation that their conversation column names.
func partsOfAConversation() []string { return []string{"turns", "curation", "sip_traces"} }

// EraseCaller deletes all that is stored of a caller, and returns the number of their conversations.
// Totals stay. Of a conversation still in progress, what is written later goes when it is counted.
// zone is that of the analytics.
func (s *Store) EraseCaller(ctx context.Context, caller string, zone *time.Location) (int, error) {
	return s.erase(ctx, `caller <> '' AND caller = $1`, caller, zone)
}

// EraseConversation is EraseCaller for one conversation. The error is ErrNotFound if there is none.
func (s *Store) EraseConversation(ctx context.Context, id string, zone *time.Location) error {
	erased, err := s.erase(ctx, `NOT erased AND id = $1`, id, zone)
	if err == nil && erased == 0 {
		return ErrNotFound
	}
	return err
}

// stored is what deletion needs of a conversation.
type stored struct {
	origin
	id     string
	ranked bool // its variables are in the rankings
}

func selectStored(ctx context.Context, tx *sql.Tx, condition string, arg any) ([]stored, error) {
	return query(ctx, tx, func(rows *sql.Rows) (c stored, err error) {
		var started int64
		err = rows.Scan(&c.id, &c.agent, &c.channel, &started, &c.ranked)
		c.at = time.UnixMilli(started)
		return c, err
	}, `SELECT id, agent, channel, started_at, counted AND NOT test FROM conversations WHERE `+condition+` ORDER BY started_at LIMIT $2`, arg, deleteBatch)
}

func (s *Store) erase(ctx context.Context, condition, value string, zone *time.Location) (erased int, err error) {
	for more := true; more && err == nil; {
		err = s.atomically(ctx, func(tx *sql.Tx) error {
			batch, err := selectStored(ctx, tx, condition, text(value))
			if more = len(batch) == deleteBatch; err != nil || len(batch) == 0 {
				return err
			}
			erased += len(batch)
			return s.eraseBatch(ctx, tx, batch, zone)
		})
	}
	if err != nil {
		return 0, fmt.Errorf("erase conversations: %w", err)
	}
	return erased, s.scrub(ctx)
}

func (s *Store) eraseBatch(ctx context.Context, tx *sql.Tx, batch []stored, zone *time.Location) error {
	var c clause
	among := c.among(idsOf(batch))
	if _, err := tx.ExecContext(ctx, `UPDATE conversations SET erased = TRUE, caller = '', details = NULL WHERE id IN `+among, c.args...); err != nil {
		return err
	}
	if err := s.forgetValues(ctx, tx, batch, zone); err != nil {
		return err
	}
	return s.deleteConversations(ctx, tx, batch)
}

// forgetValues takes the values of reportable variables, which may be personal, out of the rankings.
func (s *Store) forgetValues(ctx context.Context, tx *sql.Tx, batch []stored, zone *time.Location) error {
	turns, err := s.outlines(ctx, tx, idsOf(batch))
	if err != nil {
		return err
	}
	sums := newSheet()
	for _, c := range batch {
		for subject, value := range lastValues(turns[c.id]) {
			sums.rank(origin{c.at.In(zone), c.agent, c.channel}, subject, value, one(c.ranked))
		}
	}
	const row = ` WHERE span = $1 AND period = $2 AND agent = $3 AND channel = $4 AND subject = $5 AND label = $6`
	for _, key := range slices.SortedFunc(maps.Keys(sums.rankings), cell.compare) {
		for _, statement := range []string{`DELETE FROM rankings` + row + ` AND times <= $7`, `UPDATE rankings SET times = times - $7` + row} {
			if _, err := tx.ExecContext(ctx, statement, key.span, key.period, key.agent, key.channel, key.subject, key.label, sums.rankings[key]); err != nil {
				return err
			}
		}
	}
	return nil
}

// scrub empties SQLite's write-ahead log, which holds pages as they were. The database itself overwrites what it deletes.
func (s *Store) scrub(ctx context.Context) (err error) {
	if !s.postgres {
		_, err = s.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	return err
}

// deleteConversations deletes the recordings and parts of conversations, and the rows of those that have been counted.
func (s *Store) deleteConversations(ctx context.Context, tx *sql.Tx, batch []stored) error {
	if len(batch) == 0 {
		return nil
	}
	// Files go first: while the row is there, a deletion that failed can be tried again.
	for _, c := range batch {
		if err := os.Remove(s.recordingPath(Conversation{ID: c.id, Started: c.at})); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	var c clause
	among := c.among(idsOf(batch))
	for _, table := range partsOfAConversation() {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE conversation IN `+among, c.args...); err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM conversations WHERE counted AND id IN `+among, c.args...)
	return err
}

func idsOf(batch []stored) []string {
	ids := make([]string, len(batch))
	for i, c := range batch {
		ids[i] = c.id
	}
	return ids
}

// DeleteConversationsBefore deletes the conversations that started before a time and have been counted, and returns their number.
func (s *Store) DeleteConversationsBefore(ctx context.Context, before time.Time) (deleted int, err error) {
	for more := true; more && err == nil; {
		began := time.Now()
		err = s.atomically(ctx, func(tx *sql.Tx) error {
			batch, err := selectStored(ctx, tx, `counted AND started_at < $1`, before.UnixMilli())
			if more = len(batch) == deleteBatch; err != nil {
				return err
			}
			deleted += len(batch)
			return s.deleteConversations(ctx, tx, batch)
		})
		if more {
			giveWay(began)
		}
	}
	if err != nil {
		return 0, fmt.Errorf("delete old conversations: %w", err)
	}
	return deleted, nil
}

// giveWay rests for as long as a batch took. SQLite's other writers poll for the lock, and would starve if it were always held.
func giveWay(began time.Time) { time.Sleep(min(time.Since(began), time.Second)) }

// DeleteRecordingsBefore deletes the recordings of the days, in UTC, that had ended by a time.
func (s *Store) DeleteRecordingsBefore(before time.Time) error {
	dir := filepath.Join(s.dir, RecordingsDir)
	days, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range slices.DeleteFunc(days, func(entry fs.DirEntry) bool { return !entry.IsDir() }) {
		if day, notADay := time.Parse(time.DateOnly, entry.Name()); notADay == nil && !day.AddDate(0, 0, 1).After(before) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}
