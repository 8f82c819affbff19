package telemetry

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	wire "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"

	"trunkline/store"
)

var turn = store.Turn{
	Conversation: "c1", Number: 2, Agent: "bank", At: time.Unix(100, 140e6), Heard: "private words", Said: "private reply",
	Timings: store.Timings{Recognition: 140e6, EndOfTurn: 500e6, Dialog: 3e6, Synthesis: 120e6, FirstPacket: 540e6},
}

func TestMetricsAndProfilesAreNotPublic(t *testing.T) {
	const token = "0123456789abcdef"
	for name, c := range map[string]struct {
		token, peer, host, header, value string
		want                             int
	}{
		"this machine":        {"", "127.0.0.1:1", "127.0.0.1:8080", "", "", 200},
		"by name, over IPv6":  {"", "[::1]:1", "localhost", "", "", 200},
		"another machine":     {"", "192.0.2.1:1", "127.0.0.1:8080", "", "", 403},
		"through a proxy":     {"", "127.0.0.1:1", "127.0.0.1:8080", "X-Forwarded-For", "127.0.0.1", 403},
		"under a site's name": {"", "127.0.0.1:1", "calls.example.com", "", "", 403},
		"an empty token":      {"", "192.0.2.1:1", "node", "Authorization", "Bearer ", 403},
		"with the token":      {token, "192.0.2.1:1", "node", "Authorization", "Bearer " + token, 200},
		"without it":          {token, "127.0.0.1:1", "127.0.0.1:8080", "", "", 403},
	} {
		mux := http.NewServeMux()
		NewMetrics(func(Scrape) {}).Mount(mux, func() string { return c.token })
		for _, path := range []string{"/metrics", "/debug/pprof/heap"} {
			r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
			r.RemoteAddr, r.Host = c.peer, c.host
			r.Header.Set(c.header, c.value)
			mux.ServeHTTP(w, r)
			if w.Code != c.want {
				t.Errorf("%s: %s gives %d", name, path, w.Code)
			}
		}
	}
}

func TestATurnIsASpanOfItsConversation(t *testing.T) {
	bodies := make(chan []byte, 10)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); r.URL.Path == "/v1/traces" && r.Header.Get("X-Key") == "k" {
			bodies <- body
		}
	}))
	defer server.Close()
	spans, err := NewSpans(t.Context(), OTLP{URL: server.URL, Headers: map[string]string{"X-Key": "k"}, Sample: 1}, slog.Default())
	if err != nil {
		t.Fatal(err)
	}
	spans.Turn(turn)
	spans.Ended(store.Conversation{ID: "c1", Caller: "private number", Started: time.Unix(90, 0), Ended: time.Unix(120, 0)})
	stopped, stop := context.WithCancel(t.Context())
	stop()
	_ = spans.Run(stopped)

	got := map[string]*wire.Span{}
	for len(bodies) > 0 {
		var request collector.ExportTraceServiceRequest
		if body := <-bodies; proto.Unmarshal(body, &request) != nil || bytes.Contains(body, []byte("private")) {
			t.Fatalf("got %q", body)
		}
		for _, span := range request.ResourceSpans[0].ScopeSpans[0].Spans {
			got[span.Name] = span
		}
	}
	for name, want := range map[string]struct {
		parent   string
		from, to uint64 // ms
	}{
		"conversation": {"", 90_000, 120_000}, "turn": {"conversation", 100_000, 100_540}, "recognition": {"turn", 100_000, 100_140},
		"dialog": {"turn", 100_140, 100_143}, "synthesis": {"turn", 100_143, 100_263},
	} {
		span := got[name]
		if span.GetStartTimeUnixNano() != want.from*1e6 || span.EndTimeUnixNano != want.to*1e6 ||
			!bytes.Equal(span.ParentSpanId, got[want.parent].GetSpanId()) || !bytes.Equal(span.TraceId, got["turn"].TraceId) {
			t.Errorf("%s: got %v", name, span)
		}
	}
}

func BenchmarkCountATurn(b *testing.B) {
	m := NewMetrics(func(Scrape) {})
	b.ReportAllocs()
	for b.Loop() {
		m.Turn(turn)
	}
}
