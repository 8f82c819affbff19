package action

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"trunkline/dialog"
)

// These keep the tree of an answer small enough for a page.
const (
	mostItemsShown  = 20 // of one list
	mostFieldsShown = 2000
	mostBytesShown  = 500 // of one value
)

// AnswerField is a part of an answer.
type AnswerField struct {
	Key    string        `json:"key"`
	Path   string        `json:"path,omitempty" doc:"As a pick names it. Left out if none can."`
	Kind   string        `json:"kind" enum:"object,list,value"`
	Value  string        `json:"value,omitempty" doc:"As JSON. A long one is cut short."`
	Fields []AnswerField `json:"fields,omitempty"`
	More   int           `json:"more,omitempty" doc:"How many of its fields are left out."`
}

// Tried is what came of trying an action. It holds none of the action's secrets.
type Tried struct {
	Answer  *AnswerField `json:"answer,omitempty"`
	Failure string       `json:"failure,omitempty" doc:"Why there is no answer."`
	Missing []string     `json:"missing,omitempty" doc:"The picks that would fail the action, since the answer lacks them."`
}

// Try runs the action for its author, who is shown the whole answer to pick from.
func (a *Action) Try(ctx context.Context, turn dialog.Turn, value func(name string) any) (Tried, error) {
	whole := *a
	whole.def.Pick = map[string]string{"answer": "."}
	fields, err := whole.Run(ctx, turn, value)
	if failure, ok := errors.AsType[*Failure](err); ok {
		return Tried{Failure: a.hideSecrets(failure.Reason)}, nil
	}
	if err != nil {
		return Tried{}, err
	}
	tree := answerTree{hide: a.hideSecrets}
	trial := Tried{Answer: new(tree.field("", ".", fields["answer"]))}
	for _, name := range slices.Sorted(maps.Keys(a.def.Pick)) {
		if _, err := pick(fields["answer"], map[string]string{name: a.def.Pick[name]}); err != nil {
			trial.Missing = append(trial.Missing, name)
		}
	}
	return trial, nil
}

// hideSecrets is stricter than withoutSecrets, whose text a caller must be able to use:
// it also hides short secrets, and the host of one that is an address.
func (a *Action) hideSecrets(text string) string {
	for _, secret := range a.secrets {
		text = dialog.ReplaceEchoes(text, secret, dialog.Hidden)
		if address, err := url.Parse(secret); err == nil && address.Hostname() != "" {
			text = dialog.ReplaceEchoes(text, address.Hostname(), dialog.Hidden)
		}
	}
	return text
}

type answerTree struct {
	hide  func(string) string
	count int
}

func (t *answerTree) field(key, path string, value any) AnswerField {
	t.count++
	f := AnswerField{Key: key, Path: path, Kind: "value"}
	switch value := value.(type) {
	case map[string]any:
		f.Kind = "object"
		for _, name := range slices.Sorted(maps.Keys(value)) {
			if t.count < mostFieldsShown {
				shown := t.hide(name)
				f.Fields = append(f.Fields, t.field(shown, keyPath(path, shown), value[name]))
			}
		}
		f.More = len(value) - len(f.Fields)
	case []any:
		f.Kind = "list"
		for i, item := range value {
			if t.count < mostFieldsShown && i < mostItemsShown {
				index := fmt.Sprintf("[%d]", i)
				f.Fields = append(f.Fields, t.field(index, childPath(path, "", index), item))
			}
		}
		f.More = len(value) - len(f.Fields)
	case string:
		f.Value = `"` + shortened(t.hide(value)) + `"`
	default:
		text, _ := json.Marshal(value) // it came from JSON or YAML
		f.Value = shortened(t.hide(string(text)))
	}
	return f
}

// keyPath returns nothing for a key that follow would misread.
func keyPath(path, key string) string {
	if key == "" || strings.ContainsAny(key, ".[]") || strings.HasSuffix(key, "?") {
		return ""
	}
	if path == "." && strings.HasPrefix(key, "$") {
		path = "$"
	}
	return childPath(path, ".", key)
}

func childPath(path, separator, step string) string {
	switch path {
	case "":
		return ""
	case ".":
		return step
	}
	return path + separator + step
}

func shortened(text string) string {
	if len(text) <= mostBytesShown {
		return text
	}
	return strings.ToValidUTF8(text[:mostBytesShown], "") + "…"
}
