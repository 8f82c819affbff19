package tool

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/knowledge"
	"trunkline/internal/yamlfile"
)

// What an agent does when a search finds no good source.
const (
	SayMissing      = "say"
	HandOverMissing = "handover"
	TellModel       = "model"
)

// Knowledge is a search of the owner's documents.
type Knowledge struct {
	// Base names one of the studio's knowledge bases, in place of Paths and Documents.
	Base       string               `yaml:"base,omitempty"`
	Paths      []string             `yaml:"paths,omitempty"`
	Documents  []knowledge.Document `yaml:"documents,omitempty"`
	Categories []string             `yaml:"categories,omitempty"`
	// WhenMissing is SayMissing (the default), HandOverMissing or TellModel.
	WhenMissing string          `yaml:"when_missing,omitempty"`
	Response    dialog.Response `yaml:"response,omitempty"` // replaces the words for SayMissing
}

// Shorthand allows `knowledge: ./help`.
func (Knowledge) Shorthand() string { return "paths" }

func (k *Knowledge) check(c dialog.Checker) {
	if own := len(k.Paths)+len(k.Documents) > 0; own == (k.Base != "") {
		c.Report("", "give either a base, or paths or documents")
	}
	for i, name := range k.Paths {
		checkFile(c, yamlfile.Index("paths", i), name)
	}
	for i, document := range k.Documents {
		if document.Title == "" || strings.TrimSpace(document.Text) == "" {
			c.Report(yamlfile.Index("documents", i), "a document needs a title and text")
		}
	}
	dialog.OneOf("when_missing", cmp.Or(k.WhenMissing, SayMissing), []string{SayMissing, HandOverMissing, TellModel}, c.Report)
	c.Complete("response", k.Response)
}

// checkFile keeps an author to the agent's own folder, since what a tool reads can reach a caller.
func checkFile(c dialog.Checker, path, name string) {
	name = filepath.Clean(name)
	if c.Dir == nil || !fs.ValidPath(name) {
		c.Report(path, "must be in the folder of the agent's file, or below it")
	} else if _, err := fs.Stat(c.Dir, name); err != nil {
		c.Report(path, fmt.Sprintf("%v; give the path from the agent's file", err))
	}
}

func (t *Tool) useKnowledge(ctx context.Context, services Services) error {
	search, err := t.Knowledge.search(ctx, services)
	if err != nil {
		return err
	}
	t.offer.Description = "Search the company's documents. Use it before you answer any question of fact, and answer only from what it finds."
	t.runner = runnerFunc(func(ctx context.Context, call Call) (Outcome, error) {
		results, err := search(ctx, call.Inputs["question"].(string), knowledge.Query{Categories: t.Knowledge.Categories})
		return passagesOf(results), err
	})
	return nil
}

func (k *Knowledge) search(ctx context.Context, services Services) (knowledge.Search, error) {
	if k.Base == "" {
		base, err := k.open(ctx, services)
		return base.Search, err
	}
	if services.Bases == nil {
		return nil, errors.New("a knowledge base of the studio can be searched only in a running gateway; try the agent there")
	}
	return services.Bases(ctx, k.Base)
}

func (k *Knowledge) open(ctx context.Context, services Services) (*knowledge.Base, error) {
	options := knowledge.Options{Documents: k.Documents, Language: services.Language, Embedder: services.Embedder, CacheDir: services.CacheDir}
	for _, name := range k.Paths {
		options.Paths = append(options.Paths, filepath.Join(services.Dir, name))
	}
	base, err := openBase(ctx, options, services)
	if err != nil {
		return nil, err
	}
	for _, category := range k.Categories {
		if known := base.Categories(); !slices.Contains(known, category) {
			err = errors.Join(err, fmt.Errorf("no document is in the category %q; %s", category, yamlfile.Advise(category, known)))
		}
	}
	return base, err
}

// openBase logs the documents that are left out.
func openBase(ctx context.Context, options knowledge.Options, services Services) (*knowledge.Base, error) {
	if services.Indexer != nil {
		return services.Indexer.Open(ctx, cmp.Or(strings.Join(options.Paths, ", "), "documents of an agent"), options)
	}
	base, err := knowledge.Open(ctx, options)
	if err != nil {
		return nil, err
	}
	for _, failure := range base.Failures() {
		services.Log.Warn("a knowledge base is incomplete", "error", failure)
	}
	return base, nil
}

func passagesOf(results []knowledge.Result) Outcome {
	var outcome Outcome
	var passages []any
	for _, result := range results {
		if result.Relevant {
			passages = append(passages, map[string]any{"source": result.Source, "text": result.Text})
			outcome.Sources = append(outcome.Sources, result.Source)
		}
	}
	outcome.Fields = map[string]any{"passages": passages}
	outcome.Missed = len(passages) == 0
	if outcome.Missed {
		outcome.Fields = map[string]any{"result": "the documents do not answer this"}
	}
	return outcome
}
