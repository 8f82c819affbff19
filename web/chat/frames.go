package chat

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"trunkline/conversation"
	"trunkline/conversation/chat"
)

const maxID = 64 // bytes

// incoming is a client's frame.
type incoming struct {
	Type, Text, Payload, Name, ID, Value string
	Data                                 map[string]any
	Seq                                  int
}

func refuse(code, format string, args ...any) *chat.Frame {
	return chat.Problem(code, fmt.Sprintf(format, args...))
}

func tooLong(limit int) *chat.Frame {
	return refuse("too_long", "the message is too long: the limit is %d characters", limit)
}

// decode reads a client's frame, or returns the error frame that answers it. It is apart from
// act so that their stacks do not add up, and each socket's reader stays within 4 kB.
func decode(data []byte) (*incoming, *chat.Frame) {
	in := new(incoming)
	switch {
	case len(data) > maxFrame:
		return nil, tooLong(conversation.MaxMessage)
	case json.Unmarshal(data, in) != nil:
		return nil, refuse("bad_frame", `the frame is not valid JSON of the form {"type": "message", "text": "..."}`)
	}
	return in, nil
}

// act gives the frame to its chat, or returns the error frame that answers it.
func (in *incoming) act(link *chat.Link) (problem *chat.Frame) {
	switch in.Type {
	case "ack":
		link.Ack(in.Seq)
	case "typing":
		link.Typing()
	case "end":
		link.End()
	case "vote":
		problem = in.vote(link)
	default:
		var message conversation.Message
		message, problem = in.message(conversation.MaxMessage)
		if problem == nil {
			link.Send(message)
		} else if len(in.ID) <= maxID {
			problem.ID = in.ID
		}
	}
	return problem
}

func (in *incoming) vote(link *chat.Link) *chat.Frame {
	value, known := map[string]int{"up": 1, "down": -1}[in.Value]
	if !known || len(in.ID) > maxID {
		return refuse("bad_frame", "a vote's value must be up or down, and its id at most %d bytes", maxID)
	}
	link.Vote(in.ID, in.Seq, value)
	return nil
}

func (in *incoming) message(limit int) (conversation.Message, *chat.Frame) {
	message := conversation.Message{ID: in.ID}
	var field, value string
	switch in.Type {
	case "message":
		field, value, message.Text = "text", in.Text, in.Text
	case "payload":
		field, value, message.Payload = "payload", in.Payload, in.Payload
	case "event":
		field, value, message.Event, message.Data = "name", in.Name, in.Name, in.Data
	default:
		return message, refuse("bad_frame", "the frame's type is unknown: it must be message, payload, event, vote, typing, ack or end")
	}
	switch {
	case strings.TrimSpace(value) == "":
		return message, refuse("empty", "the frame's %s is empty", field)
	case utf8.RuneCountInString(value) > limit:
		return message, tooLong(limit)
	case len(in.ID) > maxID:
		return message, refuse("bad_frame", "the id is too long: the limit is %d bytes", maxID)
	}
	return message, nil
}
