package simulation

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"trunkline/conversation"
	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/dialog/action"
)

// Simulation plays scenarios against an agent.
type Simulation struct {
	Agent  *dialog.Agent
	Others map[string]*dialog.Agent // that it may pass a caller to
	Model  Model
	// ModelName replaces the first provider's model.
	ModelName string
	// Calls, if it is not nil, makes every conversation a call.
	Calls Medium
	// AtOnce is how many conversations are under way together.
	AtOnce int
	// Progress, if it is not nil, gets each result as it comes, one at a time.
	Progress func(Result)
}

// mostErrors is how many conversations in a row may break off before the rest are not tried.
const mostErrors = 5

// Run plays each scenario as often as it asks. If ctx ends, or the model keeps failing, it returns the results so far with the cause.
func (s *Simulation) Run(ctx context.Context, scenarios []Scenario) (Report, error) {
	var mu sync.Mutex
	results, errorsInRow := make([][]Result, len(scenarios)), 0
	group, playing := errgroup.WithContext(ctx)
	group.SetLimit(max(s.AtOnce, 1))
	keep := func(scenario int, result Result) error {
		mu.Lock()
		defer mu.Unlock()
		if playing.Err() != nil {
			return ctx.Err()
		}
		results[scenario] = append(results[scenario], result)
		if s.Progress != nil {
			s.Progress(result)
		}
		errorsInRow++
		if result.Status != Errored {
			errorsInRow = 0
		} else if errorsInRow >= mostErrors {
			return fmt.Errorf("stopped after %d conversations in a row broke off: %s", mostErrors, result.Problems[0])
		}
		return nil
	}
	for i := range scenarios {
		for run := 1; run <= scenarios[i].Runs && playing.Err() == nil; run++ {
			group.Go(func() error { return keep(i, s.play(playing, &scenarios[i], run)) })
		}
	}
	err := cmp.Or(group.Wait(), ctx.Err())
	for _, runs := range results {
		slices.SortFunc(runs, func(a, b Result) int { return a.Run - b.Run })
	}
	return Report{Agent: s.Agent.ID(), Results: slices.Concat(results...)}, err
}

// play holds one conversation, and judges it.
func (s *Simulation) play(ctx context.Context, scenario *Scenario, run int) Result {
	began, profile := time.Now(), s.Agent.Profile()
	now, channel := scenario.start(profile.TimeZone.Location()), cmp.Or(scenario.Channel, dialog.Web)
	medium := inText(now)
	if s.Calls != nil {
		medium = s.Calls
		channel = dialog.Voice
		now = began.In(now.Location()).Truncate(time.Second)
	}
	opening := conversation.Opening{
		Agent: s.Agent.ID(), Medium: channel, Language: scenario.Language, Context: maps.Clone(scenario.Context), Caller: scenario.Context["caller"],
	}
	host := rehearsal.Host(s.Agent, s.Others)
	log := &transcript{call: s.Calls != nil}
	host.Watch = log.addTurn
	caller := newPlayer(s.Model, s.ModelName, scenario, run, dialog.State{Channel: channel, Language: cmp.Or(scenario.Language, profile.Language)}, now)
	unfinished := false
	ctx = action.WithMock(ctx, scenario.Mocks.Start())
	err := medium(ctx, host, opening, func(line Line) (err error) {
		unfinished, err = converse(ctx, caller, line, log, scenario.MaxTurns)
		return err
	})

	result := Result{Name: scenario.Name, Run: run, Status: Passed, Transcript: log.lines(), Usage: caller.usage, Took: time.Since(began)}
	result.Usage.Add(log.usage)
	if err != nil {
		result.Status, result.Problems = Errored, []string{err.Error()}
		return result
	}
	for _, e := range scenario.Expect {
		result.Problems = append(result.Problems, e.review().Compare(log.seen())...)
	}
	if len(result.Problems) == 0 {
		return result
	}
	result.Status = Failed
	result.Problems = append(result.Problems, log.faults...)
	if unfinished {
		result.Problems = append(result.Problems, fmt.Sprintf("the caller had not finished after %d turns", scenario.MaxTurns))
	}
	result.Case = scenario.fixedCase(log.messages, channel, now)
	return result
}

// converse takes turns until one side leaves, and reports whether it stopped for the limit instead.
func converse(ctx context.Context, caller *player, line Line, log *transcript, turns int) (unfinished bool, err error) {
	for turn := 0; ; turn++ {
		heard, open := line.Listen(ctx)
		if !open || turn == turns {
			return open, nil
		}
		move, err := caller.reply(ctx, heard)
		if err != nil {
			return false, fmt.Errorf("the language model that plays the caller failed: %w", err)
		}
		if move.Kind == "" {
			return false, nil
		}
		log.addMove(move)
		if err := line.Make(ctx, move); err != nil {
			return false, err
		}
	}
}
