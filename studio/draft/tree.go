package draft

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"trunkline/dialog"
	"trunkline/dialog/autonomous"
	"trunkline/dialog/scripted"
	"trunkline/internal/yamlfile"
)

// Shape describes a part of a definition.
type Shape = yamlfile.Shape

// ShapeOf returns the shape of one kind of agent's definition. It is shared, and must not be changed.
func ShapeOf(kind string) *Shape {
	if kind == dialog.Autonomous {
		return autonomousShape()
	}
	return scriptedShape()
}

var (
	scriptedShape   = sync.OnceValue(func() *Shape { return agentShape(new(scripted.DefaultDefinition())) })
	autonomousShape = sync.OnceValue(func() *Shape { return agentShape(new(autonomous.DefaultDefinition())) })
)

func agentShape(definition any) *Shape {
	whole := yamlfile.Describe(new(dialog.DefaultProfile()))
	whole.Type, whole.Fields = "agent", append(whole.Fields, yamlfile.Describe(definition).Fields...)
	return whole
}

// Tree returns the draft for a form, as JSON values with no shorthand and no aliases. Numbers, durations and
// free-form data are strings, and a map is an array of [key, value], since its order matters.
// What does not fit the shape is left out; checking the draft reports it.
func (d *Draft) Tree(shape *Shape) any { return read(shape, d.root) }

func isNull(node *yaml.Node) bool {
	return node == nil || resolve(node).Kind == yaml.ScalarNode && resolve(node).ShortTag() == "!!null"
}

// read returns a node as a tree, or nil.
func read(s *Shape, node *yaml.Node) any {
	if isNull(node) {
		return nil
	}
	node = plain(s, resolve(node))
	switch {
	case node == nil:
	case s.Kind == yamlfile.KindJSON && node.Tag == yamlfile.UnfinishedTag:
		return node.Value
	case s.Kind == yamlfile.KindJSON:
		return indented(jsonOf(node))
	case s.Kind == yamlfile.KindStruct:
		return readStruct(s, node)
	case s.Kind == yamlfile.KindList:
		items := []any{}
		for _, item := range itemsOf(node) {
			items = append(items, readItem(s.Of, item))
		}
		return items
	case s.Kind == yamlfile.KindMap && node.Kind == yaml.MappingNode:
		entries := []any{}
		for _, entry := range yamlfile.Pairs(node) {
			entries = append(entries, []any{entry.Key, read(s.Of, entry.Value)})
		}
		return entries
	case s.Kind == yamlfile.KindMap, node.Kind != yaml.ScalarNode:
	case s.Kind != yamlfile.KindBool:
		return node.Value
	default:
		if value, ok := yamlfile.Bool(node.Value); ok {
			return value
		}
	}
	return nil
}

// readItem is read for an item of a list, where the word null is text like any other.
func readItem(s *Shape, item *yaml.Node) any {
	if s.Kind == yamlfile.KindText && item.Kind == yaml.ScalarNode {
		return item.Value
	}
	return read(s, item)
}

func readStruct(s *Shape, node *yaml.Node) any {
	entries := entriesOf(s, node)
	if entries == nil && node.Kind != yaml.MappingNode {
		return nil
	}
	object := map[string]any{}
	for _, entry := range entries {
		if field := s.Field(entry.Key); field != nil {
			if value := read(field, entry.Value); value != nil {
				object[entry.Key] = value
			}
		}
	}
	return object
}

// plain rewrites a type that reads itself in the form that its fields describe. It returns nil if the type refuses the node.
func plain(s *Shape, node *yaml.Node) *yaml.Node {
	if s.Custom == nil {
		return node
	}
	value, full := reflect.New(s.Custom).Interface(), &yaml.Node{}
	if value.(yaml.Unmarshaler).UnmarshalYAML(node) != nil || full.Encode(value) != nil {
		return nil
	}
	return full
}

// entriesOf returns the keys of a struct or a map, with shorthand written out.
func entriesOf(s *Shape, node *yaml.Node) yamlfile.Map[*yaml.Node] {
	switch {
	case isNull(node):
	case resolve(node).Kind == yaml.MappingNode:
		return yamlfile.Pairs(resolve(node))
	case s.Shorthand != "":
		return yamlfile.Map[*yaml.Node]{{Key: s.Shorthand, Value: node}}
	}
	return nil
}

// itemsOf returns the items of a list, for which one may stand alone.
func itemsOf(node *yaml.Node) []*yaml.Node {
	switch {
	case isNull(node):
		return nil
	case resolve(node).Kind == yaml.SequenceNode:
		return resolve(node).Content
	}
	return []*yaml.Node{node}
}

// jsonOf writes free-form data as JSON, with its keys in their order.
func jsonOf(node *yaml.Node) string {
	var parts []string
	node = resolve(node)
	switch node.Kind {
	case yaml.MappingNode:
		for _, entry := range yamlfile.Pairs(node) {
			parts = append(parts, encode(entry.Key)+":"+jsonOf(entry.Value))
		}
		return "{" + strings.Join(parts, ",") + "}"
	case yaml.SequenceNode:
		for _, item := range node.Content {
			parts = append(parts, jsonOf(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	return encode(yamlfile.Plain(node))
}

// indented is done here, since a page would round long numbers and put keys that are numbers first.
func indented(compact string) string {
	var text bytes.Buffer
	_ = json.Indent(&text, []byte(compact), "", "  ") // jsonOf writes valid JSON
	return text.String()
}

func encode(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // a tree holds only what JSON can
	return strings.TrimSuffix(text.String(), "\n")
}
