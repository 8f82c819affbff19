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
		`return 2 + 3 * 4 + 0.5`:                                                       "14.5",
		`return "a" * 2 + 2 * "b"`:                                                     "aabb",
		`a = [1]; b = a; a += (2, 3); return b + [4]`:                                  "[1 2 3 4]",
		`s = "a"; s += "b"; s *= 2; return s`:                                          "abab",
		`return [n * n for n in range(4)]`:                                             "[0 1 4 9]",
		`return "%s-%d" % ("a", 7 % 4)`:                                                "a-3",
		`d = {"a": 1}; e = d; d |= {"b": 2}; return [e | {"c": 3 - 1}]`:                "[map[a:1 b:2 c:2]]",
		`return ",".join(sorted("b a".split(), key=str)[::-1])[:3]`:                    "b,a",
		`return "{}!".format(json.decode(json.encode(max(*[1, 2]))))`:                  "2!",
		"d = {'k': 'x' * 100000}\n  return len([d.get('k')[1:] for n in range(9999)])": "9999",
		`s = "x" * 99999; return s.replace("x", s)`:                                    refused,
		`s = "x" * 99999; return s.join(s.elems())`:                                    refused,
		`s = "x" * 99999; return ("{0}" * 99999).format(s)`:                            refused,
		`s = "x" * 99999; return ("%(s)s" * 99999) % {"s": s}`:                         refused,
		`s = [0] * 99999; return len([list(s) for n in s])`:                            refused,
		`s = [0] * 99999; return len([s[1:] for n in s])`:                              refused,
		`s = [0] * 99999; return len([(lambda *a: a)(*s) for n in s])`:                 refused,
		`s = "x" * 99999; return len(sorted([s] * 99999, key=repr))`:                   refused,
		`s = set(range(99999)); return len([s | s for n in s])`:                        refused,
		"s = [1]\n  while True:\n    s.extend(s)":                                      refused,
		"n = 3\n  while True:\n    n *= n":                                             refused,
		"s = [1]\n  for n in range(99):\n    s = [s, s]\n  return s":                   refused,
		`return 1 + "a"`:                                "unknown binary op: int + string",
		`return "x" * inputs["n"]`:                      refused,
		`return list(range(inputs["n"]))`:               refused,
		"s = 'x'\n  while True:\n    s += s":            refused,
		"s = [1]\n  for n in range(99):\n    s = s + s": refused,
	} {
		if want == refused { // most of the limit goes in one quick step
			body = "spent = 'x' * 60000000\n  " + body
		}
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
