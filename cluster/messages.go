package cluster

import (
	"context"
	"errors"

	"trunkline/conversation"
	"trunkline/conversation/chat"
	"trunkline/conversation/command"
	"trunkline/internal/refusal"
	"trunkline/store"
)

// Take gives a message to the chat with an id, on whichever node has it. If the id is empty, or that chat
// takes no more, it opens one. It returns the id of the chat that has stored the message.
func (n *Node) Take(ctx context.Context, id string, opening conversation.Opening, a chat.Arrival) (string, error) {
	if id != "" {
		if err := n.TakeInto(ctx, id, a); !errors.Is(err, refusal.NotFound) {
			return id, err
		}
	}
	host := n.Host()
	if host.Agents[opening.Agent] == nil {
		return "", refusal.New(refusal.Unavailable, "the agent %s is not published", opening.Agent)
	}
	opened, err := n.Chats.OpenRouted(host, opening, a.Route)
	if err != nil {
		return "", err
	}
	return opened.Take(ctx, a)
}

// TakeInto is Take that opens no chat, and returns refusal.NotFound instead.
func (n *Node) TakeInto(ctx context.Context, id string, a chat.Arrival) error {
	return n.sendToChat(ctx, request{Command: command.Command{ID: id}, Arrival: &a})
}

// NoteFailure tells a chat that one of its replies was not delivered. It returns refusal.NotFound if the chat is no longer kept.
func (n *Node) NoteFailure(ctx context.Context, id string, f chat.Failure) error {
	return n.sendToChat(ctx, request{Command: command.Command{ID: id}, Failure: &f})
}

// sendToChat is route for what only a chat takes. It spares the wait for a node that might have a call with the id.
func (n *Node) sendToChat(ctx context.Context, r request) error {
	if n.store.Nodes.Clustered() && n.Chats.Find(r.ID) == nil {
		if _, err := n.store.Chats.Node(ctx, r.ID); errors.Is(err, store.ErrNotFound) {
			return refusal.NotFound
		}
	}
	_, err := n.route(ctx, r)
	return err
}
