package expression

import (
	"fmt"
	"strings"
	"testing"
)

func TestConditionsAreBounded(t *testing.T) {
	values := map[string]any{"status": 404, "price": 2.5, "name": "Ada", "none": nil, "items": []any{"a", "b"}}
	for source, want := range map[string]string{
		`status % 2 == 0 && len(name) == 3`:                                  "true",
		`all(items, # < "c") && status % 2 == 0 && price > 2 && none == nil`: "true",
		`any(items, # == name)`:                                              "false",
		`name matches "^" + "A"`:                                             "true",
		`any(items, # > price)`:                                              "the condition cannot be worked out",

		strings.Repeat("1+", 500_000) + "1 > 0":                            "the condition is longer than the limit",
		strings.Repeat("(", 4000) + "true" + strings.Repeat(")", 4000):     "true",
		`name matches "` + strings.Repeat("a{1000}", 20) + `"`:             "with its repeats written out",
		`let r = 1..9999; all(r, all(r, all(r, # > 0)))`:                   "needs more than the limit of 1 s",
		`len(toJSON([1]` + strings.Repeat(" | map([#, #])", 60) + `)) > 0`: "needs more than the limit of",
	} {
		var holds any
		program, err := Compile(source)
		if err == nil {
			holds, err = program.Run(values)
		}
		got := fmt.Sprint(holds)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%.70s: got %.100s", source, got)
		}
	}
}
