package sip

import (
	"cmp"
	"fmt"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/conversation/phone"
	"trunkline/sip/transport"
)

var outcomeStatuses = map[phone.Outcome]int{
	phone.Answered: sipgo.StatusOK,
	phone.Busy:     sipgo.StatusBusyHere,
	phone.NoAnswer: sipgo.StatusTemporarilyUnavailable,
	phone.Declined: sipgo.StatusGlobalDecline,
}

// referee takes the far end's transfers on a call placed with OnRefer. Other calls
// refuse them, because their targets come from configuration only.
type referee struct {
	call    *call
	onRefer func(target string) phone.Outcome // may be nil
}

func (f *referee) accepts() bool { return f.onRefer != nil }

func (f *referee) receiveRefer(r *transport.Request) {
	c := f.call
	targets := list(r, "Refer-To")
	if !f.accepts() {
		refuseMethod(r)
		return
	}
	if len(targets) != 1 {
		r.Respond(sipgo.StatusBadRequest)
		return
	}
	r.Respond(sipgo.StatusAccepted, c.contact(r.Peer))
	target, id := printable(addressURI(targets[0])), r.CSeq().SeqNo
	f.notify(id, sipgo.StatusTrying)
	c.server.serving.Go(func() {
		status := cmp.Or(outcomeStatuses[f.onRefer(target)], sipgo.StatusServiceUnavailable)
		c.mailbox.post(func() { f.notify(id, status) })
	})
}

func (f *referee) notify(id uint32, status int) {
	c := f.call
	if c.ended {
		return
	}
	state := "active;expires=" + inSeconds(c.server.config.RingTimeout)
	if status >= 200 {
		state = "terminated;reason=noresource"
	}
	request := c.requests.next(c.dialog, sipgo.NOTIFY)
	request.AppendHeader(c.contact(c.dialog.peer))
	request.AppendHeader(sipgo.NewHeader("Event", fmt.Sprint("refer;id=", id)))
	request.AppendHeader(sipgo.NewHeader("Subscription-State", state))
	setBody(request, "message/sipfrag;version=2.0", fmt.Appendf(nil, "SIP/2.0 %d %s\r\n", status, transport.Reason(status)))
	c.requests.send(c.dialog, request, nil)
}
