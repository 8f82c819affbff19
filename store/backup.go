package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup writes a ZIP file of one moment's database, in SQLite's format whichever it is in, with the recordings.
// It has the key too, unless that was given in at. Gateways may be running. It never replaces a file.
func Backup(ctx context.Context, at Location, path string) error {
	if path == "" {
		return errors.New("the backup's file name is empty")
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists; name a new file", path)
	}
	source, version, err := openUnmigrated(ctx, at)
	if err != nil {
		return err
	}
	defer source.Close()
	if source.keys.rotation == rotationUnfinished {
		return errRotating
	}
	work, err := os.MkdirTemp(filepath.Dir(path), ".backup")
	if err != nil {
		return fmt.Errorf("write %s: %w", path, errors.Unwrap(err))
	}
	defer os.RemoveAll(work)
	if err := source.db.snapshot(ctx, version, work); err != nil {
		return fmt.Errorf("copy the database: %w", err)
	}
	unfinished := filepath.Join(work, "zip")
	if err := writeArchive(ctx, unfinished, work, at); err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	return moveFile(unfinished, path)
}

// snapshot leaves a copy of the database in a folder.
func (d *database) snapshot(ctx context.Context, version int64, dir string) error {
	if !d.postgres {
		path, err := filepath.Abs(filepath.Join(dir, FileName))
		if err == nil {
			_, err = d.ExecContext(ctx, `VACUUM INTO $1`, path)
		}
		return err
	}
	file, err := connect(ctx, Location{Dir: dir}, d.log)
	if err != nil {
		return err
	}
	err = file.migrate(ctx, version)
	if err == nil {
		_, err = copyTables(ctx, d, file)
	}
	return errors.Join(err, file.Close()) // which folds the write-ahead log into the file
}
