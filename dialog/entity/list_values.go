package entity

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"
)

// Value is one value of a list, and the other things that callers call it.
type Value struct {
	Value    string   `yaml:"value" json:"value"`
	Synonyms []string `yaml:"synonyms,omitempty" json:"synonyms,omitempty"`
}

// Values is a list's values. A file gives them as names, [small, large]; as
// names with synonyms, {small: [little], large: [big]}; or in full,
// [{value: small, synonyms: [little]}].
type Values []Value

// UnmarshalYAML reads each of the three forms.
func (v *Values) UnmarshalYAML(node *yaml.Node) error {
	*v = nil
	switch node.Kind {
	case yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			if err := v.add(pair[0], pair[1]); err != nil {
				return err
			}
		}
	case yaml.SequenceNode:
		for _, item := range node.Content {
			if err := v.addItem(item); err != nil {
				return err
			}
		}
	default:
		return fmt.Errorf("line %d: values must be a list, or a map from each value to its synonyms", node.Line)
	}
	return nil
}

func (v *Values) addItem(item *yaml.Node) error {
	if item.Kind != yaml.MappingNode {
		return v.add(item, nil)
	}
	if len(item.Content) == 2 && item.Content[0].Value != "value" {
		return v.add(item.Content[0], item.Content[1])
	}
	var value Value
	err := item.Load(&value, yaml.WithKnownFields())
	*v = append(*v, value)
	return err
}

func (v *Values) add(name, synonyms *yaml.Node) error {
	var value Value
	if err := name.Decode(&value.Value); err != nil {
		return err
	}
	if synonyms != nil && synonyms.Kind == yaml.ScalarNode && synonyms.ShortTag() != "!!null" {
		value.Synonyms = []string{synonyms.Value}
	} else if synonyms != nil {
		if err := synonyms.Decode(&value.Synonyms); err != nil {
			return err
		}
	}
	*v = append(*v, value)
	return nil
}

func (v Values) check(report func(path, problem string)) {
	if len(v) == 0 {
		report("values", "a list needs at least one value")
	}
	seen := map[string]bool{}
	for _, value := range v {
		if seen[value.Value] {
			report("values", fmt.Sprintf("%q is listed twice", value.Value))
		}
		seen[value.Value] = true
		for _, name := range value.names() {
			if len(listKeys(name)) == 0 {
				report("values", fmt.Sprintf("%q has no letter or digit", name))
			}
		}
	}
}

func (v Value) names() []string { return append([]string{v.Value}, v.Synonyms...) }
