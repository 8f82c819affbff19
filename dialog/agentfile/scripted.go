package agentfile

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/scripted"
	"trunkline/internal/yamlfile"
)

type scriptedKind struct {
	def scripted.Definition
}

// Scripted returns the intents and the rest of a scripted agent, or nil for another kind.
func (d *Definition) Scripted() *scripted.Definition {
	if k, ok := d.kind.(*scriptedKind); ok {
		return &k.def
	}
	return nil
}

func (k *scriptedKind) decode(file *yamlfile.File, profile *dialog.Profile) {
	k.def = scripted.DefaultDefinition()
	file.Decode(&struct {
		Profile *dialog.Profile      `yaml:",inline"`
		Own     *scripted.Definition `yaml:",inline"`
	}{profile, &k.def})
}

func (k *scriptedKind) check(c dialog.Checker) { k.def.Check(c) }

func (k *scriptedKind) build(ctx context.Context, def *Definition, services Services) (dialog.Engine, error) {
	if err := errors.Join(k.checkExits(services), k.checkHelp(services)); err != nil {
		return nil, err
	}
	documents := services.forDocuments(def)
	own := scripted.Services{
		Embedder: services.Embedder, CacheDir: services.CacheDir, Secrets: services.Secrets, Log: documents.Log, Model: services.LLM, Agent: services.Agent,
	}
	if collection := k.def.Fallback.Knowledge; collection != nil {
		search, err := collection.Open(ctx, documents)
		if err != nil {
			return nil, fmt.Errorf("fallback.knowledge: %w", err)
		}
		own.Search = search
	}
	return scripted.New(ctx, &k.def, &def.Profile, own)
}

// checkHelp sees that the deployment has the language model and the fallback's agent, if the definition needs them.
func (k *scriptedKind) checkHelp(services Services) error {
	id := k.def.Fallback.Agent
	switch {
	case k.def.Understanding.Assist != "" && services.LLM == nil:
		return errors.New("understanding.assist needs a language model; add an llm list to the deployment")
	case id == "" || services.Definitions == nil:
		return nil
	case services.Definitions(id) == nil:
		return fmt.Errorf("fallback.agent: the deployment has no agent %q; publish it too", id)
	case services.Definitions(id).Autonomous() == nil:
		return fmt.Errorf("fallback.agent: %q is scripted; name an autonomous agent, or give an intent an exit to it", id)
	}
	return nil
}

// checkExits finds the exits that lead somewhere that the deployment lacks.
func (k *scriptedKind) checkExits(services Services) error {
	var problems []error
	exits := k.def.Exits()
	for _, path := range slices.Sorted(maps.Keys(exits)) {
		for _, exit := range exits[path] {
			if exit.Transfer != "" && services.Targets != nil && !slices.Contains(services.Targets, exit.Transfer) {
				problems = append(problems, fmt.Errorf("%s: the deployment has no transfer target %q; %s",
					path, exit.Transfer, yamlfile.Advise(exit.Transfer, services.Targets)))
			}
			if exit.Agent != "" && services.Definitions != nil && services.Definitions(exit.Agent) == nil {
				problems = append(problems, fmt.Errorf("%s: the deployment has no agent %q; publish it too", path, exit.Agent))
			}
		}
	}
	return errors.Join(problems...)
}
