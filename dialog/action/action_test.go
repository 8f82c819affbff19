package action

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	"trunkline/dialog"
	"trunkline/internal/yamlfile"
)

const token = "t0ken&=secret"

func read(source string) (Definition, error) {
	var def Definition
	file := yamlfile.Parse("a.yaml", []byte(source))
	file.Decode(&def)
	def.Check(file.Report)
	return def, file.Err()
}

// serve returns an action whose ${secrets.base} is a server that runs handler.
func serve(t *testing.T, source string, handler http.HandlerFunc) *Action {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	def, err := read(source)
	if err != nil {
		t.Fatal(err)
	}
	action, err := New("lookup", def, map[string]string{"base": server.URL, "token": token})
	if err != nil {
		t.Fatal(err)
	}
	return action
}

func certain(turn int) dialog.Turn {
	return dialog.Turn{State: dialog.State{Conversation: "c", Turn: turn}, Commit: func(context.Context) error { return nil }}
}

func says(words any) func(string) any { return func(string) any { return words } }

func TestWordsStayData(t *testing.T) {
	const words = "a/b?c=d&e#f \"g\", ${secrets.token}\r\nX-Extra: 1"
	action := serve(t, `
url: ${secrets.base}/notes/${words}?q=${words}&key=${secrets.token}
headers: {X-Note: "${words}"}
body: {note: "${words}", list: ["say ${words}", 2]}
pick: {id: "items[0].id", echo: echo, absent: "nowhere?"}
`, func(w http.ResponseWriter, r *http.Request) {
		var body map[string]any
		_ = json.NewDecoder(r.Body).Decode(&body)
		query := r.URL.Query()
		if r.Method != "POST" || r.URL.Path != "/notes/"+words || strings.Count(r.URL.EscapedPath(), "/") != 2 ||
			len(query) != 2 || query.Get("q") != words || query.Get("key") != token || r.Header.Get("X-Extra") != "" ||
			!reflect.DeepEqual(body, map[string]any{"note": words, "list": []any{"say " + words, 2.0}}) {
			t.Errorf("got %s %s, %v, %v", r.Method, r.URL, r.Header, body)
		}
		_, _ = io.WriteString(w, `{"items": [{"id": 12345678901234567890}], "echo": "key `+token+`", "private": 1}`)
	})
	got, err := action.Run(t.Context(), certain(1), says(words))
	if want := map[string]any{"id": json.Number("12345678901234567890"), "echo": "key [secure]", "absent": nil}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, dots := range []string{"..", "", "../admin"} {
		if _, err := action.Run(t.Context(), certain(1), says(dots)); err == nil {
			t.Errorf("%q was sent as a path", dots)
		}
	}
}

func TestFailuresNameTheirCauseAndNothingPrivate(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	defer elsewhere.Close()
	for want, handler := range map[string]http.HandlerFunc{
		"answered 404":     http.NotFound,
		"limit of 100":     func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 101)) },
		"has no status":    func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") },
		"another host":     func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, elsewhere.URL, http.StatusFound) },
		"no answer within": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"action lookup":    func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		source := "url: ${secrets.base}/x?q=${q}&key=${secrets.token}\nmax_size: 100\npick: {status: status}\n"
		if want == "no answer within" {
			source += "timeout: 50ms"
		}
		_, err := serve(t, source, handler).Run(t.Context(), certain(1), says("private"))
		failure, _ := errors.AsType[*Failure](err)
		if failure == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "private") || strings.Contains(err.Error(), "t0ken") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOnlyACommittedTurnActsAndThenItFinishes(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var requests atomic.Int32
	action := serve(t, "url: ${secrets.base}\nform: {a: b}", func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		interrupt()
		_, _ = io.WriteString(w, "key "+r.Header.Get("Idempotency-Key"))
	})
	guess := dialog.Turn{Commit: func(context.Context) error { return context.Canceled }}
	if _, err := action.Run(ctx, guess, says(nil)); !errors.Is(err, context.Canceled) || requests.Load() != 0 {
		t.Fatalf("a guess made %d requests: %v", requests.Load(), err)
	}
	var keys []any
	for _, turn := range []int{1, 1, 2} {
		got, err := action.Run(ctx, certain(turn), says(nil))
		if err != nil {
			t.Fatal(err)
		}
		keys = append(keys, got["result"])
	}
	if keys[0] != keys[1] || keys[1] == keys[2] {
		t.Errorf("keys are %q", keys)
	}
}

func TestCannedAnswers(t *testing.T) {
	action := serve(t, "canned: [{when: n > 5, fail: true}, {result: {same: \"${n}\"}}]", nil)
	if got, err := action.Run(t.Context(), dialog.Turn{}, says(json.Number("2"))); Text(got["same"]) != "2" {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := action.Run(t.Context(), dialog.Turn{}, says(json.Number("6"))); err == nil {
		t.Error("the canned failure did not apply")
	}
}

func TestBadDefinitions(t *testing.T) {
	for source, want := range map[string]string{
		"url: https://${host}/x":                     "host cannot come from a variable",
		"url: https://example.com${path}":            "host cannot come from a variable",
		"url: ${secrets.base}${path}":                "host cannot come from a variable",
		"url: ${address}":                            "host cannot come from a variable",
		"url: example.com/x":                         "not a web address",
		"url: https://a.example\nmethod: PSOT":       `did you mean "POST"`,
		"url: https://a.example\nbody: '{\"a\": 1}'": "keys with values",
		"timeout: 1s":                                "url, or canned",
	} {
		if _, err := read(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", source, err)
		}
	}
	if _, err := New("a", Definition{URL: "${secrets.base}"}, nil); err == nil {
		t.Error("an unset secret was accepted")
	}
}
