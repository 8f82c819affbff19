package media

import (
	"bytes"
	"fmt"

	"github.com/pion/srtp/v3"
)

const replayWindow = 128 // packets

var suites = map[string]srtp.ProtectionProfile{
	"AES_CM_128_HMAC_SHA1_80": srtp.ProtectionProfileAes128CmHmacSha1_80,
	"AES_CM_128_HMAC_SHA1_32": srtp.ProtectionProfileAes128CmHmacSha1_32,
}

// A cipher protects one direction of a stream.
type cipher struct {
	*srtp.Context
	suite    string
	key, mki []byte
}

// withKey returns c itself if the key is the same, so that the rollover counter carries on.
func (c cipher) withKey(suite string, key, mki []byte) (cipher, error) {
	if c.Context != nil && c.suite == suite && bytes.Equal(c.key, key) && bytes.Equal(c.mki, mki) {
		return c, nil
	}
	profile, ok := suites[suite]
	if !ok {
		return c, fmt.Errorf("SRTP suite %q is not supported", suite)
	}
	keyBytes, _ := profile.KeyLen() // known for every profile in suites
	saltBytes, _ := profile.SaltLen()
	if len(key) != keyBytes+saltBytes {
		return c, fmt.Errorf("SRTP suite %s needs a key of %d bytes, not %d", suite, keyBytes+saltBytes, len(key))
	}
	key, mki = bytes.Clone(key), bytes.Clone(mki)
	context, err := srtp.CreateContext(key[:keyBytes], key[keyBytes:], profile, srtp.MasterKeyIndicator(mki),
		srtp.SRTPReplayProtection(replayWindow), srtp.SRTCPReplayProtection(replayWindow))
	if err != nil {
		return c, fmt.Errorf("set up SRTP: %w", err)
	}
	return cipher{context, suite, key, mki}, nil
}
