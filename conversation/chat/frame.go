package chat

import (
	"iter"

	"trunkline/conversation"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/store"
)

// Frame is one thing that a chat's client is told. docs/chat.md says which fields go with each Type.
type Frame struct {
	dialog.Reply
	Seq      int          `json:"seq,omitempty"`
	From     live.Speaker `json:"from,omitempty"`
	Operator string       `json:"operator,omitempty"`
	At       int64        `json:"at,omitempty"`
	ID       string       `json:"id,omitempty"`

	Attachment *store.Attachment `json:"attachment,omitempty"`

	Conversation string               `json:"conversation,omitempty"`
	Resume       string               `json:"resume,omitempty"`
	Phase        live.Phase           `json:"phase,omitempty"`
	Position     int                  `json:"position,omitempty"`
	Code         string               `json:"code,omitempty"`
	Message      string               `json:"message,omitempty"`
	Outcome      conversation.Outcome `json:"outcome,omitempty"`
}

// The types of the frames that are not an agent's replies.
const (
	openFrame    = "open"
	messageFrame = "message"
	ackFrame     = "ack"
	typingFrame  = "typing"
	doneFrame    = "done"
	statusFrame  = "status"
	errorFrame   = "error"
	endFrame     = "end"

	attachmentFrame = "attachment"
)

// typed gives a frame its type.
func typed(kind string, f Frame) *Frame {
	f.Type = kind
	return &f
}

// Problem returns an error frame.
func Problem(code, message string) *Frame {
	return typed(errorFrame, Frame{Code: code, Message: message})
}

// status is what a caller is told of who has their chat.
type status struct {
	phase    live.Phase
	position int
	operator string
}

func (s status) frame() *Frame {
	return typed(statusFrame, Frame{Phase: s.phase, Position: s.position, Operator: s.operator})
}

// Client is a caller's connection to a chat. Its methods do not block.
type Client interface {
	// Replay gives a client that resumes what it has missed, before any call of Send. The client reads the
	// batches on a goroutine of its own and at its own pace, and closes if one comes with an error.
	Replay(missed iter.Seq2[[]*Frame, error])
	// Send may keep the frames, which do not change.
	Send(frames ...*Frame)
	// Close follows the last frames.
	Close()
}
