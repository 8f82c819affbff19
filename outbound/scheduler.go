package outbound

import (
	"context"
	"errors"
	"sync"
	"time"

	"trunkline/conversation"
	"trunkline/internal/wake"
	"trunkline/store"
)

// lookEvery is how often a node looks for calls that others have scheduled, and whether one that rings has been cancelled.
const lookEvery = time.Second

// Run places calls as they fall due, until ctx ends. A call is marked in the database before it is dialled, so no two nodes dial it.
func (s *Service) Run(ctx context.Context) error {
	var attempts sync.WaitGroup
	defer attempts.Wait()
	for ctx.Err() == nil {
		wait, err := s.step(ctx, &attempts)
		if err != nil && !errors.Is(err, store.ErrConflict) { // the store reports that the database is away
			s.Log.Debug("cannot look for outbound calls", "error", err)
			wait = lookEvery
		}
		select {
		case <-time.After(min(wait, lookEvery)):
		case <-s.changed:
		case <-ctx.Done():
		}
	}
	return nil
}

// step deals with the call that is due first, and returns how long to wait before the next step.
func (s *Service) step(ctx context.Context, attempts *sync.WaitGroup) (time.Duration, error) {
	d := s.Deployment()
	s.behind.Store(0)
	if !d.Enabled() { // other nodes may be the ones that place calls
		return lookEvery, nil
	}
	row, err := s.calls.Next(ctx)
	if errors.Is(err, store.ErrNotFound) {
		return lookEvery, nil
	}
	now := time.Now().UTC()
	if err != nil || row.Due.After(now) {
		return row.Due.Sub(now), err
	}
	s.behind.Store(int64(now.Sub(row.Due)))
	r := recordOf(row)
	due, err := s.review(ctx, d, &r.Call, now)
	if err != nil {
		return 0, err
	}
	if due {
		return s.begin(ctx, d, r, now, attempts)
	}
	err = s.save(ctx, r)
	if err == nil && r.State == store.CallDone {
		s.outcomes[r.Outcome].Add(1)
	}
	return 0, err
}

// review applies the rules as they are now. It reports whether the call may be dialled, and otherwise ends or postpones it.
func (s *Service) review(ctx context.Context, d Deployment, c *Call, now time.Time) (due bool, err error) {
	listed, err := s.Store.Lists.Has(ctx, conversation.DoNotCall, c.To)
	at, open := d.nextOpening(c.Request, now)
	switch {
	case err != nil:
		return false, err
	case c.To == "":
		c.giveUp(Failed, damaged)
	case listed:
		c.giveUp(Blocked, conversation.DoNotCall)
	case d.allows(c.To) != nil:
		c.giveUp(Blocked, notAllowed)
	case !d.Speaks(c.Agent):
		c.giveUp(Blocked, unknownAgent)
	case !open:
		c.giveUp(Expired, "")
	case at.After(now):
		c.schedule(at)
	default:
		return true, nil
	}
	return false, nil
}

// begin starts an attempt, if this node and the pace of all have room for it.
func (s *Service) begin(ctx context.Context, d Deployment, r *record, now time.Time, attempts *sync.WaitGroup) (time.Duration, error) {
	calling, done, ok := s.Admit()
	if !ok {
		return lookEvery, nil
	}
	r.State, r.Next, r.Attempts = store.CallCalling, time.Time{}, append(r.Attempts, Attempt{Started: now})
	r.stored.Node = s.Node
	pace := d.pace()
	err := s.calls.Claim(ctx, r.row(), now, pace)
	if errors.Is(err, store.ErrSpent) {
		done()
		return max(pace.Gap/4, 10*time.Millisecond), nil
	}
	if err != nil {
		done()
		if !errors.Is(err, store.ErrConflict) {
			attempts.Go(func() { s.unclaim(ctx, r.ID, now) })
		}
		return 0, err
	}
	attempts.Go(func() {
		defer done()
		s.finish(ctx, r.ID, s.attempt(calling, d, r.Call))
	})
	return pace.Gap - time.Since(now), nil
}

// unclaim schedules a call again whose claim may have been stored though it seemed to fail.
func (s *Service) unclaim(ctx context.Context, id string, claimed time.Time) {
	s.insist(ctx, id, func(r *record) bool {
		last := len(r.Attempts) - 1
		if r.State != store.CallCalling || r.stored.Node != s.Node || !r.Attempts[last].Started.Equal(claimed) {
			return false
		}
		r.Attempts = r.Attempts[:last]
		r.schedule(claimed)
		if r.Cancelling {
			r.end(store.CallCancelled)
		}
		return true
	})
}

// attempt dials a call, and meanwhile watches for its cancellation or erasure.
func (s *Service) attempt(ctx context.Context, d Deployment, c Call) Attempt {
	s.calling.Add(1)
	defer s.calling.Add(-1)
	ringing, stop := context.WithCancel(ctx)
	var watcher sync.WaitGroup
	defer watcher.Wait()
	defer stop()
	watcher.Go(func() {
		defer stop()
		for wake.Sleep(ringing, lookEvery) {
			if latest, err := s.Get(ringing, c.ID); latest.Cancelling || errors.Is(err, store.ErrNotFound) {
				return
			}
		}
	})
	a := d.Place(ctx, ringing, c.Request)
	a.Started, a.Ended = c.Attempts[len(c.Attempts)-1].Started, time.Now().UTC()
	s.outcomes[a.Outcome].Add(1)
	s.Log.Info("outbound call ended", "call", c.ID, "attempt", len(c.Attempts), "outcome", a.Outcome, "reason", a.Reason, "sip_status", a.Status)
	return a
}

// finish stores an attempt's result, also if another node has meanwhile taken this one for dead.
func (s *Service) finish(ctx context.Context, id string, a Attempt) {
	s.insist(ctx, id, func(r *record) bool {
		if n := len(r.Attempts); n == 0 || !r.Attempts[n-1].Started.Equal(a.Started) || r.Attempts[n-1].Ended.Equal(a.Ended) {
			return false
		}
		if a.Conversation != "" {
			r.stored.Conversation = a.Conversation
		}
		r.conclude(a, s.Deployment().Settings)
		return true
	})
	wake.Up(s.changed)
}

// insist is update that keeps trying while the database is away. Once ctx has ended it tries only once.
func (s *Service) insist(ctx context.Context, id string, change func(*record) bool) {
	for {
		saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), conversation.StoreWait)
		_, err := s.update(saving, id, change)
		cancel()
		if err == nil || errors.Is(err, store.ErrNotFound) {
			return
		}
		if !wake.Sleep(ctx, lookEvery) {
			s.Log.Error("the outcome of an outbound call could not be stored", "call", id, "error", err)
			return
		}
	}
}

// TakeOver ends the attempts of a node that has died. Nobody can know whether they were answered, so none is made again.
func (s *Service) TakeOver(ctx context.Context, dead int32) error {
	rows, err := s.calls.CallingOn(ctx, dead)
	for _, row := range rows {
		r := recordOf(row)
		if n := len(r.Attempts); n > 0 {
			last := &r.Attempts[n-1]
			last.Ended, last.Outcome, last.Reason = time.Now().UTC(), Failed, store.NodeLost
		}
		r.giveUp(Failed, store.NodeLost)
		err = errors.Join(err, s.save(ctx, r))
	}
	return err
}
