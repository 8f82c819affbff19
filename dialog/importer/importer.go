// Package importer turns the export of another product's bot into an agent file, and lists what it cannot carry over.
//
// Package export opens the files, a reader for each product describes the bot in the terms of package bot, and
// package agentyaml writes that. All of it happens in another process, with the limits of a knowledge document.
package importer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"trunkline/dialog/importer/agentyaml"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/dialogflow"
	"trunkline/dialog/importer/export"
	"trunkline/dialog/importer/lex"
	"trunkline/dialog/importer/rasa"
	"trunkline/dialog/knowledge/extract"
	"trunkline/internal/subprocess"
)

// Export is a bot as another product has written it.
type Export struct {
	Name  string        `json:"name" maxLength:"200" doc:"Of the archive or the folder. The agent gets it if the bot has none of its own."`
	Files []export.File `json:"files" minItems:"1" doc:"One archive, or the files of a folder."`
}

// Imported is an agent that was made from an export.
type Imported struct {
	Product    string            `json:"product" doc:"Such as Dialogflow CX."`
	ID         string            `json:"id"`
	Name       string            `json:"name"`
	Source     string            `json:"source,omitempty" doc:"The agent file."`
	Intents    int               `json:"intents"`
	Utterances int               `json:"utterances"`
	Entities   int               `json:"entities"`
	Flows      int               `json:"flows"`
	Notes      []export.Omission `json:"notes" doc:"What could not be carried over as it was."`
}

var importers = subprocess.New("import", subprocess.Limits{
	Memory: 1 << 30, CPU: 2 * time.Minute, Output: extract.MaxSize, Processes: 2, Idle: time.Second, LowPriority: true,
}, serve)

func init() { importers.ServeIfChild() }

// Import returns an agent file that passes its checks, or says why the export cannot be read.
func Import(ctx context.Context, e Export) (Imported, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, extract.MaxTime, fmt.Errorf("took longer than the limit of %v", extract.MaxTime))
	defer cancel()
	reply, err := importers.Call(ctx, e)
	switch {
	case err != nil:
		return Imported{}, fmt.Errorf("reading the export %w", err)
	case reply.Problem != "":
		return Imported{}, errors.New(reply.Problem)
	}
	reply.Agent.Notes = append([]export.Omission{}, reply.Agent.Notes...) // a list in JSON, even if it is empty
	return reply.Agent, nil
}

type response struct {
	Agent   Imported
	Problem string
}

// serve runs in the child process, as does all that it calls.
func serve(e Export) response {
	agent, err := convert(e)
	if err != nil {
		return response{Problem: fmt.Sprintf("%.1000s", err)}
	}
	return response{Agent: agent}
}

func convert(given Export) (Imported, error) {
	files, err := export.Open(given.Files)
	if err != nil {
		return Imported{}, err
	}
	b, err := read(files)
	if err != nil {
		return Imported{}, err
	}
	b.Name = cmp.Or(b.Name, export.BareName(given.Name))
	// What the agent itself lacks matters most, so the writer's notes come first.
	var written export.Report
	def, err := agentyaml.Write(b, &written)
	if err != nil {
		return Imported{}, err
	}
	files.ReportUnread()
	own := def.Scripted()
	agent := Imported{
		Product: b.Product, ID: def.ID, Name: def.DisplayName, Source: string(def.Source), Notes: append(written.Notes, files.Report.Notes...),
		Intents: len(own.Intents), Entities: len(own.Entities), Flows: len(own.Flows),
	}
	for _, in := range own.Intents {
		for _, group := range in.Value.Utterances {
			agent.Utterances += len(group.Text)
		}
	}
	return agent, nil
}

// read tries each reader. One that finds no bot of its product returns nil.
func read(files *export.Export) (*bot.Bot, error) {
	for _, reader := range []func(*export.Export) *bot.Bot{dialogflow.ReadCX, dialogflow.ReadES, lex.ReadV2, rasa.Read, lex.ReadV1} {
		if b := reader(files); b != nil || files.Err() != nil {
			return b, files.Err()
		}
	}
	return nil, errors.New("this is no export of Dialogflow ES or CX, Lex or Rasa; give the whole archive or folder, and export a CX agent as a JSON package")
}
