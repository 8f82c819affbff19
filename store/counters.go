package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Counters keeps the quotas that all nodes share.
type Counters struct {
	db      *database
	keys    *keyring
	backlog *Backlog
	own     *ownCounters
}

// ErrSpent says that a quota is used up.
var ErrSpent = errors.New("a limit has been reached")

// Quota is an amount to add to a counter that all gateways share, and that starts again each Period of the clock.
type Quota struct {
	Name   string // it is stored only as a keyed hash
	Period time.Duration
	Amount int64
	// Limit is what the counter may reach. An Amount of 0 asks only whether it is still below that.
	Limit int64
}

// end returns when the present period is over, in Unix milliseconds.
func (q Quota) end(now time.Time) int64 { return now.Truncate(q.Period).Add(q.Period).UnixMilli() }

// passedAt reports whether the quota is refused, if its counter would come to total.
func (q Quota) passedAt(total int64) bool {
	return total > q.Limit || q.Amount == 0 && total == q.Limit
}

// Spend adds to all the counters, or returns ErrSpent and adds to none.
// While the database is away the node counts by itself, so a caller that goes on after any other error still meets its limits.
func (c Counters) Spend(ctx context.Context, now time.Time, quotas ...Quota) error {
	err := c.db.transact(ctx, func(tx *sql.Tx) error { return c.spend(tx, now, quotas) })
	if err != nil && !errors.Is(err, ErrSpent) && !c.own.spend(now, quotas) {
		return ErrSpent
	}
	return err
}

// Reached reports whether one of the counters is at its limit. With an Update's Charges it is a Spend that costs no commit of its own.
func (c Counters) Reached(ctx context.Context, now time.Time, quotas ...Quota) (bool, error) {
	for _, q := range quotas {
		amounts, err := query(ctx, &c.db.reads, scanValue[int64], `SELECT amount FROM counters WHERE id = $1`, c.keys.counterArgs(now, q)[0])
		if err != nil || len(amounts) > 0 && amounts[0] >= q.Limit {
			return err == nil, err
		}
	}
	return false, nil
}

// Charge adds to a counter whatever its limit. It does not block.
func (c Counters) Charge(now time.Time, q Quota) {
	c.backlog.add(addToCounter, c.keys.counterArgs(now, q)...)
	c.own.charge(now, q)
}

const addToCounter = `INSERT INTO counters AS c (id, amount, expires_at) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET amount = c.amount + $2`

func (k *keyring) counterArgs(now time.Time, q Quota) []any {
	end := q.end(now)
	return []any{k.digest(fmt.Sprint("counter ", end, " ", q.Name)), q.Amount, end}
}

func (c Counters) spend(tx *sql.Tx, now time.Time, quotas []Quota) error {
	// In one order, so that two transactions cannot wait for each other's locks.
	for _, q := range slices.SortedFunc(slices.Values(quotas), func(a, b Quota) int { return cmp.Compare(a.Name, b.Name) }) {
		var total int64
		if err := tx.QueryRow(addToCounter+` RETURNING amount`, c.keys.counterArgs(now, q)...).Scan(&total); err != nil {
			return err
		}
		if q.passedAt(total) {
			return ErrSpent
		}
	}
	return nil
}
