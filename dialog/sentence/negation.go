package sentence

import (
	"slices"
	"strings"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// denial is one negation in a sentence.
type denial struct {
	root    string // of the word that is denied
	refusal bool   // the caller does not want it, as against cannot do it or has not done it
}

// Action is what an intent's utterances ask for, as far as a negation can bear on it.
type Action struct {
	affirmed map[string]bool // the roots of the words that may be its verbs
	named    map[string]bool // the roots of all its words
	denied   map[string]bool // the roots that its own utterances deny, as "I can't log in" does
	titled   map[string]bool // the affirmed roots that are also in its name
	// complaint says that the intent is about something that does not work, and riddance that it is about being rid of something.
	complaint, riddance bool
}

// complaintShare is one in how many of an intent's utterances, at least, speak of trouble if the intent is a complaint.
const complaintShare = 3

// ActionOf learns an intent's action from its name and its utterances.
func ActionOf(l *language.Language, name string, utterances []string) *Action {
	a := &Action{affirmed: map[string]bool{}, named: map[string]bool{}, denied: map[string]bool{}, titled: map[string]bool{}}
	troubled := 0
	for _, text := range utterances {
		if a.learn(Read(l, text)) {
			troubled++
		}
	}
	title := Read(l, name)
	for _, word := range title.Words() {
		a.titled[title.root(word)] = a.affirmed[title.root(word)]
	}
	a.complaint = a.learn(title) || troubled*complaintShare >= len(utterances)
	return a
}

// learn adds one utterance, and reports whether it speaks of trouble.
func (a *Action) learn(s Sentence) (troubled bool) {
	denials := s.denials()
	for _, d := range denials {
		a.denied[d.root] = true
		a.riddance = a.riddance || d.refusal
	}
	for _, root := range s.absentFaults() {
		a.denied[root] = true
	}
	a.riddance = a.riddance || s.has(s.words.Undoing)
	troubled = len(denials) > 0 || s.has(s.words.Troubles)
	// "When will I get it?" asks for nothing that "I did not get it" could deny.
	affirms := !troubled && !s.Asks()
	for i := range s.tokens.Len() {
		if !s.tokens.IsLetters(i) || s.tokens.Has(i, s.words.Courtesies) {
			continue
		}
		root := s.root(s.tokens.Word(i))
		a.named[root] = true
		if affirms && !s.tokens.Follows(i, s.words.Articles) {
			a.affirmed[root] = true
		}
	}
	return troubled
}

// HasNegation reports whether the text denies or refuses anything.
func (s Sentence) HasNegation() bool {
	return s.has(s.words.Negations) || s.has(s.words.Refusals) || len(s.absentFaults()) > 0
}

// Denies reports whether the text has a negation, and does not say merely that something cannot be done.
func (s Sentence) Denies() bool { return s.HasNegation() && !s.has(s.words.Inabilities) }

// Negates reports whether the text denies an intent's own action. "I can't pay my bill" negates paying,
// but "I can't find my card" does not negate losing it, nor "I can't log in" an intent about just that.
func (s Sentence) Negates(a *Action) bool {
	if slices.ContainsFunc(s.absentFaults(), func(root string) bool { return a.named[root] && !a.denied[root] }) {
		return true
	}
	return slices.ContainsFunc(s.denials(), func(d denial) bool {
		switch {
		case a.denied[d.root]:
			return false
		case d.refusal && a.riddance: // "I don't want my subscription" asks to cancel it, and "I don't want to cancel" does not
			return a.affirmed[d.root] && s.undoes(d.root)
		case d.refusal:
			return a.named[d.root]
		case a.complaint: // "I haven't lost my card" negates lost_card, though its callers often say "I can't find it"
			return a.titled[d.root] && s.Denies()
		}
		return a.affirmed[d.root]
	})
}

// absentFaults returns the roots of the faults that the text says do not exist, as in "there is no gas leak".
func (s Sentence) absentFaults() []string {
	const longestName = 3 // words
	var roots []string
	for i := range s.tokens.Len() {
		from := s.tokens.Skip(i, s.words.Absences)
		for at := from; from > i && at < from+longestName && s.tokens.IsLetters(at); at++ {
			if s.tokens.Has(at, s.words.Faults) {
				roots = append(roots, s.root(s.tokens.Word(at)))
			}
		}
	}
	return roots
}

// undoes reports whether a root is that of a verb such as "cancel".
func (s Sentence) undoes(root string) bool {
	for word := range s.words.Undoing.FirstWords() {
		if s.root(word) == root {
			return true
		}
	}
	return false
}

// Reverses reports whether the text has one of an intent's verbs with a prefix such as "un", which the intent itself lacks.
func (s Sentence) Reverses(a *Action) bool {
	const shortestVerb = 4
	for _, word := range s.Words() {
		for _, prefix := range s.words.Reversals {
			verb, found := strings.CutPrefix(word, phrase.Fold(prefix))
			if found && len(verb) >= shortestVerb && a.named[s.root(verb)] && !a.named[s.root(word)] {
				return true
			}
		}
	}
	return false
}

func (s Sentence) denials() []denial {
	var denials []denial
	for i := 0; i < s.tokens.Len(); i++ {
		afterRefusal, afterNegation := s.tokens.Skip(i, s.words.Refusals), s.tokens.Skip(i, s.words.Negations)
		if afterRefusal == i && afterNegation == i {
			continue
		}
		// "Not my balance" turns a thing down, as "this is not my payment" does not.
		turnsDown := i == s.skip(0, s.words.Fillers) && s.tokens.Has(afterNegation, s.words.Articles)
		d := denial{refusal: afterRefusal > i || turnsDown}
		at := i
		i = s.deniedWord(max(afterRefusal, afterNegation), d.refusal)
		for _, word := range s.denied(at, i) {
			d.root = s.root(word)
			denials = append(denials, d)
		}
	}
	return denials
}

// denied returns the words that a negation at one token bears on, given the first token after it that it could.
// If it ends its clause, as in "sperren Sie die Karte nicht", they are those that came before it, without the nouns.
func (s Sentence) denied(negation, next int) []string {
	ends := !s.tokens.IsLetters(next) || s.tokens.Has(next, s.words.Joins) || s.tokens.Has(next, s.words.Thanks)
	var words []string
	if !ends {
		words = append(words, s.tokens.Word(next))
	}
	if !s.tokens.Has(negation, s.words.AfterVerbs) || !ends && !s.tokens.Has(next, s.words.Articles) {
		return words
	}
	for i := negation - 1; s.tokens.IsLetters(i) && !s.tokens.Has(i, s.words.Joins); i-- {
		if !s.tokens.Follows(i, s.words.Articles) && !s.language.Understanding().StopWords[s.tokens.Word(i)] {
			words = append(words, s.tokens.Word(i))
		}
	}
	return words
}

// deniedWord returns the token that a negation which ends at token i bears on. A refusal may bear on a thing, past its article.
func (s Sentence) deniedWord(i int, refusal bool) int {
	for {
		next := s.tokens.Skip(i, s.words.Helpers)
		if refusal {
			next = max(next, s.tokens.Skip(i, s.words.Articles))
		}
		if next == i {
			return i
		}
		i = next
	}
}

// root returns a word's stem, or that of the first word which names the same action.
func (s Sentence) root(word string) string { return rootsOf(s.language)(word) }

var rootsOf = language.Derive(func(l *language.Language) func(string) string {
	stemOf, same := language.Stemmer(l.Code, l.Understanding()), map[string]string{}
	for _, words := range l.Grammar().SameActions {
		for _, word := range words {
			same[stemOf(phrase.Fold(word))] = stemOf(phrase.Fold(words[0]))
		}
	}
	return func(word string) string {
		root := stemOf(word)
		if first, ok := same[root]; ok {
			return first
		}
		return root
	}
})
