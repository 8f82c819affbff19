package rig

import (
	"context"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"
)

// One request in stallOdds waits for stallTime before it is served.
const (
	stallOdds = 20
	stallTime = 3 * time.Second
)

// staller holds up some of a provider's requests, picked by a seeded chance.
type staller struct {
	mu     sync.Mutex
	chance *rand.Rand
}

func stalling(seed uint64, serve http.HandlerFunc) http.HandlerFunc {
	s := &staller{chance: rand.New(rand.NewPCG(seed, seed))}
	return func(w http.ResponseWriter, r *http.Request) {
		s.wait(r.Context())
		serve(w, r) // also if its client has left, so that it is counted
	}
}

func (s *staller) wait(ctx context.Context) {
	s.mu.Lock()
	stalls := s.chance.IntN(stallOdds) == 0
	s.mu.Unlock()
	if stalls {
		select {
		case <-time.After(stallTime):
		case <-ctx.Done():
		}
	}
}

// serveStalling adds a model and a voice that stall under /stalls, and a second of each that does not under /spare.
func (p *providers) serveStalling(mux *http.ServeMux) {
	mux.HandleFunc("/stalls/chat/completions", stalling(1, p.chat))
	mux.HandleFunc("/stalls/audio/speech", stalling(2, p.speech))
	mux.HandleFunc("/spare/audio/speech", p.speech)
	mux.HandleFunc("/spare/chat/completions", func(w http.ResponseWriter, r *http.Request) {
		p.spareLLMCalls.Add(1)
		p.chat(w, r)
	})
}

// extraRequests adds how many requests there were beyond one for each reply and each clause. Every request to the second model counts as one.
func (p *providers) extraRequests(into Figures) {
	spare := float64(p.spareLLMCalls.Load())
	into["llm_extra"] = 100 * spare / max(1, float64(p.llmCalls.Load())-spare)
	repeated := float64(p.repeatedTexts.Load())
	into["tts_extra"] = 100 * repeated / max(1, float64(p.ttsCalls.Load())-repeated)
}
