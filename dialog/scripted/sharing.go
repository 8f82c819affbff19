package scripted

import (
	"slices"

	"trunkline/dialog/flow"
)

// Sharing returns the groups of intents, flows and actions within each of which a name means one and the same variable.
// They are given by their paths, such as actions.lookup. The empty path stands for the agent's own responses.
func (d *Definition) Sharing(variable string) [][]string {
	scripts := d.scripts(ignore)
	sc := &scopes{def: d, scripts: scripts, carried: map[string][]string{}}
	sc.gatherInherited()
	global := slices.Contains(sc.kept, variable) || slices.Contains(startVariables(d, scripts), variable)
	var groups [][]string
	var byContext []string
	for _, s := range scripts {
		group := pathsOf(calledFrom(scripts, s.name))
		groups = append(groups, group)
		global = global || slices.Contains(s.sets(), variable)
		passesOn := slices.ContainsFunc(s.ExitContexts, func(c Context) bool { return slices.Contains(sc.carried[c.Name], variable) })
		if passesOn || slices.Contains(sc.inherited(s), variable) {
			byContext = append(byContext, group...)
		}
	}
	if global {
		return [][]string{append(pathsOf(scripts), "")}
	}
	return append(groups, byContext)
}

// pathsOf returns the paths of some scripts, and of the actions that they run.
func pathsOf(scripts []*script) (paths []string) {
	for _, s := range scripts {
		paths = append(paths, s.path)
		for _, step := range s.program {
			if step.Op == flow.Do {
				paths = append(paths, "actions."+step.Name)
			}
		}
	}
	return paths
}

// RenameMarks returns an utterance in which each marked slot has the name that rename gives it.
func RenameMarks(utterance string, rename func(slot string) string) string {
	return annotation.ReplaceAllStringFunc(utterance, func(marked string) string {
		parts := annotation.FindStringSubmatch(marked)
		return "[" + parts[1] + "](" + rename(parts[2]) + ")"
	})
}
