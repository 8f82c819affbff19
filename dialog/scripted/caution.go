package scripted

import (
	"slices"
	"strings"

	"trunkline/dialog"
)

// A message with one of these is close to a request in its wording, and may mean the opposite.
var (
	negations = phrases(`dont|do not|didnt|did not|havent|have not|never|no need|not to|no quiero|pas|nicht|kein|keine`)
	callsOff  = phrases(`cancel|stop|forget it|never mind|cancela|annule|annulez|abbrechen`)
)

// rash reports whether the best intent would do what cannot be undone, unconfirmed, on words that may not ask for it:
// "don't block my card", "unblock my card", "why is my card blocked" or a weak match.
func (t *turn) rash(v *verdict) bool {
	s := t.scripts[v.best()]
	if t.def.Understanding.FallbackBelow == 0 || v.rule == exactRule {
		return false
	}
	if request := t.def.Actions[s.Action]; !request.Changes() || len(s.Confirm) > 0 {
		return false
	}
	asks := func(text string) bool { return opensWith(text, questionWords) }
	return len(s.slots) == 0 && v.confidence() < fairlySure || t.unlike(s, negates) || t.unlike(s, asks) || t.undoes(s)
}

// unlike reports whether the input has a trait that none of the intent's utterances has.
func (t *turn) unlike(s *script, trait func(text string) bool) bool {
	return trait(t.Input.Text) && !s.hasUtterance(trait)
}

// undoes reports whether the input has one of the intent's words with "un" before it.
func (t *turn) undoes(s *script) bool {
	return slices.ContainsFunc(dialog.Words(t.Input.Text), func(word string) bool {
		plain, found := strings.CutPrefix(word, "un")
		return found && len(plain) > 3 && t.language().vocabulary[plain] && s.hasUtterance(saying(plain)) && !s.hasUtterance(saying(word))
	})
}

func (s *script) hasUtterance(trait func(text string) bool) bool {
	for _, utterances := range s.Utterances {
		if slices.ContainsFunc(utterances.Text, trait) {
			return true
		}
	}
	return false
}

func negates(text string) bool { return saying(negations...)(text) }

// saying returns a test of whether a text has any of the phrases.
func saying(list ...string) func(text string) bool {
	return func(text string) bool {
		said := padded(text)
		return slices.ContainsFunc(list, func(phrase string) bool { return strings.Contains(said, " "+phrase+" ") })
	}
}
