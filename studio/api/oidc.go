package api

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"trunkline/store"
)

const (
	oidcCookie     = "trunkline_oidc" // holds the state, the nonce and the PKCE verifier
	oidcSignInTime = 10 * time.Minute // for the user, at the provider
	oidcTimeout    = 10 * time.Second // for the provider
)

func (s *Server) registerOIDC() {
	s.Handle(Anyone, "GET /v1/oidc/start", "Go to the single sign-on provider", s.oidcHandler(s.startOIDC))
	s.Handle(Anyone, "GET /v1/oidc/callback", "Come back from the single sign-on provider", s.oidcHandler(s.finishOIDC))
}

// oidcHandler runs one step of the sign-in, and redirects to the address that it returns. If it fails, that is the sign-in page.
func (s *Server) oidcHandler(step func(context.Context, *oidc.Provider, *oauth2.Config) (string, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := s.settings.OIDC
		if c == nil {
			s.Refuse(w, r, store.ErrNotFound)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), oidcTimeout)
		defer cancel()
		var next string
		provider, err := oidc.NewProvider(ctx, c.Issuer)
		if err == nil {
			next, err = step(ctx, provider, &oauth2.Config{
				ClientID: c.ClientID, ClientSecret: c.ClientSecret, Endpoint: provider.Endpoint(),
				RedirectURL: s.settings.Address("") + "/v1/oidc/callback", Scopes: []string{oidc.ScopeOpenID, "email", "profile"},
			})
		}
		if err != nil {
			s.Log.Warn("single sign-on failed", "error", err)
			next = "/studio/#/?refusal=oidc"
		}
		http.Redirect(w, r, next, http.StatusFound)
	}
}

func (s *Server) startOIDC(ctx context.Context, _ *oidc.Provider, client *oauth2.Config) (string, error) {
	state, nonce, verifier := rand.Text(), rand.Text(), oauth2.GenerateVerifier()
	s.setCookie(ctx, oidcCookie, state+"."+nonce+"."+verifier, oidcSignInTime)
	return client.AuthCodeURL(state, oidc.Nonce(nonce), oauth2.S256ChallengeOption(verifier)), nil
}

func (s *Server) finishOIDC(ctx context.Context, provider *oidc.Provider, client *oauth2.Config) (string, error) {
	r := requesterOf(ctx).r
	var parts []string
	if cookie, err := r.Cookie(oidcCookie); err == nil {
		parts = strings.Split(cookie.Value, ".")
	}
	if len(parts) != 3 || parts[0] != r.URL.Query().Get("state") {
		return "", errors.New("this browser did not start the sign-in, or took too long")
	}
	s.setCookie(ctx, oidcCookie, "", -time.Second)
	tokens, err := client.Exchange(ctx, r.URL.Query().Get("code"), oauth2.VerifierOption(parts[2]))
	if err != nil {
		return "", err
	}
	raw, _ := tokens.Extra("id_token").(string)
	identity, err := provider.Verifier(&oidc.Config{ClientID: client.ClientID}).Verify(ctx, raw)
	if err != nil {
		return "", err
	}
	if identity.Nonce != parts[1] {
		return "", errors.New("the ID token is for another sign-in")
	}
	claims, err := s.claimsOf(ctx, provider, tokens, identity)
	if err != nil {
		return "", err
	}
	user, err := s.userOf(ctx, identity, claims)
	if err != nil {
		return "", err
	}
	return "/studio/", s.startSession(ctx, user)
}

// personClaims are what the provider says of the person.
type personClaims struct {
	Email, Name string
	Verified    any `json:"email_verified"` // some providers send it as a string
}

// claimsOf reads the ID token, and asks the UserInfo endpoint if the token lacks the address or its verification, as Okta's does.
func (s *Server) claimsOf(ctx context.Context, provider *oidc.Provider, tokens *oauth2.Token, identity *oidc.IDToken) (personClaims, error) {
	var inToken, asked personClaims
	if err := identity.Claims(&inToken); err != nil {
		return inToken, err
	}
	if inToken.Email != "" && inToken.Verified != nil || provider.UserInfoEndpoint() == "" {
		return inToken, nil
	}
	info, err := provider.UserInfo(ctx, oauth2.StaticTokenSource(tokens))
	if err != nil {
		if inToken.Email != "" && s.settings.OIDC.TrustEmail { // the token is enough
			return inToken, nil
		}
		return inToken, fmt.Errorf("ask the provider's UserInfo endpoint: %w", err)
	}
	if info.Subject != identity.Subject { // OpenID Connect Core 1.0, section 5.3.2
		return inToken, errors.New("the provider's UserInfo is about someone else than its ID token")
	}
	if err := info.Claims(&asked); err != nil || asked.Email == "" {
		return inToken, err
	}
	// An address and its verification are taken together, so that one address cannot vouch for another.
	asked.Name = cmp.Or(asked.Name, inToken.Name)
	return asked, nil
}

// userOf finds the account with the person's address, and ties it to their identity for good.
func (s *Server) userOf(ctx context.Context, identity *oidc.IDToken, claims personClaims) (store.User, error) {
	if fmt.Sprint(claims.Verified) != "true" && (claims.Verified != nil || !s.settings.OIDC.TrustEmail) {
		return store.User{}, errors.New("the provider does not say that the address is verified; see studio.oidc.trust_email")
	}
	user, err := s.Store.Users.ByEmail(ctx, strings.ToLower(claims.Email))
	if errors.Is(err, store.ErrNotFound) {
		user, err = s.enrol(ctx, claims.Email, claims.Name)
	}
	if err != nil {
		return user, err
	}
	if user.Disabled {
		return user, fmt.Errorf("the account %s is disabled", user.Email)
	}
	if err := s.Store.Users.BindSubject(ctx, user.ID, identity.Issuer+" "+identity.Subject); err != nil {
		return user, fmt.Errorf("the account %s belongs to another identity at the provider: %w", user.Email, err)
	}
	return user, nil
}

func (s *Server) enrol(ctx context.Context, email, name string) (store.User, error) {
	user, err := newUser(email, name, s.settings.OIDC.Role)
	if err != nil {
		return user, err
	}
	if users, err := s.Store.Users.List(ctx); err != nil || len(users) == 0 || user.Role == "" {
		return user, errors.Join(err, fmt.Errorf("%s has no account", user.Email)) // the first user must come from the setup link
	}
	if err := s.Store.Users.Add(ctx, user); err != nil {
		return user, err
	}
	return user, s.Store.Changes.Add(ctx, store.Change{Who: user.Email, Kind: "user", Subject: user.Email, Summary: "Joined by single sign-on: role " + user.Role})
}
