package agentyaml

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
	"trunkline/dialog/scripted"
)

// plan is what is worked out about a bot once, before any of it is written.
type plan struct {
	*bot.Bot
	report *export.Report
	lists  *lists
	names  map[*bot.Intent]string
	// given holds the variables that a slot or a step gives a value, and formats the format that a variable's values need.
	given   map[string]bool
	formats map[string]string
	// looping holds the run steps that would close a loop with no question in it.
	looping map[*bot.Step]bool
}

// The flows that the writer adds.
const (
	startFlow = "start"
	codeFlow  = "set_by_code"
)

func newPlan(b *bot.Bot, report *export.Report) *plan {
	p := &plan{
		Bot: b, report: report, lists: newLists(b, report), names: map[*bot.Intent]string{&b.Start: startFlow},
		given: map[string]bool{}, formats: map[string]string{}, looping: map[*bot.Step]bool{},
	}
	taken := namer{scripted.Fallback: true, startFlow: true, codeFlow: true}
	for _, in := range b.Intents {
		p.names[in] = taken.unique(in.Name)
	}
	p.breakLoops()
	newAnswerer(p).answerAll()
	for _, in := range append(slices.Clone(b.Intents), &b.Start) {
		p.noteVariables(in)
	}
	return p
}

// namer holds the names that are taken.
type namer map[string]bool

func (taken namer) unique(name string) string {
	base := fmt.Sprintf("%.100s", bot.Name(name))
	if base == "" {
		base = "unnamed"
	}
	name = base
	for n := 2; taken[name]; n++ {
		name = fmt.Sprintf("%s_%d", base, n)
	}
	taken[name] = true
	return name
}

var caseChange = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

// words returns a name such as orderDrink as a person would write it.
func words(name string) string {
	return strings.ToLower(strings.ReplaceAll(bot.Name(caseChange.ReplaceAllString(name, "$1 $2")), "_", " "))
}

func (p *plan) noteVariables(in *bot.Intent) {
	for _, slot := range in.Slots {
		p.given[slot.Name] = true
	}
	bot.Walk(in.Steps, func(step *bot.Step) {
		p.given[step.Set] = true
		for _, slot := range in.Slots {
			if step.To == "${"+slot.Name+"}" && in.Slot(step.Set) == nil && slices.Contains([]string{"date", "time", "money"}, slot.Type) {
				p.formats[step.Set] = "." + slot.Type
			}
		}
	})
}

func (p *plan) breakLoops() {
	open, done := map[*bot.Intent]bool{}, map[*bot.Intent]bool{}
	var visit func(in *bot.Intent)
	// follow reports whether the end of the steps can be reached with no question.
	var follow func(steps []*bot.Step) bool
	passes := map[*bot.Step]bool{}
	follow = func(steps []*bot.Step) bool {
		for _, step := range steps {
			if _, followed := passes[step]; !followed {
				then, otherwise := follow(step.Then), follow(step.Else)
				passes[step] = step.Ask+step.Again+step.Exit == "" && len(step.Confirm) == 0 && (then || otherwise)
			}
			if open[step.Run] {
				p.looping[step] = true
				p.report.Add(step.Place, lostLoop)
			} else if step.Run != nil {
				visit(step.Run)
			}
			if !passes[step] {
				return false
			}
		}
		return true
	}
	visit = func(in *bot.Intent) {
		if !done[in] {
			open[in] = true
			follow(in.Steps)
			open[in], done[in] = false, true
		}
	}
	for _, in := range p.Intents {
		visit(in)
	}
}
