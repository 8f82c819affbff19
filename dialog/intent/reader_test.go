package intent

import (
	"slices"
	"testing"

	"trunkline/dialog/embed"
	"trunkline/internal/models/modelstest"
)

func TestSettingsShapeTheProcessedText(t *testing.T) {
	miniLM := embed.NewMiniLM(modelstest.Open(t))
	synonyms := func(s *Settings) { s.Synonyms = map[string][]string{"card": {"plastic", "Visa debit"}} }
	for _, c := range []struct {
		change     func(*Settings)
		text, want string
	}{
		{nil, "I CAN’T find it, dont know why!", "i can not find it do not know why"},
		{nil, "Um, hello, I lost my card", "i lost my card"},
		{nil, "hello there", "hello there"},
		{nil, "ｂａｌ\u200bａｎｃｅ", "balance"},
		{nil, "balnce acccount paymnet satorday", "balance account payment saturday"},
		{nil, "black cart monkey 12345", "black cart monkey 12345"},
		{func(s *Settings) { s.Spelling = false }, "balnce", "balnce"},
		{func(s *Settings) { s.Contractions = false }, "what's", "what s"},
		{func(s *Settings) { s.SpecialCharacters = "keep" }, "C++ 👍", "c + + 👍"},
		{func(s *Settings) { s.StopWords = "keep" }, "um I lost my card", "um i lost my card"},
		{synonyms, "my visa debit and my plastik, not a visa", "my card and my card not a visa"},
	} {
		settings := DefaultSettings()
		if c.change != nil {
			c.change(&settings)
		}
		m := train(t, Training{Examples: bank(), Settings: settings, Embedder: miniLM})
		if got := classify(t, m, c.text).Processed; got != c.want {
			t.Errorf("%q gives %q, want %q", c.text, got, c.want)
		}
	}
}

func TestSettingsChangeWhatCountsAsTheSameWords(t *testing.T) {
	for text, change := range map[string]func(*Settings){
		"blocking cards":     func(s *Settings) { s.WordForms = false },
		"would you block it": func(s *Settings) { s.StopWords = "keep" },
		"what are my":        func(s *Settings) { s.StopWords = "remove" },
	} {
		settings := DefaultSettings()
		change(&settings)
		usual := classify(t, train(t, Training{Examples: bank()}), text).Scores[0]
		if changed := classify(t, train(t, Training{Examples: bank(), Settings: settings}), text).Scores[0]; changed.Confidence >= usual.Confidence {
			t.Errorf("%q went from %v to %v", text, usual, changed)
		}
	}
}

func TestNamesBecomePhrases(t *testing.T) {
	for name, want := range map[string]string{"lostCard": "lost Card", "faq_12.opening-hours": "faq opening hours", "PIN_RESET": "PIN RESET", "i7": ""} {
		if got := nameText(name); got != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}
}

func TestCheck(t *testing.T) {
	var paths []string
	report := func(path, _ string) { paths = append(paths, path) }
	DefaultSettings().Check(report)
	Settings{Engine: "embedings", Synonyms: map[string][]string{"a": {"x", "?"}, "b": {"X"}}}.Check(report)
	if want := []string{"engine", "stop_words", "special_characters", "synonyms.a", "synonyms.b"}; !slices.Equal(paths, want) {
		t.Errorf("got %v, want %v", paths, want)
	}
}
