package wording

import (
	"slices"
	"strings"

	"trunkline/language"
	"trunkline/voice/turn"
)

// sentence is a caller's words so far.
type sentence struct {
	*language.Turns
	words   []string
	answers bool // the agent asked a yes-or-no question
}

// back returns the word n places before the last, if there is one.
func (s sentence) back(n int) string {
	if n >= len(s.words) {
		return ""
	}
	return s.words[len(s.words)-1-n]
}

// without drops the last n words.
func (s sentence) without(n int) sentence {
	s.words = s.words[:max(0, len(s.words)-n)]
	return s
}

// ending says whether the sentence could end after its last word.
func (s sentence) ending() turn.Ending {
	last, previous := s.back(0), s.back(1)
	pair := previous + " " + last
	switch {
	case s.FinalPairs[pair], s.TagPairs[pair] && len(s.words) > 4:
		return turn.Neutral
	case s.Asides[pair]:
		return pick(s.Auxiliaries[s.back(2)] || s.hasGap(), turn.Neutral, turn.Trailing)
	case s.Adverbs[last] && previous != "":
		// An adverb changes nothing: "that's wrong, actually" is finished, and "it's actually" is not.
		return pick(s.Fillers[previous] || s.ShortAnswers[previous] && s.Loose[last], turn.Trailing, s.without(1).ending())
	case s.Prepositions[last], s.Particles[last]:
		return s.afterPreposition()
	case s.Auxiliaries[last]:
		return s.afterAuxiliary()
	case s.Transitives[last], s.LoosePairs[pair]:
		return pick(s.hasGap(), turn.Neutral, turn.Trailing)
	case s.Subjects[last] && s.Copulas[previous] && s.QuestionWords.HasAny(s.clause()):
		return turn.Neutral // "where am I"
	case s.Persons[last] && s.Additions[previous] && s.joinsPeople():
		return turn.Neutral
	case s.QuestionWords[last] && s.Copulas[previous] && !slices.ContainsFunc(s.words, s.isPerson):
		return turn.Neutral // "my next payment is when"
	case s.You[last] && len(s.words) == 2 && s.Auxiliaries[previous],
		s.Quantities[last] && s.Additions.HasAny(lastWords(s.words, 4)),
		onlyIntroduces(s.words, s.Turns), endsInGroupOfDigits(s.words, s.Turns):
		return turn.Trailing
	case s.Dangling[last]:
		return turn.Unfinished
	}
	return pick(s.Loose[last], turn.Trailing, turn.Neutral)
}

// afterPreposition tells "who am I speaking to" and "turn the light on" from "send it to".
func (s sentence) afterPreposition() turn.Ending {
	last, previous := s.back(0), s.back(1)
	switch {
	case s.LoosePairs[previous+" "+last]:
		return pick(s.isProviso(), turn.Neutral, turn.Unfinished)
	case s.Particles[last] && s.Copulas[previous] && (s.Conditions.HasAny(s.words) || s.QuestionWords.HasAny(s.words[1:])):
		return turn.Neutral // "check if the light is on"
	case s.Particles[last] && (s.PhrasalVerbs[previous] || s.SeparableVerbs.HasAny(s.clause())):
		return turn.Neutral
	case s.isParticiple(previous) && s.QuestionWords.HasAny(s.clause()):
		return turn.Neutral // "when is it booked for"
	case s.Particles[last] && len(s.words) == 2 && !s.startsClause(previous) && !s.ShortAnswers[previous] && !s.Fillers[previous]:
		return turn.Neutral // "lights on"
	case s.hasGap():
		// A noun goes on in "what is the price of" and in "how long does it take my card to".
		afterNoun := s.Determiners[s.back(2)] || s.Determiners[s.back(3)] && s.Partitives[last]
		goesOn := afterNoun && (s.defines() || s.Partitives[last] || s.Infinitives[last])
		return pick(goesOn, turn.Trailing, turn.Neutral)
	}
	return pick(s.Particles[last], turn.Trailing, turn.Unfinished)
}

// afterAuxiliary tells "yes it is", "please do" and "ten am" from "I was" and "my number is".
func (s sentence) afterAuxiliary() turn.Ending {
	last, before := s.back(0), s.without(1)
	for s.Adverbs[before.back(0)] {
		before = before.without(1)
	}
	previous := before.back(0)
	switch {
	case s.QuestionWords[previous]:
		return turn.Unfinished
	case s.Homonyms[last] && !s.Subjects[previous]:
		return pick(s.Conjunctions[previous], turn.Trailing, turn.Neutral)
	case s.Modals[last] && s.Copulas[previous], s.ProVerbs[last] && s.BeforeVerbs[previous]:
		return turn.Neutral // "my name is Will", "please do"
	case !s.Modals[last] && s.hasGap(), s.Copulas[last] && s.asksComplement():
		return turn.Neutral
	case !s.Subjects[previous]:
		return turn.Unfinished
	}
	shortAnswer := s.ShortAnswers.HasAny(lastWords(before.words, 3)) || s.answers && len(before.words) == 1
	return pick(shortAnswer || s.isProviso(), turn.Neutral, turn.Trailing)
}

// isProviso reports whether a short condition ends a longer sentence, whose verb it leaves out: "can I change it if I want to".
func (s sentence) isProviso() bool {
	n := len(s.clause())
	return n <= 3 && len(s.words) > n+3 && s.Conditions[s.back(n)]
}

// defines reports whether the clause asks what something is.
func (s sentence) defines() bool {
	clause := s.clause()
	at := slices.IndexFunc(clause, func(word string) bool { return s.Objects[word] })
	return at >= 0 && s.Copulas.HasAny(clause[at:min(at+2, len(clause))])
}

// asksComplement reports whether a question word is what a last "is" or "be" lacks: "tell me how it is", "when will it be".
func (s sentence) asksComplement() bool {
	clause := s.clause()
	return s.QuestionWords.HasAny(clause[1:]) || s.QuestionWords[clause[0]] && len(clause) > 3 && s.Auxiliaries[clause[1]] && !s.Copulas[clause[1]]
}

func (s sentence) isParticiple(word string) bool {
	return !s.Transitives[word] && slices.ContainsFunc(s.Participles, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// joinsPeople tells "for my wife and I" from "I lost my card and I": the noun before is no verb's object.
func (s sentence) joinsPeople() bool {
	for n := 3; n <= 4; n++ {
		if lead := s.back(n + 1); s.Possessives[s.back(n)] {
			return lead == "" || s.Copulas[lead] || s.Beneficiaries[lead]
		}
	}
	return false
}

// clause returns the words since the last conjunction.
func (s sentence) clause() []string {
	for i, word := range slices.Backward(s.words) {
		if s.Conjunctions[word] && i+1 < len(s.words) && s.startsClause(s.words[i+1]) {
			return s.words[i+1:]
		}
	}
	return s.words
}

func (s sentence) startsClause(word string) bool {
	return s.isPerson(word) || s.Auxiliaries[word] || s.QuestionWords[word]
}

// isPerson reports whether a word is a personal subject, with or without a contracted verb.
func (s sentence) isPerson(word string) bool { return s.Persons[uncontracted(word)] }

func uncontracted(word string) string {
	subject, _, _ := strings.Cut(word, "'")
	return subject
}

// hasGap reports whether the last word's object has been said already, as a
// question word ("what is it for") or before a relative clause ("the card I asked for").
func (s sentence) hasGap() bool {
	const reach = 14 // words
	clause := s.clause()
	before := clause[:len(clause)-1]
	hasSubject, nearest := false, true
	for i := len(before) - 1; i >= max(0, len(before)-reach); i-- {
		word, pair := before[i], before[i]+" "+clause[i+1]
		switch {
		case s.Objects[word], s.Objects[pair] && (!s.Infinitives[s.back(0)] || !nearest):
			// Without a subject, as in "what kind of", the question has only begun.
			return hasSubject || i > 0 && len(before)-i > 2
		case nearest && (s.isPerson(word) || s.Relatives[word] && hasSubject) && s.endsInAntecedent(before[:i]):
			return true
		case s.isPerson(word):
			hasSubject, nearest = true, nearest && s.You[word] // "you" may be an object
		case s.Subjects[uncontracted(word)], s.Determiners[word], s.Auxiliaries[word] && len(before)-i > 1:
			hasSubject = true
		}
	}
	return false
}

// endsInAntecedent reports whether a relative clause could follow some words: "the fee", "a fee that", "less than".
func (s sentence) endsInAntecedent(words []string) bool {
	for i, word := range slices.Backward(lastWords(words, 4)) {
		adjacent := i == min(len(words), 4)-1
		switch {
		case s.Relatives[word] && adjacent:
			return true
		case s.Determiners[word]:
			return !adjacent && !s.Possessives[word]
		case s.Auxiliaries[word], s.Conjunctions[word], s.Fillers[word], s.isPerson(word):
			return false
		case s.Prepositions[word]:
			return !adjacent && s.Partitives[word]
		}
	}
	return false
}
