package api

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/store"
)

const resetLinkLife = time.Hour

// ResetToken returns the secret of a link that sets a user's password. It is for someone who has the database itself.
func ResetToken(ctx context.Context, db *store.Store, email string) (string, error) {
	user, err := db.Users.ByEmail(ctx, strings.ToLower(strings.TrimSpace(email)))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return "", noSuchUser(ctx, db, email)
	case err != nil:
		return "", err
	case user.Disabled:
		return "", fmt.Errorf("the account %s is disabled; an administrator can enable it under Users", user.Email)
	}
	token, err := db.Credentials.Issue(ctx, store.ResetLink, user.ID, "", resetLinkLife)
	if err != nil {
		return "", err
	}
	return token, db.Changes.Add(ctx, store.Change{Who: "trunkline reset-password", Kind: "user", Subject: user.Email, Summary: "Made a link that sets the password"})
}

func noSuchUser(ctx context.Context, db *store.Store, email string) error {
	users, err := db.Users.List(ctx)
	if err != nil {
		return err
	}
	if len(users) == 0 {
		return errors.New("there are no users yet; each start of the gateway prints a link that creates the administrator")
	}
	var administrators []string
	for _, user := range users {
		if user.Role == Administrator && !user.Disabled {
			administrators = append(administrators, user.Email)
		}
	}
	return fmt.Errorf("there is no user %q; the administrators are %s", email, strings.Join(administrators, ", "))
}

// PasswordReset is a link's secret and the password to set.
type PasswordReset struct {
	Token    string `json:"token"`
	Password string `json:"password"`
}

func (s *Server) resetPassword(ctx context.Context, in *struct{ Body PasswordReset }) (*Out[Me], error) {
	user, err := s.redeem(ctx, in.Body)
	if errors.Is(err, store.ErrNotFound) {
		return nil, huma.Error410Gone("This link has been used or has expired. Run trunkline reset-password for a new one.")
	} else if err != nil {
		return nil, err
	}
	err = s.Store.Changes.Add(ctx, store.Change{Who: user.Email, Kind: "user", Subject: user.Email, Summary: "Set the password by a link"})
	return Reply(me(user), errors.Join(err, s.startSession(ctx, user)))
}

// redeem sets a password by a reset link. A password that is refused leaves the link usable.
func (s *Server) redeem(ctx context.Context, reset PasswordReset) (store.User, error) {
	link, err := s.Store.Credentials.Get(ctx, store.ResetLink, reset.Token)
	if err != nil {
		return store.User{}, err
	}
	user, err := s.Store.Users.Get(ctx, link.Owner)
	if err == nil && user.Disabled {
		err = store.ErrNotFound
	}
	if err != nil {
		return user, err
	}
	hash, err := s.passwords.hash(ctx, reset.Password)
	if err != nil {
		return user, err
	}
	if err := s.Store.Credentials.Revoke(ctx, store.ResetLink, user.ID, link.ID); err != nil { // of two requests at once, one fails here
		return user, err
	}
	return user, s.Store.Users.SetPassword(ctx, user.ID, hash)
}
