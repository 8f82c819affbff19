package dialog

import (
	"cmp"
	"strings"
	"time"
)

// Listen is an agent's or a prompt's listen block. What it leaves unset stays as it was.
type Listen struct {
	BargeIn    *bool         `yaml:"barge_in,omitempty"`
	KeyBargeIn *bool         `yaml:"key_barge_in,omitempty"` // follows barge_in unless it is set
	Input      string        `yaml:"input,omitempty"`        // voice, keys or both
	NoInput    Silence       `yaml:"no_input,omitempty"`
	KeyGap     time.Duration `yaml:"key_gap,omitempty"`
	Terminator string        `yaml:"terminator,omitempty"` // a key, or "none"
	MaxKeys    int           `yaml:"max_keys,omitempty"`
	TypeAhead  *bool         `yaml:"type_ahead,omitempty"`
	Secure     *bool         `yaml:"secure,omitempty"`
}

// Silence says what happens when a caller does not answer.
type Silence struct {
	After    time.Duration `yaml:"after,omitempty"`
	Response Response      `yaml:"response,omitempty"`
	Retries  *int          `yaml:"retries,omitempty"`
	Then     string        `yaml:"then,omitempty"` // end or handover
}

// Shorthand allows `no_input: 8s`.
func (Silence) Shorthand() string { return "after" }

const (
	defaultSilenceRetries = 2
	mostKeys              = 128
)

// Check reports the problems of the block at path.
func (l *Listen) Check(path string, c Checker) {
	if l.Input != "" {
		OneOf(path+".input", l.Input, []string{"voice", "keys", "both"}, c.Report)
	}
	if l.NoInput.Then != "" {
		OneOf(path+".no_input.then", l.NoInput.Then, []string{string(End), string(Handover)}, c.Report)
	}
	if l.NoInput.Retries != nil && *l.NoInput.Retries < 0 {
		c.Report(path+".no_input.retries", "cannot be negative; use 0 for none")
	}
	if l.Terminator != "none" && (len(l.Terminator) > 1 || !strings.Contains("0123456789*#", l.Terminator)) {
		c.Report(path+".terminator", `must be one key in quotes, such as "#", or none`)
	}
	if l.MaxKeys < 0 || l.MaxKeys > mostKeys {
		c.Report(path+".max_keys", "must be from 1 to 128")
	}
	c.Response(path+".no_input.response", l.NoInput.Response)
}

// over returns settings with this block's laid over them.
func (l *Listen) over(s Listening) Listening {
	s.BargeIn = *cmp.Or(l.BargeIn, &s.BargeIn)
	s.KeyBargeIn = *cmp.Or(l.KeyBargeIn, l.BargeIn, &s.KeyBargeIn)
	s.TypeAhead = *cmp.Or(l.TypeAhead, &s.TypeAhead)
	s.Secure = *cmp.Or(l.Secure, &s.Secure)
	s.NoInput = cmp.Or(l.NoInput.After, s.NoInput)
	s.KeyGap = cmp.Or(l.KeyGap, s.KeyGap)
	s.MaxKeys = cmp.Or(l.MaxKeys, s.MaxKeys)
	s.Terminator = cmp.Or(l.Terminator, s.Terminator)
	if s.Terminator == "none" {
		s.Terminator = ""
	}
	if l.Input != "" {
		s.Voice, s.Keys = l.Input != "keys", l.Input != "voice"
	}
	return s
}

// listening returns the settings for a prompt, whose own block may be nil.
func (p *Profile) listening(prompt *Listen) Listening {
	settings := p.Listen.over(DefaultListening())
	if prompt != nil {
		settings = prompt.over(settings)
	}
	return settings
}
