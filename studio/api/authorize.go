package api

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/store"
)

const sessionCookie = "trunkline_session"

// requester is who made a request.
type requester struct {
	user       store.User
	credential store.Credential
	w          http.ResponseWriter
	r          *http.Request
}

type requesterKey struct{}

func requesterOf(ctx context.Context) requester {
	v, _ := ctx.Value(requesterKey{}).(requester)
	return v
}

// UserOf returns who made a request. On a route for Anyone it is the zero value.
func UserOf(ctx context.Context) store.User { return requesterOf(ctx).user }

// Can reports whether whoever made a request has a permission, for a route that shows some users more.
func Can(ctx context.Context, p Permission) bool {
	return UserOf(ctx).ID != "" && Granted(UserOf(ctx)).Has(p)
}

// Recheck returns an error if whoever made a request has since signed out or lost a permission.
// A connection that stays open calls it now and then.
func (s *Server) Recheck(ctx context.Context, needs Permission) error {
	return s.identify(ctx, new(requesterOf(ctx)), needs)
}

// authorize returns a context that holds the requester, or answers with a refusal.
func (s *Server) authorize(w http.ResponseWriter, r *http.Request, needs Permission) (context.Context, bool) {
	v := requester{w: w, r: r}
	err := sameOrigin(r)
	if err == nil && needs != Anyone {
		err = s.identify(r.Context(), &v, needs)
	}
	if err != nil {
		s.Refuse(w, r, err)
		return nil, false
	}
	return context.WithValue(r.Context(), requesterKey{}, v), true
}

// sameOrigin refuses what another site makes a browser change or open as a WebSocket.
func sameOrigin(r *http.Request) error {
	checked := *r
	if r.Header.Get("Upgrade") != "" {
		checked.Method = http.MethodPost
	}
	if new(http.CrossOriginProtection).Check(&checked) != nil {
		return huma.Error403Forbidden("This request comes from another site.")
	}
	return nil
}

func (s *Server) identify(ctx context.Context, v *requester, needs Permission) (err error) {
	kind, secret := credentialIn(v.r)
	v.credential, err = s.Store.Credentials.Get(ctx, kind, secret)
	if err == nil {
		v.user, err = s.Store.Users.Get(ctx, v.credential.Owner)
	}
	switch granted := Granted(v.user); {
	case errors.Is(err, store.ErrNotFound), v.user.Disabled:
		return huma.Error401Unauthorized("Sign in, or send an API token as Authorization: Bearer TOKEN.")
	case err != nil:
		return err
	case !granted.Has(needs):
		return huma.Error403Forbidden("You need the permission " + (needs &^ granted).String() + "; an administrator can give it.")
	}
	return nil
}

func credentialIn(r *http.Request) (kind, secret string) {
	if token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); ok {
		return store.APIToken, token
	}
	if cookie, err := r.Cookie(sessionCookie); err == nil {
		secret = cookie.Value
	}
	return store.Session, secret
}
