package models

import (
	"context"
	"errors"
	"sync/atomic"

	"trunkline/internal/onnx"
)

// ErrBusy says that too much work of one kind is already waiting.
var ErrBusy = errors.New("the embedded models have too much work waiting; add processors or use a provider")

// Lane is a kind of work. Each has its own workers and queue, so that one kind
// never waits for another, and its own priority, all below the media clock's.
type Lane int

// The lanes, most urgent first.
const (
	Understanding Lane = iota // one message's embedding
	Recognition
	Synthesis
	Background // training and indexing
	laneCount
)

type lane struct {
	niceness int
	workers  chan struct{}
	places   chan struct{} // held while waiting and while working
	refused  *atomic.Uint64
}

// newLanes sizes each queue to hold a few seconds of its kind of work.
func newLanes(workers int) [laneCount]lane {
	sized := func(niceness, workers, waitingEach int) lane {
		return lane{niceness, make(chan struct{}, workers), make(chan struct{}, workers*(1+waitingEach)), new(atomic.Uint64)}
	}
	return [laneCount]lane{
		Understanding: sized(1, workers, 2048),
		Recognition:   sized(2, workers, 32),
		Synthesis:     sized(3, workers, 64),
		Background:    sized(6, workers, 1024),
	}
}

// Worker is the right to run one inference at a time, until Release.
type Worker struct{ lane *lane }

// Acquire waits in line for a worker, or returns ErrBusy at once if the line is full.
func (l *Library) Acquire(ctx context.Context, kind Lane) (Worker, error) {
	lane := &l.lanes[kind]
	select {
	case lane.places <- struct{}{}:
	default:
		lane.refused.Add(1)
		return Worker{}, ErrBusy
	}
	select {
	case lane.workers <- struct{}{}:
		return Worker{lane}, nil
	case <-ctx.Done():
		<-lane.places
		return Worker{}, ctx.Err()
	}
}

// Refused returns how many times a lane has answered ErrBusy.
func (l *Library) Refused(kind Lane) uint64 { return l.lanes[kind].refused.Load() }

// Waiting returns how full a lane's line is, from 0 to 1.
func (l *Library) Waiting(kind Lane) float64 {
	lane := &l.lanes[kind]
	return float64(max(0, len(lane.places)-cap(lane.workers))) / float64(cap(lane.places)-cap(lane.workers))
}

// Run runs a model at the lane's priority. The caller releases the outputs.
func (w Worker) Run(ctx context.Context, session *onnx.Session, inputs []onnx.Tensor, outputs ...string) (onnx.Outputs, error) {
	return session.Run(ctx, w.lane.niceness, inputs, outputs)
}

// Release gives the worker back.
func (w Worker) Release() {
	<-w.lane.workers
	<-w.lane.places
}
