package pattern

import (
	"strings"
	"testing"
)

func TestPatternsAreBounded(t *testing.T) {
	for text, want := range map[string]string{
		`ORD-\d{5}`:                    "",
		`^[\pL' -]{1,255}$`:            "",
		`.{1000}`:                      "",
		strings.Repeat("refund|", 900): "",
		`(`:                            "missing closing )",
		strings.Repeat("a", 9000):      "limit of 8192 bytes",
		strings.Repeat("a{1000}", 11):  "limit of 10000 parts",
		strings.Repeat(`\pL`, 2000):    "limit of 10000 parts",
		`((abcdefghijk){30}){30}`:      "limit of 10000 parts",
	} {
		_, err := Compile(text)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", text, err, want)
		}
	}
}
