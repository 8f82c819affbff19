package embed

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sashabaranov/go-openai"

	"trunkline/internal/capped"
	"trunkline/internal/sim"
)

func remoteAt(t *testing.T, handler http.HandlerFunc) *Remote {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return NewRemote(slog.New(slog.DiscardHandler), Config{URL: server.URL + "/v1", APIKey: "key", Model: "small"})
}

func TestRemoteBatchesOrdersNormalisesAndRetries(t *testing.T) {
	var requests atomic.Int32
	remote := remoteAt(t, func(w http.ResponseWriter, r *http.Request) {
		var request openai.EmbeddingRequestStrings
		err := json.NewDecoder(r.Body).Decode(&request)
		if err != nil || r.URL.Path != "/v1/embeddings" || r.Header.Get("Authorization") != "Bearer key" ||
			request.Model != "small" || slices.Contains(request.Input, "") {
			t.Errorf("a bad request: %+v, %v", request, err)
		}
		if requests.Add(1) == 2 {
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		var response openai.EmbeddingResponse
		for i, text := range slices.Backward(request.Input) {
			response.Data = append(response.Data, openai.Embedding{Index: i, Embedding: []float32{float32(len(text)), 1}})
		}
		_ = json.NewEncoder(w).Encode(response)
	})
	var texts []string
	for i := range remoteBatch + 5 {
		texts = append(texts, strings.Repeat("a", i))
	}
	vectors, err := remote.Embed(t.Context(), texts)
	if err != nil || len(vectors) != len(texts) || requests.Load() != 3 {
		t.Fatalf("%d vectors from %d requests, %v", len(vectors), requests.Load(), err)
	}
	for i, v := range vectors {
		if !near(cosine(v, v), 1, 1e-5) || !near(v[0]/v[1], float32(max(i, 1)), 1e-3) {
			t.Errorf("text %d has vector %v", i, v)
		}
	}
}

func TestRemoteRefusesBadAnswers(t *testing.T) {
	for _, answer := range []string{
		`{"data": []}`,
		`{"data": [{"index": 0, "embedding": [1]}, {"index": 0, "embedding": [1]}]}`,
		`{"data": [{"index": 0, "embedding": [1]}, {"index": 1, "embedding": [1, 2]}]}`,
		`{"data": [{"index": 7, "embedding": [1]}]}`,
		`<html>`,
	} {
		remote := remoteAt(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, answer) })
		if _, err := remote.Embed(t.Context(), []string{"a", "b"}); err == nil {
			t.Errorf("%s gave no error", answer)
		}
	}
}

func TestRemoteErrorsDoNotQuoteTheCaller(t *testing.T) {
	remote := remoteAt(t, func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"error": {"message": "cannot embed 'my PIN is 1234'"}}`, http.StatusBadRequest)
	})
	_, err := remote.Embed(t.Context(), []string{"my PIN is 1234"})
	if err == nil || strings.Contains(err.Error(), "1234") || !strings.Contains(err.Error(), "400") {
		t.Errorf("got %v", err)
	}
	if health := remote.Health()[0]; health.Failed != 1 || health.Succeeded != 0 {
		t.Errorf("got %+v", health)
	}
}

func TestRemoteRefusesAHugeAnswer(t *testing.T) {
	server := sim.NewOpenAI(t)
	server.Fail(sim.Flood)
	_, err := NewRemote(slog.New(slog.DiscardHandler), Config{URL: server.URL, APIKey: sim.Key, Model: "small"}).Embed(t.Context(), []string{"a", "b"})
	if !errors.Is(err, capped.ErrTooLarge) || server.Flooded() > sim.FloodBytes/5 {
		t.Errorf("got %v after %d bytes", err, server.Flooded())
	}
}
