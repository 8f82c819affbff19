package intent

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"trunkline/dialog/embed"
)

// Model classifies messages. It is safe for concurrent use.
type Model struct {
	machines []machine
	centre   []float32      // see centreOf
	embedder embed.Embedder // nil for the lexical engine
	reader   *reader
	wording  *wording
	examples *space

	intents    []string
	sizes      []int            // how many examples each intent has
	labels     []int            // the intent of each example
	known      map[string][]int // the examples that have each processed text
	utterances int              // the examples from here on are the intents' names
	authored   int              // and from here on, the background
	subjects   [][]int          // the examples on each subject of small talk
}

// Score is how sure the model is of one intent, from 0 to 1.
type Score struct {
	Intent     string
	Confidence float64
}

// Result explains one message.
type Result struct {
	Processed string  // the message as it was matched
	Scores    []Score // of every intent, best first
}

// Classify scores every intent for a message. A message that is one of an
// intent's utterances, once processed, gives it a confidence of 1.
func (m *Model) Classify(ctx context.Context, text string) (Result, error) {
	words := m.reader.words(text)
	result := Result{Processed: strings.Join(words, " ")}
	scores, err := m.score(ctx, words, result.Processed)
	if err != nil || len(scores) == 0 {
		return result, err
	}
	order := ranking(scores)
	doubtful := m.doubtfulScore(order[0])
	result.Scores = make([]Score, 0, len(order))
	for _, label := range order {
		result.Scores = append(result.Scores, Score{m.intents[label], confidence(scores[label], doubtful)})
	}
	return result, nil
}

// score returns each intent's best machine's score, or infinity for an exact match.
func (m *Model) score(ctx context.Context, words []string, text string) ([]float64, error) {
	scores := slices.Repeat([]float64{math.Inf(-1)}, len(m.intents))
	if len(words) == 0 || len(m.machines) == 0 {
		return scores, nil
	}
	p, err := m.locate(ctx, words, text)
	if err != nil {
		return nil, fmt.Errorf("understand a message: %w", err)
	}
	likeness := m.examples.likeness(p)
	for _, machine := range m.shortlist(p) {
		scores[machine.Intent] = max(scores[machine.Intent], float64(machine.score(likeness)))
	}
	for _, example := range m.known[text] {
		if example < m.utterances {
			scores[m.labels[example]] = math.Inf(1)
		}
	}
	return scores, nil
}

// shortlist returns the machines worth running. In a large agent most are about
// other things and would score nothing, after reading megabytes of examples.
func (m *Model) shortlist(p point) []machine {
	const length, fewExamples = 24, 3000
	if len(m.labels) <= fewExamples || len(m.machines) <= length || m.embedder == nil {
		return m.machines
	}
	nearness := make([]float64, len(m.machines))
	for i, machine := range m.machines {
		nearness[i] = float64(p.meaning.Dot(machine.Gist))
	}
	nearest := make([]machine, length)
	for place, i := range ranking(nearness)[:length] {
		nearest[place] = m.machines[i]
	}
	return nearest
}

// ranking returns the positions of values, greatest first.
func ranking(values []float64) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(values[b], values[a]) })
	return order
}

func (m *Model) locate(ctx context.Context, words []string, text string) (point, error) {
	if same := m.known[text]; same != nil {
		return m.examples.points[same[0]], nil
	}
	p := point{wording: m.wording.vector(words)}
	if m.embedder == nil {
		return p, nil
	}
	vectors, err := m.embedder.Embed(ctx, []string{text})
	if err != nil {
		return p, err
	}
	meaning := embed.Pack(vectors[0])
	if len(meaning.Values) != len(m.centre) {
		return p, embed.ErrWidth
	}
	p.meaning = recentre(meaning, m.centre)
	return p, nil
}
