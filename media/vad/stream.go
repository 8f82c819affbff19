package vad

import "sync/atomic"

const (
	// slots is a stream's queue: 512 ms. When it is full, new audio is dropped.
	slots = 16
	// maxBacklog is how many of the newest windows a late worker still judges.
	maxBacklog = 12
	// skipped is the result of a window that was dropped.
	skipped = -1
)

// Stream is one call's audio. One goroutine at a time calls its methods, none
// of which blocks or allocates.
//
// Windows are numbered from zero and pass through a ring without locks:
// the caller owns a slot until written passes it, then the worker until judged does.
type Stream struct {
	worker  *worker
	window  int // samples
	samples []int16
	results [slots]float32

	written atomic.Uint64 // whole windows that the caller has handed over
	judged  atomic.Uint64 // windows that the worker is done with
	start   atomic.Uint64 // the first window since Reset
	queued  atomic.Bool   // the stream is in the worker's pending list
	next    *Stream       // in that list

	// The caller's own.
	filled int    // samples in the window being written
	read   uint64 // the window that Next returns next
	lost   int    // samples dropped and not yet counted as a window
	closed bool

	// The worker's own.
	memory memory
	until  uint64 // where this pass stops
}

// Write adds audio. Each 32 ms of it gives one result.
func (s *Stream) Write(pcm []int16) {
	if s.closed {
		return
	}
	for len(pcm) > 0 {
		written := s.written.Load()
		if written-s.judged.Load() == slots {
			s.lost += len(pcm)
			s.worker.detector.dropped.Add(uint64(s.lost / s.window))
			s.lost %= s.window
			return
		}
		n := copy(s.slot(written)[s.filled:], pcm)
		pcm = pcm[n:]
		s.filled += n
		if s.filled == s.window {
			s.handOver(written)
		}
	}
}

func (s *Stream) handOver(window uint64) {
	s.filled = 0
	if window-s.read == slots {
		s.read++ // nobody read the result that this window will replace
	}
	s.written.Store(window + 1)
	if !s.queued.Swap(true) {
		s.worker.enqueue(s)
	}
}

// Next returns the probability of speech in the oldest window not yet returned,
// or false if none is ready. Dropped windows have no result, and only the last
// 16 results are kept.
func (s *Stream) Next() (probability float32, ok bool) {
	for s.read < s.judged.Load() {
		probability = s.results[s.read%slots]
		s.read++
		if probability != skipped {
			return probability, true
		}
	}
	return 0, false
}

// Reset forgets all audio written so far, with its results and the model's memory of it.
func (s *Stream) Reset() {
	s.filled = 0
	s.read = s.written.Load()
	s.start.Store(s.read)
}

// Close ends the stream. Later writes are ignored.
func (s *Stream) Close() {
	if !s.closed {
		s.closed = true
		s.Reset()
		s.worker.streams.Add(-1)
	}
}

func (s *Stream) slot(window uint64) []int16 {
	at := int(window%slots) * s.window
	return s.samples[at : at+s.window]
}

// take returns the next window of this pass to the worker, passing over those
// that are stale or were reset.
func (s *Stream) take() ([]int16, bool) {
	start := s.start.Load()
	for window := s.judged.Load(); window < s.until; window++ {
		if window == start {
			s.memory = memory{}
		}
		if window >= start {
			if s.written.Load()-window <= maxBacklog {
				return s.slot(window), true
			}
			s.worker.detector.dropped.Add(1)
		}
		s.finish(skipped)
	}
	return nil, false
}

// finish gives the result of the worker's current window.
func (s *Stream) finish(probability float32) {
	s.results[s.judged.Load()%slots] = probability
	s.judged.Add(1)
}
