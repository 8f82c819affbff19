package store

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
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
	source, version, err := openAsItIs(ctx, at)
	if err != nil {
		return err
	}
	defer source.Close()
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
	return os.Rename(unfinished, path)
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
	file, err := connect(Location{Dir: dir}, d.log)
	if err != nil {
		return err
	}
	if err = file.migrate(ctx, version); err == nil {
		_, err = copyTables(ctx, d, file)
	}
	return errors.Join(err, file.Close()) // which folds the write-ahead log into the file
}

func writeArchive(ctx context.Context, path, snapshot string, at Location) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	archive := zip.NewWriter(file)
	err = addFile(archive, snapshot, FileName, zip.Deflate)
	if at.Key == "" {
		err = errors.Join(err, addFile(archive, at.Dir, KeyFile, zip.Store))
	}
	if err != nil {
		return err
	}
	err = fs.WalkDir(os.DirFS(at.Dir), RecordingsDir, func(name string, entry fs.DirEntry, err error) error {
		// Anything else may be this very archive, an earlier one, or a volume's unreadable lost+found.
		if err == nil && entry.IsDir() && name != RecordingsDir && !isDay(entry.Name()) {
			return fs.SkipDir
		}
		if err == nil && strings.HasSuffix(name, recordingSuffix) {
			err = addFile(archive, at.Dir, name, zip.Store)
		}
		if err == nil || errors.Is(err, fs.ErrNotExist) { // there may be none, or one has just been erased
			return ctx.Err()
		}
		return err
	})
	return errors.Join(err, archive.Close(), file.Sync())
}

func isDay(name string) bool {
	_, err := time.Parse(time.DateOnly, name)
	return err == nil
}

func addFile(archive *zip.Writer, dir, name string, method uint16) error {
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return err
	}
	defer file.Close()
	header := &zip.FileHeader{Name: name, Method: method, Modified: time.Now()}
	header.SetMode(0o600)
	entry, err := archive.CreateHeader(header)
	if err == nil {
		_, err = io.Copy(entry, file)
	}
	return err
}
