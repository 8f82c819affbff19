package entity

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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

// list finds values by their names.
type list struct {
	root node
	// byPart holds the values by each word of their names, and by each name
	// without its spaces, for short answers.
	byPart map[string][]string
}

type node struct {
	next   map[string]*node
	values []string
}

// mostChoices is how many values are worth asking between.
const mostChoices = 4

func newList(values Values) *list {
	l := &list{byPart: map[string][]string{}}
	for _, value := range values {
		for _, name := range value.names() {
			keys := listKeys(name)
			at := &l.root
			for _, key := range keys {
				if at.next == nil {
					at.next = map[string]*node{}
				}
				if at.next[key] == nil {
					at.next[key] = &node{}
				}
				at = at.next[key]
			}
			at.values = appendNew(at.values, value.Value)
			for _, part := range append(keys, strings.Join(keys, "")) {
				l.byPart[part] = appendNew(l.byPart[part], value.Value)
			}
		}
	}
	return l
}

// appendNew relies on a value's names being added together.
func appendNew(values []string, value string) []string {
	if len(values) > 0 && values[len(values)-1] == value {
		return values
	}
	return append(values, value)
}

func listKeys(name string) []string {
	s := &scanner{lang: lexicons["en"], tokens: tokenize(name)}
	var keys []string
	for i := 0; i < len(s.tokens); {
		var key string
		if key, i = s.listKey(i); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// listKey reads one word of a name, so that "Plan Two" equals "plan 2" and "A&E" equals "a and e".
// Punctuation has no key.
func (s *scanner) listKey(i int) (key string, end int) {
	if n, end := lexicons["en"].small.at(s, i); end > i {
		return strconv.Itoa(n), end
	}
	switch t := s.token(i); {
	case t.text == "&":
		return "and", i + 1
	case t.text == "+":
		return "plus", i + 1
	case t.class == symbol && t.text != "#":
		return "", i + 1
	default:
		return strings.ReplaceAll(t.text, "'", ""), i + 1
	}
}

// child follows a word, or else its singular or plural.
func (n *node) child(key string) *node {
	if next := n.next[key]; next != nil || len(key) < 4 || n.next == nil {
		return next
	}
	for _, ending := range []string{"s", "es"} {
		if stem, plural := strings.CutSuffix(key, ending); plural && len(stem) > 3 && n.next[stem] != nil {
			return n.next[stem]
		}
	}
	return n.next[key+"s"]
}

func (s *scanner) listAt(i int) hit {
	var longest hit
	at := &s.list.root
	for next := i; next < len(s.tokens); {
		var key string
		key, next = s.listKey(next)
		if key == "" && at != &s.list.root {
			continue
		}
		if at = at.child(key); at == nil {
			break
		}
		if at.values != nil {
			longest = found(next, at.values...)
		}
	}
	if longest.end > i || !s.env.Asked {
		return longest
	}
	return s.shortAnswer(i)
}

// shortAnswer reads an answer that is one word of a name, or a name spaced differently: "premium", "pay pal".
func (s *scanner) shortAnswer(i int) hit {
	joined := ""
	for end := i; end < min(i+6, len(s.tokens)) && s.token(i).class != symbol; {
		var key string
		key, end = s.listKey(end)
		joined += key
		values := s.list.byPart[joined]
		if len(values) > 0 && len(values) <= mostChoices && len(joined) > 2 && !shortWords.has(s, i) && s.alone(i, s.skip(end, "one")) {
			return found(end, values...)
		}
	}
	return hit{}
}
