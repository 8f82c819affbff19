package insight

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"trunkline/store"
	"trunkline/studio/api"
)

// Funnel says how far callers get in a flow, or in an intent that has steps or questions, as it is published now.
type Funnel struct {
	Name string `json:"name"`
	Path string `json:"path" example:"intents.pay" doc:"Where it is in the agent's file."`
	FunnelCounts
	Steps   []FunnelStep `json:"steps" doc:"In the order of the file."`
	Earlier int64        `json:"earlier" doc:"Conversations that are left out, because the flow had other steps then."`
}

// FunnelStep is one step of a funnel.
type FunnelStep struct {
	Path string `json:"path" example:"intents.pay.steps[1]" doc:"Where it is in the agent's file."`
	Kind string `json:"kind" enum:"say,ask,confirm,do,again,set,if,run,exit,stop,need"`
	Name string `json:"name,omitempty" doc:"Of its slot, action or flow."`
	FunnelCounts
}

// FunnelCounts are numbers of conversations.
type FunnelCounts struct {
	Reached   int64  `json:"reached"`
	Repeated  int64  `json:"repeated" doc:"The caller had to answer again."`
	Person    int64  `json:"person" doc:"The caller asked for a person."`
	Dropped   int64  `json:"dropped" doc:"The caller got no further."`
	Stopped   int64  `json:"stopped" doc:"The flow ended itself early."`
	Completed int64  `json:"completed" doc:"Of a whole flow only."`
	Figure    string `json:"figure" doc:"Add a space and the name of a count, and give it to the list of conversations."`
}

func funnelCounts(items store.Breakdown, flow, step string) FunnelCounts {
	item := store.FunnelItem(flow, step)
	n := items[item]
	return FunnelCounts{
		Reached: n[store.Reached], Repeated: n[store.Repeated], Person: n[store.AskedForPerson], Dropped: n[store.Dropped],
		Stopped: n[store.Stopped], Completed: n[store.Completed], Figure: store.Figure(store.ByStep, item, ""),
	}
}

// funnels lists an agent's flows, the most used first.
func (s *Service) funnels(ctx context.Context, in *Range) (*api.Out[[]Funnel], error) {
	items, err := s.agentBreakdown(ctx, *in, store.ByStep)
	engine := s.scriptedEngine(in.Agent)
	if err != nil || engine == nil {
		return api.List([]Funnel{}, err)
	}
	var funnels []Funnel
	for _, outline := range engine.Outlines() {
		f := Funnel{Name: outline.Name, Path: outline.Path, FunnelCounts: funnelCounts(items, outline.Key, ""), Steps: []FunnelStep{}}
		for _, step := range outline.Steps {
			f.Steps = append(f.Steps, FunnelStep{step.Path, step.Kind, step.Name, funnelCounts(items, outline.Key, step.Path)})
		}
		for item, n := range items {
			if item != outline.Key && strings.HasPrefix(item, outline.Path+"@") && !strings.Contains(item, "/") {
				f.Earlier += n[store.Reached]
			}
		}
		funnels = append(funnels, f)
	}
	slices.SortStableFunc(funnels, func(a, b Funnel) int { return cmp.Compare(b.Reached, a.Reached) })
	return api.List(funnels, nil)
}
