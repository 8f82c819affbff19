package rasa

import (
	"slices"

	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// slots holds the domain's slots, and makes an entity for each that needs one.
type slots struct {
	*project
	all      []*slot
	entities map[string]*bot.Entity
	// uses holds the slots of intents and forms. They get their kinds last, once all mappings are known.
	uses map[*bot.Slot]*slot
	used []*slot
}

type slot struct {
	name     string
	source   *export.Value
	kind     string // Rasa's type
	mappings []*export.Value
}

var (
	lostSynonym = export.Loss{Problem: "A synonym belongs to no value that a slot can take, and was left out."}
	lostMarks   = export.Loss{Problem: "Examples mark an entity that fills no slot. Their words are kept without the marks.", Advice: "Give the intent a slot for it."}
	lostSlot    = export.Loss{Problem: "No form, flow or example fills this slot from a caller's words, so it was left out."}
	lostMapping = export.Loss{Problem: "A slot was filled by code, or in a way that has no counterpart. It is now filled only from the caller's words."}
)

func readSlots(p *project) *slots {
	s := &slots{project: p, entities: map[string]*bot.Entity{}, uses: map[*bot.Slot]*slot{}}
	for _, v := range p.entries("slots") {
		v.Ignore("influence_conversation", "values") // the values are read if the slot is used
		sl := s.named(v.Key(), v)
		sl.kind = v.Get("type").Text()
		sl.addMappings(v.Get("mappings"))
		if initial := v.Get("initial_value"); initial.Peek() != "" {
			p.Start.Steps = append(p.Start.Steps, &bot.Step{Place: initial.Place(), Set: bot.Identifier(sl.name), To: sl.constant(initial)})
		}
	}
	return s
}

// named returns the slot of a name. If the domain lacks it, it is added.
func (s *slots) named(name string, at *export.Value) *slot {
	if sl := s.find(name); sl != nil {
		return sl
	}
	s.all = append(s.all, &slot{name: name, source: at})
	return s.all[len(s.all)-1]
}

func (s *slots) find(name string) *slot {
	if i := slices.IndexFunc(s.all, func(sl *slot) bool { return sl.name == name }); i >= 0 {
		return s.all[i]
	}
	return nil
}

func (sl *slot) addMappings(mappings *export.Value) {
	for _, mapping := range mappings.Items() {
		if !mapping.Get("type").Is("from_entity", "from_text", "from_intent", "from_trigger_intent", "from_llm") {
			mapping.Note(lostMapping)
			continue
		}
		// A slot is filled only by the intents and forms that have it, which is what these mostly say.
		mapping.Ignore("entity", "role", "intent", "not_intent", "conditions", "value")
		sl.mappings = append(sl.mappings, mapping)
	}
}

func (sl *slot) mapped(kind string) []*export.Value {
	return slices.DeleteFunc(slices.Clone(sl.mappings), func(m *export.Value) bool { return !m.Get("type").Is(kind) })
}

// constant returns the expression for one of the slot's values. True and false are held as a yes_no slot has them.
func (sl *slot) constant(v *export.Value) string {
	switch {
	case v.Is("true"):
		return `"yes"`
	case v.Is("false"):
		return `"no"`
	case sl != nil && sl.kind != "float":
		return bot.Quote(v.Text())
	}
	return bot.Constant(v.Text())
}

// filledBy returns the slot that a mark in one of an intent's examples fills, or nil.
func (s *slots) filledBy(m mark, intent string) *slot {
	var fitting []*slot
	for _, sl := range s.all {
		fits := slices.ContainsFunc(sl.mapped("from_entity"), func(mapping *export.Value) bool {
			only := mapping.Get("intent").Texts()
			return mapping.Get("entity").Text() == m.Entity && mapping.Get("role").Text() == m.Role &&
				(len(only) == 0 || slices.Contains(only, intent)) && !slices.Contains(mapping.Get("not_intent").Texts(), intent)
		})
		if sl.name == m.Entity && (fits || len(sl.mappings) == 0) { // Rasa 2 fills a slot from the entity of its name
			return sl
		}
		if fits {
			fitting = append(fitting, sl)
		}
	}
	if len(fitting) == 1 {
		return fitting[0]
	}
	return nil
}

// add gives an intent or a form a slot, unless it has it.
func (s *slots) add(in *bot.Intent, sl *slot) *bot.Slot {
	if known := in.Slot(sl.name); known != nil {
		return known
	}
	added := &bot.Slot{Name: bot.Identifier(sl.name), Place: sl.source.Place()}
	in.Slots = append(in.Slots, added)
	s.uses[added] = sl
	if !slices.Contains(s.used, sl) {
		s.used = append(s.used, sl)
	}
	return added
}

// teach gives an intent some examples, and the slots that they mark.
func (s *slots) teach(in *bot.Intent, e *examples) {
	filled := map[[2]string]*slot{}
	for _, phrase := range e.phrases {
		var utterance bot.Utterance
		for _, p := range phrase {
			part, key := bot.Part{Text: p.text}, [2]string{p.Entity, p.Role}
			if _, known := filled[key]; !known && p.Entity != "" {
				filled[key] = s.filledBy(p.mark, e.name)
			}
			if sl := filled[key]; sl != nil {
				part.Slot = s.add(in, sl).Name
			} else if p.Entity != "" {
				e.source.Warn(lostMarks)
			}
			utterance.Parts = append(utterance.Parts, part)
		}
		in.Utterances = append(in.Utterances, utterance)
	}
}

// triggered returns the steps that give slots the values which an intent stands for.
func (s *slots) triggered(intent string) (steps []*bot.Step) {
	for _, sl := range s.all {
		for _, mapping := range slices.Concat(sl.mapped("from_trigger_intent"), sl.mapped("from_intent")) {
			withinForm := mapping.Get("type").Is("from_intent") && (mapping.Get("conditions") != nil || slices.Contains(s.used, sl))
			if !withinForm && slices.Contains(mapping.Get("intent").Texts(), intent) {
				steps = append(steps, &bot.Step{Place: mapping.Place(), Set: bot.Identifier(sl.name), To: sl.constant(mapping.Get("value"))})
			}
		}
	}
	return steps
}
