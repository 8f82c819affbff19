package yamlfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Root returns the parsed file, or nil if it could not be parsed.
func (f *File) Root() *yaml.Node { return f.root }

// Problem is one thing that is wrong with a file.
type Problem struct {
	Line    int    `json:"line"`
	Path    string `json:"path" doc:"Of the value, such as intents.balance.response[0]; empty for the whole."`
	Message string `json:"message"`
}

// Problems returns what Err lists, for a form to show beside its fields.
func (f *File) Problems() []Problem {
	all := []Problem{}
	for _, p := range f.problems {
		all = append(all, Problem{p.line, f.paths[p], strings.TrimPrefix(p.text, f.paths[p]+": ")})
	}
	slices.SortStableFunc(all, func(a, b Problem) int { return a.Line - b.Line })
	return all
}

// Pairs returns a mapping's keys with their values, those merged in with << included.
func Pairs(mapping *yaml.Node) Map[*yaml.Node] {
	var entries Map[*yaml.Node]
	for key, value := range KeyNodes(mapping) {
		entries = append(entries, Entry[*yaml.Node]{key.Value, value})
	}
	return entries
}

// KeyNodes is Pairs for an editor that changes the keys.
func KeyNodes(mapping *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		for _, p := range newFile("").pairs(mapping, "") {
			if !yield(p.key, p.value) {
				return
			}
		}
	}
}

// Bool reads true or false in any of the ways that a file may write them.
func Bool(text string) (value, ok bool) {
	ok = setBool(reflect.ValueOf(&value).Elem(), text)
	return value, ok
}

// Plain returns the value that a scalar has in free-form data.
func Plain(scalar *yaml.Node) any {
	if isNull(scalar) {
		return nil
	}
	return plainValue(scalar)
}

// UnfinishedTag marks the text of free-form data that its author has typed as JSON, and that is not JSON yet. A file that has it is refused.
const UnfinishedTag = "!unfinished"

// unfinished says what is wrong with a text that should be JSON.
func unfinished(text string) string {
	var value any
	syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &value))
	switch {
	case !ok:
		return "write this as data, without " + UnfinishedTag
	case strings.HasPrefix(syntax.Error(), "unexpected end"):
		return "this is not valid JSON yet; a quote or a bracket is not closed"
	}
	before := text[:max(syntax.Offset-1, 0)]
	rest, _, _ := strings.Cut(text[len(before):], "\n")
	return fmt.Sprintf("this is not valid JSON yet, from %.20s on line %d; put names, texts and ${variables} in double quotes, with commas between items",
		cmp.Or(rest, "the end"), strings.Count(before, "\n")+1)
}
