package autonomous_test

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/llm"
	"trunkline/internal/sim"
)

// talk is a conversation with an agent whose model is simulated.
type talk struct {
	t       *testing.T
	model   *sim.OpenAI
	backend *backend
	agent   *dialog.Agent
	commit  func(context.Context) error

	result  dialog.Result
	replies []dialog.Reply
	err     error
	asked   int // requests to the model before the last turn
}

type setup struct {
	channel dialog.Channel
	context map[string]string
	others  []string     // agent files
	files   fstest.MapFS // beside the agent's
	timeout time.Duration
	secrets map[string]string
	history map[string][]string

	neverClosed bool
}

func (s setup) Transcripts(_ context.Context, caller string, _ int) ([]string, error) {
	return s.history[caller], nil
}

var onCall = setup{channel: dialog.Voice}

const header = "id: helper\nkind: autonomous\nwelcome: Hello.\ngoal: Help with orders.\n"

// publish builds the agent of a file's text, in which ${secrets.api} is the address of a backend.
func publish(t *testing.T, text string, s setup) (*talk, error) {
	t.Helper()
	c := &talk{t: t, model: sim.NewOpenAI(t), backend: newBackend(t)}
	config := llm.Config{Provider: "openai", URL: c.model.URL, APIKey: sim.Key, Model: "m", Timeout: cmp.Or(s.timeout, time.Minute), Prices: map[string]llm.Price{"m": {Output: 1e6}}}
	definitions, agents := map[string]*agentfile.Definition{}, map[string]*dialog.Agent{}
	services := agentfile.Services{
		Secrets:     map[string]string{"api": c.backend.URL},
		Targets:     []string{"sales"},
		Definitions: func(id string) *agentfile.Definition { return definitions[id] },
		Agent:       func(id string) *dialog.Agent { return agents[id] },
	}
	for name, secret := range s.secrets {
		services.Secrets[name] = secret
	}
	services.LLM, services.History = llm.NewChain(slog.New(slog.DiscardHandler), config), s
	dir := t.TempDir()
	if err := os.CopyFS(dir, s.files); err != nil {
		t.Fatal(err)
	}
	for _, source := range append(s.others, header+text) {
		def, err := agentfile.Parse(filepath.Join(dir, "agent.yaml"), []byte(source), os.DirFS(dir))
		if err != nil {
			return nil, err
		}
		definitions[def.ID] = def
	}
	for id, def := range definitions {
		agent, err := agentfile.Build(t.Context(), def, services)
		if err != nil {
			return nil, err
		}
		if closer, ok := agent.Engine().(io.Closer); ok && !s.neverClosed {
			t.Cleanup(func() { closer.Close() })
		}
		agents[id] = agent
	}
	c.agent, c.result.State = agents["helper"], dialog.State{Conversation: "c1", Channel: s.channel, Context: s.context}
	return c, nil
}

func start(t *testing.T, text string, s setup) *talk {
	t.Helper()
	c, err := publish(t, text, s)
	if err != nil {
		t.Fatal(err)
	}
	return c.send(t.Context(), dialog.Input{Kind: dialog.Start})
}

func (c *talk) send(ctx context.Context, input dialog.Input, steps ...sim.Step) *talk {
	c.model.Script(steps...)
	c.replies, c.asked = nil, len(c.model.Chats())
	input.Now = time.Date(2027, 3, 9, 15, 30, 0, 0, time.UTC)
	var state dialog.State // as another node would have it
	stored, _ := json.Marshal(c.result.State)
	if err := json.Unmarshal(stored, &state); err != nil {
		c.t.Fatal(err)
	}
	state.Cards = c.result.State.Cards
	c.result, c.err = c.agent.Turn(ctx, dialog.Turn{State: state, Input: input, Commit: c.commit, Emit: func(r dialog.Reply) { c.replies = append(c.replies, r) }})
	return c
}

// says sends a caller's message, which the model answers with steps.
func (c *talk) says(text string, steps ...sim.Step) *talk {
	return c.send(c.t.Context(), dialog.Input{Kind: dialog.Text, Text: text}, steps...)
}

func reply(text string) sim.Step { return sim.Step{Text: text} }

func call(name, arguments string) sim.Step {
	return sim.Step{Calls: []sim.Call{{Name: name, Arguments: arguments}}}
}

func (c *talk) hears(want string) *talk {
	c.t.Helper()
	if got := dialog.Transcript(c.replies); got != want {
		c.t.Fatalf("the caller heard %q, want %q (error: %v)", got, want, c.err)
	}
	return c
}

func (c *talk) leaves(kind dialog.ExitKind, reason string) *talk {
	c.t.Helper()
	if exit := c.result.Exit; exit == nil || exit.Kind != kind || exit.Reason != reason {
		c.t.Fatalf("the exit is %+v, want %s for %s", exit, kind, reason)
	}
	return c
}

func (c *talk) lastRequest() sim.ChatRequest {
	chats := c.model.Chats()
	return chats[len(chats)-1]
}

func (c *talk) lastPrompt() string {
	var text strings.Builder
	for _, message := range c.lastRequest().Messages {
		text.WriteString(message.Role + ": " + message.Content + "\n")
	}
	for _, tool := range c.lastRequest().Tools {
		text.WriteString("offered " + tool.Function.Name + ": " + tool.Function.Description + string(tool.Function.Parameters) + "\n")
	}
	return text.String()
}

// told checks what the model's last request held.
func (c *talk) told(texts ...string) *talk {
	c.t.Helper()
	for _, text := range texts {
		if !strings.Contains(c.lastPrompt(), text) {
			c.t.Fatalf("the model was not told %q in:\n%s", text, c.lastPrompt())
		}
	}
	return c
}

func (c *talk) notTold(texts ...string) *talk {
	c.t.Helper()
	for _, text := range texts {
		if strings.Contains(c.lastPrompt(), text) {
			c.t.Fatalf("the model was told %q in:\n%s", text, c.lastPrompt())
		}
	}
	return c
}

func (c *talk) asksModel(times int) *talk {
	c.t.Helper()
	if got := len(c.model.Chats()) - c.asked; got != times {
		c.t.Fatalf("the model was asked %d times, want %d", got, times)
	}
	return c
}

// requested checks all that the backend has been asked.
func (c *talk) requested(want ...string) *talk {
	c.t.Helper()
	c.backend.mu.Lock()
	defer c.backend.mu.Unlock()
	if !slices.Equal(c.backend.requests, want) {
		c.t.Fatalf("the backend got %q, want %q", c.backend.requests, want)
	}
	return c
}

// backend is a company's API. It echoes each request, and fails those for /broken.
type backend struct {
	*httptest.Server
	mu       sync.Mutex
	requests []string
	during   func()
}

func newBackend(t *testing.T) *backend {
	b := new(backend)
	b.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		request := strings.TrimSpace(r.Method + " " + r.URL.RequestURI() + " " + string(body))
		b.mu.Lock()
		b.requests = append(b.requests, request)
		during := b.during
		b.mu.Unlock()
		if during != nil {
			during()
		}
		if r.URL.Path == "/broken" {
			w.WriteHeader(http.StatusBadGateway)
		}
		_ = json.NewEncoder(w).Encode(map[string]string{"status": "shipped", "echo": request})
	}))
	t.Cleanup(b.Close)
	return b
}

func (b *backend) meanwhile(during func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.during = during
}
