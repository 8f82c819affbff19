// Package echo recognises the agent's own voice in what a line returns, and takes it out.
//
// Each new sound is searched for in the audio that was sent, by its waveform. A match gives the
// echo's delay. From then on a filter subtracts the echo, and what the filter leaves is known by
// its level. A sound above that level is searched for again, which is how a change of path is
// found. A line with no echo pays only for a few searches when the caller speaks over the agent.
//
// The package has no goroutines, and a Canceller's methods do not block or allocate.
package echo

import "trunkline/media"

const (
	// A new sound is in doubt for this many frames on a line that has been clean, and on any other.
	cleanDoubt, echoDoubt = 3, 5
	// On those others a likely match adds suspectFrames, and a sound that swells by swell dB is in doubt afresh. No doubt outlasts maxDoubt.
	suspectFrames, swell, maxDoubt = 4, 12, 14
	// trialFrames is how long after the first audio was sent that a line has shown itself to be clean.
	trialFrames = maxDelay + 15
	// pauseFrames is the quiet after which a sound is a new one.
	pauseFrames = 10
	// searchEvery spaces the searches for a sound that is not in doubt, in frames.
	searchEvery = 6
)

// Verdict says whose sound a frame holds.
type Verdict uint8

// The verdicts.
const (
	Far      Verdict = iota // the far end's own sound, or none
	Doubtful                // too new to tell
	Echo                    // no more than the remains of an echo
)

// Result is a frame with its echo taken out.
type Result struct {
	PCM     []int16 // valid until the next frame
	Level   float32
	Changed bool // PCM is not what was heard
	Verdict Verdict
	Earlier int // this many frames before this one have turned out to be echo too
}

// Canceller follows one line for the whole of a call.
type Canceller struct {
	sent  history
	age   int // frames since audio was first sent
	found bool
	path  path

	sound    sound
	length   int     // the frames of the sound that mattered
	pause    int     // frames since the last of them
	searched int     // frames since the last search
	suspect  int     // frames for which a likely match still keeps the sound in doubt
	peak     float32 // the sound's level so far
	cleared  bool    // the sound is the far end's
}

// New returns a Canceller for a line on which nothing has been sent.
func New(format media.Format) *Canceller {
	c := &Canceller{sent: newHistory(format), path: path{source: media.SilentLevel, loudest: media.SilentLevel, leak: minLeak}}
	c.sound.forget()
	return c
}

// Sent takes each tick's outgoing frame. If filled is false, silence was sent.
func (c *Canceller) Sent(frame []byte, filled bool) {
	c.sent.add(frame, filled)
	if filled || c.age > 0 {
		c.age++
	}
}

// NeedsFilter reports whether an echo has been found and there is no Filter yet. Only such
// lines get one, since it takes more memory than all the rest. Until then echo is known by its level alone.
func (c *Canceller) NeedsFilter() bool { return c.found && c.path.filter == nil }

// Use gives the Canceller its Filter.
func (c *Canceller) Use(filter *Filter) { c.path.filter = filter }

// Expected reports whether the line echoes and some of what was sent has yet to come back.
func (c *Canceller) Expected() bool {
	return c.found && c.path.at < (c.sent.frames-c.sent.silent+partitions)*c.sent.format.FrameSamples()
}

// Possible reports whether anything was sent lately enough to come back, on any line.
func (c *Canceller) Possible() bool { return !c.sent.empty() }

// Hear takes each incoming frame. Sound up to the level of gate is ignored. Sound up
// to the level of matters is searched for now and then, and louder sound at once.
func (c *Canceller) Hear(pcm []int16, gate, matters float32) Result {
	r := Result{PCM: pcm, Level: media.Level(pcm)}
	if c.found {
		r.PCM, r.Level = c.path.cancel(&c.sent, pcm, r.Level)
		r.Changed = &r.PCM[0] != &pcm[0]
		if r.Level <= c.path.ceiling() {
			r.Verdict = Echo
		}
	}
	c.pause++
	c.searched++
	if c.pause > pauseFrames {
		c.length, c.suspect, c.cleared = 0, 0, false
	}
	if r.Verdict == Echo || r.Level <= gate || c.sent.empty() {
		c.sound.skip(len(pcm))
	} else {
		c.examine(&r, r.Level > matters)
	}
	if c.found && !c.cleared {
		c.path.measure(r.Level)
	}
	return r
}

// examine judges a frame that the known echo does not explain.
func (c *Canceller) examine(r *Result, matters bool) {
	c.sound.add(r.PCM, r.Level)
	if matters {
		c.lengthen(r.Level)
	}
	c.sent.study()
	if !c.sent.couldEcho(r.Level) {
		c.cleared = c.cleared || matters
		return
	}
	inDoubt := c.length > 0 && !c.cleared
	if inDoubt || c.suspect > 0 || c.searched >= searchEvery {
		c.search(r)
	}
	switch {
	case !inDoubt || r.Verdict == Echo:
	case c.length <= cleanDoubt, c.wary() && c.length <= echoDoubt, c.suspect > 0 && c.length <= maxDoubt:
		r.Verdict = Doubtful
	default:
		c.cleared = true
	}
}

// wary reports whether the line has an echo, or has not yet had the time to show one.
func (c *Canceller) wary() bool { return c.found || c.age < trialFrames }

// lengthen adds a frame to the sound. The faint start of an echo is hard to match, so it does not use up the doubt.
func (c *Canceller) lengthen(level float32) {
	if c.length == 0 || c.wary() && level > c.peak+swell {
		c.length, c.peak, c.cleared = 0, level, false
	}
	c.length, c.pause, c.peak = c.length+1, 0, max(c.peak, level)
}

func (c *Canceller) search(r *Result) {
	m := c.sound.search(&c.sent)
	c.searched, c.suspect = 0, max(c.suspect-1, 0)
	switch {
	case m.certain(), m.likely() && c.found && !c.cleared && c.path.slipped(m, len(r.PCM)):
		c.found, c.suspect = true, 0
		c.path.follow(&c.sent, m)
		c.sound.forget()
		if r.Level <= c.path.ceiling() || !c.cleared { // or else the caller is speaking over it
			c.length, c.cleared = 0, false
			r.Verdict, r.Earlier = Echo, m.age
		}
	case m.likely() && c.wary():
		c.suspect = suspectFrames
	case m.likely():
		c.suspect = 1
	}
}
