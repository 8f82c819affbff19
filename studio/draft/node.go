package draft

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/yamlfile"
)

// gap is a comment that holds the place of an empty line, which the YAML library would drop.
const gap = "#\u00a0gap\u00a0"

var gapLine = regexp.MustCompile(`(?m)^\n? *` + gap + `\n`)

// markGaps marks the keys that have an empty line above them, or above their comment.
func markGaps(node *yaml.Node, lines []string) {
	for i, item := range node.Content {
		if node.Kind == yaml.MappingNode && node.Style == 0 && i%2 == 0 && i > 0 {
			above := item.Line - 2
			if item.HeadComment != "" {
				above -= strings.Count(item.HeadComment, "\n") + 1
			}
			if above >= 0 && above < len(lines) && strings.TrimSpace(lines[above]) == "" && !endsInGap(node.Content[i-1]) {
				item.HeadComment = strings.TrimSuffix(gap+"\n"+item.HeadComment, "\n")
			}
		}
		markGaps(item, lines)
	}
}

// endsInGap reports whether the empty line after a value is part of its text.
func endsInGap(node *yaml.Node) bool {
	if n := len(node.Content); n > 0 {
		return endsInGap(node.Content[n-1])
	}
	return strings.HasSuffix(node.Value, "\n\n")
}

func text(value string) *yaml.Node { return yamlfile.String(value) }

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// child returns the value of a mapping's key, or nil.
func child(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i+1]
		}
	}
	return nil
}

// open returns the value of a key as a mapping or a list that may be changed. A lone value becomes a list of one.
func open(mapping *yaml.Node, key string, kind yaml.Kind) *yaml.Node {
	node := child(mapping, key)
	if node == nil {
		node = &yaml.Node{Kind: kind}
		mapping.Content = append(mapping.Content, text(key), node)
	}
	if node.Kind == yaml.AliasNode {
		*node = *clone(node.Alias)
	}
	if old := *node; old.Kind != kind {
		*node = yaml.Node{Kind: kind}
		if kind == yaml.SequenceNode && old.ShortTag() != "!!null" {
			node.Content = []*yaml.Node{&old}
		}
	}
	return node
}

// clone copies a value without its anchors and aliases.
func clone(node *yaml.Node) *yaml.Node {
	twin := *resolve(node)
	twin.Anchor, twin.Content = "", nil
	for _, item := range resolve(node).Content {
		twin.Content = append(twin.Content, clone(item))
	}
	return &twin
}
