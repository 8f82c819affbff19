package flow

import (
	"maps"
	"slices"
)

// Flow is what the checks need to know of an intent or a flow.
type Flow struct {
	Name    string
	Program Program
	// Known are the variables that it has from its start, however it is reached.
	Known []string
	// Called says that only Run reaches it, so that it also has the variables of the flows that run it.
	Called bool
}

// Analysis holds, for every instruction of an agent's flows, the variables that are set on every way to it.
type Analysis struct {
	flows   map[string]*Flow
	results func(action string) []string
	// known holds nil for an instruction that cannot be reached.
	known map[string][]names
	// gives holds the variables that a flow has set whenever it is completed, and returns those that it has set whenever it comes back.
	gives, returns map[string]names
}

type names map[string]bool

func (n names) with(more ...string) names {
	all := maps.Clone(n)
	for _, name := range more {
		all[name] = true
	}
	return all
}

func (n names) list() []string { return slices.Sorted(maps.Keys(n)) }

// meet returns the names in both. Nil stands for a way that does not exist.
func meet(a, b names) names {
	if a == nil {
		return b
	}
	both := maps.Clone(a)
	maps.DeleteFunc(both, func(name string, _ bool) bool { return b != nil && !b[name] })
	return both
}

// StatusVariable gives a failure branch the HTTP status, or 0 if there was no answer.
const StatusVariable = "http_status"

// Analyse follows every way through the flows. The function gives the names of an action's results.
func Analyse(flows []*Flow, results func(action string) []string) *Analysis {
	a := &Analysis{flows: map[string]*Flow{}, results: results, known: map[string][]names{}, gives: map[string]names{}, returns: map[string]names{}}
	for _, f := range flows {
		a.flows[f.Name] = f
	}
	// What a flow gives does not depend on what it is given, so that is worked out first.
	for _, f := range flows {
		a.summarise(f)
	}
	entries := map[string]names{}
	var waiting []*Flow
	for _, f := range flows {
		if !f.Called {
			entries[f.Name], waiting = names{}, append(waiting, f)
		}
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		f := waiting[0]
		a.known[f.Name] = a.trace(f, entries[f.Name].with(f.Known...))
		for at, instruction := range f.Program {
			callee, known := a.flows[instruction.Name], a.known[f.Name][at]
			if instruction.Op != Run || callee == nil || known == nil {
				continue
			}
			if entry := meet(entries[callee.Name], known); entries[callee.Name] == nil || len(entry) < len(entries[callee.Name]) {
				entries[callee.Name], waiting = entry, append(waiting, callee)
			}
		}
	}
	return a
}

// summarise works out what a flow gives and returns. A flow that runs itself is taken to get nothing from that.
func (a *Analysis) summarise(f *Flow) {
	if _, begun := a.gives[f.Name]; begun {
		return
	}
	a.gives[f.Name], a.returns[f.Name] = names{}, names{}
	for _, instruction := range f.Program {
		if callee := a.flows[instruction.Name]; callee != nil && (instruction.Op == Run || instruction.Op == Need) {
			a.summarise(callee)
		}
	}
	known := a.trace(f, names{}.with(f.Known...))
	returns := known[len(known)-1]
	for at, instruction := range f.Program {
		if instruction.Op == Stop {
			returns = meet(returns, known[at])
		}
	}
	a.gives[f.Name], a.returns[f.Name] = known[len(known)-1], returns
}

// trace returns the variables that are known at each instruction. Jumps only go forwards, and Again
// leads to a place that had fewer variables when it was first reached, so one pass is enough.
func (a *Analysis) trace(f *Flow, entry names) []names {
	known := make([]names, len(f.Program))
	known[0] = entry
	reach := func(at int, with names) { known[at] = meet(known[at], with) }
	for at, instruction := range f.Program {
		here := known[at]
		if here == nil {
			continue
		}
		switch instruction.Op {
		case Again, Stop, End:
		case Jump:
			reach(instruction.Target, here)
		case If:
			holds, constant := instruction.Condition.Constant()
			here = here.with(instruction.Condition.Guarded()...) // the author has allowed for these being empty
			if !constant || holds {
				reach(at+1, here)
			}
			if !constant || !holds {
				reach(instruction.Target, here)
			}
		case Do, Text:
			reach(at+1, here.with(a.results(instruction.Name)...))
			if instruction.Target != NoTarget {
				reach(instruction.Target, here.with(StatusVariable))
			}
		case Ask:
			reach(at+1, here.with(instruction.Name, asked(f, instruction.Name)))
		case Set:
			reach(at+1, here.with(instruction.Values.Keys()...))
		case Run:
			reach(at+1, here.with(a.returns[instruction.Name].list()...))
		case Need:
			reach(at+1, here.with(a.gives[instruction.Name].list()...))
		default:
			if !instruction.leaves() {
				reach(at+1, here)
			}
		}
	}
	return known
}

// asked is the name under which an analysis notes that a flow's own Ask has been passed. No variable can have it.
func asked(f *Flow, slot string) string { return askedMark + f.Name + " " + slot }

const askedMark = "?"

// Known returns the variables that are set on every way to an instruction, and whether there is any way to it.
func (a *Analysis) Known(flow string, at int) (variables []string, reached bool) {
	if a.known[flow] == nil || a.known[flow][at] == nil {
		return nil, false
	}
	return variablesAmong(a.known[flow][at]), true
}

func variablesAmong(all names) []string {
	return slices.DeleteFunc(all.list(), func(name string) bool { return name[:min(1, len(name))] == askedMark })
}

// WasAsked reports whether every way to an instruction passes the Ask of a slot.
func (a *Analysis) WasAsked(flow string, at int, slot string) bool {
	return a.known[flow][at][asked(a.flows[flow], slot)]
}

// Loop returns a chain of flows that leads from one back to itself with no question on the way, or nil.
func (a *Analysis) Loop(flow string) []string {
	seen := map[string]bool{}
	var search func(chain []string) []string
	search = func(chain []string) []string {
		for _, next := range a.calledUnasked(chain[len(chain)-1]) {
			if next == flow {
				return append(chain, next)
			}
			if !seen[next] {
				seen[next] = true
				if loop := search(append(chain, next)); loop != nil {
					return loop
				}
			}
		}
		return nil
	}
	return search([]string{flow})
}

// calledUnasked returns the flows that one can run or need before it has asked anything.
func (a *Analysis) calledUnasked(flow string) []string {
	f := a.flows[flow]
	if f == nil {
		return nil
	}
	var called []string
	open := map[int]bool{0: true}
	for at, instruction := range f.Program {
		if !open[at] {
			continue
		}
		switch instruction.Op {
		case Ask, Confirm, Again, Stop, End:
			continue
		case Run, Need:
			called = append(called, instruction.Name)
		case If, Do, Text, Jump:
			open[instruction.Target] = true
		}
		open[at+1] = open[at+1] || instruction.Op != Jump && !instruction.leaves()
	}
	return called
}
