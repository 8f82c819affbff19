package simulation

import (
	"cmp"
	"context"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/walk"
)

// Walk takes an agent down every branch of its flows, with no language model. The facts and mocks of a file, which may be empty, are among the values that it tries.
func Walk(ctx context.Context, agent *dialog.Agent, file File) (Report, error) {
	hints := walk.Hints{Mocks: []action.Mocks{file.Mocks}}
	for _, s := range file.Scenarios {
		hints.Mocks = append(hints.Mocks, s.Mocks)
		for _, fact := range s.Facts {
			hints.Answers = append(hints.Answers, fact.Value)
		}
	}
	branches, err := walk.Run(ctx, agent, hints)
	statuses := map[walk.Status]Status{walk.Completes: Passed, walk.Fails: Failed}
	report := Report{Agent: agent.ID(), Walk: true}
	for _, b := range branches {
		result := Result{Name: b.Path + ", " + b.Way, Status: cmp.Or(statuses[b.Status], Unchecked)}
		if result.Status != Passed {
			result.Problems = []string{cmp.Or(b.Problem, "no conversation came this way")}
		}
		for _, exchange := range b.Example {
			if exchange.Input.Kind != dialog.Start {
				result.Transcript = append(result.Transcript, Entry{"caller", exchange.Input.Text})
			}
			result.Transcript = append(result.Transcript, entriesOf(exchange.Result, exchange.Said)...)
		}
		report.Results = append(report.Results, result)
	}
	return report, err
}
