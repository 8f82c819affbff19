package draft

import (
	"encoding/json"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/yamlfile"
)

// Tree returns the draft for a form. What does not fit the shape is left out; checking the draft reports it.
func (d *Draft) Tree(shape *Shape) any { return shape.read(d.root) }

func isNull(node *yaml.Node) bool {
	return node == nil || resolve(node).Kind == yaml.ScalarNode && resolve(node).ShortTag() == "!!null"
}

// read returns a node as a tree, or nil.
func (s *Shape) read(node *yaml.Node) any {
	if isNull(node) {
		return nil
	}
	switch node = s.plain(resolve(node)); {
	case node == nil:
	case s.Kind == kindJSON:
		return jsonOf(node)
	case s.Kind == kindStruct:
		return s.readStruct(node)
	case s.Kind == kindList:
		items := []any{}
		for _, item := range itemsOf(node) {
			items = append(items, s.Of.readItem(item))
		}
		return items
	case s.Kind == kindMap && node.Kind == yaml.MappingNode:
		entries := []any{}
		for _, entry := range yamlfile.Pairs(node) {
			entries = append(entries, []any{entry.Key, s.Of.read(entry.Value)})
		}
		return entries
	case s.Kind == kindMap, node.Kind != yaml.ScalarNode:
	case s.Kind != kindBool:
		return node.Value
	default:
		if value, ok := yamlfile.Bool(node.Value); ok {
			return value
		}
	}
	return nil
}

// readItem is read for an item of a list, where the word null is text like any other.
func (s *Shape) readItem(item *yaml.Node) any {
	if s.Kind == kindText && item.Kind == yaml.ScalarNode {
		return item.Value
	}
	return s.read(item)
}

func (s *Shape) readStruct(node *yaml.Node) any {
	entries := s.entriesOf(node)
	if entries == nil && node.Kind != yaml.MappingNode {
		return nil
	}
	object := map[string]any{}
	for _, entry := range entries {
		if field := s.Field(entry.Key); field != nil {
			if value := field.read(entry.Value); value != nil {
				object[entry.Key] = value
			}
		}
	}
	return object
}

// plain rewrites a type that reads itself in the form that its fields describe. It returns nil if the type refuses the node.
func (s *Shape) plain(node *yaml.Node) *yaml.Node {
	if s.custom == nil {
		return node
	}
	value, full := reflect.New(s.custom).Interface(), &yaml.Node{}
	if value.(yaml.Unmarshaler).UnmarshalYAML(node) != nil || full.Encode(value) != nil {
		return nil
	}
	return full
}

// entriesOf returns the keys of a struct or a map, with shorthand written out.
func (s *Shape) entriesOf(node *yaml.Node) yamlfile.Map[*yaml.Node] {
	switch {
	case isNull(node):
	case resolve(node).Kind == yaml.MappingNode:
		return yamlfile.Pairs(resolve(node))
	case s.shorthand != "":
		return yamlfile.Map[*yaml.Node]{{Key: s.shorthand, Value: node}}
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
	switch node = resolve(node); node.Kind {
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

func encode(value any) string {
	data, _ := json.Marshal(value) // a tree holds only what JSON can
	return string(data)
}
