package agentyaml

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/internal/yamlfile"
)

// mostSteps bounds the steps of a file. Steps that several branches share are written out in each.
const mostSteps = 200_000

// stepWriter writes the steps of one intent or flow.
type stepWriter struct {
	*writer
	intent *bot.Intent
}

// list writes steps, and reports whether none of the ways through them reaches their end.
func (s stepWriter) list(steps []*bot.Step) (nodes []*yaml.Node, leaves bool) {
	for _, step := range steps {
		s.steps++
		switch {
		case s.steps > mostSteps:
			return nil, false
		case leaves:
			if step.Exit == "" && step.Set == "" && (step.Run == nil || len(step.Run.Steps) > 0) {
				s.note(step.Place, lostAfter)
			}
		case !s.dropped[step]:
			var node *yaml.Node
			node, leaves = s.step(step)
			if node != nil && (len(nodes) == 0 || !joinSets(nodes[len(nodes)-1], node)) {
				nodes = append(nodes, s.own(node, step, step.Place))
			}
		}
	}
	return nodes, leaves
}

// joinSets adds a set step to the one before it, and reports whether it could.
func joinSets(before, step *yaml.Node) bool {
	if before.Content[0].Value != "set" || step.Content[0].Value != "set" {
		return false
	}
	values, added := before.Content[1], step.Content[1].Content
	if slices.Contains(yamlfile.Pairs(values).Keys(), added[0].Value) {
		return false
	}
	values.Content = append(values.Content, added...)
	return true
}

func (s stepWriter) step(step *bot.Step) (node *yaml.Node, leaves bool) {
	switch {
	case step.If != "":
		return s.branch(step)
	case step.Code != "":
		s.note(step.Place, lostCode)
		failure, _ := s.list(step.Else)
		return mapping(field{"do", text(s.action(step.Code))}, field{"on_failure", list(failure...)}), false
	case step.Set != "":
		return mapping(field{"set", mapping(field{step.Set, s.own(s.expression(step.To, step.Place), step, step.Place)})}), false
	case step.Run != nil:
		if s.looping[step] || s.dropped[step.Run] {
			return nil, false
		}
		s.runs[s.intent] = append(s.runs[s.intent], step.Run)
		return mapping(field{"run", text(s.names[step.Run])}), false
	case conditionsOf(step.Say) != nil:
		condition := s.expression(strings.Join(conditionsOf(step.Say), " or "), step.Place)
		return mapping(field{"if", condition}, field{"then", list(mapping(field{"say", s.response(step.Say)}))}), false
	case step.Fallback:
		return mapping(field{"say", s.fallback(step.Place)}), false
	case step.Ask+step.Again != "" && s.dropped[s.intent.Slot(step.Ask+step.Again)]:
		return nil, false
	}
	return mapping(field{"say", s.response(step.Say)}, field{"confirm", s.response(step.Confirm)},
		field{"ask", text(step.Ask)}, field{"again", text(step.Again)}, field{"exit", text(step.Exit)}), step.Exit+step.Again != ""
}

func (s stepWriter) branch(step *bot.Step) (node *yaml.Node, leaves bool) {
	then, thenLeaves := s.list(step.Then)
	otherwise, otherwiseLeaves := s.list(step.Else)
	if len(then)+len(otherwise) == 0 {
		return nil, false
	}
	node = mapping(field{"if", s.expression(step.If, step.Place)}, field{"then", list(then...)}, field{"else", list(otherwise...)})
	return node, thenLeaves && otherwiseLeaves
}

func (w *writer) fallback(place string) *yaml.Node {
	if own := w.response(w.Standard[dialog.FallbackResponse]); own != nil {
		return own
	}
	return w.response(w.standard(dialog.FallbackResponse, place))
}

// shorthands are the keys that stand for steps, in their order, after the slots.
var shorthands = []struct{ step, key string }{{"confirm", "confirm"}, {"do", "action"}, {"say", "response"}, {"exit", "exit"}}

// shorthand returns the keys that stand for some written steps, or else the steps themselves.
func (w *writer) shorthand(steps []*yaml.Node, slots []*bot.Slot, in *bot.Intent) []field {
	rest := steps
	take := func(kind string) *yaml.Node {
		if len(rest) == 0 || len(rest[0].Content) != 2 || rest[0].Content[0].Value != kind {
			return nil
		}
		step := rest[0]
		rest = rest[1:]
		if value := step.Content[1]; w.owners[value] == nil {
			w.owners[value] = w.owners[step]
		}
		return step.Content[1]
	}
	whole := []field{{"steps", list(slices.Clone(steps)...)}}
	for _, slot := range slots {
		if !asks(in, slot) {
			continue
		}
		if asked := take("ask"); asked == nil || asked.Value != slot.Name {
			return whole
		}
	}
	var fields []field
	for _, short := range shorthands {
		fields = append(fields, field{short.key, take(short.step)})
	}
	if len(rest) > 0 {
		return whole
	}
	return fields
}

func asks(in *bot.Intent, slot *bot.Slot) bool {
	return bot.Has(in.Steps, func(step *bot.Step) bool { return step.Ask == slot.Name })
}
