package authoring

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/gosimple/unidecode"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/entity"
	"trunkline/examples"
	"trunkline/studio/api"
	"trunkline/studio/draft"
)

func (s *Service) registerEditor() {
	api.Register(s.api, api.View, "GET /v1/editor", "Get the shapes of definitions, and the names that they may use", s.editor)
	api.Register(s.api, api.View, "POST /v1/editor/sample", "See a response as a channel would get it", s.sample)
	api.Register(s.api, api.Edit, "POST /v1/editor/variants", "Have the language model suggest more utterances", s.variants)
	api.Register(s.api, api.Edit, "GET /v1/editor/id", "Suggest an id for a name in any script", suggestID)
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
	Language string `json:"language" maxLength:"35"`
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

// SuggestedID is a name in small Latin letters and digits, with hyphens between its words.
type SuggestedID struct {
	ID string `json:"id" doc:"Empty if the name has no letter or digit."`
}

const longestID = 64

var idWord = regexp.MustCompile(`[a-z0-9]+`)

func suggestID(_ context.Context, in *struct {
	Name string `query:"name" maxLength:"500"`
}) (*api.Out[SuggestedID], error) {
	latin := strings.NewReplacer("'", "", "`", "", "[?]", "").Replace(unidecode.Unidecode(in.Name))
	id := strings.Join(idWord.FindAllString(strings.ToLower(latin), -1), "-")
	return api.Reply(SuggestedID{strings.TrimSuffix(id[:min(len(id), longestID)], "-")}, nil)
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
