package sim

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/internal/wake"
	"trunkline/media"
)

// Talk says how the Realtime API's sessions converse.
type Talk struct {
	// Answer is the model. Of a Step it uses Text, Calls, Fault and Finish, which is why a response is incomplete.
	Answer func(conversation []Item) Step
	// Transcribe gives the words of committed audio. The default hears simulated speech.
	Transcribe func(pcm []int16, rate int) string
	// TranscriptDelay follows a commit, and AnswerDelay a request for a response. Pace is the time between two words.
	TranscriptDelay, AnswerDelay, Pace time.Duration
}

// Item is one entry of a session's conversation.
type Item struct {
	ID, Type, Role string
	// Text is a message's words, a call's arguments or its output. Of truncated audio it is the words that are left.
	Text         string
	CallID, Name string
	Audio        time.Duration // zero for text
}

// String writes an item as "user: hello", or "user (audio): hello".
func (i Item) String() string {
	switch {
	case i.Type != "message":
		return strings.TrimSpace(i.Type+" "+i.Name) + ": " + i.Text
	case i.Audio > 0:
		return i.Role + " (audio): " + i.Text
	}
	return i.Role + ": " + i.Text
}

// Conversations is what the Realtime sessions that converse have in common.
type Conversations struct {
	mu       sync.Mutex
	talk     Talk
	open     map[*conversation]bool
	asked    [][]Item
	refusals []string
}

// Set changes how sessions converse, also those that are open.
func (c *Conversations) Set(talk Talk) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.talk = talk
}

// Asked returns the conversation as it stood at each request for a response.
func (c *Conversations) Asked() [][]Item {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.asked)
}

// Refusals returns the codes of the errors that were a client's fault.
func (c *Conversations) Refusals() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.refusals)
}

// Expire ends every open session, as the passing of an hour does.
func (c *Conversations) Expire() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for open := range c.open {
		open.sendError("session_expired")
		_ = open.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseGoingAway, ""), time.Now().Add(time.Second))
		open.socket.Close()
	}
}

// conversation is the part of a session that listens and answers. The lock of its Conversations guards it.
type conversation struct {
	*realtimeSession
	all     *Conversations
	ctx     context.Context
	running sync.WaitGroup

	manual, transcribes bool
	input               string // the format
	buffer              []byte
	items               []Item
	serial              int
	cancel              context.CancelFunc // of the response in progress, or nil
}

type conversationEvent struct {
	Type     string
	Audio    []byte
	ItemID   string  `json:"item_id"`
	Previous *string `json:"previous_item_id"`
	Index    *int    `json:"content_index"`
	EndMs    int     `json:"audio_end_ms"`
	Item     struct {
		ID, Type, Role, Name, Arguments, Output string
		CallID                                  string `json:"call_id"`
		Content                                 []struct{ Type, Text string }
	}
	Session struct {
		Temperature *float64
		Tools       []Function
		Audio       struct {
			Input struct {
				Format        *struct{ Type string }
				TurnDetection json.RawMessage `json:"turn_detection"`
				Transcription *struct {
					Model, Language string
					Keywords        []string
				}
			}
			Output struct{ Speed *float64 }
		}
	}
}

// converse returns the session's conversation, and a function that ends it.
func (s *realtimeSession) converse() (*conversation, func()) {
	ctx, cancel := context.WithCancel(context.Background())
	c := &conversation{realtimeSession: s, all: &s.Conversations, ctx: ctx, input: "audio/pcm"}
	c.all.mu.Lock()
	defer c.all.mu.Unlock()
	if c.all.open == nil {
		c.all.open = map[*conversation]bool{}
	}
	c.all.open[c] = true
	return c, func() {
		cancel()
		c.running.Wait()
		c.locked(func() { delete(c.all.open, c) })
	}
}

func (c *conversation) locked(f func()) {
	c.all.mu.Lock()
	defer c.all.mu.Unlock()
	f()
}

// take reports whether it has dealt with an event. Of a session.update it takes only its own part.
func (c *conversation) take(event realtimeEvent) bool {
	var e conversationEvent
	refusal := "invalid_value"
	c.all.mu.Lock()
	defer c.all.mu.Unlock()
	switch unreadable := json.Unmarshal(event.raw, &e) != nil; {
	case event.Type == "response.create" && event.Response.Conversation == "none", event.Type == "response.cancel" && c.cancel == nil:
		return false
	case unreadable:
	default:
		refusal = c.handle(e)
	}
	if refusal != "" {
		c.all.refusals = append(c.all.refusals, refusal)
		c.sendError(refusal)
	}
	return refusal != "" || e.Type != "session.update"
}

// handle returns the code of the error that an event earns, or "".
func (c *conversation) handle(e conversationEvent) string {
	switch e.Type {
	case "session.update":
		return c.configure(e)
	case "input_audio_buffer.append":
		c.buffer = append(c.buffer, e.Audio...)
		return refusedIf(!c.manual, "server_vad_would_take_turns")
	case "input_audio_buffer.clear":
		c.buffer = nil
		c.send(object{"type": "input_audio_buffer.cleared"})
		return ""
	case "input_audio_buffer.commit":
		return c.commit()
	case "conversation.item.create":
		return c.create(e)
	case "conversation.item.delete":
		return c.delete(e.ItemID)
	case "conversation.item.truncate":
		return c.truncate(e)
	case "response.create":
		return c.startResponse()
	case "response.cancel":
		c.cancel()
		return ""
	}
	return "unknown_parameter"
}

func refusedIf(refused bool, code string) string {
	if refused {
		return code
	}
	return ""
}

func (c *conversation) configure(e conversationEvent) string {
	input, speed := e.Session.Audio.Input, e.Session.Audio.Output.Speed
	if input.Format != nil {
		c.input = input.Format.Type
	}
	if input.TurnDetection != nil {
		c.manual = string(input.TurnDetection) == "null"
	}
	invalid := speed != nil && (*speed < 0.25 || *speed > 1.5) ||
		slices.ContainsFunc(e.Session.Tools, func(f Function) bool { return !toolName.MatchString(f.Name) }) // a tool is flat
	if t := input.Transcription; t != nil {
		c.transcribes = true
		invalid = invalid || strings.ContainsAny(strings.Join(t.Keywords, ""), "<>\r\n") || t.Model == "gpt-live-transcribe" && t.Language != ""
	}
	return cmp.Or(refusedIf(e.Session.Temperature != nil, "unknown_parameter"), refusedIf(invalid, "invalid_value"))
}

func (c *conversation) newID(kind string) string {
	c.serial++
	return fmt.Sprint(kind, "_", c.serial)
}

func (c *conversation) place(id string) int {
	return slices.IndexFunc(c.items, func(i Item) bool { return i.ID == id })
}

func (c *conversation) commit() string {
	format, rate := media.Linear16k, 24000
	switch c.input {
	case "audio/pcmu":
		format, rate = media.ULaw, 8000
	case "audio/pcma":
		format, rate = media.ALaw, 8000
	}
	pcm := format.Decode(nil, c.buffer)
	if len(pcm) < rate/10 {
		return "input_audio_buffer_commit_empty"
	}
	hear := hearAll
	if c.all.talk.Transcribe != nil {
		hear = c.all.talk.Transcribe
	}
	item := Item{ID: c.newID("item"), Type: "message", Role: "user", Text: hear(pcm, rate), Audio: time.Duration(len(pcm)) * time.Second / time.Duration(rate)}
	c.items, c.buffer = append(c.items, item), nil
	const transcribing = "conversation.item.input_audio_transcription."
	if first, _, _ := strings.Cut(item.Text, " "); c.transcribes { // a delta may come before the commit is confirmed
		c.send(object{"type": transcribing + "delta", "item_id": item.ID, "delta": first})
	}
	c.send(object{"type": "input_audio_buffer.committed", "item_id": item.ID})
	if delay := c.all.talk.TranscriptDelay; c.transcribes && !c.failing(Stall) {
		c.running.Go(func() {
			if wake.Sleep(c.ctx, delay) {
				c.send(object{"type": transcribing + "completed", "item_id": item.ID, "transcript": item.Text})
			}
		})
	}
	return ""
}

func (c *conversation) create(e conversationEvent) string {
	given := e.Item
	item := Item{ID: cmp.Or(given.ID, c.newID("item")), Type: given.Type, Role: given.Role, CallID: given.CallID, Name: given.Name, Text: given.Arguments + given.Output}
	for _, part := range given.Content {
		if part.Type != cmp.Or(map[string]string{"assistant": "output_text"}[given.Role], "input_text") { // assistant audio cannot be added
			return "invalid_value"
		}
		item.Text += part.Text
	}
	at := len(c.items)
	if e.Previous != nil {
		at = c.place(*e.Previous) + 1
	}
	isCall := func(i Item) bool { return i.Type == "function_call" && i.CallID == item.CallID }
	switch {
	case at == 0 && e.Previous != nil && *e.Previous != "root":
		return "item_create_invalid_previous_item_id"
	case c.place(item.ID) >= 0 || len(item.ID) > 32 || item.Type == "message" && len(given.Content) == 0:
		return "invalid_value"
	case item.Type == "function_call_output" && !slices.ContainsFunc(c.items, isCall):
		return "invalid_tool_call_id"
	}
	c.items = slices.Insert(c.items, at, item)
	c.send(object{"type": "conversation.item.added", "item": object{"id": item.ID}})
	return ""
}

func (c *conversation) delete(id string) string {
	at := c.place(id)
	if at < 0 {
		return "item_delete_invalid_item_id"
	}
	c.items = slices.Delete(c.items, at, at+1)
	c.send(object{"type": "conversation.item.deleted", "item_id": id})
	return ""
}

// truncate keeps the whole transcript if the response has not ended.
func (c *conversation) truncate(e conversationEvent) string {
	at, end := c.place(e.ItemID), time.Duration(e.EndMs)*time.Millisecond
	if at < 0 || e.Index == nil || c.items[at].Role != "assistant" || c.items[at].Audio == 0 || end > c.items[at].Audio {
		return "invalid_value"
	}
	item := &c.items[at]
	item.Audio = end
	if words := strings.Fields(item.Text); c.cancel == nil {
		item.Text = strings.Join(words[:min(len(words), int((end+GapTime)/(WordTime+GapTime)))], " ")
	}
	c.send(object{"type": "conversation.item.truncated", "item_id": item.ID, "audio_end_ms": e.EndMs})
	return ""
}
