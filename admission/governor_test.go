package admission

import (
	"math/rand/v2"
	"testing"
)

func observe(g *Governor, times int, r Reading) {
	for range times {
		g.Observe(r)
	}
}

func TestWhatTheMachineCanCarryIsAdmitted(t *testing.T) {
	for name, c := range map[string]struct {
		intervals int
		Reading
	}{
		"a full core that keeps time":     {1000, Reading{Calls: 1000, Steps: 12500, Late: 100, Busy: 1, Audio: 0.7}},
		"a neighbour stalls an idle node": {1000, Reading{Calls: 50, Steps: 600, Late: 600, Busy: 0.05, Audio: 1}},
		"a busy node stalls for a second": {4, Reading{Calls: 500, Steps: 6000, Late: 6000, Busy: 0.6}},
		"a neighbour takes most for 5 s":  {20, Reading{Calls: 300, Steps: 3000, Late: 3000, Busy: 0.2}},
		"training with no calls":          {1000, Reading{Busy: 1}},
		"a short line for the recogniser": {1000, Reading{Calls: 20, Steps: 250, Busy: 1, Line: 0.1}},
	} {
		var g Governor
		observe(&g, c.intervals, c.Reading)
		if g.Ceiling() != NoCeiling {
			t.Errorf("%s: the ceiling is %d", name, g.Ceiling())
		}
	}
}

func TestOverloadSetsACeilingThatLiftsAgain(t *testing.T) {
	for _, overload := range []Reading{
		{Calls: 100, Steps: 1250, Late: 200, Busy: 0.9}, {Calls: 100, Steps: 1250, Line: 0.5},
		{Calls: 100, Cores: 2, Busy: 0.06, Unheard: 0.3}, {Calls: 100, Steps: 1250, Late: 900, Busy: 0.2}, {Calls: 100, Steps: 1250, Busy: 0.95, Audio: 0.94},
	} {
		var g Governor
		observe(&g, 40, overload)
		if g.Ceiling() != 90 {
			t.Errorf("the ceiling is %d", g.Ceiling())
		}
		observe(&g, 20, Reading{Calls: 90, Cores: 0.8})
		if g.Ceiling() <= 90 || g.Ceiling() > 100 {
			t.Errorf("after 5 s it is %d", g.Ceiling())
		}
		observe(&g, 120, Reading{Calls: 10})
		if g.Ceiling() != NoCeiling {
			t.Errorf("after 30 s it is %d", g.Ceiling())
		}
	}
}

// The node is late above 500 calls, and is offered 1,000: 8 an interval, that last 125 intervals on average.
func TestTwiceTheLoadSettlesNearCapacity(t *testing.T) {
	const capacity, arriving, length, run = 500, 8, 125, 4000
	var g Governor
	random := rand.New(rand.NewPCG(1, 2))
	ending := map[int]int{}
	calls, carried, late, peak := 0, 0, 0, 0
	for now := range run {
		calls -= ending[now]
		for range min(arriving, g.Ceiling()-calls) {
			ending[now+1+random.IntN(2*length)]++
			calls++
		}
		r := Reading{Calls: calls, Steps: 100, Busy: float64(calls) / capacity, Cores: float64(calls) / capacity}
		if calls > capacity {
			r.Late, late = 100, late+1
		}
		g.Observe(r)
		carried, peak = carried+calls, max(peak, calls)
	}
	if mean := carried / run; mean < capacity*90/100 || peak > capacity*104/100 || late > run/20 {
		t.Errorf("mean %d, peak %d, late in %d of %d intervals", mean, peak, late, run)
	}
}
