package sdp

import (
	"crypto/rand"
	"encoding/base64"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// suites are in the order that we offer them.
var suites = []string{"AES_CM_128_HMAC_SHA1_80", "AES_CM_128_HMAC_SHA1_32"}

const keyBytes = 30 // a master key of 16 and a salt of 14

// key is an a=crypto line. It protects what its author sends.
type key struct {
	tag    string
	suite  string
	secret []byte
	mki    []byte
}

// parseKey reads "tag suite inline:key|lifetime|mki:length" and its session
// parameters. It returns false for a line that we cannot honour.
func parseKey(fields []string) (key, bool) {
	if len(fields) < 3 || !slices.Contains(suites, fields[1]) {
		return key{}, false
	}
	for _, param := range fields[3:] {
		if !strings.HasPrefix(param, "WSH=") && !strings.HasPrefix(param, "-") && param != "KDR=0" {
			return key{}, false
		}
	}
	first, _, _ := strings.Cut(fields[2], ";")
	inline, ok := strings.CutPrefix(first, "inline:")
	parts := strings.Split(inline, "|")
	secret, err := base64.StdEncoding.DecodeString(parts[0])
	if !ok || err != nil || len(secret) != keyBytes {
		return key{}, false
	}
	k := key{tag: fields[0], suite: fields[1], secret: secret}
	if value, length, found := strings.Cut(parts[len(parts)-1], ":"); found {
		k.mki, ok = parseMKI(value, length)
	}
	return k, ok
}

func parseMKI(value, length string) ([]byte, bool) {
	number, badNumber := strconv.ParseUint(value, 10, 64)
	size, badSize := strconv.Atoi(length)
	mki := new(big.Int).SetUint64(number)
	if badNumber != nil || badSize != nil || size < 1 || size > 128 || mki.BitLen() > 8*size {
		return nil, false
	}
	return mki.FillBytes(make([]byte, size)), true
}

func (k key) String() string {
	return k.tag + " " + k.suite + " inline:" + base64.StdEncoding.EncodeToString(k.secret)
}

// ownKey returns our key for a suite. It stays the same for the whole call.
func (n *Negotiator) ownKey(tag, suite string) key {
	if n.secrets == nil {
		n.secrets = map[string][]byte{}
	}
	if n.secrets[suite] == nil {
		n.secrets[suite] = make([]byte, keyBytes)
		rand.Read(n.secrets[suite])
	}
	return key{tag: tag, suite: suite, secret: n.secrets[suite]}
}
