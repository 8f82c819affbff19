package llm

import (
	"cmp"
	"errors"
	"net/http"
	"regexp"
	"strings"

	"github.com/sashabaranov/go-openai"

	"trunkline/internal/openaiapi"
)

// toolRule says when a model calls tools through the chat API. Otherwise it needs the Responses API.
type toolRule int

const (
	toolsAlways toolRule = iota
	toolsWithoutReasoning
	toolsNever
)

// dialect is what a model asks of a request. It is first guessed from the
// model's name, and then corrected by the server's answers, since an Azure
// deployment or a proxy may call a model anything.
type dialect struct {
	tools         toolRule
	noTemperature bool
	// signsCalls says that each tool call must come back with its thought signature, as on Gemini 3.
	signsCalls bool
	// thinksUntagged says that the chat template opens the model's thoughts, so only their closing tag is sent.
	thinksUntagged bool
}

var (
	alwaysReasons  = regexp.MustCompile(`^gpt-(6-astra|6\.1-sol)`)
	alwaysThinks   = regexp.MustCompile(`(?i)deepseek-r1|qwq|thinking`)
	reasonsOrCalls = regexp.MustCompile(`^gpt-(5\.[4-9]|6)`)
)

func guessDialect(model string) dialect {
	d := dialect{signsCalls: strings.Contains(model, "gemini"), thinksUntagged: alwaysThinks.MatchString(model)}
	switch {
	case alwaysReasons.MatchString(model):
		d.tools = toolsNever
	case reasonsOrCalls.MatchString(model):
		d.tools = toolsWithoutReasoning
	}
	return d
}

// effort returns the reasoning effort to ask for. A caller is waiting, so the
// default is the least that the model is known to take.
func (d dialect) effort(configured string) string {
	switch {
	case d.tools == toolsNever && (configured == "" || configured == openai.ReasoningEffortNone):
		return openai.ReasoningEffortLow
	case d.tools == toolsWithoutReasoning:
		return cmp.Or(configured, openai.ReasoningEffortNone)
	}
	return configured
}

// reasons reports whether the model reasons in a way that rules out tools on the chat API, and a temperature.
func (d dialect) reasons(configured string) bool {
	return d.tools != toolsAlways && d.effort(configured) != openai.ReasoningEffortNone
}

// corrected returns the dialect that a failed request points to. It is d itself if the failure has another cause.
func (d dialect) corrected(request Request, err error) dialect {
	refusal, ok := errors.AsType[*openaiapi.Refusal](err)
	if !ok || refusal.Status != http.StatusBadRequest {
		return d
	}
	aboutReasoning := refusal.Mentions("reasoning_effort") || refusal.Mentions("reasoning.effort") || refusal.Mentions("/responses")
	switch {
	case refusal.Mentions("thought_signature"):
		d.signsCalls = true
	case refusal.Param == "temperature":
		d.noTemperature = true
	case aboutReasoning && (len(request.Tools) > 0 || d.tools != toolsAlways):
		d.tools = min(d.tools+1, toolsNever)
	}
	return d
}
