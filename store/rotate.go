package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// nextKeyFile holds a new key from before the database takes it, so that no interruption can lose it.
const nextKeyFile = KeyFile + ".new"

var errRotating = errors.New("a change of its key was interrupted; run `trunkline rotate-key` again to finish it")

// Rotation is the result of RotateKey.
type Rotation struct {
	// KeyPath is the file that holds the new key: KeyFile, unless the location gave the old one. It is empty if the location gave the new one.
	KeyPath string
	Damaged int // values and recordings that no key could read in full
}

// Progress is told how many of the rows or files of one step are done.
type Progress func(step string, done, total int)

// RotateKey gives the database a new key, and encrypts its values and the data folder's recordings again with it.
// No gateway may be running, and none starts until it has finished. If it is interrupted, calling it again finishes the work.
//
// The former keys are kept, encrypted with the new one, for the files in other nodes' data folders.
func RotateKey(ctx context.Context, at Location, progress Progress) (Rotation, error) {
	lock, err := lockFolderForRotation(at.Dir)
	if err != nil {
		return Rotation{}, err
	}
	defer lock.Close()
	s, keyPath, err := openWithNewKey(ctx, at)
	if err != nil {
		return Rotation{}, err
	}
	defer s.Close()
	rotation := Rotation{KeyPath: keyPath}
	if s.keys.rotation != rotationUnfinished {
		return rotation, nil
	}
	rotation.Damaged, err = s.encryptAgain(ctx, progress)
	if err != nil {
		return rotation, fmt.Errorf("not everything is encrypted with the new key yet; run the command again to finish: %w", err)
	}
	return rotation, nil
}

func lockFolderForRotation(dir string) (*os.File, error) {
	if err := makeFolder(dir); err != nil {
		return nil, err
	}
	folder, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		folder.Close()
		return nil, errors.New("another rotate-key is running")
	}
	return folder, nil
}

// openWithNewKey opens the database with the key of a rotation, which it begins unless an earlier call has. It also returns that key's file.
func openWithNewKey(ctx context.Context, at Location) (*Store, string, error) {
	next, final := filepath.Join(at.Dir, nextKeyFile), filepath.Join(at.Dir, KeyFile)
	if at.Key != "" {
		final = ""
	}
	s, _, err := openUnmigrated(ctx, at)
	if err == nil && s.keys.rotation == rotationUnfinished {
		return s, final, nil
	}
	if err == nil {
		if err := errors.Join(s.adoptKey(ctx, next), s.Close()); err != nil {
			return nil, "", err
		}
		err = errWrongKey
	}
	if errors.Is(err, errWrongKey) { // this call or an earlier one may have tied the database to the next key
		s, err = openWithKeyFile(ctx, at, next, err)
	}
	if err != nil || final == "" {
		return s, next, err
	}
	if err := moveFile(next, final); err != nil {
		s.Close()
		return nil, "", err
	}
	return s, final, nil
}

// openWithKeyFile opens the database with the key in a file. It returns otherwise if that key is missing or wrong.
func openWithKeyFile(ctx context.Context, at Location, path string, otherwise error) (*Store, error) {
	key, err := os.ReadFile(path)
	if err != nil || len(key) == 0 {
		return nil, otherwise
	}
	at.Key = string(key)
	s, _, err := openUnmigrated(ctx, at)
	if errors.Is(err, errWrongKey) {
		return nil, otherwise
	}
	return s, err
}

// adoptKey makes a key at a path, ties the database to it, and marks the rotation as unfinished.
func (s *Store) adoptKey(ctx context.Context, path string) error {
	if err := s.db.checkIdle(ctx); err != nil {
		return err
	}
	if err := s.db.migrate(ctx, latest); err != nil {
		return err
	}
	// Held records have values under the old key, so they go into the tables first.
	if err := s.Backlog.Resume(); err != nil {
		return fmt.Errorf("write the held records: %w", err)
	}
	_ = os.Remove(path) // one that is there is not needed, since the database has opened without it
	written, err := readKeyFile(path, true)
	if err != nil {
		return err
	}
	key, err := ParseKey(written)
	if err != nil {
		return err
	}
	next := &keyring{key: key, former: s.keys.all()}
	return affect(ctx, s.db, errors.New("another rotate-key is running"), `UPDATE encryption SET proof = $1 WHERE proof = $2`,
		next.newProof(rotationUnfinished), s.keys.proof)
}

// encryptAgain leaves nothing under a former key, and marks the rotation as finished. It returns how much it found damaged.
func (s *Store) encryptAgain(ctx context.Context, progress Progress) (int, error) {
	values, err := resealTables(ctx, s.db, s.keys, progress)
	if err != nil {
		return 0, err
	}
	if err := rehash(ctx, s.db, s.keys); err != nil {
		return 0, err
	}
	recordings, err := s.Recordings.reseal(ctx, progress)
	if err != nil {
		return 0, err
	}
	progress("free space", 0, 1)
	if err := s.db.rebuild(ctx); err != nil {
		return 0, fmt.Errorf("clear the database's free space: %w", err)
	}
	progress("free space", 1, 1)
	_, err = s.db.ExecContext(ctx, `UPDATE encryption SET proof = $1`, s.keys.newProof(rotationFinished))
	return values + recordings, err
}
