package store

import "strings"

// StepMark is something that happened at a step of a flow. Flow tells apart the shapes that a flow has had, and Step is a path in the agent's file.
type StepMark struct{ Event, Flow, Step string }

// The measures of a funnel, each a number of conversations. All but Dropped are also the events of a StepMark.
const (
	Reached        = "reached"
	Repeated       = "repeated"
	AskedForPerson = "person"
	Completed      = "completed"
	Stopped        = "stopped" // by a step of the flow itself
	Dropped        = "dropped"
)

// FunnelItem names a step in the breakdown ByStep, or the whole flow if step is empty.
func FunnelItem(flow, step string) string { return strings.TrimSuffix(flow+"/"+step, "/") }

func joinMarks(marks []StepMark) string {
	lines := make([]string, len(marks))
	for i, m := range marks {
		lines[i] = m.Event + "\t" + m.Flow + "\t" + m.Step
	}
	return text(strings.Join(lines, "\n"))
}

func splitMarks(joined string) (marks []StepMark) {
	for line := range strings.SplitSeq(joined, "\n") {
		if fields := strings.Split(line, "\t"); len(fields) == 3 {
			marks = append(marks, StepMark{fields[0], fields[1], fields[2]})
		}
	}
	return marks
}

// agentMark is a StepMark in one agent's flow.
type agentMark struct {
	agent string
	StepMark
}

// funnelOf returns what a conversation counts for at each step, and with an empty Step for each flow as a whole.
// A flow that is still open at the end was dropped at the last step that it reached.
func funnelOf(turns []turnSummary) map[agentMark]bool {
	counted := map[agentMark]bool{}
	count := func(agent string, m StepMark) {
		counted[agentMark{agent, m}] = true
		counted[agentMark{agent, StepMark{Event: m.Event, Flow: m.Flow}}] = true
	}
	type agentFlow struct{ agent, flow string }
	open := map[agentFlow]string{}
	for _, t := range turns {
		for _, m := range t.Steps {
			flow := agentFlow{t.Agent, m.Flow}
			_, isOpen := open[flow]
			switch {
			case m.Event == Reached:
				open[flow] = m.Step
			case !isOpen:
				continue
			case m.Event != Repeated:
				delete(open, flow)
			}
			count(t.Agent, m)
		}
	}
	for flow, step := range open {
		count(flow.agent, StepMark{Dropped, flow.flow, step})
	}
	return counted
}
