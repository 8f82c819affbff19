package api

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/mail"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/store"
)

// Account is what an administrator sets for a user.
type Account struct {
	Name        string `json:"name,omitempty" maxLength:"100"`
	Role        string `json:"role" enum:"administrator,author,read-only,supervisor,operator"`
	Transcripts bool   `json:"transcripts,omitempty" doc:"May read transcripts and recordings."`
	Calls       bool   `json:"calls,omitempty" doc:"May have agents place calls."`
	Disabled    bool   `json:"disabled,omitempty"`
	Password    string `json:"password,omitempty" doc:"Left out, it stays as it is; a new user then signs in by single sign-on alone."`
}

// NewAccount is an Account and its address.
type NewAccount struct {
	Email string `json:"email" maxLength:"254"`
	Account
}

func (a Account) describe() string {
	text := "role " + a.Role
	if a.Transcripts {
		text += ", reads transcripts"
	}
	if a.Calls {
		text += ", places calls"
	}
	if a.Disabled {
		text += ", disabled"
	}
	return text
}

// ByID is the input of a route whose only parameter is {id}.
type ByID struct {
	ID string `path:"id"`
}

func (s *Server) registerUsers() {
	Register(s, Supervise, "GET /v1/users", "List users", func(ctx context.Context, _ *struct{}) (*Out[[]store.User], error) {
		return List(s.Store.Users.List(ctx))
	})
	Register(s, Administer, "POST /v1/users", "Add a user", func(ctx context.Context, in *struct{ Body NewAccount }) (*Out[store.User], error) {
		return Reply(s.AddUser(ctx, in.Body))
	})
	Register(s, Administer, "PUT /v1/users/{id}", "Change a user", s.updateUser)
	Register(s, Administer, "DELETE /v1/users/{id}", "Delete a user", s.deleteUser)
	Register(s, SignedIn, "GET /v1/tokens", "List one's own API tokens", func(ctx context.Context, _ *struct{}) (*Out[[]store.Credential], error) {
		return List(s.Store.Credentials.List(ctx, store.APIToken, UserOf(ctx).ID))
	})
	Register(s, SignedIn, "POST /v1/tokens", "Make an API token with one's own permissions", s.addToken)
	Register(s, SignedIn, "DELETE /v1/tokens/{id}", "Revoke one's own API token", s.revokeToken)
}

func newUser(email, name, role string) (store.User, error) {
	email = strings.ToLower(strings.TrimSpace(email))
	if address, err := mail.ParseAddress(email); err != nil || address.Address != email {
		return store.User{}, Invalid("email", "This is not an email address.")
	}
	return store.User{ID: rand.Text(), Email: email, Name: cmp.Or(strings.TrimSpace(name), email), Role: role, Created: time.Now()}, nil
}

// AddUser makes an account, and notes that in the change log. Whoever calls it has checked the permission.
func (s *Server) AddUser(ctx context.Context, account NewAccount) (store.User, error) {
	user, err := newUser(account.Email, account.Name, account.Role)
	if err == nil && (account.Password != "" || s.settings.OIDC == nil) {
		user.Password, err = s.passwords.hash(ctx, account.Password)
	}
	if err != nil {
		return user, err
	}
	user.Transcripts, user.Calls, user.Disabled = account.Transcripts, account.Calls, account.Disabled
	if err := s.Store.Users.Add(ctx, user); errors.Is(err, store.ErrConflict) {
		return user, Invalid("email", "Another user has this address.")
	} else if err != nil {
		return user, err
	}
	return user, s.Record(ctx, "user", user.Email, "Added the user: "+account.describe())
}

func (s *Server) updateUser(ctx context.Context, in *struct {
	ByID
	Body Account
}) (*Out[store.User], error) {
	user, err := s.Store.Users.Get(ctx, in.ID)
	var password string
	if err == nil && in.Body.Password != "" {
		password, err = s.passwords.hash(ctx, in.Body.Password)
	}
	if err != nil {
		return nil, err
	}
	before := user
	user.Name, user.Role = cmp.Or(strings.TrimSpace(in.Body.Name), user.Name), in.Body.Role
	user.Transcripts, user.Calls, user.Disabled = in.Body.Transcripts, in.Body.Calls, in.Body.Disabled
	if err := s.Store.Users.Update(ctx, user, password); err != nil {
		return nil, err
	}
	s.announce(ctx, before, user)
	if password != "" {
		if err := s.Record(ctx, "user", user.Email, changedPassword); err != nil {
			return nil, err
		}
	}
	return Reply(user, s.Record(ctx, "user", user.Email, "Changed the user: "+in.Body.describe()))
}

func (s *Server) deleteUser(ctx context.Context, in *ByID) (*struct{}, error) {
	user, err := s.Store.Users.Get(ctx, in.ID)
	if err == nil {
		err = s.Store.Users.Delete(ctx, user.ID)
	}
	if err != nil {
		return nil, err
	}
	s.announce(ctx, user, store.User{})
	return nil, s.Record(ctx, "user", user.Email, "Deleted the user")
}

func (s *Server) announce(ctx context.Context, before, after store.User) {
	if s.UserChanged != nil {
		s.UserChanged(ctx, before, after)
	}
}

// TokenRequest asks for a token or a link.
type TokenRequest struct {
	Name string `json:"name" minLength:"1" maxLength:"100"`
	Days int    `json:"days,omitempty" default:"90" minimum:"1" maximum:"3650" doc:"How long it lasts."`
}

// Life returns how long the token lasts.
func (r TokenRequest) Life() time.Duration { return time.Duration(r.Days) * 24 * time.Hour }

// Issued holds a secret, which is shown this once.
type Issued struct {
	Token string `json:"token"`
}

func (s *Server) addToken(ctx context.Context, in *struct{ Body TokenRequest }) (*Out[Issued], error) {
	if requesterOf(ctx).credential.Kind == store.APIToken {
		return nil, huma.Error403Forbidden("A token cannot make another, which would outlive it; sign in.")
	}
	user := UserOf(ctx)
	token, err := s.Store.Credentials.Issue(ctx, store.APIToken, user.ID, in.Body.Name, in.Body.Life())
	if err != nil {
		return nil, err
	}
	return Reply(Issued{token}, s.Record(ctx, "user", user.Email, fmt.Sprintf("Made the API token %q", in.Body.Name)))
}

func (s *Server) revokeToken(ctx context.Context, in *ByID) (*struct{}, error) {
	user := UserOf(ctx)
	if err := s.Store.Credentials.Revoke(ctx, store.APIToken, user.ID, in.ID); err != nil {
		return nil, err
	}
	return nil, s.Record(ctx, "user", user.Email, "Revoked an API token")
}
