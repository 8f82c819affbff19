package webhook

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"trunkline/internal/wake"
	"trunkline/store"
)

const (
	// claimTime is how long a claimed delivery is hidden from other nodes. Its node renews that
	// while it is at work, so a delivery whose node has died is due again after this long.
	claimTime = 15 * time.Second
	renewTime = claimTime / 3
	pollTime  = 250 * time.Millisecond
	// gatherTime lets several deliveries come or end, so that one claim serves them all.
	gatherTime = 5 * time.Millisecond
)

// Pump works off one endpoint of the outbox.
type Pump struct {
	Outbox   store.Outbox
	Log      *slog.Logger
	Endpoint string
	InFlight int // deliveries at a time on this node
	// Wake, which needs room for one token, says that a delivery may be due. Without one, the outbox is read every pollTime.
	Wake chan struct{}
	// Handle returns when to try a delivery again, or the zero time if it has finished it in the outbox.
	Handle func(store.Delivery) (again time.Time)
}

// Run claims and handles deliveries until ctx ends, and waits for those in flight.
func (p Pump) Run(ctx context.Context) {
	var handlers sync.WaitGroup
	defer handlers.Wait()
	slots := make(chan struct{}, p.InFlight)
	var inHand sync.Map // ids; while the database is away a claim runs out, and this node may get it again
	for ctx.Err() == nil {
		for _, delivery := range p.claim(ctx, p.InFlight-len(slots)) {
			if _, twice := inHand.LoadOrStore(delivery.ID, nil); twice {
				continue
			}
			slots <- struct{}{}
			handlers.Go(func() {
				p.handle(delivery)
				inHand.Delete(delivery.ID)
				<-slots
				wake.Up(p.Wake) // there is room, and the next of its lane is free
			})
		}
		select {
		case <-p.Wake:
			time.Sleep(gatherTime)
		case <-time.After(pollTime):
		case <-ctx.Done():
		}
	}
}

func (p Pump) claim(ctx context.Context, room int) []store.Delivery {
	if room == 0 {
		return nil
	}
	// The claim is not cancelled with ctx: if it were made and its answer lost, nobody would send those deliveries for claimTime.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	now := time.Now()
	claimed, err := p.Outbox.Claim(ctx, p.Endpoint, room, now, now.Add(claimTime))
	if err != nil {
		p.Log.Debug("cannot read the outbox", "error", err)
	}
	return claimed
}

// handle keeps the claim on a delivery for as long as Handle takes.
func (p Pump) handle(d store.Delivery) {
	var (
		mu      sync.Mutex
		renewal *time.Timer // nil once the delivery is handled
	)
	mu.Lock()
	renewal = time.AfterFunc(renewTime, func() {
		mu.Lock()
		defer mu.Unlock()
		if renewal != nil {
			p.Outbox.Retry(d, time.Now().Add(claimTime))
			renewal.Reset(renewTime)
		}
	})
	mu.Unlock()

	again := p.Handle(d)

	mu.Lock()
	defer mu.Unlock()
	renewal.Stop()
	renewal = nil
	if !again.IsZero() {
		p.Outbox.Retry(d, again)
	}
}

// Backoff returns when to try a delivery again. The waits double from first to longest, less up to a quarter by chance.
func Backoff(d store.Delivery, first, longest time.Duration) time.Time {
	wait := min(first<<min(d.Attempts-1, 20), longest)
	return time.Now().Add(wait - rand.N(wait/4))
}
