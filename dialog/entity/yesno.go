package entity

import "strings"

// answer is what a phrase says to a yes-or-no question.
type answer int

const (
	firmYes answer = iota + 1
	firmNo
	// Soft answers have other uses ("right", "I do"), so they count only as a clause of their own.
	softYes
	softNo
	unsure
	negation // turns the yes after it into a no
	padding
)

// verdict gathers the answers in a text.
type verdict struct {
	yes, no, firm bool
	start, end    int
}

func (v *verdict) add(yes, firm bool, start, end int) {
	if v.end == 0 {
		v.start = start
	}
	v.yes, v.no, v.firm, v.end = v.yes || yes, v.no || !yes, v.firm || firm, end
}

// findYesNo gives at most one match, since a text gives one answer. One that
// says both, or a yes with a "but", is ambiguous.
func findYesNo(s *scanner) []Match {
	v := s.verdict()
	if v.end == 0 || !v.firm && (!s.env.Asked || v.yes && s.asksAfter(v.end)) {
		return nil
	}
	h := found(v.end, "no")
	if v.yes && (v.no || s.lang.but.has(s, s.pause(v.end))) {
		h.values = []string{"yes", "no"}
	} else if v.yes {
		h.values = []string{"yes"}
	}
	match, _ := s.match(v.start, h)
	return []Match{match}
}

var (
	questionWords = newSet("what, what's, how, why, when, where, who, which")
	// disowning comes before a yes that is only spoken of.
	disowning = newSet("can't say, cannot say, won't say, didn't say, didnt say, not say, not saying, never said, haven't said, not said, if i say, before i say")
)

// asksAfter reports whether a question follows token i, so that a "right" or an "okay" before it only took the turn.
func (s *scanner) asksAfter(i int) bool {
	return questionWords.has(s, s.skip(s.pause(i), "so", "and"))
}

func (s *scanner) verdict() verdict {
	var v verdict
	if s.is(0, "1", "2") && len(s.tokens) == 1 {
		v.add(s.is(0, "1"), false, 0, 1)
		return v
	}
	opening := true // nothing but answers has been said in this clause
	for i := 0; i < len(s.tokens); {
		said, end := s.answerAt(i)
		switch {
		case end == i:
			opening = s.token(i).class == symbol || opening && hesitations.has(s, i)
			end++
		case disowning.before(s, i):
			return verdict{}
		case said == unsure:
			if v.end == 0 || v.yes {
				return verdict{}
			}
		case said == firmYes || said == firmNo:
			if opening && (v.end == 0 || !s.is(i, "no")) || s.closesClause(end) && s.env.Asked {
				v.add(said == firmYes, true, i, end)
			}
		case said == softYes || said == softNo:
			// "No, that's fine" declines, and "yes, that's all" agrees.
			courtesy := v.no && said == softYes || v.yes && s.is(end-1, "all", "else", "tout", "alles", "mas")
			stands := s.closesClause(end) || s.isEmphatic(i, end)
			opening = opening && (stands || s.is(i, "ok", "okay", "alright"))
			if opening && stands && !courtesy {
				v.add(said == softYes, false, i, end)
			}
		case said == negation:
			opening = false
		}
		i = end
	}
	return v
}

// isEmphatic reports whether a soft yes is one whatever follows it. With its accent, "sí" is never "if".
func (s *scanner) isEmphatic(i, end int) bool {
	return s.is(i, "sure") || s.is(i, "si") && !strings.EqualFold(s.raw(i, end), "si")
}

// answerAt reads a phrase, with any negation applied.
func (s *scanner) answerAt(i int) (answer, int) {
	said, end := s.lang.answers.at(s, i)
	if said != negation && said != softNo {
		return said, end
	}
	at := s.skip(end, "quite", "really", "exactly")
	switch next, after := s.lang.answers.at(s, at); {
	case s.is(at, "sure"):
		return unsure, at + 1
	case (next == firmYes || next == softYes) && !s.lang.thanks.has(s, at) && (said == negation || !s.is(end-1, "wrong", "false")):
		return softNo, after
	case next == softNo && said == negation:
		return unsure, after
	}
	return said, end
}

func (s *scanner) closesClause(i int) bool {
	if s.is(i, "?") {
		return s.last(i) && !s.is(i-1, "right", "correct")
	}
	if end := s.lang.answers.skip(s, i); end > i {
		return s.token(end).class != letters || s.lang.answers.has(s, end)
	}
	return s.token(i).class != letters || s.lang.thanks.has(s, i) || s.lang.but.has(s, i) || hesitations.has(s, i)
}

func sayYesNo(s *scanner, value string) string {
	switch {
	case value == "yes" && s.lang.yes != "":
		return s.lang.yes
	case value == "no" && s.lang.no != "":
		return s.lang.no
	default:
		return value
	}
}

// YesNo returns a text's answer to a closed question: "yes", "no", or nothing if it is neither or both.
// In a language that has no words here, English ones such as "okay" count.
func YesNo(text, language string) string {
	if lexiconOf(language) == figuresOnly {
		language = "en"
	}
	if matches := findYesNo(newScanner(&Entity{}, text, Env{Language: language, Asked: true})); len(matches) > 0 {
		return matches[0].Value
	}
	return ""
}
