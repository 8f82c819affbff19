package languagecheck

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/builtin"
	"trunkline/dialog/clause"
	"trunkline/dialog/consent"
	"trunkline/dialog/entity"
	"trunkline/internal/phrase"
	"trunkline/language"
	"trunkline/tts/spoken"
	"trunkline/voice/turn"
	"trunkline/voice/wording"
)

var today = time.Date(2027, 3, 9, 10, 0, 0, 0, time.UTC)

// examples is the files in a folder's testdata.
type examples struct {
	Entities []struct {
		Entity   entity.Definition `yaml:"entity"`
		Tag      string            `yaml:"tag"`
		Examples string            `yaml:"examples"`
	} `yaml:"entities"`
	Consent  map[string][]string `yaml:"consent"`
	Builtins map[string][]string `yaml:"builtins"`
	TurnEnds map[string][]string `yaml:"turn_ends"`
	Overlaps map[string][]string `yaml:"overlaps"`
	Clauses  []string            `yaml:"clauses"`
	Spoken   map[string]string   `yaml:"spoken"`
	SpokenIn string              `yaml:"spoken_in"` // the tag for Spoken, if it is not the folder's
}

var checks = []func(*report, *language.Language, examples){
	checkResponses, checkNumbers, checkValuesReadBack, checkEntities, checkConsent, checkBuiltins, checkTurns, checkSpeech,
	checkLowerCase, checkWidget,
}

func checkWidget(t *report, l *language.Language, _ examples) {
	if missing := l.MissingLabels(); l.Has("widget.yaml") && len(missing) > 0 {
		t.Errorf("widget.yaml lacks %s", strings.Join(missing, ", "))
	}
}

// checkResponses wants all of the English responses or none, so that a caller does not hear two languages.
func checkResponses(t *report, l *language.Language, _ examples) {
	if !l.Has("responses.yaml") {
		return
	}
	own, english := variablesByResponse(l.Responses()), variablesByResponse(language.For("en").Responses())
	var missing []string
	for name, want := range english {
		if got, has := own[name]; !has {
			missing = append(missing, name)
		} else if !slices.Equal(got, want) {
			t.Errorf("%s has the variables %v, and the English has %v", name, got, want)
		}
	}
	if len(missing) > 0 {
		t.Errorf("responses.yaml lacks %s", strings.Join(slices.Sorted(slices.Values(missing)), ", "))
	}
	for name := range own {
		if _, known := english[name]; !known {
			t.Errorf("%s is not among the English responses", name)
		}
	}
}

func variablesByResponse(r *language.Responses) map[string][]string {
	all := map[string][]string{}
	add := func(name, text string) {
		if text != "" {
			all[name] = slices.Compact(slices.Sorted(slices.Values(dialog.Variables(text))))
		}
	}
	for name, variants := range r.Standard {
		add("standard."+name, strings.Join(variants, " "))
	}
	for name, text := range r.Fixed {
		add("fixed."+name, text)
	}
	for key, text := range r.Keys {
		add("keys."+key, text)
	}
	return all
}

func find(name, text string, l *language.Language) string {
	e, _ := entity.Builtin(name)
	return describe(e.Find(text, entity.Env{Language: l.Tag, Catalog: l.Catalog(), Now: today, Asked: true}))
}

// describe writes matches as the examples do: "a|b" for readings, and "..." for a partial match.
func describe(matches []entity.Match) string {
	var parts []string
	for _, m := range matches {
		part := m.Value + strings.Join(m.Readings, "|")
		if m.Partial {
			part = "..."
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

// checkNumbers wants a word for each number under a hundred, which reads as that number.
func checkNumbers(t *report, l *language.Language, _ examples) {
	if !l.Has("numbers.yaml") {
		return
	}
	first := func(words []string) string { return cmp.Or(phrase.Expand(words...)...) }
	words := map[int]string{}
	for _, group := range l.Numbers().CardinalWords {
		for n, start := range group.Words {
			if group.Then == nil {
				words[n] = first(start) + first(group.Endings)
			}
			for rest, end := range group.Then {
				words[n+rest] = first(start) + first(group.Join) + first(end) + first(group.Endings)
			}
		}
	}
	for n := range 100 {
		if words[n] == "" {
			t.Errorf("numbers.yaml has no word for %d", n)
			return
		}
		if got := find("number", words[n], l); got != strconv.Itoa(n) {
			t.Errorf("the word for %d is %q, which reads as %q", n, words[n], got)
		}
	}
}

// checkValuesReadBack wants the agent to understand a value that a caller repeats as the agent said it.
func checkValuesReadBack(t *report, l *language.Language, _ examples) {
	values := map[string][]string{
		"number": {"7", "1234.5", "-0.25"}, "money": {"1", "12.50", "3 JPY"}, "duration": {"P1Y2M3D", "PT1H30M"}, "yes_no": {"yes", "no"},
	}
	for n := range 96 {
		values["date"] = append(values["date"], today.AddDate(0, 0, 23*n-500).Format(time.DateOnly))
		values["time"] = append(values["time"], fmt.Sprintf("%02d:%02d", n/4, n%4*15))
	}
	for name, all := range values {
		e, _ := entity.Builtin(name)
		if !e.Supports(l) {
			continue
		}
		for _, value := range all {
			said := e.Say(value, entity.Env{Language: l.Tag, Catalog: l.Catalog()})
			if got := find(name, said, l); got != value {
				t.Errorf("%s %s is said as %q, which reads as %q", name, value, said, got)
			}
			aloud := spoken.Locale{Language: l.Tag, Catalog: l.Catalog()}.Text(said)
			if got := find(name, aloud, l); !sameValue(got, value) {
				t.Errorf("%s %s is spoken as %q, which reads as %q", name, value, aloud, got)
			}
		}
	}
}

// sameValue allows for a time that is spoken as one of two readings: "nine thirty".
func sameValue(got, want string) bool { return slices.Contains(strings.Split(got, "|"), want) }

// checkEntities runs the examples, and wants some for each type that needs words and has them.
func checkEntities(t *report, l *language.Language, given examples) {
	tried := map[string]bool{}
	for _, table := range given.Entities {
		e, err := entity.Compile(table.Entity)
		if err != nil {
			t.Errorf("%v", err)
			continue
		}
		for line := range strings.Lines(table.Examples) {
			tried[e.Type()] = true
			text, want, _ := strings.Cut(line, " =>")
			text, asked := strings.CutPrefix(text, "? ")
			got := describe(e.Find(text, entity.Env{Language: cmp.Or(table.Tag, l.Tag), Catalog: l.Catalog(), Now: today, Asked: asked}))
			if got != strings.TrimSpace(want) {
				t.Errorf("%s %s: got %q", e.Type(), strings.TrimSpace(line), got)
			}
		}
	}
	for _, name := range entity.Builtins() {
		if e, _ := entity.Builtin(name); e.Supports(l) && !e.Supports(language.For("und")) && !tried[name] {
			t.Lacks("there is no example of %s", name)
		}
	}
}

// checkConsent also wants the language's own Yes button to agree, and its No button not to.
func checkConsent(t *report, l *language.Language, given examples) {
	if !l.Has("consent.yaml") {
		return
	}
	for _, label := range []string{"yes", "no"} {
		if len(given.Consent[label]) == 0 {
			t.Lacks("there is no example under %q", label)
		}
		for _, text := range slices.Concat(given.Consent[label], l.Responses().Standard[label]) {
			answer := consent.Read(text, consent.Question{Text: l.Text("confirm"), Language: l.Tag, Catalog: l.Catalog()})
			if (answer.Verdict == consent.Yes) != (label == "yes") {
				t.Errorf("%q is not taken as a %s", text, label)
			}
		}
	}
}

// checkBuiltins runs the examples of built-in intents. Those under "none" must have none.
func checkBuiltins(t *report, l *language.Language, given examples) {
	if len(given.Builtins) == 0 {
		return
	}
	intents, err := builtin.NewIntents(context.Background(), builtin.Source{Language: l.Tag, Catalog: l.Catalog()})
	if err != nil {
		t.Errorf("%v", err)
		return
	}
	for want, texts := range given.Builtins {
		for _, text := range texts {
			match, _ := intents.Find(context.Background(), text, nil) // a lexical model cannot fail
			if got := cmp.Or(string(match.Name), "none"); got != want {
				t.Errorf("%q is %s, not %s", text, got, want)
			}
		}
	}
}

func checkTurns(t *report, l *language.Language, given examples) {
	if !l.Has("turns.yaml") {
		return
	}
	endings := map[turn.Ending]string{turn.Neutral: "neutral", turn.Trailing: "trailing", turn.Unfinished: "unfinished"}
	checkLabels(t, given.TurnEnds, endings, func(text string) turn.Ending { return wording.Ending(text, l, "", dialog.Unsure) })
	overlaps := map[turn.Overlap]string{turn.Harmless: "harmless", turn.Interrupted: "interrupted"}
	checkLabels(t, given.Overlaps, overlaps, func(text string) turn.Overlap { return wording.Overlap(text, l, wording.Speaking{}, nil) })
}

// checkLabels wants an example of each label, and every example to be judged as it is labelled.
func checkLabels[T comparable](t *report, given map[string][]string, labels map[T]string, judge func(string) T) {
	for _, label := range labels {
		if len(given[label]) == 0 {
			t.Lacks("there is no example under %q", label)
		}
	}
	for label, texts := range given {
		for _, text := range texts {
			if got := labels[judge(text)]; got != label {
				t.Errorf("%q is %q, not %s", text, got, label)
			}
		}
	}
}

func checkSpeech(t *report, l *language.Language, given examples) {
	splitter, locale := clause.Splitter{Catalog: l.Catalog()}, spoken.Locale{Language: cmp.Or(given.SpokenIn, l.Tag), Catalog: l.Catalog()}
	for _, example := range given.Clauses {
		if got := strings.Join(splitter.Split(strings.ReplaceAll(example, "|", "")), "|"); got != example {
			t.Errorf("got %q, want %q", got, example)
		}
	}
	for text, want := range given.Spoken {
		if got := locale.Text(text); got != want {
			t.Errorf("%q is spoken as %q, not as %q", text, got, want)
		}
	}
}

// checkLowerCase finds words that could never match, in the lists that are compared with text in lower case.
func checkLowerCase(t *report, l *language.Language, _ examples) {
	turns, understanding := l.Turns(), l.Understanding()
	words := slices.Clone(turns.Backchannels)
	for _, set := range []language.Words{
		turns.Fillers, turns.Dangling, turns.Loose, turns.Invitations, turns.QuestionWords,
		understanding.StopWords, understanding.Openers, understanding.QuestionWords, l.Choices().Padding, l.Sentences().Inner, l.Sentences().Final,
	} {
		words = slices.AppendSeq(words, maps.Keys(set))
	}
	for _, word := range words {
		if word != strings.ToLower(word) {
			t.Errorf("%q must be in lower case", word)
		}
	}
}
