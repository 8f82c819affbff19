package main

import (
	"fmt"
	"time"

	"trunkline/bench/rig"
)

var startUpRows = []row{{"Until the first answer: first start / restart, s", "%.2f", "first_s restart_s"}, {"Memory then, MB", "%.0f", "mb"}}

// startUp times a start with agents that have never been trained, and one after it.
func startUp(t *trial, agents int) (rig.Figures, error) {
	k, err := t.corpus()
	var messages []string
	for n := 0; n < agents && err == nil; n++ {
		messages, err = t.writeAgent(k, agent{id: fmt.Sprint("a", n), first: 5 * n, intents: 5, utterances: 10})
	}
	if err != nil {
		return nil, err
	}
	figures := rig.Figures{}
	for _, start := range []string{"first_s", "restart_s"} {
		t.stop()
		began := time.Now()
		if err := t.serve("agents: [agents]"); err != nil {
			return nil, err
		}
		if err := rig.Post(rig.Client, fmt.Sprintf("%s/v1/agents/a%d/turns", web, agents-1), map[string]string{"text": messages[0]}, nil); err != nil {
			return nil, err
		}
		figures[start] = time.Since(began).Seconds()
		_, figures["mb"] = rig.Usage(t.pid())
	}
	return figures, nil
}
