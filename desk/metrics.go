package desk

import (
	"time"

	"trunkline/queue"
	"trunkline/telemetry"
)

// Scrape reports the figures of the queues and operators. They are the whole cluster's, so every node shows the same.
func (d *Desk) Scrape(s telemetry.Scrape) {
	figures := d.Figures()
	for _, q := range figures.Queues {
		var longest time.Duration
		if q.Waiting > 0 {
			longest = time.Since(q.Oldest)
		}
		s.Gauge("queue_waiting", "Callers who wait in a queue.", float64(q.Waiting), "queue", q.ID)
		s.Gauge("queue_longest_wait_seconds", "How long a queue's first caller has waited.", longest.Seconds(), "queue", q.ID)
		s.Gauge("queue_active", "A queue's conversations that are with operators.", float64(q.Active), "queue", q.ID)
		s.Gauge("queue_staffed", "Available operators who serve a queue.", float64(q.Staffed), "queue", q.ID)
	}
	counts := map[queue.Presence]float64{}
	for _, o := range figures.Operators {
		counts[o.Presence]++
	}
	for _, presence := range []queue.Presence{queue.Available, queue.Away, queue.Offline} {
		s.Gauge("operators", "Operators, by presence.", counts[presence], "presence", string(presence))
	}
}
