// Package consent decides whether an answer agrees to a question such as "Shall I cancel the visit?". An answer is a
// yes only if every word of it is accounted for: as assent, as courtesy, or as one of the question's own words and values.
// Anything left over might be a condition, a delay or a change of mind, so the caller is asked again.
package consent

import (
	"regexp"
	"slices"
	"strings"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// longestAnswer is in bytes. A longer answer says more than yes.
const longestAnswer = 400

// Verdict is what an answer amounts to.
type Verdict uint8

// The verdicts, from the least agreement to the most.
const (
	NotYes  Verdict = iota // a no, a hedge, a correction or anything else
	Repeats                // it only repeats the question's words or values
	Yes
)

// Question is what a caller was asked.
type Question struct {
	Text     string
	Language string
	// Catalog has the languages' words. If it is nil, they are the built-in ones.
	Catalog *language.Catalog
	// Values are more words that the answer may have, such as those known to give one of the question's values in another form.
	Values []string
}

// Answer is the reading of a caller's words.
type Answer struct {
	Verdict Verdict
	// Aside is a question that followed the yes, and that it cannot depend on.
	Aside string
}

// Read judges an answer in the question's language. One that has words from outside that, and none of its doubts, may be in another.
func Read(answer string, question Question) Answer {
	if len(answer) > longestAnswer {
		return Answer{}
	}
	own := question.Catalog.For(question.Language)
	asked := readQuestion(question, lexiconOf(own))
	best := readIn(lexiconOf(own), answer, asked)
	if best.Verdict != NotYes || lexiconOf(own).decides(answer) { // "no, super" refuses in Spanish, whatever it does in Polish
		return best
	}
	words := phrase.NewStream(answer)
	for _, other := range question.Catalog.All() {
		if best.Verdict == NotYes && other.Code != own.Code && (other.Code == language.Default || words.Contains(other.Consent().Abroad)) {
			best = readIn(lexiconOf(other), answer, asked)
		}
	}
	return best
}

// tally is what the words of an answer have turned out to be.
type tally struct {
	yes, assent, wish, afterYes bool
	repeats                     []string // the words that are not in the lexicon
	aside                       string
}

var endsHyphenated = regexp.MustCompile(`\pL-\pL+\PL*$`)

func readIn(l *lexicon, answer string, asked question) Answer {
	words := l.words(answer)
	// The "le" of "annulez-le" belongs to its verb, and does not begin something more.
	if last := len(words) - 1; last > 0 && slices.Contains(l.unfinished, words[last]) && endsHyphenated.MatchString(answer) {
		words = words[:last]
	}
	t, accounted := l.tally(words, asked)
	if slices.Contains(l.alone, strings.Join(words, " ")) {
		t, accounted = tally{assent: true}, true
	}
	if !accounted {
		return Answer{}
	}
	// To "Shall I cancel Tuesday's visit?", both "I want it" and "Tuesday is fine" ask to keep the visit.
	keeps := asked.undoes && (t.wish || len(t.repeats) > 0) && !asked.undoneBy(t.repeats)
	// A recogniser may end a plain "yes" with a question mark, but "right?" asks.
	asks := strings.ContainsAny(answer, "?¿？؟") && t.aside == "" && (t.assent || t.wish || len(t.repeats) > 0)
	trailsOff := !t.yes && (strings.HasSuffix(answer, "...") || strings.HasSuffix(answer, "…"))
	switch {
	case keeps, asks, trailsOff, t.afterYes && !t.yes:
		return Answer{}
	case t.yes || t.assent || t.wish:
		return Answer{Verdict: Yes, Aside: t.aside}
	case len(t.repeats) > 0:
		return Answer{Verdict: Repeats}
	}
	return Answer{}
}

// tally reads an answer from left to right, and reports whether every word is accounted for.
func (l *lexicon) tally(words []string, asked question) (t tally, accounted bool) {
	for len(words) > 0 {
		use, length := l.longest(words)
		switch use {
		case yes:
			t.yes = true
		case assent:
			t.assent = true
		case rebuttal:
			if asked.negates() {
				return t, false
			}
			t.assent = true
		case wish:
			t.wish = true
		case order:
			asksThat := slices.ContainsFunc(words[:length], asked.hasFormOf)
			t.wish, t.afterYes = t.wish || asksThat, t.afterYes || !asksThat
		case afterYes:
			t.afterYes = true
		case aside:
			t.aside = strings.Join(words[:length], " ")
			t.afterYes = true
		case doubt:
			return t, false
		case unknown:
			if !asked.has(t.repeats, words[0], l.nextContent(words[1:])) {
				return t, false
			}
			t.repeats = append(t.repeats, words[0])
			length = 1
		}
		if length == len(words) && slices.Contains(l.unfinished, strings.Join(words, " ")) {
			return t, false
		}
		words = words[length:]
	}
	return t, true
}
