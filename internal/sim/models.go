package sim

import (
	"cmp"
	"net/http"
	"strings"
	"time"
)

// Retire gives a model a shutdown date, after which it is refused.
func (o *OpenAI) Retire(model string, date time.Time) { o.shutdowns.Store(model, date) }

// Deploy makes name another name of a model, as an Azure deployment or a proxy does.
func (o *OpenAI) Deploy(name, model string) { o.deployments.Store(name, model) }

func (o *OpenAI) retired(model string) bool {
	date, ok := o.shutdowns.Load(model)
	return ok && time.Now().After(date.(time.Time))
}

func (o *OpenAI) modelNamed(name string) string {
	model, _ := o.deployments.Load(name)
	deployed, _ := model.(string)
	return cmp.Or(deployed, name)
}

func (o *OpenAI) listModels(w http.ResponseWriter, _ *http.Request) {
	models := []object{{"id": "gpt-6-luna", "shutdown_date": nil}}
	for model, date := range o.shutdowns.Range {
		models = append(models, object{"id": model, "shutdown_date": date.(time.Time).Format(time.DateOnly)})
	}
	writeJSON(w, object{"object": "list", "data": models})
}

// modelProblem returns the parameter that a model refuses in a chat request, and the message that says why.
func modelProblem(model, azureVersion string, request ChatRequest) (param, message string) {
	is := func(prefix string) bool { return strings.HasPrefix(model, prefix) }
	reasons := request.ReasoningEffort != "none"
	switch {
	case azureVersion != "" && azureVersion < "2024-12-01" && (is("o1") || is("o3") || is("o4")):
		return "api-version", "The model is enabled only for api versions 2024-12-01-preview and later."
	case is("gpt-4") && request.ReasoningEffort != "":
		return "reasoning_effort", "Unrecognized request argument supplied: reasoning_effort"
	case is("gpt-6-astra") && !reasons:
		return "reasoning_effort", "Unsupported value: 'reasoning_effort' does not support 'none' with this model."
	case (is("gpt-6") || is("gpt-5.6")) && reasons && len(request.Tools) > 0:
		return "reasoning_effort", "Function tools with reasoning_effort are not supported in /v1/chat/completions. Use /v1/responses."
	case is("gpt-6") && reasons && request.Temperature != nil:
		return "temperature", "Unsupported value: 'temperature' is not supported with this model."
	}
	for _, m := range request.Messages {
		if len(m.Calls) == 0 {
			continue
		}
		signature := m.Calls[0].Extra.Google.Signature
		if is("gemini-3") && signature != Signature && signature != "skip_thought_signature_validator" {
			return "messages", "Function call is missing a thought_signature in functionCall parts."
		}
		if !is("gemini") && signature != "" {
			return "messages", "Unknown parameter: 'extra_content'."
		}
	}
	return "", ""
}

// Signature is the thought signature of the first call in each of Gemini's answers.
const Signature = "c2VhbGVk"
