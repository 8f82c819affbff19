package authoring

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"trunkline/agents"
	"trunkline/store"
	"trunkline/studio/api"
)

// SecretValue is a secret as it is saved. Changing its hosts needs its value too, so that nobody can redirect a secret that they do not know.
type SecretValue struct {
	Value string   `json:"value" maxLength:"16384"`
	Hosts []string `json:"hosts" maxItems:"50" doc:"Such as api.example.com, *.example.com or http://10.0.0.5:8080. The scheme is https unless it is given."`
}

// NewSecret is a secret under a name that is not taken.
type NewSecret struct {
	Name string `json:"name" maxLength:"100"`
	SecretValue
}

type secretName struct {
	Name string `path:"name"`
}

func (s *Service) registerSecrets() {
	api.Register(s.api, api.Edit, "GET /v1/secrets", "List the secrets' names and hosts", func(ctx context.Context, _ *struct{}) (*api.Out[[]store.Secret], error) {
		return api.List(s.store.Secrets.List(ctx))
	})
	api.Register(s.api, api.Administer, "POST /v1/secrets", "Add a secret under a new name", func(ctx context.Context, in *struct{ Body NewSecret }) (*api.Out[store.Secret], error) {
		return s.saveSecret(ctx, in.Body, s.store.Secrets.Add)
	})
	api.Register(s.api, api.Administer, "PUT /v1/secrets/{name}", "Add a secret, or replace the one with its name", func(ctx context.Context, in *struct {
		Name string `path:"name" maxLength:"100"`
		Body SecretValue
	}) (*api.Out[store.Secret], error) {
		return s.saveSecret(ctx, NewSecret{in.Name, in.Body}, s.store.Secrets.Save)
	})
	api.Register(s.api, api.Administer, "DELETE /v1/secrets/{name}", "Delete a secret; agents that use it stop answering", func(ctx context.Context, in *secretName) (*struct{}, error) {
		if err := s.store.Secrets.Delete(ctx, in.Name); err != nil {
			return nil, err
		}
		return nil, s.deploy(ctx, "secret", in.Name, "Deleted the secret")
	})
}

func (s *Service) saveSecret(ctx context.Context, given NewSecret, save func(context.Context, store.Secret) error) (*api.Out[store.Secret], error) {
	secret := store.Secret{Name: given.Name, Value: strings.TrimSpace(given.Value), Edited: time.Now()}
	for _, host := range given.Hosts {
		host = strings.ToLower(host)
		if !agents.ValidHost(host) {
			return nil, api.Invalid("hosts", fmt.Sprintf("%.80q is not a host; write it as api.example.com, with no path.", host))
		}
		secret.Hosts = append(secret.Hosts, host)
	}
	switch {
	case !plainName.MatchString(secret.Name):
		return nil, api.Invalid("name", plainNameRule)
	case secret.Value == "":
		return nil, api.Invalid("value", "Give the secret's value.")
	case len(secret.Hosts) == 0:
		return nil, api.Invalid("hosts", "Name at least one host that it may be sent to.")
	}
	if err := save(ctx, secret); errors.Is(err, store.ErrConflict) {
		return nil, api.Invalid("name", "There is a secret with this name already. To replace its value, open it in the list.")
	} else if err != nil {
		return nil, err
	}
	return api.Reply(secret, s.deploy(ctx, "secret", secret.Name, "Saved the secret, for "+strings.Join(secret.Hosts, ", ")))
}
