package desk

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"trunkline/store"
	"trunkline/studio/api"
)

// This file is what supervisors prepare for operators to choose from: saved replies and wrap-up codes.

const maxCode = 60 // characters

var shortcut = regexp.MustCompile(`^[\p{L}\p{M}\p{N}_-]{1,40}$`)

// ReplyText is the text of a saved reply.
type ReplyText struct {
	Text string `json:"text" minLength:"1" maxLength:"2000" doc:"${operator} stands for the name of whoever uses it."`
}

// WrapUpCodes are all that operators may choose from.
type WrapUpCodes struct {
	Codes []string `json:"codes" maxItems:"200"`
}

func (s *service) registerPresets() {
	presets := s.api.Store.Desk
	api.Register(s.api, api.Operate, "GET /v1/saved-replies", "List saved replies", func(ctx context.Context, _ *struct{}) (*api.Out[[]store.SavedReply], error) {
		return api.List(presets.Replies(ctx))
	})
	api.Register(s.api, api.Supervise, "PUT /v1/saved-replies/{id}", "Add or replace a saved reply; the id is its shortcut", s.saveReply)
	api.Register(s.api, api.Supervise, "DELETE /v1/saved-replies/{id}", "Delete a saved reply", func(ctx context.Context, in *api.ByID) (*struct{}, error) {
		return nil, s.logged(ctx, presets.DeleteReply(ctx, strings.ToLower(in.ID)), "reply", in.ID, "Deleted the saved reply")
	})
	api.Register(s.api, api.SignedIn, "GET /v1/wrap-up-codes", "List wrap-up codes", func(ctx context.Context, _ *struct{}) (*api.Out[WrapUpCodes], error) {
		codes, err := presets.Codes(ctx)
		return api.Reply(WrapUpCodes{append([]string{}, codes...)}, err)
	})
	api.Register(s.api, api.Supervise, "PUT /v1/wrap-up-codes", "Replace the wrap-up codes", s.saveCodes)
}

func (s *service) saveReply(ctx context.Context, in *struct {
	api.ByID
	Body ReplyText
}) (*api.Out[store.SavedReply], error) {
	reply := store.SavedReply{Shortcut: strings.ToLower(in.ID), Text: strings.TrimSpace(in.Body.Text)}
	switch {
	case !shortcut.MatchString(reply.Shortcut):
		return nil, api.Invalid("shortcut", "A shortcut has up to 40 letters, digits, - and _.")
	case reply.Text == "":
		return nil, api.Invalid("text", "The reply is empty.")
	}
	return api.Reply(reply, s.logged(ctx, s.api.Store.Desk.SaveReply(ctx, reply), "reply", reply.Shortcut, "Saved the reply"))
}

func (s *service) saveCodes(ctx context.Context, in *struct{ Body WrapUpCodes }) (*struct{}, error) {
	var codes []string
	for _, code := range in.Body.Codes {
		code = strings.TrimSpace(code)
		switch {
		case code == "" || utf8.RuneCountInString(code) > maxCode:
			return nil, api.Invalid("codes", "A code has from 1 to 60 characters.")
		case slices.ContainsFunc(codes, func(other string) bool { return strings.EqualFold(other, code) }):
			return nil, api.Invalid("codes", code+" is listed twice.")
		}
		codes = append(codes, code)
	}
	return nil, s.logged(ctx, s.api.Store.Desk.SetCodes(ctx, codes), "wrap-up", "codes", "Saved the wrap-up codes")
}
