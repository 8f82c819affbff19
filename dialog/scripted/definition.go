// Package scripted is the engine of agents that say only their author's words: it
// classifies what a caller says into an author's intents, and runs their steps.
//
// A turn has two halves. The understander reads the input and proposes commands, such as to start an intent or to
// fill a slot, and changes nothing. The commands then change the memory, and the interpreter runs the open form's steps
// until one of them needs an answer. The package starts no goroutines.
package scripted

import (
	"cmp"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/entity"
	"trunkline/dialog/flow"
	"trunkline/dialog/intent"
	"trunkline/internal/yamlfile"
)

// Fallback is the intent that an explanation shows when nothing matched.
const Fallback = "fallback"

// Definition is the part of an agent file that only scripted agents have.
type Definition struct {
	Understanding Understanding                `yaml:"understanding"`
	Entities      map[string]entity.Definition `yaml:"entities,omitempty"`
	Actions       map[string]action.Definition `yaml:"actions,omitempty"`
	Intents       yamlfile.Map[Intent]         `yaml:"intents"`
	// Flows are like intents, but only steps and other agents start them.
	Flows yamlfile.Map[Intent] `yaml:"flows,omitempty"`
	// Start names a flow that runs before the welcome.
	Start string `yaml:"start,omitempty"`
	// Builtins turns built-in intents off, by name.
	Builtins map[string]bool `yaml:"builtins,omitempty"`
	// Fallback says who answers a message that no intent has.
	Fallback FallbackSources `yaml:"fallback,omitempty"`
	// FollowUp is asked after an answer that leaves nothing open. A no to it ends the conversation.
	FollowUp dialog.Response `yaml:"follow_up,omitempty"`
}

// Understanding holds the settings that decide which intent a message has.
type Understanding struct {
	FallbackBelow      float64 `yaml:"fallback_below"`
	PartialGap         float64 `yaml:"partial_gap"`
	EntitySubstitution bool    `yaml:"entity_substitution"`
	SlotsFirst         bool    `yaml:"slots_first"`
	DetectLanguage     bool    `yaml:"detect_language"`
	KeepScores         int     `yaml:"keep_scores"` // in an explanation

	// Assist, if it is llm, has a language model read what the embedded engine is unsure of, for at most AssistWithin.
	Assist       string        `yaml:"assist,omitempty"`
	AssistWithin time.Duration `yaml:"assist_within"`
	AssistModel  string        `yaml:"assist_model,omitempty"`

	intent.Settings `yaml:",inline"`
}

// DefaultDefinition returns the settings of an agent that sets none.
func DefaultDefinition() Definition {
	return Definition{Understanding: Understanding{
		FallbackBelow: intent.DefaultFallbackBelow, PartialGap: intent.DefaultPartialGap, KeepScores: 5, Settings: intent.DefaultSettings(),
		EntitySubstitution: true, SlotsFirst: true, DetectLanguage: true, AssistWithin: 2 * time.Second,
	}}
}

// Intent is one thing that a caller may want, or a flow. It has Steps, or else the keys that are shorthand for steps.
type Intent struct {
	Title      dialog.Response `yaml:"title,omitempty"` // for "did you mean"; its name by default
	Utterances []Utterances    `yaml:"utterances,omitempty"`
	Key        string          `yaml:"key,omitempty"`   // a key that starts it
	Event      string          `yaml:"event,omitempty"` // an event that starts it

	EntryContexts []string  `yaml:"entry_contexts,omitempty"`
	ExitContexts  []Context `yaml:"exit_contexts,omitempty"`
	// ResetContexts clears every context before it sets its own.
	ResetContexts bool `yaml:"reset_contexts,omitempty"`

	// SideQuestion, if false, keeps it from interrupting a form.
	SideQuestion *bool `yaml:"side_question,omitempty"`
	// Urgent lets it interrupt any question.
	Urgent bool `yaml:"urgent,omitempty"`
	// Shared lets other agents lead into a flow.
	Shared bool `yaml:"shared,omitempty"`

	// Needs names the flows that must have been completed first.
	Needs []string    `yaml:"needs,omitempty"`
	Steps []flow.Step `yaml:"steps,omitempty"`

	Intro      dialog.Response    `yaml:"intro,omitempty"` // said once, before its first question
	Slots      yamlfile.Map[Slot] `yaml:"slots,omitempty"`
	Confirm    dialog.Response    `yaml:"confirm,omitempty"` // asked once every slot is filled
	ResetSlots *bool              `yaml:"reset_slots,omitempty"`

	Action    string          `yaml:"action,omitempty"`
	Comfort   dialog.Response `yaml:"comfort,omitempty"` // said if the action is slow
	OnFailure *Outcome        `yaml:"on_failure,omitempty"`

	Outcome     `yaml:",inline"`
	SetLanguage string         `yaml:"set_language,omitempty"`
	Listen      *dialog.Listen `yaml:"listen,omitempty"` // while its response plays, and for the answer
}

// Utterances are examples of an intent. In them, [words](slot) marks a slot's value.
type Utterances struct {
	Language string   `yaml:"language,omitempty"`
	Text     []string `yaml:"text"`
}

// Shorthand lets an utterance in the default language be written alone.
func (Utterances) Shorthand() string { return "text" }

// Context is one that an intent sets when it completes.
type Context struct {
	Name  string `yaml:"name"`
	Lasts *int   `yaml:"lasts,omitempty"` // for how many more intents; 0 clears it
	Carry *bool  `yaml:"carry,omitempty"` // the intent's values, to those that need the context
}

func (c Context) carries() bool { return *cmp.Or(c.Carry, new(true)) }

// Shorthand lets a context be written as its name.
func (Context) Shorthand() string { return "name" }

// Outcome is how an intent finishes.
type Outcome struct {
	Response dialog.Response `yaml:"response,omitempty"`
	Exit     []flow.Exit     `yaml:"exit,omitempty"` // the first that applies is taken
}

// Shorthand lets a failure branch be written as its response.
func (Outcome) Shorthand() string { return "response" }

// Exits returns where the definition can send a conversation, by the path of each intent and flow.
func (d *Definition) Exits() map[string][]flow.Exit {
	exits := map[string][]flow.Exit{}
	for _, s := range d.scripts(ignore) {
		for _, instruction := range s.program {
			exits[s.path] = append(exits[s.path], instruction.Exits...)
		}
	}
	return exits
}

// Slot is a value that an intent needs or accepts.
type Slot struct {
	Entity      string            `yaml:"entity"`
	Required    *bool             `yaml:"required,omitempty"`
	When        *dialog.Condition `yaml:"when,omitempty"`    // it is asked for only if this holds
	Valid       *dialog.Condition `yaml:"valid,omitempty"`   // a value is taken only if this holds with it
	Among       string            `yaml:"among,omitempty"`   // a list variable, whose members are the only values taken
	Default     string            `yaml:"default,omitempty"` // a template
	Prompt      dialog.Response   `yaml:"prompt,omitempty"`
	Suggestions []dialog.Choice   `yaml:"suggestions,omitempty"`
	Retry       dialog.Response   `yaml:"retry,omitempty"` // asked instead of the prompt after a miss
	Why         dialog.Response   `yaml:"why,omitempty"`   // said to a caller who asks why it is needed
	Help        dialog.Response   `yaml:"help,omitempty"`  // said to one who does not know it
	Retries     *int              `yaml:"retries,omitempty"`
	Confirm     dialog.Response   `yaml:"confirm,omitempty"` // true, or the read-back in the author's words
	Update      *bool             `yaml:"update,omitempty"`  // a caller may change it once it is filled
	After       []string          `yaml:"after,omitempty"`   // words before a value that give it this role
	Called      []string          `yaml:"called,omitempty"`  // what a caller calls it, to change it
	Listen      *dialog.Listen    `yaml:"listen,omitempty"`
	// TakesAnything says whether a text slot takes any words, even those of another request. By default its prompt decides.
	TakesAnything *bool `yaml:"takes_anything,omitempty"`
}

const (
	defaultRetries = 2
	defaultLasts   = 2
)

func (s *Slot) required() bool  { return *cmp.Or(s.Required, new(true)) }
func (s *Slot) updatable() bool { return *cmp.Or(s.Update, new(true)) }
func (s *Slot) retries() int    { return *cmp.Or(s.Retries, new(defaultRetries)) }
func (s *Slot) secure() bool    { return s.Listen != nil && s.Listen.Secure != nil && *s.Listen.Secure }

// readBack reports whether a value is read back, and in which words if they are the author's.
func (s *Slot) readBack() (own dialog.Response, wanted bool) {
	if len(s.Confirm) == 1 {
		switch strings.ToLower(s.Confirm[0].Text) {
		case "true", "yes", "on":
			return nil, true
		case "false", "no", "off":
			return nil, false
		}
	}
	return s.Confirm, len(s.Confirm) > 0
}

func (i *Intent) interrupts() bool { return *cmp.Or(i.SideQuestion, new(true)) }

func (i *Intent) keepsSlots() bool { return i.ResetSlots != nil && !*i.ResetSlots }
