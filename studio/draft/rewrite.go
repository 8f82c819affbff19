package draft

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/yamlfile"
)

// Place is one text of a draft: a value, or a key that the author has chosen.
type Place struct {
	Text  string
	IsKey bool
	// Keys lead to it from the top, as intents, pay, slots, amount. They end with itself if it is a key.
	Keys []string
	// Field is the nearest field above it, such as scripted.Slot.entity.
	Field string
	// Type is that of its shape, such as dialog.Condition.
	Type string

	structs []enclosing // the outermost first
}

type enclosing struct {
	shape *Shape
	node  *yaml.Node
}

// Within reports whether the place is part of a struct of one of some types.
func (p Place) Within(types ...string) bool { return p.nearest(types) != nil }

// Beside returns the text of a field of the nearest struct above the place that has one of some types.
func (p Place) Beside(key string, types ...string) string {
	if around := p.nearest(types); around != nil {
		for _, entry := range entriesOf(around.shape, around.node) {
			if entry.Key == key {
				return entry.Value.Value
			}
		}
	}
	return ""
}

func (p Place) nearest(types []string) *enclosing {
	for i, around := range slices.Backward(p.structs) {
		if slices.Contains(types, around.shape.Type) {
			return &p.structs[i]
		}
	}
	return nil
}

func (p Place) under(key string) Place {
	p.Keys = append(slices.Clip(p.Keys), key)
	return p
}

// Walk shows each text of the draft that fits the shape. One that has aliases is shown at each of them.
func (d *Draft) Walk(shape *Shape, visit func(Place)) {
	walker(func(_ *yaml.Node, place Place) { visit(place) }).walk(shape, d.root, Place{})
}

// Rewrite replaces each text by what change makes of it, and leaves comments and quotes as they are.
// If an alias is to say something other than its anchor, all aliases are written out.
func (d *Draft) Rewrite(shape *Shape, change func(Place) string) {
	texts, agreed := map[*yaml.Node]string{}, true
	walker(func(node *yaml.Node, place Place) {
		next := change(place)
		if earlier, seen := texts[node]; seen && earlier != next {
			agreed = false
		}
		texts[node] = next
	}).walk(shape, d.root, Place{})
	if !agreed {
		*d.root = *clone(d.root)
		d.Rewrite(shape, change)
		return
	}
	for node, next := range texts {
		if node.Value != next {
			node.Value, node.Tag = next, "!!str"
		}
	}
}

// AddItem adds a text to the end of a list at the top.
func (d *Draft) AddItem(key, value string) {
	list := open(d.root, key, yaml.SequenceNode)
	list.Content = append(list.Content, text(value))
}

// walker is shown each place with its node.
type walker func(*yaml.Node, Place)

func (w walker) walk(s *Shape, node *yaml.Node, at Place) {
	node = resolve(node)
	freeForm := s.Kind == yamlfile.KindJSON
	switch {
	case isNull(node), s.Custom != nil:
	case s.Kind == yamlfile.KindStruct:
		w.fields(s, node, at)
	case s.Kind == yamlfile.KindList:
		for _, item := range itemsOf(node) {
			w.walk(s.Of, item, at)
		}
	case s.Kind == yamlfile.KindMap:
		w.entries(s.Of, node, at)
	case freeForm && node.Kind == yaml.MappingNode:
		w.entries(s, node, at)
	case freeForm && node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			w.walk(s, item, at)
		}
	case node.Kind == yaml.ScalarNode:
		at.Text, at.Type = node.Value, s.Type
		w(node, at)
	}
}

func (w walker) fields(s *Shape, node *yaml.Node, at Place) {
	at.structs = append(slices.Clip(at.structs), enclosing{s, node})
	for _, entry := range entriesOf(s, node) {
		if field := s.Field(entry.Key); field != nil {
			inner := at.under(entry.Key)
			inner.Field = s.Type + "." + entry.Key
			w.walk(field, entry.Value, inner)
		}
	}
}

func (w walker) entries(of *Shape, node *yaml.Node, at Place) {
	for key, value := range yamlfile.KeyNodes(node) {
		inner := at.under(key.Value)
		w.walk(of, value, inner)
		inner.Text, inner.IsKey = key.Value, true
		w(key, inner)
	}
}
