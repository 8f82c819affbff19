package turn

import (
	"time"

	"trunkline/media"
	"trunkline/stt"
)

// Sound is what a frame of the caller's audio holds.
type Sound uint8

// The sounds.
const (
	Quiet Sound = iota
	Noise       // loud, and not a voice
	Onset       // loud, and too new for the voice detector to have a view
	Speech
)

const (
	// tail is the silence that the recogniser still gets after speech, for a soft last syllable.
	tail = 400 * time.Millisecond
	// abandonAfter is the silence that closes an utterance with no turn in it.
	abandonAfter = 700 * time.Millisecond
	// probeAfter is how long a voice may go on with no words before the recogniser is asked for some.
	probeAfter = 700 * time.Millisecond
	// wordlessLimit ends an utterance that has sounded like a voice for this long and held no word.
	wordlessLimit = 5 * time.Second
	// maxReplay bounds the audio that an utterance's early flushes may cause to be recognised again.
	maxReplay = 30 * time.Second
	// longestLearnt bounds the pause that is taken for the caller's pace.
	longestLearnt = time.Second
	// MaxUtterance is the longest that a caller speaks before the turn is taken.
	MaxUtterance = time.Minute
)

// hearing is the recent past of the caller's audio, in audio time.
type hearing struct {
	sound   Sound
	run     time.Duration // of Onset or Speech, without a break
	quiet   time.Duration // since the last Onset or Speech
	silence time.Duration // since the last Speech
}

// Words is the recogniser's latest text for an utterance, and what it amounts to.
type Words struct {
	Utterance int
	Text      string
	Flushes   int // how many flushes Text answers
	Ending    Ending
	Overlap   Overlap
	TurnEnd   stt.TurnEnd // the view of a recogniser that has one
}

// utterance is one stretch of recognition. It may hold many pauses.
type utterance struct {
	id        int
	open      bool
	began     time.Duration
	voiced    time.Duration
	unflushed bool // there has been speech since the last flush
	flushes   int
	flushedAt time.Duration
	mendable  bool          // the last flush came before a sure pause, and no speech has followed yet
	stoodAt   time.Duration // when the last flush came that was not mended
	replayed  time.Duration
	words     Words
	settledIn time.Duration // the silence when words last changed
	// longestPause counts only pauses that the words did not explain.
	longestPause time.Duration
	guess        string
	guessedAt    time.Duration // the value of voiced at the guess
	excused      bool          // the reply has carried on in spite of it
	wordless     bool          // it went on and on without words, so only words stop the reply
}

// Hear takes the next frame of the caller's audio.
func (t *Taker) Hear(sound Sound) {
	if t.deaf() {
		sound = Quiet
	}
	h := &t.heard
	h.sound = sound
	h.silence += media.FrameTime
	if sound < Onset {
		h.run, h.quiet = 0, h.quiet+media.FrameTime
		return
	}
	h.run, h.quiet = h.run+media.FrameTime, 0
	if sound != Speech {
		return
	}
	if u := &t.speech; u.words.Ending <= Opening && t.floor == callers {
		u.longestPause = max(u.longestPause, min(h.silence-h.run, longestLearnt))
	}
	t.mendIfEarly()
	h.silence = 0
	if !t.speech.open {
		t.speech = utterance{id: t.speech.id + 1, open: true, began: t.now, flushedAt: t.now, stoodAt: t.now}
		t.emit(Event{Kind: Open, Utterance: t.speech.id})
	}
	t.speech.voiced += media.FrameTime
	t.speech.unflushed, t.speech.excused = true, t.speech.wordless
}

// Recognised takes the recogniser's result.
func (t *Taker) Recognised(words Words) {
	if t.speech.open && words.Utterance == t.speech.id {
		if words.Text != t.speech.words.Text || words.Flushes != t.speech.words.Flushes {
			t.speech.settledIn = t.heard.silence
		}
		if t.speech.excused && words.Text == t.speech.words.Text {
			words.Overlap = t.speech.words.Overlap // the reply may have reached a question since, which these words did not answer
		}
		t.speech.words = words
		t.decide()
	}
}

// Utterance returns the number of the open utterance, or -1.
func (t *Taker) Utterance() int {
	if !t.speech.open {
		return -1
	}
	return t.speech.id
}

// Forget closes the open utterance, because its recogniser is gone.
func (t *Taker) Forget() { t.closeUtterance() }

// Recognising reports whether the recogniser needs the frame just heard.
func (t *Taker) Recognising() bool { return t.speech.open && t.heard.silence <= tail }

// MidTurn reports whether the caller has the floor and has not paused since they last spoke, so that nothing waits for their words yet.
func (t *Taker) MidTurn() bool {
	return t.floor == callers && t.speech.unflushed && t.heard.silence < t.FlushAfter
}

// deaf reports whether speech is ignored now. People often say digits aloud as they key them.
func (t *Taker) deaf() bool {
	listen := t.expect.Listen
	if t.floor == agents && !t.reply.prompted {
		return !t.keypad.empty()
	}
	return !listen.Voice || !t.keypad.empty() || t.floor == agents && !listen.BargeIn
}

// settled reports whether the words cover all that has been said.
func (t *Taker) settled() bool {
	u := &t.speech
	return !u.unflushed && u.words.Flushes >= u.flushes
}

func (t *Taker) flushIfPaused() {
	u := &t.speech
	if !u.open || !u.unflushed {
		return
	}
	affordable := u.replayed+t.now-u.stoodAt <= maxReplay
	paused := t.heard.silence >= t.FlushAfter && (affordable || t.heard.silence >= stt.SurePause)
	answered := u.words.Flushes >= u.flushes
	probe := t.floor == agents && u.words.Text == "" && t.now-u.flushedAt >= probeAfter
	overdue := t.now-u.flushedAt >= wordlessLimit && u.words.Text == "" || t.now-u.began >= MaxUtterance && !u.tooLong()
	if paused || answered && (probe || overdue) {
		u.unflushed = !paused
		u.flushes++
		u.flushedAt = t.now
		u.mendable = affordable && t.heard.silence < stt.SurePause
		if !u.mendable {
			u.stoodAt = t.now
		}
		t.emit(Event{Kind: Flush, Voiced: u.voiced})
	}
}

// mendIfEarly runs on a frame of speech. The first one after a flush shows whether that came in a real pause.
func (t *Taker) mendIfEarly() {
	u := &t.speech
	if !u.mendable {
		return
	}
	u.mendable = false
	if gap := t.heard.silence - t.heard.run; gap >= stt.SurePause {
		u.stoodAt = u.flushedAt
		return
	}
	u.replayed += t.now - u.stoodAt
	t.emit(Event{Kind: Mend})
}

// tooLong reports whether the utterance has been flushed at its limit.
func (u *utterance) tooLong() bool { return u.flushedAt-u.began >= MaxUtterance }

// empty reports whether an utterance without words has had its chance to bring some.
func (t *Taker) empty() bool {
	u := &t.speech
	if u.words.Text != "" || u.flushes == 0 || u.words.Flushes < u.flushes {
		return false
	}
	return t.settled() && t.heard.silence >= abandonAfter || u.flushedAt-u.began >= wordlessLimit
}

func (t *Taker) closeUtterance() {
	t.dropGuess()
	if t.speech.open {
		t.speech = utterance{id: t.speech.id}
		t.emit(Event{Kind: Close})
	}
}

func (t *Taker) dropGuess() {
	if t.speech.guess != "" {
		t.speech.guess = ""
		t.emit(Event{Kind: Drop})
	}
}
