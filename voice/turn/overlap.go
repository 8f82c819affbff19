package turn

import (
	"time"

	"trunkline/stt"
)

// Overlap is what words spoken over the agent amount to.
type Overlap uint8

// The overlaps.
const (
	Harmless    Overlap = iota // no words, a backchannel or the agent's echo
	Undecided                  // might become either: "I" of "I see" and of "I want"
	Interrupted                // the caller wants the floor
)

const (
	// hushAfter is the sound that stops the agent before the voice detector has a view.
	hushAfter = 80 * time.Millisecond
	// falseStart is the quiet after which a sound that was never a voice is forgotten.
	falseStart = 100 * time.Millisecond
	// undecidedWait is the silence in which undecided words can still go on.
	undecidedWait = 400 * time.Millisecond
	// longestBackchannel is the most speech that is heard out before its words are judged.
	longestBackchannel = 1200 * time.Millisecond
	// afterthought is how much of a reply a caller can have heard and still be finishing their own turn.
	afterthought = 600 * time.Millisecond
)

// judgeOverlap runs while the agent has the floor: go quiet first, then decide.
func (t *Taker) judgeOverlap() {
	u, h, r := &t.speech, &t.heard, &t.reply
	if u.words.Overlap == Interrupted && t.heardOut() {
		continues := r.answers && r.played < afterthought
		if continues && u.began-r.askedAt <= longestLearnt {
			t.patience = min(t.patience+patienceStep, maxPatience)
		}
		t.interrupt(continues)
		return
	}
	if t.empty() || u.excused && !u.wordless && h.silence >= abandonAfter {
		t.closeUtterance()
	}
	if !r.hushed {
		starting := h.sound == Onset && (r.played == 0 || h.run >= hushAfter)
		r.hushed = !u.wordless && (h.sound == Speech || starting)
		return
	}
	if t.harmless() {
		r.hushed, u.excused = false, u.open
		t.spokeOver = t.spokeOver || u.words.Text != ""
	}
}

// heardOut reports whether the words are ready to be judged. While the agent is quiet, it costs nothing to
// learn whether "no" becomes "no problem", or whether a flush has cut a word.
func (t *Taker) heardOut() bool {
	return !t.reply.hushed || t.speech.voiced > longestBackchannel || t.settled() && t.heard.silence >= stt.SurePause
}

// harmless reports whether the sound that hushed the agent has turned out not to be an interruption.
func (t *Taker) harmless() bool {
	u, h := &t.speech, &t.heard
	switch {
	case !u.open:
		return h.sound == Noise || h.quiet >= falseStart
	case u.words.Text == "" && u.words.Flushes >= u.flushes && u.flushedAt-u.began >= probeAfter:
		u.wordless = true
		return true
	case !t.settled() || h.quiet == 0:
		return false
	default:
		return u.words.Overlap == Harmless || h.silence >= undecidedWait
	}
}
