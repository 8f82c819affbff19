package e2e

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"

	"trunkline/internal/sim"
)

const hoursAgent = `id: hours
understanding: {engine: lexical}
intents:
  hours: {utterances: [when are you open], response: At nine.}
`

// serveStudio starts a gateway that loads no speech model. It has one agent in a file, and the simulated language model.
func serveStudio(t *testing.T, settings string, files ...string) (*server, *sim.OpenAI) {
	model := sim.NewOpenAI(t)
	settings += "\nagents: [hours.yaml]" + servedBy(model, "llm", "stt", "tts")
	return serve(t, settings, append(files, "hours.yaml", hoursAgent+"access_token: in-the-file\n")...), model
}

// refused checks a request's status, and that its answer holds some words.
func (u *user) refused(method, path string, body any, status int, words ...string) {
	u.t.Helper()
	got, text := u.request(method, path, body)
	if got != status {
		u.t.Fatalf("%s %s: got %d %s, want %d", method, path, got, text, status)
	}
	expectInOrder(u.t, text, words...)
}

// withHeader sends a header with each request.
type withHeader [2]string

func (h withHeader) RoundTrip(r *http.Request) (*http.Response, error) {
	r.Header.Set(h[0], h[1])
	return http.DefaultTransport.RoundTrip(r)
}

type object = map[string]any

func TestEveryRouteWithEveryRole(t *testing.T) {
	t.Parallel()
	s, _ := serveStudio(t, "")
	grants := map[string]string{
		"administrator": "view edit operate supervise administer transcripts",
		"author":        "view edit", "author+transcripts": "view edit transcripts",
		"read-only": "view", "read-only+transcripts": "view transcripts",
		"supervisor": "view operate supervise", "operator": "operate", "": "",
	}
	open := []string{"/v1/sign-in", "/v1/setup", "/v1/password-reset", "/v1/session", "/v1/oidc/start", "/v1/oidc/callback", "/v1/preview", "/v1/preview/{key}"}
	ownBusiness := regexp.MustCompile(`^/v1/(session|tokens|editor/(action|steps|variables)$)|/(pin|check|sample|search|comparisons)$`)
	var description struct {
		Paths map[string]map[string]struct {
			Needs []string `json:"x-permissions"`
		}
	}
	s.stranger().do("GET", "/openapi.json", nil, &description)
	tried := 0
	for role, granted := range grants {
		u, has := s.stranger(), []string{"anyone"}
		if role != "" {
			u, has = s.signIn(role), append(strings.Fields(granted), "anyone", "signed-in")
		}
		for path, operations := range description.Paths {
			for method, operation := range operations {
				if method = strings.ToUpper(method); operation.Needs == nil || method+path == "DELETE/v1/session" && role != "" {
					continue // callers' routes have guards of their own, and signing out comes last
				}
				allowed := !slices.ContainsFunc(operation.Needs, func(need string) bool { return !slices.Contains(has, need) })
				status, text := u.request(method, regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, "1"), nil)
				if turnedAway := status == 401 || status == 403; turnedAway == allowed || status >= 500 {
					t.Errorf("%s %s as %q: %d %s", method, path, role, status, text)
				}
				if role == "" && allowed && !slices.Contains(open, path) {
					t.Errorf("%s %s is open to strangers", method, path)
				}
				if role == "read-only" && allowed && method != "GET" && !slices.Contains(open, path) && !ownBusiness.MatchString(path) {
					t.Errorf("%s %s lets a read-only user change something", method, path)
				}
				tried++
			}
		}
		if role != "" {
			u.do("DELETE", "/v1/session", nil)
			u.refused("GET", "/v1/session", nil, 401)
		}
	}
	if tried < 60*len(grants) {
		t.Errorf("only %d requests were tried", tried)
	}
}

func TestAccounts(t *testing.T) {
	t.Parallel()
	s, _ := serveStudio(t, "")
	_, link := s.firstLink()
	account := object{"token": "guess", "email": "late@example.com", "name": "Late", "password": testPassword}
	s.stranger().refused("POST", "/v1/setup", account, 410)
	admin, author := s.signIn("administrator"), s.signIn("author")
	account["token"] = link
	s.stranger().refused("POST", "/v1/setup", account, 410, "has been used")
	admin.refused("PUT", "/v1/users/"+admin.id, object{"role": "author", "password": "a refused password"}, 409, "last administrator")
	admin.refused("PUT", "/v1/users/"+author.id, object{"role": "operator", "password": "short"}, 422, "10 characters")
	s.stranger().do("POST", "/v1/session", object{"email": admin.email, "password": testPassword})
	expectInOrder(t, author.do("GET", "/v1/session", nil), `"role":"author"`)
	admin.refused("DELETE", "/v1/users/"+admin.id, nil, 409, "last administrator")

	elsewhere := *author
	elsewhere.client = &http.Client{Jar: author.client.Jar, Transport: withHeader{"Origin", "https://elsewhere.example"}}
	elsewhere.refused("POST", "/v1/tokens", object{"name": "forged"}, 403, "another site")

	var issued struct{ Token string }
	author.do("POST", "/v1/tokens", object{"name": "script"}, &issued)
	script := s.stranger()
	script.client.Transport = withHeader{"Authorization", "Bearer " + issued.Token}
	if text := script.do("GET", "/v1/agents/hours", nil) + script.do("GET", "/v1/tokens", nil); strings.Contains(text, "in-the-file") || strings.Contains(text, issued.Token) {
		t.Errorf("a token can be read back: %s", text)
	}
	script.refused("POST", "/v1/tokens", object{"name": "another"}, 403)
	script.refused("GET", "/v1/users", nil, 403)

	other := s.signIn("author")
	author.refused("PUT", "/v1/session/password", object{"current": "wrong", "password": "a new password"}, 422, "not your password")
	author.do("PUT", "/v1/session/password", object{"current": testPassword, "password": "a new password"})
	author.do("GET", "/v1/agents", nil)
	other.refused("GET", "/v1/agents", nil, 401)
	admin.do("PUT", "/v1/users/"+author.id, object{"role": "author", "disabled": true})
	script.refused("GET", "/v1/agents", nil, 401)
	author.refused("GET", "/v1/agents", nil, 401)
	admin.do("PUT", "/v1/users/"+author.id, object{"role": "author"})
	script.refused("GET", "/v1/agents", nil, 401)
	author.refused("GET", "/v1/agents", nil, 401)
	author.do("POST", "/v1/session", object{"email": author.email, "password": "a new password"})
	admin.do("PUT", "/v1/users/"+author.id, object{"role": "author", "name": "Renamed"})
	author.do("GET", "/v1/agents", nil)
	expectInOrder(t, admin.do("GET", "/v1/changes?search=AUTHOR@+user", nil), "disabled", "changed the password", `token \"script\"`, "added the user")
	expectInOrder(t, admin.do("GET", "/v1/changes?search=%25", nil), "[]")

	for range 10 {
		s.stranger().refused("POST", "/v1/session", object{"email": admin.email, "password": "wrong"}, 401)
	}
	s.stranger().refused("POST", "/v1/session", object{"email": admin.email, "password": testPassword}, 429, "five minutes")
}

func TestALostPasswordIsSetByALink(t *testing.T) {
	t.Parallel()
	s, _ := serveStudio(t, "")
	admin, deployment := s.signIn("administrator"), filepath.Join(s.dir, "trunkline.yaml")
	_, stderr, _ := try(t, "", "reset-password", "nobody@example.com", "--config", deployment)
	expectInOrder(t, stderr, "no user", admin.email)
	link := func() string {
		_, token, _ := strings.Cut(run(t, "", "reset-password", strings.ToUpper(admin.email), "--config", deployment), "/studio/#/reset/")
		return strings.TrimSpace(token)
	}
	spare, used, u := link(), link(), s.stranger()
	u.refused("POST", "/v1/password-reset", object{"token": used, "password": "short"}, 422, "10 characters")
	u.do("POST", "/v1/password-reset", object{"token": used, "password": "a new password"})
	expectInOrder(t, u.do("GET", "/v1/changes", nil), "set the password by a link", "made a link")
	admin.refused("GET", "/v1/session", nil, 401)
	for _, token := range []string{used, spare, ""} {
		s.stranger().refused("POST", "/v1/password-reset", object{"token": token, "password": testPassword}, 410)
	}
	s.stranger().do("POST", "/v1/session", object{"email": admin.email, "password": "a new password"})
}

// identityProvider signs everyone in at once, with the claims that the sign-in's code holds. Its UserInfo endpoint gives those under "userinfo".
func identityProvider(t *testing.T) string {
	key := must(rsa.GenerateKey(rand.Reader, 2048))
	keys := &oidctest.Server{PublicKeys: []oidctest.PublicKey{{PublicKey: key.Public(), KeyID: "k", Algorithm: oidc.RS256}}}
	mux := http.NewServeMux()
	mux.Handle("/", keys)
	mux.HandleFunc("POST /token", func(w http.ResponseWriter, r *http.Request) {
		if _, secret, _ := r.BasicAuth(); secret != "shared" || r.FormValue("code_verifier") == "" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		accessToken := hex.EncodeToString([]byte(r.FormValue("code")))
		_ = json.NewEncoder(w).Encode(object{"access_token": accessToken, "id_token": oidctest.SignIDToken(key, "k", oidc.RS256, r.FormValue("code"))})
	})
	mux.HandleFunc("GET /userinfo", func(w http.ResponseWriter, r *http.Request) {
		var claims struct{ UserInfo object }
		_ = json.Unmarshal(must(hex.DecodeString(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))), &claims)
		if claims.UserInfo == nil {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(claims.UserInfo)
	})
	mux.HandleFunc("GET /.well-known/openid-configuration", func(w http.ResponseWriter, r *http.Request) {
		issuer := "http://" + r.Host
		_ = json.NewEncoder(w).Encode(object{
			"issuer": issuer, "authorization_endpoint": issuer + "/auth", "token_endpoint": issuer + "/token", "jwks_uri": issuer + "/keys", "userinfo_endpoint": issuer + "/userinfo",
		})
	})
	provider := httptest.NewServer(mux)
	t.Cleanup(provider.Close)
	keys.SetIssuer(provider.URL)
	return provider.URL
}

func TestSingleSignOn(t *testing.T) {
	t.Parallel()
	issuer := identityProvider(t)
	s, _ := serveStudio(t, fmt.Sprintf(`studio: {url: "http://trunkline.example", oidc: {issuer: %q, client_id: studio, client_secret: shared, role: read-only}}`, issuer))
	s.signIn("author")
	signIn := func(change func(claims object, answer url.Values)) string {
		u := s.stranger()
		u.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		response := must(u.client.Get("http://" + s.http + "/v1/oidc/start"))
		response.Body.Close()
		asked := must(response.Location()).Query()
		claims := object{"iss": issuer, "aud": "studio", "sub": "1", "exp": time.Now().Add(time.Hour).Unix(), "nonce": asked.Get("nonce"), "email": "Author@example.com", "email_verified": true}
		answer := url.Values{"state": {asked.Get("state")}}
		change(claims, answer)
		answer.Set("code", string(must(json.Marshal(claims))))
		u.request("GET", "/v1/oidc/callback?"+answer.Encode(), nil)
		_, me := u.request("GET", "/v1/session", nil)
		return me
	}
	expectInOrder(t, signIn(func(object, url.Values) {}), `"role":"author"`)
	expectInOrder(t, signIn(func(c object, _ url.Values) { c["sub"], c["email"] = "2", "new@example.com" }), `"role":"read-only","transcripts":false`)
	expectInOrder(t, signIn(func(_ object, answer url.Values) { answer.Set("state", "another") }), "401")
	for claim, wrong := range (object{"sub": "3", "aud": "another", "iss": "https://other.example", "nonce": "old", "exp": 1, "email_verified": nil}) {
		if me := signIn(func(c object, _ url.Values) { c[claim] = wrong }); !strings.Contains(me, "401") {
			t.Errorf("a wrong %s was let in: %s", claim, me)
		}
	}

	withThinToken := func(userInfo object) string {
		return signIn(func(c object, _ url.Values) { c["email_verified"], c["userinfo"] = nil, userInfo })
	}
	expectInOrder(t, withThinToken(object{"sub": "1", "email": "author@example.com", "email_verified": true}), `"role":"author"`)
	for _, wrong := range []object{
		{"sub": "2", "email": "author@example.com", "email_verified": true},
		{"sub": "1", "email": "author@example.com", "email_verified": false},
		{"sub": "1", "email": "author@example.com"},
		{"sub": "1", "email_verified": true},
	} {
		expectInOrder(t, withThinToken(wrong), "401")
	}
}
