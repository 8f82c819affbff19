package agentfile

import (
	"maps"
	"slices"

	"trunkline/dialog"
)

// checkScorecardNames reports intents and tools that the agent lacks, since a check that names one would pass or fail for ever.
func (d *Definition) checkScorecardNames(report func(path, problem string)) {
	var intents, tools []string
	if own := d.Scripted(); own != nil {
		intents, tools = []string{dialog.FallbackResponse}, slices.Sorted(maps.Keys(own.Actions))
		for _, entry := range slices.Concat(own.Intents, own.Flows) {
			intents = append(intents, entry.Key)
		}
	}
	if own := d.Autonomous(); own != nil {
		for _, entry := range own.Tools {
			tools = append(tools, entry.Key)
		}
	}
	check := func(path, name string, known []string) {
		switch {
		case name == "":
		case len(known) == 0:
			report(path, "this agent has none")
		default:
			dialog.OneOf(path, name, known, report)
		}
	}
	for path, o := range d.Scorecard.Occurrences() {
		check(path+".intent", o.Intent, intents)
		check(path+".tool", o.Tool, tools)
	}
}
