package moonshine

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"trunkline/internal/ngram"
	"trunkline/tts/spoken"
)

// sounds writes English spellings as the classes of sound that a telephone line keeps apart.
var sounds = strings.NewReplacer(
	"ce", "sa", "ci", "sa", "cy", "sa", "ch", "k", "sh", "s", "th", "f", "ph", "f", "gh", "", "wh", "w", "x", "ks",
	"c", "k", "q", "k", "g", "k", "d", "t", "b", "p", "v", "f", "z", "s", "j", "s", "m", "n",
	"e", "a", "i", "a", "o", "a", "u", "a", "y", "a", "h", "", " ", "",
)

// soundOf returns roughly how a text sounds, one letter for each sound.
func soundOf(text string) string {
	return string(slices.Compact([]rune(sounds.Replace(ngram.Plain(spoken.Text(text, "en"))))))
}

// similarity is 1 for two sounds that are the same, and 0 for two with nothing in common.
func similarity(a, b string) float64 {
	return 1 - float64(levenshtein.ComputeDistance(a, b))/float64(max(len(a), len(b)))
}
