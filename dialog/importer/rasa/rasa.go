// Package rasa reads the YAML files of a Rasa project. It starts no goroutines.
package rasa

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// project is the files of one bot. Any of them may hold any of the sections.
type project struct {
	*bot.Bot
	documents []*export.Value
	nlu       *nlu
	slots     *slots
	responses *responses
	forms     map[string]*bot.Intent
	flows     map[string]*bot.Intent
	// reset has the slots that a flow of Rasa Pro resets when it ends, each with the step that collects it.
	reset map[*bot.Slot]*export.Value
}

// sections are the keys that make a file part of a bot.
var sections = []string{"nlu", "intents", "responses", "slots", "forms", "rules", "stories", "flows"}

// Read returns the Rasa bot of an export, or nil if it has none.
func Read(files *export.Export) *bot.Bot {
	p := &project{Bot: bot.New("Rasa"), forms: map[string]*bot.Intent{}, flows: map[string]*bot.Intent{}, reset: map[*bot.Slot]*export.Value{}}
	p.open(files)
	if !slices.ContainsFunc(p.documents, func(v *export.Value) bool { return v.Get("nlu", "rules", "stories", "responses") != nil }) {
		return nil
	}
	p.nlu = readNLU(p)
	p.slots = readSlots(p)
	p.responses = readResponses(p)
	p.Standard[dialog.FallbackResponse] = p.responses.get("utter_default")
	for _, form := range p.entries("forms") {
		p.form(form)
	}
	started := readFlows(p)
	readDialogue(p, started)
	p.responses.reportUnused()
	p.slots.finish()
	p.keepValues()
	p.Preset()
	return p.Bot
}

// open takes the YAML files beside and below the domain that is nearest the top, other than tests.
func (p *project) open(files *export.Export) {
	root := ""
	if domains := slices.Concat(files.Anywhere("domain.y*ml"), files.Anywhere("config.y*ml")); len(domains) > 0 {
		root = export.Above(slices.MinFunc(domains, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") }), 0)
	}
	language := ""
	for _, name := range files.Anywhere("*.y*ml") {
		within, inside := strings.CutPrefix(name, root)
		if !inside || strings.HasPrefix(path.Base(name), "test_") || strings.HasPrefix(within, "tests/") || isOtherBot(files, name, root) {
			continue
		}
		if strings.HasPrefix(within, "data/") || strings.HasPrefix(within, "domain") || strings.HasPrefix(within, "nlu") {
			files.File(name) // if it cannot be parsed, much of the bot would be missing
		}
		switch v, err := files.Parse(name); {
		case err != nil:
			files.Report.Add(name, lostFile)
		case v.Get(sections...) != nil:
			v.Ignore("version", "entities")
			p.documents = append(p.documents, v)
		case strings.HasPrefix(within, "config."):
			v.Ignore("version", "recipe", "assistant_id")
			language = v.Get("language").Text()
		}
	}
	p.Speak(language)
}

// isOtherBot reports whether a file is within a folder below the root that has a whole project of its own.
func isOtherBot(files *export.Export, name, root string) bool {
	for folder := export.Above(name, 0); len(folder) > len(root); folder = export.Above(folder, 0) {
		if len(files.Find(folder, "config.y*ml")) > 0 && len(files.Find(folder, "domain.y*ml")) > 0 {
			return true
		}
	}
	return false
}

// items returns the members of a section that is a list, from all files.
func (p *project) items(section string) (all []*export.Value) {
	for _, document := range p.documents {
		all = append(all, document.Get(section).Items()...)
	}
	return all
}

// entries returns the values of a section that is a mapping, from all files.
func (p *project) entries(section string) (all []*export.Value) {
	for _, document := range p.documents {
		all = append(all, document.Get(section).Entries()...)
	}
	return all
}

func (p *project) form(v *export.Value) {
	form := p.Add(&bot.Intent{Name: v.Key(), Place: v.Place(), Part: true})
	p.forms[v.Key()] = form
	required := cmp.Or(v.Get("required_slots"), v)
	names := required.Texts()
	for _, entry := range required.Entries() { // Rasa 2 has each slot's mappings here
		names = append(names, entry.Key())
		p.slots.named(entry.Key(), entry).addMappings(entry)
	}
	for _, name := range names {
		p.collect(form, name, v, "utter_ask_"+v.Key()+"_"+name)
		form.Steps = append(form.Steps, &bot.Step{Place: v.Place(), Ask: bot.Identifier(name)})
	}
}

// collect gives a form or a flow a slot, whose prompt is a response of its own if that exists, and otherwise the usual one.
func (p *project) collect(in *bot.Intent, name string, at *export.Value, ownPrompt string) *bot.Slot {
	slot := p.slots.add(in, p.slots.named(name, at))
	slot.Prompt = p.responses.get(ownPrompt)
	if slot.Prompt == nil {
		slot.Prompt = p.responses.get("utter_ask_" + name)
	}
	return slot
}

// action returns the steps of an action that is not a form.
func (p *project) action(v *export.Value) []*bot.Step {
	switch name := v.Text(); {
	case p.responses.has(name):
		return bot.Say(p.responses.get(name))
	case name == "action_default_fallback":
		return []*bot.Step{{Place: v.Place(), Fallback: true}}
	case name == "action_hangup":
		return []*bot.Step{{Place: v.Place(), Exit: bot.End}}
	case name == "action_listen":
		return nil
	case slices.Contains(ownActions, name), strings.HasPrefix(name, "utter_"):
		v.Warn(lostAction)
		return nil
	}
	return []*bot.Step{{Place: v.Place(), Code: v.Text()}}
}

// ownActions are those of Rasa itself that have no counterpart as a step.
var ownActions = []string{
	"action_restart", "action_back", "action_deactivate_loop", "action_session_start", "action_two_stage_fallback", "action_default_ask_affirmation",
	"action_default_ask_rephrase", "action_unlikely_intent", "action_revert_fallback_events", "action_extract_slots",
}

var lostFile = export.Loss{Problem: "A file is not valid YAML.", Advice: "If it is part of the bot, mend it and import again."}

var lostAction = export.Loss{
	Problem: "A step is one of Rasa's own actions, or a response that the project lacks, and was left out.",
	Advice:  "Every agent understands cancel, go back and start again, and asks which request was meant.",
}

// keepValues makes values last where another intent reads them. Slots last in Rasa until a flow's end or code resets them,
// and without that code a form would never ask its questions a second time.
func (p *project) keepValues() {
	readElsewhere := map[string]bool{}
	for _, in := range p.Intents {
		if in.IsFlow() {
			continue
		}
		scripts := withCallees(in)
		for _, script := range scripts {
			for _, name := range script.Reads() {
				collected := slices.ContainsFunc(scripts, func(other *bot.Intent) bool { return other.Slot(name) != nil })
				readElsewhere[name] = readElsewhere[name] || !collected
			}
		}
	}
	for _, in := range p.Intents {
		in.Keeps = slices.ContainsFunc(in.Slots, func(slot *bot.Slot) bool { return readElsewhere[slot.Name] && p.reset[slot] == nil })
		for _, slot := range in.Slots {
			if step := p.reset[slot]; step != nil && in.Keeps {
				step.Warn(lostReset)
			}
		}
	}
}

func withCallees(in *bot.Intent) []*bot.Intent {
	all := []*bot.Intent{in}
	for i := 0; i < len(all); i++ {
		bot.Walk(all[i].Steps, func(step *bot.Step) {
			if step.Run != nil && !slices.Contains(all, step.Run) {
				all = append(all, step.Run)
			}
		})
	}
	return all
}
