package trials

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"go.yaml.in/yaml/v4"

	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/cases"
	"trunkline/store"
	"trunkline/studio/api"
)

const (
	maxRuns       = 4 // at once, on one node
	progressEvery = 300 * time.Millisecond
)

type byRun struct {
	api.ByID
	Run string `path:"run"`
}

func (s *Service) registerRuns() {
	api.Register(s.api, api.Edit, "POST /v1/agents/{id}/runs", "Start a run of test cases; actions and tools really run", s.start)
	api.Register(s.api, api.View, "GET /v1/agents/{id}/runs", "List runs", func(ctx context.Context, in *api.ByID) (*api.Out[[]store.TestRun], error) {
		return api.List(s.store.Trials.Runs(ctx, in.ID))
	})
	api.Register(s.api, api.View, "GET /v1/agents/{id}/runs/{run}", "Get a run's progress, or its results", func(ctx context.Context, in *byRun) (*api.Out[store.TestRun], error) {
		return api.Reply(s.store.Trials.Run(ctx, in.ID, in.Run))
	})
	api.Register(s.api, api.Edit, "POST /v1/agents/{id}/runs/{run}/abort", "Abort a run", func(ctx context.Context, in *byRun) (*struct{}, error) {
		return nil, s.store.Trials.AbortRun(ctx, in.ID, in.Run)
	})
}

// RunRequest says what to test.
type RunRequest struct {
	Version int32 `json:"version,omitempty" doc:"By default the draft."`
	Cases   []int `json:"cases,omitempty" doc:"Counted from 0; by default all. A case brings the rest of its conversation."`
}

// run is a run under way.
type run struct {
	agent         *dialog.Agent
	others        map[string]*dialog.Agent // that it may pass a caller to
	conversations [][]cases.Case

	mu     sync.Mutex
	record store.TestRun
}

func (s *Service) start(ctx context.Context, in *struct {
	api.ByID
	Body RunRequest
}) (*api.Out[store.TestRun], error) {
	suite, err := s.suite(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	all, err := cases.FromRows(suite.Cases)
	if err != nil {
		return nil, huma.Error422UnprocessableEntity(err.Error())
	}
	r := &run{conversations: selected(all, in.Body.Cases)}
	if len(r.conversations) == 0 {
		return nil, api.Invalid("cases", "There are no cases to run.")
	}
	trial, err := s.agents.Try(ctx, in.ID, in.Body.Version)
	if err != nil {
		return nil, err
	}
	record := store.TestRun{
		ID: rand.Text(), Agent: in.ID, Status: store.RunGoing, Started: time.Now(), By: api.UserOf(ctx).Email,
		Of: trial.Of, Settings: engineSettings(trial.Definition), Total: len(slices.Concat(r.conversations...)),
	}
	r.agent, r.others, r.record = trial.Agents[in.ID], trial.Agents, record
	select {
	case s.slots <- struct{}{}:
	default:
		return nil, huma.Error429TooManyRequests("Too many runs are under way. Wait for one, or abort it.")
	}
	if err := s.store.Trials.AddRun(ctx, record); err != nil {
		<-s.slots
		return nil, err
	}
	s.begun <- r
	return api.Reply(record, nil)
}

// selected returns the conversations that hold any of the wanted cases.
func selected(all []cases.Case, wanted []int) (conversations [][]cases.Case) {
	for i, c := range all {
		if i == 0 || !c.Continues {
			conversations = append(conversations, nil)
		}
		conversations[len(conversations)-1] = append(conversations[len(conversations)-1], c)
	}
	slices.Sort(wanted)
	return slices.DeleteFunc(conversations, func(steps []cases.Case) bool {
		first, _ := slices.BinarySearch(wanted, steps[0].Line-1)
		return len(wanted) > 0 && (first == len(wanted) || wanted[first] >= steps[len(steps)-1].Line)
	})
}

// engineSettings returns the settings that decide results, defaults included.
func engineSettings(def *agentfile.Definition) map[string]any {
	if own := def.Autonomous(); own != nil {
		return map[string]any{"model": own.Model, "temperature": own.Temperature}
	}
	var node yaml.Node
	settings := map[string]any{}
	if node.Encode(def.Scripted().Understanding) == nil {
		_ = node.Decode(&settings) // what was encoded from a struct is a mapping
	}
	return settings
}

// Run carries out runs until ctx ends, which aborts them.
func (s *Service) Run(ctx context.Context) error {
	var running sync.WaitGroup
	defer running.Wait()
	for {
		select {
		case r := <-s.begun:
			running.Go(func() {
				s.carryOut(ctx, r)
				<-s.slots
			})
		case <-ctx.Done():
			return nil
		}
	}
}

func (s *Service) carryOut(ctx context.Context, r *run) {
	going, stop := context.WithCancel(ctx)
	var reporter sync.WaitGroup
	reporter.Go(func() {
		defer stop()
		s.report(going, r)
	})
	outcomes := r.converse(going)
	stop()
	reporter.Wait()
	r.record.Status = store.RunFinished
	if len(outcomes) < r.record.Total {
		r.record.Status = store.RunAborted
	}
	var err error
	r.record.Results, err = json.Marshal(outcomes)
	if err == nil {
		err = s.store.Trials.UpdateRun(context.WithoutCancel(ctx), r.record)
	}
	if err != nil && !errors.Is(err, store.ErrConflict) { // a conflict means that the agent has been deleted
		s.api.Log.Error("the results of a test run could not be saved", "agent", r.record.Agent, "error", err)
	}
}

// report saves a run's progress, and returns when the run has been aborted.
func (s *Service) report(ctx context.Context, r *run) {
	for {
		select {
		case <-time.After(progressEvery):
		case <-ctx.Done():
			return
		}
		r.mu.Lock()
		record := r.record
		r.mu.Unlock()
		if errors.Is(s.store.Trials.UpdateRun(context.WithoutCancel(ctx), record), store.ErrConflict) {
			return
		}
	}
}

// converse returns the outcomes of the conversations that ended before ctx did.
func (r *run) converse(ctx context.Context) []cases.Outcome {
	outcomes, open := []cases.Outcome{}, rehearsal.ForCases(r.agent, r.others)
	for _, steps := range r.conversations {
		report := cases.Run(ctx, r.agent, open, steps)
		if ctx.Err() != nil {
			break
		}
		outcomes = append(outcomes, report.Cases...)
		r.mu.Lock()
		r.record.Passed += report.Passed
		r.record.Partial += report.Partial
		r.record.Failed += report.Failed
		r.mu.Unlock()
	}
	return outcomes
}
