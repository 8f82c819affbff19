package api

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/store"
)

const setupLinkLife = 7 * 24 * time.Hour

// Me is a signed-in user.
type Me struct {
	store.User
	Permissions []string `json:"permissions"`
}

// SignInOptions say how one may sign in.
type SignInOptions struct {
	SingleSignOn bool `json:"single_sign_on"`
	Setup        bool `json:"setup" doc:"There is no user yet."`
}

func (s *Server) registerSessions() {
	Register(s, Anyone, "GET /v1/sign-in", "See how to sign in", s.signInOptions)
	Register(s, Anyone, "POST /v1/setup", "Create the first administrator", s.setUp)
	Register(s, Anyone, "POST /v1/password-reset", "Set a password by a link from trunkline reset-password", s.resetPassword)
	Register(s, Anyone, "POST /v1/session", "Sign in with a password", s.signIn)
	Register(s, SignedIn, "GET /v1/session", "See who is signed in", func(ctx context.Context, _ *struct{}) (*Out[Me], error) {
		return Reply(me(UserOf(ctx)), nil)
	})
	Register(s, SignedIn, "DELETE /v1/session", "Sign out", s.signOut)
	Register(s, SignedIn, "PUT /v1/session/password", "Change one's own password", s.changePassword)
}

func me(u store.User) Me { return Me{u, Granted(u).Names()} }

// SetupToken returns the secret of a link that creates the administrator, or "" if there are users.
func (s *Server) SetupToken(ctx context.Context) (string, error) {
	if users, err := s.Store.Users.List(ctx); err != nil || len(users) > 0 {
		return "", err
	}
	return s.Store.Credentials.Issue(ctx, store.SetupLink, "", "", setupLinkLife)
}

func (s *Server) signInOptions(ctx context.Context, _ *struct{}) (*Out[SignInOptions], error) {
	users, err := s.Store.Users.List(ctx)
	return Reply(SignInOptions{SingleSignOn: s.settings.OIDC != nil, Setup: len(users) == 0}, err)
}

// Setup is what the first-start link asks for.
type Setup struct {
	Token    string `json:"token"`
	Email    string `json:"email" maxLength:"254"`
	Name     string `json:"name" maxLength:"100"`
	Password string `json:"password"`
}

func (s *Server) setUp(ctx context.Context, in *struct{ Body Setup }) (*Out[Me], error) {
	if _, err := s.Store.Credentials.Get(ctx, store.SetupLink, in.Body.Token); errors.Is(err, store.ErrNotFound) {
		return nil, huma.Error410Gone("This link has been used or has expired. Sign in, or start the gateway again for a new one.")
	} else if err != nil {
		return nil, err
	}
	user, err := newUser(in.Body.Email, in.Body.Name, Administrator)
	if err != nil {
		return nil, err
	}
	user.Transcripts = true
	user.Password, err = s.passwords.hash(ctx, in.Body.Password)
	if err != nil {
		return nil, err
	}
	if err := s.Store.Users.AddFirst(ctx, user); err != nil {
		return nil, err
	}
	err = s.Store.Changes.Add(ctx, store.Change{Who: user.Email, Kind: "user", Subject: user.Email, Summary: "Became the first administrator"})
	return Reply(me(user), errors.Join(err, s.startSession(ctx, user)))
}

// SignIn is an address and its password.
type SignIn struct {
	Email    string `json:"email" maxLength:"254"`
	Password string `json:"password" maxLength:"200"`
}

func (s *Server) signIn(ctx context.Context, in *struct{ Body SignIn }) (*Out[Me], error) {
	email := strings.ToLower(strings.TrimSpace(in.Body.Email))
	user, err := s.Store.Users.ByEmail(ctx, email)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	right, err := s.passwords.matches(ctx, email, user.Password, in.Body.Password)
	if err != nil {
		return nil, err
	}
	if !right || user.Disabled {
		return nil, huma.Error401Unauthorized("The address or the password is wrong.")
	}
	return Reply(me(user), s.startSession(ctx, user))
}

func (s *Server) startSession(ctx context.Context, user store.User) error {
	secret, err := s.Store.Credentials.Issue(ctx, store.Session, user.ID, "", s.settings.Session)
	if err == nil {
		s.setCookie(ctx, sessionCookie, secret, s.settings.Session)
	}
	return err
}

// setCookie sets a cookie that scripts cannot read. A negative life removes it.
func (s *Server) setCookie(ctx context.Context, name, value string, life time.Duration) {
	v := requesterOf(ctx)
	secure := v.r.TLS != nil || strings.HasPrefix(v.r.Header.Get("Origin"), "https:") || strings.HasPrefix(s.settings.URL, "https:")
	http.SetCookie(v.w, &http.Cookie{
		Name: name, Value: value, Path: "/v1/", MaxAge: int(life.Seconds()),
		HttpOnly: true, Secure: secure, SameSite: http.SameSiteLaxMode,
	})
}

func (s *Server) signOut(ctx context.Context, _ *struct{}) (*struct{}, error) {
	s.setCookie(ctx, sessionCookie, "", -time.Second)
	return nil, s.Store.Credentials.Revoke(ctx, store.Session, UserOf(ctx).ID, requesterOf(ctx).credential.ID)
}

// PasswordChange is a new password, with the present one.
type PasswordChange struct {
	Current  string `json:"current" maxLength:"200"`
	Password string `json:"password"`
}

func (s *Server) changePassword(ctx context.Context, in *struct{ Body PasswordChange }) (*struct{}, error) {
	user := UserOf(ctx)
	right, err := s.passwords.matches(ctx, user.Email, user.Password, in.Body.Current)
	if err != nil {
		return nil, err
	}
	if !right {
		return nil, Invalid("current", "This is not your password.")
	}
	hash, err := s.passwords.hash(ctx, in.Body.Password)
	if err == nil {
		err = s.Store.Users.SetPassword(ctx, user.ID, hash)
	}
	if err != nil {
		return nil, err
	}
	return nil, errors.Join(s.Record(ctx, "user", user.Email, changedPassword), s.startSession(ctx, user))
}

// changedPassword is the change log's entry for a new password.
const changedPassword = "Changed the password"
