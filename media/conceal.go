package media

import "math"

// Spans, in milliseconds, after ITU-T G.711 Appendix I.
const (
	historyTime = 40
	matchTime   = 20 // how much of the history is matched to find the pitch
	minPitch    = 5
	maxPitch    = 15
	fadeStart   = 10
	fadeEnd     = 60
)

// A concealer continues speech over a loss by repeating its last pitch period, fading out.
type concealer struct {
	perMs   int
	history []int16
	cycle   []int16 // the period being repeated
	made    int     // samples since the loss began
}

func newConcealer(rate int) concealer {
	perMs := rate / 1000
	return concealer{perMs: perMs, history: make([]int16, historyTime*perMs), cycle: make([]int16, maxPitch*perMs)}
}

func (c *concealer) remember(frame []int16) {
	kept := copy(c.history, c.history[len(frame):])
	copy(c.history[kept:], frame)
}

func (c *concealer) stop() { c.made = 0 }

func (c *concealer) fadedOut() bool { return c.made >= fadeEnd*c.perMs }

// continueInto fills pcm with the next samples of the loss.
func (c *concealer) continueInto(pcm []int16) {
	if c.made == 0 {
		c.cutCycle(c.pitch())
	}
	fade := (fadeEnd - fadeStart) * c.perMs
	for i := range pcm {
		gain := min(max(fadeEnd*c.perMs-c.made, 0), fade)
		pcm[i] = int16(int(c.cycle[c.made%len(c.cycle)]) * gain / fade)
		c.made++
	}
}

// pitch returns the lag at which the history best matches its own end.
func (c *concealer) pitch() int {
	start := len(c.history) - matchTime*c.perMs
	recent, stride := c.history[start:], c.perMs/4
	best, bestScore := maxPitch*c.perMs, 0.0
	for lag := minPitch * c.perMs; lag <= maxPitch*c.perMs; lag++ {
		earlier := c.history[start-lag:]
		var match, energy int64
		for i := 0; i < len(recent); i += stride {
			match += int64(recent[i]) * int64(earlier[i])
			energy += int64(earlier[i]) * int64(earlier[i])
		}
		if score := float64(match) / math.Sqrt(float64(energy+1)); score > bestScore {
			best, bestScore = lag, score
		}
	}
	return best
}

// cutCycle takes the last period, and blends its end into what came before its start so that it loops without a click.
func (c *concealer) cutCycle(period int) {
	start, overlap := len(c.history)-period, period/4
	c.cycle = append(c.cycle[:0], c.history[start:]...)
	tail, before := c.cycle[period-overlap:], c.history[start-overlap:]
	for i := range tail {
		tail[i] = int16((int(tail[i])*(overlap-i) + int(before[i])*i) / overlap)
	}
}
