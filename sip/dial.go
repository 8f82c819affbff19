package sip

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/conversation/phone"
	"trunkline/sip/transport"
)

// PlaceOptions shape a call made by Place.
type PlaceOptions struct {
	// From is the calling number or user name. Empty is anonymous.
	From string
	// OnRefer, if not nil, accepts transfers. It gets the Refer-To URI, with any
	// headers in it, and its outcome is reported to the far end. It may block.
	OnRefer func(target string) phone.Outcome
}

// Place calls a URI. If it is answered, Place runs serve on it and returns nil
// once it is over; the call's Line is a *media.Stream. The error of a refused
// call names the status. Ending ctx cancels or hangs up the call.
func (s *Server) Place(ctx context.Context, uri string, options PlaceOptions, serve phone.Serve) error {
	if err := s.place(ctx, phone.Transfer{To: uri, From: options.From}, options.OnRefer, serve); err != nil {
		return fmt.Errorf("call %s: %w", uri, err)
	}
	return nil
}

// Dial calls a target through the trunk that serves it, or directly if none
// does. See phone.Dialer. A call that ctx cancels while it rings is NoAnswer.
func (s *Server) Dial(ctx context.Context, to phone.Transfer, serve phone.Serve) phone.Outcome {
	err := s.place(ctx, to, nil, serve)
	var refused refusal
	outcome := phone.Failed
	switch {
	case err == nil:
		return phone.Answered
	case errors.As(err, &refused):
		outcome = outcomeOf(refused.status)
	case errors.Is(err, errNoAnswer) || ctx.Err() != nil:
		outcome = phone.NoAnswer
	}
	s.log.Log(ctx, levelOf(outcome), "dialled call not answered", "to", to.To, "why", err)
	return outcome
}

var errNoAnswer = errors.New("nobody answered within sip.ring_timeout")

// refusal is a final response other than 2xx.
type refusal struct {
	status int
	reason string
	// ofCallingNumber says that the number in From may be the cause.
	ofCallingNumber bool
	explanation     string // the Reason header
	retryAfter      time.Duration
}

func (r refusal) Error() string { return fmt.Sprintf("refused with %d %s", r.status, r.reason) }

// failureOf returns the error that a failed response stands for.
func failureOf(response transport.Response) error {
	if response.Err != nil {
		return response.Err
	}
	const twilioInvalidCallerID = "32204"
	ofNumber := response.StatusCode == sipgo.StatusForbidden || strings.HasPrefix(header(response, "X-Twilio-Error"), twilioInvalidCallerID)
	var seconds uint32
	_, _ = fmt.Sscanf(header(response, "Retry-After"), "%d", &seconds) // it is optional, and a comment may follow the number
	return refusal{response.StatusCode, printable(response.Reason), ofNumber, printable(header(response, "Reason")), time.Duration(seconds) * time.Second}
}

// outcomeOf returns the outcome that a call's final status stands for.
func outcomeOf(status int) phone.Outcome {
	switch status {
	case sipgo.StatusBusyHere, sipgo.StatusGlobalBusyEverywhere:
		return phone.Busy
	case sipgo.StatusRequestTimeout, sipgo.StatusTemporarilyUnavailable, sipgo.StatusRequestTerminated:
		return phone.NoAnswer
	case sipgo.StatusGlobalDecline, statusUnwanted, statusRejected:
		return phone.Declined
	}
	if status/100 == 2 {
		return phone.Answered
	}
	return phone.Failed
}

// levelOf returns the level at which an outcome is logged. Only a failure may need somebody to act.
func levelOf(outcome phone.Outcome) slog.Level {
	if outcome == phone.Failed {
		return slog.LevelWarn
	}
	return slog.LevelDebug
}

func (s *Server) place(ctx context.Context, to phone.Transfer, onRefer func(string) phone.Outcome, serve phone.Serve) error {
	target, err := parseTarget(to.To)
	if err := cmp.Or(err, context.Cause(ctx)); err != nil {
		return err
	}
	t := s.trunkTo(target)
	target, hops, err := s.route(ctx, t, target)
	if err != nil {
		return err
	}
	var c *call
	for _, shown := range t.callingNumbers(to.From, ownNumber(ctx, t)) {
		c = s.newCall(t, rand.Text())
		c.referee.onRefer, to.From = onRefer, shown
		err = c.connect(ctx, target, to, hops, outgoing)
		if refused, ok := errors.AsType[refusal](err); !ok || !refused.ofCallingNumber {
			break
		}
	}
	if err != nil {
		return err
	}
	c.serveDialled(ctx, serve)
	return nil
}

// serveDialled serves an outgoing call that has been answered, until it is over.
func (c *call) serveDialled(ctx context.Context, serve phone.Serve) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(c.ctx, func() { cancel(context.Cause(c.ctx)) })()
	c.serve(ctx, serve)
	c.awaitEnd()
}

// connect starts an outgoing call, and waits until it is answered or has failed.
func (c *call) connect(ctx context.Context, target sipgo.Uri, to phone.Transfer, hops []transport.Hop, placed direction) error {
	tag, result := rand.Text(), make(chan error, 1)
	c.trace = c.server.joinTrace(ctx, c.id)
	g := &dialler{call: c, untried: hops, result: result}
	if err := c.server.start(c, tag, placed, func() { g.start(target, to, tag) }); err != nil {
		return err
	}
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
		c.mailbox.post(func() { c.hangUp(nil) })
		return context.Cause(ctx)
	}
}

// ownNumber returns our number on a trunk: its configured one, or else the one that the call being transferred came to.
func ownNumber(ctx context.Context, t *trunk) string {
	came := arrivalOf(ctx)
	if t.Number == "" && came.trunk == t && t.server != nil && strings.HasPrefix(came.called, "+") {
		return came.called
	}
	return t.Number
}

// route returns a target as its trunk wants it written, and the addresses to try.
func (s *Server) route(ctx context.Context, t *trunk, target sipgo.Uri) (sipgo.Uri, []transport.Hop, error) {
	next := target
	if t.serves(target) {
		next = *t.server
	}
	if next.Scheme == "tel" {
		return target, nil, errors.New("no trunk can dial a tel: target; give one a server")
	}
	if target.Scheme == "tel" {
		target = t.numberURI(NormalizeNumber(target.String(), s.config.Region))
	}
	network := transport.Network(next, transport.Network(target, transport.UDP))
	if transport.Network(target, "") == transport.TLS {
		network = transport.TLS
	}
	hops, err := s.endpoint.Resolve(ctx, next, network)
	return target, hops, err
}
