package tool

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/sync/singleflight"

	"trunkline/dialog/action"
)

const (
	connectTimeout = 3 * time.Second
	// A server that cannot be reached holds up one turn in this long.
	reconnectAfter = 15 * time.Second
)

// MCP is one tool of an MCP server, over streamable HTTP.
type MCP struct {
	Remote `yaml:",inline"`
	Tool   string `yaml:"tool,omitempty"` // the server's name for it, if that differs
}

// mcpTool shares one session among all conversations.
type mcpTool struct {
	name        string
	timeout     time.Duration
	origin      *origin
	fromContext map[string]string
	connecting  singleflight.Group
	// forTests has the session of rehearsals, all of whose requests are marked. Callers never share it.
	forTests *mcpTool
	// open describes the tool when nothing is known of it.
	open func() (Offer, error)

	mu       sync.Mutex
	session  *mcpSession
	failure  error
	failedAt time.Time
}

type mcpSession struct {
	*mcp.ClientSession
	Offer
}

func newMCP(name string, def *Definition, secrets map[string]string) (*mcpTool, error) {
	origin, err := def.MCP.open(secrets)
	if err != nil {
		return nil, err
	}
	m := &mcpTool{name: cmp.Or(def.MCP.Tool, name), timeout: cmp.Or(def.MCP.Timeout, defaultTimeout), origin: origin, fromContext: def.FromContext}
	m.forTests = &mcpTool{name: m.name, timeout: m.timeout, origin: origin.marked(), fromContext: m.fromContext}
	m.open = sync.OnceValues(func() (Offer, error) {
		schema, err := NewSchema(map[string]any{"additionalProperties": true}, nil)
		return Offer{Description: m.name, Schema: schema, Changes: true}, err
	})
	return m, nil
}

// offer describes the tool as its server does. Under a mock it does not connect.
func (m *mcpTool) offer(ctx context.Context) (Offer, error) {
	if action.MockOf(ctx) != nil {
		return m.offerUnasked()
	}
	session, err := m.serving(ctx).connected(ctx)
	if err != nil {
		return Offer{}, err
	}
	return session.Offer, nil
}

// serving returns the tool whose session a turn uses.
func (m *mcpTool) serving(ctx context.Context) *mcpTool {
	if action.IsTest(ctx) {
		return m.forTests
	}
	return m
}

func (m *mcpTool) connected(ctx context.Context) (*mcpSession, error) {
	m.mu.Lock()
	session, failure, failedAt := m.session, m.failure, m.failedAt
	m.mu.Unlock()
	if session != nil || time.Since(failedAt) < reconnectAfter {
		return session, failure
	}
	attempt := m.connecting.DoChan("", func() (any, error) {
		session, err := m.connect()
		m.mu.Lock()
		defer m.mu.Unlock()
		m.session, m.failure = session, err
		if err != nil {
			m.failedAt = time.Now()
		} else {
			go m.dropWhenEnded(session)
		}
		return session, err
	})
	select {
	case result := <-attempt:
		return result.Val.(*mcpSession), result.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (m *mcpTool) connect() (*mcpSession, error) {
	ctx, cancel := context.WithTimeout(context.Background(), connectTimeout)
	defer cancel()
	web := &http.Client{Transport: sessionTransport{m.origin}}
	transport := &mcp.StreamableClientTransport{Endpoint: m.origin.address.String(), HTTPClient: web, DisableStandaloneSSE: true}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "trunkline", Version: "1"}, nil).Connect(ctx, transport, nil)
	if err != nil {
		return nil, remoteFailure(err)
	}
	offer, err := m.find(ctx, session)
	if err != nil {
		session.Close()
		return nil, err
	}
	return &mcpSession{session, offer}, nil
}

func (m *mcpTool) find(ctx context.Context, session *mcp.ClientSession) (Offer, error) {
	for listed, err := range session.Tools(ctx, nil) {
		if err != nil {
			return Offer{}, remoteFailure(err)
		}
		if listed.Name == m.name {
			source, _ := listed.InputSchema.(map[string]any)
			schema, err := NewSchema(source, m.fromContext)
			readOnly := listed.Annotations != nil && listed.Annotations.ReadOnlyHint
			return Offer{Description: listed.Description, Schema: schema, Changes: !readOnly}, err
		}
	}
	return Offer{}, fmt.Errorf("the server has no tool named %s", m.name)
}

func (m *mcpTool) run(ctx context.Context, call Call) (Outcome, error) {
	ctx, cancel, err := commit(ctx, call, m.timeout)
	if err != nil {
		return Outcome{}, err
	}
	defer cancel()
	m = m.serving(ctx)
	result, err := m.call(ctx, call.Inputs)
	if errors.Is(err, mcp.ErrSessionMissing) { // the server restarted, and has run nothing
		result, err = m.call(ctx, call.Inputs)
	}
	if err != nil {
		return Outcome{}, remoteFailure(err)
	}
	var texts []string
	for _, content := range result.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			texts = append(texts, text.Text)
		}
	}
	if result.IsError {
		return Outcome{}, &Refusal{strings.Join(texts, "\n")}
	}
	if fields, ok := result.StructuredContent.(map[string]any); ok {
		return Outcome{Fields: fields}, nil
	}
	return Outcome{Fields: map[string]any{"result": strings.Join(texts, "\n")}}, nil
}

func (m *mcpTool) call(ctx context.Context, inputs map[string]any) (*mcp.CallToolResult, error) {
	session, err := m.connected(ctx)
	if err != nil {
		return nil, err
	}
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: m.name, Arguments: inputs})
	// After any fault but the server's own refusal or a timeout, the library may be closing the session.
	if _, refused := errors.AsType[*jsonrpc.Error](err); errors.Is(err, mcp.ErrSessionMissing) || err != nil && !refused && ctx.Err() == nil {
		m.drop(session)
	}
	return result, err
}

// dropWhenEnded spares the next call a session that the library has given up, as after a reply that is too large.
func (m *mcpTool) dropWhenEnded(session *mcpSession) {
	_ = session.Wait() // the call that met the fault reports it
	m.drop(session)
}

func (m *mcpTool) drop(session *mcpSession) {
	m.mu.Lock()
	if m.session == session {
		m.session = nil
	}
	m.mu.Unlock()
	session.Close()
}

func (m *mcpTool) Close() error {
	m.forTests.endSession()
	m.endSession()
	m.origin.transport.CloseIdleConnections()
	return nil
}

func (m *mcpTool) endSession() {
	m.mu.Lock()
	session := m.session
	m.mu.Unlock()
	if session != nil {
		m.drop(session)
	}
}

// sessionTransport gives the library a bare 404 whenever a server has lost the
// session, which is the only answer that the library takes to mean that. Python's
// SDK adds a JSON-RPC error to its 404 from 1.26 to 1.29, and before that it sends 400.
type sessionTransport struct{ *origin }

func (t sessionTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.origin.RoundTrip(request)
	if err != nil || request.Header.Get("Mcp-Session-Id") == "" {
		return response, err
	}
	if response.StatusCode != http.StatusNotFound && response.StatusCode != http.StatusBadRequest {
		return response, nil
	}
	body, _ := io.ReadAll(io.LimitReader(response.Body, 16<<10)) // the status says enough without it
	response.Body.Close()
	if response.StatusCode == http.StatusNotFound || lostSession.Match(body) {
		response.StatusCode, body = http.StatusNotFound, nil
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

var lostSession = regexp.MustCompile(`(?i)session[ _-]?id|session not found|not initiali[sz]ed`)
