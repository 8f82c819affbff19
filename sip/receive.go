package sip

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"strings"
	"time"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// REFER is missing from methods, because Teams hands its transfers to a peer that lists it.
const (
	methods    = "INVITE, ACK, BYE, CANCEL, OPTIONS, INFO, UPDATE, PRACK, NOTIFY"
	extensions = "timer, 100rel, replaces"
	bodyTypes  = "application/sdp, multipart/mixed, application/dtmf-relay, application/dtmf"
)

// Statuses that sipgo has no name for.
const (
	statusUnsupportedScheme = 416
	statusIntervalTooSmall  = 422
	statusBadEvent          = 489
)

// receive takes each new request, on the goroutine that read it. What is
// refused here leaves no state behind.
func (s *Server) receive(r *transport.Request) {
	if r.InDialog || r.IsCancel() {
		if c := s.call(r.Tag); c != nil {
			c.deliver(r, c.receive)
			return
		}
	}
	ip := r.Peer.Addr.Addr()
	switch {
	case r.IsAck():
	case !slices.ContainsFunc(s.trunks, func(t *trunk) bool { return t.mayCallFrom(ip) }):
		s.refusePeer(r, "its address is in no trunk")
	case r.InDialog:
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
	case r.IsInvite():
		s.receiveInvite(r)
	case r.Method == sipgo.OPTIONS && s.draining.Load():
		r.Respond(sipgo.StatusServiceUnavailable)
	case r.Method == sipgo.OPTIONS:
		s.answerOptions(r)
	default:
		refuseMethod(r)
	}
}

func (s *Server) knows(ip netip.Addr) bool {
	return slices.ContainsFunc(s.trunks, func(t *trunk) bool { return t.at(ip) })
}

// refusePeer sends 403. Scanners are many, so it warns at most once a minute.
func (s *Server) refusePeer(r *transport.Request, why string) {
	r.Respond(sipgo.StatusForbidden)
	level, now, last := slog.LevelDebug, time.Now().Unix(), s.refusalLogged.Load()
	firstThisMinute := now-last >= 60 && s.refusalLogged.CompareAndSwap(last, now)
	if firstThisMinute {
		level = slog.LevelWarn
	}
	s.log.Log(context.Background(), level, "SIP peer refused", "peer", r.Peer.Addr, "why", why)
}

func (s *Server) answerOptions(r *transport.Request) {
	r.Respond(sipgo.StatusOK,
		&sipgo.ContactHeader{Address: s.endpoint.Contact(r.Peer)},
		sipgo.NewHeader("Allow", methods), sipgo.NewHeader("Supported", extensions), sipgo.NewHeader("Accept", bodyTypes))
}

// refuseMethod answers a request that has no use where it arrived.
func refuseMethod(r *transport.Request) {
	switch r.Method {
	case sipgo.BYE, sipgo.CANCEL, sipgo.INFO, sipgo.UPDATE, sipgo.PRACK, sipgo.NOTIFY:
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
	case sipgo.REGISTER, sipgo.SUBSCRIBE, sipgo.PUBLISH, sipgo.MESSAGE, sipgo.REFER:
		r.Respond(sipgo.StatusMethodNotAllowed, sipgo.NewHeader("Allow", methods))
	default:
		r.Respond(sipgo.StatusNotImplemented, sipgo.NewHeader("Allow", methods))
	}
}

func (s *Server) receiveInvite(r *transport.Request) {
	t := s.authenticate(r)
	switch {
	case t == nil:
	case unsupportedExtensions(r) != "":
		refuseExtensions(r)
	case !slices.Contains([]string{"sip", "sips", "tel"}, r.Recipient.Scheme):
		r.Respond(statusUnsupportedScheme)
	case header(r, "Replaces") != "":
		s.receiveReplacement(r, t)
	case s.draining.Load() || s.admit == nil || s.Hooks.Busy != nil && s.Hooks.Busy():
		r.Respond(sipgo.StatusServiceUnavailable)
	default:
		s.startIncoming(r, t)
	}
}

// unsupportedExtensions lists what a request requires and we lack.
func unsupportedExtensions(r *transport.Request) string {
	lacking := slices.DeleteFunc(list(r, "Require"), func(option string) bool {
		return slices.Contains(strings.Split(extensions, ", "), strings.ToLower(option))
	})
	return strings.Join(lacking, ", ")
}

func refuseExtensions(r *transport.Request) {
	r.Respond(sipgo.StatusBadExtension, sipgo.NewHeader("Unsupported", unsupportedExtensions(r)))
}

func (s *Server) startIncoming(r *transport.Request, t *trunk) {
	c := s.newCall(t, r.CallID().Value())
	r.Begin()
	err := s.start(c, r.Tag, incoming, func() { c.answerer.receiveInvite(r) })
	switch {
	case errors.Is(err, errDuplicate): // the same INVITE by another path (RFC 3261 §8.2.2.2)
		r.Respond(sipgo.StatusLoopDetected)
	case err != nil:
		c.refuse(r, sipgo.StatusServiceUnavailable, err)
	}
}

func (s *Server) receiveReplacement(r *transport.Request, t *trunk) {
	_, params := cutParams(header(r, "Replaces"))
	c := s.call(params["to-tag"])
	if c == nil || c.trunk != t {
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
		return
	}
	c.deliver(r, c.answerer.receiveReplacement)
}
