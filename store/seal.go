package store

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"database/sql/driver"
	"encoding/base64"
	"errors"
	"iter"
	"slices"
	"sync/atomic"
)

// A sealed value is a header, a random nonce and AES-256-GCM under a key derived from the header, which is a version
// byte and a random salt. One key with random nonces is good for 2^32 values, which is days of turns, so the salt changes.
const (
	sealVersion  = 2
	sealHeader   = 1 + 16
	nonceBytes   = 12
	sealsPerSalt = 1 << 20
)

var errSeal = errors.New("a stored value is damaged, or was encrypted with another key")

// sealer is the cipher of one salt.
type sealer struct {
	header [sealHeader]byte
	aead   cipher.AEAD
	uses   atomic.Int64
}

func (s *Store) newSealer() *sealer {
	fresh := &sealer{header: [sealHeader]byte{sealVersion}}
	rand.Read(fresh.header[1:])
	fresh.aead = cipherOf(s.key, fresh.header[:])
	return fresh
}

// seal encrypts a value for a BYTEA column. To queue one, use sealLater.
func (s *Store) seal(plain []byte) []byte {
	current := s.sealer.Load()
	if current == nil || current.uses.Add(1) >= sealsPerSalt {
		current = s.newSealer()
		s.sealer.Store(current)
	}
	sealed := make([]byte, sealHeader+nonceBytes, sealHeader+nonceBytes+len(plain)+current.aead.Overhead())
	nonce := sealed[copy(sealed, current.header[:]):]
	rand.Read(nonce)
	return current.aead.Seal(sealed, nonce, plain, nil)
}

// unseal decrypts what seal made.
func (s *Store) unseal(sealed []byte) ([]byte, error) {
	if len(sealed) < sealHeader+nonceBytes || sealed[0] != sealVersion {
		return nil, errSeal
	}
	header, nonce, body := sealed[:sealHeader], sealed[sealHeader:][:nonceBytes], sealed[sealHeader+nonceBytes:]
	for aead := range s.ciphersFor(header) {
		if plain, err := aead.Open(nil, nonce, body, nil); err == nil {
			return plain, nil
		}
	}
	return nil, errSeal
}

// sealLater returns an argument for enqueue that is sealed when its statement
// runs, on the writer's goroutine. plain must not change afterwards.
func (s *Store) sealLater(plain []byte) driver.Valuer {
	return later(func() (driver.Value, error) { return s.seal(plain), nil })
}

// later is an argument that is worked out when its statement runs.
type later func() (driver.Value, error)

func (l later) Value() (driver.Value, error) { return l() }

// keys returns every key that the database has had, the newest first.
func (s *Store) keys() [][]byte { return slices.Concat([][]byte{s.key}, s.former) }

func (s *Store) scanSealed(rows *sql.Rows) ([]byte, error) {
	sealed, err := scanValue[[]byte](rows)
	if err != nil {
		return nil, err
	}
	return s.unseal(sealed)
}

// sealedValue reads and opens one value. It is nil if there is no such row.
func (s *Store) sealedValue(ctx context.Context, statement, key string) ([]byte, error) {
	found, err := query(ctx, s.db, s.scanSealed, statement, key)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// derive returns 32 bytes that only a holder of the key can work out. Purposes differ in their first byte.
func derive(key, purpose []byte) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write(purpose)
	return mac.Sum(nil)
}

// digest returns a keyed hash, by which a text can be looked up without being stored. It outlasts a rotation.
func (s *Store) digest(text string) string {
	if n := len(s.former); n > 0 {
		return keyedHash(s.former[n-1], text)
	}
	return keyedHash(s.key, text)
}

func keyedHash(key []byte, text string) string {
	return base64.RawURLEncoding.EncodeToString(derive(key, []byte("#"+text))[:18])
}

// ciphersFor returns the ciphers that a value with this header may be under, the likeliest first.
func (s *Store) ciphersFor(header []byte) iter.Seq[cipher.AEAD] {
	return func(yield func(cipher.AEAD) bool) {
		if current := s.sealer.Load(); current != nil && current.header == [sealHeader]byte(header) {
			yield(current.aead)
			return
		}
		for _, key := range s.keys() {
			if !yield(cipherOf(key, header)) {
				return
			}
		}
	}
}

func cipherOf(key, header []byte) cipher.AEAD {
	// Neither call can fail with a key of this size.
	block, _ := aes.NewCipher(derive(key, header))
	aead, _ := cipher.NewGCM(block)
	return aead
}
