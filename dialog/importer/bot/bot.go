// Package bot describes a bot in terms that belong to no product. Each reader of exports fills
// the description, and package agentyaml writes it as an agent file. It starts no goroutines.
//
// Names are the export's own. Texts are templates, made with dialog.Literal and Template. A Place says
// where in the export something came from.
package bot

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Bot is a whole bot.
type Bot struct {
	Product           string // that it was exported from
	Name, Description string
	TimeZone          Setting
	Languages         []string // the default first
	// Standard holds the fallback and other standard responses, by their names in an agent file.
	Standard map[string]Response
	Entities []*Entity
	// Intents also holds what only steps start, such as forms and pages.
	Intents []*Intent
	// Start opens the conversation. What it says is the welcome.
	Start Intent

	recalled []recalledSlot
}

// Setting is a value that an agent may refuse.
type Setting struct{ Value, Place string }

// New returns an empty bot.
func New(product string) *Bot { return &Bot{Product: product, Standard: map[string]Response{}} }

// Speak adds a language, however its tag is written, and returns the tag as an agent file has it. Empty means the default.
func (b *Bot) Speak(written string) string {
	parsed, err := language.Parse(strings.ReplaceAll(written, "_", "-"))
	if err != nil || parsed == language.Und {
		if len(b.Languages) > 0 {
			return b.Languages[0]
		}
		parsed = language.English
	}
	tag := parsed.String()
	if !slices.Contains(b.Languages, tag) {
		b.Languages = append(b.Languages, tag)
	}
	return tag
}

// Add adds an intent, and returns it.
func (b *Bot) Add(in *Intent) *Intent {
	b.Intents = append(b.Intents, in)
	return in
}

// Entity is a list of values, or else patterns.
type Entity struct {
	Name, Place string
	Values      []Value  // a value may come more than once, as from several languages
	Includes    []string // other entities, whose values it has too
	Patterns    []string
	// Open says that the other product also took values that are not listed.
	Open bool
}

// Value is a member of a list.
type Value struct {
	Value    string
	Synonyms []string
}

// Intent is something that a caller asks for or, without utterances and an event, a flow.
type Intent struct {
	Name, Place string
	Title       string // what it is called in a question, if that is not its name
	Description string
	Utterances  []Utterance
	Event       Setting
	Needs       []string // contexts
	Sets        []Context
	Resets      bool // it clears all other contexts
	Slots       []*Slot
	Steps       []*Step
	// Keeps says that its values last for the whole conversation.
	Keeps bool
	// Waits says that it never interrupts a form.
	Waits bool
	// Part says that whatever runs it goes on afterwards, so that it need not answer.
	Part bool
}

// IsFlow reports whether only steps can start it.
func (in *Intent) IsFlow() bool { return len(in.Utterances) == 0 && in.Event.Value == "" }

// Slot returns the slot of a name, or nil.
func (in *Intent) Slot(name string) *Slot {
	for _, slot := range in.Slots {
		if Identifies(slot.Name, name) {
			return slot
		}
	}
	return nil
}

// Context lasts for a number of intents, and carries no values. With 0 it is cleared.
type Context struct {
	Name  string
	Lasts int
}

// Utterance is something that a caller says.
type Utterance struct {
	Language string
	Parts    []Part
}

// Part is some words of an utterance. One with a slot and no text stands for any value of that slot.
type Part struct{ Text, Slot string }

// Slot is a value to collect. It is required if a step asks for it.
type Slot struct {
	Name  string // an Identifier
	Place string
	Kind
	Prompt, Retry Response
	Retries       *int
	Default       string // a template
	Secure        bool
}

// Kind is what a slot holds: one of the bot's entities, or a built-in type.
type Kind struct {
	Entity string
	Type   string
	// Lacking names a type of the other product's that has no counterpart.
	Lacking string
}

// SystemKind returns the kind for one of a product's own types, given the built-in type of each that has one.
func SystemKind(name string, types map[string]string) Kind {
	if types[name] == "" {
		return Kind{Lacking: name}
	}
	return Kind{Type: types[name]}
}

// Placeholders returns the parts of an utterance that names slots in place of values. The function gives the slot of each match.
func Placeholders(text string, placeholder *regexp.Regexp, slot func(groups []string) string) (parts []Part) {
	matches := placeholder.FindAllStringSubmatch(text, -1)
	for i, between := range placeholder.Split(text, -1) {
		parts = append(parts, Part{Text: between})
		if i < len(matches) {
			parts = append(parts, Part{Slot: slot(matches[i])})
		}
	}
	return parts
}
