package consent

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// use is what a phrase does in an answer. See [language.Consent].
type use uint8

const (
	unknown use = iota
	yes
	assent
	rebuttal
	wish
	order
	filler
	afterYes
	aside
	doubt
)

// lexicon is one language's phrases, ready to look up.
type lexicon struct {
	contractions                       map[string]string
	keepAccents                        bool
	alone, unfinished                  []string
	phrases                            phraseTree
	roles, excluding, undoing, options map[string]bool
}

// phraseTree holds phrases word by word.
type phraseTree struct {
	use  use // of the phrase that ends here
	next map[string]*phraseTree
}

var lexiconOf = language.Derive(func(lang *language.Language) *lexicon {
	words := lang.Consent()
	l := &lexicon{contractions: words.Contractions, keepAccents: words.KeepAccents}
	// A phrase that is in two lists has the use of the later.
	l.add(words.Doubts, doubt)
	l.add(words.Filler, filler)
	l.add(words.AfterYes, afterYes)
	l.add(words.Asides, aside)
	l.add(words.Orders, order)
	l.add(words.Wishes, wish)
	l.add(words.Assent, assent)
	l.add(words.Rebuttals, rebuttal)
	l.add(words.Yes, yes)
	l.roles, l.excluding = l.set(words.Roles), l.set(words.Excluding)
	l.undoing, l.options = l.set(words.Undoing), l.set(words.Options)
	l.alone, l.unfinished = l.normalised(words.Alone), l.normalised(words.Unfinished)
	return l
})

func (l *lexicon) add(patterns []string, use use) {
	for _, text := range phrase.Expand(patterns...) {
		node := &l.phrases
		for _, word := range l.words(text) {
			if node.next == nil {
				node.next = map[string]*phraseTree{}
			}
			if node.next[word] == nil {
				node.next[word] = &phraseTree{}
			}
			node = node.next[word]
		}
		node.use = use
	}
}

func (l *lexicon) normalised(phrases []string) []string {
	var all []string
	for _, phrase := range phrases {
		all = append(all, strings.Join(l.words(phrase), " "))
	}
	return all
}

func (l *lexicon) set(patterns []string) map[string]bool {
	set := map[string]bool{}
	for _, word := range l.words(strings.Join(phrase.Expand(patterns...), " ")) {
		set[word] = true
	}
	return set
}

// longest returns the use and the length of the longest phrase that the words begin with.
func (l *lexicon) longest(words []string) (found use, length int) {
	node := &l.phrases
	for i, word := range words {
		node = node.next[word]
		if node == nil {
			break
		}
		if node.use != unknown {
			found, length = node.use, i+1
		}
	}
	return found, length
}

// decides reports whether a text is this language's alone to judge: it has one of the doubts, or nothing but the lexicon's phrases.
func (l *lexicon) decides(text string) bool {
	knowsAll := true
	for words := l.words(text); len(words) > 0; {
		use, length := l.longest(words)
		if use == doubt {
			return true
		}
		knowsAll = knowsAll && use != unknown
		words = words[max(length, 1):]
	}
	return knowsAll
}

// nextContent returns the first of the words after any filler, or nothing if that is one of the lexicon's.
func (l *lexicon) nextContent(words []string) string {
	for len(words) > 0 {
		switch use, length := l.longest(words); use {
		case unknown:
			return words[0]
		case filler:
			words = words[length:]
		default:
			return ""
		}
	}
	return ""
}

// words splits a text into lower-case words, with contractions written out. Each emoji is a word, since 👎 is not punctuation,
// and so is each character of a script that has no spaces.
func (l *lexicon) words(text string) []string {
	var spaced strings.Builder
	for _, r := range l.fold(norm.NFKD.String(text)) {
		switch {
		case unicode.Is(unicode.Variation_Selector, r):
		case unicode.Is(unicode.So, r), phrase.Unspaced(r):
			spaced.WriteString(" " + string(r) + " ")
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			spaced.WriteRune(r)
		default:
			spaced.WriteByte(' ')
		}
	}
	var words []string
	for word := range strings.FieldsSeq(spaced.String()) {
		if full, short := l.contractions[word]; short {
			words = append(words, strings.Fields(full)...)
		} else {
			words = append(words, word)
		}
	}
	return words
}

func (l *lexicon) fold(text string) string {
	if l.keepAccents {
		return strings.ToLower(text)
	}
	return phrase.Fold(text)
}
