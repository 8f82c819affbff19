package openai

import (
	"slices"
	"strings"
	"unicode"

	"trunkline/stt"
)

// model is a transcription model's name, which says what it takes.
type model string

func (m model) is(prefix string) bool { return strings.HasPrefix(string(m), prefix) }

// onlyStreams reports whether /audio/transcriptions lacks the model.
func (m model) onlyStreams() bool { return m.is("gpt-live") || m.is("gpt-realtime") }

// takesKeywords reports whether the model has fields for hints and languages. Earlier ones have a prompt and one language.
func (m model) takesKeywords() bool { return m.is(batchModel) || m.is(liveModel) }

func (m model) takesPrompt() bool { return !m.is("gpt-realtime-whisper") }

var refusedInKeywords = strings.NewReplacer("<", " ", ">", " ", "\n", " ", "\r", " ")

func (m model) hints(options stt.Options, expect stt.Expect) []string {
	if !m.takesPrompt() {
		return nil
	}
	hints := expect.Hints(50, 500, options) // Whisper reads 224 tokens
	for i, hint := range hints {
		hints[i] = refusedInKeywords.Replace(hint)
	}
	return hints
}

// mayEcho reports whether a transcript is a stretch of the hints, or holds them all.
// One keyword alone is taken as heard: only a prompt is text that a model carries on from.
func (m model) mayEcho(text string, hints []string) bool {
	heard, all := words(text), words(strings.Join(hints, " "))
	if strings.TrimSpace(heard) == "" || len(hints) == 0 {
		return false
	}
	if m.takesKeywords() && slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(words(hint), heard) }) {
		return false
	}
	return strings.Contains(all, heard) || strings.Contains(heard, all)
}

// words returns text in lower case, with one space on each side of every word.
func words(text string) string {
	fields := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return " " + strings.Join(fields, " ") + " "
}
