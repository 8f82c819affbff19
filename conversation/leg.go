package conversation

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/queue"
)

// leg is another call that takes part in a conversation.
type leg struct {
	phone.Call
	operator string // empty for the caller's leg of a callback
	phone    bool   // it was dialled, and is not a browser
	ctx      context.Context
	hangUp   context.CancelFunc
}

// gone is ready once the leg has ended. l may be nil.
func (l *leg) gone() <-chan struct{} {
	if l == nil {
		return nil
	}
	return l.ctx.Done()
}

// hungUp reports whether a leg that has ended was a phone that was put down.
func (l *leg) hungUp() bool { return l.phone && !errors.Is(context.Cause(l.ctx), phone.ErrDropped) }

// request is a command that the call's owner must carry out.
type request struct {
	command
	done chan error
}

// lend gives the call's owner a leg, and returns once the leg has ended or is no longer wanted.
func (c *call) lend(ctx context.Context, l *leg) {
	l.ctx, l.hangUp = context.WithCancel(ctx)
	defer l.hangUp()
	select {
	case c.legs <- l:
		<-l.gone()
	case <-l.gone():
	case <-time.After(connectTime):
	}
}

// ring calls the phone of the ticket's operator, if they have one. Answering accepts the offer.
func (a *attendance) ring(ctx context.Context) {
	t := a.Ticket
	operator, _, _ := a.sb.queues.Board().Operator(t.Operator)
	if operator.Phone == "" {
		return
	}
	ctx, a.stopRinging = context.WithCancel(ctx)
	to := phone.Transfer{To: operator.Phone, From: t.Caller}
	a.running.Go(func() {
		outcome := a.host.Dialer.Dial(ctx, to, func(ctx context.Context, line phone.Call) {
			if a.sb.change(ctx, func(b *queue.Board, now time.Time) error { return b.Accept(t.ID, t.Operator, now) }) == nil {
				a.lend(ctx, &leg{Call: line, operator: t.Operator, phone: true})
			}
		})
		if outcome != phone.Answered && ctx.Err() == nil {
			a.sb.queues.Post(release(t))
		}
	})
}

func (c *call) obey(ctx context.Context, order command) (answer, error) {
	if order.Verb == chatTurn {
		return answer{}, ErrNotFound
	}
	if err := c.authorise(ctx, order, true); err != nil {
		return answer{}, err
	}
	switch order.Verb {
	case inspect:
		return answer{Detail: c.live.read(order.After)}, nil
	case talkIn:
		return c.answerBrowser(ctx, order, func(ctx context.Context, line phone.Call) { c.lend(ctx, &leg{Call: line, operator: order.Who.ID}) })
	case listenIn:
		return c.answerBrowser(ctx, order, c.eavesdrop)
	case write, typing, approve:
		return answer{}, invalid("it is a call, not a chat")
	}
	r := request{order, make(chan error, 1)}
	select {
	case c.requests <- r:
		return answer{}, <-r.done
	case <-c.over:
		return answer{}, ErrNotFound
	case <-time.After(storeTime):
		return answer{}, invalid("the call is being transferred")
	}
}

// interfere carries out a command while the agent has the call.
func (t *talk) interfere(ctx context.Context, c command) (err error) {
	switch c.Verb {
	case end:
		t.exit = &dialog.Exit{Kind: dialog.End, Reason: "operator_ended"}
	case takeOver:
		if err = t.seize(ctx, c.Who); err == nil {
			t.exit = &dialog.Exit{Kind: dialog.Handover, Reason: t.Ticket.Reason}
		}
	default:
		err = invalid("the agent has the call; take it over first")
	}
	return err
}

// answerBrowser has this gateway answer a browser's offer, which may have come through another.
func (c *call) answerBrowser(ctx context.Context, order command, serve phone.Serve) (answer, error) {
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, "/", strings.NewReader(order.Text))
	if err != nil {
		return answer{}, err
	}
	var response capture
	c.sb.Browsers(&response, r, string(order.Verb)+"/"+order.ID, func(phone.Offer) (phone.Serve, error) { return serve, nil })
	return answer{Status: response.status, Body: response.Bytes()}, nil
}

// capture is a response that is passed on as a value.
type capture struct {
	bytes.Buffer
	status int
}

func (*capture) Header() http.Header      { return http.Header{} }
func (c *capture) WriteHeader(status int) { c.status = status }
