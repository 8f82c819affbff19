package draft

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"trunkline/dialog/agentfile"
)

const annotated = `# c01
id: cafe # c02
welcome: Hello # c03
entities:
  # c04
  size:
    values: # c05
      # c06
      small: [little] # c07
      large: big # c08
  milk:
    values: [oat, soy] # c09
actions:
  order:
    url: https://cafe.example # c10
    body: # c11
      # c12
      size: ${size} # c13
      id: 9007199254740993
intents:
  order: # c14
    utterances: a coffee # c15
    slots:
      size: {entity: size, prompt: Which size} # c16
    action: order
    response:
      # c17
      - Done # c18
    exit: end # c19
  hours:
    utterances:
      - when # c20
      # c21
      - until when
    steps:
      - say: Nine # c22
      # c23
      - stop
`

// edits returns a tree once for each way in which a form can change one of its texts, or add to one of its lists or structs.
func edits(s *Shape, tree any) (all []any) {
	switch value := tree.(type) {
	case string:
		return []any{value + "x"}
	case map[string]any:
		for _, key := range []string{"when", "language"} {
			if s.Field(key) != nil && value[key] == nil {
				all = append(all, with(value, key, "es"))
			}
		}
		for key, item := range value {
			for _, next := range edits(s.Field(key), item) {
				all = append(all, with(value, key, next))
			}
		}
	case []any:
		for i, item := range value {
			var nexts []any
			if s.Kind == "map" {
				entry := item.([]any)
				nexts = append(nexts, []any{entry[0].(string) + "x", entry[1]})
				for _, next := range edits(s.Of, entry[1]) {
					nexts = append(nexts, []any{entry[0], next})
				}
			} else {
				nexts, all = edits(s.Of, item), append(all, append(value[:len(value):len(value)], item))
			}
			for _, next := range nexts {
				list := append([]any{}, value...)
				list[i] = next
				all = append(all, list)
			}
		}
	}
	return all
}

func with(object map[string]any, key string, value any) map[string]any {
	changed := map[string]any{key: value}
	for other, item := range object {
		if other != key {
			changed[other] = item
		}
	}
	return changed
}

func TestNoEditLosesAComment(t *testing.T) {
	shape := ShapeOf("scripted")
	for _, tree := range edits(shape, must(Parse(annotated)).Tree(shape)) {
		got := edit(annotated, func(string) string { return encode(tree) })
		if back := encode(must(Parse(got)).Tree(shape)); back != encode(tree) {
			t.Fatalf("this does not say %s:\n%s", encode(tree), got)
		}
		for i := 1; i <= strings.Count(annotated, "#"); i++ {
			if comment := fmt.Sprintf("# c%02d", i); strings.Count(got, comment) != 1 {
				t.Fatalf("%s is not there once in\n%s", comment, got)
			}
		}
	}
}

func TestABodyThatIsNotJSONIsKeptAndRefused(t *testing.T) {
	typed := func(source, body string) string {
		return edit(source, func(tree string) string {
			var whole map[string]any
			_ = json.Unmarshal([]byte(tree), &whole)
			whole["actions"].([]any)[0].([]any)[1].(map[string]any)["body"] = body
			return encode(whole)
		})
	}
	for body, want := range map[string]string{
		`{"size": "${size}`:         "is not closed",
		"{\n  \"size\": ${size}\n}": "from ${size} on line 2",
		`{size: 1}`:                 "from size: 1} on line 1",
		`${size}`:                   "from ${size} on line 1",
	} {
		source := typed(annotated, body)
		if tree := encode(must(Parse(source)).Tree(ShapeOf("scripted"))); !strings.Contains(tree, encode(body)) {
			t.Errorf("%s is not in %s", body, tree)
		}
		if _, err := agentfile.Parse("cafe", []byte(source), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", body, err, want)
		}
		mended := typed(source, `{"id": 9007199254740993}`)
		if _, err := agentfile.Parse("cafe", []byte(mended), nil); err != nil || !strings.Contains(mended, "id: 9007199254740993") || !strings.Contains(mended, "# c13") {
			t.Errorf("%s: mended, got %v and\n%s", body, err, mended)
		}
	}
}
