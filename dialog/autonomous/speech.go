package autonomous

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/llm"
)

// The ways in which an agent talks on calls.
const (
	Pipeline = "pipeline" // through a recogniser, a language model and a voice
	Realtime = "realtime" // through a speech-to-speech model
)

// SpeechModel is a call's speech-to-speech model, for one turn. It stands in for the
// language model, and gives the call the sound of the words that it writes to an output.
type SpeechModel interface {
	Stream(ctx context.Context, request llm.Request, output llm.Output) (llm.Response, error)
	// Withdraw takes back the sound of the last reply. The call says in its own voice what was emitted of it and has not been heard.
	Withdraw()
}

type speechModelKey struct{}

// WithSpeechModel returns a context in whose turn the agent that has the call asks a speech-to-speech model first.
func WithSpeechModel(ctx context.Context, model SpeechModel) context.Context {
	return context.WithValue(ctx, speechModelKey{}, model)
}

// IsRealtime reports whether an agent talks through a speech-to-speech model on calls.
func IsRealtime(agent *dialog.Agent) bool {
	engine, ok := agent.Engine().(*Engine)
	return ok && engine.def.Speech == Realtime
}

// ModelAnswers reports whether the caller's next words go straight to the model, and not to a confirmation or another agent.
func ModelAnswers(state dialog.State) bool { return openIn(state) == openQuestion{} }

// stream asks the call's speech-to-speech model, if it has one. The language model carries on where that breaks off.
// An agent that works for another always writes, so that its own guardrails hold.
func (x *exchange) stream(request llm.Request, out *output) (llm.Response, error) {
	model, ok := out.ctx.Value(speechModelKey{}).(SpeechModel)
	if !ok || x.turn.State.Delegated() || x.once() {
		return x.services.Model.Stream(out.ctx, request, out)
	}
	out.voice = model
	response, err := model.Stream(out.ctx, request, out)
	if err == nil || out.ctx.Err() != nil {
		return response, err
	}
	x.spend(response.Usage)
	x.result.Explain.Degraded = err.Error()
	model.Withdraw()
	out.voice = nil
	return x.services.Model.Stream(out.ctx, llm.Resumed(request, out.Restart()), out)
}

// cardInput matches the names that an input for a payment card's secrets goes by.
var cardInput = regexp.MustCompile(`(?i)(card|cc)[_ -]?(number|num|no)$|^(credit|debit|payment)[_ -]?card$|^pan$|(^|[_ -])cv[vc]2?$`)

// checkSpeech refuses the settings that cannot hold when sound goes straight to a model and comes straight from it.
func (d *Definition) checkSpeech(report func(path, problem string)) {
	if d.Speech != "" {
		dialog.OneOf("speech", d.Speech, []string{Pipeline, Realtime}, report)
	}
	if d.Speech != Realtime {
		return
	}
	const remedy = "; remove this, or set speech: pipeline"
	if len(d.Guardrails.BlockedInput) > 0 {
		report("guardrails.blocked_input", "with speech: realtime the model hears the caller before their words can be blocked"+remedy)
	}
	if len(d.Guardrails.BlockedOutput) > 0 {
		report("guardrails.blocked_output", "with speech: realtime words cannot be blocked before they are said"+remedy)
	}
	if d.Guardrails.Moderation {
		report("guardrails.moderation", "with speech: realtime words cannot be moderated before they are heard or said"+remedy)
	}
	for _, entry := range d.Tools {
		inputs, _ := entry.Value.Inputs["properties"].(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(inputs)) {
			if cardInput.MatchString(name) && entry.Value.FromContext[name] == "" {
				report("tools."+entry.Key+".inputs", fmt.Sprintf("with speech: realtime a spoken card number cannot be kept from the model; "+
					"have it keyed, with listen: {secure: true} and from_context: {%s: %s}, or set speech: pipeline", name, secureEntry))
			}
		}
	}
}
