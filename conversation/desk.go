package conversation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"trunkline/queue"
)

// maxOffer is more than web/rtc takes of a browser's offer, so that it is the one to refuse a longer.
const maxOffer = 128 << 10

// Desk is what operators and supervisors work through. It reaches conversations on every node, and is safe for
// concurrent use. Methods that take no Person check no role: whoever calls them does.
type Desk struct{ sb *Switchboard }

func (d *Desk) order(ctx context.Context, c command) error {
	_, err := d.sb.send(ctx, c)
	return err
}

// SetPresence makes an operator queue.Available or queue.Away. It starts as Away, and is remembered.
func (d *Desk) SetPresence(ctx context.Context, who Person, presence queue.Presence) error {
	return d.sb.change(ctx, func(b *queue.Board, now time.Time) error {
		b.Enrol(who.ID, who.Name, now)
		return b.Choose(who.ID, presence, now)
	})
}

// Accept takes an offer. For a call, Talk must follow within 20 seconds. A SIP phone accepts by answering.
func (d *Desk) Accept(ctx context.Context, who Person, id string) error {
	return d.sb.change(ctx, func(b *queue.Board, now time.Time) error { return b.Accept(id, who.ID, now) })
}

// Decline passes an offer on to the next operator.
func (d *Desk) Decline(ctx context.Context, who Person, id string) error {
	return d.sb.change(ctx, func(b *queue.Board, now time.Time) error { return b.Release(id, who.ID, now) })
}

// TakeOver gives who a conversation that is with the agent or in a queue, and the agent stops.
// Only a supervisor can take one from another operator. For a call, Talk must follow.
func (d *Desk) TakeOver(ctx context.Context, who Person, id string) error {
	return d.order(ctx, command{Verb: takeOver, ID: id, Who: who})
}

// Write sends up to 2,000 characters to a chat's caller, and returns once they are stored. It takes over a chat that nobody has.
func (d *Desk) Write(ctx context.Context, who Person, id, text string) error {
	if strings.TrimSpace(text) == "" || utf8.RuneCountInString(text) > MaxMessage {
		return invalid(fmt.Sprintf("a message has from 1 to %d characters", MaxMessage))
	}
	return d.order(ctx, command{Verb: write, ID: id, Who: who, Text: text})
}

// Typing tells a chat's caller that their operator is writing.
func (d *Desk) Typing(ctx context.Context, who Person, id string) error {
	return d.order(ctx, command{Verb: typing, ID: id, Who: who})
}

// Hold plays music to a call's caller, or joins them to the operator again. Muting is the browser's own.
func (d *Desk) Hold(ctx context.Context, who Person, id string, held bool) error {
	return d.order(ctx, command{Verb: hold, ID: id, Who: who, Held: held})
}

// Transfer sends a conversation on, and frees the operator.
func (d *Desk) Transfer(ctx context.Context, who Person, id string, to Destination) error {
	switch to {
	case Destination{}:
	case Destination{Queue: to.Queue}, Destination{Operator: to.Operator}, Destination{Target: to.Target}, Destination{Agent: true}:
		return d.order(ctx, command{Verb: transfer, ID: id, Who: who, To: to})
	}
	return invalid("name one place to transfer to")
}

// End ends a conversation. A leg that hangs up without it has dropped, and its caller returns to the head of the queue.
func (d *Desk) End(ctx context.Context, who Person, id string) error {
	return d.order(ctx, command{Verb: end, ID: id, Who: who})
}

// Approve runs the open steps of an email's plan, once. The next Detail shows their results.
func (d *Desk) Approve(ctx context.Context, who Person, id string) error {
	return d.order(ctx, command{Verb: approve, ID: id, Who: who})
}

// Talk makes a browser the operator's leg of a call that they have accepted. It answers the requests of /v1/call.js as
// rtc.Server.Serve does (GET for the ICE servers, POST with the offer), so route both methods to it. It takes the request,
// and not a phone.Call, because the browser's media must go to the node that has the call, which may be another.
func (d *Desk) Talk(w http.ResponseWriter, r *http.Request, who Person, id string) {
	d.connect(w, r, command{Verb: talkIn, ID: id, Who: who})
}

// Listen is Talk for a supervisor, who hears both sides of a call in any phase and is not heard.
func (d *Desk) Listen(w http.ResponseWriter, r *http.Request, who Person, id string) {
	d.connect(w, r, command{Verb: listenIn, ID: id, Who: who})
}

func (d *Desk) connect(w http.ResponseWriter, r *http.Request, c command) {
	if r.Method != http.MethodPost {
		d.sb.Browsers(w, r, "", nil)
		return
	}
	var a answer
	offer, err := io.ReadAll(io.LimitReader(r.Body, maxOffer))
	if c.Text = string(offer); err == nil {
		a, err = d.sb.send(r.Context(), c)
	}
	if err != nil {
		var message string
		a.Status, message = Explain(err)
		a.Body, _ = json.Marshal(map[string]string{"error": message})
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(a.Status)
	_, _ = w.Write(a.Body) // fails only if the browser has gone
}

// Explain returns the HTTP status of an error of the desk or of a chat, and a message that is fit to show.
func Explain(err error) (status int, message string) {
	switch {
	case errors.Is(err, ErrNotFound):
		return http.StatusNotFound, err.Error()
	case errors.Is(err, ErrNotYours):
		return http.StatusConflict, err.Error()
	case errors.Is(err, ErrInvalid):
		return http.StatusUnprocessableEntity, err.Error()
	}
	return http.StatusServiceUnavailable, "the gateway or its database is not answering; try again shortly"
}
