package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"trunkline/dialog/importer"
	"trunkline/dialog/importer/export"
	"trunkline/internal/plaintext"
)

type importCommand struct {
	Export string `arg:"" help:"An archive, a folder or a file from Dialogflow ES or CX, Lex or Rasa."`
	Output string `short:"o" placeholder:"FILE" help:"The agent file to write. Without it, the agent is printed and the report goes to standard error."`
	Force  bool   `help:"Replace that file if it exists."`
	All    bool   `help:"List every place of each note, and not only the first five."`
	JSON   bool   `help:"Print the whole report as JSON. Without --output, it holds the agent too."`
}

// shownPlaces is how many places of a note are listed by default.
const shownPlaces = 5

func (c importCommand) Run(ctx context.Context) error {
	files, err := export.Load(c.Export)
	if err != nil {
		return err
	}
	whole, _ := filepath.Abs(c.Export) // so that the folder . has a name
	agent, err := importer.Import(ctx, importer.Export{Name: filepath.Base(whole), Files: files})
	if err != nil {
		return fmt.Errorf("%s: %w", c.Export, err)
	}
	report := os.Stdout
	switch {
	case c.Output != "":
		if err := c.write(agent.Source); err != nil {
			return err
		}
		agent.Source = ""
	case !c.JSON:
		fmt.Print(agent.Source)
		report = os.Stderr
	}
	if c.JSON {
		return json.NewEncoder(report).Encode(agent)
	}
	c.describe(report, agent)
	return nil
}

func (c importCommand) write(source string) error {
	mode := os.O_EXCL
	if c.Force {
		mode = os.O_TRUNC
	}
	file, err := os.OpenFile(c.Output, os.O_WRONLY|os.O_CREATE|mode, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; name another file, or add --force", c.Output)
	} else if err != nil {
		return err
	}
	_, err = file.WriteString(source)
	return errors.Join(err, file.Close())
}

func (c importCommand) describe(out io.Writer, agent importer.Imported) {
	fmt.Fprintf(out, "Imported %s from %s. Intents: %d, utterances: %d, entities: %d, flows: %d.\n",
		agent.ID, agent.Product, agent.Intents, agent.Utterances, agent.Entities, agent.Flows)
	if len(agent.Notes) > 0 {
		fmt.Fprintln(out, "\nNot carried over as it was:")
	}
	for _, note := range agent.Notes {
		fmt.Fprintf(out, "\n- %s\n", strings.TrimSpace(plaintext.Printable(note.Problem+" "+note.Advice)))
		for i, place := range note.Places {
			if i == shownPlaces && !c.All {
				fmt.Fprintf(out, "    and %d more, which --all lists\n", len(note.Places)-i)
				break
			}
			fmt.Fprintf(out, "    %s\n", strings.TrimSpace(plaintext.Printable(place)))
		}
	}
}
