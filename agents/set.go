// Package agents turns definitions into running agents. Build is the one way
// to do that, for a deployment's files, for what the studio has published, and
// for previews and tests. Agents of the studio are kept from reaching what
// their authors may not. Build and With wait for the goroutines that they start.
package agents

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/store"
)

// Deployment is what comes from the deployment file.
type Deployment struct {
	// Files are its own agents. If it has none, Demos are published in the studio, where they can be edited.
	Files, Demos Definitions
	Routes       []store.Route
	Reader       agentfile.Reader
	// Services are given to every agent, but one of the studio gets the studio's secrets.
	Services agentfile.Services
	Allow    Allow
	// CheckSpeech reports the languages of an agent that the deployment cannot hear or speak.
	CheckSpeech func(def *agentfile.Definition, report func(path, problem string))
}

// Set is every agent that answers, and the routes to them. It never changes.
type Set struct {
	Agents      map[string]*dialog.Agent
	Definitions map[string]*agentfile.Definition
	// Faults say why a published version does not answer.
	Faults map[string]error

	deployment *Deployment
	stored     Stored
	routes     map[string]store.Route // by number
}

// Build builds the agents of the files and of the studio. A fault in a file is an error, and one in the
// studio goes into Faults. What has not changed is taken from before, which may be nil.
func Build(ctx context.Context, deployment *Deployment, stored Stored, before *Set) (*Set, error) {
	s := &Set{
		Agents: map[string]*dialog.Agent{}, Definitions: map[string]*agentfile.Definition{}, Faults: map[string]error{},
		deployment: deployment, stored: stored,
	}
	if before == nil || before.deployment != deployment {
		before = &Set{}
	}
	s.define()
	var changed Definitions
	for _, id := range slices.Sorted(maps.Keys(s.Definitions)) {
		if old := before.Agents[id]; old != nil && s.canKeepAnswering(id, before) {
			s.Agents[id] = old
		}
		if s.Agents[id] == nil || s.needsRebuild(id, before) {
			changed = append(changed, s.Definitions[id])
		}
	}
	var problems []error
	for i, result := range s.buildAll(ctx, changed) {
		switch id := changed[i].ID; {
		case result.err == nil:
			s.Agents[id] = result.agent
		case s.File(id) != nil:
			problems = append(problems, result.err)
		default: // the version before, if there is one, goes on answering
			s.Faults[id] = result.err
		}
	}
	if err := errors.Join(append(problems, ctx.Err())...); err != nil {
		return nil, err
	}
	s.setTokens()
	s.setRoutes()
	return s, nil
}

// define gathers the files, and the live versions that pass Check. A file outranks a version with its id.
func (s *Set) define() {
	for _, def := range s.deployment.Files {
		s.Definitions[def.ID] = def
	}
	for _, agent := range s.stored.Agents {
		if agent.Published == 0 || s.File(agent.ID) != nil {
			continue
		}
		if def, problems := s.Check(agent.ID, agent.Live); len(problems) > 0 {
			s.Faults[agent.ID] = fmt.Errorf("%s: %s", problems[0].Path, problems[0].Message)
		} else {
			def.Version = strconv.Itoa(agent.Published)
			s.Definitions[agent.ID] = def
		}
	}
}

// canKeepAnswering is false for an agent that may hold a secret which has since been changed or deleted.
func (s *Set) canKeepAnswering(id string, before *Set) bool {
	return s.File(id) != nil || reflect.DeepEqual(before.stored.Secrets, s.stored.Secrets)
}

func (s *Set) needsRebuild(id string, before *Set) bool {
	if s.File(id) != nil {
		return false
	}
	def := s.Definitions[id]
	// An agent that uses others as tools finds them in the set that built it.
	return before.Faults[id] != nil || string(before.Definitions[id].Source) != string(def.Source) ||
		before.Definitions[id].Version != def.Version || len(def.Uses()) > 0
}

type buildResult struct {
	agent *dialog.Agent
	err   error
}

// buildAll uses every processor.
func (s *Set) buildAll(ctx context.Context, all Definitions) []buildResult {
	results := make([]buildResult, len(all))
	var builders errgroup.Group
	builders.SetLimit(runtime.GOMAXPROCS(0))
	for i, def := range all {
		builders.Go(func() error {
			results[i].agent, results[i].err = agentfile.Build(ctx, def, s.servicesFor(def))
			return nil
		})
	}
	_ = builders.Wait()
	return results
}

// servicesFor lets a file refer only to other files, so that nothing done in the studio can break it.
func (s *Set) servicesFor(def *agentfile.Definition) agentfile.Services {
	services := s.deployment.Services
	services.Agent = func(id string) *dialog.Agent { return s.Agents[id] }
	if s.File(def.ID) != nil {
		services.Definitions = s.File
		return services
	}
	services.Definitions = func(id string) *agentfile.Definition { return s.Definitions[id] }
	services.Secrets = s.studioSecrets()
	return services
}

// setTokens gives the studio's agents their access tokens, which are not part of their definitions.
func (s *Set) setTokens() {
	for _, stored := range s.stored.Agents {
		if agent := s.Agents[stored.ID]; agent != nil && s.File(stored.ID) == nil {
			profile := *agent.Profile()
			profile.AccessToken = stored.Token
			s.Agents[stored.ID] = dialog.NewAgent(profile, agent.Engine())
		}
	}
}

// With returns the agents as they would be if a definition that has passed Check were published.
func (s *Set) With(ctx context.Context, def *agentfile.Definition) (map[string]*dialog.Agent, error) {
	next := *s
	next.Agents, next.Definitions = maps.Clone(s.Agents), maps.Clone(s.Definitions)
	next.Definitions[def.ID] = def
	next.deployment = new(*s.deployment)
	next.deployment.Services.Indexer = nil // a test must not depend on how far indexing has come
	affected := Definitions{def}
	for _, id := range next.Users(def.ID) { // what is checked between two agents must still hold
		if s.File(id) == nil && s.Faults[id] == nil && id != def.ID {
			affected = append(affected, next.Definitions[id])
		}
	}
	results := next.buildAll(ctx, affected)
	for _, result := range results {
		if result.err != nil {
			return nil, result.err
		}
	}
	next.Agents[def.ID] = results[0].agent
	return next.Agents, nil
}

// File returns the definition of an agent that comes from a file, or nil.
func (s *Set) File(id string) *agentfile.Definition { return s.deployment.Files.Find(id) }

// Reader returns what reads an agent's source with the deployment's languages.
func (s *Set) Reader() agentfile.Reader { return s.deployment.Reader }

// Services returns what the deployment gives its agents.
func (s *Set) Services() agentfile.Services { return s.deployment.Services }

// Secrets returns the names of the secrets that the studio's agents may use.
func (s *Set) Secrets() []string { return slices.Sorted(maps.Keys(s.stored.Secrets)) }

// Bases returns the names of the knowledge bases.
func (s *Set) Bases() []string { return s.stored.Bases }
