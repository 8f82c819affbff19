package clause

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"trunkline/language"
)

// boundary is what lies between two characters.
type boundary int

const (
	none    boundary = iota
	unknown          // it depends on text that has not come yet
	joined           // a space inside a name, number or address
	wordEnd
	clauseEnd
	sentenceEnd
	lineEnd
)

// reach bounds, in bytes, how far a decision looks each way, which keeps the work linear.
const reach = 48

const (
	lineBreaks    = "\n\r\u2028\u2029"
	closers       = "\"')]*_`”’»」』）】"
	openers       = "\"'([*_`“‘«¿¡"
	sentenceMarks = "!?…؟۔।॥։።"
	clauseMarks   = ",;:–،؛"
	// Wide marks need no space after them.
	wideSentenceMarks = "。！？｡"
	wideClauseMarks   = "，、；：—"
)

// lookahead is the text after a boundary.
type lookahead struct {
	text  []byte
	whole bool // nothing more will be added to text
	words *language.Sentences
}

func ahead(text []byte, final bool, words *language.Sentences) lookahead {
	if len(text) >= reach {
		return lookahead{text[:reach], true, words}
	}
	return lookahead{text, final, words}
}

func (l lookahead) rest() []byte {
	return bytes.TrimLeft(l.text, " \t"+openers)
}

// first returns the first character of the next word.
func (l lookahead) first() (r rune, known bool) {
	rest := l.rest()
	r, _ = utf8.DecodeRune(rest)
	return r, l.whole || utf8.FullRune(rest)
}

// word returns the letters that come next, and the character after them.
func (l lookahead) word() (word string, after rune, known bool) {
	rest := l.rest()
	tail := bytes.TrimLeftFunc(rest, unicode.IsLetter)
	after, _ = utf8.DecodeRune(tail)
	return string(rest[:len(rest)-len(tail)]), after, l.whole || utf8.FullRune(tail)
}

// classify names the boundary between before, which ends in previous, and r, which begins next.
func classify(before []byte, previous, r rune, next lookahead) boundary {
	if len(before) == 0 {
		return none
	}
	space := unicode.IsSpace(r) && r != '\u00a0'
	if !space && previous < utf8.RuneSelf {
		return none
	}
	if space && strings.ContainsRune(lineBreaks, r) {
		return lineEnd
	}
	if unicode.IsSpace(previous) {
		return none
	}
	before = before[max(0, len(before)-reach):]
	bare := bytes.TrimRight(before, closers)
	mark, size := utf8.DecodeLastRune(bare)
	word := lastWord(bare[:len(bare)-size])
	switch {
	case strings.ContainsRune(closers+wideSentenceMarks+wideClauseMarks, r):
		return none
	case strings.ContainsRune(wideSentenceMarks, mark):
		return sentenceEnd
	case strings.ContainsRune(wideClauseMarks, mark):
		return afterClauseMark(word, next)
	case !space && unspaced(previous) && unspaced(r):
		return wordEnd
	case !space:
		return none
	case mark == '.':
		return afterStop(word, next)
	case strings.ContainsRune(sentenceMarks, mark):
		return afterSentenceMark(len(bare) < len(before), next)
	case strings.ContainsRune(clauseMarks, mark):
		return afterClauseMark(word, next)
	case mark == '-' && len(bytes.Trim(word, "-")) == 0:
		return afterClauseMark(lastWord(bytes.TrimRight(bare, "- ")), next)
	default:
		return afterWord(lastWord(bare))
	}
}

func lastWord(text []byte) []byte {
	return bytes.TrimLeft(text[bytes.LastIndexAny(text, " \t\n")+1:], openers)
}

// afterWord keeps a number or a name with the word that follows it.
func afterWord(word []byte) boundary {
	if isNameOrNumber(word) {
		return joined
	}
	return wordEnd
}

// afterSentenceMark lets a sentence go on after a quotation: "Really?" she said.
func afterSentenceMark(quoted bool, next lookahead) boundary {
	if !quoted {
		return sentenceEnd
	}
	r, known := next.first()
	return decide(known, !unicode.IsLower(r), sentenceEnd)
}

// afterClauseMark keeps "March 9, 2027", "5 Main Street, Dover" and "five, five" whole.
func afterClauseMark(word []byte, next lookahead) boundary {
	if isNumberWord(string(word), next.words) {
		following, _, known := next.word()
		return decide(known, !isNumberWord(following, next.words), clauseEnd)
	}
	if !isNameOrNumber(word) {
		return clauseEnd
	}
	r, known := next.first()
	if known && next.words.AlwaysCapital[string(r)] {
		following, _, known := next.word()
		return decide(known, following == string(r), clauseEnd)
	}
	return decide(known, !unicode.IsUpper(r) && !unicode.IsDigit(r) && r != '#', clauseEnd)
}

// afterStop judges a full stop that follows word and is followed by a space.
func afterStop(word []byte, next lookahead) boundary {
	words, text := next.words, string(word)
	lower := strings.ToLower(text)
	last, _ := utf8.DecodeLastRune(word)
	switch {
	case words.Inner[lower] && !words.NotInner[text], words.Titles[text]:
		return joined
	case isInitials(text) || words.Final[lower]:
		following, after, known := next.word()
		return decide(known, after != '.' && words.Openers[following], sentenceEnd)
	case words.BeforeNumbers[lower]:
		r, known := next.first()
		return decide(known, !unicode.IsDigit(r), sentenceEnd)
	case unicode.IsDigit(last):
		return afterNumberStop(next)
	default:
		return sentenceEnd
	}
}

// afterNumberStop keeps "243. 8328" and the German "am 3. März" whole.
func afterNumberStop(next lookahead) boundary {
	following, after, known := next.word()
	if following == "" {
		return decide(known, !unicode.IsDigit(after), sentenceEnd)
	}
	first, _ := utf8.DecodeRuneInString(following)
	if unicode.IsLower(first) {
		return joined
	}
	return decide(known, !next.words.AfterOrdinals[following], sentenceEnd)
}

func decide(known, ends bool, found boundary) boundary {
	switch {
	case !known:
		return unknown
	case ends:
		return found
	default:
		return joined
	}
}

func isNameOrNumber(word []byte) bool {
	first, _ := utf8.DecodeRune(word)
	return unicode.IsUpper(first) || bytes.ContainsAny(word, "0123456789")
}

// unspaced reports whether r belongs to a script that puts no spaces between words.
func unspaced(r rune) bool {
	return r >= 0x0e00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}
