package yamlfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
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
	best, least := "", max(utf8.RuneCountInString(typed)/3, 1)+1
	for _, choice := range choices {
		if meant := fold(choice); len(meant) <= maxWord {
			if d := slips(typed, meant); d < least {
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

func fold(word string) string { return separators.Replace(strings.ToLower(word)) }

// slips counts the edits that turn one word into another. Two letters that have changed places are one slip.
func slips(a, b string) int {
	edits := levenshtein.ComputeDistance(a, b)
	if edits == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
		return 1
	}
	return edits
}
