package store

import (
	"context"
	"database/sql"
	"time"
)

// ConversationFilter selects conversations. Its zero value selects all.
type ConversationFilter struct {
	Agent, Channel string
	Callers        []string  // any of them
	Outcome        string    // or InProgress
	From, Until    time.Time // of the start; Until is left out
	// Each of these, if set, must be the conversation's.
	Test, Handover, Failed, Downvoted *bool
	// After is the last conversation of the page before: only its ID and Started matter.
	After Conversation
}

// InProgress is the filter's outcome for conversations that have none yet.
const InProgress = "in_progress"

// ListedConversation is a conversation with what its turns add up to.
type ListedConversation struct {
	Conversation
	Handover, Failed, Downvoted bool
	Turns                       int
	Cost                        float64
}

const selectListed = `SELECT ` + conversationColumns + `, handover, failed, downvoted,
	(SELECT COUNT(*) FROM turns WHERE conversation = c.id), (SELECT COALESCE(SUM(cost), 0) FROM turns WHERE conversation = c.id)
	FROM conversations c `

func (s *Store) scanListed(rows *sql.Rows) (l ListedConversation, err error) {
	l.Conversation, err = s.scanConversationAnd(rows, &l.Handover, &l.Failed, &l.Downvoted, &l.Turns, &l.Cost)
	return l, err
}

// FindConversation returns one conversation. The error is ErrNotFound if there is none.
func (s *Store) FindConversation(ctx context.Context, id string) (ListedConversation, error) {
	return firstRow(query(ctx, s.db, s.scanListed, selectListed+`WHERE id = $1 AND erased_at IS NULL`, text(id)))
}

// ListConversations returns a page of conversations, newest first.
func (s *Store) ListConversations(ctx context.Context, f ConversationFilter, limit int) ([]ListedConversation, error) {
	var c clause
	const newest = ` ORDER BY started_at DESC, id DESC`
	page := `SELECT id FROM conversations WHERE erased_at IS NULL` + f.kinds(&c) + f.times(&c) + newest + ` LIMIT ` + c.arg(limit)
	return query(ctx, s.db, s.scanListed, selectListed+`WHERE id IN (`+page+`)`+newest, c.args...)
}

// kinds names the values of every column that comes before the time in conversations_by_kind, even those that may be
// anything. The database then reads the newest few of each kind, and a filter that matches little is as quick as any.
func (f ConversationFilter) kinds(c *clause) string {
	outcomes := []string{f.Outcome}
	switch f.Outcome {
	case "":
		outcomes = []string{"", handled, escalated, abandoned, errored}
	case InProgress:
		outcomes = []string{""}
	}
	where := ` AND outcome IN ` + c.among(outcomes) +
		either("test", f.Test) + either("handover", f.Handover) + either("failed", f.Failed) + either("downvoted", f.Downvoted)
	source := c.equal("agent", f.Agent) + c.equal("channel", f.Channel)
	if len(f.Callers) > 0 {
		return where + source + ` AND id IN (SELECT id FROM conversations WHERE caller <> '' AND caller IN ` + c.among(f.Callers) + `)`
	}
	return where + ` AND (agent, channel) IN (SELECT agent, channel FROM agent_channels WHERE TRUE` + source + `)`
}

func either(column string, value *bool) string {
	switch {
	case value == nil:
		return " AND " + column + " IN (FALSE, TRUE)"
	case *value:
		return " AND " + column + " = TRUE"
	}
	return " AND " + column + " = FALSE"
}

func (f ConversationFilter) times(c *clause) (where string) {
	if !f.From.IsZero() {
		where += ` AND started_at >= ` + c.arg(f.From.UnixMilli())
	}
	// An index takes one upper bound, and a page before is always the tighter.
	if f.After.ID != "" && (f.Until.IsZero() || f.After.Started.Before(f.Until)) {
		return where + ` AND (started_at, id) < (` + c.arg(f.After.Started.UnixMilli()) + `, ` + c.arg(f.After.ID) + `)`
	}
	if !f.Until.IsZero() {
		where += ` AND started_at < ` + c.arg(f.Until.UnixMilli())
	}
	return where
}

// AgentsAndChannels returns, in order, those that have had a conversation.
func (s *Store) AgentsAndChannels(ctx context.Context) (agents, channels []string, err error) {
	if agents, err = query(ctx, s.db, scanValue[string], `SELECT DISTINCT agent FROM agent_channels ORDER BY agent`); err == nil {
		channels, err = query(ctx, s.db, scanValue[string], `SELECT DISTINCT channel FROM agent_channels ORDER BY channel`)
	}
	return agents, channels, err
}
