package export

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/yamlfile"
)

// Value is a part of a JSON or YAML file that remembers whether it has been read. Only taking a scalar's
// content counts as reading, so whatever has an unexpected key or shape stays unread, and is reported.
// A nil Value stands for one that is missing, and gives empty results.
type Value struct {
	file     *document
	parent   *Value
	key      string // in its parent, if that is a mapping
	index    int
	line     int
	kind     yaml.Kind
	node     *yaml.Node
	text     string
	children []*Value
	read     bool
}

type document struct {
	name   string
	export *Export
}

func newValue(file *document, parent *Value, node *yaml.Node) *Value {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	v := &Value{file: file, parent: parent, line: node.Line, kind: node.Kind, node: node}
	if node.Kind == yaml.ScalarNode && node.ShortTag() != "!!null" {
		v.text = node.Value
	}
	for i, item := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			continue
		}
		child := newValue(file, v, item)
		child.index = len(v.children)
		if node.Kind == yaml.MappingNode {
			child.key, child.line = node.Content[i-1].Value, node.Content[i-1].Line
		}
		v.children = append(v.children, child)
	}
	return v
}

// Get returns the value at a path of keys with dots between them. Of several paths, it takes the first that exists.
func (v *Value) Get(paths ...string) *Value {
	for _, path := range paths {
		found := v
		for key := range strings.SplitSeq(path, ".") {
			found = found.child(key)
		}
		if found != nil {
			return found
		}
	}
	return nil
}

func (v *Value) child(key string) *Value {
	for _, child := range v.Entries() {
		if child.key == key {
			return child
		}
	}
	return nil
}

// Entries returns the values of a mapping.
func (v *Value) Entries() []*Value {
	if v == nil || v.kind != yaml.MappingNode {
		return nil
	}
	return v.children
}

// Items returns the members of a list. Anything else that is not empty stands for a list of itself.
func (v *Value) Items() []*Value {
	switch {
	case v == nil || (v.text == "" && len(v.children) == 0):
		return nil
	case v.kind == yaml.SequenceNode:
		return v.children
	}
	return []*Value{v}
}

// IsMap reports whether the value is a mapping.
func (v *Value) IsMap() bool { return v != nil && v.kind == yaml.MappingNode }

// Key returns the key that the value stands under.
func (v *Value) Key() string { return v.key }

// Peek returns a scalar's text, and leaves it unread.
func (v *Value) Peek() string {
	if v == nil {
		return ""
	}
	return v.text
}

// Text reads a scalar.
func (v *Value) Text() string {
	if v == nil || v.kind != yaml.ScalarNode {
		return ""
	}
	v.read = true
	return v.text
}

// Texts reads a list of scalars, and leaves out those that are blank.
func (v *Value) Texts() []string {
	var texts []string
	for _, item := range v.Items() {
		if text := item.Text(); strings.TrimSpace(text) != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// Is reads a scalar only if it is one of some words, in any letter case, and reports whether it is.
func (v *Value) Is(words ...string) bool {
	if v == nil || !slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, v.text) }) {
		return false
	}
	v.Text()
	return true
}

// True reads a flag.
func (v *Value) True() bool { return v.Is("true") }

// Int reads a whole number, and reports whether there is one.
func (v *Value) Int() (int, bool) {
	n, err := strconv.Atoi(v.Peek())
	if err == nil {
		v.Text()
	}
	return n, err == nil
}

// Data reads the whole value as encoding/json would.
func (v *Value) Data() any {
	if v == nil {
		return nil
	}
	v.read = true
	switch v.kind {
	case yaml.MappingNode:
		data := map[string]any{}
		for _, child := range v.children {
			data[child.key] = child.Data()
		}
		return data
	case yaml.SequenceNode:
		data := []any{}
		for _, child := range v.children {
			data = append(data, child.Data())
		}
		return data
	}
	return yamlfile.Plain(v.node)
}

// Ignore marks keys that say nothing about how the bot behaves, such as ids. With no key, it marks the value itself.
func (v *Value) Ignore(paths ...string) {
	for _, path := range paths {
		v.Get(path).Ignore()
	}
	if v != nil && len(paths) == 0 {
		v.read = true
	}
}

// Note reports a loss of the whole value, which then counts as read.
func (v *Value) Note(loss Loss) {
	v.Ignore()
	v.Warn(loss)
}

// Warn reports a loss in a value that is carried over in part.
func (v *Value) Warn(loss Loss) {
	if v != nil {
		v.file.export.Report.Add(v.Place(), loss)
	}
}

// HasContent reports whether anything in the value is other than empty, false or 0, which exports write for what is not set.
func (v *Value) HasContent() bool {
	return v != nil && (!slices.Contains([]string{"", "false", "0", "0.0"}, v.text) || slices.ContainsFunc(v.children, (*Value).HasContent))
}

// Place says where the value is. It never quotes the value, which may be a password.
func (v *Value) Place() string {
	switch {
	case v == nil:
		return ""
	case v.parent == nil:
		return v.file.name
	}
	return fmt.Sprintf("%s:%d: %s", v.file.name, v.line, v.path())
}

// lastKey returns the nearest key above the value.
func (v *Value) lastKey() string {
	if v.key == "" && v.parent != nil {
		return v.parent.lastKey()
	}
	return v.key
}

func (v *Value) path() string {
	switch {
	case v.parent == nil:
		return ""
	case v.parent.kind == yaml.SequenceNode:
		return yamlfile.Index(v.parent.path(), v.index)
	}
	return yamlfile.Join(v.parent.path(), v.key)
}

// unread returns the largest parts that have content of which nothing was read, and whether anything in the value was.
func (v *Value) unread() (parts []*Value, touched bool) {
	if v.read {
		return nil, true
	}
	for _, child := range v.children {
		more, read := child.unread()
		parts = append(parts, more...)
		touched = touched || read
	}
	if !touched && (len(parts) > 0 || len(v.children) == 0 && v.HasContent()) {
		return []*Value{v}, false
	}
	return parts, touched
}

// Embedded returns the JSON that a text holds, or nil. Its parts then stand for the text, as read or unread.
func (v *Value) Embedded() *Value {
	if v == nil || v.kind != yaml.ScalarNode || !json.Valid([]byte(v.text)) {
		return nil
	}
	root := yamlfile.Parse("", []byte(v.text)).Root()
	if root == nil {
		return nil
	}
	inner := newValue(v.file, v, root)
	inner.setLine(v.line)
	v.children = []*Value{inner}
	return inner
}

func (v *Value) setLine(line int) {
	v.line = line
	for _, child := range v.children {
		child.setLine(line)
	}
}
