package dtmf

import (
	"encoding/binary"
	"math"
	"strings"
)

const (
	endBit      = 0x80
	eventVolume = 10 // in -dBm0
	replayGap   = 3  // ticks of quiet after which a repeated first packet is a new press
)

// Event is the payload of a telephone-event packet (RFC 4733, section 2.3).
type Event struct {
	Key      byte
	End      bool
	Duration uint16 // so far, in RTP clock ticks
}

// ParseEvent reads a payload. It returns false for one that is cut short or is not a key.
func ParseEvent(payload []byte) (Event, bool) {
	if len(payload) < 4 || int(payload[0]) >= len(keys) {
		return Event{}, false
	}
	return Event{keys[payload[0]], payload[1]&endBit != 0, binary.BigEndian.Uint16(payload[2:])}, true
}

// Append adds the event, whose key must be Valid, to payload.
func (e Event) Append(payload []byte) []byte {
	flags := byte(eventVolume)
	if e.End {
		flags |= endBit
	}
	payload = append(payload, byte(strings.IndexByte(keys, e.Key)), flags)
	return binary.BigEndian.AppendUint16(payload, e.Duration)
}

// progress is what a packet adds to the events seen before it.
type progress uint8

const (
	began progress = iota
	continued
	stale
)

// eventLog holds the latest events, newest first. An event is known by its
// timestamp, so any one of its packets is enough to count it.
type eventLog [4]loggedEvent

type loggedEvent struct {
	Event
	start  uint32
	marked bool // its first packet has come
	seen   int  // the tick of its latest packet
}

func (l *eventLog) add(event Event, timestamp uint32, marker bool, now int) progress {
	for i := range l {
		known := &l[i]
		if known.Key != event.Key || known.start != timestamp {
			continue
		}
		// Announcement players and test tools send the same packets again for a second press.
		if marker && known.marked && known.End && now-known.seen >= replayGap {
			break
		}
		return known.update(event, marker, now)
	}
	result := began
	if !marker && l[0].goesOnAt(event.Key, timestamp) {
		result = continued
	}
	copy(l[1:], l[:])
	l[0] = loggedEvent{event, timestamp, marker, now}
	return result
}

func (e *loggedEvent) update(event Event, marker bool, now int) progress {
	e.marked, e.seen = e.marked || marker, now
	if e.End {
		return stale
	}
	e.End, e.Duration = event.End, max(e.Duration, event.Duration)
	return continued
}

// goesOnAt reports whether an event at timestamp is the next segment of a long
// press (RFC 4733, section 2.5.1.3).
func (e *loggedEvent) goesOnAt(key byte, timestamp uint32) bool {
	offset := timestamp - e.start
	return e.Key == key && !e.End && (offset <= uint32(e.Duration) || offset == math.MaxUint16)
}
