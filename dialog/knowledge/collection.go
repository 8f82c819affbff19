package knowledge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/embed"
	"trunkline/internal/yamlfile"
	"trunkline/language"
)

// Collection is the documents that an agent's file names.
type Collection struct {
	// Base names one of the studio's knowledge bases, in place of Paths and Documents.
	Base       string     `yaml:"base,omitempty"`
	Paths      []string   `yaml:"paths,omitempty"`
	Documents  []Document `yaml:"documents,omitempty"`
	Categories []string   `yaml:"categories,omitempty"`
}

// Shorthand allows `knowledge: ./help`.
func (Collection) Shorthand() string { return "paths" }

// Services are what opening a Collection needs from its deployment and its agent.
type Services struct {
	// Bases opens one of the studio's knowledge bases. It may be nil.
	Bases    func(ctx context.Context, name string) (Search, error)
	Embedder embed.Embedder // may be nil
	Indexer  *Indexer       // may be nil
	CacheDir string
	Dir      string            // where relative paths start
	Language string            // of the agent's documents
	Catalog  *language.Catalog // may be nil
	Log      *slog.Logger
}

// Check reports the collection's problems.
func (k *Collection) Check(c dialog.Checker) {
	hasOwn := len(k.Paths)+len(k.Documents) > 0
	if hasOwn == (k.Base != "") {
		c.Report("", "give either a base, or paths or documents")
	}
	for i, name := range k.Paths {
		c.File(yamlfile.Index("paths", i), name)
	}
	for i, document := range k.Documents {
		if document.Title == "" || strings.TrimSpace(document.Text) == "" {
			c.Report(yamlfile.Index("documents", i), "a document needs a title and text")
		}
	}
}

// Open indexes the documents, or finds the studio's base. Whoever searches must pass the Categories.
func (k *Collection) Open(ctx context.Context, services Services) (Search, error) {
	if k.Base == "" {
		base, err := k.index(ctx, services)
		return base.Search, err
	}
	if services.Bases == nil {
		return nil, errors.New("a knowledge base of the studio can be searched only in a running gateway; try the agent there")
	}
	return services.Bases(ctx, k.Base)
}

func (k *Collection) index(ctx context.Context, services Services) (*Base, error) {
	options := Options{Documents: k.Documents, Language: services.Language, Catalog: services.Catalog, Embedder: services.Embedder, CacheDir: services.CacheDir}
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
func openBase(ctx context.Context, options Options, services Services) (*Base, error) {
	if services.Indexer != nil {
		return services.Indexer.Open(ctx, cmp.Or(strings.Join(options.Paths, ", "), "documents of an agent"), options)
	}
	base, err := Open(ctx, options)
	if err != nil {
		return nil, err
	}
	for _, failure := range base.Failures() {
		services.Log.Warn("a knowledge base is incomplete", "error", failure)
	}
	return base, nil
}
