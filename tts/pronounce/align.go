package pronounce

import (
	"slices"
	"strings"
	"unicode"
)

// mostPairs bounds the work of aligning a clause. Only one with an enormous word, such as a web address, passes it.
const mostPairs = 1 << 16

// wordEnd is where a written word ends, in bytes of a clause's Written and of its Spoken.
type wordEnd struct{ written, spoken int }

// Heard returns the written words that have been said in full by the end of the first n bytes of Spoken.
// So "$12.50" is heard only with the last of "twelve dollars and fifty cents". It is not safe for concurrent use.
func (c *Clause) Heard(n int) string {
	if c.words == nil {
		c.words = c.align()
	}
	heard := 0
	for _, word := range c.words {
		if word.spoken > n {
			break
		}
		heard = word.written
	}
	return c.Written[:heard]
}

// align says each written word by itself, and finds the result in the spoken form of the whole.
// The two differ where context changes a word, and such a word ends where the next one that is found begins.
func (c *Clause) align() []wordEnd {
	var words []wordEnd
	var alone []token
	var lasts []int // each written word's last token in alone, or -1
	for end := 0; ; {
		start := len(c.Written) - len(strings.TrimLeftFunc(c.Written[end:], unicode.IsSpace))
		if start == len(c.Written) {
			break
		}
		end = start + strings.IndexFunc(c.Written[start:]+" ", unicode.IsSpace)
		own, last := wordsOf(c.rules.say(c.Written[start:end])), -1
		if len(own) > 0 {
			alone = append(alone, own...)
			last = len(alone) - 1
		}
		words, lasts = append(words, wordEnd{written: end}), append(lasts, last)
	}
	said := wordsOf(c.Spoken)
	ends := endsIn(said, pair(alone, said))
	next := len(c.Spoken)
	for i, last := range slices.Backward(lasts) {
		if last >= 0 { // or else it is silent, and goes with the word after it
			next = ends[last]
		}
		words[i].spoken = next
	}
	return words
}

func wordsOf(text string) []token {
	return slices.DeleteFunc(tokensOf(text), func(t token) bool { return !strings.ContainsFunc(t.text, isWordRune) })
}

// endsIn returns the byte at which each token has surely been said, given its place in said or -1.
func endsIn(said []token, places []int) []int {
	ends := make([]int, len(places))
	next := len(said) // the place of the next token that has one
	for i, place := range slices.Backward(places) {
		switch {
		case place >= 0:
			next, ends[i] = place, said[place].end
		case next > 0:
			ends[i] = said[next-1].end
		case len(said) > 0:
			ends[i] = said[0].end
		}
	}
	return ends
}

// pair returns the place in b of each token of a, or -1, by their longest common subsequence.
// Of equally good places it takes the latest, so that a word is never counted as heard too early.
func pair(a, b []token) []int {
	places := slices.Repeat([]int{-1}, len(a))
	if len(a)*len(b) > mostPairs {
		return places
	}
	width := len(b) + 1
	common := make([]uint16, (len(a)+1)*width) // at i*width+j, the length for a[:i] and b[:j]
	for i := range a {
		for j := range b {
			if strings.EqualFold(a[i].text, b[j].text) {
				common[(i+1)*width+j+1] = common[i*width+j] + 1
			} else {
				common[(i+1)*width+j+1] = max(common[i*width+j+1], common[(i+1)*width+j])
			}
		}
	}
	for i, j := len(a)-1, len(b)-1; i >= 0 && j >= 0; {
		switch {
		case strings.EqualFold(a[i].text, b[j].text):
			places[i] = j
			i, j = i-1, j-1
		case common[i*width+j+1] >= common[(i+1)*width+j]:
			i--
		default:
			j--
		}
	}
	return places
}
