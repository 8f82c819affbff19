package autonomous

import "trunkline/dialog"

// Actions returns the author's tools, and then the built-in ones.
func (e *Engine) Actions() (all []dialog.ActionInfo) {
	for _, t := range e.tools {
		all = append(all, dialog.ActionInfo{Name: t.Name, Changes: t.MayChangeServer()})
	}
	for _, b := range e.builtins {
		all = append(all, dialog.ActionInfo{Name: b.name})
	}
	return all
}
