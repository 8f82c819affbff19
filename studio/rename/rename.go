// Package rename gives a part of an agent another name, in its draft and its test cases, wherever they use it. It starts no goroutines.
package rename

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/entity"
	"trunkline/internal/expression"
	"trunkline/studio/draft"
)

// Kind is what a name is the name of.
type Kind string

// The kinds of name.
const (
	Entity   Kind = "entity"
	Action   Kind = "action" // or a tool
	Intent   Kind = "intent" // or a flow
	Path     Kind = "path"
	Variable Kind = "variable" // a slot, an action's pick, what a step sets, or a tool's input
	Output   Kind = "output"   // a tool's pick
	Context  Kind = "context"  // a value of the start context, or one to remember
)

// Rename is a change of name.
type Rename struct {
	Kind Kind   `json:"kind" enum:"entity,action,intent,path,variable,output,context" doc:"A tool is an action and a flow is an intent. A slot, a pick and a tool's input are variables, and a tool's pick is an output."`
	From string `json:"from" maxLength:"200"`
	To   string `json:"to" maxLength:"200"`
	// Within has the parts that the name belongs to.
	Within []string `json:"within,omitempty" doc:"For a variable or an output, where it is, such as intents.pay. None means everywhere."`
}

// Result is a draft after a rename.
type Result struct {
	Source string
	// Done is the rename, with each part that shares the name.
	Done Rename
	// Followed counts the uses of the name that were changed.
	Followed int
	// InCode says that the old name is also a word in the agent's Starlark code, which is left as it is.
	InCode bool
}

func (r Rename) covers(part string) bool {
	return len(r.Within) == 0 || slices.Contains(r.Within, part)
}

// Apply renames a part of a draft. Its errors are for the author to read.
func (r Rename) Apply(source string) (Result, error) {
	d, err := draft.Parse(source)
	if err != nil {
		return Result{}, err
	}
	def, _ := agentfile.Inspect("draft", []byte(source), nil)
	shape := draft.ShapeOf(def.Kind)
	var result Result
	var all []reference
	word := regexp.MustCompile(`(^|[^\pL\pN_])` + regexp.QuoteMeta(r.From) + `($|[^\pL\pN_])`) // \b knows only ASCII
	collector := finder{def, func(ref reference) string {
		all = append(all, ref)
		return ref.name
	}}
	d.Walk(shape, func(place draft.Place) {
		result.InCode = result.InCode || place.Type == "script.Script" && word.MatchString(place.Text)
		collector.rewrite(place)
	})
	all = slices.DeleteFunc(all, func(ref reference) bool { return ref.kind != r.Kind })

	r = r.widened(def, all)
	if err := r.check(def, all); err != nil {
		return Result{}, err
	}
	for _, ref := range all {
		if r.changes(ref) && !ref.defines {
			result.Followed++
		}
	}
	d.Rewrite(shape, finder{def, func(ref reference) string {
		if r.changes(ref) {
			return r.To
		}
		return ref.name
	}}.rewrite)
	if r.Kind == Variable && !r.covers(reported) && slices.Contains(def.Reportable, r.From) && !slices.Contains(def.Reportable, r.To) && def.Scripted() != nil {
		d.AddItem(reported, r.To) // the old name is still another slot's
	}
	result.Done = r
	result.Source, err = d.Source()
	return result, err
}

func (r Rename) changes(ref reference) bool {
	return ref.kind == r.Kind && ref.name == r.From && r.covers(ref.part)
}

// widened returns the rename with every part that shares the name. If no other part has either name, that is the whole agent.
func (r Rename) widened(def *agentfile.Definition, all []reference) Rename {
	if r.Kind != Variable && r.Kind != Output {
		r.Within = nil
	}
	if len(r.Within) == 0 || def.Scripted() == nil {
		return r
	}
	mentions := map[string]bool{}
	for _, ref := range all {
		mentions[ref.part] = mentions[ref.part] || ref.name == r.From
	}
	r.Within = spread(def.Scripted().Sharing(r.From), r.Within, mentions)
	elsewhere := func(ref reference) bool {
		return (ref.name == r.From || ref.name == r.To) && !r.covers(ref.part) && ref.part != reported
	}
	if !slices.ContainsFunc(all, elsewhere) {
		r.Within = nil
	}
	return r
}

// spread returns some parts with all that are in a group with one of them. It goes on from each of those that links says it may.
func spread(groups [][]string, parts []string, links map[string]bool) []string {
	groupsOf := map[string][]int{}
	for i, group := range groups {
		for _, part := range group {
			groupsOf[part] = append(groupsOf[part], i)
		}
	}
	reached, joined := slices.Clone(parts), map[int]bool{}
	for i := 0; i < len(reached); i++ {
		for _, group := range groupsOf[reached[i]] {
			if !joined[group] && links[reached[i]] {
				joined[group] = true
				reached = append(reached, groups[group]...)
			}
		}
	}
	slices.Sort(reached)
	return slices.Compact(reached)
}

// check refuses a new name that would come to mean two things.
func (r Rename) check(def *agentfile.Definition, all []reference) error {
	isVariable := r.Kind == Variable || r.Kind == Context
	renamed := map[string]bool{}
	var parts []string
	for _, ref := range all {
		if r.changes(ref) {
			renamed[ref.part] = true
			parts = append(parts, ref.part)
		}
	}
	switch {
	case strings.TrimSpace(r.To) == "":
		return errors.New("give it a name")
	case isVariable && (!expression.IsName(r.To) || r.To == "context" || r.To == "secrets"):
		return fmt.Errorf("%q cannot be a name here; use letters, digits and _, begin with a letter, and avoid words of conditions such as not and true", r.To)
	case len(parts) == 0:
		return fmt.Errorf("nothing in the draft is called %q", r.From)
	}
	near := r
	if r.Kind == Variable && def.Scripted() != nil {
		near.Within = spread(slices.Concat(def.Scripted().Sharing(r.From), def.Scripted().Sharing(r.To)), parts, renamed)
	}
	builtin := isVariable && slices.Contains(dialog.BuiltinVariables(), r.To) || r.Kind == Entity && slices.Contains(entity.Builtins(), r.To)
	for _, ref := range all {
		switch {
		case ref.name != r.To, !near.covers(ref.part):
		case ref.defines && r.Kind == Variable:
			return fmt.Errorf("%s has a value called %s already", ref.part, r.To)
		case ref.defines:
			return errors.New("this name is taken")
		case builtin:
			return fmt.Errorf("%s is a built-in name that the agent uses", r.To)
		}
	}
	return nil
}
