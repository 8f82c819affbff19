package library

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"golang.org/x/text/language"

	"trunkline/dialog/knowledge"
	"trunkline/store"
	"trunkline/studio/api"
)

// routes is the library's part of the API.
type routes struct {
	*Library
	api   *api.Server
	users func(context.Context) (map[string][]string, error)
}

// Register adds the routes for knowledge to the API. users returns the agents that search each base.
func (l *Library) Register(server *api.Server, users func(context.Context) (map[string][]string, error)) {
	r := routes{l, server, users}
	api.Register(server, api.View, "GET /v1/knowledge", "List knowledge bases", r.list)
	api.Register(server, api.Edit, "POST /v1/knowledge", "Create a knowledge base", r.create)
	api.Register(server, api.View, "GET /v1/knowledge/{base}", "Get a knowledge base with its documents and usage", r.get)
	api.Register(server, api.Edit, "PUT /v1/knowledge/{base}", "Change a knowledge base's title and description", r.rename)
	api.Register(server, api.Edit, "DELETE /v1/knowledge/{base}", "Delete a knowledge base that no agent uses", r.delete)
	api.Register(server, api.View, "POST /v1/knowledge/{base}/search", "Try a search", r.search)
	r.registerDocuments()
}

// ByBase is the input of a route under one base.
type ByBase struct {
	Base string `path:"base"`
}

// BaseDetail is a knowledge base, what it holds and who uses it.
type BaseDetail struct {
	store.KnowledgeBase
	Indexed   bool                      `json:"indexed" doc:"This node's searches find all that it holds."`
	UsedBy    []string                  `json:"used_by" doc:"Agents whose draft or live version searches it."`
	Documents []store.KnowledgeDocument `json:"documents"`
	Usage     []store.KnowledgeUse      `json:"usage"`
}

func (r routes) detail(ctx context.Context, base store.KnowledgeBase, users []string) (BaseDetail, error) {
	documents, err := r.store.Knowledge.Documents(ctx, base.Name, false)
	usage, usageErr := r.store.Knowledge.Usage(ctx, base.Name)
	index, current := r.current(base)
	return BaseDetail{
		KnowledgeBase: base, Indexed: current && !index.Indexing(), UsedBy: append([]string{}, users...),
		Documents: append([]store.KnowledgeDocument{}, documents...), Usage: append([]store.KnowledgeUse{}, usage...),
	}, errors.Join(err, usageErr)
}

func (r routes) list(ctx context.Context, _ *struct{}) (*api.Out[[]BaseDetail], error) {
	bases, err := r.store.Knowledge.Bases(ctx)
	users, usersErr := r.users(ctx)
	details := make([]BaseDetail, len(bases))
	for i := 0; i < len(bases) && err == nil; i++ {
		details[i], err = r.detail(ctx, bases[i], users[bases[i].Name])
	}
	return api.List(details, errors.Join(err, usersErr))
}

func (r routes) get(ctx context.Context, in *ByBase) (*api.Out[BaseDetail], error) {
	base, err := r.store.Knowledge.Base(ctx, in.Base)
	users, usersErr := r.users(ctx)
	if err := errors.Join(err, usersErr); err != nil {
		return nil, err
	}
	return api.Reply(r.detail(ctx, base, users[base.Name]))
}

// NewBase is a knowledge base to be made.
type NewBase struct {
	Name        string `json:"name" doc:"Its id, which agents refer to. Spaces become hyphens."`
	Title       string `json:"title,omitempty" maxLength:"100" doc:"By default its name."`
	Description string `json:"description,omitempty" maxLength:"500"`
	Language    string `json:"language,omitempty" doc:"Of its documents; English by default."`
}

var baseName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$`)

func (r routes) create(ctx context.Context, in *struct{ Body NewBase }) (*api.Out[store.KnowledgeBase], error) {
	name := strings.Join(strings.Fields(in.Body.Name), "-")
	if !baseName.MatchString(name) {
		return nil, api.Invalid("name", "An id is up to 64 Latin letters, digits, - and _.")
	}
	tag, err := language.Parse(cmp.Or(in.Body.Language, "en"))
	if err != nil {
		return nil, api.Invalid("language", "Give a language's tag, such as en or es-MX.")
	}
	base := store.KnowledgeBase{Name: name, Title: cmp.Or(strings.TrimSpace(in.Body.Title), name), Description: in.Body.Description, Language: tag.String()}
	if err := r.store.Knowledge.AddBase(ctx, base); errors.Is(err, store.ErrConflict) {
		return nil, api.Invalid("name", "There is a knowledge base with this id already.")
	} else if err != nil {
		return nil, err
	}
	return api.Reply(base, r.api.Record(ctx, "knowledge", base.Name, "Created the knowledge base"))
}

// BaseTitle is what people see of a knowledge base. Agents go on referring to it by its name.
type BaseTitle struct {
	Title       string `json:"title" maxLength:"100"`
	Description string `json:"description" maxLength:"500"`
}

func (r routes) rename(ctx context.Context, in *struct {
	ByBase
	Body BaseTitle
}) (*api.Out[store.KnowledgeBase], error) {
	base, err := r.store.Knowledge.Base(ctx, in.Base)
	if err != nil {
		return nil, err
	}
	summary := "Changed the description"
	if title := strings.TrimSpace(in.Body.Title); title == "" {
		return nil, api.Invalid("title", "Give the knowledge base a name.")
	} else if title != base.Title {
		summary, base.Title = "Renamed "+base.Title+" to "+title, title
	}
	base.Description = in.Body.Description
	if err := r.store.Knowledge.RenameBase(ctx, base); err != nil {
		return nil, err
	}
	return api.Reply(base, r.api.Record(ctx, "knowledge", base.Name, summary))
}

func (r routes) delete(ctx context.Context, in *ByBase) (*struct{}, error) {
	users, err := r.users(ctx)
	if err != nil {
		return nil, err
	}
	if ids := users[in.Base]; len(ids) > 0 {
		return nil, huma.Error409Conflict("This knowledge base is used by " + strings.Join(ids, " and ") + ". Take it out of their drafts and live versions first.")
	}
	if err := r.store.Knowledge.DeleteBase(ctx, in.Base); err != nil {
		return nil, err
	}
	return nil, r.api.Record(ctx, "knowledge", in.Base, "Deleted the knowledge base")
}

// Question is a search to try.
type Question struct {
	Question   string   `json:"question" minLength:"1" maxLength:"2000"`
	Categories []string `json:"categories,omitempty"`
}

// Passage is one result of a search.
type Passage struct{ knowledge.Result }

func (r routes) search(ctx context.Context, in *struct {
	ByBase
	Body Question
}) (*api.Out[[]Passage], error) {
	base, err := r.store.Knowledge.Base(ctx, in.Base)
	if err != nil {
		return nil, err
	}
	i, err := r.upToDate(ctx, base)
	if err != nil {
		return nil, err
	}
	results, err := i.Search(ctx, in.Body.Question, knowledge.Query{Categories: in.Body.Categories})
	var passages []Passage
	for _, result := range results {
		passages = append(passages, Passage{result})
	}
	return api.List(passages, err)
}
