package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"trunkline/caller"
	"trunkline/dialog/knowledge"
	"trunkline/dialog/knowledge/extract"
	"trunkline/gateway"
)

type knowledgeCommand struct {
	Extract extractCommand `cmd:"" help:"Print a document's text as it would be indexed."`
	Search  searchCommand  `cmd:"" help:"Search a folder of documents, one question a line."`
}

type extractCommand struct {
	File string `arg:"" help:"The document."`
}

func (c extractCommand) Run(ctx context.Context) error {
	text, err := extract.File(ctx, c.File)
	if err == nil {
		fmt.Println(text)
	}
	return err
}

type searchCommand struct {
	Dir      string `arg:"" help:"The folder of documents."`
	JSON     bool   `help:"Print one line of JSON for each question."`
	Language string `default:"en" help:"The documents' language."`
}

func (c searchCommand) Run(ctx context.Context, services *gateway.Services) error {
	given := services.ForAgents()
	base, err := knowledge.Open(ctx, knowledge.Options{Paths: []string{c.Dir}, Language: c.Language, Catalog: services.Config.Catalog, Embedder: given.Embedder, CacheDir: given.CacheDir})
	if err != nil {
		return err
	}
	for _, failure := range base.Failures() {
		fmt.Fprintln(os.Stderr, failure)
	}
	return caller.EachLine(ctx, os.Stdin, func(question string) error {
		results, err := base.Search(ctx, question, knowledge.Query{})
		if err != nil {
			return err
		}
		if c.JSON {
			return json.NewEncoder(os.Stdout).Encode(map[string]any{"results": append([]knowledge.Result{}, results...)})
		}
		for _, r := range results {
			fmt.Printf("%.2f %s\n%s\n\n", r.Score, r.Source, r.Text)
		}
		return nil
	})
}
