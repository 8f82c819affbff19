package sip

import (
	"context"
	"fmt"
	"log/slog"
	"strconv"
	"strings"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/conversation/phone"
	"trunkline/sip/transport"
)

// referrer asks the far end to move its caller, one transfer at a time (RFC 3515). It is a phone.Referrer.
type referrer struct {
	call   *call
	latest *transfer // nil before the first
}

func (f *referrer) busy() bool { return f.latest.open() }

// receiveBye counts an accepted transfer as answered, since some peers take the caller away without a report.
func (f *referrer) receiveBye() {
	if f.busy() && f.latest.accepted {
		f.latest.settle(phone.Answered)
	}
}

func (f *referrer) close() { f.latest.settle(phone.Failed) }

// transfer is one request to move the caller.
type transfer struct {
	forms      []sipgo.Uri // the ways to write its target that have not been tried
	endContext map[string]string
	exchange   *exchange
	accepted   bool                 // the far end is at work on it
	result     chan<- phone.Outcome // nil once it is settled
	deadline   alarm
}

func (t *transfer) open() bool { return t != nil && t.result != nil }

func (t *transfer) settle(outcome phone.Outcome) {
	if t.open() {
		t.result <- outcome
		t.result = nil
		t.deadline.stop()
	}
}

// Refer asks the far end to move its caller. See phone.Referrer. If the far end
// takes the caller and hangs up, the outcome is ready before the call's context ends.
func (f *referrer) Refer(ctx context.Context, to phone.Transfer) phone.Outcome {
	c := f.call
	target, err := parseTarget(to.To)
	if err != nil {
		c.log(slog.LevelWarn, "transfer failed", "why", err)
		return phone.Failed
	}
	result := make(chan phone.Outcome, 1)
	t := &transfer{result: result}
	posted := c.mailbox.post(func() { f.start(t, target, to.Context) })
	if !posted {
		return phone.Failed
	}
	select {
	case outcome := <-result:
		return outcome
	case <-ctx.Done():
		c.mailbox.post(func() { t.settle(phone.Failed) }) // if the call is over, it is settled already
		return <-result
	}
}

func (f *referrer) start(t *transfer, target sipgo.Uri, endContext map[string]string) {
	c := f.call
	if c.ended || f.busy() {
		t.settle(phone.Failed)
		return
	}
	f.latest = t
	t.deadline.set(&c.mailbox, c.server.config.RingTimeout, func() { t.settle(phone.NoAnswer) })
	t.forms, t.endContext = f.targetForms(target), endContext
	f.send(t)
}

// targetForms returns the ways to write a target in Refer-To, in the order to try them. Asterisk refuses a
// tel: URI. But a carrier dials a sip: URI as a number only at its own host, which is known for a trunk with a server.
func (f *referrer) targetForms(target sipgo.Uri) []sipgo.Uri {
	c := f.call
	if target.Scheme != "tel" {
		return []sipgo.Uri{target}
	}
	number := NormalizeNumber(target.String(), c.server.config.Region)
	if c.trunk.server != nil {
		return []sipgo.Uri{c.trunk.numberURI(number), target}
	}
	host := strings.TrimSuffix(c.dialog.peer.Addr.String(), fmt.Sprint(":", c.dialog.peer.Addr.Port()))
	return []sipgo.Uri{target, {Scheme: "sip", User: escape(number), Host: host, UriParams: sipgo.HeaderParams{{K: "user", V: "phone"}}}}
}

func (f *referrer) send(t *transfer) {
	c := f.call
	target := t.forms[0]
	t.forms = t.forms[1:]
	request := c.requests.next(c.dialog, sipgo.REFER)
	// Within the URI, the header reaches the target (RFC 7433 §4.1), but a tel: URI cannot hold one.
	if name, value := c.endContext(t.endContext); value != "" && target.Scheme == "tel" {
		request.AppendHeader(sipgo.NewHeader(name, value))
	} else if value != "" {
		target.Headers.Add(name, escape(value))
	}
	request.AppendHeader(&sipgo.ReferToHeader{Address: target})
	request.AppendHeader(&sipgo.ReferredByHeader{Address: c.dialog.local.Address})
	request.AppendHeader(c.contact(c.dialog.peer))
	t.exchange = c.requests.send(c.dialog, request, func(_ *exchange, response transport.Response) { f.receiveResponse(t, response) })
}

func (f *referrer) receiveResponse(t *transfer, response transport.Response) {
	switch status := response.StatusCode; {
	case response.IsProvisional() || !t.open():
	case response.IsSuccess():
		t.accepted = true
	case len(t.forms) > 0 && (status == sipgo.StatusBadRequest || status == statusUnsupportedScheme):
		f.send(t)
	case status == sipgo.StatusForbidden || status == sipgo.StatusGlobalDecline:
		f.fail(phone.Declined, failureOf(response))
	case outcomeOf(status) == phone.Busy:
		f.fail(phone.Busy, failureOf(response))
	default:
		f.fail(phone.Failed, failureOf(response))
	}
}

func (f *referrer) fail(outcome phone.Outcome, why error) {
	f.call.log(levelOf(outcome), "transfer failed", "why", why)
	f.latest.settle(outcome)
}

// receiveNotify takes a report on a transfer, which may come before the REFER's own response.
func (f *referrer) receiveNotify(r *transport.Request) {
	event, params := cutParams(header(r, "Event"))
	t := f.latest
	switch {
	case !strings.EqualFold(event, "refer"):
		r.Respond(statusBadEvent)
		return
	case t == nil:
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
		return
	}
	r.Respond(sipgo.StatusOK)
	if id := params["id"]; id != "" && id != strconv.Itoa(int(t.exchange.request.CSeq().SeqNo)) {
		return // it is about an earlier transfer
	}
	t.accepted = true
	status := fragmentStatus(r.Body())
	_, state := cutParams(header(r, "Subscription-State"))
	switch {
	case status/100 == 2 && !t.open():
		f.call.hangUp(nil) // we had given up, but the caller has gone
	case status/100 == 2:
		t.settle(phone.Answered)
	case status >= 300:
		f.fail(outcomeOf(status), refusal{status: status, reason: transport.Reason(status)})
	case state["reason"] == "rejected":
		t.settle(phone.Declined)
	}
}

// fragmentStatus returns the status that a message/sipfrag body starts with, or 0.
func fragmentStatus(body []byte) int {
	fields := strings.Fields(string(body))
	if len(fields) < 2 || !strings.EqualFold(fields[0], "SIP/2.0") {
		return 0
	}
	status, _ := strconv.Atoi(fields[1])
	return status
}
