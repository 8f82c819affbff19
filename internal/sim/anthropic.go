package sim

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"trunkline/internal/wake"
)

// Anthropic simulates the Messages API, with its prompt cache and its thinking blocks.
type Anthropic struct {
	Service
	Author
	connections atomic.Int64
	cached      sync.Map // the prefixes that have been written, by their hash
	aliases     sync.Map // a model by its other name
}

// NewAnthropic starts a simulator.
func NewAnthropic(t testing.TB) *Anthropic {
	a := new(Anthropic)
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/messages", a.serve)
	a.URL = serveHTTP(t, mux, &a.connections)
	return a
}

// serveHTTP starts a server that counts its connections, and returns its address.
func serveHTTP(t testing.TB, handler http.Handler, connections *atomic.Int64) string {
	server := httptest.NewUnstartedServer(handler)
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// Connections returns how many connections clients have made.
func (a *Anthropic) Connections() int { return int(a.connections.Load()) }

// Deploy makes name another name of a model, as a proxy does.
func (a *Anthropic) Deploy(name, model string) { a.aliases.Store(name, model) }

func anthropicError(kind, message string) object {
	return object{"type": "error", "error": object{"type": kind, "message": message}, "request_id": "req_1"}
}

func (a *Anthropic) serve(w http.ResponseWriter, r *http.Request) {
	refuse := func(status int, kind, message string) {
		w.WriteHeader(status)
		writeJSON(w, anthropicError(kind, message))
	}
	body, err := io.ReadAll(r.Body) // until then the server does not notice a client that leaves
	key := r.Header.Get("X-Api-Key")
	switch {
	case err != nil || !a.admit(r.Context()):
		refuse(529, "overloaded_error", "Cannot serve "+string(body))
	case key != Key:
		refuse(http.StatusUnauthorized, "authentication_error", "invalid x-api-key "+key)
	case r.Header.Get("Anthropic-Version") != "2023-06-01":
		refuse(http.StatusBadRequest, "invalid_request_error", "anthropic-version: header is required")
	case a.failing(RateLimit):
		w.Header().Set("Retry-After", fmt.Sprint(RetryAfter.Seconds()))
		refuse(http.StatusTooManyRequests, "rate_limit_error", "Rate limit reached.")
	case a.failing(NoCredit):
		w.WriteHeader(http.StatusTooManyRequests)
		writeJSON(w, object{"type": "error", "error": object{"type": "rate_limit_error", "details": object{"error_code": "enforced_spend_limit_reached"}}})
	case a.failing(FloodError):
		w.WriteHeader(http.StatusInternalServerError)
		a.flood(w, `{"error":{"message":"`)
	case a.failing(Flood):
		a.flood(w, "event: content_block_delta\ndata: {\"text\":\"")
	default:
		if problem := a.answer(w, r, body); problem != "" {
			refuse(http.StatusBadRequest, "invalid_request_error", problem)
		}
	}
}

// answer streams the next step, or returns what is wrong with the request.
func (a *Anthropic) answer(w http.ResponseWriter, r *http.Request, body []byte) (problem string) {
	var request messagesRequest
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&request); err != nil {
		return err.Error()
	}
	chat := request.asChat(body)
	if model, ok := a.aliases.Load(request.Model); ok {
		request.Model = model.(string)
	}
	if problem := request.problem(); problem != "" {
		return problem
	}
	step, number, ok := a.nextStep(chat)
	if !ok {
		return "The test gave no answer for this request."
	}
	if a.failing(Empty) {
		step = Step{}
	}
	if a.failing(Cut) {
		step = Step{Text: step.Text[:len(step.Text)/2], Fault: Cut}
	}
	w.Header().Set("Content-Type", "text/event-stream")
	stream := messageStream{w: w}
	stream.send("message_start", object{"message": object{"id": fmt.Sprint("msg_", number), "role": "assistant", "content": []any{}, "usage": a.readPrompt(request)}})
	stream.send("ping", object{})
	stream.send("an_event_of_the_future", object{})
	if request.thinks() {
		prefixes := request.prefixes()
		stream.block(object{"type": "thinking", "thinking": "", "signature": ""},
			object{"type": "thinking_delta", "thinking": "Hm."}, object{"type": "signature_delta", "signature": prefixes[len(prefixes)-1].hash})
	}
	stream.step(r, step, number)
	return ""
}

// readPrompt returns the usage of a request's prompt, and caches the prefixes that it marks.
func (a *Anthropic) readPrompt(request messagesRequest) object {
	const lookBack = 20
	prefixes := request.prefixes()
	read, written := 0, 0
	for i, p := range prefixes {
		if !p.marked || p.tokens < request.shortestCached() {
			continue
		}
		for _, earlier := range prefixes[max(0, i-lookBack) : i+1] {
			if _, ok := a.cached.Load(earlier.hash); ok {
				read = max(read, earlier.tokens)
			}
		}
		written = p.tokens - read
		defer a.cached.Store(p.hash, true)
	}
	rest := prefixes[len(prefixes)-1].tokens - read - written
	return object{"input_tokens": rest, "cache_read_input_tokens": read, "cache_creation_input_tokens": written, "output_tokens": 1}
}

type messageStream struct {
	w      http.ResponseWriter
	blocks int
}

func (s *messageStream) send(kind string, event object) {
	event["type"] = kind
	fmt.Fprintf(s.w, "event: %s\n", kind)
	writeEvent(s.w, event)
}

func (s *messageStream) block(start object, deltas ...object) {
	s.send("content_block_start", object{"index": s.blocks, "content_block": start})
	for _, delta := range deltas {
		s.send("content_block_delta", object{"index": s.blocks, "delta": delta})
	}
	s.send("content_block_stop", object{"index": s.blocks})
	s.blocks++
}

func (s *messageStream) step(r *http.Request, step Step, number int) {
	var deltas []object
	for piece := range slices.Chunk([]rune(step.Text), 3) {
		deltas = append(deltas, object{"type": "text_delta", "text": string(piece)})
	}
	if deltas != nil {
		s.block(object{"type": "text", "text": ""}, deltas...)
	}
	reason := "end_turn"
	for i, call := range step.Calls {
		reason, deltas = "tool_use", nil
		for piece := range slices.Chunk([]rune(call.Arguments), 5) {
			deltas = append(deltas, object{"type": "input_json_delta", "partial_json": string(piece)})
		}
		s.block(object{"type": "tool_use", "id": fmt.Sprintf("toolu_%d_%d", number, i), "name": call.Name, "input": object{}}, deltas...)
	}
	switch step.Fault {
	case Stall:
		for wake.Sleep(r.Context(), dripTime) {
			s.send("ping", object{})
		}
	case Refuse:
		s.send("error", anthropicError("overloaded_error", "Cannot serve the secret."))
	case None:
		s.send("message_delta", object{"delta": object{"stop_reason": cmp.Or(step.Finish, reason)}, "usage": object{"output_tokens": OutputTokens}})
		s.send("message_stop", object{})
	}
}
