package dialog

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"trunkline/language"
)

// Words returns the words of a text in lower case, without punctuation or apostrophes.
func Words(text string) []string {
	text = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(norm.NFKC.String(text)), "'", ""), "’", "")
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) })
}

// choiceWords holds the words of every language, since a caller may pick a choice in another than the conversation's.
var choiceWords = language.DeriveAll(func(catalog *language.Catalog) language.Choices {
	all := language.Choices{
		Padding:   catalog.Union(func(l *language.Language) language.Words { return l.Choices().Padding }),
		Last:      catalog.Union(func(l *language.Language) language.Words { return l.Choices().Last }),
		Pronouns:  catalog.Union(func(l *language.Language) language.Words { return l.Choices().Pronouns }),
		Positions: map[int][]string{},
	}
	for _, l := range catalog.With("choices.yaml") {
		for place, words := range l.Choices().Positions {
			all.Positions[place] = append(all.Positions[place], words...)
		}
	}
	return all
})

// pick returns the choice on offer that an input names, by its title or its position.
func pick(state State, input Input, catalog *language.Catalog) (Choice, bool) {
	choices := state.Progress.Choices
	if len(choices) == 0 {
		return Choice{}, false
	}
	words := choiceWords(catalog)
	said := unpadded(input.Text, words)
	i := slices.IndexFunc(choices, func(c Choice) bool {
		if input.Kind == Payload {
			return input.Text == cmp.Or(c.Payload, c.Title)
		}
		return len(said) > 0 && slices.Equal(said, unpadded(c.Title, words)) && !addsSymbol(input.Text, c.Title)
	})
	if i < 0 && input.Kind != Payload && numbered(choices) {
		i = position(said, state, input, words)
	}
	if i < 0 || i >= len(choices) {
		return Choice{}, false
	}
	return choices[i], true
}

// addsSymbol reports whether a text has an emoji or a like sign that a title lacks. "Yes 👎" does not pick Yes.
func addsSymbol(text, title string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.So, r) && !strings.ContainsRune(title, r) })
}

// position returns the index that words point to, or -1.
func position(said []string, state State, input Input, words language.Choices) int {
	choices := state.Progress.Choices
	pointing := len(said) == 2 && words.Pronouns[said[1]] // "the second one"
	if len(said) != 1 && !pointing {
		return -1
	}
	_, buttons := limitsOf(state.Channel, QuickReply)
	shown := input.Kind == Keys || (state.Channel != Voice && !buttons)
	// To "Two boxes?", "I want one" is a correction and not the first answer. Only the number shown with it picks a yes or a no.
	if state.Expect.YesNo && len(choices) == 2 && (!shown || !slices.Contains([]string{"1", "2"}, strings.Trim(input.Text, " ."))) {
		return -1
	}
	if words.Last[said[0]] {
		return len(choices) - 1
	}
	// Among times or dates, "two" is more likely a value than a place, unless the choices were shown with numbers.
	values := slices.ContainsFunc(choices, func(c Choice) bool { return strings.ContainsAny(c.Title, "0123456789") })
	if values && !pointing && !shown {
		return -1
	}
	if n, err := strconv.Atoi(said[0]); err == nil && said[0][0] != '0' {
		return n - 1
	}
	for i := range choices {
		if slices.Contains(words.Positions[i+1], said[0]) {
			return i
		}
	}
	return -1
}

func unpadded(text string, words language.Choices) []string {
	return slices.DeleteFunc(Words(text), func(word string) bool { return words.Padding[word] })
}
