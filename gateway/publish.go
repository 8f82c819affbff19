package gateway

import (
	"context"
	"errors"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	dialogrecords "trunkline/dialog/records"
)

// agentServices returns what agents get from the deployment file.
func (s *Services) agentServices() agentfile.Services {
	services := agentfile.Services{
		Embedder: s.Embedder(),
		CacheDir: s.cacheDir("agents"),
		Secrets:  s.Config.Secrets,
		Targets:  slices.AppendSeq([]string{}, maps.Keys(s.Config.Transfers)),
	}
	services.Log = s.Log
	services.Databases = func(address string) (dialogrecords.Database, error) { return s.sources.Connect(address) }
	if len(s.Config.LLM) > 0 {
		services.LLM = s.llm
	}
	return services
}

// build trains the wanted agents, and those that they refer to, which find supplies.
func build(ctx context.Context, wanted definitions, find func(id string) *agentfile.Definition, services agentfile.Services) (map[string]*dialog.Agent, error) {
	agents := map[string]*dialog.Agent{}
	services.Agent = func(id string) *dialog.Agent { return agents[id] }
	services.Definitions = func(id string) *agentfile.Definition {
		def := wanted.find(id)
		if def == nil {
			if def = find(id); def != nil {
				wanted = append(wanted, def)
			}
		}
		return def
	}
	var problems []error
	for i := 0; i < len(wanted); i++ { // the list grows as references are found
		agent, err := agentfile.Build(ctx, wanted[i], services)
		agents[wanted[i].ID], problems = agent, append(problems, err)
	}
	return agents, errors.Join(problems...)
}
