package rig

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"
)

// soakPeriods is how many times a soak reports.
const soakPeriods = 12

// length returns for how long a caller stays. In a soak the first stays throughout, and the others' calls
// last from 5 seconds to 20 minutes, with as many under 77 seconds as over.
func (r *run) length(caller int) time.Duration {
	if r.Mode != Soak || caller == 0 {
		return math.MaxInt64
	}
	return time.Duration(5 * math.Pow(240, rand.Float64()) * float64(time.Second))
}

// soak prints the figures of each period.
func (r *run) soak() {
	for period := range soakPeriods {
		cores, mb := watch(r.PID, r.Time/soakPeriods)
		figures := Figures{"cpu_pct": 100 * cores, "mb": mb}
		r.samples.drain(figures)
		fmt.Printf("After %v: %v\n", r.Time*time.Duration(period+1)/soakPeriods, figures)
	}
}
