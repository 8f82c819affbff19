package entity

import (
	"cmp"
	"regexp"
	"strings"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// longestEmail bounds, in tokens, each half of an address.
const longestEmail = 64

var emailPattern = regexp.MustCompile(`^[\pL\d_%+'-]+(\.[\pL\d_%+'-]+)*@([\pL\d]([\pL\d-]*[\pL\d])?\.)+\pL{2,}$`)

// emailParser reads email addresses, whether written or spoken.
type emailParser struct {
	*sentence
	words    *language.Email
	digits   *digitParser
	letters  *letterParser
	nextSign int // the token of the next at sign, which bounds where an address can begin
}

func findEmails(s *search) []Match {
	letters := newLetterParser(s)
	p := emailParser{sentence: s.sentence, words: &letters.words.Email, digits: newDigitParser(s.integers, 0), letters: letters}
	return s.scan(p.emailAt)
}

// addressHalf is what comes before or after the at sign.
type addressHalf struct {
	text     string
	lastWord int // where in text the last piece begins that has only a space before it
	words    int // how often one whole word follows another
	end      int
}

// signIsNear reports whether an at sign comes soon after token i. Calls must come in the order of the text.
func (p *emailParser) signIsNear(i int) bool {
	p.nextSign = max(p.nextSign, i+1)
	for p.nextSign < p.Len() && !p.Has(p.nextSign, p.words.At) {
		p.nextSign++
	}
	return p.nextSign < p.Len() && p.nextSign-i <= longestEmail
}

func (p *emailParser) emailAt(i int) hit {
	if !p.signIsNear(i) || p.IsSymbol(i) || p.Glued(i) && !p.IsSymbol(i-1) {
		return hit{}
	}
	startsClause := i == 0 || p.Follows(i, p.words.Before) || p.IsSymbol(i-1)
	if !startsClause && !p.Glued(i+1) && !p.Hyphenated(i+1) {
		return hit{}
	}
	local := p.half(i, false)
	at := p.Skip(local.end, p.words.At)
	if local.end == i || at == local.end {
		return hit{}
	}
	written := p.Is(local.end, "@") && p.Glued(local.end)
	asOneWord := !strings.ContainsRune(p.Raw(i, at), ' ')
	opensAddress := !p.Has(i, p.words.Before) || p.Has(i+1, p.words.Marks.Set)
	if !asOneWord && (!opensAddress || !startsClause || local.words > 2 || written && local.lastWord > 0 && !p.asked) {
		return hit{}
	}
	domain := p.half(at, true)
	value := local.text + "@" + domain.text
	switch {
	case len(value) > 254 || !emailPattern.MatchString(value):
		return hit{end: max(at, domain.end), partial: p.asked && p.endsAt(domain.end)}
	case !written && !p.asked && !p.speaksOfMail(i):
		return hit{end: domain.end}
	case written && local.lastWord > 0: // "John smith@example.com"
		return found(domain.end, value, value[local.lastWord:])
	default:
		return found(domain.end, value)
	}
}

func (p *emailParser) speaksOfMail(i int) bool {
	for at := max(0, i-8); at < i; at++ {
		if p.Has(at, p.words.Cues) {
			return true
		}
	}
	return false
}

// half reads up to the at sign or, for a domain, up to the first word that does not belong.
func (p *emailParser) half(i int, domain bool) addressHalf {
	half := addressHalf{end: i}
	afterShort := true // the last piece was a mark, a number or a single letter
	for at := i; at < min(p.Len(), i+longestEmail); at = half.end {
		piece, end := p.piece(at)
		hyphen := at > i && p.Hyphenated(at)
		apart := at > i && !p.Glued(at) && !hyphen
		if end == at || apart && (p.Has(at, p.words.At) || domain && p.endsDomain(half.text, piece, at, afterShort)) {
			break
		}
		short := len(piece) == 1 || phrase.ClassOf(rune(piece[0])) == phrase.Figures
		if hyphen && !p.hyphenSpells(at) {
			piece = "-" + piece
		}
		if apart && !afterShort && !short {
			half.words++
		}
		if apart && !p.Has(at, p.words.Marks.Set) && !p.Follows(at, p.words.Marks.Set) {
			half.lastWord = len(half.text)
		}
		half.text += piece
		half.end, afterShort = end, short
	}
	return half
}

// endsDomain reports whether a domain is complete without the piece at token i, which has a space before it.
func (p *emailParser) endsDomain(domain, piece string, i int, afterShort bool) bool {
	label := domain[strings.LastIndexByte(domain, '.')+1:]
	typed := p.Is(i-2, ".")
	complete := (len(label) >= 2 || typed) && len(label) < len(domain)
	stillSpelling := afterShort && len(piece) == 1 && !p.Has(i, p.letters.words.WordLetters) && !typed
	return complete && piece != "." && !stillSpelling
}

// hyphenSpells reports whether token i is among three letters that a recogniser wrote as "j-o-e".
func (p *emailParser) hyphenSpells(i int) bool {
	letter := func(at int) bool { return len(p.Word(at)) == 1 }
	return letter(i-1) && letter(i) && (p.Hyphenated(i+1) && letter(i+1) || p.Hyphenated(i-1) && letter(i-2))
}

// piece reads a mark, a letter, a number or a word of an address.
func (p *emailParser) piece(i int) (piece string, end int) {
	if p.IsSymbol(i) {
		if p.Glued(i) && strings.Contains("._%+-'", p.Word(i)) && p.Glued(i+1) {
			return p.Word(i), i + 1
		}
		return "", i
	}
	if spoken := !p.Glued(i) && (!p.Glued(i+1) || p.endsAt(i+1)); spoken {
		if mark, end := p.words.Marks.At(p.Stream, i); end > i {
			return mark, end
		}
		if letter, end := p.letters.letter(i); end > i+1 {
			return strings.ToLower(letter), end
		}
		if letters, end := p.letterNames(i); end > i {
			return strings.ToLower(letters), end
		}
		isLetter := p.IsLetters(i) && len(p.Word(i)) == 1 // "o" is no zero here
		if ways, end := p.digits.piece(i); end > i && !isLetter {
			return ways[0], end
		}
		return p.withoutAccents(i), p.wordEnd(i)
	}
	return strings.ToLower(p.Raw(i, i+1)), p.wordEnd(i)
}

// letterNames reads letters by their names, where they can hardly be words: three in a row, or two that end the address.
func (p *emailParser) letterNames(i int) (letters string, end int) {
	words, named := p.letters.words, false
	if len(p.Word(i)) > 1 && !p.Has(i, words.LetterNames.Set) && !p.Has(i, words.LetterSounds.Set) {
		return "", i
	}
	for end = i; end < i+longestEmail && !p.Has(end, words.Alphabet.Set) && !p.Has(end, p.words.At); {
		letter, next, _ := p.letters.spelledLetters(end)
		if next == end {
			break
		}
		letters, named, end = letters+letter, named || len(p.Word(end)) > 1, next
	}
	endsAddress := len(letters) == 2 && p.Follows(i, p.words.Marks.Set) && p.endsPolitelyAt(end)
	if !named || len(letters) < 3 && !endsAddress {
		return "", i
	}
	return letters, end
}

// withoutAccents writes the word at token i of a spoken address. A recogniser gives a name its accents, which an address hardly ever has.
func (p *emailParser) withoutAccents(i int) (plain string) {
	word := strings.ToLower(p.Raw(i, i+1))
	if word == p.Word(i) {
		return word
	}
	for accented, letters := range p.words.Plain {
		word = strings.ReplaceAll(word, accented, letters)
	}
	for token := range phrase.Tokens(word) {
		plain += token.Text
	}
	return cmp.Or(plain, word) // a word may be nothing but accents
}
