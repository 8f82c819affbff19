package conversation

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/store"
)

const (
	// maxMarks is how far back a resent message is recognised, and a vote is counted, in messages and turns.
	maxMarks = 200
	// maxReplay is how many pages of a chat are read back at once.
	maxReplay = 2000
	// maxVotes is how often a caller may change their mind about one turn.
	maxVotes = 5
	// maxButtons is how many of a chat's buttons are known by their payloads.
	maxButtons = 100
	retryTime  = time.Second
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

	epoch   int64
	marks   []mark
	page    page            // not stored yet
	outbox  []*Frame        // for the client, once the page is stored
	recent  []*Frame        // those stored while errands wait, which need not read them back
	buttons []dialog.Choice // the latest that have been shown
	dirty   bool
	retryAt time.Time // set while the database is away
}

// pending is an input to the agent. Seq is 0 for one that does not come from the caller.
type pending struct {
	Kind dialog.InputKind
	Text string         `json:",omitempty"`
	Data map[string]any `json:",omitempty"`
	Seq  int            `json:",omitempty"`

	fragment bool // the agent made nothing of it alone
}

// withoutCards returns inputs as they may be stored. After a crash, a caller must give a card's number again.
func withoutCards(inputs []pending) []pending {
	inputs = slices.Clone(inputs)
	for i, p := range inputs {
		inputs[i].Text, inputs[i].Data = entity.RedactCards(p.Text), dialog.WithoutCards(p.Data)
	}
	return inputs
}

// mark is the number of a caller's message that has an id, or of the first frame of an agent's turn.
type mark struct {
	Seq  int
	ID   string `json:",omitempty"`
	Turn int    `json:",omitempty"`

	vote, votes int // the caller's latest, and how many there have been
}

type page struct {
	Frames []*Frame `json:",omitempty"`
	Lines  []Line   `json:",omitempty"`
	Marks  []mark   `json:",omitempty"`
}

// record returns a page as it may be stored. The client that is there gets a card number or a secure value that a reply repeats.
func (p page) record() *page {
	p.Frames = slices.Clone(p.Frames)
	for n, f := range p.Frames {
		if f.From != "caller" && (!f.Fixed || f.Stored != "") {
			stored := *f
			stored.Reply = f.Record()
			p.Frames[n] = &stored
		}
	}
	return &p
}

// kept is all of a chat that is not in its pages.
type kept struct {
	Agent    string
	State    *dialog.State
	Record   *store.Conversation
	Turns    int
	Hops     int     `json:",omitempty"`
	Served   bool    `json:",omitempty"`
	Outcome  Outcome `json:",omitempty"`
	Admitted int64   `json:",omitempty"`
	Standing *standing
	History  *history
	Detail   Detail
}

// number adds a frame to the history.
func (h *history) number(f *Frame, from string) {
	h.Seq++
	h.Active, h.dirty = time.Now(), true
	f.Seq, f.From, f.At = h.Seq, from, h.Active.UnixMilli()
	h.page.Frames = append(h.page.Frames, f)
}

// tell adds a frame to the history, for the client.
func (h *history) tell(f *Frame, from string) {
	h.number(f, from)
	h.noteButtons(f)
	h.outbox = append(h.outbox, f)
}

func (h *history) noteButtons(f *Frame) {
	h.buttons = append(h.buttons, f.Choices...)
	for _, card := range f.Cards {
		h.buttons = append(h.buttons, card.Choices...)
	}
	h.buttons = h.buttons[max(0, len(h.buttons)-maxButtons):]
}

// title returns what a caller saw on the button that they chose, or else what they typed.
func (h *history) title(input dialog.Input) string {
	for _, choice := range slices.Backward(h.buttons) {
		if input.Kind == dialog.Payload && choice.Payload == input.Text {
			return choice.Title
		}
	}
	return input.Text
}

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
	buffer := s.sb.buffers.Get().(*bytes.Buffer)
	defer s.sb.buffers.Put(buffer)
	buffer.Reset()
	encoder := json.NewEncoder(buffer)
	var added *store.Page
	if len(s.page.Frames)+len(s.page.Lines) > 0 {
		if err := encoder.Encode(s.page.record()); err != nil {
			return err
		}
		next.Pages++
		added = &store.Page{Number: next.Pages, LastSeq: s.Seq, Content: buffer.Bytes()}
	}
	start, state := buffer.Len(), s.state.Record()
	next.Pending = withoutCards(s.Pending)
	err := encoder.Encode(&kept{s.agent.ID(), &state, &s.record, s.turns, s.hops, s.served, s.outcome, s.admitted.Load(), &s.standing, &next, detail})
	if err == nil {
		err = s.sb.Store.Chats.Save(s.row(buffer.Bytes()[start:], leaving), added)
	}
	if err != nil {
		return err
	}
	if len(s.errands) > 0 {
		s.recent = append(s.recent[max(0, len(s.recent)-maxReplay):], s.page.Frames...)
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
	contents, err := sb.Store.Chats.Pages(ctx, id, afterSeq, limit)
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
func (s *session) replay(after int) ([]*Frame, error) {
	if after >= s.Seq {
		return nil, nil
	}
	if n := s.Seq - after; n > 0 && n <= len(s.recent) && s.recent[len(s.recent)-1].Seq == s.Seq {
		return slices.Clone(s.recent[len(s.recent)-n:]), nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeTime)
	defer cancel()
	all, err := s.sb.pages(ctx, s.record.ID, after, maxReplay)
	return slices.DeleteFunc(all.Frames, func(f *Frame) bool { return f.Seq <= after }), err
}
