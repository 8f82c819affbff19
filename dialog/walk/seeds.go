package walk

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/entity"
	"trunkline/dialog/flow"
	"trunkline/dialog/scripted"
)

// seeds chooses the values that are worth trying in some routines.
type seeds struct {
	*plan
	groups map[string]*group // by the path of each variable that is read
	fields []scripted.Field
	// inputs are the variables that actions send.
	inputs []string
	texts  bool // a step sends a text message
}

// group is variables that meet in expressions, and so are tried with the same values.
type group struct {
	paths            []string
	constants        []any
	counts, searches bool
}

func newSeeds(p *plan, routines []*scripted.Routine) *seeds {
	s := &seeds{plan: p, groups: map[string]*group{}}
	for _, r := range routines {
		s.fields = append(s.fields, r.Fields...)
		for _, e := range p.readings[r] {
			for _, term := range e.Outline().Terms {
				g := group{term.Paths, term.Constants, term.Counts, term.Searches}
				if e.sets != "" {
					g.paths = append(g.paths, e.sets)
				}
				s.join(&g)
			}
		}
		for _, instruction := range r.Program {
			s.texts = s.texts || instruction.Op == flow.Text
			if instruction.Op == flow.Do {
				s.inputs = append(s.inputs, new(p.engine.Action(instruction.Name)).Variables()...)
			}
		}
	}
	for _, field := range s.fields {
		if field.Among != "" {
			s.join(&group{paths: []string{field.Among}})
		}
	}
	return s
}

// join adds a group, and merges into it those that share a variable with it.
func (s *seeds) join(g *group) {
	for _, path := range g.paths {
		if other := s.groups[path]; other != nil {
			g.paths, g.constants = distinct(slices.Concat(g.paths, other.paths)), distinct(slices.Concat(g.constants, other.constants))
			g.counts, g.searches = g.counts || other.counts, g.searches || other.searches
		}
	}
	for _, path := range g.paths {
		s.groups[path] = g
	}
}

// answers returns what a caller may give for a slot. held has the conversation's variables so far.
func (s *seeds) answers(field *scripted.Field, held map[string][]any, env entity.Env) []entity.Example {
	samples := field.Finder.Samples(env)
	wanted := slices.Concat(samples, s.authorsWords(field), s.hints.Answers)
	g := s.groups[field.Name]
	if g == nil {
		examples := examplesOf(field, wanted, env)
		return examples[:min(1, len(examples))]
	}
	constants := slices.Concat(g.constants, builtinsOf(g, env.Now))
	for _, path := range g.paths {
		constants = append(constants, held[path]...)
		for _, other := range s.fields {
			if other.Name == path && path != field.Name {
				constants = append(constants, typed(&other, other.Finder.Samples(env))...)
			}
		}
	}
	for _, value := range around(constants) {
		wanted = append(wanted, action.Text(value))
	}
	if kind := field.Finder.Type(); len(samples) > 0 && (kind == "digits" || kind == "code" || kind == "regex") {
		for _, constant := range g.constants {
			wanted = append(wanted, within(samples[0], constant)...)
		}
	}
	return examplesOf(field, wanted, env)
}

// examplesOf returns those of some values that a slot's entity takes, each once.
func examplesOf(field *scripted.Field, values []string, env entity.Env) (examples []entity.Example) {
	for _, value := range distinct(values) {
		example, taken := field.Finder.Example(value, env)
		if taken && !slices.ContainsFunc(examples, func(other entity.Example) bool { return other.Value == example.Value }) {
			examples = append(examples, example)
		}
	}
	return examples
}

// authorsWords returns the answers to a slot that its author has suggested, or has first marked in an utterance.
func (s *seeds) authorsWords(field *scripted.Field) (words []string) {
	for _, choice := range field.Suggestions {
		words = append(words, choice.Title)
	}
	if _, marked := s.utteranceWith(field); marked != "" {
		words = append(words, marked)
	}
	return words
}

// utteranceWith returns an utterance in which a slot is marked, and the marked words.
func (p *plan) utteranceWith(field *scripted.Field) (utterance, marked string) {
	for _, utterances := range p.routines[field.Routine].Utterances {
		for _, utterance := range utterances.Text {
			scripted.Unmark(utterance, func(slot, words string) string {
				if slot == field.Name {
					marked = words
				}
				return ""
			})
			if marked != "" {
				return utterance, marked
			}
		}
	}
	return "", ""
}

// typed returns a slot's values as conditions see them.
func typed(field *scripted.Field, texts []string) (values []any) {
	for _, text := range texts {
		number, err := strconv.ParseFloat(text, 64)
		if err == nil && slices.Contains([]string{"number", "ordinal", "money"}, field.Finder.Type()) {
			values = append(values, number)
		} else {
			values = append(values, text)
		}
	}
	return values
}

// builtinsOf returns the day and the time, if a group's variables are compared with them.
func builtinsOf(g *group, now time.Time) (values []any) {
	for _, name := range []string{"date", "time"} {
		if slices.Contains(g.paths, name) {
			values = append(values, dialog.State{}.Builtin(name, now))
		}
	}
	return values
}

// ordinary stands for any text that no condition names.
const ordinary = "example"

// options returns the values to try for a variable that comes from outside.
func (s *seeds) options(path string) []any {
	g := s.groups[path]
	if g == nil {
		return []any{ordinary}
	}
	env := s.env(s.agent.Profile().Language, s.now)
	var members []any
	constants := slices.Concat(g.constants, builtinsOf(g, s.now))
	for _, field := range s.fields {
		var samples []string
		for _, example := range examplesOf(&field, field.Finder.Samples(env), env) {
			samples = append(samples, example.Value)
		}
		if slices.Contains(g.paths, field.Among) {
			members = append(members, typed(&field, samples)...)
			members = append(members, s.named(&field, env)...)
		} else if slices.Contains(g.paths, field.Name) {
			constants = append(constants, typed(&field, samples)...)
		}
	}
	var options []any
	if len(members) > 0 {
		options = append(options, members)
	}
	if g.counts || g.searches {
		options = append(options, lists(append(members, ordinary), constants)...)
	}
	if len(members) > 0 && !g.searches {
		return distinct(append(options, []any{}))
	}
	options = append(options, around(constants)...)
	if len(constants) == 0 || slices.ContainsFunc(constants, isA[string]) || slices.Contains(constants, nil) {
		options = append(options, ordinary)
	}
	if len(constants) == 0 {
		options = append(options, 100.0, 1.0)
	}
	return distinct(options)
}

// named returns those of the values that conditions compare a slot with that its entity takes.
func (s *seeds) named(field *scripted.Field, env entity.Env) (values []any) {
	g := s.groups[field.Name]
	if g == nil {
		return nil
	}
	for _, value := range around(g.constants) {
		if _, taken := field.Finder.Example(action.Text(value), env); taken {
			values = append(values, value)
		}
	}
	return values
}

func isA[T any](value any) bool {
	_, is := value.(T)
	return is
}

// lists returns lists whose lengths lie around some constants, and lists that hold them.
func lists(members, constants []any) []any {
	all := []any{[]any{}, append([]any{}, constants...)}
	for _, constant := range around(append(constants, 1.0)) {
		if length, ok := constant.(float64); ok && length > 0 && length <= longestList {
			all = append(all, slices.Repeat(members, int(length))[:int(length)])
		}
	}
	return all
}

// results returns the answers that a server may give to an action, and whether they are all that could matter.
func (s *seeds) results(name string) (answers []action.Canned, complete bool) {
	options := map[string][]any{}
	for _, result := range new(s.engine.Action(name)).Results() {
		options[result] = s.options(result)
		for path := range s.groups {
			if strings.HasPrefix(path, result+".") {
				options[path] = s.options(path)
			}
		}
		for _, input := range s.inputs {
			if strings.HasPrefix(input, result+".") {
				options[input] = s.options(input)
			}
		}
	}
	all, complete := combinations(options)
	for _, combination := range all {
		var fields any = map[string]any{}
		for _, path := range slices.Sorted(maps.Keys(combination)) {
			fields = nest(fields, path, combination[path])
		}
		answers = append(answers, action.Canned{Result: fields.(map[string]any)})
	}
	return distinct(answers), complete
}

// failures returns the ways in which an action may fail that a flow can tell apart.
func (s *seeds) failures() []action.Canned {
	failures := []action.Canned{{Fail: true}}
	for _, option := range s.options(flow.StatusVariable) {
		if status, ok := option.(float64); ok && status >= 300 && status <= 599 {
			failures = append(failures, action.Canned{Status: int(status)})
		}
	}
	return failures
}
