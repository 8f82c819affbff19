package sentence

import "trunkline/internal/phrase"

// Clause is a part of a text that may be a request of its own. Start and End are bytes of the text.
type Clause struct {
	Text       string
	Start, End int
}

// Clauses divides the text at punctuation, at words such as "and", and where the caller starts afresh.
// Parts that have only fillers are left out.
func (s Sentence) Clauses() []Clause { return s.divide(s.words.Joins) }

// Phrases divides the text as Clauses does, and also before the subject or the reason of a request.
func (s Sentence) Phrases() []Clause { return s.divide(s.words.Joins, s.words.Topics) }

func (s Sentence) divide(joins ...phrase.Set) []Clause {
	var clauses []Clause
	start := 0
	closeAt := func(end int) {
		if s.skip(start, s.words.Fillers) < end {
			from, to := s.tokens.Token(start).Start, s.tokens.Token(end-1).End
			clauses = append(clauses, Clause{s.text[from:to], from, to})
		}
	}
	for i := 0; i < s.tokens.Len(); {
		next := s.afterBreak(i, joins)
		switch {
		case next > i:
			closeAt(i)
			start, i = next, next
		case i > start && s.tokens.Has(i, s.words.Restarts) && !s.tokens.Follows(i, s.words.Questions):
			closeAt(i)
			start, i = i, s.tokens.Skip(i, s.words.Restarts)
		default:
			i = max(i+1, s.tokens.Skip(i, s.words.Restarts))
		}
	}
	closeAt(s.tokens.Len())
	return clauses
}

// afterBreak returns the token after a mark or a joining word at token i, or else i. The stop in "1.50" is no mark.
func (s Sentence) afterBreak(i int, joins []phrase.Set) int {
	withinFigures := s.tokens.IsFigures(i-1) && s.tokens.Joins(i, ".", ",")
	if s.tokens.Is(i, ".", ",", ";", "?", "!", "¿", "¡", "。", "、", "，", "？", "！", "،", "؟", "।") && !withinFigures {
		return i + 1
	}
	next := i
	for _, set := range joins {
		next = max(next, s.tokens.Skip(i, set))
	}
	return next
}
