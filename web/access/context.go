package access

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/url"
	"strconv"
	"time"

	"trunkline/conversation/phone"
	"trunkline/internal/refusal"
)

const maxContext, maxLanguage = 4096, 256 // bytes

// QueryContext returns the start context in the request's query. signed says that the
// site's own server has signed it with the agent's token, as it does for a visitor who is signed in.
func (v Visit) QueryContext() (context map[string]string, signed bool, err error) {
	query := v.Request.URL.Query()
	if query.Has("context") && json.Unmarshal([]byte(query.Get("context")), &context) != nil {
		return nil, false, refusal.New(refusal.Malformed, `context must be a JSON object of strings, such as {"page": "/loans"}`)
	}
	signed = query.Has("signature")
	if signed && !verify(v.Host.Agents[v.Agent].Profile().AccessToken, query) {
		return nil, false, refusal.New(refusal.Forbidden, "the context's signature is wrong, or has expired")
	}
	return context, signed, nil
}

func verify(token string, query url.Values) bool {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(query.Get("expires") + "." + query.Get("context")))
	signature, _ := hex.DecodeString(query.Get("signature"))
	return token != "" && hmac.Equal(signature, mac.Sum(nil)) && !expired(query)
}

func expired(query url.Values) bool {
	expires, _ := strconv.ParseInt(query.Get("expires"), 10, 64)
	return time.Now().Unix() >= expires
}

// CheckContext refuses a start context that is too long.
func CheckContext(context map[string]string) error {
	size := 0
	for name, value := range context {
		size += len(name) + len(value)
	}
	if size > maxContext {
		return refusal.New(refusal.Invalid, "the context is too long: the limit is %d bytes", maxContext)
	}
	return nil
}

// Identify returns a call's offer with what can be believed of its caller. A signed context names the same
// caller as it does in a chat, so that both are found under one identity. What a stranger says is dropped.
// A page may stay open for longer than its signature lasts, and its visitor can then still call, as a stranger.
func (v Visit) Identify(offer phone.Offer) (phone.Offer, error) {
	if language := v.Request.URL.Query().Get("language"); language != "" && len(language) <= maxLanguage {
		offer.Language = language
	}
	if query := v.Request.URL.Query(); !query.Has("signature") || expired(query) {
		if !v.Vouched {
			offer.From, offer.Context = "", nil
		}
		return offer, nil
	}
	context, _, err := v.QueryContext()
	if err != nil {
		return offer, err
	}
	offer.From, offer.Context = context["caller"], context
	return offer, CheckContext(context)
}
