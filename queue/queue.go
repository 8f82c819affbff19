// Package queue decides who waits for which operator. It knows nothing of media.
//
// A Board is the whole state, and its logic takes the time as an argument. A
// Dispatcher shares one Board between nodes through the database; the goroutine
// that calls its Run is the only one that changes it, and a second one tells
// conversations when their tickets change.
package queue

import (
	"slices"
	"strings"
	"time"
)

// Queue is a line of callers who wait for an operator. Start from NewQueue, which has the defaults.
type Queue struct {
	// ID is up to 64 letters, digits, - and _. Agents' paths and transfers name it.
	ID   string `json:"id" yaml:"id"`
	Name string `json:"name,omitempty" yaml:"name"`
	// Agents hand over to this queue. An agent that no queue lists uses the first queue, by id, that lists none.
	Agents []string `json:"agents,omitempty" yaml:"agents"`
	// TransfersOnly keeps a queue that lists no agents from being that one. Transfers, overflow and paths still reach it.
	TransfersOnly bool `json:"transfers_only,omitempty" yaml:"transfers_only"`
	// Skills are all needed by an operator who serves the queue. Their case does not matter.
	Skills []string `json:"skills,omitempty" yaml:"skills"`
	// Priority puts the queue's callers before those of queues with a lower one.
	Priority int `json:"priority,omitempty" yaml:"priority"`
	// Hours is nil for a queue that is always open.
	Hours *Hours `json:"hours,omitempty" yaml:"hours"`
	// Modes says who answers first, by channel: "voice", "web", "sms", "email" and so on. The default is AIFirst.
	Modes map[string]Mode `json:"modes,omitempty" yaml:"modes"`
	// MaxAnswers is how many answers the agent gives before a person takes over. Zero is no limit.
	MaxAnswers int `json:"max_answers,omitempty" yaml:"max_answers"`
	// SpareAnswers is how many more a language model gives once nobody has turned out to be available.
	SpareAnswers int `json:"spare_answers" yaml:"spare_answers"`
	// Ring is how long an offer waits before it goes to the next operator.
	Ring Duration `json:"ring" yaml:"ring"`
	// MaxWait is how long a caller waits before overflowing. Emails wait without limit.
	MaxWait Duration `json:"max_wait" yaml:"max_wait"`
	// MaxWaiting is the most callers who may wait. Zero is no limit.
	MaxWaiting int `json:"max_waiting,omitempty" yaml:"max_waiting"`
	// Overflow takes the callers that this queue cannot: another queue's id or, for calls, a sip: or tel: URI.
	Overflow string `json:"overflow,omitempty" yaml:"overflow"`
	// Callback lets a waiting caller ask to be called back.
	Callback bool `json:"callback" yaml:"callback"`
	// FromFile marks a queue of the deployment file, which only that file can change.
	FromFile bool `json:"from_file,omitempty" yaml:"-"`
}

// NewQueue returns a queue with the default settings.
func NewQueue(id string) Queue {
	q := Queue{ID: id}
	q.SetDefaults()
	return q
}

// SetDefaults fills in what a file may leave out.
func (q *Queue) SetDefaults() {
	q.Ring, q.MaxWait = Duration(20*time.Second), Duration(10*time.Minute)
	q.SpareAnswers, q.Callback = 5, true
}

// Mode says who answers a channel first.
type Mode string

// The modes.
const (
	AIFirst  Mode = "ai_first"  // the agent, until it hands over
	AIBackup Mode = "ai_backup" // an operator if one is free, and otherwise the agent
	NoAI     Mode = "no_ai"     // operators only
)

// Hours says when a queue is open.
type Hours struct {
	TimeZone string `json:"time_zone,omitempty" yaml:"time_zone"` // such as Europe/London; the default is UTC
	// Days maps mon, tue, wed, thu, fri, sat and sun to spans such as "09:00-17:30".
	// A span that ends before it starts runs past midnight. A day that is left out is closed.
	Days map[string][]string `json:"days" yaml:"days"`
	// Holidays are closed days: "2027-03-26", or "12-25" for every year.
	Holidays []string `json:"holidays,omitempty" yaml:"holidays"`
}

// Duration is written as 20s or 10m, in JSON too.
type Duration time.Duration

// MarshalText writes the duration as package time does.
func (d Duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

// UnmarshalText reads a duration such as 20s.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	*d = Duration(parsed)
	return err
}

// Operator is a person who takes conversations. An account that opens the desk
// for the first time gets one from NewOperator.
type Operator struct {
	ID     string   `json:"id" yaml:"id"` // the account's
	Name   string   `json:"name" yaml:"name"`
	Skills []string `json:"skills,omitempty" yaml:"skills"`
	// Capacity is how many chats the operator takes at once. A call takes all of it.
	Capacity int `json:"capacity" yaml:"capacity"`
	// Language is the one that summaries are written in, as a tag such as de.
	Language string `json:"language,omitempty" yaml:"language"`
	// Phone is a sip: or tel: URI that rings for calls, in place of the browser. Such an operator needs no open desk.
	Phone string `json:"phone,omitempty" yaml:"phone"`
	// AutoAccept connects the caller as soon as the phone is answered. Otherwise the operator presses a key first, which voicemail cannot.
	AutoAccept bool `json:"auto_accept,omitempty" yaml:"auto_accept"`
	// FromFile marks an operator of the deployment file, which only that file can change.
	FromFile bool `json:"from_file,omitempty" yaml:"-"`
}

// NewOperator returns an operator with the default settings.
func NewOperator(id, name string) Operator {
	o := Operator{ID: id, Name: name}
	o.SetDefaults()
	return o
}

// SetDefaults fills in what a file may leave out.
func (o *Operator) SetDefaults() { o.Capacity, o.Language = 3, "en" }

func (o *Operator) serves(q *Queue) bool {
	return !slices.ContainsFunc(q.Skills, func(skill string) bool { return !o.has(skill) })
}

func (o *Operator) has(skill string) bool {
	return slices.ContainsFunc(o.Skills, func(own string) bool { return strings.EqualFold(strings.TrimSpace(own), strings.TrimSpace(skill)) })
}

// takesRest reports whether the queue is for the agents that no queue lists.
func (q *Queue) takesRest() bool { return len(q.Agents) == 0 && !q.TransfersOnly }

// Presence says whether an operator takes new conversations.
type Presence string

// The presences. An operator chooses between the first two.
const (
	Available Presence = "available"
	Away      Presence = "away"
	Offline   Presence = "offline" // no desk is open and there is no phone, or the account is disabled
)

// Figures is the live state of all queues and operators, each in order of id.
type Figures struct {
	Queues    []QueueFigures    `json:"queues"`
	Operators []OperatorFigures `json:"operators"`
}

// QueueFigures is the live state of one queue.
type QueueFigures struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Open    bool   `json:"open"`
	Waiting int    `json:"waiting"` // those on offer included
	Active  int    `json:"active"`  // with an operator
	// Oldest is when the caller who has waited longest began to. It is zero if nobody waits.
	Oldest time.Time `json:"oldest,omitzero"`
	// Staffed counts the available operators who have the skills, and Free those of them with room.
	Staffed int `json:"staffed"`
	Free    int `json:"free"`
}

// OperatorFigures is the live state of one operator.
type OperatorFigures struct {
	Operator
	Presence Presence `json:"presence"`
	Calls    int      `json:"calls"`
	Chats    int      `json:"chats"`
	// IdleSince is when the operator last became available, or took or finished a conversation.
	IdleSince time.Time `json:"idle_since,omitzero"`
}
