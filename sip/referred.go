package sip

import (
	"cmp"
	"fmt"
	"strings"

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

// receiveRefer takes a transfer on a call placed with OnRefer. Other calls
// refuse it, because their targets come from configuration only.
func (c *call) receiveRefer(r *transport.Request) {
	targets := list(r, "Refer-To")
	if c.onRefer == nil {
		refuseMethod(r)
		return
	}
	if len(targets) != 1 {
		r.Respond(sipgo.StatusBadRequest)
		return
	}
	r.Respond(sipgo.StatusAccepted, c.contact(r.Peer))
	target, id := printable(addressURI(targets[0])), r.CSeq().SeqNo
	c.notify(id, sipgo.StatusTrying)
	c.server.serving.Go(func() {
		status := cmp.Or(outcomeStatuses[c.onRefer(target)], sipgo.StatusServiceUnavailable)
		c.mailbox.post(func() { c.notify(id, status) })
	})
}

func (c *call) notify(id uint32, status int) {
	if c.ended {
		return
	}
	state := "active;expires=" + inSeconds(c.server.config.RingTimeout)
	if status >= 200 {
		state = "terminated;reason=noresource"
	}
	request := c.request(c.dialog, sipgo.NOTIFY)
	request.AppendHeader(c.contact(c.dialog.peer))
	request.AppendHeader(sipgo.NewHeader("Event", fmt.Sprint("refer;id=", id)))
	request.AppendHeader(sipgo.NewHeader("Subscription-State", state))
	setBody(request, "message/sipfrag;version=2.0", fmt.Appendf(nil, "SIP/2.0 %d %s\r\n", status, transport.Reason(status)))
	c.send(c.dialog, request, nil)
}

// addressURI returns the URI in an address, without its display name and parameters.
func addressURI(address string) string {
	address, _ = cutParams(address)
	return strings.TrimSuffix(address[strings.LastIndexByte(address, '<')+1:], ">")
}
