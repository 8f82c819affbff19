// Package entity finds values such as dates, amounts and account numbers in
// what a caller typed, or in what a recogniser wrote of their speech. It starts
// no goroutines, and an Entity is safe for concurrent use.
//
// A text is divided into tokens once. Each type of entity has a parser of its own over those tokens, which is built
// from smaller parsers, such as those for integers and letters. All their words come from the language package.
package entity

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"trunkline/language"
)

// Env is what gives a text its meaning.
type Env struct {
	// Language is a BCP 47 tag. Its region gives the order of day and month,
	// the currency and the telephone country. Empty means English.
	Language string
	// Now is the present, in the agent's time zone.
	Now time.Time
	// Asked says that the text answers a prompt for this entity, so that bare
	// forms count: "seven" as a time, or "fifty" as money.
	Asked bool
	// Catalog has the languages' words. If it is nil, they are the built-in ones.
	Catalog *language.Catalog
}

// Lang returns the words of the language.
func (env Env) Lang() *language.Language { return env.Catalog.For(env.Language) }

// Match is one mention of an entity. Exactly one of Value, Readings and Partial is set.
type Match struct {
	Start, End int // bytes
	Text       string
	Value      string
	// Readings lists every value that an ambiguous mention could have. Ask which was meant.
	Readings []string
	// Guess says that the readings, of which there may be only one, mend what seems misheard.
	Guess bool
	// Partial marks the beginning of a value, such as three digits of eight or "the fifth of".
	Partial bool
}

// Entity is a compiled Definition.
type Entity struct {
	def     Definition
	kind    kind
	search  *regexp.Regexp // the pattern
	exactly *regexp.Regexp // the pattern, anchored
	list    *list
}

// Compile checks a definition and prepares it for use.
func Compile(def Definition) (*Entity, error) {
	var problems []error
	def.Check(func(path, problem string) {
		problems = append(problems, fmt.Errorf("%s: %s", path, problem))
	})
	if len(problems) > 0 {
		return nil, errors.Join(problems...)
	}
	def.Type = def.impliedType()
	if def.Length > 0 {
		def.MinLength, def.MaxLength = def.Length, def.Length
	}
	e := &Entity{def: def, kind: kinds[def.Type]}
	if def.Pattern != "" {
		e.search = regexp.MustCompile(def.Pattern)
		e.search.Longest()
		e.exactly = regexp.MustCompile(anchored(def.Pattern))
	}
	if len(def.Values) > 0 {
		e.list = newList(def.Values)
	}
	return e, nil
}

// Builtin returns a type that needs no definition, by name.
func Builtin(name string) (*Entity, bool) {
	e, err := Compile(Definition{Type: name})
	return e, err == nil
}

// Builtins returns the names that Builtin accepts, sorted.
func Builtins() []string {
	return slices.DeleteFunc(typeNames(), func(name string) bool { return name == "list" || name == "regex" })
}

// Type returns one of Builtins, "list" or "regex".
func (e *Entity) Type() string { return e.def.Type }

// Secure reports whether a type's values are secure entries unless a slot says otherwise.
func Secure(typeName string) bool { return typeName == "card_number" || typeName == "card_expiry" }

// Supports reports whether the entity can be found in a language.
func (e *Entity) Supports(l *language.Language) bool {
	return e.kind.hasWords == nil || e.kind.hasWords(l)
}

// Find returns the mentions of the entity in text, in order and without
// overlap, in time linear in the text. It leaves out a value that the caller
// denies ("not Monday") or takes back ("Monday, sorry, Tuesday"), and partial
// mentions where there is a whole one. In a text of more than 500 numbers and
// single letters, or 4,000 words and marks, it finds only text and lists.
func (e *Entity) Find(text string, env Env) []Match {
	if !e.Supports(env.Lang()) {
		return nil
	}
	s := newSearch(e, text, env)
	if e.def.Type != "text" && e.def.Type != "list" && s.isPastedTable() {
		return nil
	}
	return e.kind.find(s)
}

// Say writes a value so that it is spoken well: digits and codes one by one in
// groups, dates with the month's name, times with their half of the day. Find
// reads the result back as the same value. Anything that is not a value of
// this entity is returned unchanged.
func (e *Entity) Say(value string, env Env) string {
	if e.kind.say == nil || !e.Supports(env.Lang()) {
		return value
	}
	return e.kind.say(value, e, &locale{lang: env.Lang(), tag: env.Language})
}

// Phrases returns a list's values and synonyms, as hints for a recogniser.
func (e *Entity) Phrases() []string {
	var phrases []string
	for _, v := range e.def.Values {
		phrases = append(append(phrases, v.Value), v.Synonyms...)
	}
	return phrases
}

// Keyed reports whether a keypad can answer, and how many keys complete the
// answer; 0 if that is unknown. Give Find the keys as text, with Asked set.
// For yes_no, 1 is yes and 2 is no; in an amount, * is the decimal point.
func (e *Entity) Keyed() (ok bool, length int) {
	switch e.def.Type {
	case "digits":
		return true, e.def.MaxLength
	case "yes_no":
		return true, 1
	case "date":
		return true, len("01022006")
	case "time":
		return true, len("1504")
	case "card_number":
		return true, longestCard
	case "card_expiry":
		return true, len("0106")
	case "number", "ordinal", "money", "phone":
		return true, 0
	default:
		return false, 0
	}
}
