package agents

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"trunkline/dialog/agentfile"
	"trunkline/store"
)

// rebuildAfter is how soon a published agent that could not be built is tried again.
const rebuildAfter = 30 * time.Second

// Stored is what the studio has saved. The zero value is for agents that run without a studio.
type Stored struct {
	Agents  []store.Agent
	Routes  []store.Route
	Secrets map[string]store.Secret
	Bases   []string // the names of the knowledge bases

	generation int64 // the store's, which changes with any of these
	read       time.Time
}

func readStored(ctx context.Context, db *store.Store) (Stored, error) {
	generation, err := db.Generation(ctx) // first, so that a change made meanwhile is not missed
	agents, agentsErr := db.Agents.List(ctx)
	routes, routesErr := db.Routes.List(ctx)
	secrets, secretsErr := db.Secrets.List(ctx)
	bases, basesErr := db.Knowledge.Bases(ctx)
	if err := errors.Join(err, agentsErr, routesErr, secretsErr, basesErr); err != nil {
		return Stored{}, fmt.Errorf("load the studio's agents: %w", err)
	}
	stored := Stored{Agents: agents, Routes: routes, Secrets: map[string]store.Secret{}, generation: generation, read: time.Now()}
	for _, secret := range secrets {
		stored.Secrets[secret.Name] = secret
	}
	for _, base := range bases {
		stored.Bases = append(stored.Bases, base.Name)
	}
	return stored, nil
}

// Prepare builds a new deployment's agents without changing anything, and fails if they
// cannot take the place of the running ones, which are nil at the start. Commit must follow.
func Prepare(ctx context.Context, db *store.Store, deployment *Deployment, running *Set) (*Set, error) {
	if running == nil {
		running = &Set{deployment: &Deployment{}}
	}
	if err := running.checkOutputsKept(deployment); err != nil {
		return nil, err
	}
	stored, err := readStored(ctx, db)
	if err != nil {
		return nil, err
	}
	next, err := Build(ctx, deployment, stored.withDemosOf(deployment, running.deployment), nil)
	if err != nil {
		return nil, err
	}
	return next, running.checkStillAnswering(next)
}

// withDemosOf foresees what Commit will do to the demo agents.
func (stored Stored) withDemosOf(next, running *Deployment) Stored {
	if len(next.Files) > 0 {
		stored.Agents = slices.DeleteFunc(stored.Agents, func(agent store.Agent) bool { return agent.Demo })
		return stored
	}
	for _, demo := range next.Demos {
		at := slices.IndexFunc(stored.Agents, func(agent store.Agent) bool { return agent.ID == demo.ID })
		switch {
		case at >= 0 && stored.Agents[at].Demo:
			stored.Agents[at].Live = string(demo.Source)
		case at < 0 && len(running.Files) > 0: // otherwise someone may have deleted it
			stored.Agents = append(stored.Agents, store.Agent{ID: demo.ID, Published: 1, Live: string(demo.Source)})
		}
	}
	return stored
}

// checkOutputsKept refuses files that drop an output which a running agent has.
func (s *Set) checkOutputsKept(next *Deployment) (err error) {
	for _, def := range slices.Concat(next.Files, next.Demos) {
		if published := s.Definitions[def.ID]; published != nil {
			err = errors.Join(err, agentfile.CheckReplacement(published, def))
		}
	}
	return err
}

// checkStillAnswering refuses a set in which one of the studio's agents can no longer be built.
// One that the new deployment forbids something does stop, since that is what was asked for.
func (s *Set) checkStillAnswering(next *Set) error {
	for _, id := range slices.Sorted(maps.Keys(next.Faults)) {
		if next.Definitions[id] != nil && s.Agents[id] != nil && s.Faults[id] == nil {
			return fmt.Errorf("%w; or take the agent offline in the studio first", next.Faults[id])
		}
	}
	return nil
}

// Commit publishes the demo agents, or removes them if the deployment has agents of its own. Refresh takes that up.
func (s *Set) Commit(ctx context.Context, db *store.Store) error {
	if len(s.deployment.Files) > 0 {
		return db.Versions.RetireDemos(ctx)
	}
	sources := map[string]string{}
	for _, def := range s.deployment.Demos {
		sources[def.ID] = string(def.Source)
	}
	return db.Versions.KeepDemos(ctx, sources)
}

// Refresh returns the set with what the studio has saved since, or s itself if nothing needs building.
func (s *Set) Refresh(ctx context.Context, db *store.Store) (*Set, error) {
	generation, err := db.Generation(ctx)
	if err != nil {
		return nil, err
	}
	if generation == s.stored.generation && !s.retryDue() {
		return s, nil
	}
	stored, err := readStored(ctx, db)
	if err != nil {
		return nil, err
	}
	return Build(ctx, s.deployment, stored, s)
}

// retryDue reports whether it is time to try a failed build again. A failed check would only fail again.
func (s *Set) retryDue() bool {
	for id := range s.Faults {
		if s.Definitions[id] != nil {
			return time.Since(s.stored.read) > rebuildAfter
		}
	}
	return false
}
