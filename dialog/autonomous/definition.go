package autonomous

import (
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/autonomous/guard"
	"trunkline/dialog/autonomous/script"
	"trunkline/dialog/autonomous/tool"
	"trunkline/internal/yamlfile"
)

// Definition is an autonomous agent's own part of an agent file.
type Definition struct {
	Goal         string   `yaml:"goal"`
	Instructions string   `yaml:"instructions,omitempty"`
	Model        string   `yaml:"model,omitempty"`
	Temperature  *float64 `yaml:"temperature,omitempty"`
	// Speech is how the agent talks on calls: Pipeline, which empty also means, or Realtime.
	Speech string `yaml:"speech,omitempty"`
	// Detection tells another agent, which has this one as a tool, when to use it.
	Detection string `yaml:"detection,omitempty"`

	Context         yamlfile.Map[Variable] `yaml:"context,omitempty"`
	Remember        yamlfile.Map[string]   `yaml:"remember,omitempty"` // values that the model may save, with descriptions
	BeforeTurn      *script.Script         `yaml:"before_turn,omitempty"`
	EndContext      yamlfile.Map[string]   `yaml:"end_context,omitempty"` // outputs, with their sources
	EndContextLimit int                    `yaml:"end_context_limit"`

	Exits      Exits                         `yaml:"exits"`
	Paths      yamlfile.Map[Path]            `yaml:"paths,omitempty"`
	Tools      yamlfile.Map[tool.Definition] `yaml:"tools,omitempty"`
	Guardrails guard.Rules                   `yaml:"guardrails"`
	Repetition guard.Repetition              `yaml:"repetition,omitempty"`
}

// DefaultDefinition returns the settings of an agent that sets none.
func DefaultDefinition() Definition {
	return Definition{
		EndContextLimit: 50,
		Exits:           Exits{End: BuiltinExit{Enabled: true}, Escalate: BuiltinExit{Enabled: true}},
		Guardrails:      guard.Rules{Attempts: 3},
	}
}

// Variable is one value of the start context.
type Variable struct {
	Type        string `yaml:"type,omitempty"` // string (the default), number, integer or boolean
	Description string `yaml:"description,omitempty"`
	Default     string `yaml:"default,omitempty"`
	Required    bool   `yaml:"required,omitempty"`
	Masked      bool   `yaml:"masked,omitempty"` // for tools alone
}

// Shorthand lets a variable be written as its description.
func (Variable) Shorthand() string { return "description" }

// Exits are the two ways out that every agent has.
type Exits struct {
	End      BuiltinExit `yaml:"end_conversation"`
	Escalate BuiltinExit `yaml:"escalate_to_human_agent"`
}

// BuiltinExit holds the settings of one of the Exits.
type BuiltinExit struct {
	Enabled  bool            `yaml:"enabled"`
	Response dialog.Response `yaml:"response,omitempty"`
}

// Shorthand allows `end_conversation: off`.
func (BuiltinExit) Shorthand() string { return "enabled" }

// Path is a named way out. The one named "other" is taken after an error, and never by the model.
type Path struct {
	When         string            `yaml:"when,omitempty"`     // in words, for the model
	Requires     *dialog.Condition `yaml:"requires,omitempty"` // over the context; checked in code
	Instructions string            `yaml:"instructions,omitempty"`
	Response     dialog.Response   `yaml:"response,omitempty"`
	Mute         bool              `yaml:"mute,omitempty"`

	// A path has at most one of these. With none it ends the conversation.
	Agent    string `yaml:"agent,omitempty"`
	Transfer string `yaml:"transfer,omitempty"`
	Queue    string `yaml:"queue,omitempty"`
	// Flow names one of Agent's shared flows. The conversation comes back when that has finished.
	Flow string `yaml:"flow,omitempty"`
}

const (
	otherPath = "other"
	maxTools  = 128 // the chat API's limit
)

func (d *Definition) masks(name string) bool {
	variable, _ := find(d.Context, strings.TrimPrefix(name, "context."))
	return variable.Masked
}

// Shows reports whether the agent's model is shown a value of the start context.
func (d *Definition) Shows(name string) bool {
	names := slices.Concat(d.Context.Keys(), d.Remember.Keys(), dialog.Variables(d.Goal+d.Instructions))
	return !d.masks(name) && (slices.Contains(names, name) || slices.Contains(names, "context."+name))
}

// Masked returns the names of the start context's masked values.
func (d *Definition) Masked() []string {
	return slices.DeleteFunc(d.Context.Keys(), func(name string) bool { return !d.masks(name) })
}

// MaskedOutputs returns the names under which the end context holds masked values.
func (d *Definition) MaskedOutputs() []string {
	var names []string
	for _, entry := range d.EndContext {
		source := entry.Value
		if name, input, ok := strings.Cut(source, ".inputs."); ok {
			t, _ := find(d.Tools, name)
			source = t.FromContext[input]
		}
		if d.masks(source) {
			names = append(names, entry.Key)
		}
	}
	return names
}

// Dropped returns the outputs that an earlier version has and d lacks. Whatever comes next may rely on them.
func (d *Definition) Dropped(earlier *Definition) []string {
	var dropped []string
	for _, name := range earlier.EndContext.Keys() {
		if _, kept := find(d.EndContext, name); !kept {
			dropped = append(dropped, "end_context."+name)
		}
	}
	return dropped
}

func find[T any](entries yamlfile.Map[T], key string) (value T, ok bool) {
	for _, entry := range entries {
		if entry.Key == key {
			return entry.Value, true
		}
	}
	return value, false
}
