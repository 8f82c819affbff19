package draft

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

// keepComments gives a value that is written in another form the comments of the old one.
// Each goes with the text that it stood by, or else to the value's first text.
func keepComments(old, node *yaml.Node) {
	kept, byText := map[string]bool{gap: true, "": true}, map[string]*yaml.Node{}
	eachNode(node, func(n *yaml.Node) {
		for _, line := range commentsOf(n) {
			kept[line] = true
		}
		if n.Kind == yaml.ScalarNode && byText[n.Value] == nil {
			byText[n.Value] = n
		}
	})
	eachNode(old, func(n *yaml.Node) {
		home := byText[firstText(n).Value]
		if home == nil {
			home = firstText(node)
		}
		for _, line := range commentsOf(n) {
			if !kept[line] {
				home.LineComment = strings.TrimSpace(home.LineComment + " " + line)
				eachNode(node, func(n *yaml.Node) { n.Style &^= yaml.FlowStyle })
			}
		}
	})
}

func commentsOf(node *yaml.Node) []string {
	return strings.Split(node.HeadComment+"\n"+node.LineComment+"\n"+node.FootComment, "\n")
}

// firstText returns the first value within a node that holds no others.
func firstText(node *yaml.Node) *yaml.Node {
	switch {
	case len(node.Content) == 0:
		return node
	case node.Kind == yaml.MappingNode:
		return firstText(node.Content[1])
	}
	return firstText(node.Content[0])
}

func eachNode(node *yaml.Node, visit func(*yaml.Node)) {
	visit(node)
	for _, item := range node.Content {
		eachNode(item, visit)
	}
}
