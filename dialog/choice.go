package dialog

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Words returns the words of a text in lower case, without punctuation or apostrophes.
func Words(text string) []string {
	text = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(norm.NFKC.String(text)), "'", ""), "’", "")
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) })
}

// padding is what callers say around the name or the position of a choice.
var padding = strings.Fields(`the please option number choice um uh er oh id ill i like take want thanks
	el la por favor opción número le les numéro sil vous plaît der die das bitte nummer`)

// positions holds the words for the first nine places, in English, Spanish, French and German.
var positions = [][]string{
	{"one", "first", "1st", "former", "uno", "primero", "primera", "un", "premier", "première", "eins", "erste"},
	{"two", "second", "2nd", "latter", "dos", "segundo", "segunda", "deux", "deuxième", "zwei", "zweite"},
	{"three", "third", "3rd", "tres", "tercero", "tercera", "trois", "troisième", "drei", "dritte"},
	{"four", "fourth", "4th", "cuatro", "cuarto", "cuarta", "quatre", "quatrième", "vier", "vierte"},
	{"five", "fifth", "5th", "cinco", "quinto", "quinta", "cinq", "cinquième", "fünf", "fünfte"},
	{"six", "sixth", "6th", "seis", "sechs"},
	{"seven", "seventh", "7th", "siete", "sept", "sieben"},
	{"eight", "eighth", "8th", "ocho", "huit", "acht"},
	{"nine", "ninth", "9th", "nueve", "neuf", "neun"},
}

// pick returns the choice on offer that an input names, by its title or its position.
func pick(state State, input Input) (Choice, bool) {
	choices := state.Progress.Choices
	if len(choices) == 0 {
		return Choice{}, false
	}
	said := unpadded(input.Text)
	i := slices.IndexFunc(choices, func(c Choice) bool {
		if input.Kind == Payload {
			return input.Text == cmp.Or(c.Payload, c.Title)
		}
		return len(said) > 0 && slices.Equal(said, unpadded(c.Title))
	})
	if i < 0 && input.Kind != Payload && numbered(choices) {
		i = position(said, state, input)
	}
	if i < 0 || i >= len(choices) {
		return Choice{}, false
	}
	return choices[i], true
}

// position returns the index that words point to, or -1.
func position(said []string, state State, input Input) int {
	choices := state.Progress.Choices
	pointing := len(said) == 2 && said[1] == "one" // "the second one"
	if len(said) != 1 && !pointing {
		return -1
	}
	if said[0] == "last" {
		return len(choices) - 1
	}
	// Among times or dates, "two" is more likely a value than a place, unless the choices were shown with numbers.
	values := slices.ContainsFunc(choices, func(c Choice) bool { return strings.ContainsAny(c.Title, "0123456789") })
	_, buttons := limitsOf(state.Channel, QuickReply)
	shown := input.Kind == Keys || (state.Channel != Voice && !buttons)
	if values && !pointing && !shown {
		return -1
	}
	if n, err := strconv.Atoi(said[0]); err == nil && said[0][0] != '0' {
		return n - 1
	}
	return slices.IndexFunc(positions, func(words []string) bool { return slices.Contains(words, said[0]) })
}

func unpadded(text string) []string {
	return slices.DeleteFunc(Words(text), func(word string) bool { return slices.Contains(padding, word) })
}
