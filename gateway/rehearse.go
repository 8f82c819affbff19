package gateway

import (
	"context"
	"errors"
	"path/filepath"

	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/store"
)

// Rehearsal is an agent file, built for its author to try outside a running gateway.
type Rehearsal struct {
	Agent *dialog.Agent
	host  *conversation.Host
}

// Rehearse builds the agent in a file and calls try with it. Agents that it leads
// to are looked for beside the file and in the deployment. With a deployment
// file, chats are stored in its database.
func (s *Services) Rehearse(ctx context.Context, path string, try func(*Rehearsal) error) error {
	def, err := agentfile.Load(path)
	if err != nil {
		return err
	}
	agents, err := build(ctx, definitions{def}, func(id string) *agentfile.Definition { return s.neighbours(path).find(id) }, s.agentServices())
	if err != nil {
		return err
	}
	r := &Rehearsal{Agent: agents[def.ID], host: &conversation.Host{Agents: agents, Records: noRecords{}, Log: s.Log}}
	if s.Config.Path == "" {
		return try(r)
	}
	db, err := s.Store(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	r.host.Records = db
	writing, stop := context.WithCancel(context.Background())
	written := make(chan error, 1)
	go func() { written <- db.Run(writing) }()
	err = try(r)
	stop()
	return errors.Join(err, <-written)
}

// neighbours returns the valid agents of the deployment and of a file's folder.
func (s *Services) neighbours(path string) definitions {
	c := *s.Config
	c.Agents = append([]string{filepath.Dir(path)}, c.Agents...)
	all, _ := loadDefinitions(&c) // a faulty file matters only if it is needed, and is then reported as missing
	return all
}

// Opener returns a function that opens chats in which a handover succeeds, so that it shows.
func (r *Rehearsal) Opener(channel, language string) func() *conversation.Chat {
	opening := conversation.Opening{Agent: r.Agent.ID(), Channel: channel, Language: language}
	return func() *conversation.Chat { return r.host.Rehearse(opening) }
}

type noRecords struct{}

func (noRecords) SaveConversation(store.Conversation) {}
func (noRecords) SaveTurn(store.Turn)                 {}
