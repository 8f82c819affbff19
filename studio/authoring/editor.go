package authoring

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/entity"
	"trunkline/dialog/llm"
	"trunkline/examples"
	"trunkline/studio/api"
	"trunkline/studio/draft"
)

func (s *Service) registerEditor() {
	api.Register(s.api, api.View, "GET /v1/editor", "Get the shapes of definitions, and the names that they may use", s.editor)
	api.Register(s.api, api.View, "POST /v1/editor/sample", "See a response as a channel would get it", s.sample)
	api.Register(s.api, api.Edit, "POST /v1/editor/variants", "Have the language model suggest more utterances", s.variants)
	api.Register(s.api, api.View, "GET /v1/templates", "List the agents that a new one can start from", templates)
}

// EditorAids are what a page needs to draw the forms.
type EditorAids struct {
	Shapes   map[string]*draft.Shape `json:"shapes" doc:"By kind of agent."`
	Names    map[string][]string     `json:"names" doc:"Of agents, bases, entities, responses, secrets and targets."`
	HasModel bool                    `json:"has_model"`
}

func (s *Service) editor(context.Context, *struct{}) (*api.Out[EditorAids], error) {
	set := s.gateway.AgentSet()
	return api.Reply(EditorAids{
		Shapes: map[string]*draft.Shape{dialog.Scripted: draft.ShapeOf(dialog.Scripted), dialog.Autonomous: draft.ShapeOf(dialog.Autonomous)},
		Names: map[string][]string{
			"agents": slices.Sorted(maps.Keys(set.Agents)), "bases": set.Bases(), "secrets": set.Secrets(),
			"entities": entity.Builtins(), "responses": dialog.StandardResponses(), "targets": set.Services().Targets,
		},
		HasModel: set.Services().LLM != nil,
	}, nil)
}

// SampleRequest is a response and where it is said.
type SampleRequest struct {
	Response any    `json:"response" doc:"As a tree."`
	Channel  string `json:"channel" enum:"web,voice,sms,whatsapp,messenger,rcs,apple,email,letter"`
	Language string `json:"language" minLength:"2" maxLength:"35"`
}

func (s *Service) sample(ctx context.Context, in *struct{ Body SampleRequest }) (*api.Out[[]any], error) {
	source, err := DraftEdit{Source: "{}", Tree: map[string]any{"language": in.Body.Language, "welcome": in.Body.Response}}.merged()
	if err != nil {
		return nil, err
	}
	if err := agentfile.Screen(ctx, source); err != nil {
		return nil, api.Invalid("response", err.Error())
	}
	def, _ := s.gateway.AgentSet().Reader().Inspect("sample", []byte(source), nil)
	var replies []any
	for _, reply := range def.Sample(def.Welcome, dialog.Channel(in.Body.Channel)) {
		replies = append(replies, reply)
	}
	return api.List(replies, nil)
}

// VariantsRequest is an intent's utterances so far.
type VariantsRequest struct {
	Intent     string   `json:"intent" maxLength:"200"`
	Language   string   `json:"language" maxLength:"35"`
	Utterances []string `json:"utterances" minItems:"1" maxItems:"50"`
}

const (
	variantsWanted  = 10
	variantsTimeout = time.Minute
	variantsPrompt  = `You write training sentences for a contact centre's intent classifier. Write %d more things that different callers might say, ` +
		`in the language %s, with the same intent as the examples. Vary the length, the words and the formality. ` +
		`Where an example marks a value as [words](slot), mark values in the same way. Write one to a line, and nothing else.`
)

var listMark = regexp.MustCompile(`^\s*(\d+[.)]|[-*•])\s+`)

func (s *Service) variants(ctx context.Context, in *struct{ Body VariantsRequest }) (*api.Out[[]string], error) {
	model := s.gateway.AgentSet().Services().LLM
	if model == nil {
		return nil, huma.Error409Conflict("Suggestions need a language model; add an llm list to the deployment.")
	}
	ctx, cancel := context.WithTimeout(ctx, variantsTimeout)
	defer cancel()
	var answer llm.Text
	_, err := model.Stream(ctx, llm.Request{Messages: []llm.Message{
		{Role: llm.System, Text: fmt.Sprintf(variantsPrompt, variantsWanted, in.Body.Language)},
		{Role: llm.User, Text: "Intent: " + in.Body.Intent + "\n" + strings.Join(in.Body.Utterances, "\n")},
	}}, &answer)
	if err != nil {
		s.api.Log.Warn("the language model gave no utterances", "error", err)
		return nil, huma.Error502BadGateway("The language model did not answer. Try again.")
	}
	seen := map[string]bool{"": true}
	for _, utterance := range in.Body.Utterances {
		seen[strings.ToLower(utterance)] = true
	}
	var fresh []string
	for line := range strings.Lines(answer.String()) {
		line = strings.Trim(listMark.ReplaceAllString(line, ""), " \t\r\n\"“”`")
		if key := strings.ToLower(line); !seen[key] && !strings.HasSuffix(line, ":") && len(fresh) < variantsWanted {
			fresh, seen[key] = append(fresh, line), true
		}
	}
	return api.List(fresh, nil)
}

// Template is an agent to start from.
type Template struct {
	Name        string `json:"name"`
	Kind        string `json:"kind"`
	Description string `json:"description"`
	Source      string `json:"source"`
}

// templates returns the examples that need no files beside them. A copy is closed to the web until its author opens it.
func templates(context.Context, *struct{}) (*api.Out[[]Template], error) {
	files, err := fs.Glob(examples.Templates, "*/*.yaml")
	var all []Template
	for _, file := range files {
		data, _ := fs.ReadFile(examples.Templates, file)
		if def, err := agentfile.Parse(file, data, nil); err == nil {
			source := strings.Replace(string(data), "public: true\n", "", 1)
			all = append(all, Template{Name: cmp.Or(def.DisplayName, def.ID), Kind: def.Kind, Description: def.Description, Source: source})
		}
	}
	return api.List(all, err)
}
