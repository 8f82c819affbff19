package store

import (
	"maps"
	"sync"
	"time"
)

// ownCounters stand in for the shared counters while the database is away. They have what could not be spent there, and the node's charges.
type ownCounters struct {
	mu sync.Mutex
	// periods has the amounts by name, under the end of their period.
	periods map[int64]map[string]int64
}

// spend adds to all the counters, or reports false and adds to none.
func (o *ownCounters) spend(now time.Time, quotas []Quota) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, q := range quotas {
		if q.passedAt(o.amounts(now, q)[q.Name] + q.Amount) {
			return false
		}
	}
	for _, q := range quotas {
		o.amounts(now, q)[q.Name] += q.Amount
	}
	return true
}

func (o *ownCounters) charge(now time.Time, q Quota) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.amounts(now, q)[q.Name] += q.Amount
}

// amounts returns the counters of a quota's present period. A new period clears out those that are over.
func (o *ownCounters) amounts(now time.Time, q Quota) map[string]int64 {
	end := q.end(now)
	if o.periods[end] == nil {
		maps.DeleteFunc(o.periods, func(end int64, _ map[string]int64) bool { return end <= now.UnixMilli() })
		o.periods[end] = map[string]int64{}
	}
	return o.periods[end]
}
