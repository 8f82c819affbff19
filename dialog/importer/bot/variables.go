package bot

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"trunkline/dialog"
	"trunkline/internal/expression"
)

// Reference matches a variable in a template or an expression.
var Reference = regexp.MustCompile(`\$\{[^{}$]+\}`)

// Variable returns a variable as templates and expressions refer to it.
func Variable(name string) string { return "${" + Identifier(name) + "}" }

// Name returns a name's words, joined by underscores.
func Name(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), "_")
}

// Identifier returns a name that a variable may have. One that means something else in a condition gets an underscore.
func Identifier(name string) string {
	id := Name(name)
	if id == "" || unicode.IsNumber([]rune(id)[0]) {
		id = "_" + id
	}
	program, err := expression.Compile(id + ` == ""`)
	if err != nil || !slices.Contains(program.Variables, id) || id == "context" || slices.Contains(dialog.BuiltinVariables(), id) {
		id += "_"
	}
	return id
}

// Identifies reports whether an Identifier is that of a name. It is far quicker than Identifier itself.
func Identifies(id, name string) bool { return strings.Trim(id, "_") == Name(name) }

// recalledSlot is a slot whose value later intents read through a context.
type recalledSlot struct{ context, slot, variable string }

// Recall returns the variable that holds the last value which a slot had in a context. Remember gives it its values.
func (b *Bot) Recall(context, slot string) string {
	r := recalledSlot{strings.ToLower(context), Identifier(slot), Identifier(strings.ToLower(context) + " " + slot)}
	if !slices.Contains(b.recalled, r) {
		b.recalled = append(b.recalled, r)
	}
	return r.variable
}

// Remember makes intents set the variables that Recall has named, once they have asked their questions.
func (b *Bot) Remember() {
	for _, r := range b.recalled {
		having := slices.DeleteFunc(slices.Clone(b.Intents), func(in *Intent) bool { return in.Slot(r.slot) == nil })
		// A context also gathers the values of intents that do not name it, but then they are seldom meant.
		within := slices.DeleteFunc(slices.Clone(having), func(in *Intent) bool { return !in.names(r.context) })
		if len(within) == 0 {
			within = having
		}
		for _, in := range within {
			at := len(in.Steps)
			for at > 0 && !Has(in.Steps[at-1:at], func(s *Step) bool { return s.Ask != "" }) {
				at--
			}
			in.Steps = slices.Insert(slices.Clone(in.Steps), at, &Step{Place: in.Place, Set: r.variable, To: Variable(r.slot)})
		}
	}
}

func (in *Intent) names(context string) bool {
	return slices.Contains(in.Needs, context) || slices.ContainsFunc(in.Sets, func(c Context) bool { return c.Name == context })
}

// Reads returns the variables that an intent's own steps and prompts read.
func (in *Intent) Reads() []string {
	var texts []string
	for _, slot := range in.Slots {
		texts = append(texts, slot.Default, slot.Prompt.text(), slot.Retry.text())
	}
	Walk(in.Steps, func(s *Step) { texts = append(texts, s.Say.text(), s.Confirm.text(), s.To, s.If) })
	names := Reference.FindAllString(strings.Join(texts, " "), -1)
	for i, name := range names {
		names[i], _ = dialog.Sole(name)
	}
	return names
}

// Preset lets a set step answer a question that another intent or flow would ask. A flow takes no value
// for a slot but one that a caller gave, so the step also sets a variable, which is the slot's default.
func (b *Bot) Preset() {
	given := map[string]bool{}
	for _, in := range b.Intents {
		Walk(in.Steps, func(s *Step) { given[s.Set] = given[s.Set] || s.To != Blank })
	}
	presets := map[string]string{}
	for _, in := range b.Intents {
		for _, slot := range in.Slots {
			if given[slot.Name] && slot.Default == "" {
				presets[slot.Name] = Identifier("preset " + slot.Name)
				slot.Default = Variable(presets[slot.Name])
			}
		}
	}
	done := map[*Step]bool{}
	extend := func(steps []*Step) (extended []*Step) {
		for _, s := range steps {
			extended = append(extended, s)
			if presets[s.Set] != "" {
				extended = append(extended, &Step{Place: s.Place, Set: presets[s.Set], To: Variable(s.Set)})
			}
		}
		return extended
	}
	for _, in := range append(slices.Clone(b.Intents), &b.Start) {
		in.Steps = extend(in.Steps)
		Walk(in.Steps, func(s *Step) {
			if !done[s] {
				s.Then = extend(s.Then)
				s.Else = extend(s.Else)
				done[s] = true
			}
		})
	}
}
