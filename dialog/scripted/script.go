package scripted

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/dialog/flow"
)

// script is an intent or a flow, ready to run.
type script struct {
	*Intent
	name   string
	path   string // in the agent's file
	isFlow bool
	needed bool // a script has it under needs
	slots  []*slot
	// borrowed holds the slots of the flows that it runs, unless it has one of the same name. Their values come back to it.
	borrowed []*slot
	program  flow.Program
	layout   uint32 // the program's
	funnel   string // the Key of its Outline, if it has one
	// changes says that it, or a flow that it runs, has an action that changes something,
	// and unconfirmed that such an action comes before any confirmation.
	changes, unconfirmed bool
}

type slot struct {
	*Slot
	name    string
	owner   *script
	entity  *entity.Entity
	names   []string // of its list's values, if they are searched by sound
	cues    cues
	longest int // the most characters that its digits or code may have; 0 for any number
	// takesAnything says that it is a text slot which asks for a description, so that any words are an answer.
	takesAnything bool
	picksTime     bool // its prompt is a time picker with slots
}

// listed reports whether the slot takes only the members of a list: that of among, or the times that its prompt offers.
func (s *slot) listed() bool { return s.Among != "" || s.picksTime }

// key names the slot among those of all intents and flows.
func (s *slot) key() string { return s.owner.name + "." + s.name }

func ignore(string, string) {}

// scripts compiles the intents and then the flows. Their slots have no entities yet.
func (d *Definition) scripts(report func(path, problem string)) []*script {
	var all []*script
	for i := range d.Intents {
		all = append(all, &script{Intent: &d.Intents[i].Value, name: d.Intents[i].Key, path: "intents." + d.Intents[i].Key})
	}
	for i := range d.Flows {
		all = append(all, &script{Intent: &d.Flows[i].Value, name: d.Flows[i].Key, path: "flows." + d.Flows[i].Key, isFlow: true})
	}
	for _, s := range all {
		for i := range s.Slots {
			defined := d.withDefaults(s.Slots[i].Value)
			s.slots = append(s.slots, &slot{Slot: defined, name: s.Slots[i].Key, owner: s, picksTime: defined.Prompt.OffersTimes()})
		}
		s.compile(report)
		s.needed = slices.ContainsFunc(all, func(other *script) bool { return slices.Contains(other.Needs, s.name) })
	}
	return all
}

// withDefaults makes a slot for a card secure, unless it says that it is not.
func (d *Definition) withDefaults(sl Slot) *Slot {
	listen := *cmp.Or(sl.Listen, &dialog.Listen{})
	if listen.Secure == nil && entity.Secure(cmp.Or(d.Entities[sl.Entity].Type, sl.Entity)) {
		listen.Secure = new(true)
		sl.Listen = &listen
	}
	return &sl
}

// SpokenSecrets returns the paths of the secure slots that callers may answer in words.
func (d *Definition) SpokenSecrets(profile *dialog.Profile) (paths []string) {
	for _, s := range d.scripts(ignore) {
		for _, sl := range s.slots {
			if sl.secure() && cmp.Or(sl.Listen.Input, profile.Listen.Input) != "keys" {
				paths = append(paths, s.path+".slots."+sl.name)
			}
		}
	}
	return paths
}

func (s *script) compile(report func(path, problem string)) {
	c := &flow.Compiler{Report: report}
	for _, name := range s.Needs {
		c.Add(flow.Instruction{Op: flow.Need, Path: s.path + ".needs", Name: name})
	}
	if len(s.Steps) > 0 {
		s.addLanguage(c)
		c.Steps(s.path+".steps", s.Steps)
	} else {
		s.addShorthand(c)
	}
	s.program = c.Program()
	s.layout = s.program.Layout()
	s.funnel = s.funnelKey()
}

// addShorthand writes out the steps that slots, confirm, action, response and exit stand for.
func (s *script) addShorthand(c *flow.Compiler) {
	for _, sl := range s.slots {
		if sl.required() {
			c.Add(flow.Instruction{Op: flow.Ask, Path: s.path + ".slots." + sl.name, Name: sl.name})
		}
	}
	if len(s.Confirm) > 0 {
		c.Add(flow.Instruction{Op: flow.Confirm, Path: s.path + ".confirm", Response: s.Confirm})
	}
	s.addLanguage(c)
	do := flow.Instruction{Path: s.path, Name: s.Action, Response: s.Comfort}
	switch {
	case s.Action == "":
	case s.OnFailure == nil:
		c.Action(do, nil)
	default:
		c.Action(do, func() {
			s.OnFailure.add(c, s.path+".on_failure")
			c.Add(flow.Instruction{Op: flow.Stop})
		})
	}
	s.add(c, s.path)
}

func (s *script) addLanguage(c *flow.Compiler) {
	if s.SetLanguage != "" {
		c.Add(flow.Instruction{Op: flow.Language, Name: s.SetLanguage})
	}
}

func (o *Outcome) add(c *flow.Compiler, path string) {
	if len(o.Response) > 0 {
		c.Add(flow.Instruction{Op: flow.Say, Path: path + ".response", Response: o.Response})
	}
	if len(o.Exit) > 0 {
		c.Add(flow.Instruction{Op: flow.Leave, Path: path + ".exit", Exits: o.Exit})
	}
}

func (s *script) slot(name string) *slot {
	if i := slices.IndexFunc(s.slots, func(sl *slot) bool { return sl.name == name }); i >= 0 {
		return s.slots[i]
	}
	return nil
}

// asksFor reports whether a step asks for a slot.
func (s *script) asksFor(sl *slot) bool {
	return s.program.Has(func(i flow.Instruction) bool { return s.collects(i, sl) })
}

// collects reports whether an instruction asks for one of the script's slots, or runs the flow that a borrowed one belongs to.
func (s *script) collects(i flow.Instruction, sl *slot) bool {
	if sl.owner != s {
		return i.Op == flow.Run && i.Name == sl.owner.name
	}
	return i.Op == flow.Ask && i.Name == sl.name
}

// allSlots returns the script's own slots, and then the borrowed ones.
func (s *script) allSlots() []*slot { return slices.Concat(s.slots, s.borrowed) }

func (s *script) borrowSlots(scripts map[string]*script) {
	for _, instruction := range s.program {
		if instruction.Op != flow.Run || scripts[instruction.Name].needed {
			continue
		}
		for _, sl := range scripts[instruction.Name].slots {
			if s.slot(sl.name) == nil {
				s.borrowed = append(s.borrowed, sl)
			}
		}
	}
}

// sets returns the variables that its set steps give the conversation.
func (s *script) sets() []string {
	var names []string
	for _, instruction := range s.program {
		names = append(names, instruction.Values.Keys()...)
	}
	return names
}

// endsAtOnce reports whether the intent may end the conversation without asking anything first.
func (s *script) endsAtOnce() bool {
	asks := func(i flow.Instruction) bool { return i.Op == flow.Confirm || i.Op == flow.Run || i.Op == flow.Need }
	ends := func(i flow.Instruction) bool {
		return slices.ContainsFunc(i.Exits, func(e flow.Exit) bool { return e.Kind() == dialog.End })
	}
	return len(s.slots) == 0 && !s.program.Has(asks) && s.program.Has(ends)
}

// confirmsValues reports whether a confirmation may be refused for a wrong value, and not only outright.
func (s *script) confirmsValues() bool {
	quotes := func(v dialog.Version) bool { return strings.Contains(fmt.Sprint(v.Text, v.Also), "${") }
	return len(s.allSlots()) > 1 || s.program.Has(func(i flow.Instruction) bool { return i.Op == flow.Confirm && slices.ContainsFunc(i.Response, quotes) })
}

// utterances returns the intent's utterances in all languages.
func (s *script) utterances() []string {
	var all []string
	for _, utterances := range s.Utterances {
		all = append(all, utterances.Text...)
	}
	return all
}
