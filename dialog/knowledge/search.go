package knowledge

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"
)

const (
	defaultLimit = 5
	// longestQuestion is how many bytes of a question are used.
	longestQuestion = 2000
	// embedWithin is how long a caller waits for the embedder before keywords answer alone.
	embedWithin = 3 * time.Second
	// shortlist is how many passages have their sentences looked at.
	shortlist = 10
)

// The shares of a score.
const (
	byMeaning   = 0.6
	byKeywords  = 0.2
	byCloseness = 0.2
)

// The scores at which a passage is relevant. They keep about 97% of the public
// XQuAD questions that have an answer, and about 5% of those that have none.
const (
	relevantScore    = 0.33
	relevantKeywords = 0.42 // without an embedder
)

// With no model to judge it, a passage must do better before a caller is given it. Sharing
// a word is not enough: its meaning must be like the question's too, or else very like it.
const (
	answerScore    = 0.36
	answerLikeness = 0.3
	sureLikeness   = 0.5
	answerKeywords = 0.5 // without an embedder
)

// Search is a function like Base.Search.
type Search func(ctx context.Context, question string, query Query) ([]Result, error)

// Query narrows a search.
type Query struct {
	// Categories limits the search to documents in them, or in categories within them. None means all documents.
	Categories []string
	// Limit is the most results to return; 0 means 5.
	Limit int
}

// Result is one passage, of at most 1,500 characters, under its headings.
type Result struct {
	// Source is the file's path within its folder, or the title of a document written in place.
	Source string `json:"source"`
	Text   string `json:"text"`
	// Score orders the results. It is about 0 for an unrelated passage and about 1 for the best there could be.
	Score float64 `json:"score"`
	// Relevant says that the passage is good enough to answer from.
	Relevant bool `json:"relevant"`
	// Answers says that the passage is good enough to be the answer itself.
	Answers bool `json:"-"`

	body string // Text without its headings
}

type candidate struct {
	passage         int
	score, likeness float32
	embedded        bool
}

// add raises the score. Where a passage's meaning is not known, its words make up the whole.
func (c *candidate) add(share, value float32) {
	if !c.embedded {
		share /= byKeywords + byCloseness
	}
	c.score += share * value
}

// Search returns the passages that best answer a question, best first. If the
// embedder fails or stalls, keywords answer alone. It fails only if ctx ends.
func (b *Base) Search(ctx context.Context, question string, query Query) ([]Result, error) {
	question = clip(strings.TrimSpace(question), longestQuestion)
	limit := query.Limit
	if limit <= 0 {
		limit = defaultLimit
	}
	b.awaitQuickIndexing(ctx)
	meaning := b.meanings.Load().embed(ctx, question)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	terms := b.keywords.weigh(question)
	best := b.shortlist(&meaning, b.keywords.scores(terms), query.Categories, max(limit, shortlist))
	for n, c := range best {
		best[n].add(byCloseness, b.keywords.closeness(terms, b.passages[c.passage].text))
	}
	slices.SortStableFunc(best, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	results := make([]Result, 0, len(best))
	for _, c := range best[:min(limit, len(best))] {
		p := b.passages[c.passage]
		relevant := c.score >= relevantKeywords || c.embedded && (c.score >= relevantScore || c.likeness >= b.relevantLikeness())
		results = append(results, Result{
			Source: b.documents[p.document].name, Text: p.text, Score: float64(c.score), Relevant: relevant,
			Answers: b.answers(c, terms), body: p.text[p.body:],
		})
	}
	return results, nil
}

func (b *Base) answers(c candidate, question []wanted) bool {
	if c.embedded {
		return c.likeness >= sureLikeness || c.score >= answerScore && c.likeness >= answerLikeness
	}
	// One word finds any passage that happens to have it, so it counts only as the passage's subject.
	p := b.passages[c.passage]
	onSubject := len(question) > 1 || b.keywords.closeness(question, p.title+" "+p.text[:p.body]) > 0
	return c.score >= answerKeywords && onSubject
}

// relevantLikeness lets in a passage that shares no word with the question.
// It rises with the base's size, as does the best likeness that chance gives.
func (b *Base) relevantLikeness() float32 {
	return float32(min(max(0.2+0.03*math.Log(float64(len(b.passages))), 0.27), 0.45))
}

// shortlist returns the best passages by keywords and meaning, best first.
func (b *Base) shortlist(meaning *embeddedQuestion, keywordScores []float32, categories []string, size int) []candidate {
	var best []candidate
	for _, d := range b.documents {
		if !d.within(categories) {
			continue
		}
		for n := d.first; n < d.end; n++ {
			c := candidate{passage: n}
			c.likeness, c.embedded = meaning.likeness(n)
			c.add(byMeaning, c.likeness)
			c.add(byKeywords, keywordScores[n])
			if c.score > 0 && (len(best) < size || c.score > best[size-1].score) {
				at, _ := slices.BinarySearchFunc(best, c, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.score, a.score), -1) })
				best = slices.Insert(best, at, c)
				best = best[:min(len(best), size)]
			}
		}
	}
	return best
}

func (d source) within(categories []string) bool {
	return len(categories) == 0 || slices.ContainsFunc(categories, func(category string) bool {
		rest, found := strings.CutPrefix(d.category, category)
		return found && (rest == "" || rest[0] == '/')
	})
}
