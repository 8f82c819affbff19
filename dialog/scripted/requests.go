package scripted

import (
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/sentence"
)

const (
	// mostClauses is the most that are classified one by one, which bounds a turn's time.
	mostClauses = 4
	// trace is the least confidence, in a whole message, of an intent that one of its clauses may ask for.
	trace = 0.12
	// insisted is the least confidence with which the rest of a message asks for an intent that one clause negates.
	insisted = 0.8
)

// requestReader works out what a message asks for, clause by clause.
type requestReader struct{ understander }

// affirmed scores a text without what it negates: "I haven't lost my card, I just want my balance" asks for the balance.
func (rr requestReader) affirmed(text string) (*verdict, error) {
	v, err := rr.scoreText(text)
	least := rr.def.Understanding.FallbackBelow
	if err != nil || least == 0 || v.confidence() < least || v.rule == exactRule || len(text) > longestSubstituted {
		return v, err
	}
	said, negated := rr.sentence(text), v.best()
	if !rr.negates(said, negated) {
		return v, nil
	}
	var kept []string
	for _, clause := range said.Clauses() {
		if !rr.negates(rr.sentence(clause.Text), negated) {
			kept = append(kept, clause.Text)
		}
	}
	rest, err := rr.scoreText(strings.Join(kept, ", "))
	if err != nil {
		return nil, err
	}
	if rest.confidence() >= insisted || rest.confidence() >= least && !rr.negates(said, rest.best()) {
		return rest, nil
	}
	v.scores = slices.DeleteFunc(v.scores, func(s dialog.Score) bool { return rr.negates(said, s.Intent) })
	v.neighbourly = v.confidence() < fairlySure
	return v, nil
}

func (rr requestReader) negates(said sentence.Sentence, intent string) bool {
	return said.HasNegation() && said.Negates(rr.language().habits[intent]().action)
}

// several returns a verdict for each request in a message, in the order in which they are served, or nothing unless there are several.
// Each verdict's text runs on to the next request, so that it has the values which follow an "and".
func (rr requestReader) several(whole *verdict) ([]*verdict, error) {
	if len(whole.scores) < 2 || whole.scores[1].Confidence < trace || whole.rule == exactRule || rr.def.Understanding.FallbackBelow == 0 {
		return nil, nil
	}
	var found []*verdict
	var starts []int
	for _, clause := range rr.clauses(whole) {
		v, err := rr.affirmed(clause.Text)
		if err != nil {
			return nil, err
		}
		repeated := slices.ContainsFunc(found, func(other *verdict) bool { return other.best() == v.best() })
		if !repeated && len(found) < mostRequests && rr.standsAlone(v) {
			found, starts = append(found, v), append(starts, clause.Start)
		}
	}
	if len(found) < 2 {
		return nil, nil
	}
	starts[0] = 0
	starts = append(starts, len(whole.text))
	for i, v := range found {
		v.text = whole.text[starts[i]:starts[i+1]]
	}
	if i := slices.IndexFunc(found, func(v *verdict) bool { return rr.scripts[v.best()].Urgent }); i > 0 {
		found = slices.Concat(found[i:i+1], found[:i], found[i+1:])
	}
	return found, nil
}

// clauses returns those of a verdict's text, if it has more than one and few enough to classify.
func (rr requestReader) clauses(whole *verdict) []sentence.Clause {
	if len(whole.text) > longestSubstituted {
		return nil
	}
	clauses := rr.sentence(whole.text).Clauses()
	if len(clauses) < 2 || len(clauses) > mostClauses {
		return nil
	}
	return clauses
}

// standsAlone reports whether a clause is clearly a request. "I paid yesterday" is only the background to one.
func (rr requestReader) standsAlone(v *verdict) bool {
	if v.confidence() < fairlySure || len(v.rivals(rr.def.Understanding)) != 1 || rr.scripts[v.best()].endsAtOnce() || rr.rash(v) {
		return false
	}
	return !rr.sentence(v.text).Reports() || rr.language().habits[v.best()]().reports
}

// urgent returns the verdict of a message, or of one of its clauses, that asks for an urgent intent. Otherwise it returns nil.
func (rr requestReader) urgent(whole *verdict) (*verdict, error) {
	isUrgent := func(s dialog.Score) bool {
		return s.Confidence >= trace && rr.scripts[s.Intent].Urgent && s.Intent != rr.memory.intent()
	}
	clear := func(v *verdict) bool {
		return v.confidence() >= max(rr.def.Understanding.FallbackBelow, sideQuestion) && isUrgent(v.scores[0])
	}
	if clear(whole) {
		return whole, nil
	}
	if !slices.ContainsFunc(whole.scores, isUrgent) {
		return nil, nil
	}
	for _, clause := range rr.clauses(whole) {
		v, err := rr.affirmed(clause.Text)
		if err != nil || clear(v) && v.confidence() >= fairlySure {
			return v, err
		}
	}
	return nil, nil
}

// startAll returns the commands that serve some requests in their order.
func (rr requestReader) startAll(requests []*verdict, rule string) []command {
	rr.explain(requests[0].best(), requests[0].confidence(), rule)
	var commands []command
	for i, v := range slices.Backward(requests) {
		// A card number is only in the input's own words, which cannot be divided at the same places.
		words := v.text
		if rr.words() != rr.Input.Text || words == "" {
			words = rr.words()
		}
		commands = append(commands, start{script: rr.scripts[v.best()], words: words, later: i > 0})
	}
	return commands
}
