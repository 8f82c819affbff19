package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Restore puts what Backup wrote at a location that no gateway is using. It checks the whole backup before it
// changes anything. Unless replace is set, the location must be new. Replaced files go to a folder in the data folder.
func Restore(ctx context.Context, at Location, path string, replace bool) error {
	if err := makeFolder(at.Dir); err != nil {
		return fmt.Errorf("create the data folder: %w", err)
	}
	work, err := os.MkdirTemp(at.Dir, ".restore")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	keys, err := stage(ctx, path, Location{Dir: work, Key: at.Key})
	if err != nil {
		return err
	}
	files := []string{KeyFile}
	if at.Postgres != "" {
		_, err = Move(ctx, Location{Dir: work, Postgres: at.Postgres, Key: at.Key}, replace)
	} else {
		files = append(files, FileName+"-wal", FileName+"-shm", FileName)
		err = checkVacant(ctx, at.Dir, replace)
	}
	if err != nil {
		return err
	}
	if err := install(work, at.Dir, files); err != nil {
		return err
	}
	if err := (Recordings{dir: at.Dir, keys: keys}).mergeFrom(work); err != nil {
		return fmt.Errorf("the database is restored, but not every recording: %w", err)
	}
	return nil
}

// stage unpacks a backup into an empty location, and returns the keys that open it.
func stage(ctx context.Context, path string, at Location) (*keyring, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	size, err := file.Seek(0, io.SeekEnd)
	if err == nil {
		err = unpack(file, size, at.Dir)
	}
	if errors.Is(err, errDamaged) {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	if err != nil {
		return nil, fmt.Errorf("unpack the backup: %w", err)
	}
	if _, err := os.Stat(filepath.Join(at.Dir, KeyFile)); err != nil && at.Key == "" {
		return nil, fmt.Errorf("%s has no key, because its deployment gave one as encryption_key; give the same here", path)
	}
	staged, _, err := openUnmigrated(ctx, at)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return staged.keys, staged.Close()
}

// checkVacant fails if a gateway uses a data folder, or if it has a database that may not be replaced. It does not open the database, which may be damaged.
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
			if err := moveFile(filepath.Join(move[0], name), filepath.Join(move[1], name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}

// mergeFrom copies another data folder's recordings, which may be on another file system. One that is here already
// stays, since it may be more complete, unless it was encrypted with a key that the restored database has never had.
func (rs Recordings) mergeFrom(dir string) error {
	names, err := recordingNames(dir)
	if err != nil {
		return err
	}
	_ = os.Remove(filepath.Join(rs.dir, resealedMark)) // if it is there, it speaks of other files
	for _, name := range names {
		target := filepath.Join(rs.dir, name)
		if rs.readable(target) {
			continue
		}
		source, err := os.Open(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		_ = os.Remove(target) // createFile reports one that is still in the way
		err = createFile(target, source)
		source.Close()
		if err != nil {
			return err
		}
	}
	return nil
}
