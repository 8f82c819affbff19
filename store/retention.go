package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// DeleteBefore deletes the conversations that started before a time and have been counted, and returns their number.
func (e Erasure) DeleteBefore(ctx context.Context, before time.Time) (deleted int, err error) {
	for more := true; more && err == nil; {
		began := time.Now()
		err = e.db.transact(ctx, func(tx *sql.Tx) error {
			batch, err := query(ctx, tx, scanStored, `DELETE FROM conversations WHERE id IN
				(SELECT id FROM conversations WHERE counted AND started_at < $1 ORDER BY started_at LIMIT $2) RETURNING `+storedColumns, before.UnixMilli(), deleteBatch)
			if more = len(batch) == deleteBatch; err != nil {
				return err
			}
			deleted += len(batch)
			return e.deleteParts(ctx, tx, batch)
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

// giveWay rests for as long as a batch took. SQLite's writers outside a transaction poll for the lock, and would starve if it were always held.
func giveWay(began time.Time) { time.Sleep(min(time.Since(began), time.Second)) }

// DeleteBefore deletes the recordings of the days, in UTC, that had ended by a time.
func (rs Recordings) DeleteBefore(before time.Time) error {
	dir := filepath.Join(rs.dir, RecordingsDir)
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
