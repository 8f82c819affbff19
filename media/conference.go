package media

import (
	"math"
	"sync"
)

// Route says that one line of a conference is heard on another.
type Route struct {
	From, To Line
	// Keys passes key presses on, as a Bridge does. Without it, neither a key nor its tone crosses.
	Keys bool
}

// Conference joins lines of any formats, taking the place of their handlers. Each
// hears the sum of the routes that lead to it, and nothing else. Stop detaches them all.
func Conference(routes ...Route) (stop func()) {
	seats := map[Line]*seat{}
	seatOf := func(line Line) *seat {
		if seats[line] == nil {
			seats[line] = newSeat(line.Format())
		}
		return seats[line]
	}
	for _, route := range routes {
		from, to := seatOf(route.From), seatOf(route.To)
		out := outlet{queue: newBridgeQueue(from.format, to.format), tones: route.Keys}
		if keys, ok := route.To.(KeySender); ok && route.Keys {
			out.keys, out.tones = keys, false
		}
		from.outbound, to.inbound = append(from.outbound, out), append(to.inbound, out.queue)
	}
	for line, s := range seats {
		line.Attach(s)
	}
	return sync.OnceFunc(func() {
		for line := range seats {
			line.Attach(nil)
		}
	})
}

// seat is the handler of one line in a conference.
type seat struct {
	format    Format
	outbound  []outlet
	inbound   []*bridgeQueue
	sum, part []int16
}

// outlet is the start of a route.
type outlet struct {
	queue *bridgeQueue
	keys  KeySender // or nil
	tones bool      // keys cross as their sound
}

func newSeat(format Format) *seat {
	return &seat{format: format, sum: make([]int16, format.FrameSamples()), part: make([]int16, format.FrameSamples())}
}

func (s *seat) Hear(frame *Frame) {
	for _, out := range s.outbound {
		out.queue.push(frame, frame.Tone && !out.tones)
	}
}

func (s *seat) Key(key byte) {
	for _, out := range s.outbound {
		if out.keys != nil {
			out.keys.Press(key)
		}
	}
}

func (s *seat) Speak(out []byte) bool {
	clear(s.sum)
	spoken := false
	for _, queue := range s.inbound {
		if queue.pop(out) {
			Mix(s.sum, s.format.Decode(s.part[:0], out))
			spoken = true
		}
	}
	s.format.Encode(out[:0], s.sum)
	return spoken
}

// Mix adds part to the start of sum, and clips what is too loud.
func Mix(sum, part []int16) {
	for i, sample := range part {
		sum[i] = int16(max(math.MinInt16, min(math.MaxInt16, int(sum[i])+int(sample))))
	}
}
