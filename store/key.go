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

// unlock reads the key, and checks it by decrypting the database's proof. A new database gets its proof here.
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
	if fresh { // if two nodes start together, the first one's proof is kept
		if _, err := db.ExecContext(ctx, `INSERT INTO encryption (id, proof) VALUES (1, $1) ON CONFLICT DO NOTHING`, keys.seal(nil)); err != nil {
			return nil, err
		}
		proof, err = db.keyProof(ctx)
		if err != nil {
			return nil, err
		}
	}
	if keys.readProof(proof) != nil {
		return nil, fmt.Errorf("%w than %s; %s", errWrongKey, source, wrongKeyRemedy(db.dir))
	}
	return keys, nil
}

var errWrongKey = errors.New("it was encrypted with another key")

func wrongKeyRemedy(dir string) string {
	next := filepath.Join(dir, nextKeyFile)
	if _, err := os.Stat(next); err == nil {
		return "rotate-key has left a newer key in " + next + ", and running it again says what to do with that"
	}
	return keyRemedy
}

// rotationState says how far the last change of the key has come.
type rotationState byte

const (
	// rotationNone is for a database that has had one key, or whose key format 1 changed. Its keyed hashes are under its first key.
	rotationNone rotationState = iota
	rotationUnfinished
	rotationFinished
)

// newProof returns the value that ties a database to the key: its former keys and one byte of state, encrypted with the key.
func (k *keyring) newProof(state rotationState) []byte {
	return k.seal(append(slices.Concat(k.former...), byte(state)))
}

// readProof takes the former keys and the state from a proof. One without the byte of state stands for rotationNone.
func (k *keyring) readProof(proof []byte) error {
	plain, err := k.unseal(proof)
	if err != nil {
		return err
	}
	if len(plain)%keyBytes == 1 {
		k.rotation, plain = rotationState(plain[len(plain)-1]), plain[:len(plain)-1]
	}
	k.proof, k.former = proof, slices.Collect(slices.Chunk(plain, keyBytes))
	return nil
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
	key := make([]byte, keyBytes)
	rand.Read(key)
	return createFile(path, strings.NewReader(hex.EncodeToString(key)+"\n"))
}
