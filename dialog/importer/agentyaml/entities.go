package agentyaml

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/dialog/entity"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
	"trunkline/internal/plaintext"
)

// lists holds the bot's entities, each with its values once.
type lists struct {
	all    []*valueList
	byName map[string]*valueList // by the export's names
	report *export.Report
}

type valueList struct {
	*bot.Entity
	name   string
	values []*bot.Value
	index  map[string]*bot.Value // by their names in lower case
	known  map[string]bool       // names and synonyms, in lower case
}

func newLists(b *bot.Bot, report *export.Report) *lists {
	ls := &lists{byName: map[string]*valueList{}, report: report}
	taken := namer{"list": true, "regex": true}
	for _, name := range entity.Builtins() {
		taken[name] = true
	}
	for _, e := range b.Entities {
		l := &valueList{Entity: e, name: taken.unique(e.Name), index: map[string]*bot.Value{}, known: map[string]bool{}}
		ls.all = append(ls.all, l)
		ls.byName[e.Name] = l
	}
	for _, l := range ls.all {
		ls.gather(l, l, map[*valueList]bool{})
	}
	for _, in := range b.Intents {
		ls.addMarked(in)
	}
	return ls
}

// gather gives a list the values of another, and of all which that includes.
func (ls *lists) gather(into, from *valueList, seen map[*valueList]bool) {
	if from == nil || seen[from] {
		return
	}
	seen[from] = true
	for _, value := range from.Values {
		ls.add(into, value)
	}
	for _, name := range from.Includes {
		ls.gather(into, ls.byName[name], seen)
	}
}

// addMarked adds the values that an intent's utterances mark to the lists that take more than their own.
func (ls *lists) addMarked(in *bot.Intent) {
	for _, utterance := range in.Utterances {
		for _, part := range utterance.Parts {
			if part.Slot == "" || part.Text == "" || in.Slot(part.Slot) == nil {
				continue
			}
			l := ls.byName[in.Slot(part.Slot).Entity]
			if l != nil && l.Open && len(l.Patterns) == 0 && !l.known[strings.ToLower(plaintext.OneLine(part.Text))] {
				ls.add(l, bot.Value{Value: part.Text})
			}
		}
	}
}

func (ls *lists) add(l *valueList, given bot.Value) {
	var value *bot.Value
	for _, name := range append([]string{given.Value}, given.Synonyms...) {
		name = plaintext.OneLine(name)
		key := strings.ToLower(name)
		switch {
		case bot.Name(name) == "":
			if name != "" {
				ls.report.Add(l.Place, lostValue)
			}
			continue
		case value == nil && l.index[key] != nil:
			value = l.index[key]
		case value == nil:
			value = &bot.Value{Value: name}
			l.values = append(l.values, value)
			l.index[key] = value
		case l.index[key] != value && !slices.ContainsFunc(value.Synonyms, func(s string) bool { return strings.EqualFold(s, name) }):
			value.Synonyms = append(value.Synonyms, name)
		}
		l.known[key] = true
	}
}

func (l *valueList) isEmpty() bool { return len(l.values)+len(l.Patterns) == 0 }

func (w *writer) entity(l *valueList) field {
	if w.dropped[l] {
		return field{}
	}
	if len(l.Patterns) > 0 {
		pattern := w.pattern(l)
		return field{l.name, w.own(mapping(field{"type", when(takesWords(pattern), "code")}, field{"pattern", text(pattern)}), l, l.Place)}
	}
	if l.Open && !l.isEmpty() {
		w.note(l.Place, lostOpen)
	}
	values := inline(texts(each(l.values, func(v *bot.Value) string { return v.Value })))
	if len(l.values) > mostInline || slices.ContainsFunc(l.values, func(v *bot.Value) bool { return len(v.Synonyms) > 0 }) {
		values = mapping(each(l.values, func(v *bot.Value) field {
			return field{v.Value, inline(&yaml.Node{Kind: yaml.SequenceNode, Content: each(v.Synonyms, text)})}
		})...)
	}
	return field{l.name, w.own(mapping(field{"values", values}), l, l.Place)}
}

// mostInline is the most values that are written on one line.
const mostInline = 12

// pattern joins an entity's patterns. Their anchors go, since a value is found within a sentence.
func (w *writer) pattern(l *valueList) string {
	var patterns []string
	for _, pattern := range l.Patterns {
		pattern = strings.TrimPrefix(pattern, "^")
		if !strings.HasSuffix(pattern, `\$`) {
			pattern = strings.TrimSuffix(pattern, "$")
		}
		if !slices.Contains(patterns, pattern) {
			patterns = append(patterns, pattern)
		}
	}
	for _, value := range l.values {
		w.note(l.Place, lostPattern)
		patterns = append(patterns, "(?i:"+strings.Join(each(append([]string{value.Value}, value.Synonyms...), regexp.QuoteMeta), "|")+")")
	}
	return strings.Join(patterns, "|")
}

// takesWords reports whether a pattern also matches ordinary words, as [A-Za-z0-9]{2,12} does. The other product looked for it only
// where it expected a value. As a regex it would take any word of a sentence, so it is written as a code, which must be spelled or asked for.
func takesWords(pattern string) bool {
	whole, err := regexp.Compile("^(?:" + pattern + ")$")
	return err == nil && slices.ContainsFunc(strings.Fields("my the want order please account"), func(word string) bool {
		return whole.MatchString(word) && whole.MatchString(strings.ToUpper(word))
	})
}

// freeText is the type that takes any words.
const freeText = "text"

// entityOf returns the name of a slot's entity, and whether that is what the slot had, and not text in its place.
func (w *writer) entityOf(slot *bot.Slot) (name string, own bool) {
	if l := w.lists.byName[slot.Entity]; l != nil && !l.isEmpty() && !w.dropped[l] {
		return l.name, true
	}
	builtin, exists := entity.Builtin(slot.Type)
	switch {
	case exists && !slices.ContainsFunc(w.Languages, func(tag string) bool { return !builtin.Supports(builtIn.For(tag)) }):
		return slot.Type, true
	case slot.Type+slot.Lacking != "":
		w.note(slot.Place, lostType(slot.Type+slot.Lacking))
	default:
		w.note(slot.Place, lostEntity)
	}
	return freeText, false
}
