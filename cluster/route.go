package cluster

import (
	"context"
	"errors"

	"trunkline/conversation"
	"trunkline/conversation/call"
	"trunkline/conversation/chat"
	"trunkline/conversation/command"
	"trunkline/internal/refusal"
	"trunkline/store"
)

// request is what one node asks of a conversation: a desk's command, or one of the others, which only a chat takes.
type request struct {
	command.Command
	Turn    *chat.TurnRequest
	Arrival *chat.Arrival `json:",omitempty"`
	Failure *chat.Failure `json:",omitempty"`
}

// turnVerb is the Verb of a request that has a Turn.
const turnVerb command.Verb = "turn"

// response is the answer to a request.
type response struct {
	command.Result
	Turn *chat.TurnResult
}

// Send has a conversation carry out a command, on whichever node has it. A chat that no node has is loaded here.
func (n *Node) Send(ctx context.Context, cmd command.Command) (command.Result, error) {
	answer, err := n.route(ctx, request{Command: cmd})
	return answer.Result, err
}

// Exchange makes one exchange with a chat: a new one of the host's, or the one that the entry resumes, on whichever node has it.
func (n *Node) Exchange(ctx context.Context, host *conversation.Host, e chat.Entry, turn chat.TurnRequest) (*chat.TurnResult, error) {
	if e.Resume == "" {
		opened, err := n.Chats.Open(host, e.Opening)
		if err != nil {
			return nil, err
		}
		ctx, cancel := context.WithTimeout(ctx, command.Timeout)
		defer cancel()
		return opened.Exchange(ctx, turn)
	}
	id, err := n.Chats.Resolve(host, e)
	if err != nil {
		return nil, err
	}
	answer, err := n.route(ctx, request{Command: command.Command{Verb: turnVerb, ID: id}, Turn: &turn})
	return answer.Turn, err
}

// route tries again if the conversation moves while the request is on its way.
func (n *Node) route(ctx context.Context, r request) (answer response, err error) {
	ctx, cancel := context.WithTimeout(ctx, command.Timeout)
	defer cancel()
	for range chat.MaxMoves {
		answer, err = n.deliver(ctx, r)
		if !errors.Is(err, refusal.Moved) {
			break
		}
	}
	return answer, err
}

func (n *Node) deliver(ctx context.Context, r request) (response, error) {
	if local := n.find(r.ID); local != nil {
		return local(ctx, r)
	}
	owner, err := n.store.Chats.Node(ctx, r.ID)
	isChat := err == nil
	if !isChat && !errors.Is(err, store.ErrNotFound) {
		return response{}, err
	}
	// What is not a chat may be a call on another node.
	if n.store.Nodes.Clustered() && (!isChat || owner != 0 && owner != n.Services.Node) {
		if answer, err := n.relay(ctx, r); !errors.Is(err, errNotTaken) {
			return answer, err
		}
	}
	loaded, err := n.Chats.Load(ctx, r.ID)
	if err != nil {
		return response{}, err
	}
	return toChat(loaded)(ctx, r)
}

// handler gives a request to a conversation on this node.
type handler func(context.Context, request) (response, error)

// find returns nil if a conversation is not on this node.
func (n *Node) find(id string) handler {
	if found := n.Chats.Find(id); found != nil {
		return toChat(found)
	}
	if found := n.Calls.Find(id); found != nil {
		return toCall(found)
	}
	return nil
}

func toChat(c *chat.Chat) handler {
	return func(ctx context.Context, r request) (answer response, err error) {
		switch {
		case r.Turn != nil:
			answer.Turn, err = c.Exchange(ctx, *r.Turn)
		case r.Arrival != nil:
			_, err = c.Take(ctx, *r.Arrival)
		case r.Failure != nil:
			err = c.NoteFailure(ctx, *r.Failure)
		default:
			answer.Result, err = c.Obey(ctx, r.Command)
		}
		return answer, err
	}
}

func toCall(c *call.Call) handler {
	return func(ctx context.Context, r request) (answer response, err error) {
		if r.Turn != nil || r.Arrival != nil || r.Failure != nil {
			return answer, refusal.NotFound
		}
		answer.Result, err = c.Obey(ctx, r.Command)
		return answer, err
	}
}
