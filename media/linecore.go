package media

import (
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pion/rtp"

	"trunkline/dtmf"
)

const (
	staticNoiseType = 13 // RFC 3389
	keyQueue        = 64 // keys waiting in either direction; more are dropped
)

var errClosed = errors.New("the line is closed")

// A lineCore is the part of a line that does not depend on how packets travel.
type lineCore struct {
	format  atomic.Uint32
	signals chan byte
	done    chan struct{}
	ended   func() // if not nil, called as done is closed
	opus    *opusShared

	mu       sync.Mutex // held for the whole of a step
	session  Session
	decoders map[Codec]*transcoder
	jitter   jitterBuffer
	player   player
	sender   sender
	stats    reception
	now      int // in ticks
	heard    int // the tick of the latest valid packet
	over     bool
	err      error
}

func (t *lineCore) init(clock *Clock) {
	t.opus = clock.opus
	t.signals, t.done = make(chan byte, keyQueue), make(chan struct{})
	t.decoders = map[Codec]*transcoder{}
	t.sender = newSender()
}

// Format is fixed by the first session.
func (t *lineCore) Format() Format { return Format(t.format.Load()) }

// Attach replaces the handler; nil detaches it.
func (t *lineCore) Attach(handler Handler) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.player.handler = handler
}

// Quality returns the reception figures so far.
func (t *lineCore) Quality() Quality {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.stats.quality(t.session.Codec, &t.jitter)
}

// Signal takes a key that the far end reported outside its audio, as by SIP INFO.
func (t *lineCore) Signal(key byte) { offerKey(t.signals, key) }

// Press queues a key to send: as an RFC 4733 event, or as a tone if no event type was agreed.
func (t *lineCore) Press(key byte) { offerKey(t.sender.keys, key) }

func offerKey(queue chan<- byte, key byte) {
	if key >= 'a' && key <= 'd' {
		key -= 'a' - 'A'
	}
	if !dtmf.Valid(key) {
		return
	}
	select {
	case queue <- key:
	default:
	}
}

// Idle returns the time since the last valid packet or the last session,
// whichever is later. A line that has failed is idle for ever.
func (t *lineCore) Idle() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.err != nil {
		return math.MaxInt64
	}
	return time.Duration(t.now-t.heard) * FrameTime
}

// Done is closed when the line is closed or has failed.
func (t *lineCore) Done() <-chan struct{} { return t.done }

// Err returns the panic, with its stack, that made the line fail, or nil.
func (t *lineCore) Err() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.err
}

func (t *lineCore) started() bool { return t.session.Codec != "" }

// configure applies a session, or changes nothing if it returns an error.
func (t *lineCore) configure(session Session) error {
	if t.over {
		return errClosed
	}
	format := t.Format()
	if !t.started() {
		format = session.Codec.Format()
	}
	if session.Codec != t.session.Codec {
		coder, err := newTranscoder(session.Codec, format, t.opus)
		if err != nil {
			return err
		}
		t.sender.encoder, t.decoders[session.Codec] = coder, coder
	}
	if !t.started() {
		t.format.Store(uint32(format))
		t.player.init(format)
		t.jitter.init(&t.player)
	}
	if session.EventRate <= 0 {
		session.EventRate = session.Codec.ClockRate()
	}
	t.session, t.heard = session, t.now
	return nil
}

// classify returns what a packet carries, and false if that was never agreed.
func (t *lineCore) classify(p *rtp.Packet) (packet, bool) {
	result := packet{ssrc: p.SSRC, sequence: p.SequenceNumber, timestamp: p.Timestamp, payload: p.Payload}
	switch kind := int(p.PayloadType); {
	case p.Version != 2:
		return result, false
	case p.PayloadType == t.session.PayloadType:
		result.decoder = t.sender.encoder
	case kind == t.session.EventType:
		result.event, result.marker = true, p.Marker
	case kind == t.session.NoiseType || kind == staticNoiseType:
		result.noise = true
	default:
		result.decoder = t.decoder(t.session.Others[p.PayloadType])
		result.event, result.marker = result.decoder == nil && kind != 0 && p.PayloadType == t.session.FarEventType, p.Marker
		return result, result.decoder != nil || result.event
	}
	return result, true
}

// decoder returns nil for an unknown codec. Few calls use a second codec, so its state is made on demand.
func (t *lineCore) decoder(codec Codec) *transcoder {
	coder, ok := t.decoders[codec]
	if !ok {
		coder, _ = newTranscoder(codec, t.Format(), t.opus)
		t.decoders[codec] = coder
	}
	return coder
}

// receive takes a packet that is known to be the far end's.
func (t *lineCore) receive(p packet, arrived time.Duration) {
	t.heard = t.now
	if !t.session.Receive {
		t.jitter.synced = false // so that the packets ignored here are not later counted as lost
		return
	}
	if p.event {
		t.player.keypad.Event(p.payload, p.timestamp, p.marker)
	}
	t.stats.arrive(p, arrived)
	t.jitter.push(p)
}

// begin starts a step, and reports whether the line goes on. A deferred finish must follow.
func (t *lineCore) begin(work *workspace) bool {
	t.mu.Lock()
	t.now++
	t.player.work = work
	return !t.over
}

// finish ends a step. A panic in it ends this line and no other.
func (t *lineCore) finish() {
	if cause := recover(); cause != nil {
		t.err = fmt.Errorf("panic on the media clock: %v\n%s", cause, debug.Stack())
		t.end()
	}
	t.mu.Unlock()
}

func (t *lineCore) end() {
	if !t.over {
		t.over = true
		t.player.handler = nil
		close(t.done)
		if t.ended != nil {
			t.ended()
		}
	}
}

// exchangeFrames is the rest of a step once the packets are in. It returns the
// handler's next frame, and false if that is silence.
func (t *lineCore) exchangeFrames(work *workspace) (frame []byte, spoken bool) {
	t.jitter.tick()
	t.player.tick()
	for len(t.signals) > 0 {
		t.player.keypad.Signal(<-t.signals)
	}
	keys := t.player.keypad.Tick()
	frame = work.data[:t.Format().FrameBytes()]
	if handler := t.player.handler; handler != nil {
		for _, key := range keys {
			handler.Key(key)
		}
		spoken = handler.Speak(frame)
	}
	opus, isOpus := t.sender.encoder.coder.(*opus)
	t.sender.inPrompt = spoken && isOpus && speaksPrompt(t.player.handler)
	if spoken && isOpus && !t.sender.inPrompt && t.session.Send && t.Format() == Linear16k {
		opus.encodeAhead(frame, t.player.handler, work)
	}
	if !spoken {
		t.Format().Silence(frame)
	}
	return frame, spoken
}
