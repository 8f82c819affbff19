// Package outbound has agents place calls: it takes requests, keeps to the deployment's rules on where and when to
// call, and dials each call once, on whichever node has room.
//
// Service.Run is the one goroutine that looks for calls that are due. Each attempt has another, which Run waits for.
package outbound

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"trunkline/conversation"
	"trunkline/internal/refusal"
	"trunkline/internal/wake"
	"trunkline/store"
	"trunkline/telemetry"
	"trunkline/webhook"
)

const (
	// usualLife is how long a call is tried for, unless its request says. No call is tried for more than longestLife.
	usualLife, longestLife = 7 * 24 * time.Hour, 31 * 24 * time.Hour
	// furthestAhead bounds how far off a call may be scheduled.
	furthestAhead = 366 * 24 * time.Hour
)

// ErrKeyReused refuses a request whose idempotency key has been used for another.
var ErrKeyReused = errors.New("this idempotency key has been used for a different request")

// Deployment is the part of a gateway that a reload replaces.
type Deployment struct {
	Settings
	// Number returns a telephone number in E.164, however it is written.
	Number func(written string) string
	// Speaks reports whether an agent is published, and can talk on a call.
	Speaks func(agent string) bool
	// Place makes one attempt, and returns once it is over. Ending ringing stops it only until it is answered.
	Place func(ctx, ringing context.Context, r Request) Attempt
}

// Config is what the service needs of its gateway.
type Config struct {
	Store    *store.Store
	Webhooks conversation.Webhooks
	Log      *slog.Logger
	Node     int32
	// Deployment returns the current one.
	Deployment func() Deployment
	// Admit counts a call among the node's until done is called, if the node has room. Its context ends when theirs do.
	Admit func() (_ context.Context, done func(), ok bool)
}

// Service keeps and places outbound calls. It is safe for concurrent use, and outlasts reloads.
type Service struct {
	Config
	calls   store.OutboundCalls
	changed chan struct{} // wakes Run

	outcomes map[Outcome]*atomic.Uint64
	calling  atomic.Int64
	behind   atomic.Int64 // how long the first call has been due, as a time.Duration
}

// New returns a service. It places calls while Run runs.
func New(c Config) *Service {
	s := &Service{Config: c, calls: c.Store.OutboundCalls, changed: make(chan struct{}, 1), outcomes: map[Outcome]*atomic.Uint64{}}
	for _, outcome := range Outcomes() {
		s.outcomes[outcome] = new(atomic.Uint64)
	}
	return s
}

// Create schedules a call. If the key has been used for the same request, it returns that call, and created is false.
// A request that breaks a rule gets a *refusal.Error that names the field.
func (s *Service) Create(ctx context.Context, key string, request Request) (_ Call, created bool, err error) {
	d, now := s.Deployment(), time.Now().UTC()
	request.To, request.At, request.Until = d.Number(request.To), request.At.UTC(), request.Until.UTC()
	sent, _ := json.Marshal(request) // its times came from JSON
	r := &record{Fingerprint: fmt.Sprintf("%x", sha256.Sum256(sent))}
	// A repeat gets its answer before any rule is applied, since the rules may have changed.
	if earlier, err := s.repeated(ctx, key, r.Fingerprint); !errors.Is(err, store.ErrNotFound) {
		return earlier, false, err
	}
	r.Call = Call{ID: uuid.Must(uuid.NewV7()).String(), Request: request, Created: now, Attempts: []Attempt{}}
	if err := s.plan(ctx, d, &r.Call); err != nil {
		return Call{}, false, err
	}
	err = s.calls.Create(ctx, key, r.row())
	if errors.Is(err, store.ErrConflict) { // the same key came twice at once
		earlier, err := s.repeated(ctx, key, r.Fingerprint)
		return earlier, false, err
	}
	wake.Up(s.changed)
	return r.Call, err == nil, err
}

// repeated returns the call that a key has been used for, or store.ErrNotFound.
func (s *Service) repeated(ctx context.Context, key, fingerprint string) (Call, error) {
	if key == "" {
		return Call{}, store.ErrNotFound
	}
	row, err := s.calls.ByKey(ctx, key)
	if err != nil {
		return Call{}, err
	}
	earlier := recordOf(row)
	if earlier.Fingerprint != fingerprint {
		return Call{}, ErrKeyReused
	}
	return earlier.Call, nil
}

func invalid(field, problem string) error {
	return &refusal.Error{Kind: refusal.Invalid, Reason: problem, Fields: []refusal.Field{{Path: field, Problem: problem}}}
}

// plan checks a new call, and schedules its first attempt.
func (s *Service) plan(ctx context.Context, d Deployment, c *Call) error {
	if err := s.checkCallee(ctx, d, c.Request); err != nil {
		return err
	}
	first := c.Created
	if c.At.After(first) {
		first = c.At
	}
	if c.Until.IsZero() {
		c.Until = first.Add(usualLife)
	}
	switch {
	case !d.Speaks(c.Agent):
		return invalid("agent", "No agent with this id is published for calls.")
	case first.Sub(c.Created) > furthestAhead:
		return invalid("at", "A call can be scheduled at most a year ahead.")
	case !c.At.IsZero() && c.Created.Sub(c.At) > 24*time.Hour:
		return invalid("at", "This time is more than a day in the past.")
	case !c.Until.After(first) || c.Until.Sub(first) > longestLife:
		return invalid("until", "This must be after the call's earliest time, and within 31 days of it.")
	}
	at, ok := d.nextOpening(c.Request, first)
	if !ok {
		return invalid("until", "No time before this is within calling hours in every zone that the callee may be in. Give a later one, or the callee's time_zone.")
	}
	c.schedule(at)
	return nil
}

func (s *Service) checkCallee(ctx context.Context, d Deployment, r Request) error {
	if !d.Enabled() {
		return invalid("to", "No call can be placed until the deployment file lists destinations under outbound.allow.")
	}
	if !e164.MatchString(r.To) {
		return invalid("to", notANumber)
	}
	if err := d.allows(r.To); err != nil {
		return invalid("to", "This number cannot be called: "+err.Error()+".")
	}
	if _, err := time.LoadLocation(r.TimeZone); err != nil || r.TimeZone == "Local" {
		return invalid("time_zone", "This is not a time zone; use a name such as Europe/London.")
	}
	if len(d.zones(r)) == 0 {
		return invalid("time_zone", "The number does not say where the callee is. Give their time zone, or set outbound.hours.time_zone.")
	}
	listed, err := s.Store.Lists.Has(ctx, conversation.DoNotCall, r.To)
	if listed {
		return invalid("to", "This number is on the do-not-call list.")
	}
	return err
}

// Get returns a call. It may return store.ErrNotFound.
func (s *Service) Get(ctx context.Context, id string) (Call, error) {
	row, err := s.calls.Get(ctx, id)
	return recordOf(row).Call, err
}

// List returns calls, newest first. See store.OutboundCalls.List.
func (s *Service) List(ctx context.Context, state store.CallState, before string, limit int) (calls []Call, err error) {
	rows, err := s.calls.List(ctx, state, before, limit)
	for _, row := range rows {
		calls = append(calls, recordOf(row).Call)
	}
	return calls, err
}

// Cancel keeps a call from being tried again, and stops it if it is ringing. A conversation that has begun goes on.
func (s *Service) Cancel(ctx context.Context, id string) (Call, error) {
	return s.update(ctx, id, func(r *record) bool {
		switch r.State {
		case store.CallScheduled:
			r.end(store.CallCancelled)
		case store.CallCalling:
			r.Cancelling = true
		default:
			return false
		}
		return true
	})
}

// update applies a change to the latest state of a call, and saves it if change reports true.
func (s *Service) update(ctx context.Context, id string, change func(*record) bool) (Call, error) {
	for {
		row, err := s.calls.Get(ctx, id)
		r := recordOf(row)
		if err != nil || !change(r) {
			return r.Call, err
		}
		if err := s.save(ctx, r); !errors.Is(err, store.ErrConflict) {
			return r.Call, err
		}
	}
}

// save stores a record with its webhook, which is sent when an attempt or the whole call is over.
func (s *Service) save(ctx context.Context, r *record) error {
	var deliveries []store.Delivery
	if r.State != store.CallCalling && (r.State != store.CallScheduled || r.stored.State == store.CallCalling) {
		deliveries = s.Webhooks.Deliveries(webhook.Call, fmt.Sprint(r.ID, "/", r.stored.Revision), r.Call)
	}
	return s.calls.Save(ctx, r.row(), deliveries...)
}

// Scrape gives this node's figures.
func (s *Service) Scrape(m telemetry.Scrape) {
	m.Gauge("outbound_calls", "Outbound calls that are ringing or up.", float64(s.calling.Load()))
	m.Gauge("outbound_behind_seconds", "How long the first scheduled call has been due.", time.Duration(s.behind.Load()).Seconds())
	for outcome, count := range s.outcomes {
		m.Counter("outbound_outcomes_total", "Attempts at outbound calls, and calls that were not dialled.", count.Load(), "outcome", string(outcome))
	}
}
