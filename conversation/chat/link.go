package chat

import (
	"context"
	"errors"
	"slices"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/internal/refusal"
	"trunkline/store"
)

const (
	// MaxMoves is how often a request follows a chat that keeps leaving its node.
	MaxMoves = 3
	// maxUnsent is how many frames may wait for a database that is away, before messages are refused.
	maxUnsent = 2000
)

var errTooFast = refusal.New(refusal.Invalid, "%d messages are already waiting for an answer", maxPending)

// Link is a connected client's hold on its chat. Its methods are for one goroutine, and do not wait for an answer.
type Link struct {
	chat   *Chat
	client Client
	// room is how many of the client's frames may wait for the chat's owner, so that a flood is not held in memory.
	room chan struct{}
}

// Connect joins a client to a chat, in place of any other. A chat that resumes replays the frames after a number,
// for which nil stands for the last one acknowledged. It returns refusal.NotFound for a chat that cannot be resumed.
func (r *Registry) Connect(ctx context.Context, host *conversation.Host, e Entry, after *int, client Client) (link *Link, err error) {
	for range MaxMoves {
		link, err = r.connect(ctx, host, e, after, client)
		if !errors.Is(err, refusal.Moved) {
			break
		}
	}
	return link, err
}

func (r *Registry) connect(ctx context.Context, host *conversation.Host, e Entry, after *int, client Client) (*Link, error) {
	c, err := r.enter(ctx, host, e)
	if err != nil {
		return nil, err
	}
	link := &Link{c, client, make(chan struct{}, maxPending)}
	err = c.do(ctx, func(*waiter) error {
		c.attach(client, e.Resume != "", after)
		return nil
	})
	if err != nil {
		link.Close(false)
		return nil, err
	}
	return link, nil
}

func (r *Registry) enter(ctx context.Context, host *conversation.Host, e Entry) (*Chat, error) {
	if e.Resume == "" {
		return r.open(host, e.Opening, true)
	}
	id, err := r.Resolve(host, e)
	if err != nil {
		return nil, err
	}
	return r.load(ctx, id, true)
}

func (c *Chat) attach(client Client, resumed bool, after *int) {
	opened := typed(openFrame, Frame{Conversation: c.conv.ID(), Resume: c.resumeKey()})
	if resumed {
		c.replaceClient()
		c.catchUp(client, opened, c.history.position(after))
	} else {
		c.outbox = slices.Insert(c.outbox, 0, opened)
	}
	c.setClient(client)
}

// catchUp gives a client that has resumed the frames after a number, and tells it how the chat stands.
func (c *Chat) catchUp(client Client, opened *Frame, after int) {
	unstored := c.history.unstored.Frames
	missed := c.registry.storedFrames(c.conv.ID(), after, c.history.Seq-len(unstored))
	client.Replay(func(yield func([]*Frame, error) bool) {
		if yield([]*Frame{opened}, nil) {
			missed(yield)
		}
	})
	c.resumes, c.outbox = true, slices.Clone(unstored)
	if c.conv.Phase == live.Ended {
		c.signal(c.endFrame())
		return
	}
	c.status = c.phase().status()
	c.signal(c.status.frame())
	if c.inbox.empty() {
		c.sayDone()
	}
}

func (c *Chat) setClient(client Client) {
	c.client, c.absentSince = client, time.Now()
	c.registry.noteSocket(c, client != nil)
	c.conv.Live.Update(func(d *live.Detail) { d.Connected = client != nil })
}

// replaceClient disconnects a client whose place another has taken.
func (c *Chat) replaceClient() {
	if c.client != nil {
		c.client.Send(Problem("replaced", "another connection has resumed this chat"))
		c.client.Close()
		c.client = nil
	}
}

// receive numbers a caller's message and adds it to the inbox, unless it has been seen. It returns the number.
func (c *Chat) receive(m conversation.Message) (int, error) {
	if len(c.outbox) > maxUnsent {
		return 0, errTooFast
	}
	if seq, seen := c.history.seen(m.ID); seen {
		return seq, nil
	}
	switch {
	case c.conv.Outcome != "":
		return 0, refusal.New(refusal.Invalid, "the chat has ended")
	case len(c.inbox.Pending) >= maxPending:
		return 0, errTooFast
	}
	if err := conversation.CheckLength(m.Text, c.conv.State.Channel); err != nil {
		return 0, err
	}
	input := c.number(m)
	c.enqueue(input)
	return input.Seq, nil
}

// number adds a caller's message to the history, without card numbers, and returns it as an input.
func (c *Chat) number(m conversation.Message) pending {
	input := c.conv.Receive(m.Input())
	if input.CompletesCard() {
		c.inbox.rewrite(input.Redact)
		c.storage.rewrite(input.Redact)
		c.history.unstored = c.history.unstored.rewrite(input.Redact)
		c.waiters.recent = nil
	}
	own := typed(messageFrame, Frame{ID: m.ID})
	if input.Kind != dialog.Event {
		own.Text = conversation.Shown(c.conv.State, c.history.title(input))
	}
	c.history.add(live.Caller, own)
	if m.ID != "" {
		c.resumes = true
		c.history.mark(mark{Seq: own.Seq, ID: m.ID})
	}
	return pending{Kind: input.Kind, Text: input.Text, Data: input.Data, Seq: own.Seq, received: &input}
}

func (c *Chat) enqueue(input pending) {
	c.inbox.Pending = append(c.inbox.Pending, input)
	if input.Kind == dialog.Text {
		c.agent.restartWithMore()
	}
}

func (c *Chat) callerLeaves() { c.conv.ConcludeAsLeft(conversation.CallerLeft) }

// act has the owner run job, if the client is still the chat's. It blocks while the owner is far behind.
func (l *Link) act(job func(*Chat)) {
	select {
	case l.room <- struct{}{}:
	case <-l.chat.left:
		return
	}
	l.chat.mailbox.post(func() {
		<-l.room
		if l.chat.client == l.client {
			job(l.chat)
		}
	})
}

// Send gives the chat a message.
func (l *Link) Send(m conversation.Message) {
	l.act(func(c *Chat) {
		seq, err := c.receive(m)
		switch {
		case errors.Is(err, errTooFast):
			problem := Problem("too_fast", err.Error())
			problem.ID = m.ID
			l.client.Send(problem)
		case err == nil && m.ID != "":
			c.signal(typed(ackFrame, Frame{ID: m.ID, Seq: seq}))
		}
	})
}

// Ack says that the client has every frame up to a number.
func (l *Link) Ack(seq int) {
	l.act(func(c *Chat) { c.history.Acked, c.resumes = min(max(c.history.Acked, seq), c.history.Seq), true })
}

// Typing says that the caller is typing.
func (l *Link) Typing() {
	l.act(func(c *Chat) {
		if c.conv.Phase == live.WithOperator {
			c.conv.Live.Update(func(d *live.Detail) { d.Typing = time.Now() })
		}
	})
}

// Vote gives the caller's opinion, 1 or -1, of the agent's turn that has the frame with a number. One with an id is acknowledged once it is stored.
func (l *Link) Vote(id string, seq, vote int) {
	l.act(func(c *Chat) {
		if turn, ok := c.history.vote(seq, vote); ok {
			c.storage.saveVote(store.Vote{Conversation: c.conv.ID(), Turn: turn, Value: vote})
		}
		if id != "" {
			c.signal(typed(ackFrame, Frame{ID: id}))
		}
	})
}

// End ends the chat for its caller.
func (l *Link) End() { l.act((*Chat).callerLeaves) }

// Close says that the client has gone. If it meant to, and has shown no sign of being able to resume, the chat ends.
func (l *Link) Close(meant bool) {
	l.act(func(c *Chat) {
		c.setClient(nil)
		if meant && !c.resumes {
			c.callerLeaves()
		}
	})
}
