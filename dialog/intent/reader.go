package intent

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"trunkline/language"
)

// shortestRequest is how many words must follow "hello" for it to be only an opener.
const shortestRequest = 3

// reader turns text into words, the same way for utterances and messages.
type reader struct {
	keepSymbols       bool
	contractions      map[string]string // nil when they are not expanded
	contractedEndings map[string]string
	openers           language.Words      // words that are dropped from the start of a request
	synonyms          map[string][]string // the words that replace a phrase
	longest           int                 // words in the longest such phrase
	speller           *speller            // nil when spelling is not corrected
}

func newReader(settings Settings, words *language.Understanding) *reader {
	r := &reader{keepSymbols: settings.SpecialCharacters == "keep", synonyms: map[string][]string{}}
	if settings.Contractions {
		r.contractions, r.contractedEndings = words.Contractions, words.ContractedEndings
	}
	if settings.StopWords != "keep" {
		r.openers = words.Openers
	}
	for _, term := range slices.Sorted(maps.Keys(settings.Synonyms)) {
		for _, synonym := range append([]string{term}, settings.Synonyms[term]...) {
			phrase := r.plainWords(synonym)
			r.synonyms[strings.Join(phrase, " ")] = r.plainWords(term)
			r.longest = max(r.longest, len(phrase))
		}
	}
	return r
}

func (r *reader) words(text string) []string {
	words := r.plainWords(text)
	for len(words) > shortestRequest && r.openers[words[0]] {
		words = words[1:]
	}
	if r.speller != nil {
		for i, word := range words {
			words[i] = r.speller.correct(word)
		}
	}
	return r.replaceSynonyms(words)
}

func (r *reader) plainWords(text string) []string {
	written := split(text, r.keepSymbols)
	words := make([]string, 0, len(written)+1)
	for _, word := range written {
		for part := range strings.FieldsFuncSeq(r.expand(word), func(c rune) bool { return c == ' ' || c == '\'' }) {
			words = append(words, part)
		}
	}
	return words
}

func (r *reader) replaceSynonyms(words []string) (replaced []string) {
	if len(r.synonyms) == 0 {
		return words
	}
	for len(words) > 0 {
		term, length := words[:1], 1
		for n := min(r.longest, len(words)); n > 0; n-- {
			if found, ok := r.synonyms[strings.Join(words[:n], " ")]; ok {
				term, length = found, n
				break
			}
		}
		replaced, words = append(replaced, term...), words[length:]
	}
	return replaced
}

// split returns words in lower case, with their apostrophes. In scripts that
// have no spaces, each character is a word.
func split(text string, keepSymbols bool) []string {
	var spaced strings.Builder
	spaced.Grow(len(text))
	for _, c := range norm.NFKC.String(strings.ReplaceAll(text, "´", "'")) {
		switch {
		case 'a' <= c && c <= 'z':
			spaced.WriteByte(byte(c))
		case strings.ContainsRune("'’‘`ʼ", c):
			spaced.WriteByte('\'')
		case c >= utf8.RuneSelf && unicode.In(c, unicode.Cf, unicode.Variation_Selector):
		case c >= utf8.RuneSelf && unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana),
			keepSymbols && (unicode.IsPunct(c) || unicode.IsSymbol(c)):
			spaced.WriteString(" " + string(c) + " ")
		case unicode.IsLetter(c) || unicode.IsNumber(c) || unicode.IsMark(c):
			spaced.WriteRune(unicode.ToLower(c))
		default:
			spaced.WriteByte(' ')
		}
	}
	return strings.Fields(spaced.String())
}

// expand spells out a contraction, also one that is typed without its apostrophe.
func (r *reader) expand(word string) string {
	if full := cmp.Or(r.contractions[word], r.contractions[strings.ReplaceAll(word, "'", "")]); full != "" {
		return full
	}
	if start, ending, _ := strings.Cut(word, "'"); r.contractedEndings[ending] != "" {
		return start + " " + r.contractedEndings[ending]
	}
	return word
}

// nameText turns an intent's name, such as lostCard or faq_12.opening_hours, into a phrase.
func nameText(name string) string {
	var spaced strings.Builder
	previous := ' '
	for _, c := range name {
		if unicode.IsUpper(c) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		previous = c
		if unicode.IsLetter(c) || unicode.IsMark(c) {
			spaced.WriteRune(c)
		} else {
			spaced.WriteByte(' ')
		}
	}
	words := slices.DeleteFunc(strings.Fields(spaced.String()), func(word string) bool { return len(word) == 1 })
	return strings.Join(words, " ")
}
