package action

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"trunkline/dialog"
)

const maxRedirects = 5

// Action is a Definition that is ready to run. It is safe for concurrent use.
type Action struct {
	name    string
	def     Definition
	secrets map[string]string // by reference, such as "secrets.token"
	client  *http.Client
}

// New readies a definition that has passed Check. It fails if a secret that the definition refers to is not set.
func New(name string, def Definition, secrets map[string]string) (*Action, error) {
	a := &Action{name: name, def: def, secrets: map[string]string{}}
	for _, reference := range def.references() {
		if !isSecret(reference) {
			continue
		}
		a.secrets[reference] = secrets[strings.TrimPrefix(reference, secretPrefix)]
		if a.secrets[reference] == "" {
			return nil, fmt.Errorf("action %s: ${%s} is not set; add it to the deployment's secrets", name, reference)
		}
	}
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		IdleConnTimeout:     time.Minute,
		MaxIdleConnsPerHost: 16,
		// net/http sends a request that has an idempotency key again if a
		// reused connection breaks, and a server may not honour the key.
		DisableKeepAlives: def.method() != http.MethodGet,
	}
	if def.Confine != nil {
		def.Confine(transport)
	}
	a.client = &http.Client{CheckRedirect: sameOrigin, Transport: transport}
	return a, nil
}

// sameOrigin keeps secrets and the caller's words from following a redirect elsewhere.
func sameOrigin(next *http.Request, before []*http.Request) error {
	first := before[0].URL
	if next.URL.Scheme != first.Scheme || next.URL.Host != first.Host || len(before) > maxRedirects {
		return http.ErrUseLastResponse
	}
	return nil
}

// Run calls turn.Commit, and then makes the request once, to its end or its
// timeout, even if ctx ends meanwhile. It returns the picked fields. With no
// pick it returns the answer's own fields, or else one named "result".
//
// The value function gives each of the definition's Variables, as text, a
// number or any other JSON value. If it gives nil, the built-in variables and
// the turn's context are tried. An error is a *Failure, unless the turn was
// thrown away before anything was sent. If ctx has a Mock, nothing is sent.
func (a *Action) Run(ctx context.Context, turn dialog.Turn, value func(name string) any) (map[string]any, error) {
	variable := func(name string) any {
		if isSecret(name) {
			return nil
		}
		if given := value(name); given != nil {
			return given
		}
		if name == "context" {
			return turn.State.Context
		}
		return turn.State.Builtin(name, turn.Input.Now)
	}
	var r request
	if len(a.def.Canned) == 0 {
		var err error
		r, err = a.prepare(a.withSecrets(variable))
		if err != nil {
			return nil, a.failure(err)
		}
	}
	mock := MockOf(ctx)
	if len(a.def.Canned) == 0 || mock != nil { // a guess must not use up an answer that is for one call
		if err := turn.Commit(ctx); err != nil {
			return nil, err
		}
	}
	if mock != nil {
		if fields, answered, err := a.mocked(mock, variable); answered {
			return fields, a.failure(err)
		}
	}
	switch {
	case a.def.TestOnly && mock == nil && !IsTest(ctx):
		return nil, a.failure(errTestOnly)
	case len(a.def.Canned) > 0:
		return a.fields(a.canned(variable))
	case mock != nil:
		return nil, a.failure(ErrNoMock)
	}
	return a.fields(a.send(context.WithoutCancel(ctx), r, a.key(turn.State, r)))
}

func (a *Action) withSecrets(variable func(string) any) func(string) any {
	return func(name string) any {
		if isSecret(name) {
			return a.secrets[name]
		}
		return variable(name)
	}
}

// Failure is why an action failed. It holds no secret and nothing that a caller said.
type Failure struct {
	Action string
	Reason string
	Status int // of the HTTP answer, or 0 if there was none
}

func (f *Failure) Error() string { return "action " + f.Action + ": " + f.Reason }

func (a *Action) fields(answer any, err error) (map[string]any, error) {
	var picked map[string]any
	if err == nil {
		picked, err = pick(answer, a.def.Pick)
	}
	return picked, a.failure(err)
}

// failure returns an error as a *Failure, and nil as nil.
func (a *Action) failure(err error) error {
	if err == nil {
		return nil
	}
	failure := &Failure{Action: a.name, Reason: err.Error()}
	if status, ok := errors.AsType[statusError](err); ok {
		failure.Status = int(status)
	}
	return failure
}

type statusError int

func (s statusError) Error() string {
	if s/100 == 3 {
		return fmt.Sprintf("the server answered %d, a redirect to another host or one too many", int(s))
	}
	return fmt.Sprintf("the server answered %d %s", int(s), http.StatusText(int(s)))
}

func (a *Action) canned(value func(string) any) (any, error) {
	answer, applies := Choose(a.def.Canned, value)
	if !applies {
		return nil, ErrNoCanned
	}
	return answer.Result, answer.Err()
}

// key is the same whenever one turn of one conversation makes one request.
func (a *Action) key(state dialog.State, r request) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %d %q %q %q", state.Conversation, state.Turn, a.name, r.url, r.body))
	return hex.EncodeToString(sum[:16])
}

func (a *Action) send(ctx context.Context, r request, key string) (any, error) {
	timeout := cmp.Or(a.def.Timeout, defaultTimeout)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	data, err := a.exchange(ctx, r, key)
	if err != nil && ctx.Err() != nil {
		return nil, fmt.Errorf("no answer within %s", timeout)
	}
	if err != nil {
		return nil, err
	}
	return dialog.MapText(decode(data), a.withoutSecrets), nil
}

func (a *Action) exchange(ctx context.Context, r request, key string) ([]byte, error) {
	outgoing, err := http.NewRequestWithContext(ctx, a.def.method(), r.url, strings.NewReader(r.body))
	if err != nil {
		return nil, errors.New("its url is not valid once filled in")
	}
	outgoing.Header = r.header
	Mark(outgoing)
	if r.header.Get("Idempotency-Key") == "" {
		r.header.Set("Idempotency-Key", key)
	}
	response, err := a.client.Do(outgoing)
	if err != nil {
		return nil, withoutAddress(err)
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return nil, statusError(response.StatusCode)
	}
	limit := cmp.Or(a.def.MaxSize, defaultSize)
	data, err := io.ReadAll(io.LimitReader(response.Body, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("the answer is larger than the limit of %d bytes", limit)
	}
	return data, err
}

// withoutAddress drops the URL from an error, since it may hold secrets and the caller's words.
func withoutAddress(err error) error {
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network.Err
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	cause, _, _ := strings.Cut(err.Error(), `"`) // what is quoted came from the server
	return errors.New(strings.TrimSpace(cause))
}

// withoutSecrets guards against a server that echoes its request. Secrets too
// short to be credentials are left, as they would match ordinary text.
func (a *Action) withoutSecrets(text string) any {
	for _, secret := range a.secrets {
		if len(secret) >= 8 && !origin.MatchString(secret) {
			text = dialog.ReplaceEchoes(text, secret, dialog.Hidden)
		}
	}
	return text
}

// decode keeps numbers as they were written. An answer that is not JSON is text.
func decode(data []byte) any {
	text := strings.TrimPrefix(string(data), "\ufeff")
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var answer any
	if decoder.Decode(&answer) != nil || strings.TrimSpace(text[decoder.InputOffset():]) != "" {
		return text
	}
	return answer
}
