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

// thinkingRule is the least thinking that a Claude model allows. Each refuses the others' way of asking for it.
type thinkingRule int

const (
	thinkingIfAsked thinkingRule = iota
	thinkingDisabled
	thinkingBetweenTools
	thinkingAlways
)

const noEffort = openai.ReasoningEffortNone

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
	// leastEffort is the effort to ask of a model that would otherwise reason at length. It may be empty.
	leastEffort string

	thinking thinkingRule
	// noThoughts says that Claude's thinking blocks are refused when they come back.
	noThoughts bool
}

var (
	alwaysReasons      = regexp.MustCompile(`^gpt-(6-astra|6\.1-sol)`)
	alwaysThinks       = regexp.MustCompile(`(?i)deepseek-r1|qwq|thinking`)
	reasonsOrCalls     = regexp.MustCompile(`^gpt-(5\.[4-9]|6)`)
	olderClaude        = regexp.MustCompile(`claude-(3|[a-z]+-4)`)
	claudeAlwaysThinks = regexp.MustCompile(`claude-(opus-5-5|fable|mythos)`)
)

// leastEfforts is searched in order.
var leastEfforts = []struct {
	models *regexp.Regexp
	effort string
}{
	{regexp.MustCompile(`gemini-2\.5-flash`), noEffort},
	{regexp.MustCompile(`gemini-3-flash|^gpt-5(-mini|-nano)?(-20|$)`), "minimal"},
	{regexp.MustCompile(`gemini-(2\.5|[3-9])|^o[134]|gpt-oss`), openai.ReasoningEffortLow},
}

func guessLeastEffort(provider, model string) string {
	for _, known := range leastEfforts {
		if known.models.MatchString(model) {
			return known.effort
		}
	}
	if provider == "openai" || provider == "azure" || alwaysThinks.MatchString(model) {
		return ""
	}
	return noEffort
}

func guessClaude(model string) dialect {
	switch {
	case olderClaude.MatchString(model):
		return dialect{}
	case claudeAlwaysThinks.MatchString(model):
		return dialect{thinking: thinkingAlways, noTemperature: true}
	case strings.Contains(model, "claude-sonnet-5-5"):
		return dialect{thinking: thinkingBetweenTools, noTemperature: true}
	}
	return dialect{thinking: thinkingDisabled, noTemperature: true}
}

func guessDialect(provider, model string) dialect {
	if provider == "anthropic" {
		return guessClaude(model)
	}
	d := dialect{signsCalls: strings.Contains(model, "gemini"), thinksUntagged: alwaysThinks.MatchString(model)}
	switch {
	case alwaysReasons.MatchString(model):
		d.tools = toolsNever
	case reasonsOrCalls.MatchString(model):
		d.tools = toolsWithoutReasoning
	default:
		d.leastEffort = guessLeastEffort(provider, model)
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
	return cmp.Or(configured, d.leastEffort)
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
	case refusal.Param == "temperature", refusal.Mentions("temperature") && !d.noTemperature:
		d.noTemperature = true
	case d.leastEffort != "" && (refusal.Mentions("reasoning") || refusal.Mentions("think") || refusal.Mentions("chat_template")):
		d.leastEffort = ""
	case refusal.Mentions("thinking") && refusal.Mentions("block") && !d.noThoughts && request.hasThoughts():
		d.noThoughts = true
	case refusal.Mentions("thinking") && d.thinking != thinkingIfAsked:
		d.thinking = min(d.thinking+1, thinkingAlways)
	case aboutReasoning && (len(request.Tools) > 0 || d.tools != toolsAlways):
		d.tools = min(d.tools+1, toolsNever)
	}
	return d
}
