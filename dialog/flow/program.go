package flow

import (
	"fmt"
	"hash/crc32"
	"slices"

	"trunkline/dialog"
	"trunkline/internal/yamlfile"
)

// Op is a kind of instruction.
type Op uint8

// The kinds of instruction. Those up to Stop, and Text, are the kinds of step; the compiler adds the others.
// The numbers are part of a stored Layout, so a new kind goes last.
const (
	Say     Op = iota
	Ask        // for the slot Name, unless it is filled
	Confirm    // and go on only after a yes
	Do         // the action Name; on failure go to Target
	Again      // forget the slot Name, and go back to where it was asked for
	Set
	If    // the condition does not hold, go to Target
	Run   // the flow Name, and come back
	Leave // by the first of Exits that applies, if any does
	Stop
	Need     // the flow Name, unless it has been completed
	Language // switch to the language Name
	Jump     // to Target
	End      // the flow is complete
	Text     // the caller; on failure go to Target
)

// NoTarget is the Target of a Do or a Text whose failure is the agent's error.
const NoTarget = -1

// Instruction is one step, with its nested steps laid out after it.
type Instruction struct {
	Op Op
	// Path is where the author wrote it. It names the instruction in messages, and its response in explanations.
	Path      string
	Name      string
	Response  dialog.Response // of Say, Confirm and Text, and the comfort statement of Do
	Condition *dialog.Condition
	Values    yamlfile.Map[*dialog.Expression]
	Exits     []Exit
	Target    int
}

// Program is a list of steps as one flat list, so that a conversation's place in it is a number. Its last instruction is End.
type Program []Instruction

// Compiler builds a Program.
type Compiler struct {
	// Report takes the problems of steps that are not well formed. Those that mean nothing are left out.
	Report  func(path, problem string)
	program Program
}

// Add appends one instruction, and returns its place.
func (c *Compiler) Add(instruction Instruction) int {
	c.program = append(c.program, instruction)
	return len(c.program) - 1
}

// Program ends the program and returns it.
func (c *Compiler) Program() Program { return append(c.program, Instruction{Op: End}) }

// Steps appends the steps of the list at path.
func (c *Compiler) Steps(path string, steps []Step) {
	for i := range steps {
		at := yamlfile.Index(path, i)
		if problem := steps[i].problem(); problem != "" {
			c.Report(at, problem)
		} else {
			c.step(at, &steps[i])
		}
	}
}

func (s *Step) problem() string {
	switch kinds := s.kinds(); {
	case len(kinds) == 0, !slices.Contains([]string{"", "stop", "true"}, s.Stop):
		return "a step is say, ask, confirm, do, text, again, set, if, run or exit with its value, or the word stop"
	case len(kinds) > 1:
		return "a step does one thing; start each with its own dash"
	case s.If == nil && len(s.Then)+len(s.Else) > 0:
		return "then and else belong to an if, in the same step"
	case s.Do == "" && (s.OnFailure != nil && len(s.Text) == 0 || len(s.Comfort) > 0):
		return "on_failure and comfort belong to a do, in the same step; a text may have on_failure too"
	}
	return ""
}

func (c *Compiler) step(path string, s *Step) {
	switch op := s.kinds()[0]; op {
	case Say:
		c.Add(Instruction{Op: op, Path: path + ".say", Response: s.Say})
	case Confirm:
		c.Add(Instruction{Op: op, Path: path + ".confirm", Response: s.Confirm})
	case Do:
		c.attempt(Instruction{Op: op, Path: path, Name: s.Do, Response: s.Comfort}, path, s)
	case Text:
		c.attempt(Instruction{Op: op, Path: path + ".text", Response: s.Text}, path, s)
	case If:
		c.branch(path, s)
	case Leave:
		c.Add(Instruction{Op: op, Path: path + ".exit", Exits: s.Exit})
	default:
		c.Add(Instruction{Op: op, Path: path, Name: s.Ask + s.Again + s.Run, Values: s.Set})
	}
}

// attempt appends the instruction of a step that may fail, and its on_failure steps.
func (c *Compiler) attempt(do Instruction, path string, s *Step) {
	switch {
	case s.OnFailure == nil:
		c.fallible(do, nil)
	case len(s.OnFailure) == 0:
		c.fallible(do, func() {})
	default:
		c.fallible(do, func() {
			c.Steps(path+".on_failure", s.OnFailure)
			c.Add(Instruction{Op: Stop})
		})
	}
}

// Action appends a Do. If onFailure is not nil, it appends the instructions that only a failure reaches.
func (c *Compiler) Action(do Instruction, onFailure func()) {
	do.Op = Do
	c.fallible(do, onFailure)
}

func (c *Compiler) fallible(do Instruction, onFailure func()) {
	do.Target = NoTarget
	at := c.Add(do)
	if onFailure == nil {
		return
	}
	success := c.Add(Instruction{Op: Jump})
	c.program[at].Target = len(c.program)
	onFailure()
	c.program[success].Target = len(c.program)
}

func (c *Compiler) branch(path string, s *Step) {
	if len(s.Then)+len(s.Else) == 0 { // it is compiled all the same, since its condition is written first
		c.Report(path, "an if needs steps under then or else")
	}
	test := c.Add(Instruction{Op: If, Path: path + ".if", Condition: s.If})
	c.Steps(path+".then", s.Then)
	skip := c.Add(Instruction{Op: Jump})
	c.program[test].Target = len(c.program)
	c.Steps(path+".else", s.Else)
	c.program[skip].Target = len(c.program)
}

// After returns the place of the instruction that follows the one at a place, past any jumps.
func (p Program) After(at int) int {
	at++
	for p[at].Op == Jump {
		at = p[at].Target
	}
	return at
}

// Layout identifies the program's shape. A place in one program means the same in another with the same layout, whatever their words.
func (p Program) Layout() uint32 {
	sum := crc32.NewIEEE()
	for _, instruction := range p {
		fmt.Fprintln(sum, instruction.Op, instruction.Name, instruction.Target)
	}
	return sum.Sum32()
}

// Has reports whether any instruction passes a test.
func (p Program) Has(test func(Instruction) bool) bool { return slices.ContainsFunc(p, test) }

// leaves reports whether a Leave is taken whatever the variables hold.
func (i *Instruction) leaves() bool {
	return slices.ContainsFunc(i.Exits, func(e Exit) bool { return e.When == nil })
}
