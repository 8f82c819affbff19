// Package autonomous is the engine of agents that follow a goal with a language
// model. The model proposes; the code here decides what is said and what runs.
// A tool that runs in the background has a goroutine, which Close waits for.
package autonomous

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/autonomous/guard"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/knowledge"
	"trunkline/dialog/llm"
	"trunkline/language"
)

// Services are what a deployment gives an engine.
type Services struct {
	tool.Services
	Model *llm.Chain
	// Agent finds a published agent by its id, or returns nil. It is called during turns only.
	Agent func(id string) *dialog.Agent
}

// Engine implements [dialog.Engine].
type Engine struct {
	def       *Definition
	languages []string
	catalog   *language.Catalog
	services  Services
	tools     []*tool.Tool
	builtins  []builtin
	secrets   *guard.Secrets
	jobs      jobs
}

// New returns the engine for a definition that has passed Check. It indexes the
// agent's documents, which may take minutes the first time.
func New(ctx context.Context, profile *dialog.Profile, def *Definition, services Services) (*Engine, error) {
	e := &Engine{def: def, languages: profile.AllLanguages(), catalog: profile.Catalog, services: services}
	private := rules + "\n" + def.Goal + "\n" + def.Instructions
	for i, entry := range def.Tools {
		t, err := tool.New(ctx, entry.Key, &def.Tools[i].Value, services.Services)
		if err != nil {
			return nil, fmt.Errorf("tools.%s: %w", entry.Key, err)
		}
		e.tools = append(e.tools, t)
		if t.Cards != nil {
			e.tools = append(e.tools, t.Cards)
		}
		private += "\n" + t.Description + "\n" + t.Before + "\n" + t.After
	}
	names := slices.Concat(def.Paths.Keys(), builtinNames())
	for _, t := range e.tools {
		names = append(names, t.Name)
	}
	e.secrets = guard.NewSecrets(private, names)
	return e, e.addBuiltins()
}

// Close waits for background tools, and ends the tools' connections.
func (e *Engine) Close() error {
	e.jobs.running.Wait()
	var err error
	for _, t := range e.tools {
		err = errors.Join(err, t.Close())
	}
	return err
}

func (e *Engine) tool(name string) *tool.Tool {
	if i := slices.IndexFunc(e.tools, func(t *tool.Tool) bool { return t.Name == name }); i >= 0 {
		return e.tools[i]
	}
	return nil
}

// Turn implements [dialog.Engine].
func (e *Engine) Turn(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
	x, err := e.begin(turn)
	if err != nil {
		return dialog.Result{State: turn.State}, err
	}
	err = x.take(ctx)
	x.tellIfUntold()
	if err != nil && x.halted(ctx) == nil {
		err = x.fail(err, "error")
	}
	return x.finish(), err
}

// Judge has a view only while a confirmation, or another agent's question, is open.
func (e *Engine) Judge(state dialog.State, words string) dialog.Completeness {
	if !state.Expect.YesNo && !state.Expect.Digits && len(state.Expect.Phrases) == 0 {
		return dialog.Unsure
	}
	open := openIn(state)
	if open.Delegate != nil {
		if agent := e.agentOf(open.Delegate); agent != nil {
			return agent.Judge(open.Delegate.State, words)
		}
	}
	if open.Pending != nil && open.Pending.agrees(words, state.Language, e.catalog) {
		return dialog.Complete // a no is often followed by the correction
	}
	return dialog.Unsure
}

// Hints implements [dialog.Vocabulary] with the values that the tools' inputs list.
func (e *Engine) Hints(string) []string {
	var hints []string
	for _, t := range e.tools {
		hints = append(hints, t.Choices()...)
	}
	return hints
}

// Prompts implements [dialog.Vocabulary].
func (e *Engine) Prompts(language string) []string {
	texts := slices.Concat(e.def.Exits.End.Response.Spoken(language), e.def.Exits.Escalate.Response.Spoken(language))
	for _, t := range e.tools {
		texts = append(texts, t.Comfort.Spoken(language)...)
	}
	for _, path := range e.def.Paths {
		texts = append(texts, path.Value.Response.Spoken(language)...)
	}
	return texts
}

// Searches implements [knowledge.Library].
func (e *Engine) Searches() (all []knowledge.Search) {
	for _, t := range e.tools {
		if t.Search != nil {
			all = append(all, t.Search)
		}
	}
	return all
}
