package agentfile

import (
	"context"
	"errors"

	"trunkline/dialog"
	"trunkline/dialog/autonomous"
	"trunkline/dialog/llm"
	"trunkline/internal/yamlfile"
)

// AutonomousServices are what a deployment gives its autonomous agents.
type AutonomousServices struct {
	// LLM is the deployment's language models, or nil if it lists none.
	LLM *llm.Chain
}

type autonomousKind struct{ own autonomous.Definition }

func (k *autonomousKind) decode(file *yamlfile.File, profile *dialog.Profile) {
	file.Decode(&struct {
		Profile *dialog.Profile        `yaml:",inline"`
		Own     *autonomous.Definition `yaml:",inline"`
	}{profile, &k.own})
}

func (k *autonomousKind) check(c dialog.Checker) { k.own.Check(c) }

func (k *autonomousKind) build(_ context.Context, _ *Definition, services Services) (dialog.Engine, error) {
	if services.LLM == nil {
		return nil, errors.New("an autonomous agent needs a language model; add an llm list to the deployment")
	}
	return autonomous.New(&k.own, services.LLM), nil
}
