package draft

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/yamlfile"
)

var errWrongShape = errors.New("a value of the tree does not have the shape of its field")

// Merge makes the draft say what a tree says. Whatever is unchanged stays as
// its author wrote it, and so do keys that the shape does not know.
func (d *Draft) Merge(shape *Shape, tree any) error {
	if _, ok := tree.(map[string]any); !ok {
		return errWrongShape
	}
	root, err := write(shape, d.root, tree)
	if err != nil {
		return err
	}
	d.root, d.document.Content[0] = root, root
	expandBrokenAliases(root, map[string]*yaml.Node{})
	return nil
}

// Set replaces the text of a key at the top. Empty text removes the key.
func (d *Draft) Set(key, value string) {
	if value == "" {
		d.setNode(key, nil)
	} else {
		d.setNode(key, text(value))
	}
}

// setNode replaces the value of a key at the top. Nil removes the key.
func (d *Draft) setNode(key string, value *yaml.Node) {
	i := slices.Index(d.root.Content, child(d.root, key))
	switch {
	case i < 0 && value != nil:
		d.root.Content = append(d.root.Content, text(key), value)
	case i >= 0 && value == nil:
		d.root.Content = slices.Delete(d.root.Content, i-1, i+1)
	case i >= 0:
		keepComments(d.root.Content[i], value)
		d.root.Content[i] = value
	}
	expandBrokenAliases(d.root, map[string]*yaml.Node{})
}

// expandBrokenAliases writes out each alias whose anchor has been changed, removed or moved below it.
func expandBrokenAliases(node *yaml.Node, anchors map[string]*yaml.Node) {
	if node.Kind == yaml.AliasNode && anchors[node.Value] != node.Alias {
		*node = *clone(node)
	}
	if node.Anchor != "" {
		anchors[node.Anchor] = node
	}
	for _, item := range node.Content {
		expandBrokenAliases(item, anchors)
	}
}

// write returns old, which may be nil, if it says what value says. Otherwise it returns a new node, and leaves old alone.
func write(s *Shape, old *yaml.Node, value any) (node *yaml.Node, err error) {
	if old != nil && reflect.DeepEqual(read(s, old), withoutOrigins(s, value)) {
		return old, nil
	}
	switch typed := value.(type) {
	case nil:
		node = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
	case string:
		node, err = writeText(s, typed)
		if s.Kind == yamlfile.KindJSON && node != nil && err == nil {
			node = keepUnchanged(old, node)
		}
	case bool, float64:
		node = &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(typed)}
	case map[string]any:
		node, err = writeStruct(s, old, typed)
	case []any:
		node, err = writeMany(s, old, typed)
	}
	if node == nil || err != nil {
		return nil, cmp.Or(err, errWrongShape)
	}
	if old != nil && old.Kind == node.Kind {
		node.HeadComment, node.LineComment, node.FootComment = old.HeadComment, old.LineComment, old.FootComment
		if len(old.Content) > 0 {
			node.Style = old.Style
		}
	}
	if old != nil && (old.Kind != node.Kind || s.Custom != nil || old.Tag == yamlfile.UnfinishedTag) {
		keepComments(old, node)
	}
	return node, nil
}

func writeText(s *Shape, value string) (*yaml.Node, error) {
	switch s.Kind {
	case yamlfile.KindText, yamlfile.KindDuration:
		return text(value), nil
	case yamlfile.KindNumber:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: value}, nil
	case yamlfile.KindJSON:
		if !json.Valid([]byte(value)) {
			node := text(value)
			node.Tag, node.Style = yamlfile.UnfinishedTag, node.Style|yaml.TaggedStyle
			return node, nil
		}
		file := yamlfile.Parse("JSON", []byte(value))
		if file.Root() != nil {
			unstyle(file.Root())
		}
		return file.Root(), file.Err()
	}
	return nil, nil
}

// keepUnchanged returns new free-form data in which each part that the old data has too keeps its comments and style.
func keepUnchanged(old, node *yaml.Node) *yaml.Node {
	switch {
	case old == nil || old.Kind != node.Kind || old.Tag == yamlfile.UnfinishedTag || node.Tag == yamlfile.UnfinishedTag:
		return node
	case jsonOf(old) == jsonOf(node):
		return old
	}
	node.HeadComment, node.LineComment, node.FootComment = old.HeadComment, old.LineComment, old.FootComment
	if node.Kind == yaml.MappingNode {
		before := newMapping(&Shape{}, old)
		for pair := range slices.Chunk(node.Content, 2) {
			pair[0], pair[1] = before.key(pair[0].Value), keepUnchanged(before.values[pair[0].Value], pair[1])
		}
		return node
	}
	unused := slices.Clone(old.Content)
	for i, item := range node.Content {
		at := slices.IndexFunc(unused, func(was *yaml.Node) bool { return was != nil && jsonOf(was) == jsonOf(item) })
		if at < 0 && len(unused) == len(node.Content) { // it was edited in its place
			at = i
		}
		if at >= 0 {
			node.Content[i], unused[at] = keepUnchanged(unused[at], item), nil
		}
	}
	return node
}

func writeStruct(s *Shape, old *yaml.Node, object map[string]any) (*yaml.Node, error) {
	if s.Kind != yamlfile.KindStruct {
		return nil, nil
	}
	m := newMapping(s, old)
	m.alignSteps(s, object)
	keys := m.before.Keys()
	for _, field := range s.AllFields() {
		if m.values[field.Key] == nil {
			keys = append(keys, field.Key)
		}
	}
	for _, key := range keys {
		field, before := s.Field(key), m.values[key]
		switch {
		case object[key] != nil && field != nil:
			if err := m.put(key, field, before, object[key]); err != nil {
				return nil, err
			}
		case before != nil && (field == nil || read(field, before) == nil): // the form never showed it
			m.node.Content = append(m.node.Content, m.key(key), before)
		}
	}
	if pair := m.node.Content; len(pair) == 2 && pair[0].Value == s.Shorthand && pair[0].HeadComment == "" {
		if short := itemsOf(pair[1]); len(short) == 1 && isWord(short[0]) {
			return short[0], nil
		}
	}
	return m.node, nil
}

func writeMany(s *Shape, old *yaml.Node, items []any) (*yaml.Node, error) {
	if s.Custom != nil {
		old = nil // a type that reads itself may be written in a form that its shape does not describe
	}
	switch s.Kind {
	case yamlfile.KindList:
		return writeList(s, old, items)
	case yamlfile.KindMap:
		return writeMap(s, old, items)
	}
	return nil, nil
}

func writeMap(s *Shape, old *yaml.Node, entries []any) (*yaml.Node, error) {
	m, kept := newMapping(s, old), map[string]bool{}
	keys, values := make([]string, len(entries)), make([]any, len(entries))
	for i, entry := range entries {
		pair, _ := entry.([]any)
		if len(pair) != 2 {
			return nil, nil
		}
		keys[i], values[i] = fmt.Sprint(pair[0]), pair[1]
		kept[keys[i]] = true
	}
	for i, key := range keys {
		before := m.values[key]
		if before == nil && len(keys) == len(m.before) && !kept[m.before[i].Key] { // it was renamed
			before, m.keys[key] = m.before[i].Value, m.key(m.before[i].Key)
		}
		if err := m.put(key, s.Of, before, values[i]); err != nil {
			return nil, err
		}
	}
	return m.node, nil
}

// writeList keeps each item that is unchanged, wherever it has moved. One that has changed is built on the item that had its place.
func writeList(s *Shape, old *yaml.Node, items []any) (*yaml.Node, error) {
	before := itemsOf(old)
	unused := map[string][]int{}
	for i, item := range before {
		content := encode(readItem(s.Of, item))
		unused[content] = append(unused[content], i)
	}
	list, taken := &yaml.Node{Kind: yaml.SequenceNode, Content: make([]*yaml.Node, len(items))}, map[int]bool{}
	for i, item := range items {
		if content := encode(item); len(unused[content]) > 0 {
			at := unused[content][0]
			list.Content[i], taken[at], unused[content] = before[at], true, unused[content][1:]
		}
	}
	for i, item := range items {
		if list.Content[i] != nil {
			continue
		}
		var base *yaml.Node
		if i < len(before) && !taken[i] {
			base = before[i]
		}
		var err error
		list.Content[i], err = write(s.Of, base, item)
		if err != nil {
			return nil, err
		}
	}
	if s.Of.Shorthand != "" && len(items) == 1 && isWord(list.Content[0]) && (old == nil || old.Kind != yaml.SequenceNode) {
		return list.Content[0], nil
	}
	return list, nil
}

// isWord reports whether a node can stand alone as shorthand.
func isWord(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && !isNull(node) }

// mapping is a struct or a map being written, and what it was before.
type mapping struct {
	node         *yaml.Node
	before       yamlfile.Map[*yaml.Node]
	keys, values map[string]*yaml.Node // those before; keys hold the comments
}

func newMapping(s *Shape, old *yaml.Node) *mapping {
	m := &mapping{node: &yaml.Node{Kind: yaml.MappingNode}, before: entriesOf(s, old), keys: map[string]*yaml.Node{}, values: map[string]*yaml.Node{}}
	for _, entry := range m.before {
		m.values[entry.Key] = entry.Value
	}
	if old != nil && old.Kind == yaml.MappingNode {
		for pair := range slices.Chunk(old.Content, 2) {
			m.keys[pair[0].Value] = pair[0]
		}
	}
	return m
}

func (m *mapping) key(name string) *yaml.Node {
	key := text(name)
	if old := m.keys[name]; old != nil {
		key.HeadComment, key.LineComment, key.FootComment = old.HeadComment, old.LineComment, old.FootComment
	}
	return key
}

func (m *mapping) put(key string, shape *Shape, before *yaml.Node, value any) error {
	node, err := write(shape, before, value)
	m.node.Content = append(m.node.Content, m.key(key), node)
	return err
}
