package webhook

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"trunkline/internal/yamlfile"
)

// The events.
const (
	Started  = "started"
	Ended    = "ended"
	Handover = "handover"
	Lead     = "lead"
	Call     = "call"
)

const (
	secretPrefix   = "whsec_"
	minKeyBytes    = 24
	outboxKeyBytes = 8
)

// Endpoint is one entry of the deployment file's webhooks list.
type Endpoint struct {
	URL string `yaml:"url"`
	// Secret is whsec_ and then the signing key in base64.
	Secret string `yaml:"secret"`
	// Events are those that it gets. With none, it gets all.
	Events []string `yaml:"events"`
}

// Check reports each fault with its path.
func (e Endpoint) Check(report func(path, problem string)) {
	if address, err := url.Parse(e.URL); err != nil || address.Host == "" || address.Scheme != "https" && address.Scheme != "http" {
		report("url", "must be an address that starts with https:// or http://")
	}
	if len(e.key()) < minKeyBytes {
		report("secret", fmt.Sprintf("must be %s and at least %d bytes in base64; `echo %[1]s$(openssl rand -base64 32)` makes one", secretPrefix, minKeyBytes))
	}
	known := []string{Started, Ended, Handover, Lead, Call}
	for i, event := range e.Events {
		if !slices.Contains(known, event) {
			report(yamlfile.Index("events", i), fmt.Sprintf("%q is not known; %s", event, yamlfile.Advise(event, known)))
		}
	}
}

func (e Endpoint) wants(event string) bool {
	return len(e.Events) == 0 || slices.Contains(e.Events, event)
}

// outboxKey stands for the endpoint in the outbox. The address itself may hold a secret.
func (e Endpoint) outboxKey() string {
	sum := sha256.Sum256([]byte(e.URL))
	return hex.EncodeToString(sum[:outboxKeyBytes])
}

// isOutboxKey tells a webhook's endpoint from the others in the outbox, which are those of messages.
func isOutboxKey(endpoint string) bool {
	sum, err := hex.DecodeString(endpoint)
	return err == nil && len(sum) == outboxKeyBytes
}

// key is nil if the secret is malformed.
func (e Endpoint) key() []byte {
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(e.Secret, secretPrefix))
	if err != nil {
		return nil
	}
	return key
}

// sign returns the webhook-signature header.
func (e Endpoint) sign(id, timestamp string, body []byte) string {
	mac := hmac.New(sha256.New, e.key())
	fmt.Fprintf(mac, "%s.%s.%s", id, timestamp, body)
	return "v1," + base64.StdEncoding.EncodeToString(mac.Sum(nil))
}
