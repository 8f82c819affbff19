package gateway

import (
	"context"
	"errors"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/autonomous/tool"
)

// build trains the wanted agents, and those that they refer to, which find supplies.
func (s *Services) build(ctx context.Context, wanted definitions, find func(id string) *agentfile.Definition, history tool.History) (map[string]*dialog.Agent, error) {
	agents := map[string]*dialog.Agent{}
	services := agentfile.Services{
		Embedder: s.Embedder(),
		CacheDir: s.cacheDir("agents"),
		Secrets:  s.Config.Secrets,
		Targets:  slices.AppendSeq([]string{}, maps.Keys(s.Config.Transfers)),
		Agent:    func(id string) *dialog.Agent { return agents[id] },
		Definitions: func(id string) *agentfile.Definition {
			def := wanted.find(id)
			if def == nil {
				if def = find(id); def != nil {
					wanted = append(wanted, def)
				}
			}
			return def
		},
	}
	services.Log, services.History = s.Log, history
	if len(s.Config.LLM) > 0 {
		services.LLM = s.llm
	}
	var problems []error
	for i := 0; i < len(wanted); i++ { // the list grows as references are found
		agent, err := agentfile.Build(ctx, wanted[i], services)
		agents[wanted[i].ID], problems = agent, append(problems, err)
	}
	return agents, errors.Join(problems...)
}
