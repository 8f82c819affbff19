package spellout

import (
	"strings"
	"testing"
)

func TestEachMark(t *testing.T) {
	rules := Compile(Source{
		"plain":  {"0": "o", "1": "a~", "2": "b", "20": "<<ty[->>]", "100": "<< hundreds", "101": "<< hundred>linked>", "1000": "#", "ending": "x"},
		"other":  {"like": "plain", "ending": "y", "2": "B"},
		"linked": {"0": "~ and =="},
		"year":   {"like": "plain", "1000": "#", "2000/100": "<plain<:>plain>"},
		"circle": {"0": "=circle==circle="},
		"late":   {"5": "five"},
	}, func(path, problem string) { t.Error(path, problem) })
	for _, c := range []struct {
		set  string
		n    uint64
		want string
	}{
		{"plain", 20, "bty"}, {"plain", 21, "bty-ax"}, {"other", 21, "Bty-ay"}, {"plain", 200, "b hundreds"}, {"other", 202, "B hundredy and B"},
		{"year", 2102, "bty-ax:b"}, {"plain", 1000, ""}, {"circle", 1, ""}, {"late", 4, ""}, {"missing", 1, ""}, {"linked", 1, ""},
	} {
		if got := rules.Spell(c.set, c.n); got != c.want {
			t.Errorf("%d by %s is %q, want %q", c.n, c.set, got, c.want)
		}
	}
}

func TestAFaultyRuleIsReported(t *testing.T) {
	for _, c := range []struct{ key, text, want string }{
		{"ten", "x", "whole number"}, {"10/1", "x", "whole number"}, {"10", "a > b", "doubled"}, {"10", "=b=", "name of a set"}, {"like", "a", "lead back"},
	} {
		got := ""
		Compile(Source{"a": {c.key: c.text}}, func(path, problem string) { got = path + ": " + problem })
		if !strings.HasPrefix(got, "a."+c.key) || !strings.Contains(got, c.want) {
			t.Errorf("%s: %s gave %q", c.key, c.text, got)
		}
	}
}
