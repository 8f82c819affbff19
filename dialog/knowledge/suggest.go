package knowledge

import (
	"cmp"
	"context"
	"slices"
	"strings"
)

// Library is an engine that has documents.
type Library interface {
	// Searches returns a search for each of the engine's collections, within its categories.
	Searches() []Search
}

// Within returns a search that keeps to the collection's categories.
func (k *Collection) Within(search Search) Search {
	return func(ctx context.Context, question string, query Query) ([]Result, error) {
		query.Categories = k.Categories
		return search(ctx, question, query)
	}
}

// Suggestion is a passage for an operator to read, in plain text.
type Suggestion struct {
	Source  string `json:"source"`
	Heading string `json:"heading,omitempty"`
	Text    string `json:"text"`
}

// Suggest returns up to limit passages that bear on some questions. Those for an earlier question in the list come first.
func Suggest(ctx context.Context, library Library, questions []string, limit int) ([]Suggestion, error) {
	var suggestions []Suggestion
	for _, question := range questions {
		results, err := searchAll(ctx, library, question, limit)
		if err != nil {
			return nil, err
		}
		for _, result := range results {
			suggestion := Suggestion{Source: result.Source, Heading: strings.TrimSpace(strings.TrimSuffix(result.Text, result.body)), Text: result.Quote()}
			if suggestion.Text != "" && !slices.Contains(suggestions, suggestion) {
				suggestions = append(suggestions, suggestion)
			}
		}
		if len(suggestions) >= limit {
			return suggestions[:limit], nil
		}
	}
	return suggestions, nil
}

// searchAll returns the relevant passages of all collections, the best first.
func searchAll(ctx context.Context, library Library, question string, limit int) ([]Result, error) {
	var all []Result
	for _, search := range library.Searches() {
		results, err := search(ctx, question, Query{Limit: limit})
		if err != nil {
			return nil, err
		}
		all = append(all, results...)
	}
	// A word or two, such as "yes please", match any passage that happens to have them.
	brief := len(strings.Fields(question)) <= 2
	all = slices.DeleteFunc(all, func(r Result) bool { return !r.Answers && (brief || !r.Relevant) })
	slices.SortStableFunc(all, func(a, b Result) int { return cmp.Compare(b.Score, a.Score) })
	return all, nil
}
