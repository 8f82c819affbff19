package store

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Restore puts what Backup wrote at a location that no gateway is using. It checks the whole backup before it
// changes anything. Unless replace is set, the location must be new. Replaced files go to a folder in the data folder.
func Restore(ctx context.Context, at Location, path string, replace bool) error {
	if err := os.MkdirAll(at.Dir, 0o700); err != nil {
		return fmt.Errorf("create the data folder: %w", err)
	}
	work, err := os.MkdirTemp(at.Dir, ".restore")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if err := unpack(path, work); err != nil {
		return err
	}
	staged := Location{Dir: work, Postgres: at.Postgres, Key: at.Key}
	if _, err := os.Stat(filepath.Join(work, KeyFile)); err != nil && at.Key == "" {
		return fmt.Errorf("%s has no key, because its deployment gave one as encryption_key; give the same here", path)
	}
	if err := Inspect(ctx, Location{Dir: work, Key: at.Key}); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	files := []string{KeyFile}
	if at.Postgres != "" {
		_, err = Move(ctx, staged, replace)
	} else {
		files = append(files, FileName+"-wal", FileName+"-shm", FileName)
		err = checkVacant(ctx, at.Dir, replace)
	}
	if err != nil {
		return err
	}
	return errors.Join(install(work, at.Dir, files), mergeRecordings(work, at.Dir))
}

func unpack(path, dir string) error {
	archive, err := zip.OpenReader(path)
	if err == nil {
		defer archive.Close()
		if _, err = fs.Stat(archive, FileName); err != nil {
			return fmt.Errorf("%s is not a Trunkline backup: it has no %s", path, FileName)
		}
		err = os.CopyFS(dir, archive)
	}
	if errors.Is(err, zip.ErrFormat) || errors.Is(err, zip.ErrChecksum) {
		return fmt.Errorf("%s is not a Trunkline backup, or is cut short or damaged: %w", path, err)
	}
	if err != nil {
		return fmt.Errorf("unpack the backup: %w", err)
	}
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return makePrivate(path)
	})
}

// makePrivate also puts the file on the disk, before it can replace another.
func makePrivate(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Chmod(0o600), file.Sync(), file.Close())
}

// checkVacant does not open the database, which may be damaged.
func checkVacant(ctx context.Context, dir string, replace bool) error {
	if err := (&database{dir: dir}).checkIdle(ctx); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(dir, FileName)); err == nil && !replace {
		return ErrOccupied
	}
	return nil
}

// install moves files into the data folder, and sets aside those of the same names.
func install(from, dir string, names []string) error {
	aside, err := os.MkdirTemp(dir, "replaced-"+time.Now().UTC().Format(time.DateOnly)+"-")
	if err != nil {
		return err
	}
	defer os.Remove(aside) // which fails unless it is empty
	for _, move := range [][2]string{{dir, aside}, {from, dir}} {
		for _, name := range names {
			if err := os.Rename(filepath.Join(move[0], name), filepath.Join(move[1], name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}

// mergeRecordings copies those that the data folder lacks. Its folder of recordings may be another file system.
func mergeRecordings(from, dir string) error {
	names, _ := fs.Glob(os.DirFS(from), RecordingsDir+"/*/*") // the pattern is well formed
	for _, name := range names {
		if err := copyNew(filepath.Join(from, name), filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("the database is restored, but not every recording: %w", err)
		}
	}
	return nil
}

func copyNew(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = target.ReadFrom(source)
	if err = errors.Join(err, target.Close()); err != nil {
		os.Remove(to)
	}
	return err
}
