package call

import (
	"context"
	"errors"
	"time"

	"trunkline/conversation/live"
	"trunkline/conversation/phone"
)

// connectTime is how long an operator who has accepted a call has to connect their leg.
const connectTime = 20 * time.Second

// leg is another call that takes part in a conversation.
type leg struct {
	phone.Call
	// One of operator and supervisor is set, or neither for the caller's leg of a callback.
	operator   string
	supervisor *live.Supervisor
	dialled    bool // it is a phone, and not a browser
	held       bool // by its own phone
	ctx        context.Context
	hangUp     context.CancelFunc
}

// gone is ready once the leg has ended. l may be nil.
func (l *leg) gone() <-chan struct{} {
	if l == nil {
		return nil
	}
	return l.ctx.Done()
}

// holds carries the hold state of the leg's own phone, when that changes. l may be nil.
func (l *leg) holds() <-chan bool {
	if l == nil {
		return nil
	}
	return l.Held
}

// hungUp reports whether a leg that has ended was a phone that was put down.
func (l *leg) hungUp() bool { return l.dialled && !errors.Is(context.Cause(l.ctx), phone.ErrDropped) }

// offerLeg gives the call's owner a leg, and returns once the leg has ended or is no longer wanted.
func (c *Call) offerLeg(ctx context.Context, l *leg) {
	l.ctx, l.hangUp = context.WithCancel(ctx)
	defer l.hangUp()
	select {
	case c.legs <- l:
		select {
		case <-l.gone():
		case <-c.over:
		}
	case <-l.gone():
	case <-c.over:
	case <-time.After(connectTime):
	}
}
