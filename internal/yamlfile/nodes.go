package yamlfile

import (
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
	for _, p := range newFile("").pairs(mapping, "") {
		entries = append(entries, Entry[*yaml.Node]{p.key.Value, p.value})
	}
	return entries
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
