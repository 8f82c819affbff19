package rasa

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
)

// This file works out what each slot holds. Rasa says little about that, and leaves it to a trained model.

// extractedTypes gives the built-in type for each entity of Duckling and spaCy that has one.
var extractedTypes = map[string]string{
	"number": "number", "CARDINAL": "number", "ordinal": "ordinal", "ORDINAL": "ordinal", "amount-of-money": "money", "MONEY": "money",
	"time": "time", "TIME": "time", "DATE": "date", "duration": "duration", "phone-number": "phone", "email": "email", "PERSON": "name",
	"credit-card-number": "card_number",
}

// namedTypes gives the type that a slot or a trained entity is meant to have, by the last word of its name.
var namedTypes = map[string]string{"name": "name", "firstname": "name", "person": "name", "email": "email", "phone": "phone", "date": "date", "time": "time"}

// finish gives every slot that is used its kind, and the entities their synonyms.
func (s *slots) finish() {
	kinds := map[*slot]bot.Kind{}
	for _, sl := range s.used {
		kinds[sl] = s.kindOf(sl)
	}
	for _, sl := range s.all {
		if _, used := kinds[sl]; !used && len(sl.mapped("from_entity"))+len(sl.mapped("from_text")) > 0 {
			sl.source.Warn(lostSlot)
		}
	}
	for use, sl := range s.uses {
		use.Kind = kinds[sl]
	}
	for _, syn := range s.nlu.synonyms {
		if !s.addSynonym(syn.Value) {
			syn.source.Warn(lostSynonym)
		}
	}
}

// addSynonym gives a synonym to each entity that has one of its words as a value, and reports whether any has.
func (s *slots) addSynonym(syn bot.Value) (added bool) {
	means := func(v bot.Value) bool {
		return strings.EqualFold(v.Value, syn.Value) || slices.ContainsFunc(syn.Synonyms, func(word string) bool { return strings.EqualFold(v.Value, word) })
	}
	for _, e := range s.Entities {
		for i, value := range e.Values {
			if means(value) {
				e.Values[i] = bot.Value{Value: syn.Value, Synonyms: slices.Concat(value.Synonyms, syn.Synonyms)}
				added = true
			}
		}
	}
	return added
}

func (s *slots) kindOf(sl *slot) bot.Kind {
	if sl.kind == "list" {
		sl.source.Warn(bot.LostList)
	}
	names := []string{}
	for _, mapping := range sl.mapped("from_entity") {
		names = append(names, mapping.Get("entity").Text())
	}
	if len(sl.mappings) == 0 {
		names = []string{sl.name}
	}
	first := append(names, "")[0]
	answers := s.answersOf(sl)
	listed := len(s.nlu.lookups[first])+len(s.nlu.patterns[first]) > 0
	trained := listed || len(s.nlu.values[first]) > 0
	named := cmp.Or(namedTypes[lastWord(sl.name)], namedTypes[lastWord(first)])
	switch {
	case len(sl.mapped("from_text")) > 0 && sl.kind != "bool" && sl.kind != "float" && sl.kind != "categorical":
		return bot.Kind{Type: cmp.Or(extractedTypes[first], "text")}
	case sl.kind == "bool", len(answers) > 0 && !slices.ContainsFunc(answers, func(v bot.Value) bool { return v.Value != "true" && v.Value != "false" }):
		return bot.Kind{Type: "yes_no"}
	case len(sl.source.Get("values").Items())+len(answers) > 0:
		return s.entity(sl, sl.name, names, answers)
	case first == "time" && (named != "time" || lastWord(sl.name) == "date"): // Duckling's time is a date too
		return bot.Kind{Type: "date"}
	case extractedTypes[first] != "":
		return bot.Kind{Type: extractedTypes[first]}
	case sl.kind == "float", trained && !listed && allNumbers(s.nlu.values[first]):
		return bot.Kind{Type: "number"}
	case named != "" && len(s.nlu.patterns[first]) == 0 && (named != "name" || isPersonal(sl.name)):
		return bot.Kind{Type: named}
	case trained:
		return s.entity(sl, first, names, nil)
	case len(sl.mapped("from_entity")) > 0:
		return bot.Kind{Lacking: first}
	}
	return bot.Kind{Type: "text"}
}

func lastWord(name string) string {
	words := dialog.Words(strings.ReplaceAll(strings.TrimSuffix(strings.ToLower(name), "_number"), "_", " "))
	return append([]string{""}, words...)[len(words)]
}

// isPersonal reports whether a slot that ends in "name" is for a person's, and not for that of a thing such as a restaurant.
func isPersonal(name string) bool {
	owner := strings.TrimSuffix(strings.ToLower(bot.Name(name)), "name")
	return slices.Contains([]string{"", "first", "last", "full", "user", "customer", "person"}, strings.TrimSuffix(owner, "_"))
}

// allNumbers reports whether values are counts. Those that begin with zeros are more likely references.
func allNumbers(values []bot.Value) bool {
	return !slices.ContainsFunc(values, func(v bot.Value) bool {
		_, err := strconv.ParseFloat(v.Value, 64)
		return err != nil || strings.HasPrefix(v.Value, "00")
	})
}

// answersOf returns the values that intents give a slot, each with the intent's examples as its synonyms.
func (s *slots) answersOf(sl *slot) (values []bot.Value) {
	for _, mapping := range sl.mapped("from_intent") {
		value := bot.Value{Value: mapping.Get("value").Text()}
		if mapping.Get("value").Is("true", "false") {
			value.Value = strings.ToLower(value.Value)
		}
		for _, intent := range mapping.Get("intent").Texts() {
			value.Synonyms = append(value.Synonyms, s.nlu.byName[intent].plain()...)
		}
		values = append(values, value)
	}
	return values
}

// entity returns the kind for a list of a slot's own values and those of its entities, or else for their patterns.
func (s *slots) entity(sl *slot, name string, sources []string, values []bot.Value) bot.Kind {
	if s.entities[name] != nil {
		return bot.Kind{Entity: name}
	}
	e := &bot.Entity{Name: name, Place: sl.source.Place()}
	for _, value := range sl.source.Get("values").Texts() {
		e.Values = append(e.Values, bot.Value{Value: value})
	}
	e.Open = len(e.Values)+len(values) == 0
	e.Values = append(e.Values, values...)
	for _, source := range sources {
		if e.Open && len(s.nlu.patterns[source]) > 0 { // the marked values are only examples of these
			for _, item := range s.nlu.patterns[source] {
				item.Ignore("regex")
				e.Patterns = append(e.Patterns, linesOf(item)...)
			}
		} else {
			e.Values = append(e.Values, s.nlu.values[source]...)
			for _, item := range s.nlu.lookups[source] {
				item.Ignore("lookup")
				for _, line := range linesOf(item) {
					e.Values = append(e.Values, bot.Value{Value: line})
				}
			}
		}
	}
	s.entities[name] = e
	s.Entities = append(s.Entities, e)
	return bot.Kind{Entity: name}
}
