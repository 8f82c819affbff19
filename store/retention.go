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
	for {
		began := time.Now()
		var batch []deletion
		err := e.db.transact(ctx, func(tx *sql.Tx) (err error) {
			batch, err = query(ctx, tx, scanDeletion, `DELETE FROM conversations WHERE id IN
				(SELECT id FROM conversations WHERE counted AND started_at < $1 ORDER BY started_at LIMIT $2) RETURNING `+deletionColumns, before.UnixMilli(), deleteBatch)
			if err != nil {
				return err
			}
			return e.deleteParts(ctx, tx, batch)
		})
		if err != nil {
			return deleted, fmt.Errorf("delete old conversations: %w", err)
		}
		deleted += len(batch)
		if len(batch) < deleteBatch {
			return deleted, nil
		}
		pauseAfterBatch(began)
	}
}

// pauseAfterBatch sleeps for as long as a batch took. SQLite's other writers poll for the write lock, and would never get it if one batch followed another at once.
func pauseAfterBatch(began time.Time) { time.Sleep(min(time.Since(began), time.Second)) }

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
