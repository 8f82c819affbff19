package call

import (
	"context"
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
	muted atomic.Bool // a secure entry is being asked for, given or read back

	mu        sync.Mutex
	handler   media.Handler
	listeners []media.Handler
}

func (m *monitor) Attach(handler media.Handler) { m.change(func() { m.handler = handler }) }

func (m *monitor) change(change func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change()
	if len(m.listeners) == 0 {
		m.Line.Attach(m.handler)
		return
	}
	format := m.Format()
	m.Line.Attach(&mixer{
		format: format, handler: m.handler, listeners: slices.Clone(m.listeners), muted: &m.muted,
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

// mixer stands between a line and its handler, which may be nil, and gives listeners the sum of both directions.
type mixer struct {
	format    media.Format
	handler   media.Handler
	listeners []media.Handler
	muted     *atomic.Bool
	heard     []int16
	mixed     media.Frame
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
	clear(pcm)
	if spoken {
		m.format.Decode(pcm[:0], out)
	}
	n := min(len(pcm), len(m.heard))
	media.Mix(pcm, m.heard[:n])
	m.heard = m.heard[:copy(m.heard, m.heard[n:])]
	if m.muted.Load() {
		clear(pcm)
	}
	m.format.Encode(m.mixed.Data[:0], pcm)
	for _, listener := range m.listeners {
		listener.Hear(&m.mixed)
	}
	return spoken
}

func (m *mixer) Upcoming(out []byte) int { return media.Upcoming(m.handler, out) }

// tap is a line that receives both sides of the call, and whose own audio goes nowhere.
type tap struct {
	media.Line
	monitor  *monitor
	listener media.Handler
}

func (t *tap) Attach(handler media.Handler) {
	m := t.monitor
	m.change(func() {
		m.listeners = slices.DeleteFunc(m.listeners, func(h media.Handler) bool { return h == t.listener })
		if handler != nil {
			m.listeners = append(m.listeners, handler)
		}
	})
	t.listener = handler
}

// playToSupervisor plays the call to a supervisor until either ends.
func (c *Call) playToSupervisor(ctx context.Context, supervisor phone.Call) {
	m := c.monitor.Load()
	if m == nil {
		return
	}
	defer media.Bridge(&tap{Line: m.Line, monitor: m}, supervisor.Line)()
	select {
	case <-ctx.Done():
	case <-c.over:
	}
}

// muteMonitor keeps the call from listening supervisors, or lets them hear it again.
func (c *Call) muteMonitor(secret bool) {
	if m := c.monitor.Load(); m != nil {
		m.muted.Store(secret)
	}
}
