package authoring

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/internal/yamlfile"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/draft"
)

// wholeFile lets a body hold the largest agent file, and its tree.
func (s *Service) wholeFile() func(*huma.Operation) { return s.api.LargeJSON(4 * yamlfile.MaxSize) }

func (s *Service) registerDrafts() {
	api.Register(s.api, api.Edit, "POST /v1/agents", "Create, import or copy an agent, as a draft", s.create, s.wholeFile())
	api.Register(s.api, api.View, "POST /v1/agents/{id}/check", "Check a draft without saving it", s.check, s.wholeFile())
	api.Register(s.api, api.Edit, "PUT /v1/agents/{id}/draft", "Save the draft, even if it has problems", s.save, s.wholeFile())
	api.Register(s.api, api.Edit, "POST /v1/merges", "Merge two people's edits of an agent or a text, and list what clashes", merge, s.wholeFile())
	api.Register(s.api, api.Edit, "POST /v1/agents/{id}/renames", "Rename a part of a draft wherever it is used, without saving it", s.rename, s.wholeFile())
}

// NewAgent is an agent file and the id to give it.
type NewAgent struct {
	ID     string `json:"id,omitempty" doc:"By default the source's own."`
	Name   string `json:"name,omitempty" maxLength:"100" doc:"Replaces the source's display_name."`
	Source string `json:"source" doc:"YAML or JSON."`
}

var agentID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$`)

func (s *Service) create(ctx context.Context, in *struct{ Body NewAgent }) (*api.Out[AgentCard], error) {
	id, source, err := in.Body.named()
	if err != nil {
		return nil, err
	}
	if err := agentfile.Screen(ctx, source); err != nil {
		return nil, api.Invalid("source", err.Error())
	}
	err = store.ErrConflict
	if s.gateway.AgentSet().File(id) == nil {
		err = s.store.Agents.Add(ctx, id, source, api.UserOf(ctx).Email)
	}
	if errors.Is(err, store.ErrConflict) {
		return nil, api.Invalid("id", fmt.Sprintf("There is an agent %q already.", id))
	} else if err != nil {
		return nil, err
	}
	return api.Reply(s.card(store.Agent{ID: id, Draft: source, Revision: 1}), s.api.Record(ctx, "agent", id, "Created the agent"))
}

// named returns the source with its new id and name.
func (n NewAgent) named() (id, source string, err error) {
	d, err := draft.Parse(n.Source)
	if err != nil {
		return "", "", api.Invalid("source", err.Error())
	}
	if n.ID != "" {
		d.Set("id", n.ID)
	}
	if n.Name != "" {
		d.Set("display_name", n.Name)
	}
	id = d.Text("id")
	if !agentID.MatchString(id) {
		return "", "", api.Invalid("id", "An id is up to 64 letters, digits, -, _ and . and starts with a letter or a digit.")
	}
	source, err = d.Source()
	return id, source, err
}

// DraftEdit is a draft's text, with or without the changes that a form has made to it.
type DraftEdit struct {
	Source string `json:"source"`
	Tree   any    `json:"tree,omitempty" doc:"The whole definition, in the shape that GET /v1/editor gives. It is merged into the source, whose comments and order stay. To keep a moved step's comments, give each step of its intent the key was, with its path in the source's intent or empty if it is new."`
}

// CheckedDraft is a draft as text and as a tree, with what keeps it from being published.
type CheckedDraft struct {
	Source   string             `json:"source"`
	Kind     string             `json:"kind"`
	Tree     any                `json:"tree,omitempty" doc:"Left out if the source is not YAML."`
	Problems []yamlfile.Problem `json:"problems"`
	Gaps     []string           `json:"gaps,omitempty" doc:"What the agent's languages lack, and its actions that work only in tests. It can be published all the same."`
	Revision int                `json:"revision,omitempty" doc:"After saving."`
}

// merged returns the source with the tree's changes.
func (e DraftEdit) merged() (string, error) {
	if len(e.Source) > yamlfile.MaxSize {
		return "", api.Invalid("source", fmt.Sprintf("An agent can be at most %d MB.", yamlfile.MaxSize>>20))
	}
	if e.Tree == nil {
		return e.Source, nil
	}
	d, err := draft.Parse(e.Source)
	if err == nil {
		err = d.Merge(draft.ShapeOf(agentfile.KindOf(e.Source)), e.Tree)
	}
	if err != nil {
		return "", api.Invalid("tree", err.Error())
	}
	return d.Source()
}

func (s *Service) examine(ctx context.Context, id string, edit DraftEdit) (checked CheckedDraft, err error) {
	checked.Source, err = edit.merged()
	if err != nil {
		return checked, err
	}
	if err := agentfile.Screen(ctx, checked.Source); err != nil {
		return checked, api.Invalid("source", err.Error())
	}
	set := s.gateway.AgentSet()
	def, problems := set.Check(id, checked.Source)
	checked.Kind, checked.Problems = dialog.Scripted, problems
	if len(problems) == 0 || set.File(id) != nil {
		checked.Gaps = def.Gaps()
	}
	if def.Autonomous() != nil {
		checked.Kind = dialog.Autonomous
	}
	if set.File(id) != nil {
		checked.Problems = []yamlfile.Problem{} // an agent from a file may do what the studio forbids
	}
	if d, err := draft.Parse(checked.Source); err == nil {
		shape := draft.ShapeOf(checked.Kind)
		checked.Tree, checked.Problems = d.Tree(shape), forForms(checked.Problems, d, shape)
	}
	return checked, nil
}

func (s *Service) check(ctx context.Context, in *struct {
	api.ByID
	Body DraftEdit
}) (*api.Out[CheckedDraft], error) {
	return api.Reply(s.examine(ctx, in.ID, in.Body))
}

// DraftSave is an edit, and the revision that it began with.
type DraftSave struct {
	DraftEdit
	Revision int `json:"revision" doc:"If someone has saved since, the answer is 409."`
}

func (s *Service) save(ctx context.Context, in *struct {
	api.ByID
	Body DraftSave
}) (*api.Out[CheckedDraft], error) {
	agent, err := s.editable(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	checked, err := s.examine(ctx, in.ID, in.Body.DraftEdit)
	if err != nil {
		return nil, err
	}
	err = s.store.Agents.SaveDraft(ctx, in.ID, in.Body.Revision, checked.Source, api.UserOf(ctx).Email)
	if errors.Is(err, store.ErrConflict) {
		return nil, overtaken(agent)
	} else if err != nil {
		return nil, err
	}
	checked.Revision = in.Body.Revision + 1
	return api.Reply(checked, s.recordSave(ctx, in.ID, savedDraft+draft.Summary(agent.Draft, checked.Source, checked.Kind)))
}

const (
	savedDraft = "Saved the draft"
	sitting    = 15 * time.Minute
)

// recordSave logs a save, unless its author has just saved the same parts. The editor saves at every pause in typing.
func (s *Service) recordSave(ctx context.Context, id, summary string) error {
	recent, err := s.store.Changes.List(ctx, store.ChangeFilter{Kind: "agent", Subject: id, Limit: 20})
	if err != nil {
		return err
	}
	for _, change := range recent {
		if change.Who != api.UserOf(ctx).Email || !strings.HasPrefix(change.Summary, savedDraft) || time.Since(change.At) > sitting {
			break
		}
		if change.Summary == summary {
			return nil
		}
	}
	return s.api.Record(ctx, "agent", id, summary)
}

func overtaken(agent store.Agent) error {
	return huma.Error409Conflict(agent.EditedBy + " has saved this draft since you opened it.")
}
