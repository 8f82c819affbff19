package moonshine

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"trunkline/internal/ngram"
)

const (
	// Words may replace others that they are at least this like. They need be less so
	// as the recogniser is less sure of the difference, below sureLoss.
	likeness, sureLoss = 0.5, 8.0
	// wholeLikeness is needed to replace every word, since no other word then shows that the caller is on the script.
	wholeLikeness = 0.55
	// maxAdded is the most letters that may be put where nothing was heard, as "of" is.
	maxAdded = 2
)

var (
	// wordAndSpace finds a word with its punctuation, and the space or hyphen after it.
	wordAndSpace = regexp.MustCompile(`[^\s-]+[\s-]*`)
	negation     = regexp.MustCompile(`(?i)\b(no|nope|not|non|none|never|nothing|neither|without|cannot)\b|n['’]t\b`)
)

// mender decides which of a steered transcript's words to believe.
type mender struct {
	scripts  []*script
	likeness float64 // that words need to those that they replace
}

// newMender returns a mender for a steered transcript that the recogniser alone finds less likely by loss.
func newMender(scripts []*script, loss float64) mender {
	return mender{scripts: scripts, likeness: likeness * min(1, loss/sureLoss)}
}

// mend returns the free transcript with the steered one's words wherever those are another hearing of the same sounds.
func (m mender) mend(free, steered string) string {
	heard, offered := wordAndSpace.FindAllString(free+" ", -1), wordAndSpace.FindAllString(steered, -1)
	common := commonWords(heard, offered)
	if len(common) == 0 {
		m.likeness = wholeLikeness
	}
	var mended strings.Builder
	var from pair
	for _, same := range common {
		mended.WriteString(m.choose(heard[from.heard:same.heard], offered[from.offered:same.offered]))
		mended.WriteString(heard[same.heard])
		from = pair{same.heard + 1, same.offered + 1}
	}
	mended.WriteString(m.choose(heard[from.heard:], offered[from.offered:]))
	return strings.TrimSpace(mended.String())
}

// choose decides one difference. The offered words come without their punctuation, which a steered search picks badly.
func (m mender) choose(heard, offered []string) string {
	before, after := strings.Join(heard, ""), ""
	for _, word := range offered {
		after += strings.TrimFunc(word, isMark) + " "
	}
	if !m.inScript(after) || !m.mayReplace(before, after) {
		return before
	}
	if before == "" {
		return after
	}
	return strings.TrimSpace(after) + before[len(strings.TrimRightFunc(before, isMark)):]
}

// inScript reports whether some script has each of a text's words.
func (m mender) inScript(text string) bool {
	for word := range strings.FieldsSeq(ngram.Plain(text)) {
		has := func(s *script) bool { return s.model.Find(word) != ngram.Range{} }
		if !slices.ContainsFunc(m.scripts, has) {
			return false
		}
	}
	return true
}

// mayReplace refuses to drop words, to make them up, and to add or lose a negation.
func (m mender) mayReplace(heard, offered string) bool {
	before, after := soundOf(heard), soundOf(offered)
	switch {
	case after == "", negation.MatchString(heard) != negation.MatchString(offered):
		return false
	case before == "":
		return len(strings.TrimSpace(offered)) <= maxAdded
	case len(after) == 1 && len(before) > 1, len(before) > 2*len(after)+1, len(after) > 2*len(before)+1:
		return false
	}
	return similarity(before, after) >= m.likeness
}

func isMark(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// pair is a word's place in each transcript.
type pair struct{ heard, offered int }

// commonWords returns the longest common subsequence of two transcripts.
func commonWords(heard, offered []string) (common []pair) {
	same := func(i, j int) bool { return ngram.Plain(heard[i]+" ") == ngram.Plain(offered[j]+" ") }
	lengths := map[pair]int{} // of the longest from each pair of places
	for i := range slices.Backward(heard) {
		for j := range slices.Backward(offered) {
			if same(i, j) {
				lengths[pair{i, j}] = lengths[pair{i + 1, j + 1}] + 1
			} else {
				lengths[pair{i, j}] = max(lengths[pair{i + 1, j}], lengths[pair{i, j + 1}])
			}
		}
	}
	for i, j := 0, 0; i < len(heard) && j < len(offered); {
		switch {
		case same(i, j):
			common = append(common, pair{i, j})
			i, j = i+1, j+1
		case lengths[pair{i + 1, j}] >= lengths[pair{i, j + 1}]:
			i++
		default:
			j++
		}
	}
	return common
}
