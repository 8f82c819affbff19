package entity

import (
	"regexp"
	"strings"
)

// longestEmail bounds, in tokens, each half of an address.
const longestEmail = 64

var (
	emailPattern = regexp.MustCompile(`^[\pL\d_%+'-]+(\.[\pL\d_%+'-]+)*@([\pL\d]([\pL\d-]*[\pL\d])?\.)+\pL{2,}$`)
	emailMarks   = phrases[string]{}.with(".", "dot, period, full stop, punto, point, punkt").with("_", "underscore, under score, guion bajo, unterstrich").
			with("-", "dash, hyphen, minus, guion, tiret, bindestrich").with("+", "plus")
	atSign      = newSet("@, at, at sign, at symbol, at the rate, at the rate of, arroba, arobase")
	beforeEmail = newSet(`is, it's, its, that's, be, to, at, email, e-mail, mail, address, my, me, use, it, on, yes, yeah, sure, ok, okay, so, well, the,
		no, sorry, and, or, not, um, uh, er, es, correo, c'est, est, ist, lautet, look, looking, looked, online, account, website, site, us, you`)
	mailWords = newSet("email, mail, address, correo, adresse, courriel")
)

// address is half of an email address that was read.
type address struct {
	text     string
	lastWord int // where in text the last piece begins that only a space comes before
	words    int // how often one whole word follows another
	end      int
}

func findEmails(s *scanner) []Match {
	sign := 0 // the next at sign, which bounds where an address can begin
	return each(func(s *scanner, i int) hit {
		for sign = max(sign, i+1); sign < len(s.tokens) && !atSign.has(s, sign); {
			sign++
		}
		if sign >= len(s.tokens) || sign-i > longestEmail {
			return hit{}
		}
		return s.emailAt(i)
	})(s)
}

func (s *scanner) emailAt(i int) hit {
	if s.token(i).class == symbol || s.token(i).glued && s.token(i-1).class != symbol {
		return hit{}
	}
	startsClause := i == 0 || beforeEmail.before(s, i) || s.token(i-1).class == symbol
	if !startsClause && !s.token(i+1).glued && !s.hyphenated(i+1) {
		return hit{}
	}
	local := s.addressHalf(i, false)
	at := atSign.skip(s, local.end)
	if local.end == i || at == local.end {
		return hit{}
	}
	written := s.is(local.end, "@") && s.token(local.end).glued
	asOneWord := !strings.ContainsRune(s.raw(i, at), ' ')
	opensAddress := !beforeEmail.has(s, i) || emailMarks.has(s, i+1)
	if !asOneWord && (!opensAddress || !startsClause || local.words > 2 || written && local.lastWord > 0 && !s.env.Asked) {
		return hit{}
	}
	domain := s.addressHalf(at, true)
	value := local.text + "@" + domain.text
	if !emailPattern.MatchString(value) || len(value) > 254 {
		return hit{end: max(at, domain.end), partial: s.env.Asked && s.last(domain.end)}
	}
	if !written && !s.env.Asked && !s.speaksOfMail(i) {
		return hit{end: domain.end}
	}
	if written && local.lastWord > 0 {
		return found(domain.end, value, value[local.lastWord:])
	}
	return found(domain.end, value)
}

func (s *scanner) speaksOfMail(i int) bool {
	for at := max(0, i-8); at < i; at++ {
		if mailWords.has(s, at) {
			return true
		}
	}
	return false
}

// addressHalf reads up to the at sign or, for a domain, up to the first word that does not belong.
func (s *scanner) addressHalf(i int, domain bool) address {
	a := address{end: i}
	tied := true // the last piece was a mark, a number or a single letter
	for at := i; at < min(len(s.tokens), i+longestEmail); {
		piece, end := s.addressPiece(at)
		hyphen := at > i && s.hyphenated(at)
		apart := at > i && !s.token(at).glued && !hyphen
		label := a.text[strings.LastIndexByte(a.text, '.')+1:]
		typed := s.is(at-2, ".")
		complete := domain && (len(label) >= 2 || typed) && len(label) < len(a.text)
		spelledOn := tied && len(piece) == 1 && !s.is(at, "i", "a") && !typed
		if end == at || apart && (atSign.has(s, at) || complete && piece != "." && !spelledOn) {
			break
		}
		single := len(piece) == 1 || classOf(rune(piece[0])) == figures
		if hyphen && !s.hyphenSpells(at) {
			piece = "-" + piece
		}
		if apart && !tied && !single {
			a.words++
		}
		if apart && !emailMarks.has(s, at) && !emailMarks.before(s, at) {
			a.lastWord = len(a.text)
		}
		a.text, a.end, tied, at = a.text+piece, end, single, end
	}
	return a
}

// hyphenated reports whether a hyphen that is no token of its own comes before token i.
func (s *scanner) hyphenated(i int) bool {
	return i > 0 && i < len(s.tokens) && s.tokens[i-1].end == s.tokens[i].start-1 && s.text[s.tokens[i].start-1] == '-'
}

// hyphenSpells reports whether token i is among three letters that a recogniser wrote as "j-o-e".
func (s *scanner) hyphenSpells(i int) bool {
	letter := func(at int) bool { return len(s.word(at)) == 1 }
	return letter(i-1) && letter(i) && (s.hyphenated(i+1) && letter(i+1) || s.hyphenated(i-1) && letter(i-2))
}

func (s *scanner) addressPiece(i int) (piece string, end int) {
	t := s.token(i)
	if t.class == symbol {
		if t.glued && strings.Contains("._%+-'", t.text) && s.token(i+1).glued {
			return t.text, i + 1
		}
		return "", i
	}
	if spaced := !t.glued && (!s.token(i+1).glued || s.last(i+1)); !spaced {
		return strings.ToLower(s.raw(i, i+1)), i + 1
	}
	if mark, end := emailMarks.at(s, i); end > i {
		return mark, end
	}
	if letter, end := s.letter(i); end > i+1 {
		return strings.ToLower(letter), end
	}
	if ways, end := s.digitPiece(i); end > i && !s.is(i, "o", "a") {
		return ways[0], end
	}
	return strings.ToLower(s.raw(i, i+1)), i + 1
}
