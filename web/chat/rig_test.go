package chat

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/conversation"
	"trunkline/conversation/chat"
	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/desk"
	"trunkline/desk/desktest"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/llm"
	"trunkline/internal/sim"
	"trunkline/queue"
	"trunkline/store"
	"trunkline/web/access"
)

const (
	patience = time.Minute
	token    = "the-token"
)

var agentFiles = []string{`
id: bank
welcome: Hello ${caller}.
access_token: ` + token + `
understanding: {engine: lexical}
entities: {pin: {type: digits, length: 4}}
intents:
  hours: {utterances: [when are you open, opening hours], response: Nine to five.}
  unlock:
    utterances: [unlock my card]
    slots: {pin: {entity: pin, prompt: "Your PIN?", listen: {secure: true}}}
    response: Unlocked.
  person: {utterances: [I want a person], exit: handover}
`, `
id: helper
kind: autonomous
welcome: Hello.
goal: Help.
tools:
  lead: {builtin: create_lead, teams: [loans, cards]}
`}

var (
	ada = command.Person{ID: "ada", Name: "Ada"}
	bob = command.Person{ID: "bob", Name: "Bob"}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// site is a deployment, which may have several nodes.
type site struct {
	t        *testing.T
	at       store.Location
	settings conversation.Settings
	model    *sim.OpenAI
}

func newSite(t *testing.T, queues ...queue.Queue) *site {
	t.Parallel()
	s := &site{t: t, at: store.Location{Dir: t.TempDir()}, settings: conversation.DefaultSettings(), model: sim.NewOpenAI(t)}
	s.settings.Queues, s.settings.Limits.AnswerGap = queues, 0
	return s
}

// node is the chat side of one gateway. A request's query may give the last byte of the address that it counts as coming from.
type node struct {
	*site
	*desktest.Node
	url  string
	stop func()
}

func (s *site) start() *node {
	log := slog.New(slog.DiscardHandler)
	model := llm.NewChain(log, llm.Config{Provider: "openai", URL: s.model.URL, APIKey: sim.Key, Model: "m"})
	host := &conversation.Host{Agents: map[string]*dialog.Agent{}, Log: log, Settings: s.settings, Model: model}
	for _, file := range agentFiles {
		def := must(agentfile.Parse("agent.yaml", []byte(file), nil))
		host.Agents[def.ID] = must(agentfile.Build(s.t.Context(), def, agentfile.Services{AutonomousServices: agentfile.AutonomousServices{LLM: model}}))
	}
	n := &node{site: s, Node: desktest.Start(s.t, host, desktest.Options{At: s.at})}
	web := httptest.NewServer(routes(host, NewServer(n.Cluster)))
	n.url, n.stop = web.URL, sync.OnceFunc(func() {
		n.Stop()
		web.Close()
	})
	s.t.Cleanup(n.stop)
	return n
}

func routes(host *conversation.Host, server *Server) http.Handler {
	mux := http.NewServeMux()
	for path, serve := range map[string]func(http.ResponseWriter, access.Visit){
		"/v1/agents/{id}/chat": server.ServeSocket, TurnsPath: server.ServeTurn,
		UploadPath: server.ServeUpload, DownloadPath: server.ServeDownload,
	} {
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
			if address := r.URL.Query().Get("address"); address != "" {
				r.RemoteAddr = "192.0.2." + address + ":1"
			}
			serve(w, access.Visit{Request: r, Host: host, Agent: r.PathValue("id"), Vouched: r.Header.Get("Authorization") != ""})
		})
	}
	return mux
}

// turn posts to the HTTP endpoint with the token.
func (n *node) turn(agent string, body map[string]any) (result chat.TurnResult, status int) {
	return n.post(agent+"/turns", http.Header{"Authorization": {"Bearer " + token}}, body)
}

func (n *node) post(path string, header http.Header, body map[string]any) (result chat.TurnResult, status int) {
	r := must(http.NewRequest(http.MethodPost, n.url+"/v1/agents/"+path, bytes.NewReader(must(json.Marshal(body)))))
	r.Header = header
	response := must(http.DefaultClient.Do(r))
	defer response.Body.Close()
	check(n.t, json.NewDecoder(response.Body).Decode(&result))
	return result, response.StatusCode
}

func words(frames []*chat.Frame) string {
	var text strings.Builder
	for _, f := range frames {
		if f.Seq > 0 && f.Type != "ack" {
			if !f.Continues {
				text.WriteString("|")
			}
			text.WriteString(f.Text)
		}
	}
	return strings.TrimPrefix(text.String(), "|")
}

type client struct {
	t          *testing.T
	conn       *websocket.Conn
	id, resume string
}

func (n *node) dial(agent, query string) (*websocket.Conn, int) {
	conn, response, _ := websocket.DefaultDialer.Dial("ws"+n.url[4:]+"/v1/agents/"+agent+"/chat?"+query, nil)
	response.Body.Close()
	return conn, response.StatusCode
}

func (n *node) connect(agent, query string) *client {
	conn, _ := n.dial(agent, query)
	n.t.Cleanup(func() { conn.Close() })
	return &client{t: n.t, conn: conn}
}

// open connects, and reads the welcome.
func (n *node) open(agent, query string) *client {
	c := n.connect(agent, query)
	c.until("done")
	return c
}

func (c *client) send(frame string) {
	c.t.Helper()
	check(c.t, c.conn.WriteMessage(websocket.TextMessage, []byte(frame)))
}

// until returns the frames up to the first of a type.
func (c *client) until(kind string) (frames []*chat.Frame) {
	c.t.Helper()
	for {
		f := new(chat.Frame)
		check(c.t, c.conn.SetReadDeadline(time.Now().Add(patience)))
		if err := c.conn.ReadJSON(f); err != nil {
			c.t.Fatalf("no %s came: %v, after %q", kind, err, words(frames))
		}
		if f.Type == "open" {
			c.id, c.resume = f.Conversation, f.Resume
		}
		if frames = append(frames, f); f.Type == kind {
			return frames
		}
	}
}

func (c *client) next(kind string) chat.Frame {
	c.t.Helper()
	frames := c.until(kind)
	return *frames[len(frames)-1]
}

// expect sends a message, unless that is empty, and checks the words that follow.
func (c *client) expect(message, want string) {
	c.t.Helper()
	if message != "" {
		c.send(string(must(json.Marshal(map[string]string{"type": "message", "text": message}))))
	}
	if got := words(c.until("done")); !strings.Contains(got, want) || want == "" && got != "" {
		c.t.Fatalf("after %q: got %q, want %q", message, got, want)
	}
}

// seat is an operator's open desk.
type seat struct {
	t     *testing.T
	leave func()

	mu     sync.Mutex
	view   desk.View
	detail live.Detail
	lines  []string
}

func (n *node) sit(who command.Person) *seat {
	ctx, leave := context.WithCancel(n.t.Context())
	s := &seat{t: n.t, leave: leave}
	go n.Watch(ctx, who, s.show) //nolint:errcheck // it ends with the test
	check(n.t, n.SetPresence(ctx, who, queue.Available))
	s.await("to be available", func() bool { return s.view.Presence == queue.Available })
	return s
}

func (s *seat) show(e desk.Event) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if e.View != nil {
		s.view = *e.View
		return nil
	}
	s.detail = *e.Detail
	for _, line := range e.Detail.Lines {
		s.lines = append(s.lines, string(line.From)+": "+line.Text)
	}
	return nil
}

func (s *seat) await(what string, holds func() bool) {
	s.t.Helper()
	eventually(s.t, what, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return holds()
	})
}

func (s *seat) awaitOffer() {
	s.t.Helper()
	s.await("an offer", func() bool { return len(s.view.Offers) == 1 })
}

func (s *seat) awaitLine(line string) {
	s.t.Helper()
	s.await(line, func() bool { return strings.Contains(strings.Join(s.lines, "\n"), line) })
}
