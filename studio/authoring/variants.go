package authoring

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/dialog"
	"trunkline/dialog/llm"
	"trunkline/studio/api"
)

// VariantsRequest asks for utterances of an intent. It needs a description or some utterances.
type VariantsRequest struct {
	Intent      string   `json:"intent" maxLength:"200"`
	Language    string   `json:"language" maxLength:"35"`
	Description string   `json:"description,omitempty" maxLength:"2000" doc:"What a caller with this intent wants."`
	Utterances  []string `json:"utterances,omitempty" maxItems:"50" doc:"Those that it has."`
	Slots       []string `json:"slots,omitempty" maxItems:"50" doc:"The names that values may be marked with."`
	Count       int      `json:"count,omitempty" minimum:"1" maximum:"50" default:"10"`
	Variety     string   `json:"variety,omitempty" enum:"low,medium,high" default:"medium"`
}

const (
	variantsTimeout = time.Minute
	variantsPrompt  = `You write training sentences for a contact centre's intent classifier. Write %d new things that different callers might say, ` +
		`in the language %s, all with the intent that is described or shown by examples. %s ` +
		`Mark a value of one of the intent's slots as [words](slot), and mark nothing else. Write one to a line, and nothing else.`
)

// varieties are given in words, since many models refuse a temperature.
var varieties = map[string]string{
	"low":    "Stay close to the words and the length of the description and the examples.",
	"medium": "Vary the length, the words and the formality.",
	"high": "Make each as unlike the others as you can: from two words to a rambling sentence, blunt or polite, " +
		"with slang, with the reason for calling, and some that only imply the request.",
}

var listMark = regexp.MustCompile(`^\s*(\d+[.)]|[-*•])\s+`)

func (s *Service) variants(ctx context.Context, in *struct{ Body VariantsRequest }) (*api.Out[[]string], error) {
	model := s.gateway.AgentSet().Services().LLM
	if model == nil {
		return nil, huma.Error409Conflict("Suggestions need a language model; add an llm list to the deployment.")
	}
	if strings.TrimSpace(in.Body.Description+strings.Join(in.Body.Utterances, "")) == "" {
		return nil, api.Invalid("description", "Say what the caller wants, since the intent has no utterances yet.")
	}
	ctx, cancel := context.WithTimeout(ctx, variantsTimeout)
	defer cancel()
	var answer llm.Text
	if _, err := model.Stream(ctx, in.Body.forModel(), &answer); err != nil {
		s.api.Log.Warn("the language model gave no utterances", "error", err)
		return nil, huma.Error502BadGateway("There are no suggestions, because " + dialog.Reason(err) + ".")
	}
	return api.List(in.Body.freshIn(answer.String()), nil)
}

func (v VariantsRequest) forModel() llm.Request {
	intent := fmt.Sprintf("Intent: %s\nDescription: %s\nSlots: %s\nExamples:\n%s",
		v.Intent, v.Description, strings.Join(v.Slots, ", "), strings.Join(v.Utterances, "\n"))
	return llm.Request{Messages: []llm.Message{
		{Role: llm.System, Text: fmt.Sprintf(variantsPrompt, v.Count, v.Language, varieties[v.Variety])},
		{Role: llm.User, Text: intent},
	}}
}

// freshIn returns the utterances of a model's answer that the intent lacks.
func (v VariantsRequest) freshIn(answer string) (fresh []string) {
	seen := map[string]bool{"": true}
	for _, utterance := range v.Utterances {
		seen[strings.ToLower(utterance)] = true
	}
	for line := range strings.Lines(answer) {
		line = strings.Trim(listMark.ReplaceAllString(line, ""), " \t\r\n\"“”`")
		if key := strings.ToLower(line); !seen[key] && !strings.HasSuffix(line, ":") && len(fresh) < v.Count {
			fresh, seen[key] = append(fresh, line), true
		}
	}
	return fresh
}
