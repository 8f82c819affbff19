// Package dtmf reads and makes key presses: RFC 4733 events, in-band tones, and
// keys that signalling reports. It has no goroutines and no clock of its own.
package dtmf

import "strings"

// keys is in the order of RFC 4733's event codes.
const keys = "0123456789*#ABCD"

// Valid reports whether key is one of 0-9, *, # and A-D.
func Valid(key byte) bool { return strings.IndexByte(keys, key) >= 0 }

// A source is one way in which a press arrives.
type source uint8

const (
	byEvent source = 1 << iota
	byTone
	bySignal
)

// Spans, in ticks of 20 ms.
const (
	mediaWindow  = 12 // a tone and an event this close are one press
	signalWindow = 30 // signalling takes another route, and is often sent on release
	endCover     = 2  // a tone may trail its event's end by this much
	eventTimeout = 10 // an event whose end was lost is over after this
	toneCover    = 3  // concealment prolongs a tone by this much
)

// A Keypad turns all that one line says about keys into presses, each counted
// once however many ways it arrives.
type Keypad struct {
	detector   detector
	events     eventLog
	recent     [16]press // oldest first
	pressed    []byte
	now        int // in ticks
	eventUntil int // the first tick that no event covers
	toneLeft   int // how many more made-up frames the last tone covers
}

type press struct {
	key     byte
	sources source
	last    int // the tick at which the key was last known to be down
}

// NewKeypad returns a Keypad for audio at 8000 or 16000 samples a second.
func NewKeypad(rate int) *Keypad {
	return &Keypad{detector: newDetector(rate), pressed: make([]byte, 0, 8)}
}

// Tick ends a 20 ms step and returns its presses, which are valid until k is next used.
func (k *Keypad) Tick() []byte {
	k.now++
	pressed := k.pressed
	k.pressed = pressed[:0]
	return pressed
}

// Signal takes a key that signalling reported.
func (k *Keypad) Signal(key byte) {
	if Valid(key) {
		k.report(key, bySignal)
	}
}

// Event takes a telephone-event packet, in any order.
func (k *Keypad) Event(payload []byte, timestamp uint32, marker bool) {
	event, ok := ParseEvent(payload)
	if !ok {
		return
	}
	switch k.events.add(event, timestamp, marker, k.now) {
	case began:
		k.report(event.Key, byEvent)
	case continued:
		k.prolong(event.Key)
	case stale:
		return
	}
	k.eventUntil = k.now + 1 + eventTimeout
	if event.End {
		k.eventUntil = k.now + 1 + endCover
	}
}

// Hear takes the next 20 ms of received audio, and reports whether a tone or an event covers it.
func (k *Keypad) Hear(frame []int16) bool {
	covered := false
	for _, block := range [...][]int16{frame[:len(frame)/2], frame[len(frame)/2:]} {
		before := k.detector.held
		covered = k.detector.hear(block) || covered
		if key := k.detector.held; key != 0 && key != before {
			k.report(key, byTone)
		} else if key != 0 {
			k.prolong(key)
		}
	}
	k.toneLeft = 0
	if covered {
		k.toneLeft = toneCover
	}
	return covered || k.now < k.eventUntil
}

// Miss stands for 20 ms that were made up, and reports whether a tone or an
// event covers them. A tone that goes on afterwards is still the same press.
func (k *Keypad) Miss() bool {
	k.toneLeft--
	return k.toneLeft >= 0 || k.now < k.eventUntil
}

// Pause says that the audio had a real break, so the next tone is a new press.
func (k *Keypad) Pause() { k.detector.release() }

// report counts a press, unless it pairs with one that came only by other ways.
// No source reports a press twice, so a repeat from one source is a new press.
func (k *Keypad) report(key byte, from source) {
	for i := range k.recent {
		p := &k.recent[i]
		window := mediaWindow
		if (p.sources|from)&bySignal != 0 {
			window = signalWindow
		}
		if p.key == key && p.sources&from == 0 && k.now-p.last <= window {
			p.sources |= from
			return
		}
	}
	copy(k.recent[:], k.recent[1:])
	k.recent[len(k.recent)-1] = press{key, from, k.now}
	k.pressed = append(k.pressed, key)
}

// prolong notes that the latest press of key is still down.
func (k *Keypad) prolong(key byte) {
	for i := len(k.recent) - 1; i >= 0; i-- {
		if k.recent[i].key == key {
			k.recent[i].last = k.now
			return
		}
	}
}
