package conversation

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
)

// maxPending is how many messages may wait for an answer.
const maxPending = 50

// ErrTooFast says that too many of a caller's messages are waiting for an answer.
var ErrTooFast = fmt.Errorf("%w: %d messages are already waiting for an answer", ErrInvalid, maxPending)

// Entry is the way into a chat that the database keeps: a new one, or with Resume one that exists.
type Entry struct {
	Opening
	Resume string
}

// IsChatChannel reports whether an Entry may have a channel.
func IsChatChannel(name string) bool {
	return dialog.Channel(name).Valid() && name != string(dialog.Voice)
}

// Link is a connected client's hold on its chat. Its methods are for one goroutine, and do not wait for an answer.
type Link struct {
	s      *session
	client Client
	// room is how many of the client's frames may wait for the chat's owner, so that a flood is not held in memory.
	room chan struct{}
}

// open starts a new chat. The owner's first job follows.
func (h *Host) open(opening Opening) (*session, error) {
	s := newSession(h.prepare(opening, dialog.Channel(opening.Channel), false))
	s.status.phase, s.jobs = WithAgent, []func(){s.save, s.begin}
	return s, h.Switchboard.seat(s)
}

func (s *session) resumeKey() string {
	return s.record.ID + "." + s.sb.Store.Chats.Key(s.record.Agent, s.record.ID)
}

// chatOf returns the id of the chat that an entry's Resume opens.
func (sb *Switchboard) chatOf(e Entry) (string, error) {
	id, key, _ := strings.Cut(e.Resume, ".")
	if subtle.ConstantTimeCompare([]byte(key), []byte(sb.Store.Chats.Key(e.Agent, id))) != 1 {
		return "", ErrNotFound
	}
	return id, nil
}

// Connect joins a client to a chat, in place of any other. A chat that resumes replays the frames after a number,
// for which nil stands for the last one acknowledged. It returns ErrNotFound for a chat that cannot be resumed.
func (h *Host) Connect(ctx context.Context, e Entry, after *int, client Client) (link *Link, err error) {
	for range maxMoves {
		var s *session
		if s, err = h.enter(ctx, e); err != nil {
			break
		}
		link = &Link{s, client, make(chan struct{}, maxPending)}
		if _, err = s.do(ctx, func(*errand) error { return s.attach(client, e.Resume != "", after) }); err == nil {
			return link, nil
		}
		if link.Close(false); !errors.Is(err, errMoved) {
			break
		}
	}
	return nil, err
}

func (h *Host) enter(ctx context.Context, e Entry) (*session, error) {
	if e.Resume == "" {
		return h.open(e.Opening)
	}
	id, err := h.Switchboard.chatOf(e)
	if err != nil {
		return nil, err
	}
	return h.Switchboard.load(ctx, id, resumed)
}

func (s *session) attach(client Client, resumes bool, after *int) error {
	opened := frame("open")
	opened.Conversation, opened.Resume = s.record.ID, s.resumeKey()
	if resumes {
		missed, err := s.replay(s.position(after))
		if err != nil {
			return err
		}
		s.dismiss()
		client.Send(append([]*Frame{opened}, missed...)...)
		s.catchUp()
	} else {
		s.outbox = slices.Insert(s.outbox, 0, opened)
	}
	s.client = client
	s.live.update(func(d *Detail) { d.Connected = true })
	return nil
}

// position returns the last frame that a client has.
func (s *session) position(after *int) int {
	if after == nil {
		return s.Acked
	}
	return *after
}

// catchUp tells a client that has resumed how the chat stands.
func (s *session) catchUp() {
	s.Resumes, s.outbox = true, slices.Clone(s.page.Frames)
	if s.Phase == Ended {
		s.outbox = append(s.outbox, s.endFrame())
		return
	}
	s.status = s.currentStatus()
	if s.outbox = append(s.outbox, s.status.frame()); len(s.Pending) == 0 {
		s.rest()
	}
}

// accept numbers a caller's message, unless it has been seen, and returns its number.
func (s *session) accept(m Message) (int, error) {
	if len(s.outbox) > maxReplay { // the database is away
		return 0, ErrTooFast
	}
	if i := slices.IndexFunc(s.marks, func(known mark) bool { return known.ID == m.ID }); m.ID != "" && i >= 0 {
		return s.marks[i].Seq, nil
	}
	switch {
	case s.outcome != "":
		return 0, invalid("the chat has ended")
	case len(s.Pending) >= maxPending:
		return 0, ErrTooFast
	}
	input, own := m.input(), frame("message")
	if own.ID = m.ID; input.Kind != dialog.Event {
		own.Text = shown(s.afterPending(), s.title(input))
	}
	s.number(own, "caller")
	seq := own.Seq
	if m.ID != "" {
		s.Resumes = true
		s.mark(mark{Seq: seq, ID: m.ID})
	}
	s.Pending = append(s.Pending, pending{Kind: input.Kind, Text: input.Text, Data: input.Data, Seq: seq})
	if r := s.run; r != nil && input.Kind == dialog.Text && s.usesModel() && s.joins(s.Pending[0]) && len(r.replies) == 0 && !r.acted.Load() {
		r.drop() // to start again with both
	}
	return seq, nil
}

// act has the owner run job, if the client is still the chat's. It blocks while the owner is far behind.
func (l *Link) act(job func()) {
	select {
	case l.room <- struct{}{}:
	case <-l.s.left:
		return
	}
	l.s.post(func() {
		if <-l.room; l.s.client == l.client {
			job()
		}
	})
}

// Send gives the chat a message.
func (l *Link) Send(m Message) {
	l.act(func() {
		reply := frame("ack")
		seq, err := l.s.accept(m)
		if errors.Is(err, ErrTooFast) {
			reply = Problem("too_fast", fmt.Sprintf("%d messages are already waiting for an answer", maxPending))
			reply.ID = m.ID
			l.client.Send(reply)
		} else if reply.ID, reply.Seq = m.ID, seq; err == nil && m.ID != "" {
			l.s.outbox = append(l.s.outbox, reply)
		}
	})
}

// Ack says that the client has every frame up to a number.
func (l *Link) Ack(seq int) {
	l.act(func() { l.s.Acked, l.s.Resumes = min(max(l.s.Acked, seq), l.s.Seq), true })
}

// Typing says that the caller is typing.
func (l *Link) Typing() {
	l.act(func() {
		if l.s.Phase == WithOperator {
			l.s.live.update(func(d *Detail) { d.Typing = time.Now() })
		}
	})
}

// Vote gives the caller's opinion, 1 or -1, of the agent's turn that has the frame with a number.
func (l *Link) Vote(seq, vote int) {
	l.act(func() {
		for i, m := range slices.Backward(l.s.marks) {
			if m.Turn > 0 && m.Seq <= seq && seq <= l.s.Seq {
				if m.vote != vote && m.votes < maxVotes {
					l.s.marks[i].vote, l.s.marks[i].votes = vote, m.votes+1
					l.s.sb.Store.Records.SaveVote(l.s.record.ID, m.Turn, vote)
				}
				return
			}
		}
	})
}

// End ends the chat for its caller.
func (l *Link) End() { l.act(l.s.callerLeaves) }

func (s *session) callerLeaves() { s.conclude(s.outcomeOfLeaving(), "caller_left") }

// Close says that the client has gone. If it meant to, and has shown no sign of being able to resume, the chat ends.
func (l *Link) Close(meant bool) {
	l.act(func() {
		s := l.s
		s.client, s.absent = nil, time.Now()
		s.live.update(func(d *Detail) { d.Connected = false })
		if meant && !s.Resumes {
			s.callerLeaves()
		}
	})
}
