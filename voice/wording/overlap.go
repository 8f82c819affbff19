package wording

import (
	"slices"
	"strings"

	"trunkline/dialog/entity"
	"trunkline/language"
	"trunkline/voice/turn"
)

const (
	// maxBackchannel is the most words of a listener who does not mean to interrupt.
	maxBackchannel = 5
	// longestPhrase is the most words in one backchannel.
	longestPhrase = 3
)

// Speaking is where the agent is in its reply when the caller is heard.
type Speaking struct {
	Recent string // the words just played, which an echo would repeat
	Clause string // the whole clause being played
	YesNo  bool   // this is the last clause, and the dialog wants a yes or a no
}

// Overlap says what text amounts to when it is said over the agent. onlyReacts is asked about a few words that no list names.
func Overlap(text string, l *language.Language, agent Speaking, onlyReacts func(text string) bool) turn.Overlap {
	said, lex := words(text), l.Turns()
	if len(said) == 0 || isEcho(said, agent) {
		return turn.Harmless
	}
	rest := afterBackchannels(said, lex)
	asked := agent.YesNo || asksYesNo(agent.Clause, lex)
	switch {
	case len(said) > maxBackchannel:
		return turn.Interrupted
	case len(rest) > 0 && beginsBackchannel(rest, lex) && entity.YesNo(strings.Join(rest, " "), l) != "no":
		return turn.Undecided
	case asked && (len(rest) > 0 || saysYes(said, l)):
		return turn.Interrupted
	case len(rest) > 0:
		// Before the reply has begun there is nothing to react to, and the words belong to the caller's turn.
		if agent.Clause == "" || claimsFloor(rest, l) {
			return turn.Interrupted
		}
		// A listed word may stand alone, as in "oh, splendid", or begin a phrase, as in "thanks a lot".
		mayBePhrase := len(rest) < len(said) && len(said) <= longestPhrase
		if onlyReacts(strings.Join(rest, " ")) || mayBePhrase && onlyReacts(strings.Join(said, " ")) {
			return turn.Harmless
		}
		return turn.Interrupted
	case isThinking(said, lex):
		return turn.Undecided
	}
	return turn.Harmless
}

// claimsFloor reports whether words hold an objection, a no or a number, or ask something, whatever else they mean.
func claimsFloor(said []string, l *language.Language) bool {
	lex := l.Turns()
	asks := len(said) > 1 && lex.Auxiliaries[said[0]] && lex.You[said[1]] || lex.QuestionWords[said[0]] && lex.You.HasAny(said)
	return asks || lex.Objections.HasAny(said) || slices.ContainsFunc(said, isNumeral) || entity.YesNo(strings.Join(said, " "), l) == "no"
}

// afterBackchannels drops the backchannels and fillers at the start of said.
func afterBackchannels(said []string, lex *language.Turns) []string {
	for len(said) > 0 {
		n := backchannelLength(said, lex)
		if n == 0 && !lex.Fillers[said[0]] {
			break
		}
		said = said[max(n, 1):]
	}
	return said
}

// backchannelLength counts the words in the longest backchannel that said begins with.
func backchannelLength(said []string, lex *language.Turns) int {
	for n := min(longestPhrase, len(said)); n > 0; n-- {
		if slices.Contains(lex.Backchannels, strings.Join(said[:n], " ")) {
			return n
		}
	}
	return 0
}

func beginsBackchannel(said []string, lex *language.Turns) bool {
	start := strings.Join(said, " ") + " "
	return slices.ContainsFunc(lex.Backchannels, func(phrase string) bool { return strings.HasPrefix(phrase, start) })
}

// saysYes reports whether a listener's words end in, or include, one that answers a question.
func saysYes(said []string, l *language.Language) bool {
	for i, word := range said {
		if entity.YesNo(word, l) == "yes" || entity.YesNo(strings.Join(said[i:], " "), l) == "yes" {
			return true
		}
	}
	return false
}

func asksYesNo(clause string, lex *language.Turns) bool {
	return strings.HasSuffix(strings.TrimSpace(clause), "?") && !lex.QuestionWords.HasAny(words(clause))
}

// isEcho reports whether said repeats what was just played, as an echo too distorted to cancel
// would. Callers also repeat a word or two to choose it, so only a longer run counts.
func isEcho(said []string, agent Speaking) bool {
	if len(said) < 4 {
		return false
	}
	played, matched := words(agent.Recent), 0
	for _, word := range said {
		if at := slices.Index(played, word); at >= 0 {
			played, matched = played[at+1:], matched+1
		}
	}
	return matched == len(said)
}
