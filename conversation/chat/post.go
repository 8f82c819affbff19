package chat

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/store"
)

// Route is the way to a caller who has no connection, such as a phone that takes texts. Its JSON is a stored format.
type Route struct {
	// Endpoint is where in the outbox the chat's replies go.
	Endpoint string
	To       string
	Subject  string `json:",omitempty"`
	// Details are the channel's own, such as the ids of a thread.
	Details map[string]string `json:",omitempty"`
}

// Outgoing is one message for a caller, as the outbox holds it. Its JSON is a stored format.
type Outgoing struct {
	Route
	Conversation string
	// Seq is the number of its first frame, or 0 for a text during a call.
	Seq int
	// Frames has one frame, except in an email.
	Frames []Frame
	// Heard is when the caller last wrote.
	Heard time.Time
	// Final marks the confirmation of an opt-out, which is the one reply that follows it.
	Final bool `json:",omitempty"`
}

// post turns the frames of a chat that has a route into replies. Its exported fields are stored under these names.
type post struct {
	Route
	Heard  time.Time
	Begun  bool `json:",omitempty"` // an agent or a queue has been given the chat
	Proven bool `json:",omitempty"`
	Muted  bool `json:",omitempty"` // only operators' frames are sent
	// Held are the frames that wait for the end of the agent's answer, so that it leaves in one piece.
	Held []*Frame `json:",omitempty"`
	// Place is the last reply's in the outbox. It is a time in microseconds, so that a later chat's replies follow.
	Place int64

	final   bool
	threads []string // the last that were stored
}

func (p *post) hold(f *Frame) {
	if f.From == live.Operator || f.From != live.Caller && f.Type != dialog.EventReply && !p.Muted {
		p.Held = append(p.Held, f)
	}
}

// record returns the post as it may be stored. It is nil for a chat that has none.
func (p *post) record() *post {
	if p == nil {
		return nil
	}
	stored := *p
	stored.Held = page{Frames: p.Held}.record().Frames
	return &stored
}

// newThreads returns the rows for those of a message's names that the last message did not have.
func (p *post) newThreads(conversation string, names []string) (threads []store.Thread) {
	for _, name := range names {
		if !slices.Contains(p.threads, name) {
			threads = append(threads, store.Thread{Name: name, Conversation: conversation})
		}
	}
	p.threads = names
	return threads
}

// release empties Held into rows of the outbox.
func (p *post) release(conversation string, channel dialog.Channel) (deliveries []store.Delivery) {
	now := time.Now()
	for _, frames := range bundle(p.Held, channel) {
		outgoing := Outgoing{Route: p.Route, Conversation: conversation, Seq: frames[0].Seq, Frames: frames, Heard: p.Heard, Final: p.final}
		body, _ := json.Marshal(outgoing) // plain data cannot fail
		p.Place = max(p.Place+1, now.UnixMicro())
		deliveries = append(deliveries, store.Delivery{
			Endpoint: p.Endpoint, ID: fmt.Sprint("reply_", conversation, "/", p.Place), Created: now, Body: body, Lane: p.To, Place: p.Place,
		})
	}
	p.Held = nil
	return deliveries
}

// bundle groups frames into as few messages as a channel allows, since networks do not keep separate ones in order.
func bundle(held []*Frame, channel dialog.Channel) (messages [][]Frame) {
	frames := joinTexts(held)
	if channel == dialog.Email && len(frames) > 0 {
		return [][]Frame{frames}
	}
	for _, f := range frames {
		if f.Type != dialog.TextReply {
			messages = append(messages, []Frame{f})
			continue
		}
		for _, part := range channel.Split(f.Reply) {
			f.Reply = part
			messages = append(messages, []Frame{f})
		}
	}
	return messages
}

// joinTexts makes one frame of a streamed reply's clauses, and of texts that follow each other.
func joinTexts(held []*Frame) (frames []Frame) {
	for _, f := range held {
		last := len(frames) - 1
		switch {
		case last >= 0 && f.Continues:
			frames[last].Text += f.Text
		case last >= 0 && f.Type == dialog.TextReply && frames[last].Type == dialog.TextReply && f.Operator == frames[last].Operator:
			frames[last].Text = strings.TrimSpace(frames[last].Text + "\n\n" + f.PlainText())
		default:
			frames = append(frames, *f)
		}
	}
	return frames
}
