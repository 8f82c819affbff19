package draft

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const cafe = `# The cafe's line.
id: cafe
description: |
  One.
  Two.
  Three.

intents:
  # Asked most often.
  hours:
    utterances: [when are you open]
    slots:
      day: &day {entity: date, prompt: "Which day?"}
    response: At nine. # in winter too

  visit:
    utterances: can I come
    slots:
      day: *day
    steps:
      - ask: day
      - say: Yes.
`

func replaced(source string, pairs ...string) string {
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(source, pair[0]) {
			panic("no " + pair[0])
		}
		source = strings.Replace(source, pair[0], pair[1], 1)
	}
	return source
}

func TestEditsThatDoNotClashAreMerged(t *testing.T) {
	const end = "      - say: Yes.\n"
	for name, c := range map[string]struct{ mine, theirs, want []string }{
		"two intents":           {mine: []string{"At nine.", "At ten."}, theirs: []string{"Yes.", "Do."}},
		"a value and a comment": {mine: []string{"At nine.", "At ten."}, theirs: []string{"in winter too", "all year"}},
		"two comments":          {mine: []string{"cafe's line", "main line"}, theirs: []string{"most often", "daily"}},
		"neighbouring steps":    {mine: []string{"ask: day", "again: day"}, theirs: []string{"Yes.", "Do."}},
		"lines of one text":     {mine: []string{"One.", "1."}, theirs: []string{"Two.", "2."}},
		"a renamed intent":      {mine: []string{"hours:", "opening:"}, theirs: []string{"At nine.", "At ten."}},
		"an anchor":             {mine: []string{"entity: date", "entity: time"}, theirs: []string{"Which day?", "When?"}},
		"a removal":             {mine: []string{"    response: At nine. # in winter too\n", ""}, theirs: []string{"when are you open", "hours"}},
		"YAML that is broken":   {mine: []string{"id: cafe", "id: [cafe"}, theirs: []string{"Yes.", "Do."}},
		"one list": {[]string{"open]", "open, mine]"}, []string{"open]", "open, theirs]"},
			[]string{"open]", "open, theirs, mine]"}},
		"a lone item": {[]string{"can I come", "[can I come, mine]"}, []string{"can I come", "may I come"},
			[]string{"can I come", "[may I come, mine]"}},
		"new intents": {[]string{end, end + "  mine: {key: \"1\"}\n"}, []string{end, end + "  theirs: {key: \"2\"}\n"},
			[]string{end, end + "  theirs: {key: \"2\"}\n  mine: {key: \"1\"}\n"}},
		"a new section": {[]string{end, end + "entities:\n  a: {type: date}\n"}, []string{end, end + "entities:\n  b: {type: time}\n"},
			[]string{end, end + "entities:\n  b: {type: time}\n  a: {type: date}\n"}},
	} {
		if c.want == nil {
			c.want = slices.Concat(c.mine, c.theirs)
		}
		got := must(Edits{Base: cafe, Mine: replaced(cafe, c.mine...), Theirs: replaced(cafe, c.theirs...)}.Definitions())
		if want := replaced(cafe, c.want...); got.Text != want || len(got.Clashes) > 0 {
			t.Errorf("%s: got %v and\n%s\nwant\n%s", name, got.Clashes, got.Text, want)
		}
	}
}

func TestAClashIsOnlyThePartThatBothChanged(t *testing.T) {
	edits := Edits{
		Base:   cafe,
		Mine:   replaced(cafe, "At nine.", "At ten.", "      - ask: day\n", "", "One.", "1."),
		Theirs: replaced(cafe, "At nine.", "At noon.", "ask: day", "again: day", "Three.", "3."),
		Keep:   []string{"theirs", "mine"},
	}
	want := Reconciled{
		Text:    replaced(edits.Mine, "At ten.", "At noon.", "Three.", "3."),
		Clashes: []Clash{{"intents.hours.response", "At ten.", "At noon."}, {"intents.visit.steps[0]", "", "- again: day"}},
	}
	if got := must(edits.Definitions()); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestNoNewLineIsLostWithoutAClash(t *testing.T) {
	base := strings.Split("a b c d e f", " ")
	rapid.Check(t, func(t *rapid.T) {
		edit := func(who string) (lines []string) {
			for i, line := range base {
				fresh := fmt.Sprint(who, i)
				lines = append(lines, rapid.SampledFrom([][]string{{line}, {line}, {line}, {}, {fresh}, {line, fresh}}).Draw(t, who)...)
			}
			return lines
		}
		mine, theirs := edit("mine"), edit("theirs")
		got := Edits{Base: strings.Join(base, "\n"), Mine: strings.Join(mine, "\n"), Theirs: strings.Join(theirs, "\n")}.Lines()
		merged := linesOf(got.Text)
		for _, line := range slices.Concat(mine, theirs) {
			removed := slices.Contains(base, line) && slices.Contains(mine, line) != slices.Contains(theirs, line)
			clashes := slices.ContainsFunc(got.Clashes, func(c Clash) bool { return slices.Contains(linesOf(c.Mine+"\n"+c.Theirs), line) })
			if !clashes && slices.Contains(merged, line) == removed {
				t.Fatalf("%s is wrong in %+v", line, got)
			}
		}
	})
}

func BenchmarkDefinitions(b *testing.B) {
	for _, intents := range []int{10, 1000} {
		source := "id: big\nintents:\n"
		for i := range intents {
			source += fmt.Sprintf("  intent_%d:\n    utterances:\n%s    response: Answer %d.\n", i, strings.Repeat("      - something that a caller says\n", 20), i)
		}
		edits := Edits{Base: source, Mine: replaced(source, "Answer 1.", "Mine."), Theirs: replaced(source, "Answer 9.", "Theirs.")}
		b.Run(fmt.Sprint(intents), func(b *testing.B) {
			for b.Loop() {
				must(edits.Definitions())
			}
		})
	}
}
