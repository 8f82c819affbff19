package failover

import (
	"slices"
	"time"
)

// The budget counts in jobs. Each job adds one, and a hedge takes hedgeCost, so hedges add a tenth at most.
const (
	hedgeCost   = 10
	firstBudget = 3 * hedgeCost // so that a stall is covered from the first job on
	fullBudget  = 20 * hedgeCost
	// lowBudget is kept for stalls: at or below it, a provider that is only a little late is waited for.
	lowBudget = 5 * hedgeCost
)

const (
	keptDelays   = 200
	fewestDelays = 10
	// Until there are fewestDelays, a provider is late after a quarter of its timeout, and no sooner than this.
	shortestGuess = 500 * time.Millisecond
	// A delay of more than stallFactor times the median is a stall. Stalls are left out of the 95th
	// percentile, which would itself be a stall as soon as one job in twenty had one.
	stallFactor = 3
	// margin spares a steady provider hedges that could not overtake it.
	margin = 50 * time.Millisecond
)

// delays holds a provider's latest times to its first output. A race that it lost adds none, since nobody
// knows how long it would have taken. If it has slowed for good, the jobs that the budget cannot hedge show that.
type delays struct {
	latest []time.Duration
	sorted []time.Duration
}

type delaysKey struct {
	provider int
	kind     string
}

func (d *delays) add(delay time.Duration) {
	if len(d.latest) == keptDelays {
		oldest, _ := slices.BinarySearch(d.sorted, d.latest[0])
		d.latest, d.sorted = d.latest[1:], slices.Delete(d.sorted, oldest, oldest+1)
	}
	at, _ := slices.BinarySearch(d.sorted, delay)
	d.latest, d.sorted = append(d.latest, delay), slices.Insert(d.sorted, at, delay)
}

// percentile95 returns the delay that 95% of the answers kept to, leaving out stalls.
func (d *delays) percentile95() time.Duration {
	median := d.sorted[len(d.sorted)/2]
	usual, _ := slices.BinarySearch(d.sorted, stallFactor*median+1)
	return d.sorted[usual*95/100]
}

// beginRace adds a job to the budget, and returns the time after which provider i is late with it.
func (l *List) beginRace(i int, kind string) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.budget = min(l.budget+1, fullBudget)
	known := l.delays[delaysKey{i, kind}]
	if len(known.latest) < fewestDelays {
		timeout := min(l.Timeout(0), l.Timeout(i)) // the last provider has a long one only for want of another
		return max(timeout/4, shortestGuess)
	}
	late := known.percentile95()
	if l.budget <= lowBudget {
		late += late / 2
	}
	return late + margin
}

func (l *List) noteDelay(i int, kind string, delay time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	known := l.delays[delaysKey{i, kind}]
	known.add(delay)
	l.delays[delaysKey{i, kind}] = known
}

// takeHedge returns the provider to ask beside one that is late, if any is well and the budget allows.
func (l *List) takeHedge(late int) (second int, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	for _, i := range l.places {
		if i == late || l.entries[i].NoHedge || now.Before(l.breakers[i].until) {
			continue
		}
		if l.budget < hedgeCost {
			l.health[late].HedgesDenied++
			return 0, false
		}
		l.budget -= hedgeCost
		l.health[i].Hedges++
		return i, true
	}
	return 0, false
}

func (l *List) noteHedgeWon(i int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.health[i].HedgesWon++
}
