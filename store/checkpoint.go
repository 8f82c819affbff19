package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	checkpointEvery = 500 * time.Millisecond
	// quickCheckpoint is the longest that a trial checkpoint may take for the log to be restarted, which holds up writers. On a busier disk the restart is put off.
	quickCheckpoint = 25 * time.Millisecond
	// readerPatience is how long emptyLog waits for reads to end.
	readerPatience = 3 * time.Second
	// These are lengths of SQLite's write-ahead log, in pages of 4 kB.
	checkpointPages    = 1000
	restartPages       = 16_000
	forcedRestartPages = 64_000
	maxLogPages        = "100000" // at this length a commit makes a checkpoint itself, which happens only without Run
	// keptLogBytes is what the log's file is cut down to, if it has grown past that.
	keptLogBytes = "128000000"
)

// checkpointState is shared by everything that makes a checkpoint.
type checkpointState struct {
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

// shortenLog makes a checkpoint if the log has grown, and restarts the log if it is long. It ignores errors, which the next write reports too.
func (d *database) shortenLog() {
	state := &d.checkpoints
	state.running.Lock()
	defer state.running.Unlock()
	pages, moved := checkpoint(d.DB, "NOOP")
	if pages-moved < checkpointPages {
		return
	}
	checkpoint(d.DB, "PASSIVE")
	if pages < restartPages {
		return
	}
	// SQLite restarts the log only after a checkpoint during which nothing was written, so the last checkpoint below runs on
	// the writer's connection and holds up writers. The two before it move and sync nearly everything, to keep that wait short.
	if state.file == nil {
		state.file, _ = os.Open(filepath.Join(d.dir, FileName))
	}
	var took time.Duration
	for range 2 {
		began := time.Now()
		checkpoint(d.DB, "PASSIVE")
		_ = state.file.Sync()
		took = time.Since(began)
	}
	if took < quickCheckpoint || pages >= forcedRestartPages {
		checkpoint(d.writer, "PASSIVE")
	}
}

// ErrLogInUse says that SQLite's write-ahead log still holds pages as they were before a deletion.
var ErrLogInUse = errors.New("a long read of the database, such as a backup, keeps deleted data in its log")

// emptyLog empties SQLite's write-ahead log, which holds pages as they were. The database itself overwrites what it deletes.
func (d *database) emptyLog(ctx context.Context) error {
	if d.postgres {
		return nil
	}
	d.checkpoints.running.Lock()
	defer d.checkpoints.running.Unlock()
	// Emptying holds up all writers while it waits for readers, so it first waits without that for those who read old pages.
	for deadline := time.Now().Add(readerPatience); !logIsMoved(d.DB); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return ErrLogInUse
		}
	}
	var blocked bool
	err := d.writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, new(int), new(int))
	if err == nil && blocked {
		err = ErrLogInUse
	}
	return err
}

// logIsMoved moves what it can of the log into the file, and reports whether that was all.
func logIsMoved(db *sql.DB) bool {
	pages, moved := checkpoint(db, "PASSIVE")
	return moved >= pages
}

// rebuild writes the database's files afresh, so that their free space holds no earlier value.
func (d *database) rebuild(ctx context.Context) error {
	if !d.postgres {
		_, err := d.writer.ExecContext(ctx, `VACUUM`)
		return errors.Join(err, d.emptyLog(ctx))
	}
	tables, err := schemaTables(ctx, d)
	for _, t := range tables {
		// ANALYZE replaces the sample values that the planner keeps.
		if _, err := d.ExecContext(ctx, `VACUUM (FULL, ANALYZE) `+t.name); err != nil {
			return err
		}
	}
	return err
}

// checkpoint returns the log's pages, and how many of them are in the file.
func checkpoint(db *sql.DB, mode string) (pages, moved int) {
	_ = db.QueryRow(`PRAGMA wal_checkpoint(`+mode+`)`).Scan(new(int), &pages, &moved)
	return pages, moved
}
