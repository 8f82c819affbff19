package rename

import (
	"maps"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/cases"
	"trunkline/internal/expression"
	"trunkline/internal/yamlfile"
	"trunkline/studio/draft"
)

// Cases follows in test cases a rename that Apply has done, and returns how many have changed.
func (r Rename) Cases(all []cases.Case) (changed int) {
	intent := ""
	for i := range all {
		c := &all[i]
		if c.Intent != "" || !c.Continues {
			intent = c.Intent
		}
		before := c.Row()
		r.follow(c, intent)
		if !maps.Equal(before, c.Row()) {
			changed++
		}
	}
	return changed
}

// follow changes one case. intent is the latest that its conversation has expected.
func (r Rename) follow(c *cases.Case, intent string) {
	switch r.Kind {
	case Intent:
		r.replace(&c.Intent)
		if c.Input == dialog.Payload {
			r.replace(&c.Message)
		}
	case Action:
		r.replace(&c.Action)
		for i := range c.ForbiddenActions {
			r.replace(&c.ForbiddenActions[i])
		}
	case Path:
		r.replace(&c.Path)
	case Context:
		r.replaceKey(c.Context)
	case Variable:
		if r.reaches(intent, c.Action) {
			r.replaceKey(c.Slots)
			r.replaceKey(c.Inputs)
		}
	}
	c.Mocks = r.inMocks(c.Mocks, intent)
}

// reaches reports whether a rename applies to a case of an intent, or if that is not known, to one of an action or a tool.
func (r Rename) reaches(intent, called string) bool {
	if intent != "" {
		return r.covers("intents."+intent) || r.covers("flows."+intent)
	}
	return r.covers("actions."+called) || r.covers("tools."+called)
}

// inMocks returns the mocks of a case with the new name. If they do not have the old one, they stay as they were typed.
func (r Rename) inMocks(mocks, intent string) string {
	renamed, changed := r.inYAML(mocks, yamlfile.Describe(new(action.Mocks)), func(place draft.Place) string { return r.inMock(place, intent) })
	if changed {
		return strings.TrimSpace(renamed)
	}
	return mocks
}

// inYAML returns a text after a change to its places. One that cannot be read is not changed.
func (r Rename) inYAML(source string, shape *draft.Shape, change func(draft.Place) string) (renamed string, changed bool) {
	if !strings.Contains(source, r.From) {
		return source, false
	}
	d, err := draft.Parse(source)
	if err != nil {
		return source, false
	}
	d.Rewrite(shape, func(place draft.Place) string {
		next := change(place)
		changed = changed || next != place.Text
		return next
	})
	renamed, err = d.Source()
	if err != nil || !changed {
		return source, false
	}
	return renamed, true
}

// inMock follows a rename at a place whose keys start at an action's name.
func (r Rename) inMock(place draft.Place, intent string) string {
	of := func(kinds ...Kind) func(string) string {
		return func(name string) string {
			base, _, _ := strings.Cut(name, ".")
			if slices.Contains(kinds, r.Kind) && base == r.From && r.reaches(intent, place.Keys[0]) {
				return r.To + name[len(base):]
			}
			return name
		}
	}
	switch {
	case place.IsKey && len(place.Keys) == 1:
		return of(Action)(place.Text)
	case place.IsKey && len(place.Keys) == 3 && r.covers("actions."+place.Keys[0]): // a field of its result
		return of(Variable, Output)(place.Text)
	case place.IsKey && len(place.Keys) == 3:
		return of(Output)(place.Text)
	case place.IsKey:
		return place.Text
	case place.Type == "dialog.Condition":
		return expression.Rename(place.Text, of(Variable))
	}
	return dialog.RenameVariables(place.Text, of(Variable))
}

func (r Rename) replace(name *string) {
	if *name == r.From {
		*name = r.To
	}
}

func (r Rename) replaceKey(values map[string]string) {
	if value, has := values[r.From]; has {
		delete(values, r.From)
		values[r.To] = value
	}
}
