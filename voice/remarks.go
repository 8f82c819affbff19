package voice

import (
	"errors"
	"time"

	"trunkline/stt"
)

var errBehind = errors.New("the recogniser is too far behind")

// remark is speech between two pauses, or a piece of it.
type remark struct {
	audio   []byte // that the recogniser does not have yet
	voiced  time.Duration
	ended   bool
	flushed bool
}

// remarkQueue takes remarks through a listener one at a time, since a speaker does not wait for the recogniser.
type remarkQueue struct {
	listener *stt.Listener
	write    func(words string, err error)

	waiting  []remark // the first is with the listener, if begun is set
	begun    bool
	number   int  // of the listener's utterance
	skipping bool // the remark that is being spoken has no room
}

func (q *remarkQueue) empty() bool { return len(q.waiting) == 0 }

// add continues the last remark with a piece, or starts a new one if that has ended.
func (q *remarkQueue) add(piece remark) {
	last := len(q.waiting) - 1
	switch {
	case q.skipping:
		q.skipping = !piece.ended
	case last >= 0 && !q.waiting[last].ended:
		r := &q.waiting[last]
		r.audio, r.voiced, r.ended = append(r.audio, piece.audio...), r.voiced+piece.voiced, piece.ended
	case len(piece.audio) == 0:
	case len(q.waiting) == maxRemarks:
		q.skipping = !piece.ended
		q.write("", errBehind)
	default:
		q.waiting = append(q.waiting, piece)
	}
}

// advance gives the listener what it can take, and writes the first remark if result settles it.
func (q *remarkQueue) advance(result stt.Result) {
	for !q.empty() {
		first := &q.waiting[0]
		q.send(first)
		settled := result.Utterance == q.number && (result.Flushes > 0 || result.Err != nil)
		if !first.ended || !settled {
			return
		}
		q.listener.End()
		q.waiting, q.begun = q.waiting[1:], false
		if result.Text != "" || result.Err != nil {
			q.write(result.Text, result.Err)
		}
	}
}

func (q *remarkQueue) send(r *remark) {
	if !q.begun {
		q.number++
		q.begun = true
		q.listener.Begin(q.number, stt.Expect{})
	}
	if len(r.audio) > 0 {
		q.listener.Write(r.audio)
		r.audio = nil
	}
	if r.ended && !r.flushed {
		r.flushed = true
		q.listener.Flush(r.voiced)
	}
}
