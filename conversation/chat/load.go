package chat

import (
	"context"
	"encoding/json"
	"errors"
	"iter"
	"slices"

	"trunkline/conversation"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/internal/refusal"
	"trunkline/store"
)

// This file reads chats back from the database.

// recentPages is how many pages are read to load a chat, and in each step of a replay.
const recentPages = maxMarks

// Load returns a chat, and claims it for this node if it is not here. It may return refusal.NotFound.
func (r *Registry) Load(ctx context.Context, id string) (*Chat, error) { return r.load(ctx, id, false) }

// load is Load. resumed says that the caller is connecting here, which the node that had the chat then tells its own client.
func (r *Registry) load(ctx context.Context, id string, resumed bool) (*Chat, error) {
	loaded, err, _ := r.loading.Do(id, func() (any, error) {
		if c := r.Find(id); c != nil {
			return c, nil
		}
		if r.closing() {
			return nil, conversation.ErrShutdown
		}
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), conversation.StoreWait)
		defer cancel()
		row, err := r.services.Store.Chats.Claim(ctx, id, r.services.Node)
		if err != nil {
			return nil, err
		}
		r.claimed(id, row.Epoch, resumed)
		c, err := r.restore(ctx, row)
		if err != nil {
			return nil, err
		}
		return c, r.add(c)
	})
	if errors.Is(err, store.ErrNotFound) {
		return nil, refusal.NotFound
	}
	if err != nil {
		return nil, err
	}
	return loaded.(*Chat), nil
}

func (r *Registry) restore(ctx context.Context, row store.Chat) (*Chat, error) {
	var s stored
	if err := json.Unmarshal(row.State, &s); err != nil {
		return nil, err
	}
	pages, err := readPages(ctx, r.services.Store.Chats, row.ID, store.PageRange{AfterNumber: s.History.Pages - recentPages, AfterSeq: -1, Limit: recentPages})
	if err != nil {
		return nil, err
	}
	conv := r.host().Restore(row.ID, s.Agent, s.Standing.Visitor)
	conv.State, conv.Record, conv.Progress, conv.Standing = s.State, s.Record, s.Progress, s.Standing.Standing
	conv.Meter.Admitted.Store(s.Admitted)
	if conv.Agent == nil { // it is no longer published
		conv.Agent = dialog.NewAgent(dialog.Profile{ID: s.Agent}, nil)
		conv.Conclude(conversation.Errored, conversation.UnknownAgent)
	}
	if conv.MayBeInCard() {
		turns, err := r.services.Store.Records.Turns(ctx, row.ID)
		if err != nil {
			return nil, err
		}
		conv.Recall(turns)
	}

	c := newChat(r, conv)
	c.handover.State, c.history, c.inbox = s.Standing.State, s.History.history, s.History.inbox
	c.resumes, c.agent.askedForContact = s.History.Resumes, s.History.Asking
	c.storage.epoch, c.storage.pages, c.storage.lines = row.Epoch, s.History.Pages, s.History.Lines
	c.post = s.Post
	c.recall(pages, s.Detail)
	c.mailbox.jobs = []func(){c.reclaimTicket}
	return c, nil
}

// recall takes from a chat's latest pages what it keeps in memory.
func (c *Chat) recall(pages []page, detail live.Detail) {
	var marks []mark
	for _, p := range pages {
		detail.Lines, marks = append(detail.Lines, p.Lines...), append(marks, p.Marks...)
		for _, f := range p.Frames {
			c.history.noteButtons(f)
		}
	}
	c.history.marks = marks[max(0, len(marks)-maxMarks):]
	detail.Lines, detail.Connected = detail.Lines[max(0, len(detail.Lines)-live.MaxLines):], false
	c.conv.Live.Update(func(d *live.Detail) { *d = detail })
	if c.conv.MayBeInCard() {
		c.storage.cardPages = pages
	}
}

// reclaimTicket brings the board in line with a chat that has been loaded.
func (c *Chat) reclaimTicket() {
	if c.hasTicket() {
		c.handover.Follow()
		c.handover.Restore()
	} else if _, stale := c.registry.services.Queues.Board().Ticket(c.conv.ID()); stale {
		c.handover.Leave()
	}
}

func readPages(ctx context.Context, chats store.Chats, id string, which store.PageRange) ([]page, error) {
	ctx, cancel := context.WithTimeout(ctx, conversation.StoreWait)
	defer cancel()
	rows, err := chats.Pages(ctx, id, which)
	if err != nil {
		return nil, err
	}
	pages := make([]page, len(rows))
	for i, row := range rows {
		pages[i].number, pages[i].lastSeq = row.Number, row.LastSeq
		if err := json.Unmarshal(row.Content, &pages[i]); err != nil {
			return nil, err
		}
	}
	return pages, nil
}

// storedFrames returns the frames whose numbers are above after and at most upTo, a few pages at a time. Any goroutine may read it.
func (r *Registry) storedFrames(id string, after, upTo int) iter.Seq2[[]*Frame, error] {
	return func(yield func([]*Frame, error) bool) {
		next := store.PageRange{AfterSeq: after, Limit: recentPages}
		for next.AfterSeq < upTo {
			pages, err := readPages(context.Background(), r.services.Store.Chats, id, next)
			var frames []*Frame
			for _, p := range pages {
				frames = append(frames, p.Frames...)
				next.AfterNumber, next.AfterSeq = p.number, p.lastSeq
			}
			frames = slices.DeleteFunc(frames, func(f *Frame) bool { return f.Seq <= after || f.Seq > upTo })
			if !yield(frames, err) || len(pages) == 0 {
				return
			}
		}
	}
}

// completeLines adds to a detail the lines after a number that are no longer in memory. Any goroutine may call it.
func (r *Registry) completeLines(ctx context.Context, detail *live.Detail, after int) error {
	if len(detail.Lines) == 0 {
		return nil
	}
	var earlier []live.Line
	first, next := detail.Lines[0].Number, store.PageRange{AfterSeq: -1, Limit: recentPages}
	for after < first-1 {
		pages, err := readPages(ctx, r.services.Store.Chats, detail.ID, next)
		if err != nil {
			return err
		}
		if len(pages) == 0 {
			break
		}
		for _, p := range pages {
			next.AfterNumber = p.number
			for _, line := range p.Lines {
				if line.Number > after && line.Number < first {
					earlier, after = append(earlier, line), line.Number
				}
			}
		}
	}
	detail.Lines = append(earlier, detail.Lines...)
	return nil
}
