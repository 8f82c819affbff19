package autonomous

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/autonomous/tool"
	"trunkline/internal/plaintext"
	"trunkline/language"
)

const (
	// maxContextBytes is the most of the start context that may reach the model.
	maxContextBytes = 16_000
	maxOutputRunes  = 2000
	// secureEntry is the context value that gives a tool the caller's last secure entry.
	secureEntry = "secure_entry"
	masked      = "[masked]"
	// A shorter masked value is hidden only where it is a whole field, or it would match inside other words.
	shortestMasked = 4
)

// variables is the conversation's context in one turn. It gives tools every value, and the model only those that it may see.
type variables struct {
	def     *Definition
	turn    *dialog.Turn
	memory  *memory
	entry   string // the last secure entry
	catalog *language.Catalog
}

func (v Variable) accepts(text string) bool {
	switch tool.Typed(text, v.Type).(type) {
	case bool:
		return v.Type == "boolean"
	case json.Number:
		return true
	}
	return v.Type == "" || v.Type == "string"
}

// start checks the start context. The core then says the welcome.
func (x *exchange) start(ctx context.Context) error {
	for _, entry := range x.def.Context {
		name, variable := entry.Key, entry.Value
		if x.turn.State.Context[name] == "" && variable.Default != "" {
			put(&x.turn.State.Context, name, variable.Default)
		}
		switch value := x.turn.State.Context[name]; {
		case value == "" && variable.Required:
			return x.fail(fmt.Errorf("the start context lacks %s", name), "context.invalid")
		case value != "" && !variable.accepts(value):
			return x.fail(fmt.Errorf("the start context's %s is not a %s", name, variable.Type), "context.invalid")
		}
	}
	if x.variables.unmaskedBytes() > maxContextBytes {
		x.standard(dialog.ErrorResponse)
		x.result.Exit = &dialog.Exit{Kind: dialog.End, Reason: "request.too.large", Failed: true}
		return nil
	}
	return x.variables.compute(ctx)
}

func (vs *variables) unmaskedBytes() int {
	names := slices.Concat(vs.def.Context.Keys(), vs.def.Remember.Keys(), dialog.Variables(vs.def.Goal+vs.def.Instructions))
	size := 0
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if !vs.def.masks(name) {
			size += len(vs.value(name))
		}
	}
	return size
}

// entryCard is the name in a state's Cards of a secure entry that holds a card number.
const entryCard = "entry"

// keepEntry remembers a secure entry for tools. A card number is kept out of the stored memory.
func (vs *variables) keepEntry(entry string) {
	vs.entry, vs.memory.Entry = entry, entry
	vs.turn.State.Cards = maps.Clone(vs.turn.State.Cards)
	delete(vs.turn.State.Cards, entryCard)
	if vs.turn.Input.Redact(entry) != entry {
		vs.memory.Entry = ""
		put(&vs.turn.State.Cards, entryCard, entry)
	}
}

// value returns a context value as tools see it.
func (vs *variables) value(name string) string {
	if name == secureEntry {
		return vs.entry
	}
	return vs.call().Value(name)
}

// visible returns a context value as the model sees it.
func (vs *variables) visible(name string) string {
	if vs.def.masks(name) || name == secureEntry {
		return ""
	}
	if name == "weekday" {
		return vs.turn.Speaker.Weekday()
	}
	return vs.turn.Input.Redact(vs.value(name))
}

// withContext gives a response the context as it now is, in which a masked value is kept out of the records.
func (vs *variables) withContext(given dialog.Values) dialog.Values {
	values := dialog.Values{}
	for name, text := range vs.turn.State.Context {
		variable, _ := find(vs.def.Context, name)
		if !reserved(name) || variable.Masked {
			value := dialog.Value{Text: text, Raw: conditionValue(text, variable.Type), Secret: variable.Masked}
			values[name], values["context."+name] = value, value
		}
	}
	maps.Copy(values, given)
	return values
}

func conditionValue(text, jsonType string) any {
	value := tool.Typed(text, jsonType)
	if number, ok := value.(json.Number); ok {
		value, _ = number.Float64()
	}
	return value
}

// hide returns a value from a tool without the masked values that it may echo, and without card numbers.
func (vs *variables) hide(value any) any {
	switch value := value.(type) {
	case nil, bool:
		return value
	case string:
		return vs.turn.Input.Redact(vs.mask(value))
	case []any:
		hidden := make([]any, len(value))
		for i, item := range value {
			hidden[i] = vs.hide(item)
		}
		return hidden
	case map[string]any:
		hidden := make(map[string]any, len(value))
		for key, item := range value {
			hidden[vs.mask(key)] = vs.hide(item)
		}
		return hidden
	}
	if text := action.Text(value); vs.hide(text) != text {
		return masked
	}
	return value
}

func (vs *variables) mask(text string) string {
	secrets := []string{vs.entry}
	for _, entry := range vs.def.Context {
		if entry.Value.Masked {
			secrets = append(secrets, vs.value(entry.Key))
		}
	}
	slices.SortFunc(secrets, func(a, b string) int { return len(b) - len(a) }) // one may contain another
	for _, secret := range secrets {
		if secret != "" && (len(secret) >= shortestMasked || text == secret) {
			text = dialog.ReplaceEchoes(text, secret, masked)
		}
	}
	return text
}

// compute runs the author's code, whose result goes into the context.
func (vs *variables) compute(ctx context.Context) error {
	if vs.def.BeforeTurn == nil {
		return nil
	}
	values, err := vs.def.BeforeTurn.Run(ctx, vs.turn.Input.Text, vs.call().CodeContext())
	if err != nil {
		return fmt.Errorf("before_turn: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if reserved(name) && name != "escalation" {
			return errors.New("before_turn: the code sets a built-in value")
		}
		text := action.Text(values[name])
		if !vs.def.masks(name) {
			text = plaintext.Shorten(vs.mask(text), maxOutputRunes)
		}
		put(&vs.turn.State.Context, name, text)
		if !slices.Contains(vs.memory.Computed, name) {
			vs.memory.Computed = append(vs.memory.Computed, name)
		}
	}
	return nil
}

// keep notes those of a tool's inputs and outputs that belong in the end context.
func (vs *variables) keep(name string, inputs, outputs map[string]any) {
	for _, entry := range vs.def.EndContext {
		for prefix, values := range map[string]map[string]any{name + ".inputs.": inputs, name + ".outputs.": outputs} {
			if field, ok := strings.CutPrefix(entry.Value, prefix); ok && values[field] != nil {
				put(&vs.memory.Outputs, entry.Key, vs.withoutEntry(plaintext.Shorten(action.Text(values[field]), maxOutputRunes)))
			}
		}
	}
}

func (vs *variables) withoutEntry(text string) string {
	if text != "" && text == vs.entry {
		return dialog.Hidden
	}
	return text
}

func (vs *variables) endContext() map[string]string {
	values := maps.Clone(vs.memory.Outputs)
	for _, entry := range vs.def.EndContext {
		if name, ok := strings.CutPrefix(entry.Value, "context."); ok && vs.turn.State.Context[name] != "" {
			put(&values, entry.Key, plaintext.Shorten(vs.turn.State.Context[name], maxOutputRunes))
		}
	}
	return values
}

// EndContext returns the end context of a conversation that leaves by an exit which the engine did not choose.
func (e *Engine) EndContext(state dialog.State) map[string]string {
	x, err := e.begin(dialog.Turn{State: state})
	if err != nil {
		return nil // the turn has reported it
	}
	return x.variables.endContext()
}

// Private returns the names under which the end context holds masked values.
func (e *Engine) Private() []string { return e.def.MaskedOutputs() }
