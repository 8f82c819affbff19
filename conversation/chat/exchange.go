package chat

import (
	"context"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/limits"
	"trunkline/conversation/live"
)

// answerTime is how long a TurnRequest waits for the agent. Later frames can be fetched.
const answerTime = 50 * time.Second

// TurnRequest is one exchange with a chat, for a client that keeps no connection.
type TurnRequest struct {
	Message *conversation.Message // nil only fetches frames
	// After is the last frame that the client has. Nil stands for the last that it was given.
	After *int
	Wait  time.Duration // for a frame, if there is no Message
	End   bool
}

// TurnResult is a chat's answer to a TurnRequest.
type TurnResult struct {
	Conversation string               `json:"conversation"`
	Resume       string               `json:"resume" doc:"The key to the chat. Send it with each later request, and keep it secret."`
	Seq          int                  `json:"seq" doc:"The number of the chat's latest frame."`
	Phase        live.Phase           `json:"phase" enum:"agent,queue,operator,ended"`
	Position     int                  `json:"position,omitempty"`
	Operator     string               `json:"operator,omitempty"`
	Outcome      conversation.Outcome `json:"outcome,omitempty"`
	Context      map[string]string    `json:"context,omitempty" doc:"The end context, once the chat is over."`
	Frames       []*Frame             `json:"frames"`
}

// Exchange carries out a TurnRequest. Any goroutine may call it.
func (c *Chat) Exchange(ctx context.Context, request TurnRequest) (*TurnResult, error) {
	var (
		result   TurnResult
		after    int
		frames   []*Frame
		inMemory bool
	)
	err := c.do(ctx, func(w *waiter) error {
		after = c.history.position(request.After)
		w.finish = func() {
			result = c.turnResult()
			frames, inMemory = c.waiters.latest(max(0, result.Seq-after))
		}
		return c.startExchange(w, request, after)
	})
	if err != nil {
		return nil, err
	}
	if inMemory {
		result.addFrames(frames)
		return &result, nil
	}
	for frames, err := range c.registry.storedFrames(result.Conversation, after, result.Seq) {
		if err != nil {
			return nil, err
		}
		result.addFrames(frames)
	}
	return &result, nil
}

// startExchange makes w ready once nothing is pending and, if the request only fetches, there is a frame or its wait is over.
func (c *Chat) startExchange(w *waiter, request TurnRequest, after int) error {
	c.resumes = true
	if request.Message != nil {
		if _, err := c.receive(*request.Message); err != nil {
			return err
		}
	}
	wait := request.Wait
	if request.Message != nil || request.End || !c.inbox.empty() {
		wait = answerTime
	}
	w.deadline = time.Now().Add(wait)
	w.ready = func() bool {
		if request.End && c.inbox.empty() {
			c.mailbox.post(c.callerLeaves) // the chat answers all its waiters as it ends
		}
		return !request.End && c.inbox.empty() && (request.Message != nil || c.history.Seq > after)
	}
	return nil
}

// turnResult returns how the chat stands, without frames, and counts all of its frames as given to the client.
func (c *Chat) turnResult() TurnResult {
	c.history.Acked, c.absentSince = c.history.Seq, time.Now()
	now := c.phase().status()
	return TurnResult{
		Conversation: c.conv.ID(), Resume: c.resumeKey(), Seq: c.history.Seq,
		Phase: now.phase, Position: now.position, Operator: now.operator, Outcome: c.conv.Outcome, Frames: []*Frame{},
		Context: c.endContext(),
	}
}

// endContext is nil until the chat is over. A client with no token may be the caller themself, so it gets nothing that the agent keeps from them.
func (c *Chat) endContext() map[string]string {
	switch {
	case c.conv.Outcome == "":
		return nil
	case c.conv.Meter.Visitor.Pool != limits.AnonymousPool:
		return c.conv.EndContext
	case c.conv.Agent == nil:
		return nil
	}
	return c.conv.Agent.WithoutPrivate(c.conv.EndContext)
}

func (r *TurnResult) addFrames(frames []*Frame) {
	for _, f := range frames {
		if f.From != live.Caller {
			r.Frames = append(r.Frames, f)
		}
	}
}
