package draft

import "go.yaml.in/yaml/v4"

func text(value string) *yaml.Node {
	node := &yaml.Node{}
	node.SetString(value)
	return node
}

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
