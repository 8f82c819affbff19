package conversation

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/store"
)

// lowConfidence is the score below which a match is shown to the agent's authors.
const lowConfidence = 0.6

// describe adds to a turn's record what curation and analytics ask of it.
func describe(turn store.Turn, profile *dialog.Profile, result dialog.Result, fault error) store.Turn {
	explain, exit := result.Explain, result.Exit
	turn.Responses, turn.Cost = explain.Responses, explain.Usage.Cost
	turn.Handover = exit != nil && (exit.Kind == dialog.Handover || exit.Kind == dialog.Transfer)
	turn.Failed = fault != nil || exit != nil && exit.Failed ||
		slices.ContainsFunc(explain.Tools, func(run dialog.ToolRun) bool { return run.Error != "" })
	turn.Understood, turn.Variables = understanding(explain), reportable(profile.Reportable, result)
	return turn
}

func understanding(explain dialog.Explanation) store.Understanding {
	switch {
	case explain.Intent == "":
		return ""
	case explain.Intent == dialog.FallbackResponse:
		return store.Fallback
	case len(explain.Partial) > 0:
		return store.Partial
	case explain.Confidence < lowConfidence:
		return store.Unsure
	}
	return store.Matched
}

// reportable returns the values that a turn leaves under the given names.
func reportable(names []string, result dialog.Result) map[string]string {
	if len(names) == 0 {
		return nil
	}
	var end map[string]string
	if result.Exit != nil {
		end = result.Exit.Context
	}
	values := map[string]string{}
	for _, name := range names {
		value := strings.TrimSpace(cmp.Or(end[name], result.Explain.Slots[name], result.State.Context[name]))
		if value != "" && value != dialog.Hidden {
			values[name] = entity.RedactCards(value)
		}
	}
	return values
}
