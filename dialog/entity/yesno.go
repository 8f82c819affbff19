package entity

import (
	"strings"

	"trunkline/language"
)

// YesNo returns a text's answer to a closed question: "yes", "no", or nothing if it is neither or both.
// In a language that has no words for them, English ones such as "okay" count.
func YesNo(text string, l *language.Language) string {
	env := Env{Language: l.Tag, Catalog: l.Catalog(), Asked: true}
	if !hasYesNo(l) {
		env.Language = language.Default
	}
	if matches := findYesNo(newSearch(&Entity{}, text, env)); len(matches) > 0 {
		return matches[0].Value
	}
	return ""
}

func hasYesNo(l *language.Language) bool { return !l.YesNo().Phrases.Empty() }

// findYesNo gives at most one match, since a text gives one answer. One that says both, or a yes with a "but", is ambiguous.
func findYesNo(s *search) []Match {
	p := yesNoParser{s.sentence, s.locale.lang.YesNo()}
	v := p.verdict()
	if v.end == 0 || !v.firm && (!s.asked || v.yes && p.asksAfter(v.end)) {
		return nil
	}
	h := found(v.end, "no")
	if v.yes && (v.no || s.Has(s.skipPause(v.end), p.words.Buts)) {
		h.values = []string{"yes", "no"}
	} else if v.yes {
		h.values = []string{"yes"}
	}
	match, _ := s.match(v.start, h)
	return []Match{match}
}

// yesNoParser reads the answer to a closed question.
type yesNoParser struct {
	*sentence
	words *language.YesNo
}

// verdict gathers the answers in a text.
type verdict struct {
	yes, no, firm bool
	start, end    int
}

func (v *verdict) add(said language.Answer, start, end int) {
	if v.end == 0 {
		v.start = start
	}
	v.end = end
	v.yes = v.yes || isYes(said)
	v.no = v.no || !isYes(said)
	v.firm = v.firm || said == language.FirmYes || said == language.FirmNo
}

func isYes(said language.Answer) bool { return said == language.FirmYes || said == language.SoftYes }

func (p *yesNoParser) verdict() verdict {
	if p.Len() == 1 && p.Is(0, "1", "2") { // the keypad
		return verdict{yes: p.Is(0, "1"), no: p.Is(0, "2"), end: 1}
	}
	var v verdict
	opening := true // nothing but answers has been said in this clause
	for i := 0; i < p.Len(); {
		said, end := p.answer(i)
		switch {
		case end == i:
			opening = p.IsSymbol(i) || opening && p.Has(i, p.answers.Hesitations)
			end++
		case p.Follows(i, p.words.Disowning), said == language.Unsure && (v.end == 0 || v.yes):
			return verdict{}
		case said == language.FirmYes || said == language.FirmNo:
			if opening && (v.end == 0 || !p.Has(i, p.words.Determiners)) || p.asked && p.closesClause(end) {
				v.add(said, i, end)
			}
		case said == language.SoftYes || said == language.SoftNo:
			// "No, that's fine" declines, and "yes, that's all" agrees.
			courtesy := v.no && said == language.SoftYes || v.yes && p.Follows(end, p.words.Closings)
			stands := p.closesClause(end) || p.isEmphatic(i)
			opening = opening && (stands || p.Has(i, p.words.Openers))
			if opening && stands && !courtesy {
				v.add(said, i, end)
			}
		case said == language.Negation:
			opening = false
		}
		i = end
	}
	return v
}

// answer reads a phrase, with any negation applied.
func (p *yesNoParser) answer(i int) (language.Answer, int) {
	said, end := p.words.Phrases.At(p.Stream, i)
	if said != language.Negation && said != language.SoftNo {
		return said, end
	}
	at := p.Skip(end, p.words.Intensifiers)
	negates := said == language.Negation || !p.Follows(end, p.words.Verdicts)
	switch next, after := p.words.Phrases.At(p.Stream, at); {
	case p.Has(at, p.words.Sure):
		return language.Unsure, p.Skip(at, p.words.Sure)
	case isYes(next) && negates && !p.Has(at, p.answers.Thanks):
		return language.SoftNo, after
	case next == language.SoftNo && said == language.Negation:
		return language.Unsure, after
	default:
		return said, end
	}
}

// isEmphatic reports whether a soft yes is one whatever follows it. With its accent, "sí" is never "if".
func (p *yesNoParser) isEmphatic(i int) bool {
	return p.Has(i, p.words.Emphatic) || p.Has(i, p.words.Accented) && !strings.EqualFold(p.Raw(i, i+1), p.Word(i))
}

// closesClause reports whether what comes at token i ends the answer before it.
func (p *yesNoParser) closesClause(i int) bool {
	if p.Is(i, "?") {
		return p.endsAt(i) && !p.Follows(i, p.words.Tags)
	}
	if end := p.Skip(i, p.words.Phrases.Set); end > i {
		return !p.IsLetters(end) || p.Has(end, p.words.Phrases.Set)
	}
	return !p.IsLetters(i) || p.Has(i, p.answers.Thanks) || p.Has(i, p.words.Buts) || p.Has(i, p.answers.Hesitations)
}

// asksAfter reports whether a question begins at token i, so that a "right" or an "okay" before it only took the turn.
func (p *yesNoParser) asksAfter(i int) bool {
	return p.Has(p.Skip(p.skipPause(i), p.words.Connectives), p.words.Questions)
}

func sayYesNo(value string, _ *Entity, l *locale) string {
	if word := l.lang.YesNo().Written[value]; word != "" {
		return word
	}
	return value
}
