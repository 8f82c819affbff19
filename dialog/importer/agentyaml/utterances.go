package agentyaml

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/internal/plaintext"
)

// utteranceWriter writes one intent's utterances.
type utteranceWriter struct {
	*writer
	intent *bot.Intent
	// marked holds the slots whose values are marked. A slot that takes any text in place of its own type
	// would take all the rest of a sentence, so it is left to its prompt if it has one.
	marked map[string]bool
	used   map[*bot.Slot]int // counts the examples that each slot has given
}

func (w *writer) utterances(in *bot.Intent, slots []*bot.Slot) *yaml.Node {
	u := utteranceWriter{w, in, map[string]bool{}, map[*bot.Slot]int{}}
	for _, slot := range slots {
		_, own := w.entityOf(slot)
		u.marked[slot.Name] = own || !asks(in, slot)
	}
	var items []*yaml.Node
	for i, tag := range w.Languages {
		if said := texts(u.inLanguage(tag)); said != nil && i == 0 {
			items = said.Content
		} else if said != nil {
			items = append(items, mapping(field{"language", text(tag)}, field{"text", said}))
		}
	}
	return list(items...)
}

func (u utteranceWriter) inLanguage(tag string) (said []string) {
	seen := map[string]bool{"": true}
	for _, utterance := range u.intent.Utterances {
		if cmp.Or(utterance.Language, u.Languages[0]) != tag {
			continue
		}
		line := plaintext.OneLine(strings.Join(each(utterance.Parts, func(part bot.Part) string { return u.part(part, tag) }), ""))
		if key := strings.ToLower(line); !seen[key] {
			seen[key] = true
			said = append(said, line)
		}
	}
	return said
}

// brackets keeps a caller's own brackets from being read as a mark.
var brackets = strings.NewReplacer("[", "(", "]", ")")

func (u utteranceWriter) part(part bot.Part, tag string) string {
	said := brackets.Replace(part.Text)
	if part.Slot == "" {
		return said
	}
	slot := u.intent.Slot(part.Slot)
	if slot == nil {
		return cmp.Or(said, words(part.Slot))
	}
	if said == "" {
		said = brackets.Replace(u.example(slot, tag))
	}
	value := strings.TrimSpace(said)
	if !u.marked[slot.Name] || value == "" {
		return said
	}
	return strings.Replace(said, value, "["+value+"]("+slot.Name+")", 1)
}

// Values of the built-in types, in figures that any language reads, and in English words where figures would be odd.
var (
	figures = map[string][]string{
		"number": {"2", "3", "10"}, "ordinal": {"2."}, "digits": {"48213"}, "code": {"AB123"}, "money": {"20 €"}, "date": {"12/12/2027"}, "time": {"15:30"},
		"phone": {"+14155550123"}, "email": {"jo@example.com"}, "name": {"Maria", "David"},
	}
	english = map[string][]string{
		"ordinal": {"second"}, "money": {"20 dollars"}, "date": {"tomorrow", "Friday", "March 9"}, "time": {"3 pm", "10:30 am"}, "duration": {"two hours"},
		"date_range": {"next week"}, "time_range": {"the morning"}, "yes_no": {"yes", "no"}, "address": {"10 Main Street"},
	}
)

// example returns a value for an utterance that names a slot without one. It goes through the slot's values in turn.
func (u utteranceWriter) example(slot *bot.Slot, tag string) string {
	turn := u.used[slot]
	u.used[slot]++
	if l := u.lists.byName[slot.Entity]; l != nil && len(l.values) > 0 {
		return l.values[turn%len(l.values)].Value
	}
	examples := figures[slot.Type]
	if dialog.Base(tag) == "en" && english[slot.Type] != nil {
		examples = english[slot.Type]
	}
	if len(examples) == 0 {
		return words(slot.Name)
	}
	return examples[turn%len(examples)]
}
