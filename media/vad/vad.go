// Package vad tells speech from other sound with the Silero model.
//
// Media clocks write to streams and read their results. Detector.Run has a
// goroutine for each processor, and each judges the windows of many calls in batches.
package vad

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"trunkline/internal/models"
	"trunkline/internal/onnx"
)

// Window is how much audio each result covers.
const Window = 32 * time.Millisecond

// streamsPerWorker is how many streams a worker gets before the next is used. It
// fills batches, and takes under a third of a processor even if all of them speak at once.
const streamsPerWorker = 256

// Detector judges the audio of many streams.
type Detector struct {
	sessions map[int]*onnx.Session // by rate
	workers  []*worker             // one for each processor
	judged   atomic.Uint64
	dropped  atomic.Uint64
}

// New loads the model. Streams give results while Run is running.
func New(ctx context.Context, lib *models.Library) (*Detector, error) {
	model, err := lib.Silero(ctx)
	if err != nil {
		return nil, err
	}
	published, err := onnx.Read(model)
	if err != nil {
		return nil, err
	}
	d := &Detector{sessions: map[int]*onnx.Session{}}
	for range runtime.GOMAXPROCS(0) {
		d.workers = append(d.workers, &worker{detector: d, wake: make(chan struct{}, 1)})
	}
	for _, rate := range []int{8000, 16000} {
		d.sessions[rate], err = lib.Parse(network(published, rate))
		if err != nil {
			return nil, err
		}
	}
	return d, nil
}

// Open returns a stream for audio at rate, which must be 8000 or 16000.
func (d *Detector) Open(rate int) *Stream {
	window, w := windowSamples(rate), d.choose()
	w.streams.Add(1)
	return &Stream{worker: w, window: window, samples: make([]int16, slots*window)}
}

// choose returns the first worker that has fewer than streamsPerWorker, or else the one with the fewest streams.
func (d *Detector) choose() *worker {
	load := func(w *worker) int64 { return max(w.streams.Load(), streamsPerWorker-1) }
	return slices.MinFunc(d.workers, func(a, b *worker) int { return cmp.Compare(load(a), load(b)) })
}

// Judged returns how many windows the model has judged for streams.
func (d *Detector) Judged() uint64 { return d.judged.Load() }

// Dropped returns how many windows were dropped because a worker was behind.
func (d *Detector) Dropped() uint64 { return d.dropped.Load() }

// Run runs the workers, and returns nil when ctx ends.
func (d *Detector) Run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, w := range d.workers {
		group.Go(func() error { return w.run(ctx) })
	}
	return group.Wait()
}

// Scan returns the probability of speech in each whole window of a recording
// at rate. It works on the calling goroutine and does not need Run.
func (d *Detector) Scan(ctx context.Context, pcm []int16, rate int) ([]float32, error) {
	b := d.newBatch(rate, 1)
	defer b.release()
	var state memory
	probabilities := make([]float32, 0, len(pcm)/b.window)
	for ; len(pcm) >= b.window; pcm = pcm[b.window:] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		b.add(pcm[:b.window], &state)
		result, err := b.run()
		if err != nil {
			return nil, fmt.Errorf("detect voice activity: %w", err)
		}
		probabilities = append(probabilities, result[0])
	}
	return probabilities, nil
}
