package conversation

import (
	"context"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"trunkline/dialog"
)

const (
	// parkTime is how long an agent's chat stays in memory with no client.
	parkTime = time.Minute
	// absentTime is how long a disconnected web caller keeps their place in a queue.
	absentTime = 2 * time.Minute
	// plainTime is how long a chat is kept for a client that has shown no sign of being able to resume.
	plainTime = 30 * time.Second
)

// session is a chat that the database keeps, while it is on this gateway. Its owner
// is a goroutine that it has only while there are jobs, so an idle chat costs no stack.
type session struct {
	*conversation
	history
	client  Client    // nil while the caller is not connected
	absent  time.Time // since when that is so
	run     *chatRun
	status  status // the last that the client was given
	errands []*errand
	alarm   *time.Timer
	left    chan struct{} // closed when the chat has left this gateway's memory

	mu   sync.Mutex
	jobs []func()
	busy bool
}

// errand is a request that is answered once all that it caused is stored.
type errand struct {
	// ready, if not nil, must also hold, or else until must have passed.
	ready  func() bool
	until  time.Time
	finish func() (answer, error) // may be nil
	done   chan verdict
}

type verdict struct {
	answer
	err error
}

func newSession(c *conversation) *session {
	s := &session{conversation: c, absent: time.Now(), left: make(chan struct{})}
	s.poke = func() { s.post(nil) }
	s.alarm = time.AfterFunc(day, s.poke)
	return s
}

// post has the owner run job, which may be nil, and then see what is due. It does not block.
func (s *session) post(job func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.jobs = append(s.jobs, job)
	if !s.busy {
		s.busy = true
		s.sb.crew.start(s.work)
	}
}

func (s *session) work() {
	for {
		s.mu.Lock()
		jobs := s.jobs
		s.jobs, s.busy = nil, len(jobs) > 0
		s.mu.Unlock()
		if len(jobs) == 0 {
			return
		}
		for _, job := range jobs {
			s.try(job)
		}
		s.try(s.advance)
		s.try(s.settle)
	}
}

// try keeps a panic to this chat.
func (s *session) try(job func()) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
			s.conclude(Errored, "error")
			s.finish()
			_ = s.store(true)
			s.depart()
		}
	}()
	if job != nil && !s.departed() {
		job()
	}
}

func (s *session) departed() bool {
	select {
	case <-s.left:
		return true
	default:
		return false
	}
}

// do has the owner run start, and waits for the errand.
func (s *session) do(ctx context.Context, start func(*errand) error) (answer, error) {
	e := &errand{done: make(chan verdict, 1)}
	s.post(func() {
		if err := start(e); err != nil {
			e.done <- verdict{err: err}
			return
		}
		s.errands = append(s.errands, e)
	})
	select {
	case v := <-e.done:
		return v.answer, v.err
	case <-ctx.Done():
		return answer{}, ctx.Err()
	case <-s.left:
	}
	select {
	case v := <-e.done:
		return v.answer, v.err
	default:
		return answer{}, errMoved
	}
}

// settle stores what has happened, tells those who wait for it, and sets the alarm.
func (s *session) settle() {
	now, closing := time.Now(), s.sb.closing.Err() != nil
	if s.outcome == "" && !now.Before(s.expiry()) {
		s.conclude(s.outcomeOfLeaving(), "idle")
	}
	if s.outcome != "" {
		s.finish()
	}
	leaves := s.run == nil && (s.Phase == Ended || closing || !now.Before(s.parking()))
	if s.run == nil || s.run.streams {
		stored := s.flush(leaves)
		if stored {
			s.answerErrands(now, leaves)
		}
		if leaves && (stored || closing) {
			s.depart()
		}
	}
	if !s.departed() {
		s.alarm.Reset(s.due(now).Sub(now))
	}
}

func (s *session) answerErrands(now time.Time, all bool) {
	s.errands = slices.DeleteFunc(s.errands, func(e *errand) bool {
		if !all && e.ready != nil && !e.ready() && now.Before(e.until) {
			return false
		}
		var v verdict
		if e.finish != nil {
			v.answer, v.err = e.finish()
		}
		e.done <- v
		return true
	})
	if len(s.errands) == 0 {
		s.recent = nil
	}
}

// due returns when the owner must next look at the chat unasked.
func (s *session) due(now time.Time) time.Time {
	first := now.Add(day)
	consider := func(times ...time.Time) {
		for _, t := range times {
			if t.After(now) && t.Before(first) {
				first = t
			}
		}
	}
	consider(s.expiry(), s.parking(), s.retryAt, s.AnswerAt)
	for _, e := range s.errands {
		consider(e.until)
	}
	return first
}

func (s *session) attended() bool { return s.client != nil || len(s.errands) > 0 }

func (s *session) idleTime() time.Duration {
	if s.state.Channel == dialog.Web {
		return s.host.Chats.Idle
	}
	return s.host.Chats.ConnectorIdle
}

// expiry returns when the chat ends if nothing happens.
func (s *session) expiry() time.Time {
	switch {
	case !s.attended() && !s.Resumes:
		return s.absent.Add(plainTime)
	case s.Phase != InQueue:
		return s.Active.Add(s.idleTime())
	case !s.attended() && s.state.Channel == dialog.Web:
		return s.absent.Add(absentTime)
	}
	return time.Now().Add(day)
}

// parking returns when the chat leaves memory if nothing happens.
func (s *session) parking() time.Time {
	if s.attended() || s.Phase != WithAgent || len(s.Pending) > 0 {
		return time.Now().Add(day)
	}
	return s.absent.Add(parkTime)
}

// finish writes the final record of a chat that has its outcome, once its turn has stopped.
func (s *session) finish() {
	if s.run != nil {
		s.run.drop()
		return
	}
	if s.Phase != Ended {
		for len(s.Pending) > 0 {
			s.absorb()
		}
		s.end()
		s.state.Memory, s.state.Progress, s.dirty = nil, dialog.Progress{}, true // they may hold secure values
		s.outbox = append(s.outbox, s.endFrame())
	}
}

func (s *session) endFrame() *Frame {
	f := frame("end")
	f.Outcome = s.outcome
	return f
}

// yield lets go of a chat that another gateway has claimed.
func (s *session) yield(epoch int64, replaced bool) {
	if epoch <= s.epoch {
		return
	}
	if replaced {
		s.dismiss()
	}
	s.depart()
}

// dismiss disconnects a client whose place another has taken.
func (s *session) dismiss() {
	if s.client != nil {
		s.client.Send(Problem("replaced", "another connection has resumed this chat"))
		s.client.Close()
		s.client = nil
	}
}

// depart takes the chat out of this gateway's memory. Its ticket, if it has one, stays on the board.
func (s *session) depart() {
	if s.departed() {
		return
	}
	if s.run != nil {
		s.run.drop()
	}
	if s.client != nil {
		s.client.Close()
	}
	s.alarm.Stop()
	s.sb.unregister(s.conversation)
	close(s.left)
}
