package entity

import (
	"slices"
	"strings"

	"trunkline/internal/numeral"
)

func english() *lexicon {
	l := &lexicon{
		small:        phrases[int]{}.with(0, "nought, naught"),
		smallOrdinal: phrases[int]{},
		hundred:      newSet("hundred"),
		scales: phrases[int]{}.with(1e3, "thousand, grand").with(1e5, "lakh, lakhs").with(1e6, "million").
			with(1e7, "crore, crores").with(1e9, "billion").with(1e12, "trillion").with(1e15, "quadrillion"),
		and:         newSet("and"),
		point:       newSet("point"),
		minus:       newSet("minus, negative"),
		andAHalf:    newSet("and a half, and one half"),
		ordinalMark: newSet("st, nd, rd, th"),
		repeats:     numbered(2, 1, "double; triple, treble; quadruple"),
		soundsLike:  numbered(1, 1, "won; to, too; tree, free; for, fore; ; sex, sicks; ; ate"),

		calendar: englishCalendar(),

		answers: englishAnswers(),
		yes:     "yes",
		no:      "no",
		but:     newSet("but, except, although, wait, hold on, hang on, unless, only if, as long as, so long as, provided, if it's, if it is, if there's, if there is"),
		leadIn: newSet(`it's, it is, its, that's, that is, that would be, it would be, it was, just, about, around, maybe, probably,
			make it, make that, let's say, say, i think, well, so, oh, ok, okay, yes, yeah, sure, the, on, on the, at, for`),
		thanks: newSet("please, thanks, thank you, i think, i guess, maybe, then"),
		denial: newSet(`not, not on, not the, not at, not my, not a, instead of, instead of the, rather than, other than, apart from, except, except for, except on,
			anything but, any day but, any time but, anytime but, can't do, can't make, can't on, cannot do, cannot make,
			don't want, don't want a, don't want the, dont want, dont want a, dont want the, do not want, do not want a, do not want the`),
		correction: newSet("no, sorry, i mean, i meant, actually, wait, or rather, make that, make it, scratch that, correction, oops"),
	}
	slips := strings.NewReplacer("forty", "fourty", "ninety", "ninty") //nolint:misspell // callers type these
	joined := strings.NewReplacer("-", "", " ", "")
	for n := range 100 {
		word := numeral.Cardinal(uint64(n))
		for _, spelling := range slices.Compact([]string{slips.Replace(word), word, joined.Replace(word)}) {
			l.small.with(n, spelling)
		}
		l.smallOrdinal.with(n, numeral.Ordinal(uint64(n)))
	}
	return l
}

func englishAnswers() phrases[answer] {
	return phrases[answer]{}.
		with(firmYes, `yes, yeah, yep, yup, yea, yah, aye, affirmative, uh huh, mm hmm, mm hm, um hum, mhm, mhmm, mmhmm, go ahead, go for it, sounds good, sounds great,
			sounds right, that's right, that is right, that's correct, that is correct, you got it, you bet, 👍, 👌`).
		with(softYes, `y, ya, sure, sure thing, for sure, ok, okay, k, alright, all right, right, correct, exactly, absolutely, definitely, certainly,
			of course, indeed, fine, good, great, perfect, true, agree, agreed, i agree, confirm, confirmed, i confirm, please, please do, do it,
			i do, i am, i did, i have, i would, i will, it is, it was, that's it, that's me, that's the one, that works, works for me, why not,
			no problem, no worries, i think so, i believe so, i guess so, let's do it, let's do that, i'd like that, i'd love to, spot on, proceed,
i would like that, go on, go on then, carry on, continue, that'll do, lovely`).
		with(firmNo, `no, nope, nah, naw, negative, uh uh, no way, not really, not at all, not quite, not yet, not now, not right now, not today,
not at the moment, not this time, no need, i don't want that,
			absolutely not, definitely not, certainly not, of course not, i don't think so, i do not think so, i'd rather not, rather not,
			i'm afraid not, afraid not, i think not, i guess not, probably not, maybe not, incorrect, 👎`).
		with(softNo, `n, wrong, false, never, disagree, i disagree, don't, do not, please don't, please do not, don't do it, don't do that,
			i don't, i do not, i didn't, i did not, i haven't, i have not, i won't, i wouldn't, i'm not, i am not, it isn't, it is not, it's not,
			it wasn't, that's not it, that's not me, that's all, that is all, nothing else`).
		with(unsure, `i don't know, i do not know, don't know, dunno, not sure, i'm not sure, i am not sure, no idea, i have no idea, no clue,
			maybe, perhaps, yes or no, no one`).
		with(negation, "not, isn't, that isn't, that's not, that is not, i don't want to").
		with(padding, "well, oh, so, actually, sorry, that's, that is, it's, that'd be, that would be, that'll be, i said, i think, very, quite, thanks, thank you")
}
