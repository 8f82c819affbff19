package conversation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"trunkline/dialog"
	"trunkline/store"
)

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
		row, err := sb.Store.Chats.Claim(ctx, id, sb.Node)
		if err != nil {
			return nil, err
		}
		sb.Store.Notices.Notify(fmt.Sprint(notice, " ", id, " ", row.Epoch))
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
	c.state, c.record, c.turns, c.hops, c.served, c.outcome, c.standing = *k.State, *k.Record, k.Turns, k.Hops, k.Served, k.Outcome, *k.Standing
	c.admitted.Store(k.Admitted)
	k.Detail.Lines, k.Detail.Connected = recent.Lines[max(0, len(recent.Lines)-maxLines):], false
	c.live.detail, k.History.marks = k.Detail, recent.Marks[max(0, len(recent.Marks)-maxMarks):]
	if c.agent == nil { // it is no longer published
		c.agent = dialog.NewAgent(dialog.Profile{ID: k.Agent}, nil)
		c.conclude(Errored, "unknown_agent")
	}
	s := newSession(c)
	s.history, s.jobs = *k.History, []func(){s.reclaimTicket}
	for _, f := range recent.Frames {
		s.noteButtons(f)
	}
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
