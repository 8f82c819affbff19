package voice

import (
	"time"

	"trunkline/media"
	"trunkline/voice/turn"
)

// fadeTime is the ramp at a pause, long enough to avoid a click.
const fadeTime = 5 * time.Millisecond

// player chooses each tick's output. It runs on the clock, under the session's lock.
type player struct {
	format   media.Format
	reply    *Speech
	aside    *Speech // a comfort statement
	sounding *Speech // the one that the last tick played, if any
	fixed    bool    // and it was all of a fixed prompt
	paused   bool    // audio was cut off, and fades in again
	clause   string  // of a reply, the last that was played
	pcm      []int16
}

// play fills out if there is audio to play.
func (p *player) play(out []byte, hushed bool) (playback turn.Playback, filled bool) {
	speech, playback := p.choose()
	was := p.sounding != nil
	p.sounding, p.fixed = nil, false
	switch {
	case playback == turn.Drained:
		return playback, false
	case speech == nil || hushed && !was:
		return turn.Waiting, false
	case hushed:
		speech.peek(out)
		p.fade(out, false)
		p.paused = true
		return turn.Waiting, true
	}
	from := speech.parts[speech.at]
	speech.read(out)
	p.fixed = from.fixed && speech.parts[speech.at].fixed
	if playback == turn.Sounding {
		p.clause = speech.parts[speech.at].text
	}
	if p.paused {
		p.fade(out, true)
	}
	p.sounding, p.paused = speech, false
	return playback, true
}

// choose prefers the reply, but lets a comfort statement that has begun finish.
func (p *player) choose() (*Speech, turn.Playback) {
	if p.aside != nil && p.aside.drained() {
		p.aside = nil
	}
	switch {
	case p.aside != nil && p.aside.played > 0:
	case p.reply != nil && p.reply.drained():
		p.reply, p.aside = nil, nil
		return nil, turn.Drained
	case p.reply != nil && p.reply.playable():
		p.aside = nil
		return p.reply, turn.Sounding
	}
	if p.aside != nil && p.aside.playable() {
		return p.aside, turn.Aside
	}
	return nil, turn.Waiting
}

// fade ramps the start of a frame up, or down into silence.
func (p *player) fade(out []byte, in bool) {
	pcm := p.format.Decode(p.pcm[:0], out)
	ramp := len(pcm) * int(fadeTime) / int(media.FrameTime)
	for i, s := range pcm {
		gain := min(i, ramp)
		if !in {
			gain = ramp - gain
		}
		pcm[i] = int16(int(s) * gain / ramp)
	}
	p.format.Encode(out[:0], pcm)
}
