package among

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/dialog/entity"
	"trunkline/dialog/sentence"
	"trunkline/internal/phrase"
	"trunkline/language"
)

// pointedAt returns the member of a named list that an answer points to by its place, if the answer does nothing else.
// It is not sure of a bare number or ordinal, which may be a member's own value: "two", "the second".
func (l List) pointedAt(text string, env entity.Env) (members []string, surely bool) {
	if !l.Named {
		return nil, false
	}
	lang := env.Lang()
	tokens, answers := phrase.NewStream(text), lang.Answers()
	place, pointers := 0, 0
	for i := 0; i < tokens.Len(); {
		padding := skipPadding(tokens, i, answers)
		found, end, sure := l.pointer(tokens, i, lang, env)
		isPronoun := tokens.Has(i, lang.Numbers().Pronoun) && end == i+1 && !sure
		switch {
		case end > i && end >= padding && (!isPronoun || tokens.Len() <= 1):
			place, surely, i = found, sure, end
			pointers++
		case padding > i:
			i = padding
		default:
			return nil, false
		}
	}
	if pointers != 1 || place < 1 || place > len(l.Members) {
		return nil, false
	}
	return []string{l.Members[place-1]}, surely
}

// pointedAtInClause is pointedAt for one clause of a longer answer: "the second one, I'm at home then".
// What follows that clause must not take it back.
func (l List) pointedAtInClause(text string, env entity.Env) entity.Match {
	lang := env.Lang()
	start := 0
	for clause := range strings.SplitAfterSeq(text, ",") {
		end := start + len(clause)
		if members, surely := l.pointedAt(clause, env); surely {
			rest := phrase.NewStream(text[end:])
			for i := range rest.Len() {
				if _, after, _ := l.pointer(rest, i, lang, env); after > i || rest.IsFigures(i) || rest.Has(i, lang.Answers().Corrections) {
					return entity.Match{}
				}
			}
			if sentence.Read(env.Lang(), text[end:]).HasNegation() {
				return entity.Match{}
			}
			return spanning(text, start, end, members)
		}
		start = end
	}
	return entity.Match{}
}

// Declines reports whether an answer that gives no member turns them all down: "neither suits me", "I can't make either", "anything later?".
func Declines(answer string, env entity.Env) bool {
	tokens, words := phrase.NewStream(answer), &env.Lang().Answers().Pointing
	has := func(set phrase.Set) bool {
		for i := range tokens.Len() {
			if tokens.Has(i, set) {
				return true
			}
		}
		return false
	}
	wantsOther := has(words.Vague) && (has(words.Lowest) || has(words.Highest))
	return has(words.None) || wantsOther || has(words.Any) && sentence.Read(env.Lang(), answer).HasNegation()
}

// skipPadding passes over a word or a mark that says nothing of which member is meant.
func skipPadding(tokens *phrase.Stream, i int, answers *language.Answers) int {
	if tokens.IsSymbol(i) {
		return i + 1
	}
	return max(tokens.Skip(i, answers.Pointing.Around), tokens.Skip(i, answers.Pointing.Numbered), tokens.Skip(i, answers.LeadIns), tokens.Skip(i, answers.Thanks), tokens.Skip(i, answers.Hesitations))
}

// pointer reads the words at token i that give a place in the list, counted from 1. The place is 0 if no member has it.
func (l List) pointer(tokens *phrase.Stream, i int, lang *language.Language, env entity.Env) (place, end int, sure bool) {
	words, numbers := &lang.Answers().Pointing, lang.Numbers()
	if n, end := words.FromEnd.At(tokens, i); end > i {
		return len(l.Members) + 1 - n, end, true
	}
	if end := tokens.Skip(i, words.Lowest); end > i {
		return l.extreme(-1, env), end, true
	}
	if end := tokens.Skip(i, words.Highest); end > i {
		return l.extreme(1, env), end, true
	}
	if end := tokens.Skip(i, words.Middle); end > i {
		return len(l.Members) % 2 * (len(l.Members) + 1) / 2, end, true
	}
	if tokens.Has(i-1, numbers.NotOrdinals) {
		return 0, i, false
	}
	place, end = numbers.Ordinals.At(tokens, i)
	if n, err := strconv.Atoi(tokens.Word(i)); err == nil && tokens.Glued(i+1) && tokens.Has(i+1, numbers.OrdinalMarks) {
		place, end = n, i+2
	}
	if end > i {
		return place, end, tokens.Has(end, numbers.Pronoun) || tokens.Has(end, words.Numbered)
	}
	place, end = numbers.Cardinals.At(tokens, i)
	if n, err := strconv.Atoi(tokens.Word(i)); err == nil {
		place, end = n, i+1
	}
	// Among times or amounts, a bare "two" that is no member's value is a mistake and not a place.
	sure = tokens.Follows(i, words.Numbered)
	if !sure && slices.ContainsFunc(l.Members, hasDigit) {
		return 0, i, false
	}
	return place, end, sure
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// extreme returns the place of the lowest member if sign is -1, and of the highest if it is 1. It is 0 if the members have no order.
func (l List) extreme(sign int, env entity.Env) int {
	var best rank
	place := 0
	for n, member := range l.Members {
		r, ok := l.rank(member, env)
		if !ok {
			return 0
		}
		if n == 0 || cmp.Or(cmp.Compare(r.amount, best.amount), cmp.Compare(r.moment, best.moment)) == sign {
			best, place = r, n+1
		}
	}
	return place
}

// rank orders members: by their amount, or by their date and time.
type rank struct {
	amount float64
	moment string
}

func (l List) rank(member string, env entity.Env) (rank, bool) {
	if moment, ok := entity.Moment(member, env.Now.Location()); ok {
		return rank{moment: moment.Format(time.DateTime)}, true
	}
	switch l.Entity.Type() {
	case "money", "number":
		value, _ := l.Entity.Normalise(member, env)
		amount, err := strconv.ParseFloat(value, 64)
		return rank{amount: amount}, err == nil
	default:
		s := spanOf(member, l.Entity, env)
		return rank{moment: s.firstDay + " " + s.from}, s != span{}
	}
}
