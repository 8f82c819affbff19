package scripted

import (
	"slices"

	"trunkline/dialog/consent"
)

// rash reports whether the best intent should not be taken without asking. Either the words may be a neighbouring request,
// or it would do what cannot be undone, unconfirmed, on words that may not ask for it: "unblock my card",
// "why is my card blocked", a negation or a weak match.
func (u understander) rash(v *verdict) bool {
	s := u.scripts[v.best()]
	switch {
	case u.def.Understanding.FallbackBelow == 0 || v.rule == exactRule:
		return false
	case v.neighbourly || !s.unconfirmed:
		return v.neighbourly
	case slices.ContainsFunc(s.utterances(), u.isYes): // it answers a confirmation of the author's own making
		return u.readConsent(s.utterances()).Verdict == consent.NotYes
	}
	said, usual := u.sentence(v.text), u.language().habits[s.name]()
	weak := len(s.slots) == 0 && v.confidence() < fairlySure
	return weak || said.Denies() && !usual.denies || said.Asks() && !usual.asks || said.Reverses(usual.action)
}

func (u understander) isYes(text string) bool {
	return consent.Read(text, consent.Question{Language: u.State.Language, Catalog: u.profile.Catalog}).Verdict == consent.Yes
}
