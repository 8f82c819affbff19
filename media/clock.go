package media

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"trunkline/internal/wake"
)

const (
	minLanes = 10 // one every 2 ms
	// Waking a lane costs about as much as stepping a few lines, so a lane gets
	// this many before another is started.
	laneQuorum = 8
	// A lane that falls behind runs the steps it missed, up to this much.
	maxCatchUp = 200 * time.Millisecond
)

// latenessBounds are the upper edges of the lateness histogram.
var latenessBounds = [...]time.Duration{
	time.Millisecond, 2 * time.Millisecond, 5 * time.Millisecond, 10 * time.Millisecond,
	20 * time.Millisecond, 50 * time.Millisecond, 100 * time.Millisecond,
}

// A Clock steps every line once each FrameTime. Lines are shared among lanes:
// goroutines whose turns are spread over the interval, and that sleep while empty.
type Clock struct {
	joining sync.Mutex
	lanes   []*lane
	opus    *opusShared
}

// A stepper is a line as the clock sees it. It returns false once it is over.
type stepper interface {
	step(work *workspace) bool
}

type lane struct {
	size atomic.Int64
	wake chan struct{}

	mu       sync.Mutex
	arrivals []stepper
	late     latenessCounts
}

// latenessCounts counts steps by lateness. The last count is for those past every bound.
type latenessCounts struct {
	counts [len(latenessBounds) + 1]uint64
	sum    time.Duration
	work   time.Duration // spent on turns
}

// workspace holds the buffers that a line needs only during its step, so that a lane's lines share them.
type workspace struct {
	batch  batch
	frame  Frame
	pcm    []int16
	data   []byte
	packet []byte
	ahead  [opusAheadFrames * 320]int16
}

func newWorkspace() *workspace {
	return &workspace{
		frame:  Frame{PCM: make([]int16, 0, Linear16k.FrameSamples())},
		pcm:    make([]int16, Linear16k.FrameSamples()),
		data:   make([]byte, Linear16k.FrameBytes()),
		packet: make([]byte, 0, maxDatagram),
	}
}

// NewClock returns a Clock. Lines may join it before it runs.
func NewClock() *Clock {
	c := &Clock{lanes: make([]*lane, max(minLanes, runtime.GOMAXPROCS(0))), opus: newOpusShared()}
	for i := range c.lanes {
		c.lanes[i] = &lane{wake: make(chan struct{}, 1)}
	}
	return c
}

// Run steps lines until ctx ends, then returns nil.
func (c *Clock) Run(ctx context.Context) error {
	var lanes sync.WaitGroup
	start := time.Now()
	for i, l := range c.lanes {
		origin := start.Add(FrameTime * time.Duration(i) / time.Duration(len(c.lanes)))
		lanes.Go(func() { l.run(ctx, origin) })
	}
	lanes.Wait()
	return nil
}

func (c *Clock) join(line stepper) {
	c.joining.Lock()
	defer c.joining.Unlock()
	l := c.choose()
	l.size.Add(1)
	l.mu.Lock()
	l.arrivals = append(l.arrivals, line)
	l.mu.Unlock()
	wake.Up(l.wake)
}

func (c *Clock) choose() *lane {
	emptiest := c.lanes[0]
	for _, l := range c.lanes {
		size := l.size.Load()
		if size > 0 && size < laneQuorum {
			return l
		}
		if size < emptiest.size.Load() {
			emptiest = l
		}
	}
	return emptiest
}

func (l *lane) run(ctx context.Context, origin time.Time) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-l.wake:
			l.runUntilEmpty(ctx, origin)
		}
	}
}

func (l *lane) runUntilEmpty(ctx context.Context, origin time.Time) {
	var lines []stepper
	work := newWorkspace()
	nextTurn := func() time.Time { return origin.Add((time.Since(origin) + FrameTime).Truncate(FrameTime)) }
	for due := nextTurn(); l.size.Load() > 0 && ctx.Err() == nil; due = due.Add(FrameTime) {
		time.Sleep(time.Until(due))
		lines = l.turn(lines, work, due)
		if time.Since(due) > maxCatchUp {
			due = nextTurn().Add(-FrameTime)
		}
	}
}

// turn steps the lane's lines, and returns those that go on.
func (l *lane) turn(lines []stepper, work *workspace, due time.Time) []stepper {
	l.mu.Lock()
	lines, l.arrivals = append(lines, l.arrivals...), nil
	late := l.late
	l.mu.Unlock()

	began := time.Now()
	lines = slices.DeleteFunc(lines, func(line stepper) bool {
		if !line.step(work) {
			l.size.Add(-1)
			return true
		}
		late.add(time.Since(due))
		return false
	})

	late.work += time.Since(began)

	l.mu.Lock()
	l.late = late
	l.mu.Unlock()
	return lines
}

func (t *latenessCounts) add(late time.Duration) {
	bucket, _ := slices.BinarySearch(latenessBounds[:], late)
	t.counts[bucket]++
	t.sum += late
}

// Lateness is a histogram of how long after its time each step had sent its packet.
type Lateness struct {
	Steps  uint64                   // one for each line and tick
	Sum    time.Duration            // of the lateness of all steps
	Work   time.Duration            // that all steps took
	Within map[time.Duration]uint64 // steps no later than 1, 2, 5, 10, 20, 50 and 100 ms
}

// Lateness returns the figures since the clock was made.
func (c *Clock) Lateness() Lateness {
	result := Lateness{Within: map[time.Duration]uint64{}}
	for _, l := range c.lanes {
		l.mu.Lock()
		late := l.late
		l.mu.Unlock()
		var steps uint64
		for i, bound := range latenessBounds {
			steps += late.counts[i]
			result.Within[bound] += steps
		}
		result.Steps += steps + late.counts[len(latenessBounds)]
		result.Sum += late.sum
		result.Work += late.work
	}
	return result
}
