package walk

import (
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/dialog/flow"
	"trunkline/dialog/scripted"
)

// plan is what is known of an agent before it is walked.
type plan struct {
	agent    *dialog.Agent
	engine   *scripted.Engine
	hints    Hints
	now      time.Time
	order    []*scripted.Routine
	routines map[string]*scripted.Routine
	readings map[*scripted.Routine][]reading
}

// reading is an expression, and the step that works it out.
type reading struct {
	step
	*dialog.Expression
	// sets names the variable that gets its value, unless it is a condition.
	sets string
}

func newPlan(agent *dialog.Agent, engine *scripted.Engine, hints Hints, now time.Time) *plan {
	p := &plan{
		agent: agent, engine: engine, hints: hints, now: now.In(agent.Profile().TimeZone.Location()),
		routines: map[string]*scripted.Routine{}, readings: map[*scripted.Routine][]reading{},
	}
	for _, r := range engine.Routines() {
		p.order = append(p.order, &r)
		p.routines[r.Name] = &r
		for at := range r.Program {
			p.readings[&r] = append(p.readings[&r], p.readingsOf(step{&r, at})...)
		}
	}
	return p
}

// readingsOf returns the expressions that decide what a step does.
func (p *plan) readingsOf(s step) (all []reading) {
	instruction := s.instruction()
	conditions := []*dialog.Condition{s.condition()}
	switch instruction.Op {
	case flow.Ask:
		conditions = append(conditions, s.field().Valid)
	case flow.Do:
		for _, canned := range p.engine.Action(instruction.Name).Canned {
			conditions = append(conditions, canned.When)
		}
	}
	for _, exit := range instruction.Exits {
		conditions = append(conditions, exit.When)
	}
	for _, condition := range conditions {
		if condition != nil {
			all = append(all, reading{step: s, Expression: &condition.Expression})
		}
	}
	for _, entry := range instruction.Values {
		all = append(all, reading{s, entry.Value, entry.Key})
	}
	return all
}

func (p *plan) env(language string, now time.Time) entity.Env {
	return entity.Env{Language: language, Now: now, Catalog: p.agent.Catalog()}
}

// family returns some routines, and all those that they need or run.
func (p *plan) family(roots ...*scripted.Routine) []*scripted.Routine {
	family := slices.Clone(roots)
	for i := 0; i < len(family); i++ {
		for _, instruction := range family[i].Program {
			called := p.routines[instruction.Name]
			if (instruction.Op == flow.Run || instruction.Op == flow.Need) && !slices.Contains(family, called) {
				family = append(family, called)
			}
		}
	}
	return family
}

// predecessors returns the intents that can change what a routine does by coming before it.
func (p *plan) predecessors(target *scripted.Routine) (found []*scripted.Routine) {
	for waiting := []*scripted.Routine{target}; len(waiting) > 0; waiting = waiting[1:] {
		read := p.readBy(p.family(waiting[0]))
		for _, r := range p.order {
			if !r.IsFlow && !slices.Contains(found, r) && p.prepares(r, waiting[0], read) {
				found = append(found, r)
				waiting = append(waiting, r)
			}
		}
	}
	return found
}

// prepares reports whether an intent sets a context that a later one needs, or leaves a variable that it reads.
func (p *plan) prepares(r, later *scripted.Routine, read map[string]bool) bool {
	opens := func(c scripted.Context) bool { return slices.Contains(later.EntryContexts, c.Name) }
	if slices.ContainsFunc(r.ExitContexts, opens) {
		return true
	}
	if len(read) == 0 {
		return false
	}
	if r.ResetSlots != nil && !*r.ResetSlots {
		return true
	}
	for _, member := range p.family(r) {
		if slices.ContainsFunc(p.readings[member], func(e reading) bool { return read[e.sets] }) {
			return true
		}
	}
	return false
}

// readBy returns the variables that some routines' slots choose among, or that their expressions read before the routine has set them itself.
func (p *plan) readBy(routines []*scripted.Routine) map[string]bool {
	read := map[string]bool{}
	for _, r := range routines {
		own := map[string]bool{}
		for _, field := range r.Fields {
			if field.Among != "" {
				read[field.Among] = true
			}
		}
		for _, e := range p.readings[r] {
			for _, name := range e.Variables() {
				read[name] = read[name] || !own[name]
			}
			own[e.sets] = own[e.sets] || !branchesBefore(e.step)
		}
	}
	return read
}

func branchesBefore(s step) bool {
	return s.routine.Program[:s.at].Has(func(i flow.Instruction) bool { return i.Target > s.at })
}
