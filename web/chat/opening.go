package chat

import (
	"cmp"
	"strconv"

	"trunkline/conversation"
	"trunkline/conversation/chat"
	"trunkline/internal/refusal"
	"trunkline/web/access"
)

const maxName = 256 // bytes of a language or a visitor

// Opening is what a client says as it opens or resumes a chat.
type Opening struct {
	Resume   string            `json:"resume,omitempty" doc:"From the first answer. Without it a new chat opens."`
	Channel  string            `json:"channel,omitempty" enum:"web,sms,whatsapp,messenger,rcs,apple,email,letter" doc:"Any but web needs the access token."`
	Language string            `json:"language,omitempty"`
	Context  map[string]string `json:"context,omitempty" doc:"Start context. Without the access token each name gets the prefix claimed_."`
	Visitor  string            `json:"visitor,omitempty" doc:"With the access token: whom the limits are counted for, and the caller unless the context names one."`
	After    *int              `json:"after,omitempty" doc:"The last seq that the client has."`
}

// readQuery reads a socket's opening, and reports whether its context has a valid signature.
func readQuery(visit access.Visit) (o Opening, signed bool, err error) {
	query := visit.Request.URL.Query()
	o = Opening{Resume: query.Get("resume"), Channel: query.Get("channel"), Language: query.Get("language"), Visitor: query.Get("visitor")}
	if query.Has("after") {
		after, err := strconv.Atoi(query.Get("after"))
		if err != nil {
			return o, false, refusal.New(refusal.Malformed, "after must be a number")
		}
		o.After = &after
	}
	if o.Resume == "" {
		o.Context, signed, err = visit.QueryContext()
	}
	return o, signed, err
}

// entry checks an opening. What a stranger says about who is calling is not believed.
func (o Opening) entry(visit access.Visit, signed bool) (chat.Entry, error) {
	medium := cmp.Or(conversation.Medium(o.Channel), conversation.Web)
	e := chat.Entry{Resume: o.Resume, Opening: conversation.Opening{
		Agent: visit.Agent, Medium: medium, Language: o.Language, Visitor: visit.Visitor(o.Visitor), Context: map[string]string{},
	}}
	prefix := "claimed_"
	if visit.Vouched || signed {
		e.Caller, prefix = o.Context["caller"], ""
	}
	if visit.Vouched {
		e.Caller = cmp.Or(e.Caller, o.Visitor)
	}
	for name, value := range o.Context {
		e.Context[prefix+name] = value
	}
	switch {
	case !chat.IsMedium(medium):
		return e, refusal.New(refusal.Invalid, "channel must be web, sms, whatsapp, messenger, rcs, apple, email or letter")
	case medium != conversation.Web && !visit.Vouched:
		return e, refusal.New(refusal.Forbidden, "any channel but web needs the agent's access token")
	case max(len(o.Language), len(o.Visitor)) > maxName:
		return e, refusal.New(refusal.Invalid, "language and visitor may have at most %d bytes", maxName)
	}
	return e, access.CheckContext(o.Context)
}
