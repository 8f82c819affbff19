package streamed

import (
	"strings"
	"testing"
)

func TestAVendorsWordsAreFoundInTheText(t *testing.T) {
	const text = "Déjà vu: it's 12 a day, Anna & I said."
	for words, want := range map[string]string{
		"déjà|vu:|it's|12":       "Déjà| vu|: it's| 12|",
		"Dé|jà vu|.|it|’s":       "Dé|jà vu|: it|'s|",
		"Déjà|vu|its|twelve|day": "Déjà| vu|: it's| 12 a day|",
		"day|an|I|&|said|said":   "Déjà vu: it's 12 a day|, An|na & I| said|",
		"Déjà|sa|nn":             "Déjà|",
	} {
		m, got, done := newMarker(text), "", 0
		for word := range strings.SplitSeq(words, "|") {
			if end, found := m.find(word); found {
				got, done = got+text[done:end]+"|", end
			}
		}
		if got != want {
			t.Errorf("%s gives %s", words, got)
		}
	}
}
