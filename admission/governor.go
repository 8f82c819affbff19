// Package admission refuses new work that would spoil the calls in progress.
// It starts no goroutines.
package admission

import (
	"math"
	"math/bits"
	"sync/atomic"
	"time"
)

// Interval is how often a Governor must be given a Reading.
const Interval = 250 * time.Millisecond

// Late is how late a media step must be to count against a node: a whole packet.
const Late = 20 * time.Millisecond

const (
	// An interval is strained if this share of its steps were late while the gateway used this share of
	// its processors. Lateness in an idle gateway is caused by other processes, and refusing calls would not cure it.
	lateShare = 0.05
	busyShare = 0.4
	// It is also strained if the line for a speech model is this full, which is a second or two of waiting.
	lineShare = 0.25
	// Overload is strain in this many of the last eight intervals, so that one stall refuses nobody.
	strainedToRefuse = 5
	// Or if the voice detector drops this share of its work.
	unheardShare = 0.1
	// A gateway that has work and stays late for this many intervals in a row is overloaded, whoever has the processors.
	starvedAfter = 40
	starvedBusy  = 0.1
	// Two intervals in a row are enough if this share was late with the processors full, which other processes cannot cause.
	swampedLate = 0.25
	swampedBusy = 0.9
	// So are two in which audio alone took this share of them. Its cost is steady, so it is on time until it is far too late,
	// and calls that are admitted stay: the rest is room for those that come while the readings catch up.
	swampedAudio = 0.75
	// leastCalls are admitted whatever happens, so that a node never sits idle and refuses.
	leastCalls = 4
	// The ceiling rises once in riseAfter calm intervals, and goes when it has had room for liftAfter.
	riseAfter = 4
	liftAfter = 120
)

// NoCeiling is the ceiling of a node that shows no overload.
const NoCeiling = math.MaxInt32

// Reading is what happened in one Interval.
type Reading struct {
	Calls       int
	Steps, Late uint64  // of the media clock
	Busy        float64 // the share of its processors that the process used
	Cores       float64 // the same, in processors
	Audio       float64 // the share of its processors' time that the media clock took
	Unheard     float64 // the share of audio that the voice detector dropped
	Line        float64 // how full the fullest line for a speech model is
}

func (r Reading) strained() bool {
	return r.late(lateShare, busyShare) || r.Line >= lineShare || r.Unheard > unheardShare && r.Cores >= busyShare
}

func (r Reading) late(share, busy float64) bool {
	return r.Busy >= busy && float64(r.Late) > share*float64(r.Steps)
}

// Governor learns how many calls a node can carry. On overload it sets a ceiling a little
// under the calls that caused it. The ceiling then creeps up, so that a crowd that is waiting
// outside does not all come in at the first calm moment. The zero value has no ceiling.
type Governor struct {
	ceiling atomic.Int64 // 0 for none
	recent  uint8        // a bit for each of the last intervals, set if it was strained
	starved int          // intervals in a row that were late
	swamped bool         // the last one was swamped
	calm    int          // intervals since the last overload
	roomy   int          // intervals since the calls last reached the ceiling
}

// Ceiling returns how many calls may be in progress. Any goroutine may call it.
func (g *Governor) Ceiling() int {
	if ceiling := g.ceiling.Load(); ceiling > 0 {
		return int(ceiling)
	}
	return NoCeiling
}

// Observe takes the next reading. One goroutine calls it.
func (g *Governor) Observe(r Reading) {
	g.recent <<= 1
	if r.strained() {
		g.recent |= 1
	}
	g.starved++
	if !r.late(lateShare, starvedBusy) {
		g.starved = 0
	}
	swamped := r.late(swampedLate, swampedBusy) || min(r.Audio, r.Busy) >= swampedAudio
	overloaded := r.strained() && bits.OnesCount8(g.recent) >= strainedToRefuse || swamped && g.swamped || g.starved >= starvedAfter
	g.swamped = swamped
	if overloaded {
		g.lower(r)
	} else if g.Ceiling() != NoCeiling {
		g.relax(r)
	}
}

// lower sets the ceiling from the number of calls when the overload began. Calls that end during it do not lower it further.
func (g *Governor) lower(r Reading) {
	if g.calm > 0 || r.Calls <= g.Ceiling() {
		g.ceiling.Store(int64(max(leastCalls, min(g.Ceiling(), r.Calls*9/10))))
	}
	g.calm, g.roomy = 0, 0
}

func (g *Governor) relax(r Reading) {
	ceiling := g.Ceiling()
	g.calm, g.roomy = g.calm+1, g.roomy+1
	if r.Calls >= ceiling {
		g.roomy = 0
	}
	switch {
	case g.roomy >= liftAfter:
		ceiling = 0
	case g.calm%riseAfter != 0 || g.recent != 0:
	case r.Cores < busyShare:
		ceiling += max(1, ceiling/10)
	default:
		ceiling += max(1, ceiling/200)
	}
	g.ceiling.Store(int64(ceiling))
}
