package trials

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"go.yaml.in/yaml/v4"

	"trunkline/dialog/agentfile"
	"trunkline/internal/wake"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/authoring"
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
	api.Register(s.api, api.Edit, "POST /v1/agents/{id}/runs", "Start a run of test cases; actions and tools really run, unless they are mocked", s.start)
	api.Register(s.api, api.Edit, "POST /v1/agents/{id}/simulations", "Start a run of simulated callers, or a walk of the flows", s.simulate)
	api.Register(s.api, api.Edit|api.Transcripts, "POST /v1/agents/{id}/replays", "Find where the draft would answer recent callers otherwise; the reading is logged", s.replay)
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

// work is what a run does. It returns the results, and whether it finished.
type work func(ctx context.Context, count counter) (results any, finished bool)

// counter adds to a run's progress.
type counter func(store.RunCounts)

// run is a run under way.
type run struct {
	work work

	mu     sync.Mutex
	record store.TestRun
}

func (r *run) count(more store.RunCounts) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.record.Passed += more.Passed
	r.record.Partial += more.Partial
	r.record.Failed += more.Failed
	r.record.Undecided += more.Undecided
	r.record.Total = max(r.record.Total, r.record.Passed+r.record.Partial+r.record.Failed+r.record.Undecided) // a walk's is not known at its start
}

// begin stores a run, whose record has its kind and total, and has it carried out.
func (s *Service) begin(ctx context.Context, trial authoring.Trial, record store.TestRun, w work) (*api.Out[store.TestRun], error) {
	record.ID, record.Agent, record.Status, record.Started = rand.Text(), trial.Definition.ID, store.RunGoing, time.Now()
	record.By, record.Of, record.Settings = api.UserOf(ctx).Email, trial.Of, engineSettings(trial.Definition)
	if err := s.takeSlot(); err != nil {
		return nil, err
	}
	if err := s.store.Trials.AddRun(ctx, record); err != nil {
		s.freeSlot()
		return nil, err
	}
	s.begun <- &run{work: w, record: record}
	return api.Reply(record, nil)
}

func (s *Service) takeSlot() error {
	select {
	case s.slots <- struct{}{}:
		return nil
	default:
		return huma.Error429TooManyRequests("Too many runs are under way. Wait for one, or abort it.")
	}
}

func (s *Service) freeSlot() { <-s.slots }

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
				s.freeSlot()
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
	results, finished := r.work(going, r.count)
	stop()
	reporter.Wait()
	r.record.Status = store.RunFinished
	if !finished {
		r.record.Status = store.RunAborted
	}
	var err error
	r.record.Results, err = json.Marshal(results)
	if err == nil {
		err = s.store.Trials.UpdateRun(context.WithoutCancel(ctx), r.record)
	}
	if err != nil && !errors.Is(err, store.ErrConflict) { // a conflict means that the agent has been deleted
		s.api.Log.Error("the results of a test run could not be saved", "agent", r.record.Agent, "error", err)
	}
}

// report saves a run's progress, and returns when the run has been aborted.
func (s *Service) report(ctx context.Context, r *run) {
	for wake.Sleep(ctx, progressEvery) {
		r.mu.Lock()
		record := r.record
		r.mu.Unlock()
		if errors.Is(s.store.Trials.UpdateRun(context.WithoutCancel(ctx), record), store.ErrConflict) {
			return
		}
	}
}
