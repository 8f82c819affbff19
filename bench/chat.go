package main

import "trunkline/bench/rig"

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
		if err := t.serve("agents: [agents]"); err != nil {
			return nil, err
		}
		t.settle()
		return rig.Chats{URL: url, PID: t.pid(), Count: count, Rate: count / 5, Time: t.Time, Messages: messages}.Run()
	}
}
