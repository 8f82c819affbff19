package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// nextKeyFile holds a new key from before the database takes it, so that no interruption can lose it.
const nextKeyFile = KeyFile + ".new"

// RotateKey gives the database a new key, and returns the file that holds it: KeyFile, unless at gave the old one.
// The former keys go into the proof, so the new one reads everything and they read nothing that is written from now on.
// No gateway may be running. If it is interrupted, calling it again finishes the work.
func RotateKey(ctx context.Context, at Location) (string, error) {
	next := filepath.Join(at.Dir, nextKeyFile)
	if err := adoptKey(ctx, at, next); err != nil && !adopted(ctx, at, next) {
		return "", err
	}
	database := filepath.Join(at.Dir, FileName)
	if err := flush(database, database+"-wal"); err != nil { // SQLite's commits do not wait for the disk
		return "", err
	}
	if at.Key != "" {
		return next, nil
	}
	path := filepath.Join(at.Dir, KeyFile)
	return path, os.Rename(next, path)
}

// adoptKey makes a key at a path, and ties the database to it.
func adoptKey(ctx context.Context, at Location, path string) error {
	s, _, err := openAsItIs(ctx, at)
	if err != nil {
		return err
	}
	defer s.Close()
	if err := s.db.checkIdle(ctx); err != nil {
		return err
	}
	_ = os.Remove(path) // one that is there is not needed, since the database has opened without it
	written, err := readKeyFile(path, true)
	if err != nil {
		return err
	}
	key, err := ParseKey(written)
	if err = errors.Join(err, flush(at.Dir)); err != nil {
		return err
	}
	_, err = s.db.ExecContext(ctx, `UPDATE encryption SET proof = $1`, (&keyring{key: key}).seal(slices.Concat(s.keys.all()...)))
	return err
}

// adopted reports whether an earlier rotation got as far as tying the database to the key at a path.
func adopted(ctx context.Context, at Location, path string) bool {
	key, err := os.ReadFile(path)
	if err != nil || Inspect(ctx, at) == nil {
		return false
	}
	at.Key = string(key)
	return Inspect(ctx, at) == nil
}

// flush waits for those of some files and folders that exist to reach the disk.
func flush(paths ...string) error {
	for _, path := range paths {
		file, err := os.Open(path)
		if err == nil {
			err = errors.Join(file.Sync(), file.Close())
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
