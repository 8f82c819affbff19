package e2e

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/internal/sim"
	"trunkline/store"
)

// talk is a WebSocket to an agent or a preview.
type talk struct {
	t      testing.TB
	socket *websocket.Conn
}

func (u *user) connect(path string, header http.Header) talk {
	u.t.Helper()
	socket, response, err := (&websocket.Dialer{Jar: u.client.Jar}).Dial("ws://"+u.server.http+path, header)
	if err != nil {
		u.t.Fatalf("%s: %v %v", path, err, response)
	}
	u.t.Cleanup(func() { socket.Close() })
	return talk{u.t, socket}
}

// expect sends a frame, and reads until it has seen each part in turn.
func (k talk) expect(frame object, parts ...string) {
	k.t.Helper()
	_ = k.socket.WriteJSON(frame)
	_ = k.socket.SetReadDeadline(time.Now().Add(time.Minute))
	var seen string
	for !strings.Contains(seen, parts[len(parts)-1]) {
		_, data, err := k.socket.ReadMessage()
		if seen += string(data); err != nil {
			k.t.Fatalf("%v, waiting for %q after %s", err, parts, seen)
		}
	}
	expectInOrder(k.t, seen, parts...)
}

func message(text string) object { return object{"type": "message", "text": text} }

// draft replaces an agent's draft, and returns the answer.
func (u *user) draft(id, source string) string {
	u.t.Helper()
	u.request("POST", "/v1/agents", object{"id": id, "source": "{}"})
	var agent struct{ Revision int }
	u.do("GET", "/v1/agents/"+id, nil, &agent)
	return u.do("PUT", "/v1/agents/"+id+"/draft", object{"revision": agent.Revision, "source": "id: " + id + "\n" + source})
}

func (u *user) preview(id string) talk {
	u.t.Helper()
	k := u.connect("/v1/agents/"+id+"/preview", nil)
	k.expect(object{}, `"turn"`)
	return k
}

func saying(response string) string {
	return "understanding: {engine: lexical}\nintents: {hours: {utterances: [when are you open], response: " + response + "}}\n"
}

func TestPublishingReachesEveryNodeAndSparesConversations(t *testing.T) {
	t.Parallel()
	first, _ := serveStudio(t, "")
	author := first.signIn("author")
	second, _ := serveStudio(t, "data: "+filepath.Join(first.dir, "data"))
	expectInOrder(t, author.draft("shop", "intents: {hours: {utterances: [hello], response: '${nope}'}}"), `"path":"intents.hours.response[0]`, "unknown variable")
	author.refused("POST", "/v1/agents/shop/versions", object{}, 422, "unknown variable")
	author.refused("PUT", "/v1/agents/shop/draft", object{"revision": 1, "source": "id: shop"}, 409, author.email, "since you opened it")
	author.refused("PUT", "/v1/agents/hours/draft", object{"revision": 0, "source": ""}, 409, "comes from a file")
	author.refused("POST", "/v1/agents", object{"source": hoursAgent}, 422, "already")

	author.draft("shop", saying("At ten."))
	author.do("POST", "/v1/agents/shop/versions", object{"name": "Ten"})
	first.stranger().refused("GET", "/v1/agents/shop/chat", nil, 401)
	var access, link struct{ Token string }
	author.do("POST", "/v1/agents/shop/token", nil, &access)
	bearer, ask := http.Header{"Authorization": {"Bearer " + access.Token}}, message("when are you open")
	running := first.stranger().connect("/v1/agents/shop/chat", bearer)
	running.expect(ask, "At ten.")

	author.draft("shop", "public: true\n"+saying("At eleven."))
	author.preview("shop").expect(ask, "At eleven.", `"intent":"hours"`)
	author.do("POST", "/v1/agents/shop/links", object{"name": "Review"}, &link)
	first.stranger().connect("/v1/preview", nil).expect(object{"token": "guess"}, "revoked")
	shared := first.stranger().connect("/v1/preview", nil)
	shared.expect(object{"token": link.Token}, "ready")
	shared.expect(ask, "At eleven.")
	var links []struct{ ID string }
	author.do("GET", "/v1/agents/shop/links", nil, &links)
	author.do("DELETE", "/v1/agents/shop/links/"+links[0].ID, nil)
	_ = shared.socket.WriteJSON(ask)
	if _, frame, err := shared.socket.ReadMessage(); err == nil {
		t.Errorf("a revoked link still got %s", frame)
	}
	eventually(t, "the preview's record", func() bool { return strings.Contains(first.latestRecord(), "Test:true") })

	author.do("POST", "/v1/agents/shop/versions", object{"name": "Eleven"})
	running.expect(ask, "At ten.")
	eventually(t, "the other node", func() bool {
		status, _ := second.stranger().request("GET", "/v1/agents/shop/chat", nil)
		return status == http.StatusBadRequest // public now, and waiting for a WebSocket
	})
	second.stranger().connect("/v1/agents/shop/chat", nil).expect(ask, "At eleven.")
	author.do("POST", "/v1/agents/shop/versions", object{"version": 1})
	first.stranger().connect("/v1/agents/shop/chat", bearer).expect(ask, "At ten.")
	expectInOrder(t, author.do("GET", "/v1/agents/shop/versions", nil), "From version 1", "Eleven", "Ten")

	supervisor := first.signIn("supervisor")
	supervisor.do("PUT", "/v1/routes", object{"number": "+1 202 555 0100", "agent": "shop", "escalation": true})
	supervisor.refused("POST", "/v1/routes", object{"number": "(202) 555-0100", "agent": "hours", "escalation": true}, 422, "has a route already")
	author.refused("DELETE", "/v1/agents/shop", nil, 409, "the route for +12025550100")
	supervisor.do("DELETE", "/v1/routes/202-555-0100", nil)
	author.do("DELETE", "/v1/agents/shop", nil)
	first.stranger().refused("GET", "/v1/agents/shop/chat", nil, 404)

	author.draft("helper", "goal: Help.\nremember: {place: Where}\nend_context: {place: context.place}")
	author.do("POST", "/v1/agents/helper/versions", object{})
	author.draft("helper", "goal: Help.")
	author.refused("POST", "/v1/agents/helper/versions", object{}, 422, "end_context.place")
	author.draft("helper", "goal: Help.\ntools: {before: {builtin: earlier_conversations}}")
	author.refused("POST", "/v1/agents/helper/versions", object{}, 403, "transcripts")
}

func TestAuthorsReachOnlyWhatTheyAreAllowed(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	backend := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		fmt.Fprintf(w, `{"known": %t}`, r.Header.Get("Key") == "the secret value")
	}))
	defer backend.Close()
	byName := strings.Replace(backend.URL, "127.0.0.1", "localhost", 1)
	calling := func(address, key string) string {
		return fmt.Sprintf("actions: {look: {url: %q, headers: {Key: %q}, pick: {known: known}}}\n", address, key) +
			saying("'Known: ${known}.', action: look, on_failure: It failed.")
	}
	s, model := serveStudio(t, "secrets: {of_the_file: hidden}", "shared/stock.csv", "item,count\npen,3\n")
	admin, author := s.signIn("administrator"), s.signIn("author")
	admin.do("PUT", "/v1/secrets/key", object{"value": "the secret value", "hosts": []string{byName}})
	stock := "goal: Help.\ntools: {stock: {records: {description: Stock, fields: [item], %s}}}"
	for source, problem := range map[string]string{
		calling(backend.URL, "x"):                                  "own network",
		calling("https://other.example", "${secrets.key}"):         "may be sent only to",
		calling(byName+"@other.example", "${secrets.key}"):         "may be sent only to",
		calling("https://other.example/${secrets.key}", "x"):       "may be sent only to",
		calling(byName, "${secrets.of_the_file}"):                  "is not set",
		"access_token: ${secrets.key}\n" + saying("Hi."):           "remove this",
		saying("{file: hours.yaml}"):                               "audio file",
		"goal: Help.\ntools: {help: {knowledge: data}}":            "studio.allow.files",
		fmt.Sprintf(stock, "file: shared/stock.csv"):               "studio.allow.files",
		fmt.Sprintf(stock, "table: t, database: trunkline.db"):     "studio.allow.files",
		fmt.Sprintf(stock, "table: t, database: '${secrets.key}'"): "studio.allow.databases",
	} {
		expectInOrder(t, author.draft("shop", source), `"problems":[{`, problem)
		author.refused("POST", "/v1/agents/shop/versions", object{}, 422)
	}

	author.draft("shop", calling(byName, "${secrets.key}"))
	author.preview("shop").expect(message("when are you open"), "It failed.", `"turn"`)
	author.draft("remote", fmt.Sprintf("goal: Help.\ntools: {one: {mcp: {url: %[1]q}}, two: {description: Two, changes: false, a2a: {url: %[1]q}}}", byName))
	model.Script(sim.Step{Calls: []sim.Call{{Name: "two", Arguments: `{"message": "hi"}`}}}, sim.Step{Text: "No luck."})
	author.preview("remote").expect(message("try"), "No luck.", "own network")
	if n := requests.Load(); n != 0 {
		t.Fatalf("the gateway's own network got %d requests", n)
	}

	s.stop()
	settings := string(must(os.ReadFile(filepath.Join(s.dir, "trunkline.yaml"))))
	s.configure(settings + "\nstudio: {allow: {files: .}}")
	stdout, stderr, _ := try(t, "", "check", filepath.Join(s.dir, "trunkline.yaml"))
	expectInOrder(t, stdout+stderr, "studio.allow.files", "must not read")
	s.configure(settings + "\nstudio: {allow: {networks: [127.0.0.0/8], files: shared}}")
	s.start()
	author.preview("shop").expect(message("when are you open"), "Known: true.")
	expectInOrder(t, author.draft("stock", fmt.Sprintf(stock, "file: stock.csv")), `"problems":[]`)
	author.do("POST", "/v1/agents/stock/versions", object{})
	expectInOrder(t, author.draft("stock", fmt.Sprintf(stock, "table: t, database: ../data/trunkline.db")), "within the folder")

	author.do("POST", "/v1/agents/shop/versions", object{})
	_, refusal := admin.request("PUT", "/v1/secrets/key", object{"value": "the secret value", "unknown": true})
	expectInOrder(t, refusal, "body.unknown")
	visible := refusal + admin.do("GET", "/v1/secrets", nil) + admin.do("GET", "/v1/changes", nil) + s.output.String()
	for _, file := range must(filepath.Glob(filepath.Join(s.dir, "data", "trunkline.db*"))) {
		visible += string(must(os.ReadFile(file)))
	}
	if strings.Contains(visible, "the secret value") {
		t.Error("the secret can be read")
	}
	admin.do("DELETE", "/v1/secrets/key", nil)
	expectInOrder(t, author.do("GET", "/v1/agents/shop", nil), `"live":false`, "is not set")
}

func TestKnowledgeAndTestRuns(t *testing.T) {
	t.Parallel()
	s, model := serveStudio(t, "")
	author := s.signIn("author")
	author.do("POST", "/v1/knowledge", object{"name": "help", "language": "de"})
	author.do("POST", "/v1/knowledge/help/files?name=fees.md", []byte("# Gebühren\nEine Ersatzkarte kostet fünf Euro."))
	author.refused("POST", "/v1/knowledge/help/files?name=fees.md", []byte(" "), 422, "stays")
	expectInOrder(t, author.do("POST", "/v1/knowledge/help/files?name=broken.docx", []byte("PK")), `"problem"`)
	author.draft("helper", "goal: Help.\ntools: {search: {knowledge: {base: help}}}")
	author.refused("DELETE", "/v1/knowledge/help", nil, 409, "used by helper")
	search := sim.Step{Calls: []sim.Call{{Name: "search", Arguments: `{"question": "Was kostet eine Ersatzkarte?"}`}}}
	model.Script(search, sim.Step{Text: "Fünf Euro."}, search, sim.Step{Text: "Neun Euro."})
	chat := author.preview("helper")
	chat.expect(message("Ersatzkarte?"), "Fünf Euro.", `"sources":["fees.md"]`)
	author.do("POST", "/v1/knowledge/help/files?name=fees.md", []byte("Eine Ersatzkarte kostet neun Euro."))
	expectInOrder(t, author.do("POST", "/v1/knowledge/help/search", object{"question": "Ersatzkarte"}), "neun Euro")
	chat.expect(message("Und jetzt?"), "kostet neun Euro")
	eventually(t, "the count", func() bool {
		return strings.Contains(author.do("GET", "/v1/knowledge/help", nil), `"searches":2,"misses":0`)
	})

	author.refused("POST", "/v1/agents/hours/cases.csv", []byte("message,expected_intnet\nhi,x"), 422, "cases.csv:1", "expected_intent")
	author.do("POST", "/v1/agents/hours/cases.csv", []byte("Message;Expected Intent\nwhen are you open;hours\n=1+1;hours\n"))
	author.refused("PUT", "/v1/agents/hours/cases", object{"revision": 0, "cases": []object{}}, 409)
	exported := author.do("GET", "/v1/agents/hours/cases.csv", nil)
	expectInOrder(t, exported, "'=1+1")
	expectInOrder(t, author.do("POST", "/v1/agents/helper/cases.csv", []byte(exported)), `"message":"=1+1"`)
	result := func(agent string, request object, meanwhile func(path string)) (text string) {
		var run struct{ ID string }
		author.do("POST", "/v1/agents/"+agent+"/runs", request, &run)
		meanwhile("/v1/agents/" + agent + "/runs/" + run.ID)
		eventually(t, "the run to end", func() bool {
			text = author.do("GET", "/v1/agents/"+agent+"/runs/"+run.ID, nil)
			return strings.Contains(text, `"results"`)
		})
		return text
	}
	expectInOrder(t, result("hours", object{}, func(string) {}), "finished", `"engine":"lexical"`, `"passed":1,"partial":0,"failed":1`)
	expectInOrder(t, result("hours", object{"cases": []int{1}}, func(string) {}), `"total":1`, `"line":2`)
	model.Script(sim.Step{Fault: sim.Stall, Forever: true})
	expectInOrder(t, result("helper", object{}, func(path string) { author.do("POST", path+"/abort", nil) }), "aborted", `"failed":0`)
}

// latestRecord describes the newest conversation, or is empty.
func (s *server) latestRecord() string {
	db := must(store.OpenSQLite(s.t.Context(), filepath.Join(s.dir, "data"), slog.New(slog.DiscardHandler)))
	defer db.Close()
	return fmt.Sprintf("%+v", must(db.Records.Latest(s.t.Context(), 1)))
}
