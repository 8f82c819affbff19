package e2e

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"trunkline/store"
	"trunkline/store/storetest"
)

// format1 is a deployment whose data the first release wrote. See testdata/format1/README.md.
type format1 struct {
	*server
	postgres string // the database's address, or empty

	AgentToken         string `json:"agent_token"`
	APIToken           string `json:"api_token"`
	Session            string
	ChatInForm         string            `json:"chat_in_form"`
	ChatAtConfirmation string            `json:"chat_at_confirmation"`
	QueuedChat         string            `json:"queued_chat"`
	Answers            map[string]any    // by path
	Recordings         map[string]string // SHA-256 by path
}

// unpackFormat1 returns a deployment that is not running yet.
func unpackFormat1(t *testing.T, archive string, onPostgres bool) *format1 {
	f := &format1{server: &server{t: t, dir: t.TempDir()}}
	files := must(zip.OpenReader(filepath.Join("testdata/format1", archive)))
	defer files.Close()
	if err := os.CopyFS(f.dir, files); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(must(os.ReadFile(filepath.Join(f.dir, "facts.json"))), f); err != nil {
		t.Fatal(err)
	}
	speech := simulatedSpeech(t)
	settings := speech + "chat: {idle: 876000h, connector_idle: 876000h}\n"
	if onPostgres {
		database := storetest.StartPostgres(t)
		if dump, err := os.ReadFile(filepath.Join(f.dir, "dump.sql")); err == nil {
			database.Load(dump)
		}
		f.postgres = database.URL
		settings += "database: " + database.URL + "\n"
	}
	f.configure(settings)
	return f
}

// do runs one of the program's commands on the deployment.
func (f *format1) do(args ...string) string {
	return run(f.t, "", append(args, "--config", filepath.Join(f.dir, "trunkline.yaml"))...)
}

func (f *format1) restoreBackup() {
	if err := os.RemoveAll(filepath.Join(f.dir, "data")); err != nil {
		f.t.Fatal(err)
	}
	f.do("restore", must(filepath.Abs("testdata/format1/backup.zip")))
}

func (f *format1) signInAs(email string) *user {
	u := f.stranger()
	u.do("POST", "/v1/session", map[string]any{"email": email, "password": testPassword})
	return u
}

// send makes a request with one header, and returns the answer, which must be a success.
func (f *format1) send(method, path, header, value string, body any) string {
	f.t.Helper()
	request := must(http.NewRequest(method, "http://"+f.http+path, bytes.NewReader(must(json.Marshal(body)))))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(header, value)
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	answer := string(must(io.ReadAll(response.Body)))
	if response.StatusCode != http.StatusOK {
		f.t.Fatalf("%s %s: %d %s", method, path, response.StatusCode, answer)
	}
	return answer
}

func (f *format1) turn(input map[string]any) string {
	f.t.Helper()
	return f.send("POST", "/v1/agents/travel/turns", "Authorization", "Bearer "+f.AgentToken, input)
}

// lacks returns the place of a value in old that is missing or different in present. Objects may have gained keys.
func lacks(present, old any, place string) string {
	switch old := old.(type) {
	case map[string]any:
		fields, _ := present.(map[string]any)
		for key, value := range old {
			if problem := lacks(fields[key], value, place+"."+key); problem != "" {
				return problem
			}
		}
		return ""
	case []any:
		items, _ := present.([]any)
		if len(items) != len(old) {
			return fmt.Sprintf("%s has %d items, and had %d", place, len(items), len(old))
		}
		for i, value := range old {
			if problem := lacks(items[i], value, fmt.Sprintf("%s[%d]", place, i)); problem != "" {
				return problem
			}
		}
		return ""
	}
	if reflect.DeepEqual(present, old) {
		return ""
	}
	return fmt.Sprintf("%s is %v, and was %v", place, present, old)
}

// expectRecords checks that the running gateway says of its data what the release said.
func (f *format1) expectRecords(skip ...string) {
	admin := f.signInAs("admin@example.com")
	f.signInAs("author@example.com")
	expectInOrder(f.t, f.send("GET", "/v1/session", "Authorization", "Bearer "+f.APIToken, nil), "admin@example.com")
	expectInOrder(f.t, f.send("GET", "/v1/session", "Cookie", "trunkline_session="+f.Session, nil), "admin@example.com")
	eventually(f.t, "the documents to be indexed", func() bool { return strings.Contains(admin.do("GET", "/v1/knowledge", nil), `"indexed":true`) })
	for path, old := range f.Answers {
		if slices.ContainsFunc(skip, func(prefix string) bool { return strings.HasPrefix(path, prefix) }) {
			continue
		}
		var present any
		admin.do("GET", path, nil, &present)
		if problem := lacks(present, old, path); problem != "" {
			f.t.Error(problem)
		}
	}
	if len(f.Recordings) == 0 {
		f.t.Error("the fixture lists no recording")
	}
	for path, hash := range f.Recordings {
		if fmt.Sprintf("%x", sha256.Sum256([]byte(admin.do("GET", path, nil)))) != hash {
			f.t.Errorf("%s has changed", path)
		}
	}
	for _, caller := range []string{"Ann@Example.com", "%2B12025550177"} {
		expectInOrder(f.t, admin.do("GET", "/v1/conversations?caller="+caller, nil), `"agent":"travel"`)
	}
	eventually(f.t, "the old transcripts to be searchable", func() bool {
		return strings.Contains(admin.do("POST", "/v1/conversations/search", object{"words": "paris"}), `"agent":"travel"`)
	})
	expectInOrder(f.t, admin.do("POST", "/v1/knowledge/help/search", map[string]any{"question": "how long does a refund take"}), "14 days, less €5")

	db := must(store.Open(f.t.Context(), store.Location{Dir: filepath.Join(f.dir, "data"), Postgres: f.postgres}, slog.New(slog.DiscardHandler)))
	defer db.Close()
	if secrets := must(db.Secrets.List(f.t.Context())); len(secrets) != 1 || secrets[0].Value != "a secret of format 1" {
		f.t.Errorf("the secrets are %+v", secrets)
	}
}

// expectChatsToGoOn resumes each open chat, and finishes the forms.
func (f *format1) expectChatsToGoOn() {
	expectInOrder(f.t, f.turn(map[string]any{"resume": f.ChatInForm, "after": 0}), "Hello.", "Where to?", "How many seats?", "What is your member number?")
	expectInOrder(f.t, f.turn(map[string]any{"resume": f.ChatInForm, "text": "8642"}), "Book 3 seats to Rome?")
	expectInOrder(f.t, f.turn(map[string]any{"resume": f.ChatInForm, "text": "yes"}), "Booked 3 seats to Rome for 8642.")
	expectInOrder(f.t, f.turn(map[string]any{"resume": f.ChatAtConfirmation, "text": "yes"}), "Booked 1 seats to Lisbon for 90210.")
	expectInOrder(f.t, f.turn(map[string]any{"resume": f.QueuedChat}), `"phase":"queue"`)
	expectInOrder(f.t, f.turn(map[string]any{"text": "when do you open"}), "At nine.")

	id, _, _ := strings.Cut(f.ChatInForm, ".")
	admin := f.signInAs("admin@example.com")
	expectInOrder(f.t, admin.do("GET", "/v1/desk/figures", nil), `"id":"support"`, `"waiting":1`)
	eventually(f.t, "the transcript to have both the old turns and the new", func() bool {
		transcript := admin.do("GET", "/v1/conversations/"+id+"/transcript", nil)
		return strings.Contains(transcript, `"heard":"Roma"`) && strings.Contains(transcript, "Booked 3 seats")
	})
}

func TestDataOfFormat1OpensWhole(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name     string
		postgres bool
		prepare  func(*format1)
	}{
		{"a data folder", false, func(*format1) {}},
		{"a data folder moved to PostgreSQL", true, func(f *format1) { f.do("move") }},
		{"a backup restored to SQLite", false, (*format1).restoreBackup},
		{"a backup restored to PostgreSQL", true, (*format1).restoreBackup},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := unpackFormat1(t, "sqlite.zip", c.postgres)
			c.prepare(f)
			f.start()
			f.expectRecords()
			f.expectChatsToGoOn()
		})
	}
	t.Run("a PostgreSQL database with held records", func(t *testing.T) {
		f := unpackFormat1(t, "postgres.zip", true)
		f.start()
		f.expectRecords("/v1/analytics") // the held call is counted too
		var calls struct{ Conversations []struct{ Outcome string } }
		f.signInAs("admin@example.com").do("GET", "/v1/conversations?channel=sip", nil, &calls)
		if len(calls.Conversations) != 2 || calls.Conversations[0].Outcome != "abandoned" {
			t.Errorf("the calls are %+v, and the newer of two was held", calls)
		}
		if log := f.output.String(); strings.Contains(log, "rejects a record") {
			t.Error("a held record was dropped")
		}
		f.expectChatsToGoOn()
	})
}
