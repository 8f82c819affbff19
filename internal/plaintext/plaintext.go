// Package plaintext makes text fit where it is to be shown: in so many characters, on one line, or at a terminal.
package plaintext

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Shorten returns a text of at most so many characters, which ends in an ellipsis if it has been cut.
func Shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}

// OneLine trims a text, and makes each run of white space in it one space.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Printable makes each control character a space, so that the text can neither steer a terminal nor end a header.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// PrintableLines is Printable, but keeps line breaks.
func PrintableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}
