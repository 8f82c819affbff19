package voice

import (
	"context"
	"sync"
	"time"

	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/stt"
	"trunkline/voice/turn"
)

// These count frames.
const (
	// A remark ends with a pause this long. Nobody waits for it, so it is long enough to keep most sentences whole.
	remarkPause = 35
	// tailFrames is how much of that pause the recogniser gets.
	tailFrames = 20
	// A remark that has reached longRemark ends at the next breath, and one that has reached longestRemark ends at once.
	longRemark, breathPause, longestRemark = 750, 10, 2250
)

// maxRemarks is how many remarks may wait for a slow recogniser. Later ones are lost.
const maxRemarks = 8

// Transcriber is a Line that passes another through, and writes down what its far end says to a person.
// It hears only while a handler is attached through it, and never delays that handler. Keypad tones and
// the line's echo are kept from the recogniser, as in a Session.
type Transcriber struct {
	media.Line
	recognizer *stt.Chain
	detector   *vad.Stream
	wake       chan struct{}

	mu     sync.Mutex
	ring   ring
	ear    ear
	length int  // frames in the open remark; 0 if none is open
	voiced int  // frames of speech since the last remark was collected
	quiet  int  // frames since the last speech
	ended  bool // a remark has ended, and has not been collected
	closed bool
	latest stt.Result
}

// NewTranscriber wraps a line. Run must follow.
func (e *Engine) NewTranscriber(line media.Line) *Transcriber {
	format := line.Format()
	t := &Transcriber{
		Line: line, recognizer: e.Recognizer, detector: e.Detector.Open(format.Rate()), wake: make(chan struct{}, 1), ring: newRing(format),
	}
	t.ear = newEar(t.detector, format, &Acoustics{})
	return t
}

// Attach replaces the handler. Detaching ends the remark in progress, which is still written down.
func (t *Transcriber) Attach(handler media.Handler) {
	if handler != nil {
		t.Line.Attach(&overheard{handler, t})
		return
	}
	t.Line.Attach(nil)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.endRemark()
}

// Press passes a key to the line, if that is a KeySender.
func (t *Transcriber) Press(key byte) {
	if line, ok := t.Line.(media.KeySender); ok {
		line.Press(key)
	}
}

// Close makes Run return once it has written down all that was heard. No handler may be attached through the Transcriber.
func (t *Transcriber) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.closed = true
	wake.Up(t.wake)
}

// overheard is a handler whose audio a Transcriber hears too.
type overheard struct {
	media.Handler
	by *Transcriber
}

func (o *overheard) Hear(frame *media.Frame) {
	o.Handler.Hear(frame)
	o.by.hear(frame)
}

func (o *overheard) Speak(out []byte) bool {
	spoken := o.Handler.Speak(out)
	o.by.mu.Lock()
	defer o.by.mu.Unlock()
	o.by.ear.echo.Sent(out, spoken)
	return spoken
}

func (t *Transcriber) hear(frame *media.Frame) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.ear.room.turn(true, false)
	sound := t.ear.hear(frame, &t.ring)
	t.quiet++
	if sound == turn.Speech {
		t.quiet = 0
		t.voiced++
	}
	if t.length > 0 || sound == turn.Speech {
		t.extendRemark()
	}
	if t.ring.ready() || t.ear.echo.NeedsFilter() {
		wake.Up(t.wake)
	}
}

// extendRemark adds the newest frame to the open remark, or begins one with it. The lock is held.
func (t *Transcriber) extendRemark() {
	t.length++
	if t.quiet <= tailFrames {
		t.ring.want()
	}
	if t.quiet >= remarkPause || t.length >= longRemark && t.quiet >= breathPause || t.length >= longestRemark {
		t.endRemark()
	}
}

// endRemark ends the open remark, if there is one. The lock is held.
func (t *Transcriber) endRemark() {
	if t.length > 0 {
		t.length, t.ended = 0, true
		t.ear.room = newRoom() // no agent asks again, so a speaker who grows softer must not be taken for the room
		wake.Up(t.wake)
	}
}

// Run recognises remarks until Close or the end of ctx. It gives write the words of each in order,
// or an error for one that is lost. A failure loses only that remark, and the next is tried afresh.
func (t *Transcriber) Run(ctx context.Context, options stt.Options, write func(words string, err error)) {
	options.Format = t.Format()
	queue := remarkQueue{listener: t.recognizer.Listen(ctx, options, t.deliver), write: write}
	defer queue.listener.Close()
	defer t.detector.Close()
	for {
		select {
		case <-ctx.Done():
			return
		case <-t.wake:
		}
		supplyFilter(&t.mu, t.ear.echo, options.Format)
		piece, result, closed := t.collect()
		queue.add(piece)
		queue.advance(result)
		if closed && queue.empty() {
			return
		}
	}
}

// collect takes what has been heard and recognised since it was last called.
func (t *Transcriber) collect() (piece remark, latest stt.Result, closed bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	piece = remark{audio: t.ring.take(!t.ended), voiced: time.Duration(t.voiced) * media.FrameTime, ended: t.ended}
	t.voiced, t.ended = 0, false
	return piece, t.latest, t.closed
}

func (t *Transcriber) deliver(result stt.Result) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.latest = result
	wake.Up(t.wake)
}
