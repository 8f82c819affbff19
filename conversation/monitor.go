package conversation

import (
	"context"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"trunkline/conversation/phone"
	"trunkline/media"
)

// maxUnmixed is how many of the caller's frames may wait for their tick. They come unevenly.
const maxUnmixed = 10

// monitor is a caller's line that supervisors can listen to. While none does, audio does not pass through it.
type monitor struct {
	media.Line
	muffled atomic.Bool // a secure entry is being asked for, given or read back

	mu      sync.Mutex
	handler media.Handler
	ears    []media.Handler
}

func (m *monitor) Attach(handler media.Handler) { m.change(func() { m.handler = handler }) }

func (m *monitor) change(change func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if change(); len(m.ears) == 0 {
		m.Line.Attach(m.handler)
		return
	}
	format := m.Format()
	m.Line.Attach(&mixer{
		format: format, handler: m.handler, ears: slices.Clone(m.ears), muffled: &m.muffled,
		heard: make([]int16, 0, maxUnmixed*format.FrameSamples()),
		mixed: media.Frame{PCM: make([]int16, format.FrameSamples()), Data: make([]byte, format.FrameBytes())},
	})
}

func (m *monitor) Press(key byte) {
	if line, ok := m.Line.(media.KeySender); ok {
		line.Press(key)
	}
}

func (m *monitor) Clear() {
	if line, ok := m.Line.(media.Clearer); ok {
		line.Clear()
	}
}

// mixer stands between a line and its handler, which may be nil, and gives ears the sum of both directions.
type mixer struct {
	format  media.Format
	handler media.Handler
	ears    []media.Handler
	muffled *atomic.Bool
	heard   []int16
	mixed   media.Frame
}

func (m *mixer) Hear(frame *media.Frame) {
	if len(m.heard) < cap(m.heard) && !frame.Tone {
		m.heard = append(m.heard, frame.PCM...)
	}
	if m.handler != nil {
		m.handler.Hear(frame)
	}
}

func (m *mixer) Key(key byte) {
	if m.handler != nil {
		m.handler.Key(key)
	}
}

func (m *mixer) Speak(out []byte) bool {
	spoken, pcm := m.handler != nil && m.handler.Speak(out), m.mixed.PCM
	if clear(pcm); spoken {
		m.format.Decode(pcm[:0], out)
	}
	n := min(len(pcm), len(m.heard))
	for i, sample := range m.heard[:n] {
		pcm[i] = int16(max(math.MinInt16, min(math.MaxInt16, int(pcm[i])+int(sample))))
	}
	if m.heard = m.heard[:copy(m.heard, m.heard[n:])]; m.muffled.Load() {
		clear(pcm)
	}
	m.format.Encode(m.mixed.Data[:0], pcm)
	for _, ear := range m.ears {
		ear.Hear(&m.mixed)
	}
	return spoken
}

// earpiece is a line whose far end is the whole call, and which nobody there hears.
type earpiece struct {
	media.Line
	monitor *monitor
	ear     media.Handler
}

func (e *earpiece) Attach(handler media.Handler) {
	m := e.monitor
	m.change(func() {
		if m.ears = slices.DeleteFunc(m.ears, func(ear media.Handler) bool { return ear == e.ear }); handler != nil {
			m.ears = append(m.ears, handler)
		}
	})
	e.ear = handler
}

// eavesdrop plays the call to a supervisor until either ends.
func (c *call) eavesdrop(ctx context.Context, supervisor phone.Call) {
	m := c.monitor.Load()
	if m == nil {
		return
	}
	defer media.Bridge(&earpiece{Line: m.Line, monitor: m}, supervisor.Line)()
	select {
	case <-ctx.Done():
	case <-c.over:
	}
}

// muffle keeps the call from listening supervisors, or lets them hear it again.
func (c *call) muffle(secret bool) {
	if m := c.monitor.Load(); m != nil {
		m.muffled.Store(secret)
	}
}
