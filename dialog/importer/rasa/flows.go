package rasa

import (
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

var (
	lostDescription = export.Loss{
		Problem: "A language model started this flow from its description. Its name and description are now its only utterances.",
		Advice:  "Add about ten things that callers say, or set understanding.assist.",
	}
	lostReset = export.Loss{
		Problem: "A slot was reset when its flow ended. It now keeps its value with the flow's persisted slots, so its question is asked only once.",
		Advice:  "Remove reset_slots from the intent, and copy what must last to another variable with a set step.",
	}
	lostPattern = export.Loss{Problem: "One of Rasa's patterns for repairing a conversation was left out. Every agent has its own."}
)

// readFlows adds the flows of Rasa Pro, and returns the intents that start them.
func readFlows(p *project) map[string]bool {
	sources := slices.DeleteFunc(p.entries("flows"), func(v *export.Value) bool {
		if v.Key() == "pattern_session_start" {
			p.flows[v.Key()] = &p.Start
			return false
		}
		if strings.HasPrefix(v.Key(), "pattern_") {
			v.Note(lostPattern)
			return true
		}
		p.flows[v.Key()] = p.Add(&bot.Intent{Name: v.Key(), Place: v.Place()})
		return false
	})
	started := map[string]bool{}
	for _, v := range sources {
		f := &flowReader{project: p, in: p.flows[v.Key()], following: map[*export.Value]*export.Value{}, byID: map[string]*export.Value{}}
		f.persisted = v.Get("persisted_slots").Texts()
		f.graph = bot.Graph[*export.Value]{Build: f.step, Back: f.back}
		steps := f.graph.From(f.index(v.Get("steps"), nil))
		if f.in == &p.Start {
			v.Ignore("name", "description", "nlu_trigger")
		} else {
			steps = f.guarded(v.Get("if"), steps)
			f.triggers(v, started)
		}
		f.in.Steps = append(f.in.Steps, steps...)
	}
	return started
}

// flowReader reads one flow, whose steps may jump to one another.
type flowReader struct {
	*project
	in        *bot.Intent
	graph     bot.Graph[*export.Value]
	following map[*export.Value]*export.Value // the step after each in its list
	byID      map[string]*export.Value
	persisted []string // the slots that outlast the flow
}

// guarded takes a flow's steps only if its guard holds. If the guard has no counterpart, the flow stays closed.
func (f *flowReader) guarded(guard *export.Value, steps []*bot.Step) []*bot.Step {
	if guard == nil || guard.Is("true", "false") {
		return steps
	}
	condition, ok := f.predicate(guard)
	if !ok {
		condition = never
	}
	return bot.Branch(guard.Place(), condition, steps, []*bot.Step{{Place: guard.Place(), Fallback: true}})
}

// never stands in for a condition that has no counterpart. With false in its place, the steps under it could not be written.
const never = `${language} == "never"`

func (f *flowReader) triggers(v *export.Value, started map[string]bool) {
	name, description := v.Get("name").Text(), v.Get("description").Text()
	if v.Get("if").Is("false") { // only other flows start it
		f.in.Description, f.in.Part = description, true
		return
	}
	for _, trigger := range v.Get("nlu_trigger").Items() {
		intent := trigger.Get("intent").Text() + trigger.Get("intent.name").Text()
		if e := f.nlu.byName[intent]; e != nil {
			f.slots.teach(f.in, e)
			started[intent] = true
		}
	}
	if len(f.in.Utterances) > 0 {
		f.in.Description = description
		return
	}
	v.Warn(lostDescription)
	for _, text := range []string{strings.ReplaceAll(v.Key(), "_", " "), name, description} {
		f.in.Utterances = append(f.in.Utterances, bot.Utterance{Parts: []bot.Part{{Text: text}}})
	}
}

// index notes the order and the ids of a list of steps and of those nested in them. It returns the first step, or else after.
func (f *flowReader) index(list, after *export.Value) *export.Value {
	for _, step := range slices.Backward(list.Items()) {
		if !step.IsMap() {
			continue
		}
		f.following[step], f.byID[step.Get("id").Text()] = after, step
		after = step
		for _, link := range step.Get("next").Items() {
			if link.Get("if", "else") == nil {
				f.index(step.Get("next"), nil)
				break
			}
			f.index(link.Get("then", "else"), nil)
		}
	}
	return after
}

func (f *flowReader) step(v *export.Value) (steps []*bot.Step) {
	if v == nil {
		return nil
	}
	v.Ignore("description", "noop", "ask_before_filling")
	switch other := v.Get("call", "link"); {
	case v.Get("collect") != nil:
		name := v.Get("collect").Text()
		slot := f.collect(f.in, name, v, v.Get("utter").Text())
		if !v.Get("reset_after_flow_ends").Is("false") && !slices.Contains(f.persisted, name) {
			f.reset[slot] = v
		}
		steps = []*bot.Step{{Place: v.Place(), Ask: bot.Identifier(name)}}
	case v.Get("action") != nil:
		steps = f.action(v.Get("action"))
	case other.Is("pattern_human_handoff"):
		return []*bot.Step{{Place: v.Place(), Exit: bot.Handover}}
	case f.flows[other.Peek()] != nil:
		steps = []*bot.Step{{Place: v.Place(), Run: f.flows[other.Text()]}}
	case other != nil:
		other.Note(bot.LostJump)
	}
	for _, item := range v.Get("set_slots").Items() {
		for _, entry := range item.Entries() {
			steps = append(steps, &bot.Step{Place: entry.Place(), Set: bot.Identifier(entry.Key()), To: f.slots.find(entry.Key()).constant(entry)})
		}
	}
	if v.Get("next") == nil {
		return append(steps, f.graph.From(f.following[v])...)
	}
	return append(steps, f.next(v.Get("next").Items())...)
}

// next follows a link: an id, END, a list of steps, or a list of conditions that each have a link.
func (f *flowReader) next(links []*export.Value) []*bot.Step {
	if len(links) == 0 || links[0].Is("END") {
		return nil
	}
	switch link := links[0]; {
	case link.Get("else") != nil:
		return f.next(link.Get("else").Items())
	case link.Get("if") != nil:
		condition, ok := f.predicate(link.Get("if"))
		if !ok {
			link.Ignore()
			return f.next(links[1:])
		}
		return bot.Branch(link.Place(), condition, f.next(link.Get("then").Items()), f.next(links[1:]))
	case link.IsMap():
		return f.graph.From(link)
	case f.byID[link.Text()] == nil:
		link.Warn(bot.LostJump)
		return nil
	default:
		return f.graph.From(f.byID[link.Text()])
	}
}

func (f *flowReader) back(v *export.Value) []*bot.Step {
	if name := v.Get("collect").Text(); name != "" {
		return []*bot.Step{{Place: v.Place(), Again: bot.Identifier(name)}}
	}
	v.Warn(bot.LostJump)
	return nil
}

// slotTest matches a slot in a predicate, with a not before it, and the comparison after it if there is one.
var slotTest = regexp.MustCompile(`(?i)(not\s+)?slots\.(\w+)(?:\s*(is\s+not\b|is\b|[!=<>]=|[=<>])\s*(true\b|false\b|null\b|undefined\b|none\b)?)?`)

var comparisons = map[string]string{"is": "=", "is not": "!="}

// predicate translates a condition of Rasa Pro, or notes that it cannot.
func (p *project) predicate(v *export.Value) (string, bool) {
	source := slotTest.ReplaceAllStringFunc(v.Text(), func(text string) string {
		groups := slotTest.FindStringSubmatch(text)
		denied, variable, sign := groups[1] != "", "{"+groups[2]+"}", strings.ToLower(strings.Join(strings.Fields(groups[3]), " "))
		if sl := p.slots.find(groups[2]); sign == "" {
			test := variable + ` != ""`
			if sl != nil && sl.kind == "bool" {
				test = variable + ` = "yes"`
			}
			if denied {
				return "not (" + test + ")"
			}
			return test
		}
		if known := comparisons[sign]; known != "" {
			sign = known
		}
		value := map[string]string{"true": `"yes"`, "false": `"no"`, "null": `""`, "undefined": `""`, "none": `""`}[strings.ToLower(groups[4])]
		return groups[1] + variable + " " + sign + " " + value
	})
	condition, ok := bot.Expression(source, func(token string) string {
		if name, isSlot := strings.CutPrefix(token, "{"); isSlot {
			return strings.TrimSuffix(name, "}")
		}
		return ""
	})
	if !ok {
		v.Note(bot.LostCondition)
	}
	return condition, ok
}
