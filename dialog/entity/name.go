package entity

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const mostNameWords = 4

var (
	// nameCues are followed by a name however it is written; capitalCues only by one with a capital.
	nameCues    = newSet("name is, name's, my names, my name, the name of, under the name, surname is, name:, go by, known as, i'm called")
	capitalCues = newSet("this is, i'm, im, i am, it's, it is, call me, under, speaking to, speak to, speak with, talk to, ask for, name, name of, surname, miss, doctor")
	titles      = newSet("mr, mr., mister, mrs, mrs., missus, ms, ms., dr, dr.")
	afterName   = newSet("is my name, is the name, is my first name, is my last name, is my family name, is my surname, speaking")
	notNames    = newSet(`a, an, the, i, i'm, im, i'd, i'll, i've, me, my, mine, myself, you, your, you're, he, she, it, it's, its, we, we're, our, us, they, his, her,
		their, this, that, that's, these, there, here, what, what's, who, why, how, when, where, which, is, am, are, was, were, be, been, do, does, did, don't, dont,
		didn't, doesn't, isn't, can, can't, cannot, could, would, should, won't, have, has, had, and, or, but, if, so, because, of, to, for, from, with, at, in, on,
		by, as, about, under, not, no, nope, yes, yeah, yep, ok, okay, sure, well, oh, um, uh, er, erm, hmm, hi, hello, hey, bye, goodbye, please, thanks, thank,
		sorry, pardon, excuse, name, names, name's, first, last, surname, spelled, spelt, speaking, calling, call, want, need, like, know, think, get, give, tell, say,
		said, speak, talk, go, going, wait, hold, hang, stop, cancel, repeat, again, start, change, check, pay, book, help, agent, operator, person, human, miss, doctor,
		representative, someone, somebody, anyone, nobody, nothing, none, never, just, only, also, very, really, actually, maybe, probably, wrong, correct, incorrect,
		misspelled, missing, changed, account, card, number, booking, reservation, table, order, appointment, balance, customer, service, menu, moment, minute, now,
		today, tonight, tomorrow, yesterday, morning, afternoon, evening, monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, july,
		september, october, november, december, one, two, three, four, five, six, seven, eight, nine, ten, all, any, some, too, then, up, out, pm,
		ah, alright, damn, fuck, fucking, shit, idiot, stupid, crazy, silly, ridiculous, private`)
)

func (s *scanner) nameAt(i int) hit {
	if !s.mayBeName(i) && s.spelling(i) == i || s.token(i).glued && s.token(i-1).class == figures {
		return hit{}
	}
	words, end := s.nameWords(i)
	if len(words) > mostNameWords || s.attached(end, figures) || !s.standsAsName(i, end) {
		return hit{end: end}
	}
	// A name that is then spelled out is written as spelled.
	at := s.skip(s.pause(end), "spelled", "spelt", "that's")
	if after := s.spelling(at); after > at {
		spelled, which := s.spelledName(at, after), len(words)-1
		if words[0][0] == spelled[0] && words[which][0] != spelled[0] {
			which = 0
		}
		words[which], end = spelled, after
	}
	return found(end, strings.Join(words, " "))
}

// standsAsName reports whether words are a name by their place in the sentence.
func (s *scanner) standsAsName(i, end int) bool {
	cueEnd := i
	if s.is(i-1, `"`, "“") {
		cueEnd--
	}
	switch {
	case nameCues.before(s, cueEnd), titles.before(s, cueEnd), s.alone(i, end) && !s.is(i-1, "that's"):
		return true
	case s.capitalised(i) && s.raw(i, i+1) != strings.ToUpper(s.word(i)):
		return capitalCues.before(s, cueEnd) || afterName.has(s, end) || end > i+1 && (s.env.Asked || s.is(end, "here"))
	default:
		return s.env.Asked && capitalCues.before(s, i) && s.last(end) && (end > i+1 || !s.is(i-1, "i'm", "im", "am"))
	}
}

func (s *scanner) mayBeName(i int) bool {
	return s.token(i).class == letters && !notNames.has(s, i) && !titles.has(s, i)
}

func (s *scanner) capitalised(i int) bool {
	first, _ := utf8.DecodeRuneInString(s.raw(i, i+1))
	return unicode.IsUpper(first)
}

func (s *scanner) nameWords(i int) (words []string, end int) {
	if after := s.spelling(i); after > i {
		return []string{s.spelledName(i, after)}, after
	}
	for end = i; s.mayBeName(end) && s.spelling(end) == end && end <= i+2*mostNameWords; end++ {
		// After a capital, a small letter begins the rest of the sentence, unless a recogniser took a surname for a word.
		particle := s.is(end, "van", "von", "de", "der", "la", "del", "da", "di", "bin", "al", "o")
		if end > i && s.capitalised(i) && !s.capitalised(end) && !particle && !s.alone(i, end+1) {
			break
		}
		word := s.raw(end, end+1)
		if !particle || end == i {
			word = capitalise(word)
		}
		if end > i+1 && s.is(end-1, "o") {
			words[len(words)-1] = "O'" + word
			continue
		}
		if end > i && s.hyphenated(end) {
			words[len(words)-1] += "-" + word
			continue
		}
		words = append(words, word)
	}
	return words, end
}

// spelling passes over three or more letters that are said one by one.
func (s *scanner) spelling(i int) int {
	end, count := i, 0
	for at := i; count < longestCode; at = s.skip(end, ",", ".") {
		times, after := s.lang.repeats.at(s, at)
		_, next := s.letter(after)
		if next == after || count == 0 && len(s.word(after)) > 1 {
			break
		}
		end, count = next, count+max(times, 1)
	}
	if count < 3 {
		return i
	}
	return end
}

func (s *scanner) spelledName(i, end int) string {
	name := ""
	for i < end {
		times, at := s.lang.repeats.at(s, i)
		letter, next := s.letter(at)
		name, i = name+strings.Repeat(letter, max(times, 1)), s.skip(next, ",", ".")
	}
	return capitalise(strings.ToLower(name))
}

func capitalise(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToUpper(first)) + word[size:]
}
