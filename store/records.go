package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"strings"
	"time"
)

// Records keeps conversations and their turns.
type Records struct {
	db      *database
	keys    *keyring
	backlog *Backlog
}

// Conversation is the record of one call or chat. It is saved when it starts, and again when it changes or ends.
type Conversation struct {
	ID, Agent, Channel string
	Caller             string `json:",omitempty"` // it is encrypted
	Called             string `json:",omitempty"`
	Started            time.Time
	Ended              time.Time       `json:",omitzero"` // zero while it goes on
	Outcome, Reason    string          `json:",omitempty"`
	Test               bool            `json:",omitempty"` // an author's preview, which analytics leave out
	Queue              string          `json:",omitempty"` // the last that the caller waited in
	QueueWait          time.Duration   `json:",omitempty"` // in all queues together
	Operator           string          `json:",omitempty"` // the last who had the caller
	Version            string          `json:",omitempty"` // of the agent
	Answered           bool            `json:",omitempty"` // an agent replied to something that the caller said
	Surveyed           bool            `json:",omitempty"` // the caller was asked for a rating
	Rating             int             `json:",omitempty"` // 1 to 5, or 0 for none
	Details            json.RawMessage `json:"-"`          // an object; it is encrypted
}

// IsCall reports whether the conversation is by voice.
func (c Conversation) IsCall() bool {
	return c.Channel == "sip" || c.Channel == "rtc" || c.Channel == "twilio" || c.Channel == "audiohook" || c.Channel == "callback" || c.Channel == "outbound"
}

// SaveConversation queues a record. It does not block. Once a record has its
// outcome, saving an earlier state of it again changes nothing, and nor does closing it as NodeLost.
func (r Records) SaveConversation(c Conversation) { r.backlog.addAll(r.appendConversation(nil, c)) }

func (r Records) appendConversation(writes []write, c Conversation) []write {
	ended := sql.NullInt64{Int64: c.Ended.UnixMilli(), Valid: !c.Ended.IsZero()}
	if !ended.Valid {
		c.Outcome, c.Reason = "", ""
	}
	var caller any
	if c.Caller != "" {
		caller = r.keys.sealLater([]byte(text(c.Caller)))
	}
	if ended.Valid && c.IsCall() && c.Reason != NodeLost {
		writes = appendWrite(writes, markCorrected, c.ID)
	}
	writes = appendWrite(writes, `INSERT INTO agent_channels (agent, channel) VALUES ($1, $2) ON CONFLICT DO NOTHING`, c.Agent, c.Channel)
	return appendWrite(writes, `INSERT INTO conversations AS c (id, agent, channel, caller_key, called, started_at, ended_at, outcome, reason,
			test, handover, failed, queue, queue_wait_ms, operator, details, caller, version, answered, surveyed, rating)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21)
		ON CONFLICT (id) DO UPDATE SET ended_at = excluded.ended_at, outcome = excluded.outcome, reason = excluded.reason,
			test = excluded.test, handover = c.handover OR excluded.handover, failed = c.failed OR excluded.failed,
			queue = excluded.queue, queue_wait_ms = excluded.queue_wait_ms, operator = excluded.operator,
			answered = excluded.answered, surveyed = excluded.surveyed, rating = excluded.rating,
			details = CASE WHEN c.erased_at IS NULL THEN excluded.details END
		WHERE c.ended_at IS NULL OR excluded.ended_at IS NOT NULL AND excluded.reason <> '`+NodeLost+`'`,
		c.ID, c.Agent, c.Channel, r.keys.callerKey(c.Caller), text(c.Called), c.Started.UnixMilli(), ended, c.Outcome, text(c.Reason),
		c.Test, c.Outcome == escalated || c.Queue != "" || c.Operator != "", c.Outcome == errored,
		text(c.Queue), c.QueueWait.Milliseconds(), text(c.Operator), r.keys.sealLater(c.Details), caller, c.Version, c.Answered, c.Surveyed, c.Rating)
}

// callerKey is what a caller's conversations are found by.
func (k *keyring) callerKey(caller string) string {
	if caller == "" {
		return ""
	}
	return k.digest("caller " + text(caller))
}

// ofCallers returns a condition that holds for the conversations of some callers. There must be one.
func (k *keyring) ofCallers(c *clause, callers ...string) string {
	keys := make([]string, len(callers))
	for i, caller := range callers {
		keys[i] = k.callerKey(caller)
	}
	return `caller_key <> '' AND caller_key IN ` + c.among(keys)
}

// The outcomes, as package conversation writes them.
const (
	handled   = "handled"
	escalated = "escalated"
	abandoned = "abandoned"
	errored   = "errored"
	machine   = "machine"
)

// text replaces what PostgreSQL refuses in text, so that no caller's words can make a batch fail.
func text(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "\uFFFD")
}

const (
	conversationColumns = `id, agent, channel, caller, called, started_at, ended_at, outcome, reason, test, queue, queue_wait_ms, operator, details,
		version, answered, surveyed, rating`
	selectConversations = `SELECT ` + conversationColumns + ` FROM conversations `
)

// Latest returns the latest conversations, newest first.
func (r Records) Latest(ctx context.Context, limit int) ([]Conversation, error) {
	return query(ctx, r.db, r.scanConversation, selectConversations+`WHERE erased_at IS NULL ORDER BY started_at DESC, id DESC LIMIT $1`, limit)
}

func (r Records) scanConversation(rows *sql.Rows) (Conversation, error) {
	return r.scanConversationAnd(rows)
}

// scanConversationAnd reads conversationColumns, and the columns that follow them into more.
func (r Records) scanConversationAnd(rows *sql.Rows, more ...any) (Conversation, error) {
	var c Conversation
	var started, wait int64
	var ended sql.NullInt64
	var caller, details []byte
	err := rows.Scan(append([]any{&c.ID, &c.Agent, &c.Channel, &caller, &c.Called, &started, &ended,
		&c.Outcome, &c.Reason, &c.Test, &c.Queue, &wait, &c.Operator, &details, &c.Version, &c.Answered, &c.Surveyed, &c.Rating}, more...)...)
	if err == nil && details != nil {
		c.Details, err = r.keys.unseal(details)
	}
	if err == nil && caller != nil {
		caller, err = r.keys.unseal(caller)
		c.Caller = string(caller)
	}
	c.Started, c.QueueWait = time.UnixMilli(started), time.Duration(wait)*time.Millisecond
	if ended.Valid {
		c.Ended = time.UnixMilli(ended.Int64)
	}
	return c, err
}

// Transcripts returns a caller's latest finished conversations, newest first, each as text.
func (r Records) Transcripts(ctx context.Context, caller string, limit int) ([]string, error) {
	var c clause
	statement := selectConversations + `WHERE ` + r.keys.ofCallers(&c, caller) + ` AND ended_at IS NOT NULL ORDER BY started_at DESC LIMIT ` + c.arg(limit)
	earlier, err := query(ctx, r.db, r.scanConversation, statement, c.args...)
	var transcripts []string
	for _, c := range earlier {
		turns, err := r.Turns(ctx, c.ID)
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
