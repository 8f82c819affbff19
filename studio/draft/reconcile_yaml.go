package draft

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/yamlfile"
)

// Definitions merges the edits of an agent's source, key by key and item by item. If one of them is not YAML, it goes by lines.
func (e Edits) Definitions() (Reconciled, error) {
	base, baseErr := Parse(e.Base)
	mine, mineErr := Parse(e.Mine)
	theirs, theirsErr := Parse(e.Theirs)
	oneEdit := e.Mine == e.Base || e.Theirs == e.Base || e.Mine == e.Theirs // which then stays as it was typed
	if errors.Join(baseErr, mineErr, theirsErr) != nil || oneEdit {
		return e.Lines(), nil
	}
	m := nodeMerger{referee: referee{keep: e.Keep, clashes: []Clash{}}, identities: map[*yaml.Node]string{}}
	document := m.commented("", *mine.document, base.document, mine.document, theirs.document)
	root := m.merge("", base.root, mine.root, theirs.root)
	relinkAliases(root, map[string]*yaml.Node{})
	document.Content = []*yaml.Node{root}
	source, err := (&Draft{document, root}).Source()
	return Reconciled{source, m.clashes}, err
}

// nodeMerger merges the parts of three documents. A part that one of them lacks is nil.
type nodeMerger struct {
	referee
	identities map[*yaml.Node]string
}

// identity is the same for two nodes if they have the same values and comments. An alias is known by its name.
func (m *nodeMerger) identity(node *yaml.Node) string {
	if node == nil {
		return ""
	}
	if known, ok := m.identities[node]; ok {
		return known
	}
	sum := sha256.New()
	_, _ = fmt.Fprintf(sum, "%d %q", node.Kind, []string{node.ShortTag(), node.Value, node.Anchor, node.HeadComment, node.LineComment, node.FootComment})
	for _, item := range node.Content {
		sum.Write([]byte(m.identity(item)))
	}
	m.identities[node] = string(sum.Sum(nil))
	return m.identities[node]
}

func (m *nodeMerger) merge(path string, base, mine, theirs *yaml.Node) *yaml.Node {
	switch {
	case m.identity(mine) == m.identity(base):
		return theirs
	case m.identity(theirs) == m.identity(base), m.identity(mine) == m.identity(theirs):
		return mine
	case mine == nil || theirs == nil:
		return m.choose(path, mine, theirs)
	}
	if isNull(base) {
		base = &yaml.Node{Kind: mine.Kind}
	}
	var merged yaml.Node
	switch kinds := []yaml.Kind{mine.Kind, theirs.Kind}; {
	case mine.Kind == yaml.MappingNode && theirs.Kind == yaml.MappingNode:
		merged = *mine
		merged.Content = m.mappings(path, resolve(base), mine, theirs)
	case slices.Contains(kinds, yaml.SequenceNode):
		merged = *[]*yaml.Node{mine, theirs}[slices.Index(kinds, yaml.SequenceNode)]
		merged.Content = m.lists(path, itemsOf(base), itemsOf(mine), itemsOf(theirs))
	case mine.Kind == yaml.ScalarNode && theirs.Kind == yaml.ScalarNode:
		merged = *m.scalars(path, resolve(base), mine, theirs)
	default:
		return m.choose(path, mine, theirs)
	}
	merged.Anchor = cmp.Or(mine.Anchor, theirs.Anchor)
	return m.commented(path, merged, base, mine, theirs)
}

func (m *nodeMerger) choose(path string, mine, theirs *yaml.Node) *yaml.Node {
	if m.keepsMine(Clash{path, shown(mine), shown(theirs)}) {
		return mine
	}
	return theirs
}

// commented returns a node with the merged comments of three others.
func (m *nodeMerger) commented(path string, node yaml.Node, base, mine, theirs *yaml.Node) *yaml.Node {
	node.HeadComment = m.lines(path, base.HeadComment, mine.HeadComment, theirs.HeadComment)
	node.FootComment = m.lines(path, base.FootComment, mine.FootComment, theirs.FootComment)
	node.LineComment = strings.ReplaceAll(m.lines(path, base.LineComment, mine.LineComment, theirs.LineComment), "\n", " ")
	return &node
}

func (m *nodeMerger) scalars(path string, base, mine, theirs *yaml.Node) *yaml.Node {
	switch {
	case mine.Value == base.Value:
		return theirs
	case theirs.Value == base.Value, theirs.Value == mine.Value:
		return mine
	case strings.Contains(strings.TrimSpace(base.Value), "\n") && mine.ShortTag() == "!!str" && theirs.ShortTag() == "!!str":
		return text(m.lines(path, base.Value, mine.Value, theirs.Value))
	}
	return m.choose(path, mine, theirs)
}

func (m *nodeMerger) lists(path string, base, mine, theirs []*yaml.Node) []*yaml.Node {
	merger := listMerger[*yaml.Node]{identity: m.identity}
	merger.both = func(at int, base, mine, theirs []*yaml.Node) []*yaml.Node {
		if len(base) == 1 && len(mine) == 1 && len(theirs) == 1 && sameSort(mine[0], theirs[0]) {
			return []*yaml.Node{m.merge(yamlfile.Index(path, at), base[0], mine[0], theirs[0])}
		}
		return m.choose(yamlfile.Index(path, at), &yaml.Node{Kind: yaml.SequenceNode, Content: mine}, &yaml.Node{Kind: yaml.SequenceNode, Content: theirs}).Content
	}
	return merger.merge(base, mine, theirs)
}

// sameSort reports whether two items start with the same key, if any. Steps of two kinds must not be merged into one.
func sameSort(a, b *yaml.Node) bool {
	return len(a.Content) == 0 || len(b.Content) == 0 || a.Content[0].Value == b.Content[0].Value
}

// keyed is a mapping's pairs by their keys. A key that is there twice, as in a draft with problems, counts as another.
type keyed struct {
	order []string
	pairs map[string][2]*yaml.Node
}

func keyedOf(node *yaml.Node) keyed {
	k := keyed{pairs: map[string][2]*yaml.Node{}}
	for i := 0; node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
		name := node.Content[i].Value
		for k.has(name) {
			name += "\x00"
		}
		k.order, k.pairs[name] = append(k.order, name), [2]*yaml.Node(node.Content[i:])
	}
	return k
}

func (k keyed) has(name string) bool { return k.pairs[name][0] != nil }

// shared returns its keys that another mapping has too, in its own order.
func (k keyed) shared(other keyed) []string {
	return slices.DeleteFunc(slices.Clone(k.order), func(name string) bool { return !other.has(name) })
}

// with returns its keys, and each that only another mapping has, after the key that it follows there.
func (k keyed) with(other keyed) []string {
	after, previous := map[string][]string{}, ""
	var all []string
	for i, name := range other.order {
		switch {
		case k.has(name):
			previous = name
		case i == len(all):
			all = append(all, name)
		default:
			after[previous] = append(after[previous], name)
		}
	}
	for _, name := range k.order {
		all = append(append(all, name), after[name]...)
	}
	return all
}

// followRenames finds the keys that one person has renamed in their places, with their values as they were,
// and renames them in the base and for the other person, whose changes to those values are then kept.
func (m *nodeMerger) followRenames(base, edited, other keyed) {
	for i, fresh := range edited.order {
		if base.has(fresh) || other.has(fresh) {
			continue
		}
		at := 0
		if i > 0 {
			at = slices.Index(base.order, edited.order[i-1]) + 1
		}
		if at == len(base.order) {
			continue
		}
		old := base.order[at]
		value := base.pairs[old][1]
		if !edited.has(old) && other.has(old) && value.Kind == yaml.MappingNode && m.identity(value) == m.identity(edited.pairs[fresh][1]) {
			base.rename(old, fresh)
			other.rename(old, fresh)
		}
	}
}

func (k keyed) rename(from, to string) {
	key := *k.pairs[from][0]
	key.Value = to
	k.order[slices.Index(k.order, from)], k.pairs[to] = to, [2]*yaml.Node{&key, k.pairs[from][1]}
	delete(k.pairs, from)
}

func (m *nodeMerger) mappings(path string, baseNode, mineNode, theirsNode *yaml.Node) (content []*yaml.Node) {
	base, mine, theirs := keyedOf(baseNode), keyedOf(mineNode), keyedOf(theirsNode)
	m.followRenames(base, mine, theirs)
	m.followRenames(base, theirs, mine)
	order := mine.with(theirs)
	if !slices.Equal(theirs.shared(base), base.shared(theirs)) { // they have moved keys
		order = theirs.with(mine)
	}
	for _, name := range order {
		old, own, other := base.pairs[name], mine.pairs[name], theirs.pairs[name]
		key := cmp.Or(own[0], other[0])
		at := yamlfile.Join(path, key.Value)
		if own[0] != nil && other[0] != nil {
			key = m.commented(at, *key, cmp.Or(old[0], &yaml.Node{}), own[0], other[0])
		}
		if value := m.merge(at, old[1], own[1], other[1]); value != nil {
			content = append(content, key, value)
		}
	}
	return content
}

// relinkAliases points each alias at the merged value of its anchor. One whose anchor has gone is written out.
func relinkAliases(node *yaml.Node, anchors map[string]*yaml.Node) {
	if node.Kind == yaml.AliasNode && anchors[node.Value] == nil {
		*node = *clone(node)
	} else if node.Kind == yaml.AliasNode {
		node.Alias = anchors[node.Value]
	}
	for _, item := range node.Content {
		relinkAliases(item, anchors)
	}
	if node.Anchor != "" {
		anchors[node.Anchor] = node
	}
}

// shown returns a part as its author would read it.
func shown(node *yaml.Node) string {
	if isNull(node) || node.Kind == yaml.SequenceNode && len(node.Content) == 0 {
		return ""
	}
	if node = clone(node); node.Kind == yaml.ScalarNode {
		return node.Value
	}
	source, _ := (&Draft{document: node}).Source() // what was parsed can be written
	return strings.TrimSpace(source)
}
