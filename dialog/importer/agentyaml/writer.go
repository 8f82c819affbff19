package agentyaml

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// writer writes the file once.
type writer struct {
	*plan
	*mender
	owners  map[*yaml.Node]*part
	reads   map[*yaml.Node][]string // the variables in each scalar
	runs    map[*bot.Intent][]*bot.Intent
	actions []string
	steps   int
}

func (w *writer) note(place string, loss export.Loss) { w.plan.report.Add(place, loss) }

// own records which piece of the bot a node stands for.
func (w *writer) own(node *yaml.Node, piece any, place string) *yaml.Node {
	if node != nil {
		w.owners[node] = &part{piece: piece, place: place}
	}
	return node
}

func (w *writer) setting(s *bot.Setting) *yaml.Node {
	if w.dropped[s] {
		return nil
	}
	return w.own(text(s.Value), s, s.Place)
}

func (w *writer) agent() *yaml.Node {
	w.runs = map[*bot.Intent][]*bot.Intent{}
	welcome, start := w.opening()
	intents, flows := w.scripts()
	var responses []field
	for _, name := range slices.Sorted(maps.Keys(w.Standard)) {
		responses = append(responses, field{name, w.response(w.Standard[name])})
	}
	root := mapping(
		field{"id", text(id(w.Name))}, field{"kind", text(dialog.Scripted)}, field{"display_name", text(w.Name)}, field{"description", text(w.Description)},
		field{"language", text(w.Languages[0])}, field{"languages", inline(texts(w.Languages[1:]))}, field{"time_zone", w.setting(&w.TimeZone)},
		field{"start", when(start != nil, startFlow)}, field{"welcome", welcome}, field{"responses", mapping(responses...)},
		field{"entities", mapping(each(w.lists.all, w.entity)...)}, field{"actions", w.standInActions()},
		field{"intents", mapping(intents...)}, field{"flows", mapping(slices.Concat([]field{{startFlow, start}}, flows, []field{{codeFlow, w.setByCode()}})...)},
	)
	commented(root.Content[0], "Imported from "+w.Product+".")
	return root
}

var idWord = regexp.MustCompile(`[a-z0-9][a-z0-9\p{Mn}]*`)

// id returns an agent's id for a name in any script.
func id(name string) string {
	joined := strings.Join(idWord.FindAllString(norm.NFD.String(strings.ToLower(name)), -1), "-")
	joined = strings.Map(func(r rune) rune {
		if r > 'z' {
			return -1 // an accent
		}
		return r
	}, joined)
	if joined == "" {
		return "imported"
	}
	return fmt.Sprintf("%.64s", joined)
}

// opening writes the welcome and the start flow. The welcome follows that flow, so if the flow
// has more to say than one response, it says all of it, and the welcome is an event that callers do not see.
func (w *writer) opening() (welcome, flow *yaml.Node) {
	start := w.Start
	speaks := func(s *bot.Step) bool { return s.Set+s.Code == "" && (s.Run == nil || len(s.Run.Steps) > 0) }
	spoken := slices.DeleteFunc(slices.Clone(start.Steps), func(s *bot.Step) bool { return !speaks(s) })
	switch {
	case w.dropped[&w.Start]:
		start = bot.Intent{}
	case len(spoken) == 1 && len(spoken[0].Say) > 0:
		welcome = w.response(spoken[0].Say)
		start.Steps = slices.DeleteFunc(slices.Clone(start.Steps), speaks)
	case !newAnswerer(w.plan).owes(start.Steps, true):
		welcome = commented(inline(mapping(field{"type", text(dialog.EventReply)}, field{"name", text("welcome")})), "The start flow greets the caller.")
	}
	blanks := each(w.declared, func(name string) *bot.Step { return &bot.Step{Set: name, To: bot.Blank} })
	start.Steps = slices.Concat(slices.DeleteFunc(blanks, func(s *bot.Step) bool { return start.Slot(s.Set) != nil }), start.Steps)
	if len(start.Steps)+len(start.Sets) == 0 {
		return welcome, nil
	}
	flow = w.own(w.script(&start), &w.Start, start.Place)
	w.runs[&w.Start] = w.runs[&start]
	return welcome, flow
}

// scripts writes the intents and the flows. A flow that nothing leads to is shared, so that it may stay.
func (w *writer) scripts() (intents, flows []field) {
	nodes := map[*bot.Intent]*yaml.Node{}
	all := slices.DeleteFunc(slices.Clone(w.Intents), func(in *bot.Intent) bool { return w.dropped[in] })
	for _, in := range all {
		nodes[in] = w.script(in)
	}
	reached := map[*bot.Intent]bool{}
	w.reach(&w.Start, reached)
	for _, in := range all {
		if !in.IsFlow() {
			w.reach(in, reached)
			intents = append(intents, field{w.names[in], nodes[in]})
		}
	}
	for _, in := range all {
		if !reached[in] {
			w.reach(in, reached)
			w.note(in.Place, lostWay)
			nodes[in].Content = append(nodes[in].Content, text("shared"), plain(true))
		}
		if in.IsFlow() {
			flows = append(flows, field{w.names[in], nodes[in]})
		}
	}
	return intents, flows
}

func (w *writer) reach(in *bot.Intent, reached map[*bot.Intent]bool) {
	if reached[in] {
		return
	}
	reached[in] = true
	for _, next := range w.runs[in] {
		w.reach(next, reached)
	}
}

// setByCode writes a flow that sets the contexts which intents need and none sets. Without it those intents would have to go.
func (w *writer) setByCode() *yaml.Node {
	isSet := map[string]bool{}
	for _, in := range append(slices.Clone(w.Intents), &w.Start) {
		for _, context := range in.Sets {
			isSet[context.Name] = isSet[context.Name] || context.Lasts > 0 && !w.dropped[in]
		}
	}
	var unset []string
	for _, in := range w.Intents {
		for _, name := range in.Needs {
			if !isSet[name] && name != "" && !in.IsFlow() {
				w.note(in.Place, lostContext)
				unset = append(unset, name)
			}
		}
	}
	if unset == nil {
		return nil
	}
	return mapping(field{"shared", plain(true)}, field{"exit_contexts", texts(slices.Compact(slices.Sorted(slices.Values(unset))))})
}

// action returns the name of the action that stands in for some code.
func (w *writer) action(code string) string {
	name := namer{}.unique(code)
	if !slices.Contains(w.actions, name) {
		w.actions = append(w.actions, name)
	}
	return name
}

func (w *writer) standInActions() *yaml.Node {
	actions := mapping(each(w.actions, func(name string) field {
		return field{name, inline(data(map[string]any{"canned": []any{map[string]any{"result": map[string]any{}}}, "test_only": true}))}
	})...)
	return commented(actions, "These do nothing in previews and tests, and fail for real callers. Give each a url in place of canned and test_only.")
}
