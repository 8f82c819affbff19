package piper

import (
	"strings"
	"testing"
)

func phonemesOf(t *testing.T, voice, text string) string {
	t.Helper()
	program, err := findEspeak()
	if err != nil {
		t.Fatal(err)
	}
	phonemes, err := program.phonemes(t.Context(), voice, text)
	if err != nil {
		t.Fatal(err)
	}
	return phonemes
}

func TestPunctuationIsPutBack(t *testing.T) {
	for text, want := range map[string]string{
		"Hi, Sam. Ready?":         ",.?",
		`She said "stop!" Then`:   "!.",
		"For example,":            ",",
		"Version 1.2 is out":      ".",
		"Bring one, e.g. a pen!":  ",!",
		"...":                     "",
		"":                        "",
		"Line one\n\nline two?\n": "?",
	} {
		marks := strings.Map(func(r rune) rune {
			if strings.ContainsRune(",.;:!?", r) {
				return r
			}
			return -1
		}, phonemesOf(t, "en", text))
		if marks != want {
			t.Errorf("%q has marks %q, want %q", text, marks, want)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	for text, same := range map[string]string{
		"[[cat]] nap":       "cat nap",
		"[\u200b[cat]] nap": "cat nap",
		"\x0150S nap":       "50S nap",
		"cat\x00nap":        "cat nap",
		"--version":         "version",
		"cafe\u0301":        "café",
	} {
		if got, want := phonemesOf(t, "en", text), phonemesOf(t, "en", same); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestForeignWordsLoseTheirFlags(t *testing.T) {
	if got := phonemesOf(t, "fr", "le weekend"); strings.Contains(got, "(") {
		t.Errorf("got %q", got)
	}
}

func TestLongTextIsCutWithoutLoss(t *testing.T) {
	for _, unit := range []string{"wˈʌn tˈuː, ", "wˈʌn ", "ʌ"} {
		phonemes := strings.Repeat(unit, 500)
		pieces := splitPhonemes(phonemes)
		for _, piece := range pieces {
			if len(piece) > maxPhonemeBytes {
				t.Errorf("a piece of %d bytes", len(piece))
			}
		}
		if strings.ReplaceAll(strings.Join(pieces, ""), " ", "") != strings.ReplaceAll(phonemes, " ", "") {
			t.Errorf("%q lost phonemes", unit)
		}
	}
}
