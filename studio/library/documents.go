package library

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"path"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/dialog/knowledge"
	"trunkline/dialog/knowledge/extract"
	"trunkline/store"
	"trunkline/studio/api"
)

// ByDocument is the input of a route for one document.
type ByDocument struct {
	ByBase
	api.ByID
}

// Writing is a document that is written in the studio.
type Writing struct {
	Title    string `json:"title" maxLength:"255"`
	Category string `json:"category,omitempty" maxLength:"255" doc:"Nested ones are written cards/fees."`
	Text     string `json:"text" doc:"Plain text or Markdown."`
}

// Rewriting is a document's new text, and what that began with.
type Rewriting struct {
	Writing
	Edited time.Time `json:"edited,omitzero" required:"false" doc:"The document's, as it was read. If it is given, and someone has saved since, the answer is 409."`
}

func (r routes) registerDocuments() {
	large := r.api.LargeJSON(extract.MaxSize)
	api.Register(r.api, api.Edit, "POST /v1/knowledge/{base}/files", "Upload a file, in place of an earlier one of its name and category", r.upload, r.api.LargeFile(extract.MaxSize))
	api.Register(r.api, api.Edit, "POST /v1/knowledge/{base}/documents", "Write a document", func(ctx context.Context, in *struct {
		ByBase
		Body Writing
	}) (*api.Out[store.KnowledgeDocument], error) {
		return api.Reply(r.write(ctx, in.Base, store.KnowledgeDocument{ID: rand.Text()}, in.Body))
	}, large)
	api.Register(r.api, api.View, "GET /v1/knowledge/{base}/documents/{id}", "Get a document's text", func(ctx context.Context, in *ByDocument) (*api.Out[store.KnowledgeDocument], error) {
		return api.Reply(r.store.Knowledge.Document(ctx, in.Base, in.ID))
	})
	api.Register(r.api, api.Edit, "PUT /v1/knowledge/{base}/documents/{id}", "Rewrite a document", r.rewrite, large)
	api.Register(r.api, api.Edit, "DELETE /v1/knowledge/{base}/documents/{id}", "Delete a document", r.deleteDocument)
}

func cleanCategory(category string) string {
	return strings.Trim(path.Clean("/"+strings.TrimSpace(category)), "/")
}

func (r routes) upload(ctx context.Context, in *struct {
	ByBase
	Name     string `query:"name" required:"true" minLength:"1" maxLength:"255" doc:"The file's name, whose ending says what it is."`
	Category string `query:"category" maxLength:"255"`
	RawBody  []byte
}) (*api.Out[store.KnowledgeDocument], error) {
	base, err := r.store.Knowledge.Base(ctx, in.Base)
	if err != nil {
		return nil, err
	}
	d := store.KnowledgeDocument{ID: rand.Text(), Title: in.Name, Category: cleanCategory(in.Category), Uploaded: true}
	summary := "Uploaded " + d.Title
	d.Text, err = extract.Text(ctx, in.Name, in.RawBody, base.Language)
	if err == nil {
		err = knowledge.CheckSize(d.Text)
	}
	if err != nil {
		d.Text, d.Problem, summary = "", strings.TrimPrefix(err.Error(), in.Name+": "), summary+", which could not be read"
	}
	d, err = r.save(ctx, base.Name, d, summary)
	if errors.Is(err, store.ErrConflict) && d.Problem != "" {
		err = huma.Error422UnprocessableEntity(d.Problem + "; the earlier document of this name stays")
	} else if errors.Is(err, store.ErrConflict) {
		err = huma.Error409Conflict("A written document has this title; rename one of them.")
	}
	return api.Reply(d, err)
}

func (r routes) rewrite(ctx context.Context, in *struct {
	ByDocument
	Body Rewriting
}) (*api.Out[store.KnowledgeDocument], error) {
	old, err := r.store.Knowledge.Document(ctx, in.Base, in.ID)
	if err != nil {
		return nil, err
	}
	if !in.Body.Edited.IsZero() {
		old.Edited = in.Body.Edited
	}
	return api.Reply(r.write(ctx, in.Base, old, in.Body.Writing))
}

// write saves a document in place of an old one, which for a new document has only an id.
func (r routes) write(ctx context.Context, base string, old store.KnowledgeDocument, w Writing) (store.KnowledgeDocument, error) {
	d := store.KnowledgeDocument{ID: old.ID, Title: strings.TrimSpace(w.Title), Category: cleanCategory(w.Category), Text: w.Text, Edited: old.Edited}
	switch {
	case d.Title == "":
		return d, api.Invalid("title", "Give the document a title.")
	case strings.TrimSpace(d.Text) == "":
		return d, api.Invalid("text", "Write something.")
	case len(d.Text) > extract.MaxText:
		return d, api.Invalid("text", fmt.Sprintf("The text is longer than the limit of %d MB.", extract.MaxText>>20))
	}
	if err := knowledge.CheckSize(d.Text); err != nil {
		return d, api.Invalid("text", err.Error())
	}
	d, err := r.save(ctx, base, d, "Wrote "+d.Title)
	if errors.Is(err, store.ErrConflict) {
		err = api.Invalid("title", "Another document in this category has this title.")
	} else if errors.Is(err, store.ErrOvertaken) {
		err = huma.Error409Conflict("Someone has saved this document since you opened it.")
	}
	return d, err
}

// save returns the document without its text. If d has the time of an edit, it replaces only that edit.
func (r routes) save(ctx context.Context, base string, d store.KnowledgeDocument, summary string) (_ store.KnowledgeDocument, err error) {
	replaced := d.Edited
	d.Size, d.Edited = len(d.Text), time.UnixMilli(max(time.Now().UnixMilli(), replaced.UnixMilli()+1)) // no two edits have one time
	if replaced.IsZero() {
		err = r.store.Knowledge.SaveDocument(ctx, base, d)
	} else {
		err = r.store.Knowledge.RewriteDocument(ctx, base, d, replaced)
	}
	d.Text = ""
	if err != nil {
		return d, err
	}
	return d, r.api.Record(ctx, "knowledge", base, summary)
}

func (r routes) deleteDocument(ctx context.Context, in *ByDocument) (*struct{}, error) {
	d, err := r.store.Knowledge.Document(ctx, in.Base, in.ID)
	if err == nil {
		err = r.store.Knowledge.DeleteDocument(ctx, in.Base, in.ID)
	}
	if err != nil {
		return nil, err
	}
	return nil, r.api.Record(ctx, "knowledge", in.Base, "Deleted "+d.Title)
}
