package store

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	checkpointEvery = 500 * time.Millisecond
	// quickDisk is how long a rehearsal of the log's restart may take. On a busier disk the restart is put off.
	quickDisk = 25 * time.Millisecond
	// These are lengths of SQLite's write-ahead log, in pages of 4 kB.
	worthMoving     = 1000
	worthRestarting = 16_000
	mustRestart     = 64_000
	maxLogPages     = "100000" // a commit then stops to empty it, because Run has not
	// keptLogBytes is what the log's file is cut down to, if it has grown past that.
	keptLogBytes = "128000000"
)

// upkeep is what checkpoints share.
type upkeep struct {
	running sync.Mutex // SQLite skips a checkpoint during another
	// file is the database's. Closing it drops this process's locks on it, so it stays open as long as the database.
	file *os.File
}

// keepLogShort moves SQLite's write-ahead log into its file until ctx ends, so that no commit waits long for the disk.
func (d *database) keepLogShort(ctx context.Context) {
	for !d.postgres {
		select {
		case <-time.After(checkpointEvery):
			d.shortenLog()
		case <-ctx.Done():
			return
		}
	}
}

// shortenLog leaves faults to show in the writes that follow.
func (d *database) shortenLog() {
	u := &d.upkeep
	u.running.Lock()
	defer u.running.Unlock()
	pages, moved := checkpoint(d.DB, "NOOP")
	if pages-moved < worthMoving {
		return
	}
	checkpoint(d.DB, "PASSIVE")
	if pages < worthRestarting {
		return
	}
	// The log starts again only after a checkpoint during which nothing was added, so writers must wait for one.
	// Only such a one syncs the file. It is short if nearly all has been moved and synced before.
	if u.file == nil {
		u.file, _ = os.Open(filepath.Join(d.dir, FileName))
	}
	var took time.Duration
	for range 2 {
		began := time.Now()
		checkpoint(d.DB, "PASSIVE")
		_ = u.file.Sync()
		took = time.Since(began)
	}
	if took < quickDisk || pages >= mustRestart {
		checkpoint(d.writer, "PASSIVE")
	}
}

// scrub empties SQLite's write-ahead log, which holds pages as they were. The database itself overwrites what it deletes.
func (d *database) scrub(ctx context.Context) error {
	if d.postgres {
		return nil
	}
	d.upkeep.running.Lock()
	defer d.upkeep.running.Unlock()
	_, err := d.writer.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}

// checkpoint returns the log's pages, and how many of them are in the file.
func checkpoint(db *sql.DB, mode string) (pages, moved int) {
	_ = db.QueryRow(`PRAGMA wal_checkpoint(`+mode+`)`).Scan(new(int), &pages, &moved)
	return pages, moved
}
