package tts_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/openai"
)

// BenchmarkClause is two seconds of OpenAI's audio, from the request to mu-law.
func BenchmarkClause(b *testing.B) {
	audio := sim.Speak(media.Linear16k, "good morning my card is lost what time do you open today")[:2*2*24000]
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(audio) }))
	defer server.Close()
	chain := tts.NewChain(quiet, tts.Provider{Synthesizer: openai.New(tts.Config{URL: server.URL})})
	b.ReportAllocs()
	for b.Loop() {
		if err := chain.Synthesize(b.Context(), tts.Request{Text: "hello"}, func(tts.Chunk) {}); err != nil {
			b.Fatal(err)
		}
	}
}
