package yamlfile

import (
	"fmt"
	"strings"
)

const (
	maxWord   = 80 // longer words are not compared, since the cost is the product of their lengths
	maxListed = 30
)

// Suggest returns the choice that word is most likely a slip for, or "" if none is close.
func Suggest(word string, choices []string) string {
	typed := fold(word)
	if len(typed) == 0 || len(typed) > maxWord {
		return ""
	}
	best, least := "", max(len(typed)/3, 1)+1
	for _, choice := range choices {
		if meant := fold(choice); len(meant) <= maxWord {
			if d := distance(typed, meant); d < least {
				best, least = choice, d
			}
		}
	}
	return best
}

// Advise ends a message about a word that is not among the choices:
// `did you mean "x"?` if one is close, or else the choices.
func Advise(word string, choices []string) string {
	if meant := Suggest(word, choices); meant != "" {
		return fmt.Sprintf("did you mean %q?", meant)
	}
	if len(choices) == 0 {
		return "none is defined"
	}
	if len(choices) > maxListed {
		return "use one of " + strings.Join(choices[:maxListed], ", ") + ", ..."
	}
	return "use one of " + strings.Join(choices, ", ")
}

var separators = strings.NewReplacer("_", "", "-", "", " ", "")

func fold(word string) []rune { return []rune(separators.Replace(strings.ToLower(word))) }

// distance counts the insertions, deletions, changes and swaps that turn a into b.
func distance(a, b []rune) int {
	before, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range above {
		above[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := above[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, above[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], before[j-2]+1)
			}
		}
		before, above, row = above, row, before
	}
	return above[len(b)]
}
