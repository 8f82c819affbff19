package scripted

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/flow"
)

// scopes knows which variables each part of a definition may read.
type scopes struct {
	def      *Definition
	scripts  []*script
	kept     []string            // variables of intents that keep their slots
	carried  map[string][]string // variables that each context carries
	analysis *flow.Analysis
	// elsewhere holds, for each script, the variables that others set. When those run is up to the caller, so the script may read them,
	// and they may be empty. They stay out of the analysis, in which a flow would hand a script's own variables back to it as set.
	elsewhere map[*script][]string
}

// newScopes analyses the scripts. With sure, a script is not given the variables that others set.
func newScopes(d *Definition, scripts []*script, sure bool) *scopes {
	sc := &scopes{def: d, scripts: scripts, carried: map[string][]string{}, elsewhere: map[*script][]string{}}
	sc.gatherInherited()
	fromStart := startVariables(d, scripts)
	flows := make([]*flow.Flow, len(scripts))
	for i, s := range scripts {
		isStart := s.name == d.Start
		flows[i] = &flow.Flow{Name: s.name, Program: s.program, Known: sc.atEntry(s), Called: s.isFlow && !isStart && !s.needed && !s.Shared}
		partOfStart := isStart || s.isFlow && slices.Contains(startScripts(d, scripts), s)
		if !partOfStart {
			flows[i].Known = append(flows[i].Known, fromStart...)
		}
		if !sure {
			sc.elsewhere[s] = setByOthers(scripts, s)
		}
	}
	sc.analysis = flow.Analyse(flows, d.results)
	return sc
}

func (d *Definition) results(action string) []string {
	defined := d.Actions[action]
	return defined.Results()
}

// own returns the variables that a script's slots and steps can set.
func (d *Definition) own(s *script) []string {
	names := append(s.Slots.Keys(), s.sets()...)
	for _, step := range s.program {
		if step.Op == flow.Do {
			names = append(names, d.results(step.Name)...)
		}
	}
	return names
}

// StartVariables returns the variables that the start flow gives the welcome and everything after it. One that it did not set is empty.
func (d *Definition) StartVariables() []string {
	if d.Start == "" {
		return nil
	}
	return startVariables(d, d.scripts(ignore))
}

func startVariables(d *Definition, scripts []*script) []string {
	var names []string
	for _, s := range startScripts(d, scripts) {
		names = append(names, d.own(s)...)
	}
	return names
}

func startScripts(d *Definition, scripts []*script) []*script { return calledFrom(scripts, d.Start) }

// calledFrom returns the script of a name, and all that it runs or needs.
func calledFrom(scripts []*script, name string) []*script {
	var found []*script
	for waiting := []string{name}; len(waiting) > 0; waiting = waiting[1:] {
		i := slices.IndexFunc(scripts, func(s *script) bool { return s.name == waiting[0] })
		if i < 0 || slices.Contains(found, scripts[i]) {
			continue
		}
		found = append(found, scripts[i])
		for _, step := range scripts[i].program {
			if step.Op == flow.Run || step.Op == flow.Need {
				waiting = append(waiting, step.Name)
			}
		}
	}
	return found
}

// gatherInherited works out what intents pass on to later ones, along chains of contexts too.
func (sc *scopes) gatherInherited() {
	for grown := true; grown; {
		grown = false
		for _, s := range sc.scripts {
			if !s.keepsSlots() && len(s.ExitContexts) == 0 {
				continue
			}
			names := sc.inherited(s)
			for _, part := range calledFrom(sc.scripts, s.name) {
				names = append(names, sc.def.own(part)...)
			}
			if s.keepsSlots() {
				grown = grow(&sc.kept, names) || grown
			}
			for _, context := range s.ExitContexts {
				carried := sc.carried[context.Name]
				if context.carries() {
					grown = grow(&carried, names) || grown
				}
				sc.carried[context.Name] = carried
			}
		}
	}
}

func grow(set *[]string, names []string) bool {
	before := len(*set)
	*set = slices.Compact(slices.Sorted(slices.Values(slices.Concat(*set, names))))
	return len(*set) > before
}

func (sc *scopes) inherited(s *script) []string {
	names := slices.Clone(sc.kept)
	for _, context := range s.EntryContexts {
		names = append(names, sc.carried[context]...)
	}
	return names
}

// atEntry returns what a script may read from its first step. A slot that may stay empty by design counts.
func (sc *scopes) atEntry(s *script) []string {
	names := sc.inherited(s)
	for _, sl := range s.slots {
		if len(s.Steps) == 0 || !sl.required() || sl.Default != "" || s.Event != "" {
			names = append(names, sl.name)
		}
	}
	return names
}

func setByOthers(scripts []*script, s *script) (names []string) {
	for _, other := range scripts {
		if other != s {
			names = append(names, other.sets()...)
		}
	}
	return names
}

func (sc *scopes) reached(s *script) bool {
	_, reached := sc.analysis.Known(s.name, 0)
	return reached
}

// at returns a checker for a step of a script, and whether the step can be reached.
func (sc *scopes) at(c dialog.Checker, s *script, at int) (dialog.Checker, bool) {
	known, reached := sc.analysis.Known(s.name, at)
	c = c.With(append(known, sc.elsewhere[s]...)...)
	if len(s.Steps) > 0 || s.isFlow || len(s.Needs) > 0 {
		for _, part := range calledFrom(sc.scripts, s.name) {
			c.Later = append(c.Later, sc.def.own(part)...)
		}
	}
	return c, reached
}

// ofSlot returns a checker for the step that first asks for a slot. If none does, the slot may read any of the script's variables.
func (sc *scopes) ofSlot(c dialog.Checker, s *script, sl *slot) dialog.Checker {
	return sc.ofFirst(c, s, func(i flow.Instruction) bool { return i.Op == flow.Ask && i.Name == sl.name })
}

func (sc *scopes) ofFirstQuestion(c dialog.Checker, s *script) dialog.Checker {
	return sc.ofFirst(c, s, func(i flow.Instruction) bool {
		return i.Op == flow.Ask || i.Op == flow.Confirm || i.Op == flow.Run || i.Op == flow.Need
	})
}

func (sc *scopes) ofFirst(c dialog.Checker, s *script, test func(flow.Instruction) bool) dialog.Checker {
	at := slices.IndexFunc(s.program, test)
	scope, reached := sc.at(c, s, max(at, 0))
	if at < 0 || !reached {
		return scope.With(scope.Later...)
	}
	return scope
}
