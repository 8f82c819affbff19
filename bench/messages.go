package main

import (
	"fmt"

	"trunkline/bench/rig"
)

var messageRows = []row{
	{"Acknowledged after, median / 99th percentile, ms", "%.1f", "ack_ms_p50 ack_ms_p99"},
	{"Answered after, median / 99th percentile, ms", "%.0f", "reply_ms_p50 reply_ms_p99"},
	{"CPU a message with its reply, µs", "%.0f", "cpu_us"},
}

// messages measures a webhook with a lexical agent. Each sender writes every five seconds, and their first message opens their chat.
func messages(network rig.Network) measure {
	return func(t *trial, rate int) (rig.Figures, error) {
		k, err := t.corpus()
		if err != nil {
			return nil, err
		}
		texts, err := t.writeAgent(k, agent{id: "a", engine: "lexical", intents: 15, utterances: 20})
		if err != nil {
			return nil, err
		}
		load := rig.NewMessages(network, 5*rate)
		defer load.Close()
		if err := t.serve(fmt.Sprintf("agents: [agents]\n%s", load.Settings("a"))); err != nil {
			return nil, err
		}
		t.settle()
		return load.Run(t.address, t.pid(), rate, t.Time, texts)
	}
}
