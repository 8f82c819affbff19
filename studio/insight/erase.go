package insight

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/danielgtaylor/huma/v2"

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
	caller := newCallerMatcher(in.Body.Caller, s.gateway.Number)
	if caller.address == "" {
		return nil, api.Invalid("caller", "Give the caller's number, email address or identity.")
	}
	ctx = context.WithoutCancel(ctx)
	found, err := s.store.Erasure.Find(ctx, caller.matches)
	if err != nil {
		return nil, err
	}
	calls, err := s.store.OutboundCalls.Find(ctx, caller.matches)
	if err != nil {
		return nil, err
	}
	count := len(found.Conversations)
	summary := fmt.Sprintf("Erased a caller's data; conversations: %d", count)
	if count+len(calls) == 0 {
		summary = "Asked to erase a caller, of whom nothing was found"
	}
	if err := s.erase(ctx, slices.Concat(found.Conversations, calls), "caller", summary); err != nil {
		return nil, err
	}
	if found.Unreadable > 0 {
		return nil, huma.Error409Conflict(fmt.Sprintf("Conversations erased: %d. Stored values that are damaged, and may be this caller's: %d.", count, found.Unreadable))
	}
	return api.Reply(Erasure{count}, nil)
}

// erase deletes conversations, and notes that in the change log. It fails unless no copy is left in the database's log.
func (s *Service) erase(ctx context.Context, ids []string, subject, summary string) error {
	var logInUse bool
	err := s.gateway.Desk().Forget(ctx, ids, func(callbacks []string) error {
		err := s.store.Erasure.Erase(ctx, slices.Concat(ids, callbacks), s.zone())
		logInUse = errors.Is(err, store.ErrLogInUse)
		if logInUse {
			return nil
		}
		return err
	})
	if err == nil {
		err = s.api.Record(ctx, "erasure", subject, summary)
	}
	if err == nil && logInUse {
		return huma.Error409Conflict("The data is deleted, but a backup or another long read keeps a copy in the database's log. The copy goes within a minute of that read's end.")
	}
	return err
}

func (s *Service) eraseConversation(ctx context.Context, in *api.ByID) (*struct{}, error) {
	ctx = context.WithoutCancel(ctx)
	c, err := s.store.Records.Get(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	return nil, s.erase(ctx, []string{c.ID}, c.ID, "Erased the conversation")
}
