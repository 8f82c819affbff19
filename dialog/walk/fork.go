package walk

import (
	"fmt"

	"trunkline/dialog"
	"trunkline/dialog/flow"
	"trunkline/dialog/scripted"
	"trunkline/internal/yamlfile"
)

// step is a place in an intent or a flow.
type step struct {
	routine *scripted.Routine
	at      int
}

func (s step) instruction() *flow.Instruction { return &s.routine.Program[s.at] }

// field returns the slot that an ask or an again names.
func (s step) field() *scripted.Field {
	for i, field := range s.routine.Fields {
		if field.Name == s.instruction().Name {
			return &s.routine.Fields[i]
		}
	}
	return nil
}

// fork is one way through a step. For an exit, way is the index of the one that is taken.
type fork struct {
	step
	way int
}

// The other ways.
const (
	begins = -1 - iota
	holds
	doesNotHold
	succeeds
	fails
)

// forksOf lists the ways through a routine's steps.
func forksOf(r *scripted.Routine) []fork {
	forks := []fork{{step{r, 0}, begins}}
	for at, instruction := range r.Program {
		s := step{r, at}
		switch {
		case s.condition() != nil:
			forks = append(forks, fork{s, holds}, fork{s, doesNotHold})
		case s.handlesFailure():
			forks = append(forks, fork{s, succeeds}, fork{s, fails})
		case instruction.Op == flow.Leave:
			for i, exit := range instruction.Exits {
				if exit.When != nil || i > 0 {
					forks = append(forks, fork{s, i})
				}
			}
		}
	}
	return forks
}

// condition returns that of an if, or the one under which a slot is asked for.
func (s step) condition() *dialog.Condition {
	if s.instruction().Op == flow.Ask {
		return s.field().When
	}
	return s.instruction().Condition
}

func (s step) mayFail() bool { return s.instruction().Op == flow.Do || s.instruction().Op == flow.Text }

func (s step) handlesFailure() bool { return s.mayFail() && s.instruction().Target != flow.NoTarget }

func (f fork) describe() (path, way string) {
	instruction := f.instruction()
	what := instruction.Name
	if instruction.Op == flow.Text {
		what = "the text message"
	}
	switch f.way {
	case begins:
		return f.routine.Path, "from its start"
	case holds:
		return instruction.Path, fmt.Sprintf("when %s", f.condition())
	case doesNotHold:
		return instruction.Path, fmt.Sprintf("unless %s", f.condition())
	case succeeds:
		return instruction.Path, "when " + what + " succeeds"
	case fails:
		return instruction.Path, "when " + what + " fails"
	}
	if when := instruction.Exits[f.way].When; when != nil {
		return yamlfile.Index(instruction.Path, f.way), fmt.Sprintf("when %s", when)
	}
	return yamlfile.Index(instruction.Path, f.way), "otherwise"
}
