package store

import (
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

// IsDamaged reports whether an error is from a stored value that cannot be decrypted, so that trying again will not help.
func IsDamaged(err error) bool { return errors.Is(err, errSeal) }

// keyring encrypts, decrypts and hashes with the database's key.
type keyring struct {
	key     []byte
	former  [][]byte // earlier keys, the newest first
	current atomic.Pointer[sealer]

	proof    []byte // as it was read from the database
	rotation rotationState
}

// sealer is the cipher of one salt.
type sealer struct {
	header [sealHeader]byte
	aead   cipher.AEAD
	uses   atomic.Int64
}

func (k *keyring) newSealer() *sealer {
	fresh := &sealer{header: [sealHeader]byte{sealVersion}}
	rand.Read(fresh.header[1:])
	fresh.aead = cipherOf(k.key, fresh.header[:])
	return fresh
}

// seal encrypts a value for a BYTEA column. To queue one, use sealLater.
func (k *keyring) seal(plain []byte) []byte {
	current := k.current.Load()
	if current == nil || current.uses.Add(1) >= sealsPerSalt {
		current = k.newSealer()
		k.current.Store(current)
	}
	sealed := make([]byte, sealHeader+nonceBytes, sealHeader+nonceBytes+len(plain)+current.aead.Overhead())
	nonce := sealed[copy(sealed, current.header[:]):]
	rand.Read(nonce)
	return current.aead.Seal(sealed, nonce, plain, nil)
}

// unseal decrypts what seal made.
func (k *keyring) unseal(sealed []byte) ([]byte, error) {
	plain, _, err := k.open(sealed)
	return plain, err
}

// open is unseal that also says whether the value is under a former key.
func (k *keyring) open(sealed []byte) (plain []byte, former bool, err error) {
	if len(sealed) < sealHeader+nonceBytes || sealed[0] != sealVersion {
		return nil, false, errSeal
	}
	header, nonce, body := sealed[:sealHeader], sealed[sealHeader:][:nonceBytes], sealed[sealHeader+nonceBytes:]
	for aead, former := range k.ciphersFor(header) {
		if plain, err := aead.Open(nil, nonce, body, nil); err == nil {
			return plain, former, nil
		}
	}
	return nil, false, errSeal
}

// sealLater returns an argument for the backlog that is sealed when its statement
// runs, on the writer's goroutine. plain must not change afterwards.
func (k *keyring) sealLater(plain []byte) driver.Valuer {
	return lazyValue(func() (driver.Value, error) { return k.seal(plain), nil })
}

// lazyValue is an argument that is worked out when its statement runs.
type lazyValue func() (driver.Value, error)

func (l lazyValue) Value() (driver.Value, error) { return l() }

// all returns every key that the database has had, the newest first.
func (k *keyring) all() [][]byte { return slices.Concat([][]byte{k.key}, k.former) }

func (k *keyring) scanSealed(rows *sql.Rows) ([]byte, error) {
	sealed, err := scanValue[[]byte](rows)
	if err != nil {
		return nil, err
	}
	return k.unseal(sealed)
}

// derive returns 32 bytes that only a holder of the key can work out. Different uses must differ in the first byte of purpose.
func derive(key, purpose []byte) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write(purpose)
	return mac.Sum(nil)
}

// digest returns a keyed hash, by which a text can be looked up without being stored.
func (k *keyring) digest(text string) string {
	if n := len(k.former); n > 0 && k.rotation == rotationNone {
		return keyedHash(k.former[n-1], text)
	}
	return keyedHash(k.key, text)
}

func keyedHash(key []byte, text string) string {
	return base64.RawURLEncoding.EncodeToString(derive(key, []byte("#"+text))[:18])
}

// ciphersFor returns the ciphers that a value with this header may be under, the likeliest first, and whether each is of a former key.
func (k *keyring) ciphersFor(header []byte) iter.Seq2[cipher.AEAD, bool] {
	return func(yield func(cipher.AEAD, bool) bool) {
		if current := k.current.Load(); current != nil && current.header == [sealHeader]byte(header) {
			yield(current.aead, false)
			return
		}
		for i, key := range k.all() {
			if !yield(cipherOf(key, header), i > 0) {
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
