package authoring

import (
	"context"
	"crypto/rand"
	"fmt"

	"trunkline/store"
	"trunkline/studio/api"
)

func (s *Service) registerSharing() {
	api.Register(s.api, api.Edit, "POST /v1/agents/{id}/token", "Replace the access token, which opens the agent to the web", func(ctx context.Context, in *api.ByID) (*api.Out[api.Issued], error) {
		token := "tla_" + rand.Text()
		return api.Reply(api.Issued{Token: token}, s.setToken(ctx, in.ID, token, "Made a new access token"))
	})
	api.Register(s.api, api.Edit, "DELETE /v1/agents/{id}/token", "Revoke the access token", func(ctx context.Context, in *api.ByID) (*struct{}, error) {
		return nil, s.setToken(ctx, in.ID, "", "Revoked the access token")
	})
	api.Register(s.api, api.Edit, "GET /v1/agents/{id}/links", "List preview links", func(ctx context.Context, in *api.ByID) (*api.Out[[]store.Credential], error) {
		return api.List(s.store.Credentials.List(ctx, store.PreviewLink, in.ID))
	})
	api.Register(s.api, api.Edit, "POST /v1/agents/{id}/links", "Make a link by which anyone can try the draft, at /studio/#/try/TOKEN", s.addLink)
	api.Register(s.api, api.Edit, "DELETE /v1/agents/{id}/links/{link}", "Revoke a preview link", s.revokeLink)
}

func (s *Service) setToken(ctx context.Context, id, token, summary string) error {
	if _, err := s.editable(ctx, id); err != nil {
		return err
	}
	if err := s.store.Agents.SetToken(ctx, id, token); err != nil {
		return err
	}
	return s.deploy(ctx, "agent", id, summary)
}

func (s *Service) addLink(ctx context.Context, in *struct {
	api.ByID
	Body api.TokenRequest
}) (*api.Out[api.Issued], error) {
	if _, err := s.editable(ctx, in.ID); err != nil {
		return nil, err
	}
	token, err := s.store.Credentials.Issue(ctx, store.PreviewLink, in.ID, in.Body.Name, in.Body.Life())
	if err != nil {
		return nil, err
	}
	return api.Reply(api.Issued{Token: token}, s.api.Record(ctx, "agent", in.ID, fmt.Sprintf("Made the preview link %q", in.Body.Name)))
}

func (s *Service) revokeLink(ctx context.Context, in *struct {
	api.ByID
	Link string `path:"link"`
}) (*struct{}, error) {
	if err := s.store.Credentials.Revoke(ctx, store.PreviewLink, in.ID, in.Link); err != nil {
		return nil, err
	}
	return nil, s.api.Record(ctx, "agent", in.ID, "Revoked a preview link")
}
