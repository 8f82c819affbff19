// Package phone is what a voice channel and a conversation know of each other.
// It has no goroutines.
package phone

import (
	"context"
	"errors"
	"time"

	"trunkline/internal/refusal"
	"trunkline/media"
)

// Offer describes a call before it is answered.
type Offer struct {
	Channel string            // "sip", "rtc", "twilio" or "audiohook"
	ID      string            // the channel's own name for the call
	Trunk   string            // the trunk that admitted it, if any
	From    string            // the caller's number or user name; empty if withheld
	To      string            // the number or agent id that was called
	Context map[string]string // start context, from a source that the channel trusts
	// Language is the one that the caller asks for, if any. One in the start context outranks it.
	Language string
}

// Admit decides, before ringing, who serves a call. It holds nothing, so a
// channel may drop the Serve of a call that is cancelled.
type Admit func(Offer) (Serve, error)

// Reasons for which Admit refuses a call.
var (
	ErrUnknown     = refusal.New(refusal.NotFound, "no agent answers there")
	ErrUnavailable = refusal.New(refusal.Unavailable, "not taking calls now")
)

// ErrDropped is the cause of a Serve's context when the call was lost, and not hung up.
var ErrDropped = errors.New("the call was dropped")

// Serve runs an answered call. The context ends when the far end hangs up or
// its media stops, and returning hangs up.
type Serve func(ctx context.Context, call Call)

// Call is an answered call.
type Call struct {
	Line media.Line
	// Held carries the latest hold state when it changes. It may be nil.
	Held <-chan bool
	// Referrer is nil on a channel that cannot move its caller elsewhere.
	Referrer Referrer
	// Captions, if not nil, shows the caller what was heard and said. It does not block.
	Captions func(Caption)
	// ShowStatus, if not nil, tells the caller who has their call. It does not block.
	ShowStatus func(Status)
	// SetEndContext, if not nil, gives the channel what to pass on as it hangs up. Serve calls it before it returns.
	SetEndContext func(map[string]string)
	// HandBack is not nil if the far end takes the caller back afterwards, and makes any handover or transfer itself.
	// Serve calls it before it returns.
	HandBack func(Ending)
}

// Ending tells a far end that takes its caller back how the conversation went, and where they should go next.
type Ending struct {
	Outcome, Reason string            // as in the conversation's record
	Failed          bool              // a fault ended it
	Context         map[string]string // the end context
	Exit            string            // "end", "handover" or "transfer"
	Target          string            // the name of the queue or of the transfer target, if the agent gave one
	Address         string            // the target's, if the deployment has one for it
}

// Caption is one side's words. Each replaces the last of its role that was not final.
type Caption struct {
	Role  string `json:"role"` // "caller" or "agent"
	Text  string `json:"text"`
	Final bool   `json:"final"`
}

// Status is who has a call.
type Status struct {
	Phase    string `json:"phase"` // "agent", "queue" or "operator"
	Operator string `json:"operator,omitempty"`
	Held     bool   `json:"held,omitempty"`
}

// Transfer says where a caller goes. To comes from configuration only.
type Transfer struct {
	To      string            // a sip: or tel: URI
	From    string            // the caller's number, to show on a dialled leg
	Context map[string]string // the end context
}

// Referrer asks the far end to move its caller, and waits for the outcome.
// After any outcome but Answered the call goes on.
type Referrer interface {
	Refer(ctx context.Context, to Transfer) Outcome
}

// Dialer places a call. If it is answered, Dial runs serve on it and returns
// Answered once it is over. Ending ctx cancels or hangs up the call.
type Dialer interface {
	Dial(ctx context.Context, to Transfer, serve Serve) Outcome
}

// Originator places a call of the gateway's own to a number in E.164. The trunk's name may be empty, for the first that can.
// If the call is answered, Originate serves it and returns once it is over. Ending ctx cancels or hangs up the call.
type Originator interface {
	Originate(ctx context.Context, trunk, number string, answered func(Offer) Serve) Result
}

// Result is how such a call turned out.
type Result struct {
	Outcome Outcome
	Status  int    // the trunk's final one, or 0 if it gave none
	Detail  string // its words, or what else went wrong
	// RetryAfter is how long the trunk wants to be left alone.
	RetryAfter time.Duration
	// These say that trying again is wrong: the callee wants no such calls, a network has blocked it, or the trunk does not take our login, number or codecs.
	Unwanted, Blocked, Misconfigured bool
}

// Description is a browser's WebRTC offer, or the answer to it.
type Description struct {
	Type string `json:"type"`
	SDP  string `json:"sdp"`
	Call string `json:"call,omitempty"` // a secret from the first answer; an offer that has it restarts ICE
}

// Browsers answers a browser's offer, and does not wait for the call. Only an offer to the same endpoint can restart that call.
type Browsers interface {
	Answer(offer Description, endpoint string, admit Admit) (Description, error)
}

// Outcome is how a transfer or a dialled call turned out.
type Outcome string

// The outcomes.
const (
	Answered Outcome = "answered"
	Busy     Outcome = "busy"
	NoAnswer Outcome = "no_answer"
	Declined Outcome = "declined"
	Failed   Outcome = "failed"
	// BadNumber is only in a Result. To a transfer it is Failed.
	BadNumber Outcome = "bad_number"
)
