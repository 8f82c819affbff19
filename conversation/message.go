package conversation

import (
	"strings"
	"unicode/utf8"

	"trunkline/dialog"
	"trunkline/internal/refusal"
)

// The most characters in one written message, in an email or a letter, and in its subject.
const (
	MaxMessage = 2000
	MaxLetter  = dialog.MaxInput
	MaxSubject = 250
)

// CheckLength refuses a text that is too long for a medium.
func CheckLength(text string, medium Medium) error {
	limit := MaxMessage
	if medium.Correspondence() {
		limit = MaxLetter
	}
	if utf8.RuneCountInString(text) > limit {
		return refusal.New(refusal.Invalid, "the message is too long: the limit is %d characters", limit)
	}
	return nil
}

// Message is what a caller sends in writing. One of Text, Payload and Event is set.
type Message struct {
	Text    string
	Payload string // of a button
	Event   string
	Data    map[string]any // the event's
	ID      string         // the client's own, which makes sending it again harmless
}

// WithSubject returns the first message of a thread. Its subject leads its text, since that often holds the request or a part of it.
func (m Message) WithSubject(subject string) Message {
	if !strings.HasPrefix(m.Text, subject) {
		m.Text = strings.TrimSpace(subject + "\n\n" + m.Text)
	}
	return m
}

// Input returns the message as an agent takes it.
func (m Message) Input() dialog.Input {
	switch {
	case m.Event != "":
		return dialog.Input{Kind: dialog.Event, Text: m.Event, Data: m.Data}
	case m.Payload != "":
		return dialog.Input{Kind: dialog.Payload, Text: m.Payload}
	default:
		return dialog.Input{Kind: dialog.Text, Text: m.Text}
	}
}
