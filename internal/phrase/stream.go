package phrase

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Stream is a text and its tokens. Its methods take a token's index, which may lie beyond either end.
type Stream struct {
	text   string
	tokens []Token
}

// NewStream divides a text into tokens.
func NewStream(text string) *Stream {
	const usualBytes = 4 // of a word and its space
	return &Stream{text, slices.AppendSeq(make([]Token, 0, len(text)/usualBytes+1), Tokens(text))}
}

// Split returns a stream in which each word is replaced by its parts, unless it has none.
// Every part keeps the place in the text of the whole word.
func (s *Stream) Split(partsOf func(word string) []string) *Stream {
	var split []Token // nil until a word has parts, as most texts have none
	for n, t := range s.tokens {
		parts := partsOf(t.Text)
		switch {
		case parts != nil && split == nil:
			split = append(make([]Token, 0, len(s.tokens)+len(parts)), s.tokens[:n]...)
		case parts == nil && split != nil:
			split = append(split, t)
		}
		for _, part := range parts {
			t.Text, t.hash = part, hashOf(part)
			split = append(split, t)
		}
	}
	if split == nil {
		return s
	}
	return &Stream{s.text, split}
}

// Head returns the stream without token end and those after it.
func (s *Stream) Head(end int) *Stream { return &Stream{s.text, s.tokens[:end]} }

// ContinuesWord reports whether Split made token i and the one before it of one word.
func (s *Stream) ContinuesWord(i int) bool {
	return i > 0 && i < len(s.tokens) && s.tokens[i-1].Start == s.tokens[i].Start
}

// Len returns the number of tokens.
func (s *Stream) Len() int { return len(s.tokens) }

// Token returns token i, or the zero token.
func (s *Stream) Token(i int) Token {
	if i < 0 || i >= len(s.tokens) {
		return Token{}
	}
	return s.tokens[i]
}

// Word returns the text of token i, in lower case and without accents.
func (s *Stream) Word(i int) string { return s.Token(i).Text }

// Raw returns the text from token i up to token end, as it was written. Those tokens must exist.
func (s *Stream) Raw(i, end int) string { return s.text[s.tokens[i].Start:s.tokens[end-1].End] }

// IsFigures reports whether token i is a run of digits.
func (s *Stream) IsFigures(i int) bool { return s.Token(i).Class == Figures }

// IsLetters reports whether token i is a run of letters.
func (s *Stream) IsLetters(i int) bool { return s.Token(i).Class == Letters }

// IsSymbol reports whether token i is a character that is neither a letter nor a digit.
func (s *Stream) IsSymbol(i int) bool { return s.Token(i).Class == Symbol }

// Glued reports whether no space comes between token i and the one before it.
func (s *Stream) Glued(i int) bool { return s.Token(i).Glued }

// Capitalised reports whether token i, which must exist, begins with a capital.
func (s *Stream) Capitalised(i int) bool {
	first, _ := utf8.DecodeRuneInString(s.Raw(i, i+1))
	return unicode.IsUpper(first)
}

// InCapitals reports whether token i, which must exist, has no small letters.
func (s *Stream) InCapitals(i int) bool { return s.Raw(i, i+1) == strings.ToUpper(s.Word(i)) }

// Hyphenated reports whether a hyphen that is no token of its own comes before token i.
func (s *Stream) Hyphenated(i int) bool {
	return i > 0 && i < len(s.tokens) && s.tokens[i-1].End == s.tokens[i].Start-1 && s.text[s.tokens[i].Start-1] == '-'
}

// Is reports whether token i is one of the marks.
func (s *Stream) Is(i int, marks ...string) bool { return slices.Contains(marks, s.Word(i)) }

// SkipMark returns i+1 if token i is one of the marks, or else i.
func (s *Stream) SkipMark(i int, marks ...string) int {
	if s.Is(i, marks...) {
		return i + 1
	}
	return i
}

// Joins reports whether token i is one of the marks, with no space before it and with figures straight after it.
func (s *Stream) Joins(i int, marks ...string) bool {
	return s.Glued(i) && s.Is(i, marks...) && s.Glued(i+1) && s.IsFigures(i+1)
}

// Skip returns the token after the set's longest phrase that begins at token i. If there is none, it returns i.
func (s *Stream) Skip(i int, set Set) int {
	_, end := set.find(s, i)
	return end
}

// Has reports whether one of the set's phrases begins at token i.
func (s *Stream) Has(i int, set Set) bool { return s.Skip(i, set) > i }

// Contains reports whether one of the set's phrases is anywhere in the stream.
func (s *Stream) Contains(set Set) bool {
	for i := range s.tokens {
		if s.Has(i, set) {
			return true
		}
	}
	return false
}

// Follows reports whether one of the set's phrases ends just before token i.
func (s *Stream) Follows(i int, set Set) bool {
	if set.index == nil {
		return false
	}
	for start := max(0, i-set.index.longest); start < i; start++ {
		if s.Skip(start, set) == i {
			return true
		}
	}
	return false
}
