package consent

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"trunkline/dialog/sentence"
)

// question holds the words that an answer may repeat.
type question struct {
	Question
	lexicon *lexicon
	// follows gives, for each of the question's words, the words that come next in it.
	follows map[string][]string
	values  []string
	// excluded holds the words that the question rules out. Repeated alone, they ask for the opposite.
	excluded []string
	numbers  int
	undoes   bool // it would take something away, or alter it
}

var sentenceEnd = regexp.MustCompile(`[.?!؟।]+(?:\s+|$)|[。？！\n]`)

func readQuestion(asked Question, l *lexicon) question {
	q := question{Question: asked, lexicon: l, follows: map[string][]string{}, values: l.words(strings.Join(asked.Values, " "))}
	for _, part := range sentenceEnd.Split(asked.Text, -1) {
		words := l.words(part)
		q.undoes = q.undoes || q.undoneBy(words)
		// "Say yes to order, or cancel to stop" has the words for both answers.
		if slices.ContainsFunc(words, func(word string) bool { return l.options[word] }) {
			continue
		}
		for i, word := range words {
			next := singular(l.nextContent(words[i+1:]))
			q.follows[singular(word)] = append(q.follows[singular(word)], next)
			if isNumber(word) {
				q.numbers++
			}
			if l.excluding[word] {
				q.excluded = append(q.excluded, next)
			}
		}
	}
	return q
}

// has reports whether a word of an answer repeats the question, given those before it that did. The word after it, which may be empty, must too
// if the first takes its meaning from it: "4 people" does not repeat "2 people at 4", nor "from Rome" "from Paris to Rome".
func (q question) has(before []string, word, next string) bool {
	if slices.Contains(q.values, word) || q.hasVerb(word) {
		return true
	}
	follows, found := q.follows[singular(word)]
	switch {
	case slices.Contains(q.excluded, singular(word)):
		return len(before) > 0 && q.lexicon.excluding[before[len(before)-1]]
	case q.lexicon.roles[word]:
		return slices.Contains(q.values, next) || next != "" && slices.Contains(follows, singular(next))
	case isNumber(word) && next != "":
		return slices.Contains(follows, singular(next))
	case isNumber(word):
		return found && q.numbers == 1
	}
	return found
}

// stemLength is how many letters the forms of one verb share, as "cancelo" and "cancélela" do.
const stemLength = 4

// hasVerb reports whether a word is another form of the verb with which the question takes something away.
func (q question) hasVerb(word string) bool {
	if !q.lexicon.undoing[word] || len(word) < stemLength {
		return false
	}
	for own := range q.follows {
		if q.lexicon.undoing[own] && strings.HasPrefix(own, word[:stemLength]) {
			return true
		}
	}
	return false
}

// hasFormOf reports whether one of the question's words begins as a word does.
func (q question) hasFormOf(word string) bool {
	for own := range q.follows {
		if len(word) >= stemLength && strings.HasPrefix(own, word[:stemLength]) {
			return true
		}
	}
	return false
}

func (q question) negates() bool {
	return sentence.Read(q.Catalog.For(q.Language), q.Text).HasNegation()
}

// undoneBy reports whether any of the words takes something away.
func (q question) undoneBy(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return q.lexicon.undoing[word] })
}

func singular(word string) string {
	if len(word) <= 3 { // "as" is not several of "a"
		return word
	}
	return strings.TrimSuffix(word, "s")
}

func isNumber(word string) bool { return unicode.IsDigit(rune(word[0])) }
