package agentfile

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/dialog"
)

// ReadableVariable is one that a text may read.
type ReadableVariable struct {
	Name    string   `json:"name"`
	About   string   `json:"about,omitempty" example:"money slot"`
	Formats []string `json:"formats,omitempty" doc:"Each may follow the name and a dot."`
}

// VariablesAt returns the variables that the text at a path may read, and how it names them. The syntax is empty for a text that reads none.
// The definition may have problems.
func (d *Definition) VariablesAt(path string) (dialog.Syntax, []ReadableVariable) {
	scope := d.scopeAt(path)
	if scope.Syntax == "" {
		return "", nil
	}
	var variables []ReadableVariable
	add := func(name, about string, formats ...string) {
		if !slices.ContainsFunc(variables, func(v ReadableVariable) bool { return v.Name == name }) {
			variables = append(variables, ReadableVariable{name, about, formats})
		}
	}
	if own := d.Scripted(); own != nil {
		origins := own.Origins(path)
		var formats []string
		if scope.Syntax != dialog.InExpression {
			formats = dialog.Formats()
		}
		for _, name := range slices.Sorted(slices.Values(scope.Variables)) {
			add(name, origins[name], formats...)
		}
		for _, name := range own.SetElsewhere(path) {
			add(name, origins[name]+", so may be unset", formats...)
		}
		if scope.Syntax == dialog.InExpression {
			for _, name := range slices.Sorted(slices.Values(scope.Later)) {
				add(name, `may be unset: test it with != ""`)
			}
		}
	} else {
		own := d.Autonomous()
		for _, name := range slices.Concat(own.Context.Keys(), own.Remember.Keys()) {
			if scope.Syntax == dialog.InRequest || !slices.Contains(own.Masked(), name) {
				add(name, "from the context")
			}
		}
		for _, name := range scope.Variables {
			if !slices.Contains(own.Masked(), name) {
				add(name, "")
			}
		}
	}
	for _, name := range dialog.BuiltinVariables() {
		add(name, "built in")
	}
	return scope.Syntax, variables
}

// scopeAt runs the checks, and returns the innermost scope that holds a path.
// An action that several steps run may read only what all of them have.
func (d *Definition) scopeAt(path string) (found dialog.Scope) {
	c := dialog.Checker{Profile: &d.Profile, Report: func(string, string) {}}
	c.Observe = func(scope dialog.Scope) {
		rest, within := strings.CutPrefix(path, scope.Path)
		switch {
		case !within, !strings.ContainsAny(cmp.Or(rest, ".")[:1], ".["):
		case len(scope.Path) > len(found.Path):
			found = scope
		case scope.Path == found.Path:
			found.Variables = slices.DeleteFunc(slices.Clone(found.Variables), func(name string) bool { return !slices.Contains(scope.Variables, name) })
		}
	}
	if own := d.Scripted(); own != nil {
		d.CheckResponses(c, own.StartVariables()...)
		own.Observe(c)
	} else {
		d.CheckResponses(c)
		d.kind.check(c)
	}
	return found
}
