// Package vad tells speech from other sound with the Silero model.
//
// Media clocks write to streams and read their results. One goroutine, in
// Detector.Run, judges the windows of all calls in batches.
package vad

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"trunkline/internal/models"
	"trunkline/internal/onnx"
	"trunkline/internal/wake"
)

// Window is how much audio each result covers.
const Window = 32 * time.Millisecond

const (
	// gatherTime is how long the worker lets a batch grow, once there are
	// gatherFrom streams; fewer would seldom share one.
	gatherTime = 8 * time.Millisecond
	gatherFrom = 8
)

// Detector judges the audio of many streams.
type Detector struct {
	sessions map[int]*onnx.Session  // by rate
	pending  atomic.Pointer[Stream] // a list of the streams with new windows
	wake     chan struct{}
	streams  atomic.Int64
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
	d := &Detector{sessions: map[int]*onnx.Session{}, wake: make(chan struct{}, 1)}
	for _, rate := range []int{8000, 16000} {
		if d.sessions[rate], err = lib.Parse(network(published, rate)); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// Open returns a stream for audio at rate, which must be 8000 or 16000.
func (d *Detector) Open(rate int) *Stream {
	window := windowSamples(rate)
	d.streams.Add(1)
	return &Stream{detector: d, window: window, samples: make([]int16, slots*window)}
}

// Judged returns how many windows the model has judged for streams.
func (d *Detector) Judged() uint64 { return d.judged.Load() }

// Dropped returns how many windows were dropped because the worker was behind.
func (d *Detector) Dropped() uint64 { return d.dropped.Load() }

func (d *Detector) enqueue(s *Stream) {
	for {
		head := d.pending.Load()
		s.next = head
		if !d.pending.CompareAndSwap(head, s) {
			continue
		}
		if head == nil {
			wake.Up(d.wake)
		}
		return
	}
}

// Run is the worker. It sleeps while nothing is pending, and returns nil when ctx ends.
func (d *Detector) Run(ctx context.Context) error {
	batches := []*batch{d.newBatch(8000, maxBatch), d.newBatch(16000, maxBatch)}
	for _, b := range batches {
		defer b.release()
	}
	var streams []*Stream
	for {
		select {
		case <-d.wake:
		case <-ctx.Done():
			return nil
		}
		if d.streams.Load() >= gatherFrom {
			time.Sleep(gatherTime)
		}
		streams = d.takePending(streams)
		for len(streams) > 0 {
			for _, b := range batches {
				if err := d.judgeOneEach(b, streams); err != nil {
					return fmt.Errorf("detect voice activity: %w", err)
				}
			}
			streams = slices.DeleteFunc(streams, func(s *Stream) bool { return s.judged.Load() == s.until })
		}
	}
}

func (d *Detector) takePending(streams []*Stream) []*Stream {
	for s := d.pending.Swap(nil); s != nil; {
		next := s.next
		s.queued.Store(false)
		s.until = s.written.Load()
		streams = append(streams, s)
		s = next
	}
	return streams
}

// judgeOneEach judges the next window of every stream at the batch's rate. A
// stream's windows cannot share a batch, since each needs the state of the last.
func (d *Detector) judgeOneEach(b *batch, streams []*Stream) error {
	members := make([]*Stream, 0, maxBatch)
	for i, s := range streams {
		if s.window == b.window {
			if pcm, ok := s.take(); ok {
				b.add(pcm, &s.memory)
				members = append(members, s)
			}
		}
		if len(members) == maxBatch || len(members) > 0 && i == len(streams)-1 {
			probabilities, err := b.run()
			if err != nil {
				return err
			}
			d.judged.Add(uint64(len(members)))
			for row, member := range members {
				member.finish(probabilities[row])
			}
			members = members[:0]
		}
	}
	return nil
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
