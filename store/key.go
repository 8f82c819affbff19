package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// KeyFile is the name, in the data folder, of the encryption key of a deployment that gives none.
const KeyFile = "trunkline.key"

const keyBytes = 32

// ParseKey reads an encryption key.
func ParseKey(text string) ([]byte, error) {
	key, err := hex.DecodeString(strings.TrimSpace(text))
	if err != nil || len(key) != keyBytes {
		return nil, errors.New("must be 64 hexadecimal digits; `openssl rand -hex 32` makes a key")
	}
	return key, nil
}

// unlock finds the key and checks it against the database's proof, which holds its former keys.
func unlock(ctx context.Context, db *database, given string) (*keyring, error) {
	proof, err := db.keyProof(ctx)
	fresh := errors.Is(err, sql.ErrNoRows)
	if err != nil && !fresh {
		return nil, err
	}
	source := "encryption_key"
	if given == "" {
		source = filepath.Join(db.dir, KeyFile)
		given, err = readKeyFile(source, fresh)
		if err != nil {
			return nil, err
		}
	}
	key, err := ParseKey(given)
	if err != nil {
		return nil, fmt.Errorf("%s %w", source, err)
	}
	keys := &keyring{key: key}
	if fresh { // of two nodes that start together, the first one's key holds
		if _, err := db.ExecContext(ctx, `INSERT INTO encryption (id, proof) VALUES (1, $1) ON CONFLICT DO NOTHING`, keys.seal(nil)); err != nil {
			return nil, err
		}
		proof, err = db.keyProof(ctx)
		if err != nil {
			return nil, err
		}
	}
	former, err := keys.unseal(proof)
	if err != nil {
		return nil, fmt.Errorf("it was encrypted with another key than %s; %s", source, keyRemedy)
	}
	keys.former = slices.Collect(slices.Chunk(former, keyBytes))
	return keys, nil
}

const keyRemedy = "put the " + KeyFile + " that was made with the database into the data folder, or give its content as encryption_key in the deployment file"

func (d *database) keyProof(ctx context.Context) (proof []byte, err error) {
	err = d.QueryRowContext(ctx, `SELECT proof FROM encryption`).Scan(&proof)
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
