package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"trunkline/agents"
	"trunkline/config"
	"trunkline/conversation"
	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/cases"
	"trunkline/gateway"
	"trunkline/internal/yamlfile"
)

// localAgent is an agent file, built for its author to try outside a running gateway.
type localAgent struct {
	Agent *dialog.Agent
	host  *conversation.Host
}

// withLocalAgent builds an agent, given by its file or its id, and calls try with it. Agents that it leads to are looked for
// beside the file and in the deployment. With a deployment file, chats are stored in its database, as tests.
func withLocalAgent(ctx context.Context, s *gateway.Services, agent string, try func(*localAgent) error) error {
	def, err := findDefinition(s.Config, agent)
	if err != nil {
		return err
	}
	files := agents.Reachable(def, func(id string) *agentfile.Definition { return neighbours(s.Config, def.Name).Find(id) })
	set, err := agents.Build(ctx, &agents.Deployment{Files: files, Services: s.ForAgents()}, agents.Stored{}, nil)
	if err != nil && s.Config.Path == "" {
		return fmt.Errorf("%w\nno deployment file was read; --config names one", err)
	} else if err != nil {
		return err
	}
	r := &localAgent{Agent: set.Agents[def.ID], host: &conversation.Host{Agents: set.Agents, Records: rehearsal.Unrecorded{}, Log: s.Log, Catalog: s.Config.Catalog}}
	if s.Config.Path == "" {
		return try(r)
	}
	db, err := s.Store(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	r.host.Records = rehearsal.Records{Store: db.Records}
	writing, stop := context.WithCancel(context.Background())
	written := make(chan error, 1)
	go func() { written <- db.Run(writing) }()
	err = try(r)
	stop()
	return errors.Join(err, <-written)
}

// findDefinition reads an agent's file or, if there is none of that name, finds the id in the deployment.
func findDefinition(c *config.Config, agent string) (*agentfile.Definition, error) {
	def, err := c.Reader().Load(agent)
	if !errors.Is(err, fs.ErrNotExist) && !agents.IsFolder(agent) {
		return def, err
	}
	all, err := c.ReadAgents()
	if def := all.Find(agent); def != nil {
		return def, nil
	}
	return nil, errors.Join(err, fmt.Errorf("%q is neither an agent's file nor an id in the deployment; %s", agent, yamlfile.Advise(agent, all.IDs())))
}

// neighbours returns the valid agents of the deployment and of a file's folder.
func neighbours(c *config.Config, path string) agents.Definitions {
	// A faulty file matters only if it is needed, and is then reported as missing.
	all, _ := agents.LoadFiles(c.Reader(), append([]string{filepath.Dir(path)}, c.Agents...), c.Path)
	return all
}

// Opener returns a function that opens chats in which a handover succeeds, so that it shows.
func (r *localAgent) Opener(channel, language string) func() *rehearsal.Chat {
	opening := conversation.Opening{Agent: r.Agent.ID(), Medium: conversation.Medium(channel), Language: language}
	return func() *rehearsal.Chat { return rehearsal.Open(r.host, opening) }
}

// Test runs test cases against the agent.
func (r *localAgent) Test(ctx context.Context, all []cases.Case) cases.Report {
	return cases.Run(ctx, r.Agent, rehearsal.ForCases(r.Agent, r.host.Agents), all)
}
