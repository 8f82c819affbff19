package scripted

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/flow"
	"trunkline/internal/yamlfile"
)

// This file answers an editor's questions about a definition, which may have problems.

// ShortStep is a step that an intent's shorthand stands for.
type ShortStep struct {
	Kind string `json:"kind" enum:"ask,confirm,do,say,exit"`
	Path string `json:"path" example:"slots.day" doc:"Of the key that stands for it, within the intent."`
	// OnFailure is empty if a failure is the agent's error.
	OnFailure []ShortStep `json:"on_failure,omitempty"`
}

// ShortSteps returns the steps that the intent's shorthand stands for, as they are compiled to run.
func (i *Intent) ShortSteps() []ShortStep {
	alone := Definition{Intents: yamlfile.Map[Intent]{{Value: *i}}}
	alone.Intents[0].Value.Steps = nil
	s := alone.scripts(ignore)[0]
	return s.shortSteps(0, len(s.program))
}

func (s *script) shortSteps(from, to int) []ShortStep {
	steps := []ShortStep{}
	for at := from; at < to; at++ {
		instruction := &s.program[at]
		if instruction.Path == "" || instruction.Op == flow.Need {
			continue
		}
		step := ShortStep{Kind: stepKind(instruction.Op), Path: strings.TrimPrefix(s.stepPath(instruction), s.path+".")}
		if instruction.Op == flow.Do && instruction.Target != flow.NoTarget {
			success := s.program.After(at)
			step.OnFailure = s.shortSteps(instruction.Target, success)
			at = success - 1
		}
		steps = append(steps, step)
	}
	return steps
}

// Observe shows a checker's observer each place that reads variables. Unlike Check, it also
// reaches the flows and actions that no step uses yet, since authors write those first.
func (d *Definition) Observe(c dialog.Checker) {
	scripts := d.scripts(ignore)
	before := newScopes(d, scripts, true)
	open := *d
	open.Flows = slices.Clone(d.Flows)
	for i, s := range scripts[len(d.Intents):] {
		open.Flows[i].Value.Shared = s.Shared || !before.reached(s)
	}
	open.Check(c)

	var everything []string
	unused := maps.Clone(d.Actions)
	for _, s := range scripts {
		everything = append(everything, d.own(s)...)
		for _, step := range s.program {
			if step.Op == flow.Do {
				delete(unused, step.Name)
			}
		}
	}
	for name, defined := range unused {
		defined.Reads(c.With(everything...).Under("actions." + name))
	}
}

// Origins says in a few words where each variable comes from. Where names clash, the intent or flow that holds a path comes first.
func (d *Definition) Origins(path string) map[string]string {
	origins := map[string]string{flow.StatusVariable: "of the action that failed"}
	scripts := d.scripts(ignore)
	if own := scriptAt(scripts, path); own != nil {
		scripts = append(scripts, own)
	}
	for _, s := range scripts {
		for _, step := range s.program {
			for _, name := range step.Values.Keys() {
				origins[name] = "set in " + s.name
			}
			if step.Op == flow.Do {
				for _, name := range d.results(step.Name) {
					origins[name] = "from " + step.Name
				}
			}
		}
		for _, sl := range s.slots {
			origins[sl.name] = cmp.Or(sl.Entity, "a") + " slot"
		}
	}
	return origins
}

// SetElsewhere returns the variables that the intent or flow at a path may read, but that are empty until another has set them.
func (d *Definition) SetElsewhere(path string) []string {
	scripts := d.scripts(ignore)
	if own := scriptAt(scripts, path); own != nil {
		return setByOthers(scripts, own)
	}
	return nil
}

// scriptAt returns the script that holds a path, or nil.
func scriptAt(scripts []*script, path string) *script {
	if at := slices.IndexFunc(scripts, func(s *script) bool { return strings.HasPrefix(path, s.path+".") }); at >= 0 {
		return scripts[at]
	}
	return nil
}
