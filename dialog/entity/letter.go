package entity

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"trunkline/language"
)

// letterParser reads letters that are spelled out.
type letterParser struct {
	*sentence
	words    *language.Spelling
	integers *integerParser
}

func newLetterParser(s *search) *letterParser {
	return &letterParser{s.sentence, s.locale.lang.Spelling(), s.integers}
}

// letter reads one spoken or written letter: "B", "bee", "bravo" or "B as in Bob".
func (p *letterParser) letter(i int) (letter string, end int) {
	if letter, end := p.words.Alphabet.At(p.Stream, i); end > i {
		return letter, end
	}
	letter, end = p.bareLetter(i)
	if end == i {
		return "", i
	}
	link := p.SkipMark(end, ",")
	at := p.Skip(link, p.words.AsIn)
	example := p.Word(at)
	if at == link || !p.IsLetters(at) || len(example) < 3 {
		return letter, end
	}
	// The example is heard better than the letter, so after a clear "as in" it decides.
	initial := strings.ToUpper(example[:1])
	decides := p.Has(link, p.words.ClearAsIn) && example[0] <= unicode.MaxASCII
	// After a figure, as in "B 4 BCD", three letters are more likely the rest of a code.
	agrees := initial == letter && p.integers.underHundred(at).end == at && (!p.IsFigures(link) || len(example) > 3)
	if decides || agrees {
		return initial, max(at+1, p.Skip(at, p.words.Alphabet.Set))
	}
	return letter, end
}

// bareLetter reads a letter or its name.
func (p *letterParser) bareLetter(i int) (letter string, end int) {
	if letter, end := p.words.LetterNames.At(p.Stream, i); end > i { // first, since "i griega" is no I
		return letter, end
	}
	if p.IsLetters(i) && len(p.Word(i)) == 1 {
		return strings.ToUpper(p.Word(i)), i + 1
	}
	if letter, end := p.words.LetterSounds.At(p.Stream, i); end > i && p.Has(end, p.words.As) {
		return letter, end
	}
	return "", i
}

// repeated reads a letter, or one that is said to come several times: "double E".
func (p *letterParser) repeated(i int) (letters string, end int) {
	times, at := p.integers.words.Digits.Repeats.At(p.Stream, i)
	letter, end := p.letter(at)
	if end == at && at > i && !p.Has(at, p.words.Links) && !p.Has(at, p.words.PatternOnly) { // "doble te"
		letter, end = p.words.LetterSounds.At(p.Stream, at)
	}
	if end == at {
		return "", i
	}
	return strings.Repeat(letter, max(times, 1)), end
}

// spelledWord reads three or more letters that are said one by one. The words of the spelling alphabet may be names themselves,
// as "Mike" is, so a spelling that begins with one needs four.
func (p *letterParser) spelledWord(i int) (word string, end int) {
	if len(p.Word(i)) > 1 && !p.Has(i, p.words.Openers) && !p.Has(i, p.integers.words.Digits.Repeats.Set) {
		return "", i
	}
	shortest := 3
	if p.Has(i, p.words.Alphabet.Set) {
		shortest++
	}
	end = i
	doubtful := "" // letters that are everyday words too, which count if the spelling goes on or ends with them
	for at := i; len(word)+len(doubtful) < longestCode; {
		letters, next, sure := p.spelledLetters(at)
		if next == at {
			break
		}
		doubtful += letters
		if sure || word != "" && p.endsAt(next) {
			word, doubtful, end = word+doubtful, "", next
		}
		at = p.SkipMark(next, ",", ".")
	}
	if utf8.RuneCountInString(word) < shortest {
		return "", i
	}
	return word, end
}

// spelledLetters reads one step of a spelling. A letter keeps its accent. It is not sure of one that is an everyday word too.
func (p *letterParser) spelledLetters(i int) (letters string, end int, sure bool) {
	times, at := p.words.Repeats.At(p.Stream, i)
	letters, end = p.repeated(at)
	switch {
	case end == at+1 && len(p.Word(at)) == 1:
		return strings.Repeat(strings.ToUpper(p.Raw(at, end)), max(times, 1)), end, true
	case end > at:
		return strings.Repeat(letters, max(times, 1)), end, true
	case p.Has(i, p.words.Links) || p.Has(i, p.words.PatternOnly):
		return "", i, false
	}
	letters, end = p.words.LetterSounds.At(p.Stream, i)
	return letters, end, false
}
