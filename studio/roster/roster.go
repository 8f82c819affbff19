// Package roster joins the agents that were published in the studio to those
// of the deployment's files, and keeps the studio's from reaching what their
// authors may not. Load waits for the goroutines that build agents.
package roster

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/autonomous/tool"
	"trunkline/store"
)

// Base is what comes from the deployment file.
type Base struct {
	Files    []*agentfile.Definition
	Agents   map[string]*dialog.Agent // built from Files
	Services agentfile.Services       // their secrets, and their ways to find agents, are replaced
	Allow    Allow
	// Speech reports the languages of an agent that the deployment cannot hear or speak.
	Speech func(def *agentfile.Definition, report func(path, problem string))
}

// Roster is every agent that answers. It never changes.
type Roster struct {
	Agents      map[string]*dialog.Agent
	Definitions map[string]*agentfile.Definition
	// Faults say why a published version does not answer.
	Faults map[string]error
	// Unfinished says that a fault may pass, so that it is worth loading again.
	Unfinished bool

	base    *Base
	secrets map[string]store.Secret
	bases   []string // of knowledge
}

// Load builds what has been published. It takes from before, which may be nil, what has not changed.
func Load(ctx context.Context, db *store.Store, base *Base, before *Roster) (*Roster, error) {
	r := &Roster{
		Agents: map[string]*dialog.Agent{}, Definitions: map[string]*agentfile.Definition{}, Faults: map[string]error{},
		base: base, secrets: map[string]store.Secret{},
	}
	stored, agentsErr := db.Agents.List(ctx)
	secrets, secretsErr := db.Secrets.List(ctx)
	bases, basesErr := db.Knowledge.Bases(ctx)
	if err := errors.Join(agentsErr, secretsErr, basesErr); err != nil {
		return nil, err
	}
	for _, secret := range secrets {
		r.secrets[secret.Name] = secret
	}
	for _, b := range bases {
		r.bases = append(r.bases, b.Name)
	}
	for _, def := range base.Files {
		r.Definitions[def.ID], r.Agents[def.ID] = def, base.Agents[def.ID]
	}
	if before == nil || before.base != base || !reflect.DeepEqual(before.secrets, r.secrets) {
		before = &Roster{}
	}
	sound := r.define(stored)
	agents, faults := make([]*dialog.Agent, len(sound)), make([]error, len(sound))
	var builders errgroup.Group
	builders.SetLimit(runtime.GOMAXPROCS(0))
	for i, agent := range sound {
		builders.Go(func() error {
			agents[i], faults[i] = r.current(ctx, agent, before)
			return nil
		})
	}
	_ = builders.Wait()
	for i, agent := range sound {
		r.add(agent, agents[i], faults[i])
	}
	return r, ctx.Err()
}

// define reads the live versions, and returns the agents that can be built.
func (r *Roster) define(stored []store.Agent) (sound []store.Agent) {
	for _, agent := range stored {
		if agent.Published == 0 || r.File(agent.ID) != nil {
			continue
		}
		if def, problems := r.Check(agent.ID, agent.Live); len(problems) > 0 {
			r.Faults[agent.ID] = fmt.Errorf("%s: %s", problems[0].Path, problems[0].Message)
		} else {
			r.Definitions[agent.ID], sound = def, append(sound, agent)
		}
	}
	return sound
}

// current returns an agent's live version. If that cannot be built, the version before, if there is one, goes on answering.
func (r *Roster) current(ctx context.Context, stored store.Agent, before *Roster) (*dialog.Agent, error) {
	id := stored.ID
	def, old := r.Definitions[id], before.Agents[id]
	// An agent that uses others as tools finds them in the roster that built it.
	if old != nil && before.Faults[id] == nil && string(before.Definitions[id].Source) == stored.Live && len(helpers(def)) == 0 {
		return old, nil
	}
	built, err := r.build(ctx, def)
	if err != nil {
		return old, err
	}
	return built, nil
}

func (r *Roster) add(stored store.Agent, agent *dialog.Agent, fault error) {
	if fault != nil {
		r.Faults[stored.ID], r.Unfinished = fault, true
	}
	if agent != nil {
		profile := *agent.Profile()
		profile.AccessToken = stored.Token
		r.Agents[stored.ID] = dialog.NewAgent(profile, agent.Engine())
	}
}

func (r *Roster) build(ctx context.Context, def *agentfile.Definition) (*dialog.Agent, error) {
	services := r.base.Services
	services.Secrets = map[string]string{}
	for name, secret := range r.secrets {
		services.Secrets[name] = secret.Value
	}
	services.Agent = func(id string) *dialog.Agent { return r.Agents[id] }
	services.Definitions = func(id string) *agentfile.Definition { return r.Definitions[id] }
	return agentfile.Build(ctx, def, services)
}

// With returns the agents as they would be if a definition that has passed Check were published.
func (r *Roster) With(ctx context.Context, def *agentfile.Definition) (_ map[string]*dialog.Agent, err error) {
	next := *r
	next.Agents, next.Definitions = maps.Clone(r.Agents), maps.Clone(r.Definitions)
	next.Definitions[def.ID] = def
	if next.Agents[def.ID], err = next.build(ctx, def); err != nil {
		return nil, err
	}
	for _, id := range next.Users(def.ID) { // what is checked between two agents must still hold
		if r.File(id) == nil && r.Faults[id] == nil && id != def.ID {
			if _, err := next.build(ctx, next.Definitions[id]); err != nil {
				return nil, err
			}
		}
	}
	return next.Agents, nil
}

// File returns the definition of an agent that comes from a file, or nil.
func (r *Roster) File(id string) *agentfile.Definition {
	if r.base.Agents[id] == nil {
		return nil
	}
	return r.Definitions[id]
}

// Services returns what the deployment gives its agents.
func (r *Roster) Services() agentfile.Services { return r.base.Services }

// Secrets returns the names of the secrets that the studio's agents may use.
func (r *Roster) Secrets() []string { return slices.Sorted(maps.Keys(r.secrets)) }

// Bases returns the names of the knowledge bases.
func (r *Roster) Bases() []string { return r.bases }

// Users returns the published agents that lead to an agent, or have it as a tool.
func (r *Roster) Users(id string) []string {
	var users []string
	for _, def := range r.Definitions {
		if slices.Contains(leadsTo(def), id) {
			users = append(users, def.ID)
		}
	}
	slices.Sort(users)
	return users
}

// ReadsTranscripts reports whether an agent, or one that it can lead to, tells callers of earlier conversations.
func (r *Roster) ReadsTranscripts(def *agentfile.Definition) bool {
	seen := map[string]bool{def.ID: true}
	for reached := []*agentfile.Definition{def}; len(reached) > 0; reached = reached[1:] {
		if slices.ContainsFunc(Tools(reached[0]), func(t tool.Definition) bool { return t.Builtin == "earlier_conversations" }) {
			return true
		}
		for _, id := range leadsTo(reached[0]) {
			if other := r.Definitions[id]; other != nil && !seen[id] {
				reached, seen[id] = append(reached, other), true
			}
		}
	}
	return false
}

// Tools returns an agent's tools. A scripted one has none.
func Tools(def *agentfile.Definition) (tools []tool.Definition) {
	if own := def.Autonomous(); own != nil {
		for _, entry := range own.Tools {
			tools = append(tools, entry.Value)
		}
	}
	return tools
}

// helpers returns the agents that one has as tools.
func helpers(def *agentfile.Definition) (ids []string) {
	for _, t := range Tools(def) {
		if t.Agent != "" {
			ids = append(ids, t.Agent)
		}
	}
	return ids
}

func leadsTo(def *agentfile.Definition) []string {
	ids := helpers(def)
	if own := def.Autonomous(); own != nil {
		for _, path := range own.Paths {
			ids = append(ids, path.Value.Agent)
		}
		return ids
	}
	for _, exits := range def.Scripted().Exits() {
		for _, exit := range exits {
			ids = append(ids, exit.Agent)
		}
	}
	return ids
}
