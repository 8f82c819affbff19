package conversation

import (
	"strings"
	"time"
)

// Settings is the part of the deployment file that governs conversations.
type Settings struct {
	// Handover is where callers go who need a person.
	Handover Target `yaml:"handover"`
	// Transfers are the other places that agents may send callers, by name.
	Transfers map[string]Target `yaml:"transfers"`
	Recording Recording         `yaml:"recording"`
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

// Recording says whether calls are recorded, and how the caller is told.
type Recording struct {
	Enabled bool   `yaml:"enabled"`
	Prompt  string `yaml:"prompt"`
	// AcceptKey, if set, must be pressed for the call to be recorded.
	AcceptKey string `yaml:"accept_key"`
}

// DefaultSettings returns the settings of a deployment that sets none.
func DefaultSettings() Settings {
	var s Settings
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

// keyName returns a key as it is said.
func keyName(key string) string {
	return strings.NewReplacer("*", "star", "#", "the hash key").Replace(key)
}
