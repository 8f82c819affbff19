package caller

import (
	"time"

	"trunkline/media"
	"trunkline/media/linesim"
)

const (
	// audible is the mean amplitude above which a frame counts as sound: about -46 dBFS.
	audible = 130
	// replyGap is the silence that ends a reply. It is longer than the pause between two sentences.
	replyGap = 900 * time.Millisecond
	// overAfter is how far into a reply an interruption starts.
	overAfter = 800 * time.Millisecond
	// replyLimit is how long a reply is waited for.
	replyLimit = 15 * time.Second
	// keyTime is about how long one key takes to send, with the gap after it.
	keyTime = 200 * time.Millisecond
)

// event is a step begun or a reply heard.
type event struct {
	step  *step
	reply *reply
}

// reply is one stretch of the agent's speech.
type reply struct {
	audio []byte
	delay time.Duration // from the end of the caller's speech or keys; negative if there was none
	// stopped is how long after an interruption began the agent went quiet, or 0.
	stopped time.Duration
	missing bool // the agent said nothing in time
}

// line plays a script on the media clock. Its events channel has room for them all, and is closed at the end.
type line struct {
	format media.Format
	keys   media.KeySender
	steps  []step
	events chan event
	keep   bool // hold on to the audio
	// more, if it is not nil, brings further steps until it is closed. spoken is then signalled as each of them ends.
	more   <-chan step
	spoken chan struct{}

	room     *linesim.Line // nil for a clean line
	echoFrom time.Duration

	now       time.Duration
	saying    []byte
	spokeAt   time.Duration // when the caller's last sound or key ended
	overAt    time.Duration // when an interruption began, or 0
	reply     *reply        // in progress
	replyAt   time.Duration
	heardAt   time.Duration
	answered  bool // a reply has begun since the caller's last sound
	speaking  bool // a step has begun, and spoken has yet to be signalled
	finished  bool
	said, got []byte
	pcm       []int16
}

func (l *line) Key(byte) {}

func (l *line) Hear(frame *media.Frame) {
	if l.finished {
		return
	}
	if l.room != nil && l.now >= l.echoFrom {
		l.room.Hear(frame.PCM)
	}
	if loud(frame.PCM) {
		l.heardAt = l.now
		if l.reply == nil {
			l.reply, l.replyAt = &reply{delay: l.now - l.spokeAt}, l.now
			l.answered = l.answered || l.now >= l.spokeAt
		}
	}
	if l.keep {
		l.got = append(l.got, frame.Data...)
		if l.reply != nil {
			l.reply.audio = append(l.reply.audio, frame.Data...)
		}
	}
}

func (l *line) Speak(out []byte) bool {
	if l.finished {
		return false
	}
	l.now += media.FrameTime
	l.followReply()
	if len(l.saying) == 0 && l.now >= l.spokeAt {
		l.takeMore()
		l.advance()
	}
	n := copy(out, l.saying)
	l.format.Silence(out[n:])
	l.saying = l.saying[n:]
	if n > 0 && loud(l.format.Decode(l.pcm[:0], out)) {
		l.spokeAt, l.answered = l.now+media.FrameTime, false
	}
	if l.room != nil {
		pcm := l.format.Decode(l.pcm[:0], out)
		l.room.Mix(pcm)
		l.format.Encode(out[:0], pcm)
	}
	if l.keep {
		l.said = append(l.said, out...)
	}
	return true
}

func (l *line) followReply() {
	gap := replyGap
	if l.overAt > 0 {
		gap = 400 * time.Millisecond // the answer to a short interruption comes sooner than replyGap
	}
	if l.reply != nil && l.now-l.heardAt >= gap {
		l.endReply()
	}
}

func (l *line) endReply() {
	if l.overAt > 0 {
		l.reply.stopped = max(l.heardAt-l.overAt, 0) + media.FrameTime
		l.answered = l.answered || l.heardAt > l.spokeAt // it carried on, so no other reply is due
	}
	l.report(event{reply: l.reply})
	l.reply, l.overAt = nil, 0
}

// takeMore says that the last step is over, and takes the next if it has come.
func (l *line) takeMore() {
	if l.more == nil || len(l.steps) > 0 {
		return
	}
	if l.speaking {
		l.speaking = false
		l.spoken <- struct{}{} // it has room, since each step's sender waits for this
	}
	select {
	case next, open := <-l.more:
		if open {
			l.steps = []step{next}
		} else {
			l.more = nil
		}
	default:
	}
}

// advance starts the next step once it is due.
func (l *line) advance() {
	switch {
	case l.reply != nil:
		if l.answered && len(l.steps) > 0 && l.steps[0].Kind == Interrupt && l.now-l.replyAt >= overAfter {
			l.overAt = l.now
			l.begin()
		}
	case !l.answered && l.now-l.spokeAt < replyLimit:
	case !l.answered:
		l.answered = true
		l.report(event{reply: &reply{missing: true}})
	case len(l.steps) > 0:
		l.begin()
	case l.more == nil:
		l.finish()
	}
}

func (l *line) begin() {
	next := &l.steps[0]
	l.steps, l.answered, l.speaking, l.spokeAt = l.steps[1:], false, true, l.now
	l.report(event{step: next})
	if next.Kind != Press {
		l.saying = next.audio(l.format)
		return
	}
	for _, key := range []byte(next.Value) {
		l.keys.Press(key)
	}
	l.spokeAt += time.Duration(len(next.Value)-1) * keyTime
}

// finish ends the script. The clock calls it, or the line's owner once it is detached.
func (l *line) finish() {
	if l.finished {
		return
	}
	if l.reply != nil {
		l.endReply()
	}
	l.finished = true
	close(l.events)
}

func (l *line) report(e event) {
	select {
	case l.events <- e:
	default:
	}
}

func loud(pcm []int16) bool {
	sum := 0
	for _, s := range pcm {
		sum += max(int(s), -int(s))
	}
	return sum > audible*len(pcm)
}
