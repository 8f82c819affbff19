package e2e

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"regexp"
	"strings"
	"testing"
)

const testPassword = "correct horse battery"

// user is someone who uses the studio's API with a session cookie.
type user struct {
	t         testing.TB
	server    *server
	client    *http.Client
	id, email string
	token     string // sent in place of the cookie, if it is set
}

// stranger returns a user who has not signed in.
func (s *server) stranger() *user {
	return &user{t: s.t, server: s, client: &http.Client{Jar: must(cookiejar.New(nil))}}
}

// firstLink returns the link that creates the administrator, and its secret.
func (s *server) firstLink() (link, token string) {
	var found []string
	eventually(s.t, "the studio's link", func() bool {
		found = regexp.MustCompile(`(http\S+/studio/(?:#/setup/(\w+))?)\s`).FindStringSubmatch(s.output.String())
		return found != nil
	})
	return found[1], found[2]
}

// signIn returns a user with a role: administrator, author, read-only, supervisor or operator.
// Each call with the same role is the same user, who may read transcripts if the role ends in
// "+transcripts"; the administrator always may. A name before a colon makes another user: "second:operator".
func (s *server) signIn(role string) *user {
	s.t.Helper()
	u := s.stranger()
	u.email = strings.NewReplacer(":", ".", "+", ".").Replace(role) + "@example.com"
	account := map[string]any{"email": u.email, "name": role, "password": testPassword}
	if role == "administrator" {
		_, account["token"] = s.firstLink()
		u.request("POST", "/v1/setup", account)
	} else {
		account["role"], account["transcripts"] = strings.CutSuffix(role[strings.Index(role, ":")+1:], "+transcripts")
		s.enroller().request("POST", "/v1/users", account)
	}
	var me struct{ ID string }
	u.do("POST", "/v1/session", map[string]any{"email": u.email, "password": testPassword}, &me)
	u.id = me.ID
	return u
}

// enroller returns an administrator who is signed in once for each run of the gateway, since checking a password is slow.
func (s *server) enroller() *user {
	if s.admin == nil {
		s.admin = s.signIn("administrator")
	}
	return s.admin
}

// request sends a body as JSON, or as it is if it is []byte, and returns the answer's status and text.
func (u *user) request(method, path string, body any) (int, string) {
	u.t.Helper()
	data, raw := body.([]byte)
	if !raw && body != nil {
		data = must(json.Marshal(body))
	}
	request := must(http.NewRequest(method, "http://"+u.server.http+path, bytes.NewReader(data)))
	if !raw {
		request.Header.Set("Content-Type", "application/json")
	}
	if u.token != "" {
		request.Header.Set("Authorization", "Bearer "+u.token)
	}
	response, err := u.client.Do(request)
	if err != nil {
		u.t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

// do is request for one that must succeed. It decodes the answer into each of into, and returns its text.
func (u *user) do(method, path string, body any, into ...any) string {
	u.t.Helper()
	status, text := u.request(method, path, body)
	if status >= 300 {
		u.t.Fatalf("%s %s: %d %s", method, path, status, text)
	}
	for _, value := range into {
		if err := json.Unmarshal([]byte(text), value); err != nil {
			u.t.Fatalf("%s %s: %v in %s", method, path, err, text)
		}
	}
	return text
}
