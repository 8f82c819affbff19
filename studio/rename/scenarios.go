package rename

import (
	"slices"

	"trunkline/conversation/simulation"
	"trunkline/internal/yamlfile"
	"trunkline/studio/draft"
)

// Scenarios follows a rename that Apply has done in a file of simulated callers, and reports whether that has changed.
func (r Rename) Scenarios(source string) (string, bool) {
	return r.inYAML(source, yamlfile.Describe(new(simulation.File)), r.inScenario)
}

func (r Rename) inScenario(place draft.Place) string {
	named := false
	switch place.Field {
	case "simulation.Expectation.action", "simulation.Expectation.not_called":
		named = r.Kind == Action
	case "simulation.Expectation.path":
		named = r.Kind == Path
	case "simulation.Scenario.context":
		named = r.Kind == Context && place.IsKey
	case "simulation.Expectation.inputs", "simulation.Expectation.variables":
		called := place.Beside("action", "simulation.Expectation")
		named = r.Kind == Variable && place.IsKey && r.reaches("", called)
	default:
		if at := slices.Index(place.Keys, "mocks"); at >= 0 && at+1 < len(place.Keys) {
			place.Keys = place.Keys[at+1:]
			return r.inMock(place, "")
		}
	}
	if named && place.Text == r.From {
		return r.To
	}
	return place.Text
}
