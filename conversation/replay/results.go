package replay

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/store"
)

// results answers for actions and tools as they answered in a stored conversation.
type results struct {
	otherwise action.Mock

	mu   sync.Mutex
	runs []recordedRun
}

type recordedRun struct {
	turn   int // its index
	name   string
	inputs map[string]any
	answer action.Canned
	used   bool
}

var failedStatus = regexp.MustCompile(`answered ([345]\d\d)\b`)

func newResults(turns []store.Turn, agents map[string]*dialog.Agent, mocks action.Mocks) *results {
	r := &results{otherwise: mocks.Start()}
	for i, turn := range turns {
		for _, run := range conversation.ExplanationOf(turn).Tools {
			answer := action.Canned{Result: objectOf(run.Output), Fail: run.Error != ""}
			if status := failedStatus.FindStringSubmatch(run.Error); status != nil {
				answer.Status, _ = strconv.Atoi(status[1])
			}
			if agent := agents[turn.Agent]; agent != nil && agent.Profile().Kind == dialog.Scripted {
				restoreTypes(answer.Result)
			}
			if answer.Result != nil || answer.Fail {
				r.runs = append(r.runs, recordedRun{turn: i, name: run.Name, inputs: objectOf(run.Input), answer: answer})
			}
		}
	}
	return r
}

// restoreTypes makes numbers, booleans and lists of the texts that a scripted agent records them as.
func restoreTypes(fields map[string]any) {
	for name, field := range fields {
		var value any
		if text := action.Text(field); json.Unmarshal([]byte(text), &value) == nil && action.Text(value) == text {
			fields[name] = value
		}
	}
}

// mockFor returns the mock of one turn. A call gets the next answer that its action gave from that turn on, or else the last that it gave.
func (r *results) mockFor(turn int) action.Mock {
	return func(call action.Call) (action.Canned, bool) {
		r.mu.Lock()
		defer r.mu.Unlock()
		var found *recordedRun
		for i := range r.runs {
			if run := &r.runs[i]; run.name == call.Name && (found == nil || found.turn < turn || found.used) {
				found = run
			}
		}
		switch {
		case len(call.Own) > 0 && (found == nil || !readsSecret(call.Own, found.inputs)):
			return action.Canned{}, false // canned answers are part of the agent
		case found == nil:
			return r.otherwise(call)
		}
		found.used = true
		return found.answer, true
	}
}

// readsSecret reports whether the choice among canned answers depends on an input that the record lacks.
func readsSecret(answers []action.Canned, inputs map[string]any) bool {
	hidden := func(name string) bool { return inputs[name] == dialog.Hidden }
	return slices.ContainsFunc(answers, func(c action.Canned) bool { return slices.ContainsFunc(c.When.Variables(), hidden) })
}
