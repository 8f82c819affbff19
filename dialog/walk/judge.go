package walk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/flow"
	"trunkline/dialog/scripted"
)

// judge says what became of each branch that a search took.
// The failure of an action is no way to complete a branch that comes before it.
func judge(s *search) map[fork]Branch {
	open, branches := s.openNodes(), map[fork]Branch{}
	through := map[fork][]*edge{}
	for _, e := range s.edges {
		for _, p := range e.passes {
			switch {
			case p.index+1 < e.brokeAt || p.index+1 == e.brokeAt && p.way != fails:
			case e.ends() || open[e.to] || e.usedOnlyTry():
				branches[p.fork] = Branch{Status: Completes}
			case len(through[p.fork]) == 0 || through[p.fork][len(through[p.fork])-1] != e:
				through[p.fork] = append(through[p.fork], e)
			}
		}
	}
	for at, edges := range through {
		if branches[at].Status != Completes {
			branches[at] = s.explain(onwardFrom(edges))
		}
	}
	for _, r := range s.family(s.target) {
		if slices.ContainsFunc(forksOf(r), func(f fork) bool { return branches[f].Status == Fails }) {
			continue
		}
		start := fork{step{r, 0}, begins}
		if branch := cmp.Or(s.failingExpression(r), s.neverFinished(r)); branch != nil && branches[start].Status == Completes {
			branches[start] = *branch
		}
	}
	return branches
}

// openNodes returns the states from which the open request can come to an ending.
func (s *search) openNodes() map[*node]bool {
	open := map[*node]bool{}
	for grown := true; grown; {
		grown = false
		for _, e := range slices.Backward(s.edges) {
			if !open[e.from] && e.brokeAt == 0 && (e.ends() || open[e.to]) {
				open[e.from], grown = true, true
			}
		}
	}
	return open
}

// onwardFrom returns some turns, and all that can follow them in the same request while actions work.
func onwardFrom(edges []*edge) []*edge {
	seen := map[*node]bool{}
	for i := 0; i < len(edges); i++ {
		if next := edges[i].to; next != nil && !seen[next] && !edges[i].idle {
			seen[next] = true
			edges = append(edges, slices.DeleteFunc(slices.Clone(next.edges), func(e *edge) bool { return e.brokeAt > 0 })...)
		}
	}
	return edges
}

// explain finds what stops turns that lead to no ending.
func (s *search) explain(edges []*edge) Branch {
	branch, last := Branch{Status: Fails}, furthest(edges)
	for _, cause := range []func(*edge) string{(*edge).failure, (*edge).refusal, (*edge).repetition, (*edge).givingUp} {
		if i := slices.IndexFunc(last, func(e *edge) bool { return cause(e) != "" }); i >= 0 {
			branch.Problem, branch.Example = cause(last[i]), last[i].conversation()
			break
		}
	}
	if doubt := s.doubtAbout(edges); doubt != "" || branch.Problem == "" {
		branch.Status = Unchecked
		branch.Problem = strings.TrimPrefix(branch.Problem+"; but "+cmp.Or(doubt, "no ending was found"), "; but ")
	}
	return branch
}

// furthest returns the turns that start at the last question which some turns come to, or all of them if they come to none.
// What goes wrong before that question does not hold the branch up.
func furthest(edges []*edge) []*edge {
	var places []string
	for _, e := range edges {
		if e.to != nil && !slices.Contains(places, e.to.Place) {
			places = append(places, e.to.Place)
		}
	}
	return slices.DeleteFunc(slices.Clone(edges), func(e *edge) bool { return len(places) > 0 && e.from.Place != places[len(places)-1] })
}

// failure describes a turn that ended in the agent's error response.
func (e *edge) failure() string {
	if e.err == nil || len(e.steps) == 0 {
		return ""
	}
	if failure, ok := errors.AsType[*action.Failure](e.err); ok {
		return fmt.Sprintf("%s: the action %s fails, and the step has no on_failure: %s", e.last().instruction().Path, failure.Action, failure.Reason)
	}
	return errors.Unwrap(e.err).Error() // without the agent's id
}

// refusal describes an answer to a question at which every answer is turned down.
func (e *edge) refusal() string {
	field := e.from.Field
	accepted := func(other *edge) bool { return other.repetition() != "" || len(other.steps) > 0 && other.to != e.from }
	if field == nil || slices.ContainsFunc(e.from.edges, accepted) {
		return ""
	}
	where := e.plan.routines[field.Routine].Path + ".slots." + field.Name
	if field.Valid != nil {
		return fmt.Sprintf("%s: no answer satisfies %s", where, field.Valid)
	}
	return where + ": no answer is accepted"
}

// repetition describes a turn that goes back to an earlier question.
func (e *edge) repetition() string {
	i := slices.IndexFunc(e.steps, func(s step) bool { return s.instruction().Op == flow.Again })
	if i < 0 || e.gaveUp() {
		return ""
	}
	again := e.steps[i].instruction()
	return fmt.Sprintf("%s: every answer leads back to asking for %s, until the agent gives up", again.Path, again.Name)
}

// givingUp describes a turn in which the agent gives up.
func (e *edge) givingUp() string {
	if !e.gaveUp() || len(e.steps) == 0 {
		return ""
	}
	last := e.last().instruction()
	if last.Op == flow.Ask && e.last().field().Among != "" {
		return fmt.Sprintf("%s: the list %s is empty, so the agent gives up", last.Path, e.last().field().Among)
	}
	return fmt.Sprintf("%s: the tries for %s are used up, so the agent gives up", last.Path, last.Name)
}

// doubtAbout says why values that were not tried might have taken some turns further. It is empty if none could.
func (s *search) doubtAbout(edges []*edge) string {
	for _, e := range edges {
		if doubt := cmp.Or(e.doubt, e.from.doubt); doubt != "" {
			return doubt
		}
		if e.to != nil && e.to.doubt != "" {
			return e.to.doubt
		}
		if e.err != nil && s.mayBeMistaken(e) {
			return "the values that it works with are only a guess; give a scenario the facts and mocks"
		}
		if e.refusal() != "" && (e.from.Field.Valid == nil || e.from.Field.Among != "") {
			return "the answers were made up; put one among a scenario's facts"
		}
		for _, at := range e.steps {
			if i := slices.IndexFunc(s.readings[at.routine], func(r reading) bool { return r.at == at.at && s.unsettled(r) }); i >= 0 {
				return fmt.Sprintf("other values might change %s; put some among a scenario's facts or mocks", s.readings[at.routine][i])
			}
		}
	}
	return s.doubt
}

// unsettled reports whether a condition has gone only one way, and might go the other with values that were not tried.
func (s *search) unsettled(r reading) bool {
	if r.sets != "" || len(s.outcomes[r.Expression]) == 2 {
		return false
	}
	return !r.Outline().Plain && !s.areFixed(r.Variables()) || slices.ContainsFunc(r.Variables(), s.isUncontrolled)
}

// areFixed reports whether variables come only from canned answers that are always the same.
func (s *search) areFixed(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		sources := s.sourcesOf(name)
		return len(sources) == 0 || slices.ContainsFunc(sources, func(d action.Definition) bool { return d.URL != "" || len(d.Variables()) > 0 })
	})
}

// sourcesOf returns the actions that give a variable.
func (s *search) sourcesOf(name string) (sources []action.Definition) {
	for _, r := range s.routines {
		for _, instruction := range r.Program {
			if d := s.engine.Action(instruction.Name); instruction.Op == flow.Do && slices.Contains(d.Results(), name) {
				sources = append(sources, d)
			}
		}
	}
	return sources
}

// isUncontrolled reports whether a variable gets its value in a way that the walk cannot steer.
func (s *search) isUncontrolled(name string) bool {
	for _, r := range s.routines {
		if slices.ContainsFunc(s.readings[r], func(e reading) bool { return e.sets == name && len(e.Variables()) > 0 }) {
			return true
		}
		for _, field := range r.Fields {
			exact := slices.Contains([]string{"number", "money", "date", "time", "list", "yes_no", "digits"}, field.Finder.Type())
			if field.Name == name && (!exact || field.Limits.Pattern != "" || field.Default != "" || !isAsked(r, name)) {
				return true
			}
		}
	}
	return slices.ContainsFunc(s.sourcesOf(name), func(d action.Definition) bool {
		return slices.ContainsFunc(d.Canned, func(c action.Canned) bool { return strings.Contains(action.Text(c.Result[name]), "${") })
	})
}

// mayBeMistaken reports whether a turn's error could come of a value that was made up for a server.
func (s *search) mayBeMistaken(e *edge) bool {
	if len(e.steps) == 0 {
		return true
	}
	at := e.last()
	var read []string
	if at.instruction().Op == flow.Do {
		defined := s.engine.Action(at.instruction().Name)
		if defined.URL != "" { // it lacks an input, which an event or another intent may give
			return true
		}
		read = defined.Variables()
	}
	for _, r := range s.readings[at.routine] {
		if r.at == at.at {
			read = append(read, r.Variables()...)
		}
	}
	return s.isMadeUp(read, map[string]bool{})
}

// isMadeUp reports whether any of some variables comes from a server, or is worked out from one that does.
func (s *search) isMadeUp(names []string, seen map[string]bool) bool {
	for _, name := range names {
		name, _, _ = strings.Cut(name, ".")
		if seen[name] {
			continue
		}
		seen[name] = true
		if name == "context" || slices.ContainsFunc(s.sourcesOf(name), func(d action.Definition) bool { return d.URL != "" }) {
			return true
		}
		for _, r := range s.routines {
			if slices.ContainsFunc(s.readings[r], func(e reading) bool { return e.sets == name && s.isMadeUp(e.Variables(), seen) }) {
				return true
			}
		}
	}
	return false
}

// failingExpression finds an expression of a routine that some callers' own answers make fail.
func (s *search) failingExpression(r *scripted.Routine) *Branch {
	for _, e := range s.edges {
		if e.err == nil || len(e.steps) == 0 || e.last().routine != r || s.mayBeMistaken(e) {
			continue
		}
		if op := e.last().instruction().Op; errors.Is(e.err, dialog.ErrKinds) && (op == flow.If || op == flow.Set) {
			return &Branch{Status: Fails, Problem: e.failure(), Example: e.conversation()}
		}
	}
	return nil
}

// neverFinished finds that a routine always stops short, although it has steps that would complete it or others wait for it.
func (s *search) neverFinished(r *scripted.Routine) *Branch {
	var inside []*edge
	var stopped *edge
	for _, e := range s.edges {
		for _, at := range e.steps {
			op := at.instruction().Op
			if at.routine == r && (op == flow.End || op == flow.Leave && !r.Needed && e.Result.Exit != nil) {
				return nil
			}
			if at.routine == r && (op == flow.Stop || op == flow.Leave) && e.brokeAt == 0 {
				stopped = cmp.Or(stopped, e)
			}
		}
		if e.brokeAt == 0 {
			inside = append(inside, e)
		}
	}
	untaken := slices.ContainsFunc(forksOf(r), func(f fork) bool { return !s.taken[f] })
	if stopped == nil || !r.Needed && !untaken {
		return nil
	}
	branch := &Branch{Status: Fails, Problem: r.Path + ": it always stops before its end", Example: stopped.conversation()}
	if doubt := s.doubtAbout(inside); doubt != "" {
		branch.Status, branch.Problem = Unchecked, branch.Problem+"; but "+doubt
	}
	return branch
}
