package desk

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/desk"
	"trunkline/queue"
	"trunkline/store"
	"trunkline/studio/api"
)

// Reading or hearing another's conversation is reading a transcript, and is logged like any other.
const (
	mayFollow = api.Operate | api.Transcripts
	mayListen = api.Supervise | api.Transcripts
)

// MayListen returns the check that a call repeats while a supervisor hears it. Nobody is cut off because the database is away.
func MayListen(users store.Users) func(ctx context.Context, id string) bool {
	return func(ctx context.Context, id string) bool {
		user, err := users.Get(ctx, id)
		if err != nil {
			return !errors.Is(err, store.ErrNotFound)
		}
		return !user.Disabled && api.Granted(user).Has(mayListen)
	}
}

// registerWatching adds what shows other people's conversations.
func (s *service) registerWatching() {
	api.Register(s.api, api.View, "GET /v1/desk/figures", "See the queues and operators now", func(context.Context, *struct{}) (*api.Out[queue.Figures], error) {
		return api.Reply(s.desk.Figures(), nil)
	})
	api.Register(s.api, api.Operate, "GET /v1/desk/conversations", "List conversations in progress", s.inProgress)
	s.api.Handle(mayFollow, "GET "+oneConversation, "Follow a conversation: a WebSocket of its transcript and context", s.follow)
	for _, method := range []string{"GET ", "POST "} {
		s.api.Handle(mayListen, method+oneConversation+"/listen", "Listen to a call, as /v1/call.js does", s.listen)
	}
}

// inProgress shows a supervisor everything, and an operator the chats that they could take over.
func (s *service) inProgress(ctx context.Context, _ *struct{}) (*api.Out[[]desk.Item], error) {
	items, err := s.desk.Live(ctx)
	if !api.Can(ctx, api.Supervise) {
		items = slices.DeleteFunc(items, func(item desk.Item) bool { return item.Call || item.Phase == live.WithOperator })
	}
	return api.List(items, err)
}

func (s *service) follow(w http.ResponseWriter, r *http.Request) {
	id, noted := r.PathValue("id"), false
	s.stream(w, r, mayFollow, func(ctx context.Context, send func(any) error) error {
		return s.desk.Follow(ctx, person(ctx), id, func(detail live.Detail) error {
			if !noted {
				if err := s.api.Record(ctx, "reading", id, "Followed the live transcript"); err != nil {
					return err
				}
				noted = true
			}
			return send(desk.Event{Detail: &detail})
		})
	})
}

func (s *service) listen(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	if r.Method == http.MethodPost {
		if err := s.api.Record(r.Context(), "reading", id, "Listened to the call"); err != nil {
			s.api.Refuse(w, r, err)
			return
		}
	}
	s.signal(w, r, func(offer phone.Description) (phone.Description, error) {
		return s.desk.Listen(r.Context(), person(r.Context()), id, offer)
	})
}
