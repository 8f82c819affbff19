package google

import (
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/stt"
)

// recite writes text in pieces that do not fall between words, waiting after each, and returns what a flush gives.
func recite(t *testing.T, r *Recognizer, text string, piece int, wait time.Duration) string {
	t.Helper()
	defer r.Close()
	answer := make(chan stt.Result, 1)
	opened, err := r.Open(t.Context(), stt.Options{Language: "en-US"}, func(result stt.Result) {
		if result.Flushes > 0 || result.Err != nil {
			answer <- result
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	defer opened.Close()
	opened.Begin(1, stt.Expect{})
	for chunk := range slices.Chunk(sim.Speak(media.ULaw, text), piece) {
		opened.Write(chunk)
		sim.Idle(wait)
	}
	opened.Flush()
	result := <-answer
	if result.Err != nil {
		t.Fatal(result.Err)
	}
	return result.Text
}

func TestRotationLosesNoWord(t *testing.T) {
	text := strings.TrimSpace(strings.Repeat("good morning my card is lost today ", 10))
	for name, limits := range map[string]struct{ ours, theirs time.Duration }{
		"before the limit": {ours: 300 * time.Millisecond},
		"after an abort":   {ours: time.Hour, theirs: 5 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := sim.NewGoogleSpeech(t, sim.GoogleRules{StreamLimit: limits.theirs})
			r := New(stt.Config{URL: server.URL, Project: "test"})
			r.rotateAfter = limits.ours
			if got := recite(t, r, text, 900, 10*time.Millisecond); got != text || server.Requests() < 3 {
				t.Errorf("over %d streams, got %q", server.Requests(), got)
			}
		})
	}
}

func TestAnIdleStreamIsClosedBeforeGoogleAbortsIt(t *testing.T) {
	server := sim.NewGoogleSpeech(t, sim.GoogleRules{})
	r := New(stt.Config{URL: server.URL, Project: "test"})
	r.idleAfter = 10 * time.Millisecond
	if got := recite(t, r, "yes please", len(sim.Speak(media.ULaw, "yes")), 300*time.Millisecond); got != "yes please" || server.Requests() != 2 {
		t.Errorf("over %d streams, got %q", server.Requests(), got)
	}
}

func TestAMissingKeyFileIsAnErrorAtFirstUse(t *testing.T) {
	r := New(stt.Config{URL: "https://127.0.0.1:0", Project: "test", Credentials: t.TempDir() + "/missing.json"})
	defer r.Close()
	if _, err := r.Open(t.Context(), stt.Options{}, nil); err == nil || !strings.Contains(err.Error(), "missing.json") {
		t.Errorf("got %v", err)
	}
}
