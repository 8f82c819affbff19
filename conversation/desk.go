package conversation

import (
	"context"
	"errors"
	"net/http"
	"time"

	"trunkline/queue"
)

// Desk is what operators and supervisors work through. It reaches conversations on every node, and is safe for
// concurrent use. Methods that take no Person check no role: whoever calls them does.
type Desk struct{}

var errNoDesk = errors.New("the desk is not running")

// Watch shows an operator their desk until ctx ends or show fails: a View at once and whenever it changes, and the
// Detail of each offer and conversation in it. The operator is online while a Watch runs, and ten seconds longer,
// so that a page can reload; after that their conversations return to the head of the queue.
func (d *Desk) Watch(ctx context.Context, who Person, show func(Event) error) error { return errNoDesk }

// Follow shows one conversation's Detail, at once and whenever it changes, until the Phase is Ended, ctx ends or show fails.
// A supervisor may follow any conversation; an operator their own, and chats that nobody has.
func (d *Desk) Follow(ctx context.Context, who Person, id string, show func(Detail) error) error {
	return errNoDesk
}

// SetPresence makes an operator queue.Available or queue.Away. It starts as Away, and is remembered.
func (d *Desk) SetPresence(ctx context.Context, who Person, presence queue.Presence) error {
	return errNoDesk
}

// Accept takes an offer. For a call, Talk must follow within 20 seconds. A SIP phone accepts by answering.
func (d *Desk) Accept(ctx context.Context, who Person, id string) error { return errNoDesk }

// Decline passes an offer on to the next operator.
func (d *Desk) Decline(ctx context.Context, who Person, id string) error { return errNoDesk }

// TakeOver gives who a conversation that is with the agent or in a queue, and the agent stops.
// Only a supervisor can take one from another operator. For a call, Talk must follow.
func (d *Desk) TakeOver(ctx context.Context, who Person, id string) error { return errNoDesk }

// Write sends up to 2,000 characters to a chat's caller, and returns once they are stored. It takes over a chat that nobody has.
func (d *Desk) Write(ctx context.Context, who Person, id, text string) error { return errNoDesk }

// Typing tells a chat's caller that their operator is writing.
func (d *Desk) Typing(ctx context.Context, who Person, id string) error { return errNoDesk }

// Hold plays music to a call's caller, or joins them to the operator again. Muting is the browser's own.
func (d *Desk) Hold(ctx context.Context, who Person, id string, held bool) error { return errNoDesk }

// Transfer sends a conversation on, and frees the operator.
func (d *Desk) Transfer(ctx context.Context, who Person, id string, to Destination) error {
	return errNoDesk
}

// End ends a conversation. A leg that hangs up without it has dropped, and its caller returns to the head of the queue.
func (d *Desk) End(ctx context.Context, who Person, id string) error { return errNoDesk }

// Approve runs the open steps of an email's plan, once. The next Detail shows their results.
func (d *Desk) Approve(ctx context.Context, who Person, id string) error { return errNoDesk }

// Talk makes a browser the operator's leg of a call that they have accepted. It answers the requests of /v1/call.js as
// rtc.Server.Serve does (GET for the ICE servers, POST with the offer), so route both methods to it. It takes the request,
// and not a phone.Call, because the browser's media must go to the node that has the call, which may be another.
func (d *Desk) Talk(w http.ResponseWriter, r *http.Request, who Person, id string) {
	http.Error(w, errNoDesk.Error(), http.StatusServiceUnavailable)
}

// Listen is Talk for a supervisor, who hears both sides of a call in any phase and is not heard.
func (d *Desk) Listen(w http.ResponseWriter, r *http.Request, who Person, id string) {
	d.Talk(w, r, who, id)
}

// Figures returns the live state of the queues and operators. It reads memory only, so it may be polled.
func (d *Desk) Figures() queue.Figures { return queue.Figures{} }

// Live returns the conversations that are waiting or with operators, and the newest 200 that are with agents.
func (d *Desk) Live(ctx context.Context) ([]Item, error) { return nil, errNoDesk }

// Targets returns the names that a Destination's Target may have.
func (d *Desk) Targets() []string { return nil }

// Queues returns the queues in order of id.
func (d *Desk) Queues() []queue.Queue { return nil }

// SaveQueue adds or replaces a queue. A fault in it is an ErrInvalid that names the field.
func (d *Desk) SaveQueue(ctx context.Context, q queue.Queue) error { return errNoDesk }

// DeleteQueue removes a queue. It is ErrInvalid while the queue has conversations, or another overflows to it.
func (d *Desk) DeleteQueue(ctx context.Context, id string) error { return errNoDesk }

// Operators returns the operators in order of id.
func (d *Desk) Operators() []queue.Operator { return nil }

// SaveOperator adds or replaces an operator. A fault in it is an ErrInvalid that names the field.
func (d *Desk) SaveOperator(ctx context.Context, o queue.Operator) error { return errNoDesk }

// DeleteOperator removes an operator. Their conversations return to the head of the queue.
func (d *Desk) DeleteOperator(ctx context.Context, id string) error { return errNoDesk }

// Leads returns up to limit leads, newest first, that were created before a time; the zero time is now.
func (d *Desk) Leads(ctx context.Context, before time.Time, limit int) ([]Lead, error) {
	return nil, errNoDesk
}

// MarkLead sets the two marks that people give a lead.
func (d *Desk) MarkLead(ctx context.Context, conversation string, verified, done bool) error {
	return errNoDesk
}

// DeleteLead removes a lead.
func (d *Desk) DeleteLead(ctx context.Context, conversation string) error { return errNoDesk }
