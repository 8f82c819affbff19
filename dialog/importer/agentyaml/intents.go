package agentyaml

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/dialog/importer/bot"
)

// script writes an intent or a flow.
func (w *writer) script(in *bot.Intent) *yaml.Node {
	slots := slices.DeleteFunc(slices.Clone(in.Slots), func(slot *bot.Slot) bool { return w.dropped[slot] })
	steps, _ := stepWriter{w, in}.list(in.Steps)
	if len(steps) == 0 && !in.IsFlow() { // all that it did has been left out
		steps = []*yaml.Node{mapping(field{"say", w.response(w.saying(in.Place, "", nil))})}
	}
	var fields []field
	if !in.IsFlow() {
		fields = w.triggers(in, slots)
	}
	fields = append(fields, field{"slots", mapping(each(slots, func(slot *bot.Slot) field { return w.slot(in, slot) })...)})
	fields = append(fields, w.shorthand(steps, slots, in)...)
	fields = append(fields, field{"reset_slots", when(in.Keeps, false)}, field{"reset_contexts", when(in.Resets, true)}, field{"exit_contexts", contexts(in.Sets)})
	node := cmp.Or(mapping(fields...), &yaml.Node{Kind: yaml.MappingNode})
	return w.own(commented(node, in.Description), in, in.Place)
}

func (w *writer) triggers(in *bot.Intent, slots []*bot.Slot) []field {
	title := words(cmp.Or(in.Title, in.Name))
	if strings.EqualFold(title, strings.ReplaceAll(w.names[in], "_", " ")) {
		title = ""
	}
	return []field{
		{"title", text(title)}, {"entry_contexts", inline(texts(in.Needs))}, {"utterances", w.utterances(in, slots)},
		{"event", w.setting(&in.Event)}, {"side_question", when(in.Waits, false)},
	}
}

func contexts(all []bot.Context) *yaml.Node {
	return list(each(all, func(c bot.Context) *yaml.Node {
		if c.Name == "" {
			return nil
		}
		return inline(mapping(field{"name", text(c.Name)}, field{"lasts", plain(c.Lasts)}, field{"carry", when(c.Lasts > 0, false)}))
	})...)
}

func (w *writer) slot(in *bot.Intent, slot *bot.Slot) field {
	entity, _ := w.entityOf(slot)
	required := asks(in, slot)
	prompt := w.response(slot.Prompt)
	if conditionsOf(slot.Prompt) != nil {
		w.note(slot.Place, lostVersion)
	}
	if prompt == nil && required {
		w.note(slot.Place, lostPrompt)
		name := []rune(words(slot.Name) + "?")
		prompt = text(strings.ToUpper(string(name[:1])) + string(name[1:]))
	}
	fields := []field{
		{"entity", text(entity)}, {"required", when(!required, false)}, {"default", replyWriter{w, slot.Place}.value(slot.Default)},
		{"prompt", prompt}, {"retry", w.response(slot.Retry)}, {"listen", inline(mapping(field{"secure", when(slot.Secure, true)}))},
	}
	if slot.Retries != nil && required {
		fields = append(fields, field{"retries", plain(max(*slot.Retries, 0))})
	}
	return field{slot.Name, w.own(mapping(fields...), slot, slot.Place)}
}
