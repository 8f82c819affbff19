package entity

import (
	"slices"
	"strconv"
	"strings"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// list finds values by their names.
type list struct {
	root node
	// byPart holds the values by each word of their names, and by each name
	// without its spaces, for short answers.
	byPart map[string][]string
}

type node struct {
	next   map[string]*node
	values []string
}

// mostChoices is how many values are worth asking between.
const mostChoices = 4

func newList(values Values) *list {
	l := &list{byPart: map[string][]string{}}
	for _, value := range values {
		for _, name := range value.names() {
			keys := listKeys(name)
			at := &l.root
			for _, key := range keys {
				if at.next == nil {
					at.next = map[string]*node{}
				}
				if at.next[key] == nil {
					at.next[key] = &node{}
				}
				at = at.next[key]
			}
			at.values = appendNew(at.values, value.Value)
			for _, part := range append(keys, strings.Join(keys, "")) {
				l.byPart[part] = appendNew(l.byPart[part], value.Value)
			}
		}
	}
	return l
}

// appendNew adds a value unless it is already the last. That is enough, since all of a value's names are added in a row.
func appendNew(values []string, value string) []string {
	if len(values) > 0 && values[len(values)-1] == value {
		return values
	}
	return append(values, value)
}

// child follows a word, or else its singular or plural, or the word with another ending of its group.
func (n *node) child(key string, endings [][]string) *node {
	if next := n.next[key]; next != nil || len(key) < 4 || n.next == nil {
		return next
	}
	for _, ending := range []string{"s", "es"} {
		if stem, plural := strings.CutSuffix(key, ending); plural && len(stem) > 3 && n.next[stem] != nil {
			return n.next[stem]
		}
	}
	for _, group := range endings {
		if next := n.withOtherEnding(key, group); next != nil {
			return next
		}
	}
	return n.next[key+"s"]
}

func (n *node) withOtherEnding(key string, endings []string) *node {
	for _, ending := range endings {
		stem, has := strings.CutSuffix(key, ending)
		if !has || len(stem) <= 3 {
			continue
		}
		for _, other := range endings {
			if next := n.next[stem+other]; next != nil {
				return next
			}
		}
	}
	return nil
}

// listKeys returns the keys of a name's words.
func listKeys(name string) []string {
	tokens, lang := phrase.NewStream(name), language.For(language.Default)
	var keys []string
	for i := 0; i < tokens.Len(); {
		var key string
		key, i = listKey(tokens, i, lang)
		if key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// listKey reads one word of a name, so that "Plan Two" equals "plan 2" and "A&E" equals "a and e". Punctuation has no key.
// A list is compiled once for all of an agent's languages, so lang is always the default one.
func listKey(tokens *phrase.Stream, i int, lang *language.Language) (key string, end int) {
	if n, end := lang.Numbers().Cardinals.At(tokens, i); end > i {
		return strconv.Itoa(n), end
	}
	if !tokens.IsSymbol(i) || tokens.Is(i, "#") {
		return strings.ReplaceAll(tokens.Word(i), "'", ""), i + 1
	}
	word, _ := lang.Spelling().Symbols.At(tokens, i)
	return word, i + 1
}

// listParser reads the names of a list's values.
type listParser struct {
	*sentence
	list    *list
	keys    *language.Language // see listKey
	words   *language.Spelling
	numbers *language.Numbers
}

func findListValues(s *search) []Match {
	p := listParser{s.sentence, s.entity.list, language.For(language.Default), s.locale.lang.Spelling(), s.integers.words}
	matches := s.scan(p.valueAt)
	// Values that differ only in their signs, as 100% and >100% do, are told apart by an answer that is one of them to the letter.
	if whole := strings.TrimSpace(s.text); len(matches) == 1 && slices.Contains(matches[0].Readings, whole) {
		matches[0].Value, matches[0].Readings = whole, nil
	}
	return matches
}

func (p *listParser) valueAt(i int) hit {
	var longest hit
	at := &p.list.root
	for next := i; next < p.Len(); {
		key, end := listKey(p.Stream, next, p.keys)
		if key == "" && at != &p.list.root {
			next = end
			continue
		}
		if at.next[key] == nil && p.numbers != p.keys.Numbers() && at != &p.list.root { // "plan dos" is "Plan 2"
			if n, after := p.numbers.Cardinals.At(p.Stream, next); after > next {
				key, end = strconv.Itoa(n), after
			}
		}
		at, next = at.child(key, p.words.Endings), end
		if at == nil {
			break
		}
		if at.values != nil {
			longest = found(next, at.values...)
		}
	}
	if longest.end > i || !p.asked {
		return longest
	}
	return p.shortAnswer(i)
}

// shortAnswer reads an answer that is one word of a name, or a name spaced differently: "the premium one", "pay pal".
func (p *listParser) shortAnswer(i int) hit {
	if p.IsSymbol(i) || p.Has(i, p.words.ShortWords) {
		return hit{}
	}
	joined := ""
	for end := i; end < min(i+6, p.Len()); {
		var key string
		key, end = listKey(p.Stream, end, p.keys)
		joined += key
		values := p.list.byPart[joined]
		if len(values) > 0 && len(values) <= mostChoices && len(joined) > 2 && p.isWholeAnswer(i, p.Skip(end, p.numbers.Pronoun)) {
			return found(end, values...)
		}
	}
	return hit{}
}
