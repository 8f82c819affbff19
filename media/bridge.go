package media

import "sync"

const (
	maxBacklog  = 15 // frames waiting to cross a bridge; the oldest makes room
	trimPeriod  = 25 // ticks over which a backlog must go unused to be trimmed
	quietSample = 250
)

// Bridge joins two lines of any formats, taking the place of their handlers. A
// key is pressed again on the other line, if that is a KeySender, and its tone
// is left out. Stop detaches both.
func Bridge(a, b Line) (stop func()) {
	toB, toA := newBridgeQueue(a.Format(), b.Format()), newBridgeQueue(b.Format(), a.Format())
	keysA, _ := a.(KeySender)
	keysB, _ := b.(KeySender)
	a.Attach(&bridgeEnd{outbound: toB, inbound: toA, keys: keysB})
	b.Attach(&bridgeEnd{outbound: toA, inbound: toB, keys: keysA})
	return sync.OnceFunc(func() {
		a.Attach(nil)
		b.Attach(nil)
	})
}

type bridgeEnd struct {
	outbound, inbound *bridgeQueue
	keys              KeySender // of the other line, or nil
}

func (e *bridgeEnd) Hear(frame *Frame)     { e.outbound.push(frame, frame.Tone && e.keys != nil) }
func (e *bridgeEnd) Speak(out []byte) bool { return e.inbound.pop(out) }

func (e *bridgeEnd) Key(key byte) {
	if e.keys != nil {
		e.keys.Press(key)
	}
}

// A bridgeQueue carries frames one way, between lines that may be on different
// lanes. Frames come in bursts and leave evenly, so jitter builds a backlog
// that then absorbs it. Backlog that goes unused is trimmed in quiet moments.
type bridgeQueue struct {
	from, to  Format
	converter converter
	pcm       []int16 // for a muted frame

	mu      sync.Mutex
	backlog []byte
	ticks   int
	least   int // the fewest frames left waiting in this period
	spare   int // the same for the last period, less those trimmed
}

func newBridgeQueue(from, to Format) *bridgeQueue {
	return &bridgeQueue{
		from: from, to: to,
		converter: newConverter(from.Rate(), to.Rate()),
		pcm:       make([]int16, from.FrameSamples()),
		backlog:   make([]byte, 0, maxBacklog*to.FrameBytes()),
	}
}

func (c *bridgeQueue) push(frame *Frame, mute bool) {
	pcm := frame.PCM
	if mute {
		pcm = c.pcm
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.spare > 0 && isQuiet(pcm) {
		c.spare, c.least = c.spare-1, max(0, c.least-1)
		return
	}
	if len(c.backlog) == cap(c.backlog) {
		c.drop()
	}
	if c.from == c.to && !mute {
		c.backlog = append(c.backlog, frame.Data...)
	} else {
		c.backlog = c.to.Encode(c.backlog, c.converter.convert(pcm))
	}
}

func (c *bridgeQueue) pop(out []byte) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	ok := copy(out, c.backlog) > 0
	if ok {
		c.drop()
	}
	waiting := len(c.backlog) / len(out)
	c.least = min(c.least, waiting)
	c.ticks++
	if c.ticks%trimPeriod == 0 {
		c.spare, c.least = c.least, waiting
	}
	return ok
}

func (c *bridgeQueue) drop() {
	c.backlog = c.backlog[:copy(c.backlog, c.backlog[c.to.FrameBytes():])]
}

func isQuiet(pcm []int16) bool {
	for _, sample := range pcm {
		if sample > quietSample || sample < -quietSample {
			return false
		}
	}
	return true
}
