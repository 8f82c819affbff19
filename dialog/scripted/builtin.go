package scripted

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/builtin"
)

const builtinPrefix = "builtin."

func builtinNames() []string {
	var names []string
	for _, name := range builtin.Names() {
		names = append(names, string(name))
	}
	slices.Sort(names)
	return names
}

// builtin returns the built-in intent that the input asks for, if the agent has it. On a keypad, 0 asks for a person.
func (u understander) builtin() (builtin.Match, error) {
	var match builtin.Match
	switch {
	case u.Input.Kind != dialog.Keys:
		var err error
		match, err = u.known().intents.Find(u.ctx, u.Input.Text, u.memo)
		if err != nil {
			return builtin.Match{}, err
		}
	case u.Input.Text == personKey:
		match = builtin.Match{Name: builtin.Person, Confidence: 1}
	}
	if !u.hasBuiltin(match.Name) || match.Name == builtin.Language && !u.canSwitchTo(builtin.NamedLanguage(u.Input.Text, u.profile.Catalog)) {
		return builtin.Match{}, nil
	}
	if match.Parting() && u.mayAnswer() {
		return builtin.Match{}, nil
	}
	return match, nil
}

// mayAnswer reports whether the input may answer a question of the agent's, as "no thanks" and "that's all" can.
func (u understander) mayAnswer() bool {
	if u.memory.open() != nil {
		return true
	}
	if !u.awaited {
		return false
	}
	answer := u.bareAnswer()
	return answer == no || answer == yes && u.firm()
}

func (e *Engine) hasBuiltin(name builtin.Name) bool {
	enabled, set := e.def.Builtins[string(name)]
	return enabled || !set
}

func (e *Engine) canSwitchTo(tag string) bool {
	_, spoken := e.profile.Match(tag)
	return spoken && len(e.profile.AllLanguages()) > 1
}

// aboutQuestion reports whether a built-in intent makes sense only as a reply to a question.
func aboutQuestion(name builtin.Name) bool {
	return name == builtin.Why || name == builtin.DontKnow || name == builtin.Ready || name == builtin.GoBack
}

// sure is the confidence at which the author's intent wins over a built-in one, whatever its utterances.
const sure = 0.9

// builtinRequest returns the built-in intent that an input outside a form has, unless an intent of the author's comes first.
func (u understander) builtinRequest(v *verdict) (builtin.Match, error) {
	least := u.def.Understanding.FallbackBelow
	if least == 0 || v.confidence() >= max(least, sure) {
		return builtin.Match{}, nil
	}
	b, err := u.builtin()
	if err != nil || b.Name == "" || u.authorWins(b, v) {
		return builtin.Match{}, err
	}
	if aboutQuestion(b.Name) && (b.Confidence < 1 || u.bareAnswer() != "") {
		return builtin.Match{}, nil
	}
	return b, nil
}

// authorWins reports whether one of the author's intents takes a built-in intent's place, and if so makes it the verdict's best.
// One does if it fits the words better, or has the built-in intent's examples among its utterances.
func (u understander) authorWins(b builtin.Match, v *verdict) bool {
	if v.best() != "" && v.confidence() >= u.def.Understanding.FallbackBelow {
		outside := u.memory.open() == nil
		yields := b.Name == builtin.Cancel || b.Name == builtin.Wait || b.Parting() || aboutQuestion(b.Name)
		switch {
		case outside && (v.confidence() >= sure || yields && !v.neighbourly):
			return true
		case v.confidence() > b.Confidence && v.best() != u.memory.intent() && !b.PlainlyPerson():
			return true
		case b.Name == builtin.Person && u.asksForPerson(u.scripts[v.best()]):
			return true
		}
	}
	for _, name := range u.language().claims[b.Name] {
		if u.memory.allows(u.scripts[name]) {
			v.scores, v.rule, v.neighbourly = []dialog.Score{{Intent: name, Confidence: 1}}, "replaces:"+string(b.Name), false
			return true
		}
	}
	return false
}

// asksForPerson reports whether one of an intent's first utterances does, as "talk to someone about a mortgage" does.
func (u understander) asksForPerson(s *script) bool {
	const mostRead = 20
	utterances := s.utterances()
	return slices.ContainsFunc(utterances[:min(len(utterances), mostRead)], func(text string) bool {
		return u.known().intents.Person(u.ctx, text).Name != ""
	})
}

func (u understander) repairFor(b builtin.Match) ([]command, error) {
	u.explain(builtinPrefix+string(b.Name), b.Confidence, "builtin:"+string(b.Name))
	return one(repairOf(b))
}
