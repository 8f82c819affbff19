package scripted

import (
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/sentence"
)

// sentence reads a text in the conversation's language.
func (t *turn) sentence(text string) sentence.Sentence { return sentence.Read(t.lang(), text) }

// padded returns a text's words with a space around each, so that a search for a phrase finds whole words.
func padded(text string) string { return " " + strings.Join(dialog.Words(text), " ") + " " }
