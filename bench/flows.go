package main

import (
	"fmt"
	"strings"

	"trunkline/bench/rig"
)

var flowRows = []row{{"Start, check and answer, s", "%.1f", "first_s"}, {"A turn, median / 99th percentile, ms", "%.1f", "line_ms_p50 line_ms_p99"}}

// flows goes through an intent of many steps several times. Each question is followed by a sum and a branch.
func flows(t *trial, steps int) (rig.Figures, error) {
	const stepsAQuestion = 4
	var slots, program strings.Builder
	round := []string{"fill in the form"}
	for n := range steps / stepsAQuestion {
		fmt.Fprintf(&slots, "      n%d: {entity: number, prompt: \"How many of item %[1]d?\"}\n", n)
		fmt.Fprintf(&program, "      - ask: n%d\n      - set: {total: total + n%[1]d}\n", n)
		fmt.Fprintf(&program, "      - if: n%d > 5\n        then: [{say: \"That makes ${total}.\"}]\n", n)
		round = append(round, fmt.Sprint(n%9+1))
	}
	agent := "id: a\nunderstanding: {engine: lexical}\nintents:\n  form:\n    utterances: [fill in the form]\n    slots:\n" + slots.String() +
		"    steps:\n      - set: {total: 0}\n" + program.String()
	if err := t.write("a.yaml", agent); err != nil {
		return nil, err
	}
	var lines []string
	for len(lines) < 300 {
		lines = append(lines, round...)
	}
	return t.ask(lines, "chat", "--json", t.path("a.yaml"))
}
