package walk

import (
	"context"
	"errors"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/flow"
	"trunkline/dialog/scripted"
)

// edge is one turn, with one result for each of its actions.
type edge struct {
	*search
	Exchange
	from, to *node // to is nil if the conversation was not followed further

	// chosen has the index of the result that each action is given, the first for those past its end. offered counts their options.
	chosen, offered []int

	steps  []step
	passes []pass
	// brokeAt is how many steps had been taken when an action was last made to fail, or 0.
	brokeAt int
	err     error
	idle    bool   // no request is open after it
	doubt   string // why it might have led further than it did
}

// pass is a fork that a turn took, and the index of its step in that turn.
type pass struct {
	fork
	index int
}

// mostChoices bounds the actions of one turn that are given several results. Those of a loop have no end.
const mostChoices = 16

func (e *edge) play(ctx context.Context, input dialog.Input) {
	var replies []dialog.Reply
	ctx = action.WithMock(dialog.WithTexter(e.engine.Visiting(ctx, e.visit), e.text), e.answer)
	e.Input = input
	e.Result, e.err = e.agent.Turn(ctx, dialog.Turn{
		State: e.from.state, Input: input,
		Emit:       func(reply dialog.Reply) { replies = append(replies, reply) },
		AdmitModel: func(context.Context) bool { return false },
	})
	e.Said = dialog.Transcript(replies)
	e.noteActions()
}

func (e *edge) last() step { return e.steps[len(e.steps)-1] }

// visit notes a step that is about to be taken, and which way it will go.
func (e *edge) visit(v scripted.Visit) {
	at := step{e.plan.routines[v.Routine], v.At}
	e.steps = append(e.steps, at)
	take := func(way int) { e.passes = append(e.passes, pass{fork{at, way}, len(e.steps) - 1}) }
	if v.At == 0 {
		take(begins)
	}
	if condition := at.condition(); condition != nil {
		result, err := condition.Value(v.Value)
		if at.instruction().Op == flow.Ask {
			result, err = condition.Holds(v.Value), nil
		}
		if err == nil && e.note(condition, result == true) {
			take(holds)
		} else if err == nil {
			take(doesNotHold)
		}
	}
	for i, exit := range at.instruction().Exits {
		if exit.When == nil || e.note(exit.When, exit.When.Holds(v.Value)) {
			take(i)
			break
		}
	}
}

// note remembers a result of a condition, and returns it.
func (s *search) note(condition *dialog.Condition, holds bool) bool {
	if s.outcomes[&condition.Expression] == nil {
		s.outcomes[&condition.Expression] = map[bool]bool{}
	}
	s.outcomes[&condition.Expression][holds] = true
	return holds
}

// noteActions adds the way that each action and text message went.
func (e *edge) noteActions() {
	runs := e.Result.Explain.Tools
	for i, at := range e.steps {
		said := at.instruction().Op == flow.Text && e.from.state.Channel != dialog.Voice
		if !at.mayFail() || said || len(runs) == 0 {
			continue
		}
		way := succeeds
		if runs[0].Error != "" {
			way = fails
		}
		e.passes = append(e.passes, pass{fork{at, way}, i})
		runs = runs[1:]
	}
}

// choose returns the index of the option that this turn takes at its next choice.
func (e *edge) choose(options int) int {
	if len(e.offered) == mostChoices {
		e.doubt = tooMany
		return 0
	}
	e.offered = append(e.offered, options)
	if len(e.offered) > len(e.chosen) {
		return 0
	}
	return e.chosen[len(e.offered)-1] % options
}

// answer is the turn's mock. An action with canned answers gives its own. Any action may fail, if its step says what then happens.
func (e *edge) answer(call action.Call) (action.Canned, bool) {
	answers := e.successes(call)
	options := answers
	if e.last().handlesFailure() {
		options = slices.Concat(answers, e.failures())
	}
	i := e.choose(len(options))
	if i >= len(answers) {
		e.brokeAt = len(e.steps)
	}
	return options[i], i >= len(answers) || len(call.Own) == 0
}

func (e *edge) successes(call action.Call) (answers []action.Canned) {
	for _, own := range call.Own {
		if own.When != nil {
			e.note(own.When, own.When.Holds(call.Value))
		}
	}
	if len(call.Own) > 0 {
		return []action.Canned{{}}
	}
	for _, mocks := range e.hints.Mocks {
		if answer, ok := mocks.Start()(call); ok && answer.Err() == nil {
			answers = append(answers, answer)
		}
	}
	if e.results[call.Name] == nil {
		made, complete := e.seeds.results(call.Name)
		if !complete {
			e.search.doubt = tooMany
		}
		e.results[call.Name] = made
	}
	return append(distinct(answers), e.results[call.Name]...)
}

var errNotSent = errors.New("the message could not be sent")

func (e *edge) text(context.Context, string) error {
	if e.last().handlesFailure() && e.choose(2) == 1 {
		e.brokeAt = len(e.steps)
		return errNotSent
	}
	return nil
}

// request names the intent that the turn was about.
func (e *edge) request() string { return e.Result.Explain.Intent }

// strayed reports whether the agent took the input for something that it was not meant as.
func (e *edge) strayed() bool {
	if waiting := e.from.Waiting; len(waiting) > 0 {
		if e.request() != waiting[0].Routine && e.from.Field != nil {
			e.from.doubt = "the agent took the made-up answer for another request; put an answer among a scenario's facts"
		}
		return e.request() != waiting[0].Routine
	}
	return e.Input.Kind != dialog.Start && !slices.Contains(e.routines, e.plan.routines[e.request()])
}

func (e *edge) gaveUp() bool { return e.Result.Explain.Rule == dialog.GaveUpRule }

// usedOnlyTry reports whether the turn gave up on a slot for which its author allows one try.
func (e *edge) usedOnlyTry() bool {
	if !e.gaveUp() || len(e.steps) == 0 || e.last().instruction().Op != flow.Again {
		return false
	}
	retries := e.last().field().Retries
	return retries != nil && *retries == 0
}

// fault reports whether the turn ended its request in a way that the author did not write.
func (e *edge) fault() bool { return e.err != nil || e.gaveUp() }

// ends reports whether the turn ended its request as the author wrote.
func (e *edge) ends() bool {
	return !e.fault() && len(e.steps) > 0 && (e.idle || e.Result.Exit != nil)
}

// conversation returns the shortest that ends with this turn.
func (e *edge) conversation() (exchanges []Exchange) {
	for ; e != nil; e = e.from.first {
		exchanges = append(exchanges, e.Exchange)
	}
	slices.Reverse(exchanges)
	return exchanges
}
