package gateway

import (
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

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
	var mu sync.Mutex // for wanted, which grows as references are found
	agents := map[string]*dialog.Agent{}
	services.Agent = func(id string) *dialog.Agent { return agents[id] }
	services.Definitions = func(id string) *agentfile.Definition {
		mu.Lock()
		defer mu.Unlock()
		def := wanted.find(id)
		if def == nil {
			if def = find(id); def != nil {
				wanted = append(wanted, def)
			}
		}
		return def
	}
	var problems []error
	for len(problems) < len(wanted) {
		batch := wanted[len(problems):]
		built, errs := buildEach(ctx, batch, services)
		for i, def := range batch {
			agents[def.ID] = built[i]
		}
		problems = append(problems, errs...)
	}
	return agents, errors.Join(problems...)
}

// buildEach uses every processor.
func buildEach(ctx context.Context, all definitions, services agentfile.Services) ([]*dialog.Agent, []error) {
	agents, problems := make([]*dialog.Agent, len(all)), make([]error, len(all))
	var builders errgroup.Group
	builders.SetLimit(runtime.GOMAXPROCS(0))
	for i, def := range all {
		builders.Go(func() error {
			agents[i], problems[i] = agentfile.Build(ctx, def, services)
			return nil
		})
	}
	_ = builders.Wait()
	return agents, problems
}
