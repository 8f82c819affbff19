package draft

import (
	"maps"
	"slices"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/yamlfile"
)

// This file keeps each step's comments and style with it, when steps are moved among an intent's lists or take the place of its shorthand.

const (
	stepType = "flow.Step"
	stepsKey = "steps"
	// originKey says where in the source's intent a step of a tree was, such as steps[1].then[0] or confirm. It is empty for a new step.
	originKey = "was"
)

func holdsSteps(field *Shape) bool {
	return field != nil && field.Of != nil && field.Of.Type == stepType
}

// branchesOf returns the fields of a step that hold steps.
func branchesOf(step *Shape) []*Shape {
	return slices.DeleteFunc(slices.Clone(step.AllFields()), func(field *Shape) bool { return !holdsSteps(field) })
}

// withoutOrigins returns a step as the source would give it. Any other value is returned as it is.
func withoutOrigins(s *Shape, value any) any {
	step, ok := value.(map[string]any)
	if !ok || s.Type != stepType {
		return value
	}
	step = maps.Clone(step)
	delete(step, originKey)
	for _, branch := range branchesOf(s) {
		if items, ok := step[branch.Key].([]any); ok {
			plain := make([]any, len(items))
			for i, item := range items {
				plain[i] = withoutOrigins(s, item)
			}
			step[branch.Key] = plain
		}
	}
	return step
}

// alignSteps rearranges an intent's old steps as the tree has them, so that each is then written on top of what it was.
func (m *mapping) alignSteps(s *Shape, object map[string]any) {
	items, _ := object[stepsKey].([]any)
	if !holdsSteps(s.Field(stepsKey)) || len(items) == 0 {
		return
	}
	if first, _ := items[0].(map[string]any); first[originKey] == nil {
		return
	}
	a := aligner{step: s.Field(stepsKey).Of, old: map[string]*yaml.Node{}}
	a.collectSteps(stepsKey, m.values[stepsKey])
	a.collectShorthand(s, m)
	m.set(stepsKey, a.list(m.values[stepsKey], items))
}

// set changes what a mapping was before.
func (m *mapping) set(key string, value *yaml.Node) {
	if m.values[key] == nil {
		m.before = append(m.before, yamlfile.Entry[*yaml.Node]{Key: key})
	}
	m.values[key] = value
}

type aligner struct {
	step *Shape
	old  map[string]*yaml.Node // the steps that no new one has claimed yet, by their paths
}

func (a *aligner) collectSteps(path string, list *yaml.Node) {
	for i, node := range itemsOf(list) {
		at := yamlfile.Index(path, i)
		a.old[at] = node
		values := newMapping(a.step, node).values
		for _, branch := range branchesOf(a.step) {
			a.collectSteps(at+"."+branch.Key, values[branch.Key])
		}
	}
}

// collectShorthand makes a step of each key that stands for one, with the key's comments and its value as it was written.
func (a *aligner) collectShorthand(s *Shape, intent *mapping) {
	const onFailure = "on_failure"
	add := func(path string, from *mapping, key, kind string) {
		if from.values[key] != nil {
			name := from.key(key)
			a.old[path] = &yaml.Node{Kind: yaml.MappingNode, HeadComment: name.HeadComment, Content: []*yaml.Node{name, from.values[key]}}
			name.Value, name.HeadComment = kind, ""
		}
	}
	failure := newMapping(s.Field(onFailure), intent.values[onFailure])
	for key, kind := range map[string]string{"confirm": "confirm", "action": "do", "response": "say", "exit": "exit"} {
		add(key, intent, key, kind)
		add(onFailure+"."+key, failure, key, kind)
	}
	do := a.old["action"]
	if do == nil {
		return
	}
	if comfort := intent.values["comfort"]; comfort != nil {
		do.Content = append(do.Content, intent.key("comfort"), comfort)
	}
	if intent.values[onFailure] != nil {
		do.Content = append(do.Content, intent.key(onFailure), &yaml.Node{Kind: yaml.SequenceNode})
	}
}

// list returns a list in the style of an old one, which may be nil, with the old steps that the items were.
func (a *aligner) list(old *yaml.Node, items []any) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	if old != nil && old.Kind == yaml.SequenceNode {
		*list = *old
		list.Content, list.Anchor = nil, ""
	}
	for _, item := range items {
		step, _ := item.(map[string]any)
		node := a.rearranged(step)
		list.Content = append(list.Content, node)
		if hasComments(node) {
			list.Style = 0 // brackets have no room for them
		}
	}
	if slices.Equal(list.Content, itemsOf(old)) {
		return old
	}
	return list
}

// rearranged returns the old step that a step was, with the right steps in its branches.
func (a *aligner) rearranged(step map[string]any) *yaml.Node {
	origin, _ := step[originKey].(string)
	was := a.old[origin]
	delete(a.old, origin)
	if was == nil {
		was = a.blank(step)
	}
	m, changed := newMapping(a.step, was), false
	for _, branch := range branchesOf(a.step) {
		if items, _ := step[branch.Key].([]any); len(items) > 0 {
			old := m.values[branch.Key]
			m.set(branch.Key, a.list(old, items))
			changed = changed || m.values[branch.Key] != old
		}
	}
	if !changed {
		return was
	}
	for _, key := range m.before.Keys() {
		m.node.Content = append(m.node.Content, m.key(key), m.values[key])
	}
	if !hasComments(m.node) && was.Kind == yaml.MappingNode {
		m.node.Style = was.Style
	}
	m.node.HeadComment, m.node.LineComment, m.node.FootComment = was.HeadComment, was.LineComment, was.FootComment
	return m.node
}

// blank returns what a new step is written on top of: its first key, so that its branches come after that.
func (a *aligner) blank(step map[string]any) *yaml.Node {
	node := &yaml.Node{Kind: yaml.MappingNode}
	fields := a.step.AllFields()
	if at := slices.IndexFunc(fields, func(field *Shape) bool { return step[field.Key] != nil }); at >= 0 {
		node.Content = []*yaml.Node{text(fields[at].Key), {Kind: yaml.ScalarNode, Tag: "!!null"}}
	}
	return node
}

func hasComments(node *yaml.Node) bool {
	return node.HeadComment+node.LineComment+node.FootComment != "" || slices.ContainsFunc(node.Content, hasComments)
}
