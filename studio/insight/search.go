package insight

import (
	"context"
	"time"

	"trunkline/internal/terms"
	"trunkline/store"
	"trunkline/studio/api"
)

// indexEvery lets conversations gather, since each transaction of the index costs a sync.
const indexEvery = 2 * time.Second

// SearchPage is a page of the conversations that match a search.
type SearchPage struct {
	ConversationPage
	Incomplete bool `json:"incomplete" doc:"Older conversations are still being indexed, and may be missing."`
}

func (s *Service) registerSearch() {
	api.Register(s.api, api.View|api.Transcripts, "POST /v1/conversations/search", "List the conversations in which some words were said; the search is logged, but not its words", s.search)
}

// search takes its words in the body, because proxies log addresses.
func (s *Service) search(ctx context.Context, in *struct {
	PageRequest
	Body struct {
		Words string `json:"words" maxLength:"200" doc:"All must have been said, in any order."`
	}
}) (*api.Out[SearchPage], error) {
	if len(terms.OfQuery(in.Body.Words)) == 0 {
		return nil, api.Invalid("words", "Give a word or a number to search for.")
	}
	page, err := s.page(ctx, in.PageRequest, func(ctx context.Context, f store.ConversationFilter, limit int) ([]store.ListedConversation, error) {
		return s.store.Records.Search(ctx, in.Body.Words, f, limit)
	})
	if err != nil {
		return nil, err
	}
	behind, err := s.store.Index.Behind(ctx, time.Now().Add(-time.Hour))
	if err != nil {
		return nil, err
	}
	return api.Reply(SearchPage{page, behind}, s.logReading(ctx, "search", "Searched transcripts"+in.describe()))
}
