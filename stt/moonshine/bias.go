package moonshine

import (
	"slices"
	"strings"
	"unicode"

	"trunkline/stt"
)

// What a transcript gains or loses, in the search's units.
const (
	// strayCost is paid once for each run of other words where digits are
	// expected. A whole sentence pays no more than one misheard digit does, so
	// it gets through unharmed.
	strayCost      = 8.0
	expectedReward = 3.5
	hintReward     = 2.0
	// escapeShare is how much of the stray cost an escape word is spared.
	escapeShare = 0.75
)

const (
	digitWords = "zero oh one two three four five six seven eight nine double triple"
	// escapeWords are what callers say in place of the digits asked for.
	escapeWords = "yes no help stop repeat cancel agent operator person human representative sorry what wait"
	yesNoWords  = "yes yeah yep no nope correct"
)

// bias scores a transcript, or the start of one, by what the dialog expects.
type bias struct {
	digits   phrases // empty unless digits are expected
	escapes  phrases
	expected phrases
	hints    phrases
}

func newBias(options stt.Options, expect stt.Expect) *bias {
	b := &bias{hints: newPhrases(options.Phrases)}
	expected := expect.Phrases
	if expect.YesNo {
		expected = slices.Concat(expected, strings.Fields(yesNoWords))
	}
	b.expected = newPhrases(expected)
	if expect.Digits {
		b.digits = newPhrases(strings.Fields(digitWords))
		b.escapes = newPhrases(strings.Fields(escapeWords + " " + strings.Join(b.expected, " ")))
	}
	return b
}

// margin is how far behind the best a hypothesis may be and still get a step. It
// follows the strength of the bias, which is all that could bring one back.
func (b *bias) margin() float64 {
	switch {
	case len(b.digits) > 0:
		return 5
	case len(b.expected) > 0:
		return 3.5
	}
	return 1.25 // hints come with every utterance, so they must cost little
}

func (b *bias) score(text string, ended bool) float64 {
	text = plain(text)
	if ended && !strings.HasSuffix(text, " ") {
		text += " "
	}
	score := expectedReward*b.expected.found(text) + hintReward*b.hints.found(text)
	if len(b.digits) > 0 {
		score -= strayCost * b.strayRuns(text)
	}
	return score
}

// strayRuns counts the runs of unexpected words in a plain text. An unfinished
// word counts by how much it lacks of being an expected one.
func (b *bias) strayRuns(text string) (runs float64) {
	if strings.TrimSpace(text) == "oh" {
		return 0.5 // alone, it is seldom a zero
	}
	straying := false
	for word := range strings.SplitAfterSeq(text, " ") {
		share := 1.0
		if strings.Trim(word, "0123456789 ") != "" {
			digit := completeness(len(word), b.digits.startingWith(word))
			escape := completeness(len(word), b.escapes.startingWith(word))
			share = max(digit, escapeShare*escape)
		}
		if !straying {
			runs += 1 - share
		}
		straying = share < 1
	}
	return runs
}

// completeness returns what share of a phrase, if any, its first bytes are.
func completeness(bytes int, phrase string) float64 {
	if phrase == "" {
		return 0
	}
	return min(1, float64(bytes)/float64(len(phrase)-1))
}

// phrases are plain texts, sorted, each with a space at its end.
type phrases []string

func newPhrases(texts []string) (p phrases) {
	for _, text := range texts {
		if words := plain(text + " "); words != "" {
			p = append(p, words)
		}
	}
	slices.Sort(p)
	return slices.Compact(p)
}

// startingWith returns the first phrase that starts with prefix, if there is one.
func (p phrases) startingWith(prefix string) string {
	at, _ := slices.BinarySearch(p, prefix)
	if at < len(p) && strings.HasPrefix(p[at], prefix) {
		return p[at]
	}
	return ""
}

// found counts the different phrases in a plain text. One that the text ends
// in the middle of counts in proportion, so that the search keeps it alive.
func (p phrases) found(text string) (count float64) {
	var seen []string
	for len(p) > 0 && text != "" {
		phrase, length := p.longestAt(text)
		if phrase == "" {
			_, text, _ = strings.Cut(text, " ")
			continue
		}
		if !slices.Contains(seen, phrase) {
			seen = append(seen, phrase)
			count += completeness(length, phrase)
		}
		text = text[length:]
	}
	return count
}

// longestAt returns the phrase that text starts with, or that it is the start
// of, and how many bytes of text that covers.
func (p phrases) longestAt(text string) (longest string, length int) {
	end := 0
	for word := range strings.SplitAfterSeq(text, " ") {
		end += len(word)
		phrase := p.startingWith(text[:end])
		if phrase == "" {
			break
		}
		if len(phrase) == end || word != "" && !strings.HasSuffix(word, " ") {
			longest, length = phrase, end
		}
	}
	return longest, length
}

// plain returns text in lower case, with one space after each finished word.
func plain(text string) string {
	var out strings.Builder
	inWord := false
	for _, r := range text {
		if isWordRune(r) {
			out.WriteRune(unicode.ToLower(r))
			inWord = true
		} else if inWord && r != '\'' && r != '’' {
			out.WriteByte(' ')
			inWord = false
		}
	}
	return out.String()
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
