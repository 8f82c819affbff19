package insight

import (
	"testing"

	"trunkline/sip"
)

func TestACallerIsRecognisedHoweverTheyAreWritten(t *testing.T) {
	// Each line is one person, and no two lines are the same person.
	people := [][]string{
		{
			"+12025550143", "(202) 555-0143", "202.555.0143", "1-202-555-0143", " +1 202 555 0143 ", "TEL:+1-202-555-0143", "whatsapp:+12025550143",
			`"Ann" <sip:+12025550143@pbx.example>`, "＋１ ２０２ ５５５ ０１４３", "\u202a+1 202‑555‑0143\u202c", "+١٢٠٢٥٥٥٠١٤٣", "0012025550143",
		},
		{"+442025550143"},
		{"+13025550143", "302 555 0143"},
		{"+442079460958", "+44 (0)20 7946 0958", "0044 20 7946 0958", "011 44 20 7946 0958", "442079460958", "020 7946 0958"},
		{"ann@example.com", "Ann@Example.COM", "mailto:ANN@example.com", "Ann Lee <ann@example.com>"},
		{"ann@example.org"},
		{"ann2025550143@example.com"},
		{"Straße-7", "STRASSE-7"},
		{"josé", "JOSE\u0301"},
		{"12-345"},
		{"123-45"},
	}
	for i, spellings := range people {
		for _, wanted := range spellings {
			matcher := newCallerMatcher(wanted, func(written string) string { return sip.NormalizeNumber(written, "US") })
			for j, others := range people {
				for _, stored := range others {
					if got := matcher.matches(stored); got != (i == j) {
						t.Errorf("asked for %q, and %q matches: %t", wanted, stored, got)
					}
				}
			}
		}
	}
}
