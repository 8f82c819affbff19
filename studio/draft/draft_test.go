package draft

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"trunkline/dialog/agentfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const shop = `# The shop's line.
id: shop
welcome: Hello # short on purpose

intents:
  # Asked most often.
  hours:
    utterances: [when are you open]
    slots:
      day: &day {entity: date, prompt: "Which day?"}
    response: At nine.

  visit:
    utterances: can I come
    slots:
      day: *day
    response: Yes.
    colour: red
`

// edit changes a source through its tree, as a page does.
func edit(source string, change func(tree string) string) string {
	d := must(Parse(source))
	shape := ShapeOf(d.Text("kind"))
	var tree any
	if err := json.Unmarshal([]byte(change(encode(d.Tree(shape)))), &tree); err != nil {
		panic(err)
	}
	if err := d.Merge(shape, tree); err != nil {
		panic(err)
	}
	return must(d.Source())
}

func TestAnEditChangesOnlyItsOwnLines(t *testing.T) {
	for name, c := range map[string]struct{ from, to, before, after string }{
		"nothing":   {"", "", "", ""},
		"text":      {`"Hello"`, `"Hi: there"`, "Hello #", `"Hi: there" #`},
		"renaming":  {`"hours"`, `"opening"`, "hours:", "opening:"},
		"a variant": {`{"text":"Yes."}`, `{"text":"Yes."},{"text":"007"}`, "response: Yes.", "response:\n      - Yes.\n      - \"007\""},
		"an item":   {`open"]}`, `open"]},{"text":["hours?"]}`, "open]", `open, "hours?"]`},
	} {
		got := edit(shop, func(tree string) string { return strings.Replace(tree, c.from, c.to, 1) })
		if want := strings.Replace(shop, c.before, c.after, 1); got != want {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestChangingAnAnchorLeavesItsAliasesAsTheyWere(t *testing.T) {
	got := edit(shop, func(tree string) string { return strings.Replace(tree, "Which day?", "When?", 1) })
	if strings.Count(got, "When?") != 1 || strings.Count(got, "Which day?") != 1 || strings.Contains(got, "*day") {
		t.Errorf("got\n%s", got)
	}
}

func TestEveryExampleCanBeWrittenFromItsTree(t *testing.T) {
	for _, path := range must(filepath.Glob("../../examples/*/*.yaml")) {
		source := string(must(os.ReadFile(path)))
		d := must(Parse(source))
		if d.Text("id") == "" { // scenarios, say
			continue
		}
		shape := ShapeOf(d.Text("kind"))
		tree := d.Tree(shape)
		blank := must(Parse("{}"))
		if err := blank.Merge(shape, tree); err != nil {
			t.Fatal(err)
		}
		written := must(blank.Source())
		if _, err := agentfile.Parse(path, []byte(written), os.DirFS(filepath.Dir(path))); err != nil || !reflect.DeepEqual(must(Parse(written)).Tree(shape), tree) {
			t.Errorf("%s: %v in\n%s", path, err, written)
		}
	}
}

func TestAnyTextSurvives(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"null", "~", "no", "007", "<<", " a", "a\n b\n", "#", "- x", "*day", "1e3", "\t", "2027-03-09"})
	for seed := range 300 {
		words := rapid.OneOf(awkward, rapid.StringN(1, 12, -1)).Example(seed)
		var sent string
		got := edit(shop, func(tree string) string {
			sent = strings.NewReplacer(`"Hello"`, encode(words), `"when are you open"`, encode(words), `"hours"`, encode("x"+words)).Replace(tree)
			return sent
		})
		if back := encode(must(Parse(got)).Tree(ShapeOf(""))); back != sent {
			t.Fatalf("got %s from\n%s", back, got)
		}
	}
}

func TestLessonsKeepCommentsAndOrder(t *testing.T) {
	d := must(Parse(shop))
	for _, err := range []error{
		d.AddUtterances("hours", "en-US", []string{"When are you  open", "opening times"}),
		d.AddUtterances("visit", "es", []string{"puedo ir"}),
		d.AddIntent("parking", "Behind the shop."),
		d.AddUtterances("parking", "", []string{"where: to park"}),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	want := strings.NewReplacer(
		"open]", "open, opening times]",
		" can I come", "\n      - can I come\n      - language: es\n        text:\n          - puedo ir",
	).Replace(shop) + "  parking:\n    utterances:\n      - \"where: to park\"\n    response: Behind the shop.\n"
	if got := must(d.Source()); got != want {
		t.Errorf("got\n%s", got)
	}
	if d.AddUtterances("none", "", nil) == nil || d.AddIntent("hours", "x") == nil {
		t.Error("an unknown intent, or a second one of a name, was accepted")
	}
}

func TestEditingANestedStepKeepsTheRestOfItsFlow(t *testing.T) {
	const source = `id: shop
flows:
  check:
    steps:
      - {do: lookup, on_failure: []} # unknown callers are welcome
      - if: known
        then:
          # Regulars first.
          - if: gold # the top tier
            then:
              - say: Welcome back. # warmly
              - {do: note, on_failure: []}
              - stop # nothing more
`
	got := edit(source, func(tree string) string { return strings.Replace(tree, "Welcome back.", "Hello again.", 1) })
	if want := strings.Replace(source, "Welcome back.", "Hello again.", 1); got != want {
		t.Errorf("got\n%s", got)
	}
}
