package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// Conversation is the record of one call or chat. It is saved when it starts, and again when it changes or ends.
type Conversation struct {
	ID, Agent, Channel string
	Caller, Called     string
	Started, Ended     time.Time // Ended is zero while it goes on
	Outcome, Reason    string
	Test               bool            // an author's preview, which analytics leave out
	Queue              string          // the last that the caller waited in
	QueueWait          time.Duration   // in all queues together
	Operator           string          // the last who had the caller
	Details            json.RawMessage // an object; it is encrypted
}

// SaveConversation queues a record. It does not block. Once a record has its
// outcome, saving an earlier state of it again changes nothing.
func (s *Store) SaveConversation(c Conversation) {
	ended := sql.NullInt64{Int64: c.Ended.UnixMilli(), Valid: !c.Ended.IsZero()}
	if !ended.Valid {
		c.Outcome, c.Reason = "", ""
	}
	s.enqueue(`INSERT INTO agent_channels (agent, channel) VALUES ($1, $2) ON CONFLICT DO NOTHING`, c.Agent, c.Channel)
	s.enqueue(`INSERT INTO conversations AS c (id, agent, channel, caller, called, started_at, ended_at, outcome, reason,
			test, handover, failed, queue, queue_wait_ms, operator, details)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
		ON CONFLICT (id) DO UPDATE SET ended_at = excluded.ended_at, outcome = excluded.outcome, reason = excluded.reason,
			test = excluded.test, handover = c.handover OR excluded.handover, failed = c.failed OR excluded.failed,
			queue = excluded.queue, queue_wait_ms = excluded.queue_wait_ms, operator = excluded.operator,
			details = CASE WHEN c.erased_at IS NULL THEN excluded.details END
		WHERE c.ended_at IS NULL OR excluded.ended_at IS NOT NULL`,
		c.ID, c.Agent, c.Channel, text(c.Caller), text(c.Called), c.Started.UnixMilli(), ended, c.Outcome, text(c.Reason),
		c.Test, c.Outcome == escalated || c.Queue != "" || c.Operator != "", c.Outcome == errored,
		text(c.Queue), c.QueueWait.Milliseconds(), text(c.Operator), s.sealLater(c.Details))
}

// The outcomes, as package conversation writes them.
const (
	handled   = "handled"
	escalated = "escalated"
	abandoned = "abandoned"
	errored   = "errored"
)

// text replaces what PostgreSQL refuses in text, so that no caller's words can make a batch fail.
func text(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "\uFFFD")
}

const (
	conversationColumns = `id, agent, channel, caller, called, started_at, ended_at, outcome, reason, test, queue, queue_wait_ms, operator, details`
	selectConversations = `SELECT ` + conversationColumns + ` FROM conversations `
)

// Conversations returns the latest conversations, newest first.
func (s *Store) Conversations(ctx context.Context, limit int) ([]Conversation, error) {
	return query(ctx, s.db, s.scanConversation, selectConversations+`WHERE erased_at IS NULL ORDER BY started_at DESC, id DESC LIMIT $1`, limit)
}

func (s *Store) scanConversation(rows *sql.Rows) (Conversation, error) {
	return s.scanConversationAnd(rows)
}

// scanConversationAnd reads conversationColumns, and the columns that follow them into more.
func (s *Store) scanConversationAnd(rows *sql.Rows, more ...any) (Conversation, error) {
	var c Conversation
	var started, wait int64
	var ended sql.NullInt64
	var details []byte
	err := rows.Scan(append([]any{&c.ID, &c.Agent, &c.Channel, &c.Caller, &c.Called, &started, &ended,
		&c.Outcome, &c.Reason, &c.Test, &c.Queue, &wait, &c.Operator, &details}, more...)...)
	if err == nil && details != nil {
		c.Details, err = s.unseal(details)
	}
	c.Started, c.QueueWait = time.UnixMilli(started), time.Duration(wait)*time.Millisecond
	if ended.Valid {
		c.Ended = time.UnixMilli(ended.Int64)
	}
	return c, err
}

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, statement string, args ...any) (*sql.Rows, error)
}

func query[T any](ctx context.Context, db querier, scan func(*sql.Rows) (T, error), statement string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, statement, args...)
	if err != nil {
		return nil, fmt.Errorf("read the database: %w", err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, fmt.Errorf("read the database: %w", err)
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// Transcripts returns a caller's latest finished conversations, newest first, each as text.
func (s *Store) Transcripts(ctx context.Context, caller string, limit int) ([]string, error) {
	earlier, err := query(ctx, s.db, s.scanConversation, selectConversations+
		`WHERE caller = $1 AND caller <> '' AND ended_at IS NOT NULL ORDER BY started_at DESC LIMIT $2`, text(caller), limit)
	var transcripts []string
	for _, c := range earlier {
		turns, err := s.Turns(ctx, c.ID)
		if err != nil {
			return nil, err
		}
		lines := []string{c.Started.UTC().Format(time.DateOnly)}
		for _, turn := range turns {
			if turn.Heard != "" {
				lines = append(lines, "Caller: "+turn.Heard)
			}
			if turn.Said != "" {
				lines = append(lines, "Agent: "+turn.Said)
			}
		}
		transcripts = append(transcripts, strings.Join(lines, "\n"))
	}
	return transcripts, err
}
