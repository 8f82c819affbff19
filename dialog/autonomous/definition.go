// Package autonomous is the engine of agents that follow a goal with a language model.
package autonomous

import "trunkline/dialog"

// Definition is an autonomous agent's own part of an agent file.
type Definition struct {
	Goal         string `yaml:"goal"`
	Instructions string `yaml:"instructions,omitempty"`
	Model        string `yaml:"model,omitempty"`
}

// Check reports the definition's problems.
func (d *Definition) Check(c dialog.Checker) {
	if d.Goal == "" {
		c.Report("goal", "say what the agent is for")
	}
}
