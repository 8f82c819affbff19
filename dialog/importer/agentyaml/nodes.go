package agentyaml

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/yamlfile"
)

// This file builds YAML. A nil node stands for a value that is left out, together with its key.

type field struct {
	key   string
	value *yaml.Node
}

func mapping(fields ...field) *yaml.Node {
	node := &yaml.Node{Kind: yaml.MappingNode}
	for _, f := range fields {
		if f.value != nil {
			key := yamlfile.String(f.key)
			key.HeadComment, f.value.HeadComment = f.value.HeadComment, ""
			node.Content = append(node.Content, key, f.value)
		}
	}
	if len(node.Content) == 0 {
		return nil
	}
	return node
}

func list(items ...*yaml.Node) *yaml.Node {
	items = slices.DeleteFunc(items, func(item *yaml.Node) bool { return item == nil })
	if len(items) == 0 {
		return nil
	}
	return &yaml.Node{Kind: yaml.SequenceNode, Content: items}
}

// oneOrList lets a lone item stand for its list.
func oneOrList(items ...*yaml.Node) *yaml.Node {
	node := list(items...)
	if node != nil && len(node.Content) == 1 {
		return node.Content[0]
	}
	return node
}

// inline writes a list or a mapping on one line.
func inline(node *yaml.Node) *yaml.Node {
	if node != nil && node.Kind != yaml.ScalarNode {
		node.Style = yaml.FlowStyle
	}
	return node
}

// shortest lets a mapping that has only the key of its shorthand be written as that value.
func shortest(node *yaml.Node, shorthand string) *yaml.Node {
	if node != nil && len(node.Content) == 2 && node.Content[0].Value == shorthand {
		return node.Content[1]
	}
	return node
}

func text(value string) *yaml.Node {
	if value == "" {
		return nil
	}
	return yamlfile.String(strings.ReplaceAll(value, "\r\n", "\n"))
}

func texts(values []string) *yaml.Node { return list(each(values, text)...) }

func plain(value any) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)} }

// when returns a plain value only if a condition holds.
func when(holds bool, value any) *yaml.Node {
	if !holds {
		return nil
	}
	return plain(value)
}

func data(value any) *yaml.Node {
	switch value := value.(type) {
	case nil:
		return plain("null")
	case string:
		return yamlfile.String(value)
	case []any:
		return &yaml.Node{Kind: yaml.SequenceNode, Content: each(value, data)}
	case map[string]any:
		node := &yaml.Node{Kind: yaml.MappingNode}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			node.Content = append(node.Content, yamlfile.String(key), data(value[key]))
		}
		return node
	}
	return plain(value)
}

// commented puts a comment, as one line, above a node or its key.
func commented(node *yaml.Node, comment string) *yaml.Node {
	if node != nil {
		node.HeadComment = strings.Join(strings.FieldsFunc(comment, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
	}
	return node
}

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
