package wording

import (
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/language"
	"trunkline/voice/turn"
)

// Ending says how finished a text looks, in answer to the agent's last clause. The dialog's view outranks grammar.
func Ending(text, tag, asked string, view dialog.Completeness) turn.Ending {
	said := words(text)
	if len(said) == 0 {
		return turn.Neutral
	}
	lex, last := language.For(tag).Turns(), said[len(said)-1]
	switch {
	case isThinking(said, lex) || view == dialog.Incomplete:
		return turn.Unfinished
	case view == dialog.Complete:
		return turn.Answered
	case len(said) == 1 && entity.YesNo(last, tag) != "":
		// A yes to "anything else?" is followed by what it is.
		leadsOn := entity.YesNo(last, tag) == "yes" && lex.Invitations.HasAny(words(asked))
		return pick(asksYesNo(asked, lex) && !leadsOn, turn.Answered, turn.Opening)
	default:
		return punctuated(text, byGrammar(said, lex))
	}
}

// isThinking reports whether words end in a filler that is not part of a backchannel, as the "hmm" of "mm hmm" is.
func isThinking(said []string, lex *language.Turns) bool {
	return lex.Fillers[said[len(said)-1]] && backchannelLength(said, lex) != len(said)
}

// punctuated weighs the recogniser's last mark. A full stop says nothing: many put one after any audio.
func punctuated(text string, ending turn.Ending) turn.Ending {
	text = strings.TrimSpace(text)
	endsIn := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasSuffix(text, mark) })
	}
	switch {
	case ending == turn.Unfinished:
		return ending
	case endsIn("...", "…", "-", "—"):
		return turn.Trailing
	case endsIn("?", "？") && ending == turn.Trailing:
		return turn.Neutral
	case endsIn("?", "？"):
		return turn.Question
	}
	return ending
}

// byGrammar says whether a sentence could end after its last word.
func byGrammar(said []string, lex *language.Turns) turn.Ending {
	last, before := said[len(said)-1], said[:len(said)-1]
	previous := strings.Join(lastWords(before, 1), "")
	pair := previous + " " + last
	// A question word lets a sentence end early: "who am I speaking to", "tell me what the fee is".
	fronted := lex.QuestionWords.HasAny(lastWords(before, 8))
	switch {
	case lex.Prepositions[last]:
		return pick(fronted, turn.Trailing, turn.Unfinished)
	case lex.Particles[last]:
		return pick(fronted || lex.PhrasalVerbs[previous], turn.Neutral, turn.Trailing)
	case lex.Auxiliaries[last]:
		// This tells "yes it is" from "I was" and "my number is".
		shortAnswer := lex.Subjects[previous] && lex.ShortAnswers.HasAny(lastWords(before, 3))
		if shortAnswer || fronted && !lex.QuestionWords[previous] {
			return turn.Neutral
		}
		return pick(lex.Subjects[previous], turn.Trailing, turn.Unfinished)
	case lex.FinalPairs[pair], lex.TagPairs[pair] && len(before) > 3:
		return turn.Neutral
	case lex.LoosePairs[pair], lex.You[last] && len(before) == 1 && lex.Auxiliaries[previous]:
		return turn.Trailing
	case lex.Quantities[last] && lex.Additions.HasAny(lastWords(before, 3)), onlyIntroduces(said, lex), endsInGroupOfDigits(said, lex):
		return turn.Trailing
	case lex.Dangling[last]:
		return turn.Unfinished
	default:
		return pick(lex.Loose[last], turn.Trailing, turn.Neutral)
	}
}

func lastWords(words []string, n int) []string { return words[max(0, len(words)-n):] }

// onlyIntroduces reports whether a caller has only said hello and who they are, which leads up to a request.
func onlyIntroduces(said []string, lex *language.Turns) bool {
	if !lex.Greetings[said[0]] {
		return false
	}
	text := strings.Join(said, " ")
	for _, introduction := range lex.Introductions {
		if _, name, found := strings.Cut(text, " "+introduction+" "); found {
			return len(strings.Fields(name)) <= 2
		}
	}
	return false
}

// endsInGroupOfDigits reports whether three or six digits come last. Numbers are read out in threes, and few are that short.
func endsInGroupOfDigits(said []string, lex *language.Turns) bool {
	count := 0
	for _, word := range slices.Backward(said) {
		if lex.Digits[word] {
			count++
		} else if strings.Trim(word, "0123456789") == "" {
			count += len(word)
		} else {
			break
		}
	}
	return len(lex.Digits) > 0 && (count == 3 || count == 6)
}

func pick(condition bool, then, otherwise turn.Ending) turn.Ending {
	if condition {
		return then
	}
	return otherwise
}
