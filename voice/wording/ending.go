package wording

import (
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/voice/turn"
)

// Ending says how finished text looks, in answer to the agent's last clause. The dialog's view outranks grammar.
func Ending(text, language, asked string, view dialog.Completeness) turn.Ending {
	said := words(text)
	if len(said) == 0 {
		return turn.Neutral
	}
	lex, last := lexiconOf(language), said[len(said)-1]
	thinking := lex.fillers.has(last) && !isBackchannel(said, lex)
	switch {
	case thinking || view == dialog.Incomplete:
		return turn.Unfinished
	case view == dialog.Complete:
		return turn.Answered
	case len(said) == 1 && entity.YesNo(last, language) != "":
		// A yes to "anything else?" is followed by what it is.
		return pick(asksYesNo(asked, lex) && (entity.YesNo(last, language) == "no" || !lex.invites.hasAny(words(asked))), turn.Answered, turn.Opening)
	}
	if strings.HasPrefix(strings.ToLower(language), "en") {
		if ending, ok := englishEnding(said, lex); ok {
			return punctuated(text, ending)
		}
	}
	switch {
	case lex.dangling.has(last):
		return turn.Unfinished
	case lex.loose.has(last):
		return punctuated(text, turn.Trailing)
	}
	return punctuated(text, turn.Neutral)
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

const (
	prepositions set = " of with to for from at by into onto without between towards via as "
	particles    set = " in on "
	auxiliaries  set = " is are was were am be have has had do does did can could will would should may might must "
	subjects     set = " i you he she it we they that this there "
	digitWords   set = " zero oh one two three four five six seven eight nine "
)

// englishEnding covers the words that end a sentence in some constructions and not in others.
func englishEnding(said []string, lex lexicon) (turn.Ending, bool) {
	last, before := said[len(said)-1], said[:len(said)-1]
	previous := ""
	if len(before) > 0 {
		previous = before[len(before)-1]
	}
	// A question word lets a sentence end early: "who am I speaking to", "tell me what the fee is".
	fronted := lex.wh.hasAny(before[max(0, len(before)-8):])
	switch digits := trailingDigits(said); {
	case prepositions.has(last) && fronted:
		return turn.Trailing, true
	case prepositions.has(last):
		return turn.Unfinished, true
	case particles.has(last):
		return pick(fronted || isPhrasal(previous), turn.Neutral, turn.Trailing), true
	case auxiliaries.has(last):
		return auxiliaryEnding(before, previous, fronted), true
	case last == "so":
		return pick(set(" think guess hope suppose believe do not ").has(previous), turn.Neutral, turn.Trailing), true
	case last == "well" && previous == "as", last == "i" && set(" do am did have can ").has(previous) && len(before) > 3:
		return turn.Neutral, true
	case last == "you" && len(before) == 1 && auxiliaries.has(previous), last == "me" && set(" give tell send get ").has(previous):
		return turn.Trailing, true
	case set(" bit lot lots little couple kind sort ").has(last) && set(" with and ").hasAny(before[max(0, len(before)-3):]):
		return turn.Trailing, true
	case introduces(said):
		return turn.Trailing, true
	case digits == 3 || digits == 6: // numbers are read out in threes, and few are this short
		return turn.Trailing, true
	}
	return 0, false
}

// auxiliaryEnding tells "yes it is" from "my number is" and "I was".
func auxiliaryEnding(before []string, previous string, fronted bool) turn.Ending {
	shortAnswer := subjects.has(previous) && set(" yes yeah yep no sure think guess so ").hasAny(before[max(0, len(before)-3):])
	switch {
	case shortAnswer, fronted && !english().wh.has(previous):
		return turn.Neutral
	case subjects.has(previous):
		return turn.Trailing
	}
	return turn.Unfinished
}

// introduces reports whether a caller has only said hello and who they are, which leads up to a request.
func introduces(said []string) bool {
	text := " " + strings.Join(said, " ")
	_, name, found := strings.Cut(text, " my name is ")
	if !found {
		_, name, found = strings.Cut(text, " this is ")
	}
	return found && set(" hi hello hey good ").has(said[0]) && len(strings.Fields(name)) <= 2
}

// isPhrasal reports whether "in" or "on" after this word closes a verb: "log in", "turn it on".
func isPhrasal(previous string) bool {
	return set(" it them me back log logged logging sign signed signing check checked come go going carry hold hang move turn turned switch switched ").has(previous)
}

// trailingDigits counts the single digits at the end, spoken or written.
func trailingDigits(said []string) int {
	count := 0
	for _, word := range slices.Backward(said) {
		switch {
		case digitWords.has(word):
			count++
		case strings.Trim(word, "0123456789") == "":
			count += len(word)
		default:
			return count
		}
	}
	return count
}

func pick(condition bool, then, otherwise turn.Ending) turn.Ending {
	if condition {
		return then
	}
	return otherwise
}
