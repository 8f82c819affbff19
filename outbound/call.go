package outbound

import (
	"encoding/json"
	"slices"
	"time"

	"trunkline/store"
)

// Request asks for a call.
type Request struct {
	To        string            `json:"to" maxLength:"64" doc:"A telephone number. Without a country code it is read in sip.region."`
	Agent     string            `json:"agent" maxLength:"200"`
	Context   map[string]string `json:"context,omitempty" maxProperties:"100" doc:"The agent's start context. Its language, if any, is the call's."`
	At        time.Time         `json:"at,omitzero" required:"false" doc:"The earliest time. The default is now."`
	Until     time.Time         `json:"until,omitzero" required:"false" doc:"No attempt begins after this. The default is a week after the earliest time."`
	TimeZone  string            `json:"time_zone,omitempty" maxLength:"64" doc:"Where the callee is, such as America/Denver. The default is every zone that the number may be in."`
	OnMachine string            `json:"on_machine,omitempty" enum:"message,hang_up" doc:"What the agent does at a mailbox's beep. The default is to leave its message."`
}

const hangUpOnMachine = "hang_up"

// Outcome is how an attempt, or a whole call, turned out.
type Outcome string

// The outcomes. The last two are for a call that was not dialled.
const (
	Answered  Outcome = "answered"
	Machine   Outcome = "machine"
	Busy      Outcome = "busy"
	NoAnswer  Outcome = "no_answer"
	Refused   Outcome = "refused"
	BadNumber Outcome = "bad_number"
	Failed    Outcome = "failed"
	Blocked   Outcome = "blocked"
	Expired   Outcome = "expired"
)

// Outcomes returns them all.
func Outcomes() []Outcome {
	return []Outcome{Answered, Machine, Busy, NoAnswer, Refused, BadNumber, Failed, Blocked, Expired}
}

// Reasons for an outcome. Others come from the call itself.
const (
	notAllowed   = "not_allowed"
	unknownAgent = "unknown_agent"
	damaged      = "damaged"
)

// maxAttempts bounds a call's attempts, whatever their outcomes.
const maxAttempts = 10

// Attempt is one dialling of a call.
type Attempt struct {
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended,omitzero" required:"false"`
	Outcome Outcome   `json:"outcome,omitempty" enum:"answered,machine,busy,no_answer,refused,bad_number,failed"`
	Reason  string    `json:"reason,omitempty"`
	// Status and Detail are what the trunk said.
	Status       int    `json:"sip_status,omitempty"`
	Detail       string `json:"detail,omitempty"`
	Conversation string `json:"conversation,omitempty"`

	final bool          // no policy may try again
	pause time.Duration // the least wait that the trunk has asked for
}

// Call is a request and what has come of it. The API and the webhook show it as it is.
type Call struct {
	ID string `json:"id"`
	Request
	State    store.CallState `json:"state" enum:"scheduled,calling,done,cancelled"`
	Outcome  Outcome         `json:"outcome,omitempty" enum:"answered,machine,busy,no_answer,refused,bad_number,failed,blocked,expired" doc:"The latest."`
	Reason   string          `json:"reason,omitempty"`
	Created  time.Time       `json:"created"`
	Next     time.Time       `json:"next_attempt,omitzero" required:"false" doc:"When it is due, while it is scheduled."`
	Attempts []Attempt       `json:"attempts"`
	// Cancelling says that the attempt in progress is the last.
	Cancelling bool `json:"cancelling,omitempty"`
}

// record is a call together with what only the store needs.
type record struct {
	Call
	// Fingerprint stands for the request as it was sent.
	Fingerprint string `json:"fingerprint"`

	stored store.OutboundCall
}

// recordOf decodes a row. One that is damaged gives a call to no number.
func recordOf(row store.OutboundCall) *record {
	r := &record{stored: row}
	_ = json.Unmarshal(row.Content, r)
	r.ID, r.State = row.ID, row.State
	r.Attempts = append([]Attempt{}, r.Attempts...)
	return r
}

// row returns the record's stored form.
func (r *record) row() store.OutboundCall {
	row := r.stored
	row.ID, row.State, row.Created = r.ID, r.State, r.Created
	if !r.Next.IsZero() {
		row.Due = r.Next
	}
	row.Content, _ = json.Marshal(r) // plain data cannot fail
	return row
}

func (c *Call) schedule(at time.Time) { c.State, c.Next = store.CallScheduled, at.UTC() }

func (c *Call) end(state store.CallState) { c.State, c.Next, c.Cancelling = state, time.Time{}, false }

// giveUp ends a call without dialling it again.
func (c *Call) giveUp(outcome Outcome, reason string) {
	c.Outcome, c.Reason = outcome, reason
	c.end(store.CallDone)
}

// conclude takes the result of the last attempt, and schedules the next if the settings have one.
func (c *Call) conclude(a Attempt, s Settings) {
	earlier := c.Attempts[:len(c.Attempts)-1]
	used := len(slices.DeleteFunc(slices.Clone(earlier), func(e Attempt) bool { return e.Outcome != a.Outcome }))
	c.Attempts, c.Outcome, c.Reason = append(earlier, a), a.Outcome, a.Reason
	if c.Cancelling && a.Conversation == "" {
		c.end(store.CallCancelled)
		return
	}
	if waits := s.retries(a.Outcome); used < len(waits) && len(c.Attempts) < maxAttempts && !a.final && !c.Cancelling {
		if at, ok := s.nextOpening(c.Request, a.Ended.Add(max(waits[used], a.pause))); ok {
			c.schedule(at)
			return
		}
	}
	c.end(store.CallDone)
}
