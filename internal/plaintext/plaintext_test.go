package plaintext

import "testing"

func TestTextIsMadeToFit(t *testing.T) {
	for _, c := range [][2]string{
		{Shorten("grüße", 5), "grüße"},
		{Shorten("grüßen", 5), "grüß…"},
		{OneLine(" a\n\tb  c "), "a b c"},
		{Printable("a\x1b[2J\nb"), "a [2J b"},
		{PrintableLines("a\x1b[2J\nb\r"), "a [2J\nb "},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
