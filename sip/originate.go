package sip

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"slices"
	"strings"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/conversation/phone"
)

// The statuses of a call that its callee does not want (RFC 8197), and of one that an intermediary has blocked (RFC 8688).
const statusUnwanted, statusRejected = 607, 608

// DiallingTrunks returns the trunks that can place calls to numbers, the default first.
func (c Config) DiallingTrunks() []Trunk {
	return slices.DeleteFunc(slices.Clone(c.Trunks), func(t Trunk) bool { return t.Server == "" })
}

// Originate implements phone.Originator. Unlike a transfer, such a call keeps to sip.max_calls and to the trunk's.
func (s *Server) Originate(ctx context.Context, trunkName, number string, answered func(phone.Offer) phone.Serve) phone.Result {
	err := s.originate(ctx, trunkName, number, answered)
	if err == nil {
		return phone.Result{Outcome: phone.Answered, Status: sipgo.StatusOK}
	}
	result := phone.Result{Outcome: phone.Failed, Detail: err.Error()}
	if refused, ok := errors.AsType[refusal](err); ok {
		result = refused.result()
	} else if errors.Is(err, errNoAnswer) || ctx.Err() != nil {
		result = phone.Result{Outcome: phone.NoAnswer}
	}
	level := levelOf(result.Outcome)
	if result.Blocked || result.Misconfigured {
		level = slog.LevelWarn
	}
	s.log.Log(ctx, level, "outbound call not answered", "why", err)
	return result
}

func (s *Server) originate(ctx context.Context, trunkName, number string, answered func(phone.Offer) phone.Serve) error {
	i := slices.IndexFunc(s.trunks, func(t *trunk) bool { return t.server != nil && (trunkName == "" || t.Name == trunkName) })
	if i < 0 {
		return errors.New("no such trunk has a server; a new one needs a restart")
	}
	t := s.trunks[i]
	target, err := parseTarget("tel:" + number)
	if err != nil {
		return err
	}
	target, hops, err := s.route(ctx, t, target)
	if err != nil {
		return err
	}
	c, from := s.newCall(t, rand.Text()), t.callingNumbers("", t.Number)[0]
	if err := c.connect(ctx, target, phone.Transfer{From: from}, hops, originated); err != nil {
		return err
	}
	c.serveDialled(ctx, answered(phone.Offer{Channel: "sip", ID: c.id, Trunk: t.Name, From: from, To: number}))
	return nil
}

func (r refusal) result() phone.Result {
	result := phone.Result{Outcome: outcomeOf(r.status), Status: r.status, Detail: r.reason, RetryAfter: r.retryAfter}
	switch r.status {
	case sipgo.StatusNotFound, sipgo.StatusGone, sipgo.StatusAddressIncomplete, sipgo.StatusGlobalDoesNotExistAnywhere:
		result.Outcome = phone.BadNumber
	case sipgo.StatusUnauthorized, sipgo.StatusForbidden, sipgo.StatusProxyAuthRequired, sipgo.StatusNotAcceptableHere:
		result.Outcome, result.Misconfigured = phone.Declined, true
	case statusUnwanted:
		result.Unwanted = true
	}
	// In the United States a network that blocks a call answers "603 Network Blocked", and its Reason header says where to appeal.
	result.Blocked = r.status == statusRejected || r.status == sipgo.StatusGlobalDecline && strings.EqualFold(r.reason, "Network Blocked")
	if result.Blocked && r.explanation != "" {
		result.Detail += "; " + r.explanation
	}
	return result
}
