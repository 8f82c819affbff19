package scripted

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/flow"
	"trunkline/internal/yamlfile"
)

// program checks a script's steps, whether its author wrote them out or in shorthand.
func (c *checker) program(s *script) {
	if loop := c.scopes.analysis.Loop(s.name); loop != nil {
		c.Report(s.path, fmt.Sprintf("this is a loop with no question in it: %s; ask something on the way, or end it", strings.Join(loop, " runs ")))
	}
	if !c.scopes.reached(s) {
		return
	}
	afterGap := false // only the first of a stretch of steps that cannot be reached is reported
	for at, step := range s.program {
		scope, reached := c.scopes.at(c.Checker, s, at)
		switch {
		case step.Path == "":
		case reached:
			c.step(s, at, scope)
			afterGap = false
		case !afterGap:
			c.Report(step.Path, "this step cannot be reached, since no way through the steps before it leads here; remove it, or move it up")
			afterGap = true
		}
	}
}

func (c *checker) step(s *script, at int, scope dialog.Checker) {
	switch step := s.program[at]; step.Op {
	case flow.Say, flow.Confirm, flow.Text:
		scope.Complete(step.Path, step.Response)
	case flow.Ask:
		c.known(step.Path, "slot", step.Name, s.Slots.Keys())
	case flow.Again:
		if c.known(step.Path, "slot", step.Name, s.Slots.Keys()) && !c.scopes.analysis.WasAsked(s.name, at, step.Name) {
			c.Report(step.Path, fmt.Sprintf("again goes back to where %s was asked for, so an ask of it must come first", step.Name))
		}
	case flow.Do:
		c.do(s, step, scope)
	case flow.Set:
		c.set(s, step, scope)
	case flow.If:
		scope.Condition(step.Path, step.Condition)
	case flow.Run, flow.Need:
		c.known(step.Path, "flow or intent", step.Name, slices.Concat(c.def.Flows.Keys(), c.def.Intents.Keys()))
	case flow.Leave:
		checkExits(step, scope)
	}
}

// known reports a name that is not among those defined, and returns whether it is.
func (c *checker) known(path, kind, name string, defined []string) bool {
	if !slices.Contains(defined, name) {
		c.Report(path, fmt.Sprintf("unknown %s %q; %s", kind, name, yamlfile.Advise(name, defined)))
		return false
	}
	return true
}

func (c *checker) do(s *script, step flow.Instruction, scope dialog.Checker) {
	path := step.Path
	if len(s.Steps) == 0 {
		path += ".action"
	}
	c.known(path, "action", step.Name, slices.Sorted(maps.Keys(c.def.Actions)))
	scope.Response(step.Path+".comfort", step.Response)
	def := c.def.Actions[step.Name]
	def.Reads(scope.Under("actions." + step.Name))
	for _, name := range def.Variables() {
		scope.Variable(path, name)
	}
	c.keepsNeededValues(s, path, def.Results())
}

func (c *checker) set(s *script, step flow.Instruction, scope dialog.Checker) {
	for _, entry := range step.Values {
		path := step.Path + ".set." + entry.Key
		if !identifier.MatchString(entry.Key) || entry.Key == "context" || slices.Contains(dialog.BuiltinVariables(), entry.Key) {
			c.Report(path, "a variable's name has letters, digits and _ only, and is not that of a built-in variable")
		}
		if entry.Value == nil {
			c.Report(path, `give an expression, such as balance - paid; for no value write '""'`)
		}
		scope.Reads(path, dialog.InExpression)
		for _, name := range entry.Value.Variables() {
			scope.Variable(path, name)
		}
		scope = scope.With(entry.Key)
	}
	c.keepsNeededValues(s, step.Path, step.Values.Keys())
}

// keepsNeededValues reports a step that would give another value to a slot of a flow that the script needs.
func (c *checker) keepsNeededValues(s *script, path string, names []string) {
	for _, needed := range c.scripts {
		for _, name := range names {
			if slices.Contains(s.Needs, needed.name) && needed.slot(name) != nil {
				c.Report(path, fmt.Sprintf("%s comes from %s, which is under needs, and cannot be changed; use another name", name, needed.name))
			}
		}
	}
}

func checkExits(step flow.Instruction, scope dialog.Checker) {
	for i, exit := range step.Exits {
		at := yamlfile.Index(step.Path, i)
		scope.Condition(at+".when", exit.When)
		set := slices.DeleteFunc([]string{exit.To, exit.Transfer, exit.Agent}, func(s string) bool { return s == "" })
		if len(set) != 1 || (exit.To != "" && exit.Kind() != dialog.End && exit.Kind() != dialog.Handover) {
			scope.Report(at, "an exit is end, handover, {transfer: TARGET} or {agent: ID}")
		}
	}
}
