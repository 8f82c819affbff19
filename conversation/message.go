package conversation

import "trunkline/dialog"

// MaxMessage is the most characters in one written message.
const MaxMessage = 2000

// Message is what a caller sends in writing. One of Text, Payload and Event is set.
type Message struct {
	Text    string
	Payload string // of a button
	Event   string
	Data    map[string]any // the event's
	ID      string         // the client's own, which makes sending it again harmless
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
