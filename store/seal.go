package store

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql/driver"
	"errors"
)

// A sealed value is a version byte, a random salt, and AES-256-GCM under a key derived from
// that salt. One key with random nonces would be good for 2^32 values, which is 25 days of turns.
const (
	sealVersion = 1
	sealHeader  = 1 + 24
	nonceBytes  = 12
)

var errSeal = errors.New("a stored value is damaged, or was encrypted with another key")

// seal encrypts a value for a BYTEA column. To queue one, use sealLater.
func (s *Store) seal(plain []byte) []byte {
	header := newSealHeader()
	aead := s.cipherFor(header)
	sealed := append(make([]byte, 0, sealHeader+len(plain)+aead.Overhead()), header...)
	return aead.Seal(sealed, make([]byte, nonceBytes), plain, nil)
}

// unseal decrypts what seal made.
func (s *Store) unseal(sealed []byte) ([]byte, error) {
	if len(sealed) < sealHeader || sealed[0] != sealVersion {
		return nil, errSeal
	}
	plain, err := s.cipherFor(sealed[:sealHeader]).Open(nil, make([]byte, nonceBytes), sealed[sealHeader:], nil)
	if err != nil {
		return nil, errSeal
	}
	return plain, nil
}

// sealLater returns an argument for enqueue that is sealed when its statement
// runs, on the writer's goroutine. plain must not change afterwards.
func (s *Store) sealLater(plain []byte) driver.Valuer {
	return later(func() (driver.Value, error) { return s.seal(plain), nil })
}

// later is an argument that is worked out when its statement runs.
type later func() (driver.Value, error)

func (l later) Value() (driver.Value, error) { return l() }

func newSealHeader() []byte {
	header := make([]byte, sealHeader)
	header[0] = sealVersion
	rand.Read(header[1:])
	return header
}

// derive returns 32 bytes that only a holder of the key can work out. Purposes differ in their first byte.
func (s *Store) derive(purpose []byte) []byte {
	mac := hmac.New(sha256.New, s.key)
	mac.Write(purpose)
	return mac.Sum(nil)
}

func (s *Store) cipherFor(header []byte) cipher.AEAD {
	// Neither call can fail with a key of this size.
	block, _ := aes.NewCipher(s.derive(header))
	aead, _ := cipher.NewGCM(block)
	return aead
}
