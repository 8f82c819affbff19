package script

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// outcome returns the result of a program, or why it was refused or failed.
func outcome(t *testing.T, source string) string {
	var s Script
	if err := s.UnmarshalText([]byte(source)); err != nil {
		return "refused: " + err.Error()
	}
	result, err := s.Run(t.Context(), map[string]int{"n": 900_000_000}, nil)
	if failed, ok := errors.AsType[*Failure](err); ok {
		return fmt.Sprintf("line %d: %s", failed.Line, failed.Message)
	}
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(result["result"])
}

func TestRunsAreBounded(t *testing.T) {
	const pastLimit = "the code needs more than the limit of "
	for body, want := range map[string]string{
		`return 2 + 3 * 4 + 0.5`:                    "14.5",
		`return json.decode(json.encode([1, "a"]))`: "[1 a]",
		`fail("no stock")`:                          "line 3: no stock",
		`shared.append(1)`:                          "line 3: append: cannot append to frozen list",
		"while True:\n    pass":                     "line 2: Starlark computation cancelled: too many steps",
		`return "x" * 5000000`:                      pastLimit + "4 MB for its result",
		`return len("x" * inputs["n"])`:             pastLimit,
		`return json.decode("[" * 9000000)`:         pastLimit,

		// One comparison looks at a million million items.
		"a = [[[[0] * 1000] * 1000] * 1000] * 1000\n  return a == a": pastLimit + "2 s of processor time",
	} {
		got := outcome(t, "shared = []\ndef run(inputs, context):\n  "+body)
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %.200s", body, got)
		}
	}
}

func TestChecksAreBounded(t *testing.T) {
	const run = "\ndef run(inputs, context):\n  return x"
	for source, want := range map[string]string{
		"x = " + strings.Repeat("1+", 500_000) + "1" + run: "refused: the code is longer than the limit of 256 kB",
		"x = " + strings.Repeat("1+", 999) + "1" + run:     "1000",
		"x = " + strings.Repeat("(", 100_000) + run:        "refused: code:1",
		"x = [0] * 900000000" + run:                        "refused: the code needs more than the limit of ",
		"x = 1":                                            "refused: the code must define a function run",
	} {
		if got := outcome(t, source); !strings.HasPrefix(got, want) {
			t.Errorf("%.40s: got %.200s", source, got)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	var s Script
	if err := s.UnmarshalText([]byte("def run(inputs, context):\n  return inputs['n'] * 2")); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := s.Run(b.Context(), map[string]int{"n": 2}, nil); err != nil {
			b.Fatal(err)
		}
	}
}
