package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"
	"time"
)

// Curation keeps the turns that need an author's attention.
type Curation struct {
	db      *database
	records Records
}

// Reason says why a turn needs an author's attention.
type Reason string

// The reasons, beside Unsure, Partial and Fallback.
const (
	Downvote Reason = "downvote"
	Handover Reason = "handover"
	Flagged  Reason = "flagged"
)

const (
	insertIssue = `INSERT INTO curation (conversation, turn, reason, agent, at)
		SELECT conversation, number, CAST($3 AS TEXT), agent, at FROM turns WHERE conversation = $1 AND number = $2 `
	openIssue = insertIssue + `ON CONFLICT DO NOTHING`
	dropIssue = `DELETE FROM curation WHERE conversation = $1 AND turn = $2 AND reason = $3 AND resolved_at IS NULL`
)

func (t *Turn) reasonToCurate() Reason {
	switch {
	case t.Kind != "text":
		return ""
	case t.Understood != "" && t.Understood != Matched:
		return Reason(t.Understood)
	case t.Handover:
		return Handover
	}
	return ""
}

// Issue is a turn that needs an author's attention, or has had it.
type Issue struct {
	Turn
	Reason     Reason
	Resolution Resolution // zero while it is open
}

// Resolution says what was done about a turn.
type Resolution struct {
	At     time.Time
	By     string
	Intent string // that the message was linked to; empty if it was ignored
}

// TurnID names a turn.
type TurnID struct {
	Conversation string `json:"conversation" maxLength:"64"`
	Turn         int    `json:"turn" minimum:"0" maximum:"1000000"`
}

// IssueCount is the number of an agent's open issues of one reason.
type IssueCount struct {
	Agent  string `json:"agent"`
	Reason Reason `json:"reason"`
	Open   int    `json:"open"`
}

// Counts returns the open issues of every agent that has some.
func (cu Curation) Counts(ctx context.Context) ([]IssueCount, error) {
	return query(ctx, cu.db, func(rows *sql.Rows) (c IssueCount, err error) {
		err = rows.Scan(&c.Agent, &c.Reason, &c.Open)
		return c, err
	}, `SELECT agent, reason, COUNT(*) FROM curation WHERE resolved_at IS NULL GROUP BY agent, reason ORDER BY agent, reason`)
}

// Flag opens an issue for a turn, afresh if it was flagged and resolved before. The error is ErrNotFound if there is no such turn.
func (cu Curation) Flag(ctx context.Context, id TurnID) error {
	return affect(ctx, cu.db, ErrNotFound, insertIssue+`ON CONFLICT (conversation, turn, reason) DO UPDATE
		SET counted = curation.counted AND curation.resolved_at IS NULL, resolved_at = NULL, resolved_by = '', intent = ''`,
		text(id.Conversation), id.Turn, string(Flagged))
}

// Unflag takes a flag back, if it is still open.
func (cu Curation) Unflag(ctx context.Context, id TurnID) error {
	_, err := cu.db.ExecContext(ctx, dropIssue, text(id.Conversation), id.Turn, string(Flagged))
	return err
}

// FlaggedTurns returns the numbers of a conversation's turns that have an open flag.
func (cu Curation) FlaggedTurns(ctx context.Context, conversation string) ([]int, error) {
	return query(ctx, cu.db, scanValue[int], `SELECT turn FROM curation WHERE conversation = $1 AND reason = $2 AND resolved_at IS NULL`, text(conversation), string(Flagged))
}

// Open returns an agent's newest open issues of one reason, or of all for an empty one.
func (cu Curation) Open(ctx context.Context, agent string, reason Reason, limit int) ([]Issue, error) {
	reasons := []string{string(reason)}
	if reason == "" {
		reasons = []string{string(Fallback), string(Partial), string(Unsure), string(Downvote), string(Handover), string(Flagged), string(FailedCheck)}
	}
	var c clause
	rest := `resolved_at IS NULL AND agent = ` + c.arg(agent) + ` AND reason IN ` + c.among(reasons) + ` ORDER BY at DESC LIMIT ` + c.arg(limit)
	return cu.issues(ctx, rest, `i.at DESC, i.conversation, i.turn DESC, i.reason`, c.args)
}

// Resolved returns a page of an agent's resolved issues, the latest first. after is the last of the page before, or zero.
func (cu Curation) Resolved(ctx context.Context, agent string, after Issue, limit int) ([]Issue, error) {
	var c clause
	const order = `i.resolved_at DESC, i.conversation DESC, i.turn DESC, i.reason DESC`
	rest := `resolved_at IS NOT NULL AND agent = ` + c.arg(agent)
	if after.Conversation != "" {
		rest += ` AND (resolved_at, conversation, turn, reason) < (` + c.arg(after.Resolution.At.UnixMilli()) + `, ` +
			c.arg(after.Conversation) + `, ` + c.arg(after.Number) + `, ` + c.arg(string(after.Reason)) + `)`
	}
	rest += ` ORDER BY ` + order + ` LIMIT ` + c.arg(limit)
	return cu.issues(ctx, rest, order, c.args)
}

// OpenAt returns the open issues that an agent has at some turns.
func (cu Curation) OpenAt(ctx context.Context, agent string, turns []TurnID) ([]Issue, error) {
	var c clause
	rest := `resolved_at IS NULL AND ` + atTurns(&c, agent, turns)
	return cu.issues(ctx, rest, `i.at, i.conversation, i.turn`, c.args)
}

// ResolvedAt returns the resolved issues that an agent has at some turns, the latest first.
func (cu Curation) ResolvedAt(ctx context.Context, agent string, turns []TurnID) ([]Issue, error) {
	var c clause
	rest := `resolved_at IS NOT NULL AND ` + atTurns(&c, agent, turns)
	return cu.issues(ctx, rest, `i.resolved_at DESC`, c.args)
}

func atTurns(c *clause, agent string, turns []TurnID) string {
	list := make([]string, len(turns))
	for i, id := range turns {
		list[i] = "(" + c.arg(id.Conversation) + ", CAST(" + c.arg(id.Turn) + " AS INTEGER))"
	}
	// Appending '' to agent keeps the planner from using the agent's index, so that it uses the primary key.
	return `agent || '' = ` + c.arg(agent) +
		` AND (conversation, turn) IN (SELECT column1, column2 FROM (VALUES ` + strings.Join(list, ", ") + `) v)`
}

// issues reads the rows of curation that rest, which follows WHERE, selects.
func (cu Curation) issues(ctx context.Context, rest, order string, args []any) ([]Issue, error) {
	return query(ctx, cu.db, func(rows *sql.Rows) (i Issue, err error) {
		var resolved sql.NullInt64
		i.Turn, err = cu.records.scanWholeTurnAnd(rows, &i.Reason, &resolved, &i.Resolution.By, &i.Resolution.Intent)
		if resolved.Valid {
			i.Resolution.At = time.UnixMilli(resolved.Int64)
		}
		return i, err
	}, `SELECT `+turnFacts+`, content, i.reason, i.resolved_at, i.resolved_by, i.intent FROM (SELECT * FROM curation i WHERE `+rest+`) i
		JOIN turns t ON t.conversation = i.conversation AND t.number = i.turn ORDER BY `+order, args...)
}

// Resolve closes the open issues that an agent has at one or more turns, and returns their number. r.At is in the zone of the analytics.
// If any of the turns has none, the error is ErrConflict and nothing changes, so of two people who resolve a turn only one succeeds.
func (cu Curation) Resolve(ctx context.Context, agent string, turns []TurnID, r Resolution) (resolved int, err error) {
	var c clause
	statement := `UPDATE curation SET resolved_at = ` + c.arg(r.At.UnixMilli()) + `, resolved_by = ` + c.arg(r.By) + `, intent = ` + c.arg(r.Intent) +
		` WHERE resolved_at IS NULL AND ` + atTurns(&c, agent, turns)
	err = cu.db.transact(ctx, func(tx *sql.Tx) error {
		closed, err := countResolved(ctx, tx, statement, c.args, origin{at: r.At, agent: agent}, 1)
		if err == nil && slices.ContainsFunc(turns, func(id TurnID) bool { return !slices.Contains(closed, id) }) {
			return ErrConflict
		}
		resolved = len(closed)
		return err
	})
	return resolved, err
}

// Reopen undoes a Resolve.
func (cu Curation) Reopen(ctx context.Context, agent string, turns []TurnID, r Resolution) error {
	var c clause
	statement := `UPDATE curation SET resolved_at = NULL, resolved_by = '', intent = '' WHERE resolved_at + 0 = ` + c.arg(r.At.UnixMilli()) + ` AND ` + atTurns(&c, agent, turns)
	return cu.db.transact(ctx, func(tx *sql.Tx) error {
		_, err := countResolved(ctx, tx, statement, c.args, origin{at: r.At, agent: agent}, -1)
		return err
	})
}

// countResolved runs an update of curation, adds change to the totals for each issue that it touches, and returns their turns.
func countResolved(ctx context.Context, tx *sql.Tx, update string, args []any, o origin, change int64) ([]TurnID, error) {
	sums := newRollup()
	turns, err := query(ctx, tx, func(rows *sql.Rows) (id TurnID, err error) {
		err = rows.Scan(&id.Conversation, &id.Turn, &o.channel)
		sums.addEach([]origin{o}, Totals{CurationResolved: change})
		return id, err
	}, update+` RETURNING conversation, turn, `+channelOfIssue, args...)
	if err != nil {
		return nil, err
	}
	return turns, sums.write(ctx, tx)
}
