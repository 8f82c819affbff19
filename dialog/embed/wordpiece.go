package embed

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	maxTokens    = 256 // what the model was made for
	maxWordRunes = 100 // a longer word is unknown
)

// wordPieces is BERT's uncased tokeniser. Markers such as [SEP] in a text are ordinary text.
type wordPieces map[string]int64

func newWordPieces(vocabulary string) wordPieces {
	pieces := wordPieces{}
	for id, piece := range strings.Split(strings.TrimSuffix(vocabulary, "\n"), "\n") {
		pieces[piece] = int64(id)
	}
	return pieces
}

func (w wordPieces) tokens(text string) []int64 {
	tokens := []int64{w["[CLS]"]}
	for word := range bertWords(text) {
		tokens = w.appendWord(tokens, word)
		if len(tokens) >= maxTokens-1 {
			tokens = tokens[:maxTokens-1]
			break
		}
	}
	return append(tokens, w["[SEP]"])
}

// appendWord takes the longest known piece each time. A word that cannot be
// covered so is one unknown token.
func (w wordPieces) appendWord(tokens []int64, word string) []int64 {
	before := len(tokens)
	if utf8.RuneCountInString(word) > maxWordRunes {
		return append(tokens, w["[UNK]"])
	}
	for prefix := ""; word != ""; prefix = "##" {
		end := len(word)
		for ; end > 0; end-- {
			if id, ok := w[prefix+word[:end]]; ok {
				tokens = append(tokens, id)
				break
			}
		}
		if end == 0 {
			return append(tokens[:before], w["[UNK]"])
		}
		word = word[end:]
	}
	return tokens
}

// bertWords yields words in lower case without accents. Each punctuation mark
// and each Chinese character is a word.
func bertWords(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var word []byte
		flush := func() bool {
			whole := string(word)
			word = word[:0]
			return whole == "" || yield(whole)
		}
		for _, r := range norm.NFD.String(text) {
			switch {
			case isIgnored(r):
			case unicode.IsSpace(r):
				if !flush() {
					return
				}
			case standsAlone(r):
				if !flush() || !yield(string(r)) {
					return
				}
			default:
				word = utf8.AppendRune(word, unicode.ToLower(r))
			}
		}
		flush()
	}
}

func isIgnored(r rune) bool {
	if r == '\t' || r == '\n' || r == '\r' {
		return false
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Mn, unicode.Cc, unicode.Cf, unicode.Co)
}

func standsAlone(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsPunct(r) || unicode.IsSymbol(r)
	}
	const firstIdeograph = 0x3400 // before it, the script has only radicals and signs
	return unicode.IsPunct(r) || r >= firstIdeograph && unicode.Is(unicode.Han, r)
}
