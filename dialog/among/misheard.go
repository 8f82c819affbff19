package among

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/dialog/entity"
)

// This file finds the names of a list entity that a recogniser has written wrongly.

// withinSentence is the cost that a name may have where nobody asked for it: one sound lost or changed.
const withinSentence = 1.0

// Misheard finds a name of several words, anywhere in a text, of which one word was written as another that sounds
// like it: "skin milk". The name is the match's one reading. It is a Guess unless the two can hardly be told apart.
func Misheard(names []string, list *entity.Entity, text string, env entity.Env) (entity.Match, bool) {
	said := wordsOf(text)
	var heard *hearing
	var near []candidate
	for _, name := range names {
		if !lacksOneWord(name, said) {
			continue
		}
		if heard == nil {
			heard = newHearing(text, env)
		}
		if heard.tokens.Len() > mostTokens {
			return entity.Match{}, false
		}
		c, ok := List{Entity: list}.measure(heard, name)
		if ok && c.cost <= withinSentence && !heard.tokens.Follows(c.start, heard.lang.Answers().Denials) {
			near = append(near, c)
		}
	}
	if len(near) == 0 {
		return entity.Match{}, false
	}
	best := slices.MinFunc(near, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.cost, b.cost), b.length-a.length) })
	rivals := func(c candidate) bool {
		return !strings.Contains(best.member, c.member) && !strings.Contains(c.member, best.member)
	}
	match := spanning(text, heard.tokens.Token(best.start).Start, heard.tokens.Token(best.end-1).End, []string{best.member})
	match.Guess = best.cost > alikeCost
	return match, !slices.ContainsFunc(near, rivals)
}

// lacksOneWord reports whether all but one of a name's several words were said. A short word or a number is too easily another.
func lacksOneWord(name string, said []string) bool {
	const shortest = 4
	if !strings.ContainsAny(name, " -") {
		return false
	}
	lacking := slices.DeleteFunc(wordsOf(name), func(word string) bool { return slices.Contains(said, word) })
	return len(lacking) == 1 && len(lacking[0]) >= shortest && !hasDigit(lacking[0])
}

// SoundsLike finds the name that the whole of an answer, but for its padding, is clearly closest to.
// The name is the match's one reading, and a Guess.
func SoundsLike(names []string, list *entity.Entity, answer string, env entity.Env) (entity.Match, bool) {
	match := List{Members: names, Entity: list}.closest(answer, env)
	match.Guess = true
	said := substance(answer, env)
	elsewhere := func(word string) bool {
		isSlight := len(word) <= 2 && !hasDigit(word)
		return !isSlight && !slices.Contains(wordsOf(match.Text), word)
	}
	return match, match.Readings != nil && len(said) > 0 && !slices.ContainsFunc(said, elsewhere)
}
