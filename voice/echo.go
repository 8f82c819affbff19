package voice

import "slices"

const (
	// echoFrames is the longest round trip of an echo: 500 ms.
	echoFrames = 25
	// echoBlock is the number of loud output frames that make one estimate.
	echoBlock = 40
	// echoMargin covers the echo's swing around its estimate, in dB.
	echoMargin = 6
	// No line returns more than maxCoupling of what it is sent, in dB. Below audibleCoupling the echo is under the gate.
	maxCoupling, audibleCoupling = -8, -32
	// loudOutput is the level of the agent's vowels, whose echo is easiest to measure.
	loudOutput = -28
)

// echoGuard learns how much of the agent's voice the line returns, so that the
// agent does not stop for itself. Whatever the delay, a loud frame's echo is no
// louder than the loudest input of the next 500 ms. That bounds the coupling
// from above, and the lowest recent bound is the estimate: the caller's own
// speech only ever loosens a bound.
type echoGuard struct {
	in, out  [echoFrames]float32
	at       int
	latest   float32 // the loudest input since the last output frame
	bound    float32 // lowest in this block
	previous float32 // lowest in the block before
	count    int
	measured bool
	active   int // frames until out holds only silence
}

func newEchoGuard() echoGuard {
	g := echoGuard{latest: silentLevel, bound: maxCoupling, previous: maxCoupling}
	for i := range echoFrames {
		g.in[i], g.out[i] = silentLevel, silentLevel
	}
	return g
}

// heard notes an input level, and returns the level up to which input may be echo.
func (g *echoGuard) heard(level float32) float32 {
	g.latest = max(g.latest, level)
	if !g.measured || g.active == 0 {
		return silentLevel
	}
	return slices.Max(g.out[:]) + g.coupling() + echoMargin
}

// sent notes the level of each tick's output.
func (g *echoGuard) sent(level float32) {
	if oldest := g.out[g.at]; oldest > loudOutput {
		g.measure(slices.Max(g.in[:]) - oldest)
	}
	g.in[g.at], g.out[g.at], g.latest = g.latest, level, silentLevel
	g.at = (g.at + 1) % echoFrames
	g.active = max(g.active-1, 0)
	if level > silentLevel {
		g.active = echoFrames
	}
}

func (g *echoGuard) measure(bound float32) {
	g.bound, g.measured = min(g.bound, bound), true
	g.count++
	if g.count == echoBlock {
		g.previous, g.bound, g.count = g.bound, maxCoupling, 0
	}
}

func (g *echoGuard) coupling() float32 { return min(g.bound, g.previous) }

// echoes reports whether the line returns enough to be recognised, or might.
func (g *echoGuard) echoes() bool { return !g.measured || g.coupling() > audibleCoupling }
