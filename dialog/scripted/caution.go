package scripted

import (
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/consent"
)

// A message with one of these is close to a request in its wording, and may mean the opposite.
var negations = phrases(`dont|do not|didnt|did not|havent|have not|never|no need|not to|no quiero|pas|nicht|kein|keine`)

// rash reports whether the best intent would do what cannot be undone, unconfirmed, on words that may not ask for it:
// "don't block my card", "unblock my card", "why is my card blocked" or a weak match.
func (u understander) rash(v *verdict) bool {
	s := u.scripts[v.best()]
	if u.def.Understanding.FallbackBelow == 0 || v.rule == exactRule {
		return false
	}
	if !s.unconfirmed {
		return false
	}
	if s.hasUtterance(u.isYes) { // it answers a confirmation of the author's own making
		return u.readConsent(s.utterances()).Verdict == consent.NotYes
	}
	asks := func(text string) bool { return opensWith(text, questionWords) }
	return len(s.slots) == 0 && v.confidence() < fairlySure || u.unlike(s, negates) || u.unlike(s, asks) || u.undoes(s)
}

func (u understander) isYes(text string) bool {
	return consent.Read(text, consent.Question{Language: u.State.Language}).Verdict == consent.Yes
}

// unlike reports whether the input has a trait that none of the intent's utterances has.
func (u understander) unlike(s *script, trait func(text string) bool) bool {
	return trait(u.Input.Text) && !s.hasUtterance(trait)
}

// undoes reports whether the input has one of the intent's words with "un" before it.
func (u understander) undoes(s *script) bool {
	return slices.ContainsFunc(dialog.Words(u.Input.Text), func(word string) bool {
		plain, found := strings.CutPrefix(word, "un")
		return found && len(plain) > 3 && u.language().vocabulary[plain] && s.hasUtterance(saying(plain)) && !s.hasUtterance(saying(word))
	})
}

func (s *script) hasUtterance(trait func(text string) bool) bool {
	return slices.ContainsFunc(s.utterances(), trait)
}

func negates(text string) bool { return saying(negations...)(text) }

// saying returns a test of whether a text has any of the phrases.
func saying(list ...string) func(text string) bool {
	return func(text string) bool {
		said := padded(text)
		return slices.ContainsFunc(list, func(phrase string) bool { return strings.Contains(said, " "+phrase+" ") })
	}
}
