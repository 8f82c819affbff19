package scripted

import (
	"slices"
	"strings"

	"trunkline/dialog/builtin"
	"trunkline/dialog/sentence"
)

// This file decides whether a value that is found in a reply is offered as the answer. What the rest of the sentence says counts.

// commonplace reports whether sentences have values of a type for many reasons. Nobody says a postcode in passing.
func commonplace(entityType string) bool {
	return slices.Contains([]string{"date", "time", "date_range", "time_range", "duration", "number", "ordinal", "money"}, entityType)
}

// offered returns a reading without the values that the reply only mentions, as "I'm busy tomorrow" and "it's urgent" do.
func (sr slotReader) offered(f *form, r reading) (reading, error) {
	if len(r.fills) == 0 || r.plain() || len(r.text) > longestSubstituted {
		return r, nil
	}
	aside, err := sr.valuesInPassing(r)
	if err != nil {
		return r, err
	}
	var kept []mention
	for _, m := range r.mentions {
		fits := !slices.Contains(aside, m.Start)
		if fits && sr.entities[m.entity].Type() == personName && !r.isMember(m) {
			fits, err = sr.givesName(f, r, m)
		}
		if err != nil {
			return r, err
		}
		if fits {
			kept = append(kept, m)
		}
	}
	if len(kept) < len(r.mentions) {
		r.mentions = kept
		r.fills = sr.fillsOf(f, r)
	}
	return r, nil
}

// givesName takes a caller's word for it if they give the bare name after a miss, since a name can be any word.
func (sr slotReader) givesName(f *form, r reading, m mention) (bool, error) {
	if f.Tries > 0 && sr.sentence(r.text[:m.Start]+" "+r.text[m.End:]).OnlyThanks() {
		return true, nil
	}
	return sr.known().names.Fits(sr.ctx, m.Text, sr.memo)
}

// valuesInPassing returns where each value starts whose clause does not offer it.
func (sr slotReader) valuesInPassing(r reading) ([]int, error) {
	judge, question := sr.known().values, sr.sentence(sr.State.Question())
	if judge == nil {
		return nil, nil
	}
	masked, places := sr.mask(r)
	clauses := sr.sentence(masked).Clauses()
	var aside []int
	for i, clause := range clauses[:min(len(clauses), mostClauses)] {
		// In "Tomorrow? I'm busy", what follows is about the value.
		echoed := strings.HasPrefix(strings.TrimSpace(masked[clause.End:]), "?")
		if echoed && i+1 < len(clauses) && !strings.Contains(clauses[i+1].Text, builtin.Placeholder) {
			clause.Text += " " + clauses[i+1].Text
		}
		var starts []int
		for at, start := range places {
			if clause.Start <= at && at < clause.End {
				starts = append(starts, start)
			}
		}
		if len(starts) == 0 || sr.needsNoJudge(clause, question) {
			continue
		}
		finding, err := judge.Weigh(sr.ctx, clause.Text, sr.memo)
		if err != nil {
			return nil, err
		}
		// A clause with a negation does not get the benefit of the doubt.
		if !finding.Fits || finding.Likeness < fairlySure && sr.sentence(clause.Text).HasNegation() {
			aside = append(aside, starts...)
		}
	}
	return aside, nil
}

// needsNoJudge reports whether a clause has nothing beside its values but courtesies, or takes up
// the question's own words, as "I'm away on Monday" does after "When are you away?".
func (sr slotReader) needsNoJudge(clause sentence.Clause, question sentence.Sentence) bool {
	rest := sr.sentence(strings.ReplaceAll(clause.Text, builtin.Placeholder, " "))
	return rest.Courteous() || rest.Echoes(question) && rest.HasNegation() == question.HasNegation()
}

// mask replaces each commonplace value with a placeholder. It returns where the values start, by their placeholders' places.
func (sr slotReader) mask(r reading) (masked string, places map[int]int) {
	var text strings.Builder
	places = map[int]int{}
	end := 0
	for _, m := range r.mentions {
		if m.Start < end || !commonplace(sr.entities[m.entity].Type()) {
			continue
		}
		text.WriteString(r.text[end:m.Start] + " ")
		places[text.Len()] = m.Start
		text.WriteString(builtin.Placeholder + " ")
		end = m.End
	}
	return text.String() + r.text[end:], places
}
