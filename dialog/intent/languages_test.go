package intent

import "testing"

// The first ten requests of each intent are learnt, and the others are tried.
func TestLexicalAccuracyInOtherLanguages(t *testing.T) {
	for _, tag := range []string{"en", "de", "it", "nl", "ar", "da", "id", "tr", "zh"} {
		var h holdout
		seen := map[string]int{}
		for _, example := range read(t, "xsid", "index.tsv", "language", tag) {
			seen[example.Intent]++
			if seen[example.Intent] <= 10 {
				h.train = append(h.train, example)
			} else {
				h.test = append(h.test, example)
			}
		}
		m := train(t, Training{Language: tag, Examples: h.train})
		best, taken := 0, 0
		for _, example := range h.test {
			result := classify(t, m, example.Text)
			if result.Scores[0].Intent == example.Intent {
				best++
			}
			if decide(result) == example.Intent {
				taken++
			}
		}
		t.Logf("%s: of %d, the best intent is right for %d and is taken for %d", tag, len(h.test), best, taken)
		if best*100 < len(h.test)*75 {
			t.Errorf("%s: want at least 75%% right", tag)
		}
	}
}
