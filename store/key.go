package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// KeyFile is the name, in the data folder, of the encryption key of a deployment that gives none.
const KeyFile = "trunkline.key"

const keyBytes = 32

// Location says where the data is, and how it is encrypted.
type Location struct {
	Dir      string // the data folder
	Postgres string // an address; empty for SQLite in Dir
	Key      string // as ParseKey takes it; empty for KeyFile in Dir, which a new database makes
}

// Open opens a database. It refuses one that was encrypted with another key.
func Open(ctx context.Context, at Location, log *slog.Logger) (*Store, error) {
	s, err := connect(at, log)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	if err = s.migrate(ctx, latest); err == nil {
		err = s.unlock(ctx, at.Key)
	}
	if err != nil {
		s.Close()
		return nil, fmt.Errorf("open the database: %w", err)
	}
	return s, nil
}

// OpenSQLite opens the database in a data folder with the key that is there, and creates all three if need be.
func OpenSQLite(ctx context.Context, dir string, log *slog.Logger) (*Store, error) {
	return Open(ctx, Location{Dir: dir}, log)
}

// ParseKey reads an encryption key.
func ParseKey(text string) ([]byte, error) {
	key, err := hex.DecodeString(strings.TrimSpace(text))
	if err != nil || len(key) != keyBytes {
		return nil, errors.New("must be 64 hexadecimal digits; `openssl rand -hex 32` makes a key")
	}
	return key, nil
}

// unlock finds the key and checks it against the database's proof, which holds its former keys.
func (s *Store) unlock(ctx context.Context, given string) error {
	proof, err := s.keyProof(ctx)
	fresh := errors.Is(err, sql.ErrNoRows)
	if err != nil && !fresh {
		return err
	}
	source := "encryption_key"
	if given == "" {
		source = filepath.Join(s.dir, KeyFile)
		if given, err = readKeyFile(source, fresh); err != nil {
			return err
		}
	}
	if s.key, err = ParseKey(given); err != nil {
		return fmt.Errorf("%s %w", source, err)
	}
	if fresh { // of two nodes that start together, the first one's key holds
		if _, err := s.db.ExecContext(ctx, `INSERT INTO encryption (id, proof) VALUES (1, $1) ON CONFLICT DO NOTHING`, s.seal(nil)); err != nil {
			return err
		}
		if proof, err = s.keyProof(ctx); err != nil {
			return err
		}
	}
	former, err := s.unseal(proof)
	if err != nil {
		return fmt.Errorf("it was encrypted with another key than %s; %s", source, keyRemedy)
	}
	s.former = slices.Collect(slices.Chunk(former, keyBytes))
	return nil
}

const keyRemedy = "put the " + KeyFile + " that was made with the database into the data folder, or give its content as encryption_key in the deployment file"

func (s *Store) keyProof(ctx context.Context) (proof []byte, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT proof FROM encryption`).Scan(&proof)
	return proof, err
}

func readKeyFile(path string, mayCreate bool) (string, error) {
	key, err := os.ReadFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return string(key), err
	}
	if !mayCreate {
		return "", fmt.Errorf("it is encrypted, and there is no %s; %s", path, keyRemedy)
	}
	if err := createKeyFile(path); err != nil {
		return "", fmt.Errorf("make an encryption key: %w", err)
	}
	return readKeyFile(path, false)
}

// createKeyFile puts a whole key on the disk before anything is encrypted with it. It never replaces one.
func createKeyFile(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	key := make([]byte, keyBytes)
	rand.Read(key)
	_, err = fmt.Fprintf(file, "%x\n", key)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		os.Remove(path)
	}
	return err
}
