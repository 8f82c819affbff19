package agentfile

import (
	"context"
	"errors"

	"trunkline/dialog"
	"trunkline/internal/yamlfile"
)

type scriptedKind struct{}

func (k *scriptedKind) decode(file *yamlfile.File, profile *dialog.Profile) { file.Decode(profile) }

func (k *scriptedKind) check(dialog.Checker) {}

func (k *scriptedKind) build(context.Context, *Definition, Services) (dialog.Engine, error) {
	return nil, errors.New("this build has no engine for scripted agents")
}
