package insight

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"trunkline/store"
	"trunkline/studio/api"
)

// ErasureRequest names a caller. It is a body, so that the name stays out of the logs of proxies.
type ErasureRequest struct {
	Caller string `json:"caller" maxLength:"320" doc:"A telephone number in any usual form, an email address, or the identity that chats were opened with."`
}

// Erasure says what was erased.
type Erasure struct {
	Conversations int `json:"conversations"`
}

func (s *Service) registerErasure() {
	api.Register(s.api, api.Administer, "POST /v1/erasures", "Erase all that is stored of a caller", s.eraseCaller)
	api.Register(s.api, api.Administer, "DELETE /v1/conversations/{id}", "Erase a conversation", s.eraseConversation)
}

func (s *Service) eraseCaller(ctx context.Context, in *struct{ Body ErasureRequest }) (*api.Out[Erasure], error) {
	spellings := s.spellings(in.Body.Caller)
	if spellings == nil {
		return nil, api.Invalid("caller", "Give the caller's number, email address or identity.")
	}
	ctx = context.WithoutCancel(ctx)
	ids, err := s.store.Erasure.ConversationsOf(ctx, spellings, func(lead store.Lead) bool { return s.names(lead, spellings) })
	if err != nil {
		return nil, err
	}
	if err := s.erase(ctx, ids); err != nil {
		return nil, err
	}
	return api.Reply(Erasure{len(ids)}, s.api.Record(ctx, "erasure", "caller", fmt.Sprintf("Erased a caller's data; conversations: %d", len(ids))))
}

func (s *Service) erase(ctx context.Context, ids []string) error {
	return s.gateway.Desk().Forget(ctx, ids, func(callbacks []string) error {
		return s.store.Erasure.Erase(ctx, slices.Concat(ids, callbacks), s.zone())
	})
}

// names reports whether a lead gives one of a caller's spellings as its contact.
func (s *Service) names(lead store.Lead, spellings []string) bool {
	var contact struct{ Email, Phone string }
	_ = json.Unmarshal(lead.Content, &contact) // one that cannot be read names nobody
	return slices.ContainsFunc(append(s.spellings(contact.Phone), contact.Email), func(given string) bool {
		return slices.ContainsFunc(spellings, func(wanted string) bool { return strings.EqualFold(given, wanted) })
	})
}

func (s *Service) eraseConversation(ctx context.Context, in *api.ByID) (*struct{}, error) {
	ctx = context.WithoutCancel(ctx)
	c, err := s.store.Records.Get(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	if err := s.erase(ctx, []string{c.ID}); err != nil {
		return nil, err
	}
	return nil, s.api.Record(ctx, "erasure", c.ID, "Erased the conversation")
}
