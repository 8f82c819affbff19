package conversation

import "time"

// MaxMessage is the most characters in one message.
const MaxMessage = 2000

// Frame is one thing that a chat's client is told. docs/chat.md says which fields go with each Type.
type Frame struct {
	Reply
	Seq      int    `json:"seq,omitempty"`
	From     string `json:"from,omitempty"`
	Operator string `json:"operator,omitempty"`
	At       int64  `json:"at,omitempty"`
	ID       string `json:"id,omitempty"`

	Conversation string  `json:"conversation,omitempty"`
	Resume       string  `json:"resume,omitempty"`
	Phase        Phase   `json:"phase,omitempty"`
	Position     int     `json:"position,omitempty"`
	Code         string  `json:"code,omitempty"`
	Message      string  `json:"message,omitempty"`
	Outcome      Outcome `json:"outcome,omitempty"`
}

func frame(kind string) *Frame { return &Frame{Reply: Reply{Type: kind}} }

func typingFrame(from string) *Frame { return &Frame{Reply: Reply{Type: "typing"}, From: from} }

// Problem returns an error frame.
func Problem(code, message string) *Frame {
	f := frame("error")
	f.Code, f.Message = code, message
	return f
}

// Client is a caller's connection to a chat. Its methods do not block.
type Client interface {
	// Send may keep the frames, which do not change.
	Send(frames ...*Frame)
	// Close follows the last frames.
	Close()
}

// ChatSettings say how long a chat lasts without a message.
type ChatSettings struct {
	Idle          time.Duration `yaml:"idle"`
	ConnectorIdle time.Duration `yaml:"connector_idle"`
}
