package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// Conversation is the record of one call or chat. It is saved when it starts and again when it ends.
type Conversation struct {
	ID, Agent, Channel string
	Caller, Called     string
	Started, Ended     time.Time // Ended is zero while it goes on
	Outcome, Reason    string
	Details            json.RawMessage
}

// Turn is the record of what a caller did and what the agent said to it.
type Turn struct {
	Conversation string
	Number       int
	Agent        string
	At           time.Time
	Kind         string
	Heard, Said  string
	Interrupted  bool // Said is only the part that was played
	Intent       string
	Explanation  json.RawMessage
	Timings      Timings
}

// Timings says where a turn's time went. The stages overlap, because work starts on a guess.
type Timings struct {
	EndOfTurn   time.Duration // from the end of speech until the turn was taken
	Recognition time.Duration // from the end of speech until its words were settled
	Dialog      time.Duration // from the start of the dialog's turn to its first reply
	Synthesis   time.Duration // from that reply to its first audio
	FirstPacket time.Duration // from the end of speech until that audio was sent
}

// SaveConversation queues a record. It does not block.
func (s *Store) SaveConversation(c Conversation) {
	ended := !c.Ended.IsZero()
	s.enqueue(`INSERT INTO conversations (id, agent, channel, caller, called, started_at, ended_at, outcome, reason, details)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
		ON CONFLICT (id) DO UPDATE SET ended_at = excluded.ended_at, outcome = excluded.outcome, reason = excluded.reason, details = excluded.details`,
		c.ID, c.Agent, c.Channel, text(c.Caller), text(c.Called), c.Started.UnixMilli(),
		sql.NullInt64{Int64: c.Ended.UnixMilli(), Valid: ended},
		sql.NullString{String: c.Outcome, Valid: ended}, sql.NullString{String: text(c.Reason), Valid: ended}, string(c.Details))
}

// SaveTurn queues a record. It does not block.
func (s *Store) SaveTurn(t Turn) {
	s.enqueue(`INSERT INTO turns (conversation, number, agent, at, kind, heard, said, interrupted, intent, explanation,
			end_of_turn_ms, recognition_ms, dialog_ms, synthesis_ms, first_packet_ms)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) ON CONFLICT DO NOTHING`,
		t.Conversation, t.Number, t.Agent, t.At.UnixMilli(), t.Kind, text(t.Heard), text(t.Said), t.Interrupted, text(t.Intent), string(t.Explanation),
		t.Timings.EndOfTurn.Milliseconds(), t.Timings.Recognition.Milliseconds(), t.Timings.Dialog.Milliseconds(),
		t.Timings.Synthesis.Milliseconds(), t.Timings.FirstPacket.Milliseconds())
}

// text replaces what PostgreSQL refuses in text, so that no caller's words can make a batch fail.
func text(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "\uFFFD")
}

const selectConversations = `SELECT id, agent, channel, caller, called, started_at, ended_at,
	COALESCE(outcome, ''), COALESCE(reason, ''), details FROM conversations `

// Conversations returns the latest conversations, newest first.
func (s *Store) Conversations(ctx context.Context, limit int) ([]Conversation, error) {
	return query(ctx, s.db, scanConversation, selectConversations+`ORDER BY started_at DESC, id DESC LIMIT $1`, limit)
}

func scanConversation(rows *sql.Rows) (Conversation, error) {
	var c Conversation
	var started int64
	var ended sql.NullInt64
	err := rows.Scan(&c.ID, &c.Agent, &c.Channel, &c.Caller, &c.Called, &started, &ended, &c.Outcome, &c.Reason, (*[]byte)(&c.Details))
	if c.Started = time.UnixMilli(started); ended.Valid {
		c.Ended = time.UnixMilli(ended.Int64)
	}
	return c, err
}

// Turns returns a conversation's turns in order.
func (s *Store) Turns(ctx context.Context, conversation string) ([]Turn, error) {
	return query(ctx, s.db, scanTurn, `SELECT conversation, number, agent, at, kind, heard, said, interrupted, intent, explanation,
		end_of_turn_ms, recognition_ms, dialog_ms, synthesis_ms, first_packet_ms FROM turns WHERE conversation = $1 ORDER BY number`, conversation)
}

func scanTurn(rows *sql.Rows) (Turn, error) {
	var t Turn
	var at int64
	d := &t.Timings
	err := rows.Scan(&t.Conversation, &t.Number, &t.Agent, &at, &t.Kind, &t.Heard, &t.Said, &t.Interrupted, &t.Intent, (*[]byte)(&t.Explanation),
		&d.EndOfTurn, &d.Recognition, &d.Dialog, &d.Synthesis, &d.FirstPacket)
	t.At = time.UnixMilli(at)
	for _, stage := range []*time.Duration{&d.EndOfTurn, &d.Recognition, &d.Dialog, &d.Synthesis, &d.FirstPacket} {
		*stage *= time.Millisecond
	}
	return t, err
}

func query[T any](ctx context.Context, db *sql.DB, scan func(*sql.Rows) (T, error), statement string, args ...any) ([]T, error) {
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
	earlier, err := query(ctx, s.db, scanConversation, selectConversations+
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
			lines = append(lines, "Agent: "+turn.Said)
		}
		transcripts = append(transcripts, strings.Join(lines, "\n"))
	}
	return transcripts, err
}
