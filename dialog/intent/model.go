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
	machines   []machine
	centre     []float32      // see centreOf
	embedder   embed.Embedder // nil for the lexical engine
	reader     *reader
	wording    *wording
	examples   *space
	neighbours *neighbours // nil unless the agent is small and has the embedded model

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
	// Doubtful says that the message may be a request that is only close to the best intent, so the caller should be asked.
	Doubtful bool
}

// Memo keeps the vectors of one turn's texts, so that models which have the same embedder embed a text once.
type Memo map[memoKey]embed.Packed

type memoKey struct{ embedder, text string }

// WithEmbedder returns the same model on another embedder, which must have the name of the one that it was trained with.
func (m *Model) WithEmbedder(embedder embed.Embedder) *Model {
	same := *m
	same.embedder = forIntents(embedder)
	return &same
}

// Classify scores every intent for a message. A message that is one of an
// intent's utterances, once processed, gives it a confidence of 1.
func (m *Model) Classify(ctx context.Context, text string) (Result, error) {
	return m.ClassifyWith(ctx, text, nil)
}

// ClassifyWith is Classify with a memo, which may be nil.
func (m *Model) ClassifyWith(ctx context.Context, text string, memo Memo) (Result, error) {
	words := m.reader.words(text)
	result := Result{Processed: strings.Join(words, " ")}
	if len(m.intents) == 0 {
		return result, nil
	}
	scores := slices.Repeat([]float64{math.Inf(-1)}, len(m.intents))
	var p point
	if len(words) > 0 && len(m.machines) > 0 {
		var err error
		p, err = m.locate(ctx, words, result.Processed, memo)
		if err != nil {
			return result, fmt.Errorf("understand a message: %w", err)
		}
		m.score(p, result.Processed, scores)
	}
	order := ranking(scores)
	best := order[0]
	doubtful := m.doubtfulScore(best)
	switch m.neighbours.judge(p, best, scores[best]-doubtful) {
	case perhapsNeighbour:
		result.Doubtful = true
	case neighbour: // every confidence falls under the threshold, and their order stays
		doubtful = scores[best] / neighbourShare
	}
	result.Scores = make([]Score, 0, len(order))
	for _, label := range order {
		result.Scores = append(result.Scores, Score{m.intents[label], confidence(scores[label], doubtful)})
	}
	return result, nil
}

// score raises each intent's score to that of its best machine, or to infinity for an exact match.
func (m *Model) score(p point, text string, scores []float64) {
	likeness := m.examples.likeness(p)
	for _, machine := range m.shortlist(p) {
		scores[machine.Intent] = max(scores[machine.Intent], float64(machine.score(likeness)))
	}
	for _, example := range m.known[text] {
		if example < m.utterances {
			scores[m.labels[example]] = math.Inf(1)
		}
	}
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

func (m *Model) locate(ctx context.Context, words []string, text string, memo Memo) (point, error) {
	if same := m.known[text]; same != nil {
		return m.examples.points[same[0]], nil
	}
	p := point{wording: m.wording.vector(words)}
	if m.embedder == nil {
		return p, nil
	}
	meaning, err := memo.embed(ctx, m.embedder, text)
	if err != nil {
		return p, err
	}
	if len(meaning.Values) != len(m.centre) {
		return p, embed.ErrWidth
	}
	p.meaning = recentre(meaning, m.centre)
	return p, nil
}

func (memo Memo) embed(ctx context.Context, embedder embed.Embedder, text string) (embed.Packed, error) {
	key := memoKey{embedder.Name(), text}
	if meaning, ok := memo[key]; ok {
		return meaning, nil
	}
	vectors, err := embedder.Embed(ctx, []string{text})
	if err != nil {
		return embed.Packed{}, err
	}
	meaning := embed.Pack(vectors[0])
	if memo != nil {
		memo[key] = meaning
	}
	return meaning, nil
}
