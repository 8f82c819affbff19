package chat

import (
	"bytes"
	"encoding/json"
	"errors"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/handover"
	"trunkline/conversation/limits"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/store"
)

// retryTime is how soon a commit is tried again while the database is away.
const retryTime = time.Second

// stored is all of a chat that is not in its pages. Its JSON is a stored format, so no name in it may change.
type stored struct {
	Agent  string
	State  dialog.State
	Record store.Conversation
	conversation.Progress
	Admitted int64 `json:",omitempty"`
	Standing storedStanding
	History  storedHistory
	Detail   live.Detail
	Post     *post `json:",omitempty"`
}

type storedStanding struct {
	conversation.Standing
	handover.State
	Visitor limits.Visitor `json:",omitzero"`
}

type storedHistory struct {
	history
	inbox
	Pages, Lines int  // how many are stored
	Resumes      bool `json:",omitempty"`
	Asking       bool `json:",omitempty"`
}

// storage commits a chat. It is also the conversation's Records, which it holds until the next commit.
type storage struct {
	chat         *Chat
	epoch        int64 // 0 until the chat is first stored
	pages, lines int   // how many are stored
	// dirty says that the state has changed. New frames and records need not set it.
	dirty   bool
	records store.Update
	retryAt time.Time // set while the database is away

	// earlyVotes are for the turn that is still being answered, which has no record yet.
	earlyVotes []store.Vote

	// cardPages are the stored pages that may hold the first parts of a card number, and rewritten those to store again.
	cardPages, rewritten []page
}

// Save implements conversation.Records.
func (s *storage) Save(update store.Update) {
	s.dirty = true
	s.records.Conversations = append(s.records.Conversations, update.Conversations...)
	s.records.Turns = append(s.records.Turns, update.Turns...)
	s.records.Redacted = append(s.records.Redacted, update.Redacted...)
	s.records.Votes = append(s.records.Votes, update.Votes...)
	s.records.Deliveries = append(s.records.Deliveries, update.Deliveries...)
	s.records.Finished = append(s.records.Finished, update.Finished...)
	s.records.Threads = append(s.records.Threads, update.Threads...)
	s.records.Charges = append(s.records.Charges, update.Charges...)
	if len(update.Turns) > 0 {
		s.records.Votes, s.earlyVotes = append(s.records.Votes, s.earlyVotes...), nil
	}
}

func (s *storage) saveVote(vote store.Vote) {
	if vote.Turn > s.chat.conv.Turns {
		s.earlyVotes = append(s.earlyVotes, vote)
		return
	}
	s.Save(store.Update{Votes: []store.Vote{vote}})
}

// rewrite passes the pages that may hold parts of a card number through a function, for the next commit.
func (s *storage) rewrite(rewrite func(string) string) {
	s.rewritten, s.cardPages = append(s.rewritten, s.cardPages...), nil
	for i, p := range s.rewritten {
		s.rewritten[i] = p.rewrite(rewrite)
	}
}

// commit stores the chat if it has changed or is leaving this node. It reports whether all is stored.
func (s *storage) commit(leaving bool) bool {
	c := s.chat
	if time.Now().Before(s.retryAt) && !c.registry.closing() {
		return false
	}
	var err error
	if s.dirty || leaving || len(c.history.unstored.Frames) > 0 {
		err = s.write(leaving)
	}
	switch {
	case err == nil:
		s.retryAt = time.Time{}
	case errors.Is(err, store.ErrConflict): // another node has claimed the chat, or it has been erased
		c.depart()
	default:
		if s.retryAt.IsZero() && c.client != nil {
			c.client.Send(Problem("delayed", "the database is away; the chat goes on when it returns"))
		}
		s.retryAt = time.Now().Add(retryTime)
	}
	return err == nil
}

// write stores the state, the new page and the records in one transaction.
func (s *storage) write(leaving bool) error {
	c := s.chat
	detail, added := c.conv.Live.Since(s.lines), c.history.unstored.record()
	added.Lines, added.number, added.lastSeq = detail.Lines, s.pages+1, c.history.Seq
	pages, counts := s.rewritten, storedHistory{Pages: s.pages, Lines: max(s.lines, detail.LastLine())}
	if len(added.Frames)+len(added.Lines) > 0 {
		pages, counts.Pages = append(pages, added), added.number
	}

	buffer := c.registry.buffers.Get().(*bytes.Buffer)
	defer c.registry.buffers.Put(buffer)
	buffer.Reset()
	var failure error
	encode := func(value any) []byte {
		start := buffer.Len()
		failure = errors.Join(failure, json.NewEncoder(buffer).Encode(value))
		return buffer.Bytes()[start:]
	}
	rows := make([]store.Page, len(pages))
	for i := range pages {
		rows[i] = store.Page{Number: pages[i].number, LastSeq: pages[i].lastSeq, Content: encode(&pages[i])}
	}
	row := s.row(encode(s.snapshot(counts, detail)), leaving)
	if failure != nil {
		return failure
	}
	if err := c.registry.records.SaveChat(row, rows, s.records); err != nil {
		return err
	}

	c.waiters.noteStored(c.history.unstored.Frames)
	switch {
	case !c.conv.MayBeInCard():
		s.cardPages = nil
	case counts.Pages > s.pages:
		s.cardPages = append(s.cardPages[max(0, len(s.cardPages)-recentPages+1):], added)
	}
	c.history.unstored = page{}
	s.epoch, s.pages, s.lines = max(s.epoch, 1), counts.Pages, counts.Lines
	s.dirty, s.records, s.rewritten = false, store.Update{}, nil
	return nil
}

func (s *storage) snapshot(history storedHistory, detail live.Detail) *stored {
	c, conv := s.chat, s.chat.conv
	history.history, history.inbox, history.Resumes, history.Asking = c.history, c.inbox, c.resumes, c.agent.askedForContact
	detail.Lines = nil // they are in the pages
	return &stored{
		Agent: conv.Agent.ID(), State: conv.State.Record(), Record: conv.Record, Progress: conv.Progress, Admitted: conv.Meter.Admitted.Load(),
		Standing: storedStanding{conv.Standing, c.handover.State, conv.Meter.Visitor}, History: history, Detail: detail, Post: c.post.record(),
	}
}

func (s *storage) row(state []byte, leaving bool) store.Chat {
	c := s.chat
	row := store.Chat{ID: c.conv.ID(), Node: c.registry.services.Node, Epoch: s.epoch, Ended: c.conv.Phase == live.Ended, State: state}
	switch {
	case row.Ended:
		row.Idle = time.Until(c.conv.Record.Ended.Add(limits.Day))
	case !c.inbox.empty():
		row.Idle = 0 // if this node goes, the next loads the chat at once and answers what has been acknowledged
	case leaving:
		row.Idle = time.Until(c.history.Active.Add(c.idleTime()))
	default:
		row.Idle = c.idleTime()
	}
	if leaving {
		row.Node = 0
	}
	return row
}
