package entity

import (
	"trunkline/internal/phrase"
	"trunkline/language"
)

// sentence is the token stream that every parser reads.
//
// A parser's methods take the index i of the token to begin at, and return the index after what they read.
// That is i itself if what they look for is not there.
type sentence struct {
	*phrase.Stream
	answers *language.Answers
	asked   bool // the text answers a prompt for the entity
}

func newSentence(tokens *phrase.Stream, lang *language.Language, asked bool) *sentence {
	if numbers := lang.Numbers(); numbers.HasParts() {
		tokens = tokens.Split(numbers.Parts)
	}
	return &sentence{tokens, lang.Answers(), asked}
}

// skipPause passes over up to eight punctuation marks and hesitations.
func (s *sentence) skipPause(i int) int {
	for limit := i + 8; i < limit && s.isPause(i); {
		i++
	}
	return i
}

func (s *sentence) isPause(i int) bool {
	return s.IsSymbol(i) && s.Is(i, ",", ".", "-", "!", "?", ";", ":", "…", "—", "¡", "¿") || s.Has(i, s.answers.Hesitations)
}

// endsAt reports whether nothing more is said from token i on.
func (s *sentence) endsAt(i int) bool { return s.skipPause(i) >= s.Len() }

// endsPolitelyAt reports whether nothing more than thanks is said from token i on.
func (s *sentence) endsPolitelyAt(i int) bool {
	return s.endsAt(s.Skip(s.skipPause(i), s.answers.Thanks))
}

// isWholeAnswer reports whether the tokens from i to end answer a prompt, with only courtesies around them.
func (s *sentence) isWholeAnswer(i, end int) bool {
	return s.asked && s.skipPause(s.Skip(s.skipPause(0), s.answers.LeadIns)) >= i && s.endsPolitelyAt(end)
}

// isCorrection reports whether the tokens from i to end take back what came before them.
func (s *sentence) isCorrection(i, end int) bool {
	corrected := false
	for range 4 {
		i = s.skipPause(i)
		if next := s.Skip(i, s.answers.Corrections); next > i && i < end {
			i, corrected = next, true
		}
	}
	return corrected && s.Skip(s.skipPause(i), s.answers.LeadIns) >= end
}

// wordEnd returns the token after the word that token i is a part of.
func (s *sentence) wordEnd(i int) int {
	end := i + 1
	for s.ContinuesWord(end) {
		end++
	}
	return end
}

// gluedFigures reports whether token i is figures with no space before them.
func (s *sentence) gluedFigures(i int) bool { return s.Glued(i) && s.IsFigures(i) }

// gluedLetters reports whether token i is letters with no space before them.
func (s *sentence) gluedLetters(i int) bool { return s.Glued(i) && s.IsLetters(i) }

// insideWord reports whether letters come straight before token i.
func (s *sentence) insideWord(i int) bool { return s.Glued(i) && s.IsLetters(i-1) }

func (s *sentence) isCurrencySign(i int) bool { return s.Is(i, "$", "£", "€") }

// skipMarkOr passes over one of the marks, or else over one of the set's phrases.
func (s *sentence) skipMarkOr(i int, set phrase.Set, marks ...string) int {
	return max(s.SkipMark(i, marks...), s.Skip(i, set))
}

// skipLink passes over what joins the ends of a range that opens at another token. "And" does so only after "between".
func (s *sentence) skipLink(i, opening int, words *language.RangeWords) int {
	if s.Has(opening, words.Between) && s.Has(i, words.And) {
		return s.Skip(i, words.And)
	}
	return s.Skip(i, words.Links)
}
