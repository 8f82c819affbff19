package e2e

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestErasureFindsEverySpellingThatFormat1Stored(t *testing.T) {
	t.Parallel()
	for name, postgres := range map[string]bool{"sqlite.zip": false, "postgres.zip": true} {
		t.Run(name, func(t *testing.T) {
			f := unpackFormat1(t, name, postgres)
			f.start()
			admin := f.signInAs("admin@example.com")
			expectInOrder(t, admin.do("POST", "/v1/erasures", object{"caller": "202-555-0143"}), `{"conversations":2}`)
			expectInOrder(t, admin.do("POST", "/v1/erasures", object{"caller": "ann@EXAMPLE.com"}), `{"conversations":2}`) // one left only a lead
			expectInOrder(t, admin.do("POST", "/v1/erasures", object{"caller": "+12025550143"}), `{"conversations":0}`)
			left := strings.ToLower(admin.do("GET", "/v1/exports/transcripts?format=json", nil) + admin.do("GET", "/v1/leads", nil))
			if strings.Contains(left, "555-0143") || strings.Contains(left, "555 0143") || strings.Contains(left, "ann@") || !strings.Contains(left, "bob@") {
				t.Errorf("what is left: %s", left)
			}
			expectInOrder(t, admin.do("GET", "/v1/changes?kind=erasure", nil), "nothing was found", "conversations: 2", "conversations: 2")
		})
	}
}

func TestErasureFindsASignedInVisitorsChatAndBrowserCall(t *testing.T) {
	t.Parallel()
	const token, context = "a-token-that-is-long-enough", `{"caller":"Ann@Example.com"}`
	routes := http.NewServeMux()
	site := httptest.NewServer(routes)
	defer site.Close()
	speech := simulatedSpeech(t)
	s := serve(t, speech+"agents: [hours.yaml]\nrecording: {enabled: true, prompt: Hello.}",
		"hours.yaml", fmt.Sprintf("%spublic: true\naccess_token: %s\nallowed_origins: [%q]\n", hoursAgent, token, site.URL))
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		expires, signature := time.Now().Add(time.Hour).Unix(), hmac.New(sha256.New, []byte(token))
		fmt.Fprintf(signature, "%d.%s", expires, context)
		fmt.Fprintf(w, `<!doctype html><script src="http://%s/v1/widget.js" data-agent="hours" data-context='%s' data-expires="%d" data-signature="%x" async></script>`,
			s.http, context, expires, signature.Sum(nil))
	})
	recordings := func() []string { return must(filepath.Glob(filepath.Join(s.dir, "data", "recordings", "*", "*"))) }

	v := visitor{s.chromium(microphone(t, pause(5*time.Second)))}
	v.navigate(site.URL)
	v.click("Open chat")
	v.write("when are you open")
	v.see("At nine.")
	v.click("Call us")
	eventually(t, "the call to be recorded", func() bool { return len(recordings()) == 1 })
	v.click("Hang up")
	v.see("Call ended")

	admin := s.signIn("administrator")
	expectInOrder(t, admin.do("POST", "/v1/erasures", object{"caller": "ann@example.com"}), `{"conversations":2}`)
	expectInOrder(t, admin.do("GET", "/v1/conversations", nil), `"conversations":[]`)
	if left := recordings(); left != nil {
		t.Errorf("%v is left", left)
	}
}

func TestDataOfFormat1IsWholeUnderANewKey(t *testing.T) {
	t.Parallel()
	for name, postgres := range map[string]bool{"sqlite.zip": false, "postgres.zip": true} {
		t.Run(name, func(t *testing.T) {
			f := unpackFormat1(t, name, postgres)
			keyFile := filepath.Join(f.dir, "data", "trunkline.key")
			old := string(must(os.ReadFile(keyFile)))
			stdout, stderr, err := try(t, "", "rotate-key", "--config", filepath.Join(f.dir, "trunkline.yaml"))
			if err != nil || string(must(os.ReadFile(keyFile))) == old || strings.Contains(stdout, "damaged") {
				t.Fatalf("%v: %s%s", err, stdout, stderr)
			}
			expectInOrder(t, stderr, "conversations.caller: ", "secrets.value: 1 of 1", "recordings: ")
			f.start()
			f.expectRecords("/v1/analytics")
			expectInOrder(t, f.turn(object{"text": "when do you open"}), "At nine.")
		})
	}
}

func TestAnUnsavedDraftStaysWithItsAuthor(t *testing.T) {
	t.Parallel()
	s, _ := serveStudio(t, "")
	admin, first, second := s.signIn("administrator"), s.signIn("author"), s.signIn("second:author")
	admin.do("POST", "/v1/agents", object{"id": "shop", "source": hoursAgent})
	b := first.browse("agents/shop/yaml")
	const editor = `document.querySelector("main textarea")`
	b.until("the editor", editor+`?.value.includes("At nine.")`)

	// The session ends without a sign-out, as when it expires.
	signInAfterExpiry := func(note string, next *user) {
		b.eval(`fetch("/v1/session", {method: "DELETE"})`)
		b.eval(`((e) => (e.value += "# ` + note + `\n", e.dispatchEvent(new Event("input", {bubbles: true}))))(` + editor + `)`)
		b.fill("Email", next.email)
		b.fill("Password", testPassword)
		b.click("Sign in")
		b.until("the editor", editor+`?.checkVisibility() && `+editor+`.value.includes("At nine.")`)
	}
	stored := func() string { return admin.do("GET", "/v1/agents/shop", nil) }
	signInAfterExpiry("a first note", first)
	eventually(t, "the draft to be saved", func() bool { return strings.Contains(stored(), "a first note") })
	signInAfterExpiry("a private note", second)
	if shown := b.eval(editor+`.value + JSON.stringify(sessionStorage)`) + stored(); strings.Contains(shown, "a private note") {
		t.Errorf("the next person has the draft: %s", shown)
	}
}
