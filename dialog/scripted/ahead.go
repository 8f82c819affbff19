package scripted

import (
	"slices"

	"trunkline/dialog/flow"
)

// outlook is what a script's steps may do before they come to a confirmation, whichever way its branches go.
type outlook struct {
	changes bool // run an action that changes something
	ends    bool // go back to the script that called this one
}

// ahead looks along a script from one of its steps, and into the flows that it runs. Flows under needs are left out, since they only check the caller.
func (e *Engine) ahead(s *script, from int) outlook { return e.lookAhead(s, from, nil) }

func (e *Engine) lookAhead(s *script, from int, callers []*script) outlook {
	if slices.Contains(callers, s) { // its steps are being looked at already
		return outlook{ends: true}
	}
	var found outlook
	seen := make([]bool, len(s.program))
	for next := []int{from}; len(next) > 0; next = next[1:] {
		at := next[0]
		if at == flow.NoTarget || seen[at] {
			continue
		}
		seen[at] = true
		switch step := s.program[at]; step.Op {
		case flow.Confirm:
		case flow.Stop, flow.End:
			found.ends = true
		case flow.Again:
			next = append(next, 0)
		case flow.Jump:
			next = append(next, step.Target)
		case flow.If, flow.Do, flow.Text:
			found.changes = found.changes || step.Op == flow.Do && e.changes(step.Name)
			next = append(next, at+1, step.Target)
		case flow.Run:
			called := e.lookAhead(e.scripts[step.Name], 0, append(callers, s))
			found.changes = found.changes || called.changes
			if called.ends {
				next = append(next, at+1)
			}
		default:
			next = append(next, at+1)
		}
	}
	return found
}

// actsOn reports whether a new value for a slot of a request's last form could reach an action that changes something, unconfirmed.
func (e *Engine) actsOn(request []*form, sl *slot) bool {
	for i, f := range slices.Backward(request) {
		from := f.At + 1 // it waits at the step that called the next
		if i == len(request)-1 {
			from = f.placeAfterChanging(sl)
		}
		if next := e.ahead(f.script, from); next.changes || !next.ends {
			return next.changes
		}
	}
	return false
}

// placeAfterChanging returns the step that the form would go on from if a slot got a new value.
func (f *form) placeAfterChanging(sl *slot) int {
	if at := f.askedAt(sl); at < len(f.Trail) {
		return f.Trail[at].At
	}
	return f.At
}
