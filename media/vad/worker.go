package vad

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"trunkline/internal/wake"
)

const (
	// gatherTime is how long a worker lets a batch grow, once it has
	// gatherFrom streams; fewer would seldom share one.
	gatherTime = 8 * time.Millisecond
	gatherFrom = 8
)

// A worker judges the windows of its own streams, in batches.
type worker struct {
	detector *Detector
	pending  atomic.Pointer[Stream] // a list of the streams with new windows
	wake     chan struct{}
	streams  atomic.Int64
}

func (w *worker) enqueue(s *Stream) {
	for {
		head := w.pending.Load()
		s.next = head
		if !w.pending.CompareAndSwap(head, s) {
			continue
		}
		if head == nil {
			wake.Up(w.wake)
		}
		return
	}
}

// run sleeps while nothing is pending, and returns nil when ctx ends.
func (w *worker) run(ctx context.Context) error {
	var batches []*batch
	var streams []*Stream
	for {
		select {
		case <-w.wake:
		case <-ctx.Done():
			return nil
		}
		if batches == nil { // most workers never have a stream
			batches = []*batch{w.detector.newBatch(8000, maxBatch), w.detector.newBatch(16000, maxBatch)}
			defer batches[0].release()
			defer batches[1].release()
		}
		if w.streams.Load() >= gatherFrom {
			time.Sleep(gatherTime)
		}
		streams = w.takePending(streams)
		for len(streams) > 0 {
			for _, b := range batches {
				if err := w.judgeOneEach(b, streams); err != nil {
					return fmt.Errorf("detect voice activity: %w", err)
				}
			}
			streams = slices.DeleteFunc(streams, func(s *Stream) bool { return s.judged.Load() == s.until })
		}
	}
}

func (w *worker) takePending(streams []*Stream) []*Stream {
	for s := w.pending.Swap(nil); s != nil; {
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
func (w *worker) judgeOneEach(b *batch, streams []*Stream) error {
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
			w.detector.judged.Add(uint64(len(members)))
			for row, member := range members {
				member.finish(probabilities[row])
			}
			members = members[:0]
		}
	}
	return nil
}
