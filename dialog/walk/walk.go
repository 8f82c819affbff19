// Package walk takes a scripted agent down every branch of its intents and flows, and finds those that cannot complete.
//
// It talks to the real engine. Since a turn is a function of a state, each question is given every answer that could
// matter, and each action every result. Those values come from the agent's own conditions. The states form a graph,
// in which a branch can complete if it leads to an ending that the author wrote.
//
// A branch fails only if no value that was left untried could have helped. Otherwise it is reported as unchecked.
// The package sends nothing, asks no language model and starts no goroutines.
package walk

import (
	"context"
	"errors"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/scripted"
)

// Status is what is known of a branch. A later one in this list outranks an earlier.
type Status uint8

// The statuses.
const (
	Unreached Status = iota // no conversation took it
	Unchecked               // none that took it completed, but another might
	Completes
	Fails
)

// Branch is one way through a step that has several, or the start of an intent or flow.
type Branch struct {
	// Path is its place in the agent's file, and Way says which way that step goes.
	Path, Way string
	Status    Status
	// Problem says what stopped it, and Example is a conversation that shows it.
	Problem string
	Example []Exchange
}

// Exchange is one turn of a conversation.
type Exchange struct {
	Input  dialog.Input
	Said   string
	Result dialog.Result
}

// Hints are an author's own values, which are tried as well as those that the walk makes up.
type Hints struct {
	Mocks   []action.Mocks
	Answers []string
}

// ErrNoFlows is the error for an agent that is not scripted.
var ErrNoFlows = errors.New("an autonomous agent has no flows to walk; give it scenarios, which a language model plays")

// Run returns the branches of an agent, in the order of its file.
func Run(ctx context.Context, agent *dialog.Agent, hints Hints) ([]Branch, error) {
	engine, ok := agent.Engine().(*scripted.Engine)
	if !ok {
		return nil, ErrNoFlows
	}
	p := newPlan(agent, engine, hints, time.Now())
	found := map[fork]Branch{}
	for _, target := range p.order {
		if target.IsFlow && !target.Shared && target.Name != engine.StartFlow() {
			continue // it is walked with what runs it
		}
		s := newSearch(p, target)
		if err := s.explore(ctx); err != nil {
			return nil, err
		}
		for at, branch := range judge(s) {
			if branch.Status > found[at].Status {
				found[at] = branch
			}
		}
	}
	var branches []Branch
	for _, r := range p.order {
		for _, at := range forksOf(r) {
			branch := found[at]
			branch.Path, branch.Way = at.describe()
			branches = append(branches, branch)
		}
	}
	return slices.Clip(branches), nil
}
