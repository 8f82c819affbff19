package chat

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"trunkline/conversation"
)

// MaxMessage is the most characters in one message.
const MaxMessage = 2000

// status is a frame from the server that is not a reply.
type status struct {
	Type         string `json:"type"`
	Conversation string `json:"conversation,omitempty"`
	Outcome      string `json:"outcome,omitempty"`
}

// problem is the frame that answers a bad one.
type problem struct {
	Type    string `json:"type"`
	Code    string `json:"code"`
	Message string `json:"message"`
}

func refuse(code, format string, args ...any) incoming {
	return incoming{problem: &problem{Type: "error", Code: code, Message: fmt.Sprintf(format, args...)}}
}

// parse reads a client's frame.
func parse(data []byte) incoming {
	tooLong := refuse("too_long", "the message is too long: the limit is %d characters", MaxMessage)
	if len(data) > maxFrame {
		return tooLong
	}
	var frame struct {
		Type, Text, Payload, Name string
		Data                      map[string]any
	}
	if err := json.Unmarshal(data, &frame); err != nil {
		return refuse("bad_frame", `the frame is not valid JSON of the form {"type": "message", "text": "..."}`)
	}
	var message conversation.Message
	var field, value string
	switch frame.Type {
	case "message":
		field, value, message.Text = "text", frame.Text, frame.Text
	case "payload":
		field, value, message.Payload = "payload", frame.Payload, frame.Payload
	case "event":
		field, value, message.Event, message.Data = "name", frame.Name, frame.Name, frame.Data
	default:
		return refuse("bad_frame", "the frame's type is unknown: it must be message, payload or event")
	}
	switch {
	case strings.TrimSpace(value) == "":
		return refuse("empty", "the frame's %s is empty", field)
	case utf8.RuneCountInString(value) > MaxMessage:
		return tooLong
	}
	return incoming{message: message}
}
