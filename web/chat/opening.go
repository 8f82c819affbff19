package chat

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"trunkline/conversation"
)

const (
	web        = "web" // the channel that needs no token
	maxContext = 4096  // bytes
	maxName    = 256   // bytes of a language or a visitor
)

// Access is what the gateway has found out about a request that may reach an agent.
type Access struct {
	Host  *conversation.Host
	Agent string
	// Vouched says that the request carries the agent's access token.
	Vouched bool
	// Visitor returns whom the limits are counted for, given the name that the client has for them.
	Visitor func(name string) conversation.Visitor
}

// Opening is what a client says as it opens or resumes a chat.
type Opening struct {
	Resume   string            `json:"resume,omitempty" doc:"From the first answer. Without it a new chat opens."`
	Channel  string            `json:"channel,omitempty" enum:"web,sms,whatsapp,messenger,rcs,apple,email" doc:"Any but web needs the access token."`
	Language string            `json:"language,omitempty"`
	Context  map[string]string `json:"context,omitempty" doc:"Start context. Without the access token each name gets the prefix claimed_."`
	Visitor  string            `json:"visitor,omitempty" doc:"With the access token: whom the limits are counted for, and the caller unless the context names one."`
	After    *int              `json:"after,omitempty" doc:"The last seq that the client has."`
}

// refusal is why a request is not served.
type refusal struct {
	status  int
	message string
}

// readQuery reads a socket's opening, and reports whether its context has a valid signature.
func (a Access) readQuery(query url.Values) (o Opening, signed bool, _ *refusal) {
	o = Opening{Resume: query.Get("resume"), Channel: query.Get("channel"), Language: query.Get("language"), Visitor: query.Get("visitor")}
	if query.Has("after") {
		after, err := strconv.Atoi(query.Get("after"))
		if o.After = &after; err != nil {
			return o, false, &refusal{http.StatusBadRequest, "after must be a number"}
		}
	}
	if o.Resume != "" {
		return o, false, nil
	}
	if query.Has("context") && json.Unmarshal([]byte(query.Get("context")), &o.Context) != nil {
		return o, false, &refusal{http.StatusBadRequest, `context must be a JSON object of strings, such as {"page": "/loans"}`}
	}
	if signed = query.Has("signature"); signed && !verify(a.Host.Agents[a.Agent].Profile().AccessToken, query) {
		return o, false, &refusal{http.StatusForbidden, "the context's signature is wrong, or has expired"}
	}
	return o, signed, nil
}

func verify(token string, query url.Values) bool {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(query.Get("expires") + "." + query.Get("context")))
	signature, _ := hex.DecodeString(query.Get("signature"))
	expires, _ := strconv.ParseInt(query.Get("expires"), 10, 64)
	return token != "" && hmac.Equal(signature, mac.Sum(nil)) && time.Now().Unix() < expires
}

// entry checks an opening. What a stranger says about who is calling is not believed.
func (a Access) entry(o Opening, signed bool) (conversation.Entry, *refusal) {
	channel := cmp.Or(o.Channel, web)
	e := conversation.Entry{Resume: o.Resume, Opening: conversation.Opening{
		Agent: a.Agent, Channel: channel, Language: o.Language, Visitor: a.Visitor(o.Visitor), Context: map[string]string{},
	}}
	size, prefix := 0, "claimed_"
	if a.Vouched || signed {
		e.Caller, prefix = o.Context["caller"], ""
	}
	if a.Vouched {
		e.Caller = cmp.Or(e.Caller, o.Visitor)
	}
	for name, value := range o.Context {
		e.Context[prefix+name], size = value, size+len(name)+len(value)
	}
	switch {
	case !conversation.IsChatChannel(channel):
		return e, &refusal{http.StatusUnprocessableEntity, "channel must be web, sms, whatsapp, messenger, rcs, apple or email"}
	case channel != web && !a.Vouched:
		return e, &refusal{http.StatusForbidden, "any channel but web needs the agent's access token"}
	case size > maxContext:
		return e, &refusal{http.StatusUnprocessableEntity, fmt.Sprintf("the context is too long: the limit is %d bytes", maxContext)}
	case max(len(o.Language), len(o.Visitor)) > maxName:
		return e, &refusal{http.StatusUnprocessableEntity, fmt.Sprintf("language and visitor may have at most %d bytes", maxName)}
	}
	return e, nil
}
