package guard

import (
	"cmp"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/llm"
)

// Repetition holds the checks for an agent, and a caller, who say the same thing again.
type Repetition struct {
	Agent  RepetitionCheck `yaml:"agent,omitempty"`
	Caller RepetitionCheck `yaml:"caller,omitempty"`
}

// RepetitionCheck compares a speaker's latest message with their earlier ones.
type RepetitionCheck struct {
	Strictness  string `yaml:"strictness,omitempty"`  // off (the default), moderate or very_strict
	Messages    int    `yaml:"messages,omitempty"`    // of that speaker's, the latest included
	Instruction string `yaml:"instruction,omitempty"` // replaces the default
}

// Shorthand allows `agent: moderate`.
func (RepetitionCheck) Shorthand() string { return "strictness" }

const (
	defaultMessages = 4
	shortestMessage = 3 // words; anyone says "yes" twice
)

// Check reports the settings' problems.
func (r *Repetition) Check(report func(path, problem string)) {
	for path, check := range map[string]RepetitionCheck{"agent": r.Agent, "caller": r.Caller} {
		dialog.OneOf(path+".strictness", cmp.Or(check.Strictness, "off"), []string{"off", "moderate", "very_strict"}, report)
		if check.Messages < 0 || check.Messages == 1 || check.Messages > 50 {
			report(path+".messages", "must be from 2 to 50")
		}
	}
}

// Instructions returns what to tell the model, for this turn only.
func (r *Repetition) Instructions(history []llm.Message) []string {
	var instructions []string
	if r.Agent.found(history, llm.Assistant) {
		instructions = append(instructions, cmp.Or(r.Agent.Instruction, "You are repeating yourself. Take a different approach, in different words."))
	}
	if r.Caller.found(history, llm.User) {
		instructions = append(instructions, cmp.Or(r.Caller.Instruction,
			"The caller is repeating themselves, so your last answer did not help. Acknowledge that, and try something else."))
	}
	return instructions
}

func (c RepetitionCheck) found(history []llm.Message, role llm.Role) bool {
	var threshold float64 // of the words in either message, the share that is in both
	switch c.Strictness {
	case "moderate":
		threshold = 0.8
	case "very_strict":
		threshold = 0.9
	default:
		return false
	}
	var recent [][]string
	for _, message := range slices.Backward(history) {
		if message.Role == role && message.Text != "" && len(recent) < cmp.Or(c.Messages, defaultMessages) {
			recent = append(recent, slices.Compact(slices.Sorted(slices.Values(dialog.Words(message.Text)))))
		}
	}
	if len(recent) < 2 || len(recent[0]) < shortestMessage {
		return false
	}
	return slices.ContainsFunc(recent[1:], func(earlier []string) bool { return overlap(recent[0], earlier) >= threshold })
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
