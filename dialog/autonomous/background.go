package autonomous

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"sync"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/autonomous/tool"
)

const (
	// A result waits this long for its conversation's next turn.
	resultLife = time.Hour
	// A caller who is waiting for a result is not asked whether they are there for this long.
	waitingSilence = 30 * time.Second
	maxJobs        = 8 // for one conversation
)

// jobs are the tools that run beyond the turn that started them. A State holds only their tickets.
type jobs struct {
	running sync.WaitGroup
	byID    sync.Map // of *job
}

type job struct {
	done   chan struct{}
	result finished // set before done closes
}

type ticket struct {
	proposal
	ID      string `json:"id"`
	Changes bool   `json:"changes,omitempty"`
}

func (j *jobs) find(id string) *job {
	found, _ := j.byID.Load(id)
	running, _ := found.(*job)
	return running
}

// launch starts a tool in a turn that has been committed, and returns its placeholder.
func (r *run) launch(ctx context.Context, o offer, inputs tool.Inputs, call tool.Call) string {
	t := ticket{proposal: proposalOf(o, inputs), ID: rand.Text(), Changes: o.Changes}
	if len(r.memory.Jobs) >= maxJobs || slices.ContainsFunc(r.memory.Jobs, func(other ticket) bool { return other.proposal == t.proposal }) {
		return failed("not run: wait for the calls that are still running")
	}
	call.Turn.State.Context = maps.Clone(call.Turn.State.Context)
	call.Turn.Commit = func(context.Context) error { return nil }
	j, all := &job{done: make(chan struct{})}, &r.jobs
	all.byID.Store(t.ID, j)
	all.running.Add(1)
	spawn(r.turn, func() {
		defer all.running.Done()
		j.result = attempt(context.WithoutCancel(ctx), o.tool, call)
		close(j.done)
		// Not at collection: a turn that collects it may be thrown away and run again.
		time.AfterFunc(resultLife, func() { all.byID.Delete(t.ID) })
	})
	r.memory.Jobs = append(r.memory.Jobs, t)
	if o.Changes {
		r.noteDeed(t.proposal, true)
	}
	return resultText("running", o.tool.Background)
}

func spawn(turn dialog.Turn, task func()) {
	if turn.Go != nil {
		turn.Go(task)
	} else {
		go task()
	}
}

// collect adds the results that have come to the history, and reports whether there were any.
func (r *run) collect() bool {
	before := len(r.memory.Jobs)
	r.memory.Jobs = slices.DeleteFunc(r.memory.Jobs, func(t ticket) bool {
		j := r.jobs.find(t.ID)
		if j == nil {
			r.memory.History.addResult(t.Tool, t.Arguments, failed("the result was lost, so the outcome is unknown"))
			return true
		}
		select {
		case <-j.done:
			r.memory.History.addResult(t.Tool, t.Arguments, r.recordRun(r.tool(t.Tool), j.result))
			if t.Changes {
				r.noteDeed(t.proposal, j.result.err == nil)
				r.news.failed = r.news.failed || j.result.err != nil
			}
			return true
		default:
			return false
		}
	})
	if len(r.memory.Jobs) == before {
		return false
	}
	r.news.acted = true
	r.notes = append(r.notes, "A tool that was running has finished. Tell the caller its result.")
	return true
}

// report takes a turn that holds no message. It tells of finished jobs, and otherwise leaves the open question open.
func (r *run) report(ctx context.Context) error {
	jobs := slices.Clone(r.memory.Jobs)
	if r.memory.Pending == nil && r.memory.Delegate == nil && r.collect() {
		r.news.untold = slices.ContainsFunc(jobs, func(t ticket) bool { return t.Changes && !slices.Contains(r.memory.Jobs, t) })
		return r.converse(ctx)
	}
	r.result.SameQuestion = true
	r.listenFor(r.before)
	return nil
}

// await asks to be woken when the oldest job ends, unless a question is open.
func (r *run) await() {
	if len(r.memory.Jobs) == 0 || r.memory.Pending != nil || r.memory.Delegate != nil {
		return
	}
	if j := r.jobs.find(r.memory.Jobs[0].ID); j != nil {
		r.result.Ready = j.done
		r.result.Listen = &dialog.Listen{NoInput: dialog.Silence{After: waitingSilence}}
	}
}
