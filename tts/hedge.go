package tts

import (
	"context"
	"time"

	"trunkline/internal/failover"
)

// Reply ties together the clauses of one reply, which are asked for one at a time.
// They stay with the provider that spoke the last, so that the voice changes between replies if it can.
type Reply struct {
	// InHand is how much of the reply is ready and not yet played. A clause is hedged only when half of that has run out.
	InHand   time.Duration
	provider int
}

// hedged says a clause, and asks a second provider too if the first is late with it.
func (c *Chain) hedged(ctx context.Context, request Request, emit func(Chunk)) error {
	reply := request.Reply
	if reply == nil {
		reply = new(Reply)
	}
	job := failover.Job{Prefer: reply.provider, Slack: reply.InHand / 2}
	return c.speaking(request).Hedge(ctx, job, func(ctx context.Context, i int, watchdog *failover.Watchdog) error {
		return c.speak(ctx, i, request, watchdog, func(chunk Chunk) {
			if watchdog.Claim() {
				reply.provider = i
				emit(chunk)
			}
		})
	})
}
