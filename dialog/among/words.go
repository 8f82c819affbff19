package among

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/dialog/entity"
	"trunkline/internal/phrase"
)

// This file picks from names, codes and other words.

const (
	// The tolerances are the cost that a near miss may have for each of the member's characters, and mostCost is the cost in all.
	codeTolerance, wordTolerance, mostCost = 0.3, 0.35, 3.8
	// margin is how much more than the closest member the next must cost.
	margin = 0.75
	// An answer of more tokens, or a member of more characters, has no near miss. Nor has a list of more members.
	mostTokens, longestMember, mostMembers = 80, 200, 200
	// mostOtherWords bounds what else an answer may hold if the list was not named, so that it cannot be a string of guesses.
	mostOtherWords = 4
)

func (l List) byWords(text string, env entity.Env) entity.Match {
	if !l.Named || len(l.Members) > mostMembers {
		return l.closest(text, env)
	}
	if match := l.byName(text, env); match.Readings != nil {
		return match
	}
	if match := l.closest(text, env); match.Readings != nil {
		return match
	}
	if members := l.withEveryWord(text, env); members != nil {
		return whole(text, members)
	}
	if slices.ContainsFunc(l.Members, func(member string) bool { return spanOf(member, l.Entity, env) == span{} }) {
		return entity.Match{}
	}
	return l.byCalendar(text, env)
}

// byName reads the members as the values of a list entity, which knows of denials and corrections.
func (l List) byName(text string, env entity.Env) entity.Match {
	var values entity.Values
	for _, member := range union(nil, l.Members) {
		values = append(values, entity.Value{Value: member})
	}
	names, err := entity.Compile(entity.Definition{Values: values})
	if err != nil {
		return entity.Match{} // a member has no words
	}
	l.Entity = names
	return l.byValue(text, env)
}

// withEveryWord returns the members that have all of an answer's words: "the Station Road one".
func (l List) withEveryWord(text string, env entity.Env) (members []string) {
	said := substance(text, env)
	for _, member := range l.Members {
		words := wordsOf(member)
		if said != nil && !slices.ContainsFunc(said, func(word string) bool { return !slices.Contains(words, word) }) {
			members = union(members, []string{member})
		}
	}
	return members
}

// substance returns the words of a text that could say which member is meant.
func substance(text string, env entity.Env) (words []string) {
	tokens, answers := phrase.NewStream(text), env.Lang().Answers()
	for i := 0; i < tokens.Len(); {
		end := max(skipPadding(tokens, i, answers), tokens.Skip(i, answers.Pointing.Vague))
		if end == i {
			words = append(words, tokens.Word(i))
		}
		i = max(end, i+1)
	}
	return words
}

// wordsOf returns the runs of letters and of digits in a text, in lower case and without accents.
func wordsOf(text string) (words []string) {
	for token := range phrase.Tokens(text) {
		if token.Class != phrase.Symbol {
			words = append(words, strings.ReplaceAll(token.Text, "'", ""))
		}
	}
	return words
}

// candidate is a member, and the stretch of an answer that is closest to it.
type candidate struct {
	stretch
	member string
	length int // the member's characters
	code   bool
}

// closest finds the member that a stretch of an answer is clearly closest to.
func (l List) closest(text string, env entity.Env) entity.Match {
	heard := newHearing(text, env)
	if heard.tokens.Len() > mostTokens {
		return entity.Match{}
	}
	var near []candidate
	for _, member := range l.worthMeasuring(text) {
		if c, ok := l.measure(heard, member); ok && !heard.tokens.Follows(c.start, heard.lang.Answers().Denials) {
			near = append(near, c)
		}
	}
	// Of two that are heard equally well, the longer holds the other: "New York" and "York".
	slices.SortStableFunc(near, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.cost, b.cost), b.length-a.length) })
	if len(near) == 0 || l.Secure && near[0].cost > 0 || !l.Named && !heard.saysLittleElse(near[0]) {
		return entity.Match{}
	}
	best := near[0]
	for _, rival := range near[1:] {
		elsewhere := rival.end <= best.start || rival.start >= best.end
		asClose := best.cost > 0 && rival.cost < best.cost+margin || rival.cost == 0 && rival.length == best.length
		if elsewhere || asClose {
			return entity.Match{}
		}
	}
	return spanning(text, heard.tokens.Token(best.start).Start, heard.tokens.Token(best.end-1).End, []string{best.member})
}

// worthMeasuring returns the members without repeats. Of a very long list, it returns only those whose characters are in the answer.
func (l List) worthMeasuring(text string) []string {
	members := slices.Compact(slices.Sorted(slices.Values(l.Members)))
	if len(members) <= mostMembers {
		return members
	}
	said := strings.Join(wordsOf(text), "")
	return slices.DeleteFunc(members, func(member string) bool { return !strings.Contains(said, strings.Join(wordsOf(member), "")) })
}

// measure finds the stretch that is closest to a member, and reports whether it is near enough to count.
func (l List) measure(heard *hearing, member string) (candidate, bool) {
	forms := []string{member}
	if l.Entity.Type() == "address" && !l.Secure {
		forms = append(forms, firstLine(member))
	}
	for _, form := range forms {
		words := wordsOf(form)
		c := candidate{member: member, length: len([]rune(strings.Join(words, "")))}
		if c.length == 0 || c.length > longestMember {
			continue
		}
		isWord := func(word string) bool { return len(word) > 3 && !hasDigit(word) }
		c.code = l.Entity.Type() == "code" || hasDigit(form) && !slices.ContainsFunc(words, isWord)
		c.stretch = heard.nearest(words, c.code)
		switch {
		case c.cost > c.allowance():
		case c.cost == 0, c.code && !heard.hasOtherDigit(words, c.cost), !c.code && heard.hasSomeOfEach(words):
			return c, true
		}
	}
	return candidate{}, false
}

// hasSomeOfEach reports whether every word of a member was partly heard, so that a long surname cannot carry another person's first name.
func (h *hearing) hasSomeOfEach(words []string) bool {
	const mostLost = 0.9
	return !slices.ContainsFunc(words, func(word string) bool {
		alone := []string{word}
		return h.nearest(alone, false).cost > mostLost*newTarget(alone, asSounds, h.sounds).unheard()
	})
}

// allowance returns the cost that a near miss may have. A very short member is near too many words to have any.
func (c candidate) allowance() float32 {
	switch {
	case c.length <= 3:
		return 0
	case c.code:
		return min(codeTolerance*float32(c.length), mostCost)
	default:
		return min(wordTolerance*float32(c.length), mostCost)
	}
}

// firstLine returns an address up to the end of its street, which is all that a caller need say.
func firstLine(address string) string {
	parts := strings.Split(address, ",")
	for n, part := range parts {
		if len(strings.Fields(part)) > 2 || n == 0 && len(parts) > 1 && hasDigit(part) && !hasDigit(parts[1]) {
			return strings.Join(parts[:n+1], ",")
		}
	}
	return address
}

// saysLittleElse reports whether the rest of the answer is too little to hold more than a false start.
func (h *hearing) saysLittleElse(c candidate) bool {
	words, characters := 0, 0
	for i := range h.tokens.Len() {
		word := h.tokens.Word(i)
		switch {
		case c.start <= i && i < c.end, h.tokens.IsSymbol(i):
		case h.tokens.IsFigures(i), len(word) <= 2 && !h.isEveryday(i):
			characters += len(word)
		case h.isEveryday(i):
		case c.code && h.spelled[i] != nil:
			characters++
		default:
			words++
		}
	}
	if c.code {
		return characters <= c.length && words <= 2*mostOtherWords
	}
	return words <= mostOtherWords && characters <= 2*c.length
}

func (h *hearing) isEveryday(i int) bool {
	return h.tokens.Has(i, h.lang.Names().NotNames) || h.lang.Understanding().StopWords[h.tokens.Word(i)] || skipPadding(h.tokens, i, h.lang.Answers()) > i
}
