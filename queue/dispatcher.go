package queue

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"trunkline/internal/wake"
)

const (
	stepTime = 250 * time.Millisecond
	// shareTime bounds one transaction, and so how long a caller waits to hear that the database is away.
	shareTime = 5 * time.Second
	// waitTime is how long Do waits for its change.
	waitTime = 4 * time.Second
)

// Shared is the database that holds the board.
type Shared interface {
	// ShareBoard locks the board against other nodes and calls change. If the board is no longer at version since, change gets all
	// entries, with nil for those that have not changed. It returns the entries to write, with nil for those to remove.
	ShareBoard(ctx context.Context, since int64, change func(entries map[string][]byte) map[string][]byte) (version int64, err error)
}

// Change is one change to a board. If it returns an error it has changed nothing.
// It may run twice, since a commit can succeed and still report a fault.
type Change func(b *Board, now time.Time) error

// Dispatcher applies changes to the shared board, many in one transaction. It is safe for concurrent use.
type Dispatcher struct {
	shared Shared
	log    *slog.Logger
	wake   chan struct{}
	latest atomic.Pointer[edition]

	followers followers

	mu      sync.Mutex
	pending []request
}

// edition is the board at one version.
type edition struct {
	board    *Board
	version  int64
	outdated chan struct{}
}

type request struct {
	change Change
	ctx    context.Context
	done   chan error // nil for a change that is kept until it succeeds
}

// NewDispatcher returns a dispatcher that has read the board and made a first change. Run must follow.
func NewDispatcher(ctx context.Context, shared Shared, log *slog.Logger, first Change) (*Dispatcher, error) {
	d := &Dispatcher{shared: shared, log: log, wake: make(chan struct{}, 1)}
	d.followers.byTicket = map[string]*follower{}
	d.latest.Store(&edition{board: NewBoard(), version: -1, outdated: make(chan struct{})})
	d.Post(first)
	return d, d.share(ctx)
}

// Board returns the latest board that this node knows, for reading.
func (d *Dispatcher) Board() *Board { return d.latest.Load().board }

// Watch returns the latest board, and a channel that is closed when there is a later one.
func (d *Dispatcher) Watch() (*Board, <-chan struct{}) {
	e := d.latest.Load()
	return e.board, e.outdated
}

// Do makes a change, and returns once Board shows it. If ctx ends first, or four seconds pass, the change may or may not be made.
func (d *Dispatcher) Do(ctx context.Context, change Change) error {
	ctx, cancel := context.WithTimeout(ctx, waitTime)
	defer cancel()
	done := make(chan error, 1)
	d.add(request{change, ctx, done})
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Post makes a change without waiting, in order with the others, however long the database is away.
func (d *Dispatcher) Post(change Change) { d.add(request{change: change, ctx: context.Background()}) }

func (d *Dispatcher) add(r request) {
	d.mu.Lock()
	d.pending = append(d.pending, r)
	d.mu.Unlock()
	d.Refresh()
}

// Refresh says that another node may have changed the board.
func (d *Dispatcher) Refresh() { wake.Up(d.wake) }

// Run applies changes, and steps the board, until ctx ends. It then applies those that are left.
func (d *Dispatcher) Run(ctx context.Context) {
	var notifier sync.WaitGroup
	defer notifier.Wait()
	notifier.Go(func() { d.notifyFollowers(ctx) })
	ticker := time.NewTicker(stepTime)
	defer ticker.Stop()
	for failing := false; ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-d.wake:
		case <-ticker.C:
			if !failing && !d.due() {
				continue
			}
		}
		err := d.share(context.WithoutCancel(ctx))
		if err != nil && !failing {
			d.log.Error("the queues stand still until the database returns", "error", err)
		}
		failing = err != nil
	}
}

func (d *Dispatcher) due() bool {
	if len(d.Board().tickets.rows) == 0 {
		return false
	}
	trial := d.Board().clone()
	trial.Step(time.Now())
	return trial.changed()
}

// share applies the pending changes and a Step in one transaction.
func (d *Dispatcher) share(ctx context.Context) error {
	d.mu.Lock()
	batch := d.pending
	d.pending = nil
	d.mu.Unlock()

	ctx, cancel := context.WithTimeout(ctx, shareTime)
	defer cancel()
	old := d.latest.Load()
	board, results := old.board.clone(), make([]error, len(batch))
	version, err := d.shared.ShareBoard(ctx, old.version, func(entries map[string][]byte) map[string][]byte {
		if entries != nil {
			board.load(entries)
		}
		now := time.Now()
		for i, r := range batch {
			results[i] = r.ctx.Err()
			if results[i] == nil {
				results[i] = r.change(board, now)
			}
		}
		board.Step(now)
		return board.changes()
	})
	if err == nil && version != old.version {
		d.latest.Store(&edition{board, version, make(chan struct{})})
		close(old.outdated)
	}
	d.answer(batch, results, err)
	return err
}

func (d *Dispatcher) answer(batch []request, results []error, failure error) {
	var again []request
	for i, r := range batch {
		switch {
		case r.done != nil && failure != nil:
			r.done <- failure
		case r.done != nil:
			r.done <- results[i]
		case failure != nil:
			again = append(again, r)
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.pending = append(again, d.pending...)
}
