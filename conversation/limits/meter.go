package limits

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"trunkline/store"
)

// Day is the period of the daily limits.
const Day = 24 * time.Hour

const (
	// costUnit is how many steps of a counter make one unit of cost.
	costUnit = 1e6
	// visitorShare is the part of a day's cost that one visitor may cause.
	visitorShare = 0.3
	// callWait is how long an answer on a call waits for the counters. If the database is away, the node counts it by itself.
	callWait = time.Second
	// chatWait is longer, since a chat needs the database anyway and a busy database should not lift the limits.
	chatWait = 15 * time.Second
)

// AnonymousPool is the pool of the visitors who come with no token. Their names are their addresses.
const AnonymousPool = "web"

// Visitor is whom limits are counted for. The zero value is exempt.
type Visitor struct {
	Pool string // AnonymousPool, or one connector's
	Name string // within the pool
}

// Quota returns one step of a counter that is the visitor's own.
func (v Visitor) Quota(what string, period time.Duration, limit int64) store.Quota {
	return store.Quota{Name: what + "\n" + v.Pool + "\n" + v.Name, Period: period, Amount: 1, Limit: limit}
}

// Meter counts one conversation's use of language models. It is safe for concurrent use.
type Meter struct {
	Counters store.Counters
	Settings *Settings
	Visitor  Visitor
	// Admitted is 1 more than the last turn that the limits allowed, or 0 before the first.
	Admitted atomic.Int64
}

// Exempt reports whether no limit applies.
func (m *Meter) Exempt() bool { return m.Visitor == Visitor{} }

// AdmitTurn counts a turn that a model is about to answer, and reports false if that would pass a limit.
// On a call, all guesses at one turn count once.
func (m *Meter) AdmitTurn(ctx context.Context, turn int, call bool) bool {
	admitted, wait := int64(turn)+1, chatWait
	if call {
		wait = callWait
		if m.Admitted.Load() == admitted {
			return true
		}
	}
	quotas := append(m.request(), m.Visitor.Quota("messages", time.Minute, m.Settings.MessagesPerMinute))
	if m.Admitted.Load() == 0 {
		quotas = append(quotas, m.Visitor.Quota("conversations", time.Hour, m.Settings.ConversationsPerHour))
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), wait)
	defer cancel()
	if !m.spend(ctx, quotas) {
		return false
	}
	m.Admitted.Store(admitted)
	return true
}

// AdmitSummary is AdmitTurn for the summary that an operator gets.
func (m *Meter) AdmitSummary(ctx context.Context) bool {
	return m.Exempt() || m.spend(ctx, m.request())
}

// Charge counts what a model's answer cost. It does not block.
func (m *Meter) Charge(cost float64) {
	if cost <= 0 || m.Exempt() {
		return
	}
	for _, quota := range m.costs(cost) {
		m.Counters.Charge(time.Now(), quota)
	}
}

// request returns what any request to a model takes from the visitor and their pool. It also checks that some of the day's cost is left.
func (m *Meter) request() []store.Quota {
	pool := Visitor{Pool: m.Visitor.Pool}
	return append(m.costs(0),
		pool.Quota("requests", time.Minute, m.Settings.TotalPerMinute),
		pool.Quota("daily requests", Day, m.Settings.TotalPerDay),
		m.Visitor.Quota("answers", Day, m.Settings.AnswersPerDay))
}

func (m *Meter) costs(cost float64) []store.Quota {
	all := Visitor{Pool: m.Visitor.Pool}.Quota("total cost", Day, int64(m.Settings.CostPerDay*costUnit))
	own := m.Visitor.Quota("cost", Day, int64(m.Settings.CostPerDay*costUnit*visitorShare))
	all.Amount, own.Amount = int64(cost*costUnit), int64(cost*costUnit)
	return []store.Quota{all, own}
}

// spend reports false only if a quota is used up.
func (m *Meter) spend(ctx context.Context, quotas []store.Quota) bool {
	quotas = slices.DeleteFunc(quotas, func(q store.Quota) bool { return q.Limit == 0 })
	return !errors.Is(m.Counters.Spend(ctx, time.Now(), quotas...), store.ErrSpent)
}
