package agentyaml

import (
	"fmt"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/language"
)

// answerer finds the intents that could end without a word, and makes them say what they have understood.
type answerer struct {
	*plan
	silences map[silence]bool
}

// silence asks whether the caller is owed an answer after a step, given whether they were before it.
type silence struct {
	step   *bot.Step
	before bool
}

// offered is the variable that lists the optional values which a caller has given.
const offered = "offered"

func newAnswerer(p *plan) *answerer { return &answerer{p, map[silence]bool{}} }

// answerAll begins with the flows, since an intent that runs one which answers need not.
func (a *answerer) answerAll() {
	for _, flows := range []bool{true, false} {
		clear(a.silences)
		for _, in := range a.Intents {
			if in.IsFlow() == flows && !in.Part {
				in.Steps = a.answered(in, in.Steps, !flows, 0)
			}
		}
	}
}

// deepest bounds the nesting of branches that get answers of their own.
const deepest = 8

func (a *answerer) answered(in *bot.Intent, steps []*bot.Step, owed bool, depth int) []*bot.Step {
	if a.owes(steps, owed) {
		a.report.Add(in.Place, lostAnswer)
		return slices.Concat(steps, a.standIn(in))
	}
	last := len(steps) - 1
	if last < 0 || steps[last].If == "" || depth == deepest {
		return steps
	}
	branch := *steps[last]
	owed = a.owes(steps[:last], owed)
	branch.Then, branch.Else = a.answered(in, branch.Then, owed, depth+1), a.answered(in, branch.Else, owed, depth+1)
	return append(slices.Clone(steps[:last]), &branch)
}

// owes reports whether the caller is owed an answer after the steps, whichever way they go.
func (a *answerer) owes(steps []*bot.Step, owed bool) bool {
	for _, step := range steps {
		key := silence{step, owed}
		if _, known := a.silences[key]; !known {
			a.silences[key] = false // for a flow that runs itself
			a.silences[key] = a.owesAfter(step, owed)
		}
		owed = a.silences[key]
	}
	return owed
}

func (a *answerer) owesAfter(step *bot.Step, owed bool) bool {
	switch {
	case step.Ask != "" || len(step.Confirm) > 0:
		return true
	case step.If != "":
		return a.owes(step.Then, owed) && a.owes(step.Else, owed)
	case step.Run != nil && !a.looping[step]:
		return a.owes(step.Run.Steps, owed)
	}
	heard := slices.ContainsFunc(step.Say, func(v *bot.Version) bool {
		return slices.ContainsFunc(v.Replies, func(r dialog.Reply) bool { return r.Type != dialog.EventReply })
	})
	return owed && !heard && !step.Fallback && step.Exit+step.Again == ""
}

// standIn returns steps that say an intent's values in the words of a standard response.
func (a *answerer) standIn(in *bot.Intent) (steps []*bot.Step) {
	required, optional := valuesOf(in)
	response := a.saying(in.Place, "", required)
	if len(optional) > 0 {
		if len(required) == 0 { // the caller may have asked for something that the bot does not have
			response = a.standard("how_can_i_help", in.Place)
		}
		texts := each(optional, func(variable string) string { return "string(" + variable + ")" })
		steps = []*bot.Step{{Place: in.Place, Set: offered, To: fmt.Sprintf(`join(filter([%s], # != ""), ", ")`, strings.Join(texts, ", "))}}
		response = append(a.saying(in.Place, bot.Variable(offered)+` != ""`, append(required, bot.Variable(offered))), response...)
	}
	return append(steps, bot.Say(response)...)
}

// valuesOf returns the variables of the slots that an intent, or a flow that it always runs, has.
func valuesOf(in *bot.Intent) (required, optional []string) {
	scripts := []*bot.Intent{in}
	for _, step := range in.Steps {
		if step.Run != nil {
			scripts = slices.Insert(scripts, 0, step.Run)
		}
	}
	for _, script := range scripts {
		for _, slot := range script.Slots {
			variable := bot.Variable(slot.Name)
			switch {
			case slot.Secure || slices.Contains(required, variable) || slices.Contains(optional, variable):
			case slices.ContainsFunc(script.Steps, func(s *bot.Step) bool { return s.Ask == slot.Name }):
				required = append(required, variable)
			default:
				optional = append(optional, variable)
			}
		}
	}
	return required, optional
}

func (p *plan) saying(place, condition string, values []string) bot.Response {
	name := "updated" // All right, ${value}.
	if len(values) == 0 {
		name = "nothing_to_cancel" // All right. What can I help with?
	}
	response := p.standard(name, place)
	for _, version := range response {
		version.When = condition
		version.Replies[0].Text = strings.ReplaceAll(version.Replies[0].Text, "${value}", strings.Join(values, ", "))
	}
	return response
}

// builtIn is the catalog of the built-in languages. An import does not depend on any deployment's own.
var builtIn *language.Catalog

// standard returns the default of a standard response in each of the bot's languages.
func (p *plan) standard(name, place string) (response bot.Response) {
	for _, tag := range p.Languages {
		variants := slices.Concat(builtIn.For(tag).Responses().Standard[name], builtIn.For(language.Default).Responses().Standard[name])
		response = append(response, &bot.Version{Place: place, Language: tag, Replies: bot.Texts(variants[0])})
	}
	return response
}
