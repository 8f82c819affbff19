package agentfile

import (
	"context"
	"errors"

	"trunkline/dialog"
	"trunkline/internal/yamlfile"
)

// AutonomousServices are what a deployment gives its autonomous agents.
type AutonomousServices struct{}

type autonomousKind struct {
	Goal         string `yaml:"goal"`
	Instructions string `yaml:"instructions"`
}

func (k *autonomousKind) decode(file *yamlfile.File, profile *dialog.Profile) {
	file.Decode(&struct {
		Profile *dialog.Profile `yaml:",inline"`
		Own     *autonomousKind `yaml:",inline"`
	}{profile, k})
}

func (k *autonomousKind) check(c dialog.Checker) {
	if k.Goal == "" {
		c.Report("goal", "say what the agent is for")
	}
}

func (k *autonomousKind) build(context.Context, *Definition, Services) (dialog.Engine, error) {
	return nil, errors.New("this build has no engine for autonomous agents")
}
