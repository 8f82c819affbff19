package autonomous_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2acompat/a2av0"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
)

func serveRemote(t *testing.T, handler http.HandlerFunc) setup {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return setup{secrets: map[string]string{"url": server.URL}}
}

const stockTool = `tools: {stock: {mcp: {url: "${secrets.url}", headers: {Authorization: Bearer open-sesame}}}}`

// The answers are those of servers on these versions of the Python SDK, to a session that they do not know.
func TestAnMCPServerThatRestartsCostsNoCall(t *testing.T) {
	for version, lost := range map[string]struct {
		status int
		body   string
	}{
		"1.25": {400, "Bad Request: No valid session ID provided"},
		"1.27": {404, `{"jsonrpc":"2.0","id":"server-error","error":{"code":-32600,"message":"Session not found"}}`},
		"2.0":  {404, `{"jsonrpc":"2.0","id":null,"error":{"code":-32600,"message":"Session not found"}}`},
	} {
		t.Run(version, func(t *testing.T) {
			var latest, forgotten atomic.Value
			handler := newMCPHandler()
			c := start(t, stockTool, serveRemote(t, func(w http.ResponseWriter, r *http.Request) {
				session := r.Header.Get("Mcp-Session-Id")
				if session != "" && forgotten.Load() == session {
					w.WriteHeader(lost.status)
					fmt.Fprint(w, lost.body)
					return
				}
				latest.Store(session)
				handler.ServeHTTP(w, r)
			}))
			c.says("hats?", call("stock", `{"item": "hats"}`), reply("Seven.")).told(`{"hats":7}`)
			forgotten.Store(latest.Load())
			if latest.Load() == "" {
				t.Fatal("there is no session to lose")
			}
			c.says("caps?", call("stock", `{"item": "caps"}`), reply("Also seven.")).told(`{"caps":7}`)
		})
	}
}

const seatsTool = `tools: {seats: {description: d, changes: false, a2a: {url: "${secrets.url}"}}}`

func TestAnAgentOfA2AVersion03(t *testing.T) {
	for _, fields := range []string{`"protocolVersion":"0.3.0","preferredTransport":"JSONRPC"`, `"protocolVersion":"0.3.0"`} {
		agent := a2av0.NewJSONRPCHandler(a2asrv.NewHandler(a2asrv.AgentExecutorFunc(bookSeat)))
		c := start(t, seatsTool, serveRemote(t, func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodGet {
				fmt.Fprintf(w, `{"name":"seats","url":"http://%s/invoke","capabilities":{},"skills":[],%s}`, r.Host, fields)
				return
			}
			agent.ServeHTTP(w, r)
		}))
		c.says("a seat", call("seats", `{"message": "a seat"}`), reply("Which?")).told(`"finished":false,"reply":"Window or aisle?"`)
		c.says("aisle", call("seats", `{"message": "aisle"}`), reply("Done.")).told(`"finished":true,"reply":"Booked: aisle"`)
	}
}

func TestAHugeAnswerFailsARemoteTool(t *testing.T) {
	const huge = 200 << 20
	for _, kind := range []string{"application/json", "text/event-stream"} {
		var sent atomic.Int64
		flood := func(w http.ResponseWriter) {
			w.Header().Set("Content-Type", kind)
			_, err := io.WriteString(w, `data: {"a":"`)
			for piece := strings.Repeat("a", 1<<16); err == nil && sent.Add(1<<16) < huge; {
				_, err = io.WriteString(w, piece)
			}
		}
		start(t, seatsTool, serveRemote(t, func(w http.ResponseWriter, _ *http.Request) { flood(w) })).
			says("a seat", call("seats", `{"message": "a seat"}`), reply("No.")).told("too large")

		var flooding atomic.Bool
		handler := newMCPHandler()
		c := start(t, stockTool, serveRemote(t, func(w http.ResponseWriter, r *http.Request) {
			if flooding.Load() {
				flood(w)
			} else {
				handler.ServeHTTP(w, r)
			}
		}))
		c.says("hello", reply("Hi."))
		flooding.Store(true)
		c.says("hats?", call("stock", `{"item": "hats"}`), reply("No.")).told(`{"error":`)
		flooding.Store(false)
		if sent.Load() > huge/4 {
			t.Errorf("%d bytes of %s were taken", sent.Load(), kind)
		}
		c.says("caps?", call("stock", `{"item": "caps"}`), reply("Seven.")).told(`{"caps":7}`)
	}
}
