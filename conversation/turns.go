package conversation

import (
	"context"
	"slices"
	"time"
)

// answerTime is how long a TurnRequest waits for the agent. Later frames can be fetched.
const answerTime = 50 * time.Second

// TurnRequest is one exchange with a chat, for a client that keeps no connection.
type TurnRequest struct {
	Message *Message // nil only fetches frames
	// After is the last frame that the client has. Nil stands for the last that it was given.
	After *int
	Wait  time.Duration // for a frame, if there is no Message
	End   bool
}

// TurnResult is a chat's answer to a TurnRequest.
type TurnResult struct {
	Conversation string   `json:"conversation"`
	Resume       string   `json:"resume" doc:"The key to the chat. Send it with each later request, and keep it secret."`
	Seq          int      `json:"seq" doc:"The number of the chat's latest frame."`
	Phase        Phase    `json:"phase" enum:"agent,queue,operator,ended"`
	Position     int      `json:"position,omitempty"`
	Operator     string   `json:"operator,omitempty"`
	Outcome      Outcome  `json:"outcome,omitempty"`
	Frames       []*Frame `json:"frames"`
}

// Turn makes one exchange with a chat, on whichever gateway has it. It may return ErrNotFound or ErrInvalid.
func (h *Host) Turn(ctx context.Context, e Entry, request TurnRequest) (*TurnResult, error) {
	ctx, cancel := context.WithTimeout(ctx, commandTime)
	defer cancel()
	c := command{Verb: chatTurn, Turn: &request}
	if e.Resume == "" {
		s, err := h.open(e.Opening)
		if err != nil {
			return nil, err
		}
		a, err := s.obey(ctx, c)
		return a.Turn, err
	}
	var err error
	if c.ID, err = h.Switchboard.chatOf(e); err != nil {
		return nil, err
	}
	a, err := h.Switchboard.send(ctx, c)
	return a.Turn, err
}

// exchange starts a TurnRequest. It is ready once nothing is pending and, if it only fetches, there is a frame or its wait is over.
func (s *session) exchange(e *errand, request TurnRequest) error {
	after, wait := s.position(request.After), request.Wait
	if s.Resumes = true; request.Message != nil {
		if _, err := s.accept(*request.Message); err != nil {
			return err
		}
	}
	if request.Message != nil || request.End || len(s.Pending) > 0 {
		wait = answerTime
	}
	e.until = time.Now().Add(wait)
	e.ready = func() bool {
		if request.End && len(s.Pending) == 0 {
			s.post(s.callerLeaves) // the chat answers all errands as it ends
		}
		return !request.End && len(s.Pending) == 0 && (request.Message != nil || s.Seq > after)
	}
	e.finish = func() (answer, error) { return s.turnResult(after) }
	return nil
}

func (s *session) turnResult(after int) (answer, error) {
	frames, err := s.replay(after)
	if err != nil {
		return answer{}, err
	}
	s.Acked, s.absent = s.Seq, time.Now()
	now := s.currentStatus()
	return answer{Turn: &TurnResult{
		Conversation: s.record.ID, Resume: s.resumeKey(), Seq: s.Seq, Phase: now.phase, Position: now.position, Operator: now.operator, Outcome: s.outcome,
		Frames: append([]*Frame{}, slices.DeleteFunc(frames, func(f *Frame) bool { return f.From == "caller" })...),
	}}, nil
}
