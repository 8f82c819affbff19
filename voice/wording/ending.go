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
func Ending(text string, l *language.Language, asked string, view dialog.Completeness) turn.Ending {
	said := words(text)
	if len(said) == 0 {
		return turn.Neutral
	}
	lex, last := l.Turns(), said[len(said)-1]
	switch {
	case isThinking(said, lex) || view == dialog.Incomplete:
		return turn.Unfinished
	case view == dialog.Complete:
		return turn.Answered
	case len(said) == 1 && entity.YesNo(last, l) != "":
		// A yes to "anything else?" is followed by what it is.
		leadsOn := entity.YesNo(last, l) == "yes" && lex.Invitations.HasAny(words(asked))
		return pick(asksYesNo(asked, lex) && !leadsOn, turn.Answered, turn.Opening)
	default:
		ending := punctuated(text, sentence{lex, said, asksYesNo(asked, lex)}.ending())
		return pick(ending == turn.Neutral && hesitates(said, lex), turn.Hesitant, ending)
	}
}

// hesitates reports whether a caller has searched for words in the middle of a turn. Fluent turns often begin with a filler too.
func hesitates(said []string, lex *language.Turns) bool {
	const shortAnswer = 4
	return len(said) > shortAnswer && lex.Hesitations.HasAny(afterBackchannels(said, lex))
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

func lastWords(words []string, n int) []string { return words[max(0, len(words)-n):] }

// onlyIntroduces reports whether a caller has only said hello and who they are, which leads up to a request.
func onlyIntroduces(said []string, lex *language.Turns) bool {
	if !lex.Greetings[said[0]] {
		return false
	}
	text := strings.Join(said, " ")
	for _, introduction := range lex.Introductions {
		if greeting, name, found := strings.Cut(text, " "+introduction+" "); found {
			return len(strings.Fields(greeting)) <= 3 && len(strings.Fields(name)) <= 2
		}
	}
	return false
}

// endsInGroupOfDigits reports whether three or six digits come last. Numbers are read out in threes, and few are that short.
// Numerals are more often an amount, a time or a date, so they count only as "it's 555" or "555 123".
func endsInGroupOfDigits(said []string, lex *language.Turns) bool {
	count, spelt := 0, false
	for ; len(said) > 0; said = said[:len(said)-1] {
		word := said[len(said)-1]
		switch {
		case lex.Digits[word], isNumeral(word) && len(word) == 1:
			count, spelt = count+1, true
			continue
		case isNumeral(word) && len(word) == 3:
			count += 3
			continue
		case isNumeral(word):
			return false
		}
		break
	}
	announced := len(said) == 0 || lex.NumberLeads.HasAny(lastWords(said, 2))
	return len(lex.Digits) > 0 && (count == 6 || count == 3 && (spelt || announced))
}

func isNumeral(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

func pick(condition bool, then, otherwise turn.Ending) turn.Ending {
	if condition {
		return then
	}
	return otherwise
}
