package failover

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

const (
	ms    = time.Millisecond
	never = time.Hour
)

// act is how a provider does one job.
type act struct {
	delay  time.Duration
	fails  bool // instead of answering
	breaks bool // after its first output
}

// rivals is a list of two providers with a language model's deadlines.
type rivals struct {
	*List
	mu    sync.Mutex
	asked int
}

func newRivals() *rivals {
	return &rivals{List: NewList(slog.New(slog.DiscardHandler), []Entry{{Name: "first", Timeout: 3 * time.Second}, {Name: "last", Timeout: 10 * time.Second}})}
}

// do runs a job, and returns whose output was passed on and how long it took. A provider that is asked again answers at once.
func (r *rivals) do(t *testing.T, job Job, acts ...act) (output []int, took time.Duration) {
	t.Helper()
	start := time.Now()
	err := r.Hedge(t.Context(), job, func(ctx context.Context, i int, watchdog *Watchdog) error {
		r.mu.Lock()
		r.asked++
		a := acts[i]
		acts[i] = act{}
		r.mu.Unlock()
		select {
		case <-time.After(a.delay):
		case <-ctx.Done():
			return ctx.Err()
		}
		if !a.fails && watchdog.Claim() {
			output = append(output, i)
		}
		if a.fails || a.breaks {
			return errors.New("broken")
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return output, time.Since(start)
}

// settled returns rivals whose first has long answered in 200 ms, so that it is late after 250 ms.
func settled(t *testing.T) *rivals {
	r := newRivals()
	for range keptDelays {
		r.do(t, Job{}, act{delay: 200 * ms}, act{})
	}
	r.asked = 0
	return r
}

func TestOneStallInTwentyIsHiddenForATenthMoreRequests(t *testing.T) {
	for _, spread := range []float64{0, 0.15, 0.3} {
		for _, regular := range []bool{true, false} {
			synctest.Test(t, func(t *testing.T) {
				const jobs = 2000
				r, random := newRivals(), rand.New(rand.NewPCG(1, 2))
				usual := func() act { return act{delay: time.Duration(float64(300*ms) * math.Exp(spread*random.NormFloat64()))} }
				var delays []time.Duration
				for n := range jobs {
					first := usual()
					if (regular && n%20 == 0) || (!regular && random.IntN(20) == 0) {
						first.delay += 3 * time.Second
					}
					_, took := r.do(t, Job{}, first, usual())
					delays = append(delays, took)
				}
				slices.Sort(delays)
				health := r.Health()
				if slow := delays[jobs*99/100]; slow > 1100*ms || r.asked > jobs*11/10 || health[0].Failed > 2 {
					t.Errorf("with a spread of %v, the 99th percentile is %v after %d requests: %+v", spread, slow, r.asked, health)
				}
			})
		}
	}
}

func TestRaces(t *testing.T) {
	for name, test := range map[string]struct {
		job           Job
		first, second act
		output        []int
		took          time.Duration
		asked         int
		failed        [2]uint64
	}{
		"on time":                     {Job{}, act{delay: 240 * ms}, act{}, []int{0}, 240 * ms, 1, [2]uint64{}},
		"overtaken":                   {Job{}, act{delay: never}, act{delay: 100 * ms}, []int{1}, 350 * ms, 2, [2]uint64{}},
		"late but first":              {Job{}, act{delay: 300 * ms}, act{delay: 100 * ms}, []int{0}, 300 * ms, 2, [2]uint64{}},
		"fails before the hedge":      {Job{}, act{fails: true}, act{delay: 100 * ms}, []int{1}, 100 * ms, 2, [2]uint64{1, 0}},
		"fails during the hedge":      {Job{}, act{delay: 300 * ms, fails: true}, act{delay: 100 * ms}, []int{1}, 350 * ms, 2, [2]uint64{1, 0}},
		"the hedge fails":             {Job{}, act{delay: time.Second}, act{fails: true}, []int{0}, time.Second, 2, [2]uint64{0, 1}},
		"the hedge wins and breaks":   {Job{}, act{delay: never}, act{breaks: true}, []int{1, 0}, 250 * ms, 3, [2]uint64{0, 1}},
		"the first wins and breaks":   {Job{}, act{delay: 300 * ms, breaks: true}, act{delay: never}, []int{0, 1}, 300 * ms, 3, [2]uint64{1, 0}},
		"nobody is waiting yet":       {Job{Slack: time.Second}, act{delay: 900 * ms}, act{}, []int{0}, 900 * ms, 1, [2]uint64{}},
		"an unknown kind":             {Job{Kind: "slow"}, act{delay: never}, act{}, []int{1}, 750 * ms, 2, [2]uint64{}},
		"the preferred one":           {Job{Prefer: 1}, act{}, act{delay: 100 * ms}, []int{1}, 100 * ms, 1, [2]uint64{}},
		"the preferred one fails":     {Job{Prefer: 1}, act{}, act{fails: true}, []int{0}, 0, 2, [2]uint64{0, 1}},
		"the preferred one is hedged": {Job{Prefer: 1}, act{}, act{delay: never}, []int{0}, 750 * ms, 2, [2]uint64{}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := settled(t)
				output, took := r.do(t, test.job, test.first, test.second)
				health := r.Health()
				if !slices.Equal(output, test.output) || took != test.took || r.asked != test.asked || [2]uint64{health[0].Failed, health[1].Failed} != test.failed {
					t.Errorf("got the output of %v after %v and %d requests: %+v", output, took, r.asked, health)
				}
			})
		})
	}
}

func TestAProviderThatSlowsForGoodIsNotHedgedForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := settled(t)
		run := func() uint64 {
			for range keptDelays {
				r.do(t, Job{}, act{delay: 1200 * ms}, act{delay: 200 * ms})
			}
			return r.Health()[1].Hedges
		}
		if learning, after := run(), run(); learning > (fullBudget+keptDelays)/hedgeCost || after != learning {
			t.Errorf("there were %d hedges, and then %d more", learning, after-learning)
		}
	})
}

func TestADeadProviderIsPassedOverAndRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := settled(t)
		for range 30 {
			r.do(t, Job{}, act{delay: never}, act{})
		}
		if health := r.Health(); !health[0].Down || health[0].Failed != 1 || health[0].HedgesDenied != 1 || health[1].HedgesWon < 20 {
			t.Fatalf("got %+v", health)
		}
		time.Sleep(firstPause)
		if output, _ := r.do(t, Job{}, act{delay: time.Second}, act{}); output[0] != 0 || r.Health()[0].Down {
			t.Errorf("got the output of %v: %+v", output, r.Health())
		}
	})
}

func TestSomeProvidersStayOutOfRaces(t *testing.T) {
	for name, change := range map[string]func(*rivals){
		"opted out":    func(r *rivals) { r.entries[1].NoHedge = true },
		"embedded":     func(r *rivals) { r.entries[0].Name = embedded },
		"breaker open": func(r *rivals) { r.Failed(1, ErrStalled) },
	} {
		synctest.Test(t, func(t *testing.T) {
			r := settled(t)
			change(r)
			r.do(t, Job{}, act{delay: 2 * time.Second}, act{})
			if r.asked != 1 {
				t.Errorf("%s: there were %d requests", name, r.asked)
			}
		})
	}
}

func TestAHedgesPanicReachesItsJob(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer func() {
			if cause := recover(); !strings.HasPrefix(fmt.Sprint(cause), "a bug") {
				t.Errorf("got %v", cause)
			}
		}()
		_ = newRivals().Hedge(t.Context(), Job{}, func(ctx context.Context, i int, watchdog *Watchdog) error {
			if i == 1 && watchdog.Claim() {
				panic("a bug")
			}
			return stall(ctx, watchdog)
		})
	})
}
