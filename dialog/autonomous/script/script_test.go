package script

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestMemoryIsLimitedAndArithmeticIsUnchanged(t *testing.T) {
	const refused = "the code built more than 64 MB of text and lists"
	for body, want := range map[string]string{
		`return 2 + 3 * 4 + 0.5`:                        "14.5",
		`return "a" * 2 + 2 * "b"`:                      "aabb",
		`a = [1]; b = a; a += (2, 3); return b + [4]`:   "[1 2 3 4]",
		`s = "a"; s += "b"; s *= 2; return s`:           "abab",
		`return [n * n for n in range(4)]`:              "[0 1 4 9]",
		`return 1 + "a"`:                                "unknown binary op: int + string",
		`return "x" * inputs["n"]`:                      refused,
		`return list(range(inputs["n"]))`:               refused,
		"s = 'x'\n  while True:\n    s += s":            refused,
		"s = [1]\n  for n in range(99):\n    s = s + s": refused,
	} {
		var s Script
		if err := s.UnmarshalText([]byte("def run(inputs, context):\n  " + body)); err != nil {
			t.Fatal(err)
		}
		result, err := s.Run(t.Context(), map[string]int{"n": 900_000_000}, nil)
		got := fmt.Sprint(result["result"])
		if failed, ok := errors.AsType[*Failure](err); ok {
			got = failed.Message
		}
		if got != want {
			t.Errorf("%s: got %s", strings.TrimSpace(body), got)
		}
	}
}
