package conversation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/store"
)

const (
	// maxMarks is how far back a resent message is recognised, and a vote is counted, in messages and turns.
	maxMarks = 200
	// maxReplay is how many pages of a chat are read back at once.
	maxReplay = 2000
	// maxVotes is how often a caller may change their mind about one turn.
	maxVotes  = 5
	retryTime = time.Second
)

// history is a chat's numbered frames. The exported fields are stored with its state.
type history struct {
	Seq, Acked   int
	Pages, Lines int // how many are stored
	Active       time.Time
	// Pending is what the agent has yet to answer, and Given what it has said to the first of that.
	Pending []pending `json:",omitempty"`
	Given   []string  `json:",omitempty"`
	Resumes bool      `json:",omitempty"` // the client has shown that it can
	Asking  bool      `json:",omitempty"` // for contact details

	epoch    int64
	marks    []mark
	page     page    // not stored yet
	outbox   []Frame // for the client, once the page is stored
	dirty    bool
	retryAt  time.Time // set while the database is away
	answerAt time.Time // before which a model does not answer again
}

// pending is an input to the agent. Seq is 0 for one that does not come from the caller.
type pending struct {
	Kind dialog.InputKind
	Text string         `json:",omitempty"`
	Data map[string]any `json:",omitempty"`
	Seq  int            `json:",omitempty"`
}

// mark is the number of a caller's message that has an id, or of the first frame of an agent's turn.
type mark struct {
	Seq  int
	ID   string `json:",omitempty"`
	Turn int    `json:",omitempty"`

	vote, votes int // the caller's latest, and how many there have been
}

type page struct {
	Frames []Frame `json:",omitempty"`
	Lines  []Line  `json:",omitempty"`
	Marks  []mark  `json:",omitempty"`
}

// kept is all of a chat that is not in its pages.
type kept struct {
	Agent    string
	State    dialog.State
	Record   store.Conversation
	Turns    int
	Hops     int  `json:",omitempty"`
	Served   bool `json:",omitempty"`
	Outcome  Outcome
	Admitted int64 `json:",omitempty"`
	Standing standing
	History  *history
	Detail   Detail
}

// number adds a frame to the history, and returns it as it stands there.
func (h *history) number(f Frame, from string) Frame {
	h.Seq++
	h.Active, h.dirty = time.Now(), true
	f.Seq, f.From, f.At = h.Seq, from, h.Active.UnixMilli()
	h.page.Frames = append(h.page.Frames, f)
	return f
}

// tell adds a frame to the history, for the client.
func (h *history) tell(f Frame, from string) { h.outbox = append(h.outbox, h.number(f, from)) }

func (h *history) mark(m mark) {
	h.page.Marks = append(h.page.Marks, m)
	h.marks = append(h.marks[max(0, len(h.marks)-maxMarks+1):], m)
}

// flush stores the chat, and then gives the client what was waiting for that. It reports whether all is stored.
func (s *session) flush(leaving bool) bool {
	if time.Now().Before(s.retryAt) && s.sb.closing.Err() == nil {
		return false
	}
	if s.dirty || leaving {
		if err := s.store(leaving); err != nil {
			s.failToStore(err)
			return false
		}
	}
	if s.client != nil && len(s.outbox) > 0 {
		s.client.Send(s.outbox...)
	}
	s.outbox, s.retryAt = nil, time.Time{}
	return true
}

func (s *session) failToStore(err error) {
	if errors.Is(err, store.ErrConflict) {
		s.depart()
		return
	}
	if s.retryAt.IsZero() && s.client != nil {
		s.client.Send(Problem("delayed", "the database is away; the chat goes on when it returns"))
	}
	s.retryAt = time.Now().Add(retryTime)
}

func (s *session) store(leaving bool) error {
	detail, next := s.live.since(s.Lines), s.history
	s.page.Lines, next.Lines = detail.Lines, max(s.Lines, detail.lastLine())
	detail.Lines = nil
	var added *store.Page
	if len(s.page.Frames)+len(s.page.Lines) > 0 {
		content, err := json.Marshal(s.page)
		if err != nil {
			return err
		}
		next.Pages++
		added = &store.Page{Number: next.Pages, LastSeq: s.Seq, Content: content}
	}
	state, err := json.Marshal(kept{s.agent.ID(), s.state, s.record, s.turns, s.hops, s.served, s.outcome, s.admitted.Load(), s.standing, &next, detail})
	if err != nil {
		return err
	}
	if err := s.sb.Store.SaveChat(s.row(state, leaving), added); err != nil {
		return err
	}
	s.Pages, s.Lines, s.page, s.dirty, s.epoch = next.Pages, next.Lines, page{}, false, max(s.epoch, 1)
	return nil
}

func (s *session) row(state []byte, leaving bool) store.Chat {
	row := store.Chat{ID: s.record.ID, Node: s.sb.Node, Epoch: s.epoch, Ended: s.Phase == Ended, Idle: s.idleTime(), State: state}
	if leaving {
		row.Node, row.Idle = 0, time.Until(s.Active.Add(row.Idle))
	}
	if row.Ended {
		row.Idle = time.Until(s.record.Ended.Add(day))
	}
	return row
}

func (sb *Switchboard) pages(ctx context.Context, id string, afterSeq, limit int) (all page, err error) {
	contents, err := sb.Store.ChatPages(ctx, id, afterSeq, limit)
	for _, content := range contents {
		var p page
		if err := json.Unmarshal(content, &p); err != nil {
			return all, err
		}
		all.Frames, all.Lines, all.Marks = append(all.Frames, p.Frames...), append(all.Lines, p.Lines...), append(all.Marks, p.Marks...)
	}
	return all, err
}

// replay returns the stored frames after a number.
func (s *session) replay(after int) ([]Frame, error) {
	if after >= s.Seq {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeTime)
	defer cancel()
	all, err := s.sb.pages(ctx, s.record.ID, after, maxReplay)
	return slices.DeleteFunc(all.Frames, func(f Frame) bool { return f.Seq <= after }), err
}

// load returns a chat's session, and claims the chat for this gateway if it has none. notice tells the gateway that had it.
func (sb *Switchboard) load(ctx context.Context, id, notice string) (*session, error) {
	loaded, err, _ := sb.loading.Do(id, func() (any, error) {
		if o := sb.owner(id); o != nil {
			return o, nil
		}
		if sb.closing.Err() != nil {
			return nil, ErrShutdown
		}
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTime)
		defer cancel()
		row, err := sb.Store.ClaimChat(ctx, id, sb.Node)
		if err != nil {
			return nil, err
		}
		sb.Store.Notify(fmt.Sprint(notice, " ", id, " ", row.Epoch))
		return sb.revive(ctx, row)
	})
	s, isChat := loaded.(*session)
	if errors.Is(err, store.ErrNotFound) || err == nil && !isChat {
		return nil, ErrNotFound
	}
	return s, err
}

func (sb *Switchboard) revive(ctx context.Context, row store.Chat) (*session, error) {
	k := kept{History: &history{epoch: row.Epoch}}
	recent, err := sb.pages(ctx, row.ID, -1, maxMarks)
	if err = errors.Join(err, json.Unmarshal(row.State, &k)); err != nil {
		return nil, err
	}
	c := sb.Host().newConversation(row.ID, k.Agent)
	c.state, c.record, c.turns, c.hops, c.served, c.outcome, c.standing = k.State, k.Record, k.Turns, k.Hops, k.Served, k.Outcome, k.Standing
	c.admitted.Store(k.Admitted)
	k.Detail.Lines, k.Detail.Connected = recent.Lines[max(0, len(recent.Lines)-maxLines):], false
	c.live.detail, k.History.marks = k.Detail, recent.Marks[max(0, len(recent.Marks)-maxMarks):]
	if c.agent == nil { // it is no longer published
		c.agent = dialog.NewAgent(dialog.Profile{ID: k.Agent}, nil)
		c.conclude(Errored, "unknown_agent")
	}
	s := newSession(c)
	s.history, s.jobs = *k.History, []func(){s.reclaimTicket}
	return s, sb.seat(s)
}

// reclaimTicket brings the board in line with a chat that has been loaded.
func (s *session) reclaimTicket() {
	if s.Phase == InQueue || s.Phase == WithOperator {
		s.sb.follow(s.record.ID, s.poke)
		s.restoreTicket()
	} else if _, stale := s.sb.queues.Board().Ticket(s.record.ID); stale {
		s.dequeue()
	}
}

// seat registers a session, unless the gateway is closing. Its first job must follow soon; if none does, the alarm sees to it.
func (sb *Switchboard) seat(s *session) error {
	sb.mu.Lock()
	defer sb.mu.Unlock()
	if sb.closing.Err() != nil {
		s.alarm.Stop()
		return ErrShutdown
	}
	sb.owners[s.record.ID] = s
	s.alarm.Reset(time.Second)
	return nil
}
