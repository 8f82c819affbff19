package authoring

import (
	"context"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/scripted"
	"trunkline/internal/yamlfile"
	"trunkline/studio/api"
)

func (s *Service) registerCanvas() {
	api.Register(s.api, api.View, "POST /v1/editor/steps", "List the steps that an intent's shorthand stands for", s.shortSteps, s.wholeFile())
	api.Register(s.api, api.View, "POST /v1/editor/variables", "List the variables that one text of a draft may read", s.variables, s.wholeFile())
}

// inspectTree reads a definition, or a part of one, that a form has made. It may have problems.
func (s *Service) inspectTree(ctx context.Context, tree map[string]any) (*agentfile.Definition, *yamlfile.File, error) {
	edit := DraftEdit{Source: "kind: " + dialog.Scripted, Tree: tree}
	if tree["kind"] == dialog.Autonomous {
		edit.Source = "kind: " + dialog.Autonomous
	}
	source, err := edit.merged()
	if err != nil {
		return nil, nil, err
	}
	if err := agentfile.Screen(ctx, source); err != nil {
		return nil, nil, api.Invalid("tree", err.Error())
	}
	def, file := s.gateway.AgentSet().Reader().Inspect("draft", []byte(source), nil)
	return def, file, nil
}

// inspectEntry is inspectTree for a scripted agent that has only one intent, action or the like, under the name that it is given.
func (s *Service) inspectEntry(ctx context.Context, section, name string, entry map[string]any) (*scripted.Definition, *yamlfile.File, error) {
	def, file, err := s.inspectTree(ctx, map[string]any{section: []any{[]any{name, entry}}})
	if err != nil {
		return nil, nil, err
	}
	return def.Scripted(), file, nil
}

// StepsRequest is an intent or a flow.
type StepsRequest struct {
	Intent map[string]any `json:"intent" doc:"As a tree."`
}

func (s *Service) shortSteps(ctx context.Context, in *struct{ Body StepsRequest }) (*api.Out[[]scripted.ShortStep], error) {
	def, _, err := s.inspectEntry(ctx, "intents", "drawn", in.Body.Intent)
	if err != nil {
		return nil, err
	}
	if len(def.Intents) == 0 {
		return nil, api.Invalid("intent", "This cannot be read as an intent.")
	}
	return api.List(def.Intents[0].Value.ShortSteps(), nil)
}

// VariablesRequest is a place in a draft.
type VariablesRequest struct {
	Tree map[string]any `json:"tree" doc:"The whole definition."`
	Path string         `json:"path" example:"intents.pay.steps[2].say[0].text"`
}

// VariablesAtPlace are those that a text may read.
type VariablesAtPlace struct {
	Syntax    dialog.Syntax                `json:"syntax,omitempty" enum:"template,request,expression" doc:"Left out if the text reads no variables."`
	Variables []agentfile.ReadableVariable `json:"variables,omitempty"`
}

func (s *Service) variables(ctx context.Context, in *struct{ Body VariablesRequest }) (*api.Out[VariablesAtPlace], error) {
	def, _, err := s.inspectTree(ctx, in.Body.Tree)
	if err != nil {
		return nil, err
	}
	syntax, variables := def.VariablesAt(in.Body.Path)
	if syntax == dialog.InRequest {
		for _, name := range s.gateway.AgentSet().Secrets() {
			variables = append(variables, agentfile.ReadableVariable{Name: "secrets." + name, About: "secret"})
		}
	}
	return api.Reply(VariablesAtPlace{syntax, variables}, nil)
}
