package conversation

import (
	"slices"
	"strings"
	"time"

	"trunkline/conversation/limits"
	"trunkline/internal/yamlfile"
	"trunkline/queue"
)

// Settings is the part of the deployment file that governs conversations.
type Settings struct {
	// Handover is where callers go who need a person.
	Handover Target `yaml:"handover"`
	// Transfers are the other places that agents may send callers, by name.
	Transfers map[string]Target `yaml:"transfers"`
	Recording Recording         `yaml:"recording"`
	// TranscribeOperatorCalls keeps the transcript going while an operator has a call.
	TranscribeOperatorCalls bool `yaml:"transcribe_operator_calls"`

	Queues    []queue.Queue    `yaml:"queues"`
	Operators []queue.Operator `yaml:"operators"`
	Chats     ChatSettings     `yaml:"chat"`
	Limits    limits.Settings  `yaml:"limits"`
}

// Target is a place to send a caller.
type Target struct {
	To string `yaml:"to"`
	// Bridge dials the target and stays in the call, instead of asking the trunk
	// to move it. A briefing or an accept key implies it, and so does a channel without REFER.
	Bridge bool `yaml:"bridge"`
	// Briefing is said to whoever answers, with ${name} for values of the end context.
	Briefing string `yaml:"briefing"`
	// AcceptKey must be pressed to take the call, which keeps callers out of voicemail.
	AcceptKey string        `yaml:"accept_key"`
	Timeout   time.Duration `yaml:"timeout"` // for an answer
}

// SetDefaults fills in what a file may leave out.
func (t *Target) SetDefaults() { t.Timeout = 30 * time.Second }

// Dialled reports whether the gateway must stay in the call, even if the far end could move the caller itself.
func (t Target) Dialled() bool { return t.Bridge || t.Briefing != "" || t.AcceptKey != "" }

// Recording says whether calls are recorded, and how the caller is told.
type Recording struct {
	Enabled bool   `yaml:"enabled"`
	Prompt  string `yaml:"prompt"`
	// AcceptKey, if set, must be pressed for the call to be recorded.
	AcceptKey string `yaml:"accept_key"`
}

// ChatSettings say how long a chat lasts without a message, and how many a node keeps in memory.
type ChatSettings struct {
	Idle          time.Duration `yaml:"idle"`
	ConnectorIdle time.Duration `yaml:"connector_idle"`
	EmailIdle     time.Duration `yaml:"email_idle"`
	MaxOpen       int           `yaml:"max_open"`
	// MaxPerAddress bounds the chats of one anonymous address that have no socket.
	MaxPerAddress int `yaml:"max_per_address"`
}

// DefaultSettings returns the settings of a deployment that sets none.
func DefaultSettings() Settings {
	s := Settings{
		Chats:  ChatSettings{Idle: 30 * time.Minute, ConnectorIdle: 24 * time.Hour, EmailIdle: 7 * 24 * time.Hour, MaxOpen: 50_000, MaxPerAddress: 2000},
		Limits: limits.DefaultSettings(),
	}
	s.Handover.SetDefaults()
	return s
}

// Check reports each fault with its path. checkURI judges a target's address.
func (s Settings) Check(report func(path, problem string), checkURI func(string) error) {
	if s.Handover != DefaultSettings().Handover {
		s.Handover.check("handover", report, checkURI)
	}
	for name, target := range s.Transfers {
		target.check("transfers."+name, report, checkURI)
	}
	checkKey("recording", s.Recording.AcceptKey, report)
	s.checkQueues(report, checkURI)
	s.Limits.Check(report)
	if min(s.Chats.Idle, s.Chats.ConnectorIdle, s.Chats.EmailIdle) < time.Second {
		report("chat", "idle, connector_idle and email_idle must be at least 1s")
	}
	if min(s.Chats.MaxOpen, s.Chats.MaxPerAddress) < 1 {
		report("chat", "max_open and max_per_address must be at least 1")
	}
}

func (s Settings) checkQueues(report func(path, problem string), checkURI func(string) error) {
	for i, q := range s.Queues {
		report := yamlfile.Under(yamlfile.Index("queues", i), report)
		q.Check(report, checkURI)
		if slices.ContainsFunc(s.Queues[:i], func(other queue.Queue) bool { return other.ID == q.ID }) {
			report("id", "an earlier queue has the same id")
		}
		if to := q.OverflowQueue(); to != "" && !slices.ContainsFunc(s.Queues, func(other queue.Queue) bool { return other.ID == to }) {
			report("overflow", "must be the id of a queue in this file, or a sip: or tel: URI")
		}
	}
	for i, o := range s.Operators {
		report := yamlfile.Under(yamlfile.Index("operators", i), report)
		o.Check(report, checkURI)
		if slices.ContainsFunc(s.Operators[:i], func(other queue.Operator) bool { return other.ID == o.ID }) {
			report("id", "an earlier operator has the same id")
		}
	}
}

func (t Target) check(path string, report func(path, problem string), checkURI func(string) error) {
	if err := checkURI(t.To); err != nil {
		report(path+".to", err.Error())
	}
	if t.Timeout < time.Second {
		report(path+".timeout", "must be at least 1s")
	}
	checkKey(path, t.AcceptKey, report)
}

func checkKey(path, key string, report func(path, problem string)) {
	if len(key) > 1 || !strings.Contains("0123456789*#", key) {
		report(path+".accept_key", "must be one key: 0 to 9, * or #")
	}
}
