package main

import (
	"fmt"

	"trunkline/bench/rig"
)

var chatRows = []row{
	{"A turn, median / 99th percentile, ms", "%.1f", "turn_ms_p50 turn_ms_p99"},
	{"CPU a turn, µs", "%.0f", "cpu_us"},
	{"Memory a chat, kB", "%.0f", "kb_per_chat"},
}

// chats measures open chats with a lexical agent, each of which says something every five seconds.
func chats(url string) measure {
	return func(t *trial, count int) (rig.Figures, error) {
		k, err := t.corpus()
		if err != nil {
			return nil, err
		}
		messages, err := t.writeAgent(k, agent{id: "a", engine: "lexical", intents: 15, utterances: 20})
		if err != nil {
			return nil, err
		}
		// All of the chats come from one address.
		if err := t.serve(fmt.Sprintf("agents: [agents]\nchat: {max_per_address: %d}", count)); err != nil {
			return nil, err
		}
		t.settle()
		return rig.Chats{URL: url, PID: t.pid(), Count: count, Rate: count / 5, Time: t.Time, Messages: messages}.Run()
	}
}
