package agents

import (
	"slices"

	"trunkline/dialog/agentfile"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/knowledge"
)

// Reachable returns an agent and all that it can lead to or use as tools. find returns nil for an id that it lacks.
func Reachable(def *agentfile.Definition, find func(id string) *agentfile.Definition) Definitions {
	reached := Definitions{def}
	for i := 0; i < len(reached); i++ {
		for _, id := range leadsTo(reached[i]) {
			if id == "" || reached.Find(id) != nil {
				continue
			}
			if other := find(id); other != nil {
				reached = append(reached, other)
			}
		}
	}
	return reached
}

// ReadsTranscripts reports whether an agent, or one that it can lead to, tells callers of earlier conversations.
func (s *Set) ReadsTranscripts(def *agentfile.Definition) bool {
	for _, reached := range Reachable(def, func(id string) *agentfile.Definition { return s.Definitions[id] }) {
		if slices.ContainsFunc(Tools(reached), func(t tool.Definition) bool { return t.Builtin == "earlier_conversations" }) {
			return true
		}
	}
	return false
}

// Users returns the published agents that lead to an agent, or have it as a tool.
func (s *Set) Users(id string) []string {
	var users []string
	for _, def := range s.Definitions {
		if slices.Contains(leadsTo(def), id) {
			users = append(users, def.ID)
		}
	}
	slices.Sort(users)
	return users
}

// Tools returns an agent's tools. A scripted one has none.
func Tools(def *agentfile.Definition) (tools []tool.Definition) {
	if own := def.Autonomous(); own != nil {
		for _, entry := range own.Tools {
			tools = append(tools, entry.Value)
		}
	}
	return tools
}

// Collections returns the documents that an agent searches.
func Collections(def *agentfile.Definition) (all []*knowledge.Collection) {
	if own := def.Scripted(); own != nil && own.Fallback.Knowledge != nil {
		all = append(all, own.Fallback.Knowledge)
	}
	for _, t := range Tools(def) {
		if t.Knowledge != nil {
			all = append(all, &t.Knowledge.Collection)
		}
	}
	return all
}

func leadsTo(def *agentfile.Definition) []string {
	ids := def.Uses()
	if own := def.Autonomous(); own != nil {
		for _, path := range own.Paths {
			ids = append(ids, path.Value.Agent)
		}
		return ids
	}
	for _, exits := range def.Scripted().Exits() {
		for _, exit := range exits {
			ids = append(ids, exit.Agent)
		}
	}
	return ids
}
