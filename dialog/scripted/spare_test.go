package scripted_test

import (
	"context"
	"errors"
	"testing"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
)

// endpoint gives each text a direction by its length, until it is down.
type endpoint struct {
	down  bool
	calls int
}

func (*endpoint) Name() string { return "endpoint" }

func (e *endpoint) Embed(_ context.Context, texts []string) ([][]float32, error) {
	if e.down {
		e.calls++
		return nil, errors.New("connection refused")
	}
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		vectors[i] = make([]float32, 16)
		vectors[i][len(text)%16] = 1
	}
	return vectors, nil
}

func TestWordingServesWhileTheEmbeddingsEndpointIsDown(t *testing.T) {
	def, err := agentfile.Parse("agent.yaml", []byte(`
id: test
intents:
  hours: {utterances: [when are you open, what are your opening hours, when do you close], response: Nine to five.}
  card: {utterances: [I lost my card, my card was stolen, block my card], response: Blocked.}
`), nil)
	if err != nil {
		t.Fatal(err)
	}
	embedder := &endpoint{}
	agent, err := agentfile.Build(t.Context(), def, agentfile.Services{Embedder: embedder})
	if err != nil {
		t.Fatal(err)
	}
	embedder.down = true
	c := dial(t, agent, dialog.Voice).say("I have lost my card")
	if c.err != nil || c.heard() != "Blocked." || c.result.Explain.Degraded == "" || embedder.calls != 1 {
		t.Errorf("got %q, %v, %q after %d calls", c.heard(), c.err, c.result.Explain.Degraded, embedder.calls)
	}
}
