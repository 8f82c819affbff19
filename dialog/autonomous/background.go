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
func (x *exchange) launch(ctx context.Context, o offer, inputs tool.Inputs, call tool.Call) string {
	t := ticket{proposal: proposalOf(o, inputs), ID: rand.Text(), Changes: o.Changes}
	if len(x.memory.Jobs) >= maxJobs || slices.ContainsFunc(x.memory.Jobs, func(other ticket) bool { return other.proposal == t.proposal }) {
		return failed("not run: wait for the calls that are still running")
	}
	call.Turn.State.Context = maps.Clone(call.Turn.State.Context)
	call.Turn.Commit = func(context.Context) error { return nil }
	j, all := &job{done: make(chan struct{})}, &x.jobs
	all.byID.Store(t.ID, j)
	all.running.Add(1)
	spawn(x.turn, func() {
		defer all.running.Done()
		j.result = attempt(context.WithoutCancel(ctx), o.tool, call)
		close(j.done)
		// Not at collection: a turn that collects it may be thrown away and run again.
		time.AfterFunc(resultLife, func() { all.byID.Delete(t.ID) })
	})
	x.memory.Jobs = append(x.memory.Jobs, t)
	if o.Changes {
		x.confirmer.noteDeed(t.proposal, true)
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
func (x *exchange) collect() bool {
	before := len(x.memory.Jobs)
	x.memory.Jobs = slices.DeleteFunc(x.memory.Jobs, func(t ticket) bool {
		j := x.jobs.find(t.ID)
		if j == nil {
			x.memory.History.addResult(t.Tool, t.Arguments, failed("the result was lost, so the outcome is unknown"))
			return true
		}
		select {
		case <-j.done:
			x.memory.History.addResult(t.Tool, t.Arguments, x.recordRun(x.tool(t.Tool), j.result))
			if t.Changes {
				x.confirmer.noteDeed(t.proposal, j.result.err == nil)
				x.news.failed = x.news.failed || j.result.err != nil
			}
			return true
		default:
			return false
		}
	})
	if len(x.memory.Jobs) == before {
		return false
	}
	x.news.acted = true
	x.notes = append(x.notes, "A tool that was running has finished. Tell the caller its result.")
	return true
}

// report takes a turn that holds no message. It tells of finished jobs, and otherwise leaves the open question open.
func (x *exchange) report(ctx context.Context) error {
	jobs := slices.Clone(x.memory.Jobs)
	if x.memory.Pending == nil && x.memory.Delegate == nil && x.collect() {
		x.news.untold = slices.ContainsFunc(jobs, func(t ticket) bool { return t.Changes && !slices.Contains(x.memory.Jobs, t) })
		return x.converse(ctx)
	}
	x.result.SameQuestion = true
	x.listenFor(x.before)
	return nil
}

// await asks to be woken when the oldest job ends, unless a question is open.
func (x *exchange) await() {
	if len(x.memory.Jobs) == 0 || x.memory.Pending != nil || x.memory.Delegate != nil {
		return
	}
	if j := x.jobs.find(x.memory.Jobs[0].ID); j != nil {
		x.result.Ready = j.done
		x.result.Listen = &dialog.Listen{NoInput: dialog.Silence{After: waitingSilence}}
	}
}
