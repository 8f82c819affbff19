package guard

import (
	"cmp"
	"fmt"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/llm"
	"trunkline/internal/yamlfile"
)

// Repetition holds the scenarios for an agent, and a caller, who say the same thing again.
type Repetition struct {
	Agent  []RepetitionCheck `yaml:"agent,omitempty"`
	Caller []RepetitionCheck `yaml:"caller,omitempty"`
}

// RepetitionCheck is one scenario. It compares a speaker's latest message with their earlier ones.
type RepetitionCheck struct {
	Strictness  string `yaml:"strictness,omitempty"`  // off (the default), moderate or very_strict
	Messages    int    `yaml:"messages,omitempty"`    // of that speaker's, the latest included
	Times       int    `yaml:"times,omitempty"`       // how many of those must say the same, the latest included
	Instruction string `yaml:"instruction,omitempty"` // replaces the default
}

// Shorthand allows `agent: moderate`.
func (RepetitionCheck) Shorthand() string { return "strictness" }

const (
	mostScenarios   = 2
	defaultMessages = 4
	defaultTimes    = 2
	shortestMessage = 3 // words; anyone says "yes" twice
)

// Check reports the settings' problems.
func (r *Repetition) Check(report func(path, problem string)) {
	for speaker, scenarios := range map[string][]RepetitionCheck{"agent": r.Agent, "caller": r.Caller} {
		if len(scenarios) > mostScenarios {
			report(speaker, fmt.Sprintf("has at most %d scenarios, not %d; remove some", mostScenarios, len(scenarios)))
		}
		for i, scenario := range scenarios {
			scenario.check(yamlfile.Under(yamlfile.Index(speaker, i), report))
		}
	}
}

func (c RepetitionCheck) check(report func(path, problem string)) {
	dialog.OneOf("strictness", cmp.Or(c.Strictness, "off"), []string{"off", "moderate", "very_strict"}, report)
	if c.Messages < 0 || c.Messages == 1 || c.Messages > 50 {
		report("messages", "must be from 2 to 50")
	} else if c.Times != 0 && (c.Times < 2 || c.Times > c.messages()) {
		report("times", fmt.Sprintf("must be from 2 to the number of messages, which is %d", c.messages()))
	}
}

func (c RepetitionCheck) messages() int { return cmp.Or(c.Messages, defaultMessages) }

// Instructions returns what to tell the model, for this turn only.
func (r *Repetition) Instructions(history []llm.Message) []string {
	var instructions []string
	if scenario, found := gravest(r.Agent, history, llm.Assistant); found {
		instructions = append(instructions, cmp.Or(scenario.Instruction, "You are repeating yourself. Take a different approach, in different words."))
	}
	if scenario, found := gravest(r.Caller, history, llm.User); found {
		instructions = append(instructions, cmp.Or(scenario.Instruction,
			"The caller is repeating themselves, so your last answer did not help. Acknowledge that, and try something else."))
	}
	return instructions
}

// gravest returns the scenario that applies. If both do, it is the one that is harder to meet, since their instructions may clash.
func gravest(scenarios []RepetitionCheck, history []llm.Message, role llm.Role) (RepetitionCheck, bool) {
	met := slices.DeleteFunc(slices.Clone(scenarios), func(c RepetitionCheck) bool { return !c.found(history, role) })
	if len(met) == 0 {
		return RepetitionCheck{}, false
	}
	return slices.MaxFunc(met, func(a, b RepetitionCheck) int {
		return cmp.Or(cmp.Or(a.Times, defaultTimes)-cmp.Or(b.Times, defaultTimes), cmp.Compare(a.threshold(), b.threshold()), b.messages()-a.messages())
	}), true
}

// threshold is the share of the words in either of two messages that must be in both, or 0 if the scenario is off.
func (c RepetitionCheck) threshold() float64 {
	switch c.Strictness {
	case "moderate":
		return 0.8
	case "very_strict":
		return 0.9
	}
	return 0
}

func (c RepetitionCheck) found(history []llm.Message, role llm.Role) bool {
	if c.threshold() == 0 {
		return false
	}
	var recent [][]string
	for _, message := range slices.Backward(history) {
		if message.Role == role && message.Text != "" && len(recent) < c.messages() {
			recent = append(recent, slices.Compact(slices.Sorted(slices.Values(dialog.Words(message.Text)))))
		}
	}
	if len(recent) < 2 || len(recent[0]) < shortestMessage {
		return false
	}
	times := 0
	for _, message := range recent {
		if overlap(recent[0], message) >= c.threshold() {
			times++
		}
	}
	return times >= cmp.Or(c.Times, defaultTimes)
}

func overlap(a, sorted []string) float64 {
	shared := 0
	for _, word := range a {
		if _, found := slices.BinarySearch(sorted, word); found {
			shared++
		}
	}
	return float64(shared) / float64(len(a)+len(sorted)-shared)
}
