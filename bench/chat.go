package main

import (
	"errors"
	"fmt"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"

	"trunkline/bench/rig"
)

var chatRows = []row{
	{"A turn, median / 99th percentile, ms", "%.1f", "turn_ms_p50 turn_ms_p99"},
	{"CPU a turn, µs", "%.0f", "cpu_us"},
	{"Memory a chat, kB", "%.0f", "kb_per_chat"},
}

// The ways to chat, with a place for a node's address.
const (
	chatSocket = "ws://%s/v1/agents/a/chat"
	turnAPI    = "http://%s/v1/agents/a/turns"
)

var errNoPostgres = errors.New("it needs --postgres")

// chats measures open chats with a lexical agent, each of which says something every five seconds.
func chats(way string) measure {
	return func(t *trial, count int) (rig.Figures, error) { return t.chat(way, count, "", webAddress) }
}

// chatsOnPostgres is chats with a node at each address.
func chatsOnPostgres(addresses ...string) measure {
	return func(t *trial, count int) (rig.Figures, error) {
		if t.Postgres == "" {
			return nil, errNoPostgres
		}
		name := filepath.Base(t.dir)
		if out, err := exec.Command("createdb", "--maintenance-db", t.Postgres, name).CombinedOutput(); err != nil {
			return nil, fmt.Errorf("make a database: %w: %s", err, out)
		}
		database, err := url.Parse(t.Postgres)
		if err != nil {
			return nil, err
		}
		database.Path = "/" + name
		settings := fmt.Sprintf("database: %q\nencryption_key: %s\n", database, strings.Repeat("ab", 32))
		figures, err := t.chat(chatSocket, count, settings, addresses...)
		return figures, errors.Join(err, exec.Command("dropdb", "--force", "--maintenance-db", t.Postgres, name).Run())
	}
}

// chat shares the chats evenly among nodes.
func (t *trial) chat(way string, count int, settings string, addresses ...string) (rig.Figures, error) {
	k, err := t.corpus()
	if err != nil {
		return nil, err
	}
	load := rig.Chats{Count: count, Rate: count / 5, Time: t.Time}
	for i, address := range addresses {
		node := &trial{cli: t.cli, dir: t.path(fmt.Sprint("node", i)), address: address}
		defer node.stop()
		load.Messages, err = node.writeAgent(k, agent{id: "a", engine: "lexical", intents: 15, utterances: 20})
		if err != nil {
			return nil, err
		}
		// All of the chats come from one address.
		own := fmt.Sprintf("agents: [agents]\nchat: {max_per_address: %d}\nhttp: {listen: %q}\nsip: {listen: \"127.0.0.1:0\"}\n", count, address)
		if err := node.serve(own + settings); err != nil {
			return nil, err
		}
		node.settle()
		load.URLs, load.PIDs = append(load.URLs, fmt.Sprintf(way, address)), append(load.PIDs, node.pid())
	}
	return load.Run()
}
