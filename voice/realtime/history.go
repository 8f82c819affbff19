package realtime

import (
	"fmt"
	"slices"

	"trunkline/dialog/llm"
)

// history mirrors the session's conversation on the server, and keeps it the same as the dialog's own.
// So a guess that was thrown away, a backchannel and a message that was redacted all leave the
// conversation in one way: the dialog's history lacks them at the next request.
type history struct {
	items   []*item  // in the server's order
	spoken  []spoken // oldest first
	created int
}

// item is one entry of the conversation.
type item struct {
	id string // empty for audio whose commit the server has yet to confirm
	// An item is either some of the caller's audio, or has content. One of the model's has none until it is whole, or cut to what was heard.
	utterance *utterance
	content
}

// content is what an item means to the dialog.
type content struct {
	role llm.Role
	text string
	call llm.Call // the assistant's, or only the ID of the one that a tool answers
}

// spoken says that a message with this text stands for the caller's audio.
type spoken struct {
	text       string
	utterances []*utterance
}

// audio returns the message's items, or nil unless the conversation has all of them.
func (h *history) audio(message spoken) (items []*item) {
	for _, u := range message.utterances {
		gone := func(i *item) bool { return !slices.Contains(h.items, i) }
		if u.partial || slices.ContainsFunc(u.items, gone) {
			return nil
		}
		items = append(items, u.items...)
	}
	return items
}

// note adds a turn's message, in place of what earlier guesses made of the same speech.
func (h *history) note(message spoken) {
	h.spoken = slices.DeleteFunc(h.spoken, func(earlier spoken) bool {
		return slices.ContainsFunc(earlier.utterances, func(u *utterance) bool { return slices.Contains(message.utterances, u) })
	})
	h.spoken = append(h.spoken, message)
}

// itemsFor returns the conversation that messages stand for. A caller's message is their audio only
// while its text is what was heard, so one that the dialog has redacted or refused goes as text.
func (h *history) itemsFor(messages []llm.Message) (wanted []*item) {
	earlier := h.spoken
	for _, message := range slices.Backward(messages) {
		var items []*item
		for at := len(earlier) - 1; at >= 0 && message.Role == llm.User; at-- {
			if earlier[at].text == message.Text {
				items, earlier = h.audio(earlier[at]), earlier[:at]
				break
			}
		}
		if items == nil && (message.Text != "" || message.Role == llm.ToolRole) {
			items = []*item{{content: content{role: message.Role, text: message.Text, call: llm.Call{ID: message.CallID}}}}
		}
		for _, call := range message.Calls {
			items = append(items, &item{content: content{role: llm.Assistant, call: call}})
		}
		slices.Reverse(items)
		wanted = append(wanted, items...)
	}
	slices.Reverse(wanted)
	return wanted
}

// same reports whether the model would make the same of two items.
func same(a, b *item) bool {
	return a == b || a.utterance == nil && b.utterance == nil && a.content == b.content
}

// become sends the events that make the conversation hold the wanted items. It leaves what it can in place, which the server has cached.
func (h *history) become(wanted []*item, send func(object)) {
	var next []*item
	drop := func(items []*item) {
		for _, i := range items {
			if i.id == "" || i.utterance != nil && i.utterance.open && !h.isSpoken(i.utterance) { // it may yet be a turn
				next = append(next, i)
			} else {
				send(object{"type": "conversation.item.delete", "item_id": i.id})
			}
		}
	}
	rest := h.items
	for _, want := range wanted {
		// The search stops at audio that is wanted, since that cannot be put back.
		at := slices.IndexFunc(rest, func(i *item) bool { return same(i, want) || i.utterance != nil && slices.Contains(wanted, i) })
		if at < 0 || !same(rest[at], want) {
			next = append(next, want)
			continue
		}
		drop(rest[:at])
		next, rest = append(next, rest[at]), rest[at+1:]
	}
	drop(rest)
	h.items = next

	previous := "root"
	for _, i := range h.items {
		if i.id == "" && i.utterance == nil {
			h.created++
			i.id = fmt.Sprint("trunkline_", h.created)
			send(createEvent(i, previous))
		}
		previous = i.id
	}
}

func (h *history) isSpoken(u *utterance) bool {
	return slices.ContainsFunc(h.spoken, func(message spoken) bool { return slices.Contains(message.utterances, u) })
}

// createEvent puts an item after another, or last if that one has no id yet.
func createEvent(i *item, previous string) object {
	var created object
	switch {
	case i.role == llm.ToolRole:
		created = object{"type": "function_call_output", "call_id": i.call.ID, "output": i.text}
	case i.call.ID != "":
		created = object{"type": "function_call", "call_id": i.call.ID, "name": i.call.Name, "arguments": i.call.Arguments}
	case i.role == llm.Assistant:
		created = object{"type": "message", "role": i.role, "content": []object{{"type": "output_text", "text": i.text}}}
	default:
		created = object{"type": "message", "role": i.role, "content": []object{{"type": "input_text", "text": i.text}}}
	}
	created["id"] = i.id
	event := object{"type": "conversation.item.create", "item": created}
	if previous != "" {
		event["previous_item_id"] = previous
	}
	return event
}

// firstUnconfirmed returns the place of the oldest audio that has no id, or the end.
func (h *history) firstUnconfirmed() int {
	if at := slices.IndexFunc(h.items, func(i *item) bool { return i.id == "" }); at >= 0 {
		return at
	}
	return len(h.items)
}

// committed gives the oldest commit its id.
func (h *history) committed(id string) {
	if at := h.firstUnconfirmed(); at < len(h.items) {
		h.items[at].id = id
	}
}

// add notes an item of the model's. It comes before the commits that the server has yet to confirm.
func (h *history) add(id string) *item {
	added := &item{id: id}
	h.items = slices.Insert(h.items, h.firstUnconfirmed(), added)
	return added
}

func (h *history) holds(id string) bool {
	return slices.ContainsFunc(h.items, func(i *item) bool { return i.id == id })
}
