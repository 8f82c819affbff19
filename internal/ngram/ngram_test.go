package ngram

import (
	"math"
	"testing"
)

func coffee() *Model {
	return New([]string{"A large latte, please.", "a large mocha", "a lemon tea", "send " + Gap + " " + Gap + " dollars"}, nil)
}

func after(m *Model, words ...string) (c Context) {
	for _, word := range words {
		c = c.Then(m.Find(word).From)
	}
	return c
}

func TestProbabilitiesAddUpToOne(t *testing.T) {
	m := coffee()
	for _, context := range []Context{{}, after(m, "a"), after(m, "a", "large"), after(m, "tea", "a"), AfterGap()} {
		sum := 0.0
		for w := range firstWord + Word(len(m.words)) {
			sum += m.Probability(context, Only(w))
		}
		if math.Abs(sum-1) > 1e-9 {
			t.Errorf("after %v they add up to %v", context, sum)
		}
	}
}

func TestContextDecides(t *testing.T) {
	m := coffee()
	p := func(context Context, word string) float64 { return m.Probability(context, m.Find(word)) }
	large := after(m, "a", "large")
	if p(large, "mocha") < 10*p(large, "tea") || p(large, "tea") == 0 || p(large, "soup") != 0 {
		t.Error(p(large, "mocha"), p(large, "tea"), p(large, "soup"))
	}
	if got, want := m.Probability(large, m.StartingWith("la")), p(large, "large")+p(large, "latte"); math.Abs(got-want) > 1e-9 {
		t.Errorf("a begun word has %v, want %v", got, want)
	}
	if gap := m.Probability(after(m, "send"), Only(GapWord)); gap < 0.7 || p(AfterGap(), "dollars") < 0.7 {
		t.Errorf("the gap has %v, and the word after it %v", gap, p(AfterGap(), "dollars"))
	}
}

func TestKnows(t *testing.T) {
	for text, want := range map[string]bool{" A large mocha.": true, "a large": false, "a large tea": false, "a large soup": false} {
		if got := coffee().Knows(text); got != want {
			t.Errorf("%q: %v", text, got)
		}
	}
}
