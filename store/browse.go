package store

import (
	"context"
	"database/sql"
	"math"
	"strconv"
	"strings"
	"time"
)

// ConversationFilter selects conversations. Its zero value selects all.
type ConversationFilter struct {
	Agent, Channel string
	WrapUp         string
	Callers        []string  // any of them
	Outcome        string    // or InProgress, or Ended
	From, Until    time.Time // of the start; Until is left out
	// Each of these, if set, must be the conversation's.
	Test, Handover, Failed, Downvoted, Answered *bool
	// Figure names a figure of the analytics that the conversation has been counted in.
	Figure string
	// Version is that of the agent. It selects only conversations that have been counted.
	Version string
	// After is the last conversation of the page before: only its ID and Started matter.
	After Conversation

	starts []searchKey // if Search sets it, only conversations that started with one of these
}

// InProgress is the filter's outcome for conversations that have none yet.
const InProgress = "in_progress"

// Ended is the filter's outcome for the conversations that analytics count: those that have any but machine.
const Ended = "ended"

// ListedConversation is a conversation with what its turns add up to.
type ListedConversation struct {
	Conversation
	Handover, Failed, Downvoted bool
	WrapUp                      string
	Turns                       int
	Cost                        float64
}

const selectListed = `SELECT ` + conversationColumns + `, handover, failed, downvoted,
	COALESCE((SELECT code FROM wrap_ups WHERE conversation = c.id), ''),
	(SELECT COUNT(*) FROM turns WHERE conversation = c.id), (SELECT COALESCE(SUM(cost), 0) FROM turns WHERE conversation = c.id)
	FROM conversations c `

func (r Records) scanListed(rows *sql.Rows) (l ListedConversation, err error) {
	l.Conversation, err = r.scanConversationAnd(rows, &l.Handover, &l.Failed, &l.Downvoted, &l.WrapUp, &l.Turns, &l.Cost)
	return l, err
}

// Get returns one conversation. The error is ErrNotFound if there is none.
func (r Records) Get(ctx context.Context, id string) (ListedConversation, error) {
	return firstRow(query(ctx, r.db, r.scanListed, selectListed+`WHERE id = $1 AND erased_at IS NULL`, text(id)))
}

const newest = ` ORDER BY started_at DESC, id DESC`

// List returns a page of conversations, newest first.
func (r Records) List(ctx context.Context, f ConversationFilter, limit int) ([]ListedConversation, error) {
	if f.Version != "" && f.Figure == "" {
		f.Figure = Figure(ByVersion, f.Version, "")
	}
	var c clause
	kinds, source, times := f.kinds(&c), f.source(&c), f.times(&c)
	first := newest + ` LIMIT ` + strconv.Itoa(limit)
	others := ` AND erased_at IS NULL` + withWrapUp(&c, f.WrapUp) + times
	rest := others + first
	read := func(page string) ([]ListedConversation, error) {
		return query(ctx, r.db, r.scanListed, selectListed+`WHERE id IN (SELECT id FROM `+page+`)`+newest, c.args...)
	}
	switch {
	case len(f.starts) > 0: // the limit keeps the planner from choosing the filter's index
		return read(`(SELECT * FROM conversations WHERE ` + startedWith(f.starts) + ` LIMIT ` + strconv.Itoa(math.MaxInt32) + `) fenced WHERE TRUE` + source + anyKind(kinds) + rest)
	case len(f.Callers) > 0:
		return read(`conversations WHERE id IN (SELECT id FROM conversations WHERE ` + r.keys.ofCallers(&c, f.Callers...) + `)` + source + anyKind(kinds) + rest)
	case f.Figure != "":
		return read(f.inFigureHours(&c, source+anyKind(kinds)+others, limit))
	case !r.db.postgres:
		return read(`conversations WHERE (agent, channel) IN (SELECT agent, channel FROM agent_channels WHERE TRUE` + source + `)` + anyKind(kinds) + rest)
	}
	// PostgreSQL reads a whole page of each kind, so a filter that matches much is tried on the latest ten pages first.
	latest := `(SELECT * FROM conversations WHERE TRUE` + times + newest + ` LIMIT ` + strconv.Itoa(10*limit) + `) latest`
	if page, err := read(latest + ` WHERE TRUE` + source + anyKind(kinds) + rest); err != nil || len(page) == limit {
		return page, err
	}
	return read(eachKind(kinds, source, rest) + first)
}

// allowedValues is a column and the values that it may have, in SQL.
type allowedValues struct{ column, values string }

// kinds lists the allowed values of each column of the index conversations_by_kind that lies between the channel and the time, even if all
// are allowed. A kind is one combination of them. The database then reads only the newest rows of each kind, so a filter that matches little is quick too.
func (f ConversationFilter) kinds(c *clause) []allowedValues {
	outcomes := []string{f.Outcome}
	switch f.Outcome {
	case "":
		outcomes = []string{"", handled, escalated, abandoned, errored, machine}
	case Ended:
		outcomes = []string{handled, escalated, abandoned, errored}
	case InProgress:
		outcomes = []string{""}
	}
	return []allowedValues{
		{"outcome", strings.Trim(c.among(outcomes), "()")},
		allowedBooleans("test", f.Test), allowedBooleans("handover", f.Handover), allowedBooleans("failed", f.Failed), allowedBooleans("downvoted", f.Downvoted),
		allowedBooleans("answered", f.Answered),
	}
}

func allowedBooleans(column string, value *bool) allowedValues {
	if value == nil {
		return allowedValues{column, "FALSE, TRUE"}
	}
	return allowedValues{column, strconv.FormatBool(*value)}
}

func anyKind(kinds []allowedValues) (where string) {
	for _, k := range kinds {
		where += ` AND ` + k.column + ` IN (` + k.values + `)`
	}
	return where
}

// eachKind returns a join that reads the index once for each kind. SQLite plans anyKind's condition that way by itself,
// but PostgreSQL would read all conversations in order of time.
func eachKind(kinds []allowedValues, source, rest string) string {
	from, where := `(SELECT * FROM agent_channels WHERE TRUE`+source+`) k`, `agent = k.agent AND channel = k.channel`
	for _, k := range kinds {
		from += `, unnest(ARRAY[` + k.values + `]) AS its_` + k.column
		where += ` AND ` + k.column + ` = its_` + k.column
	}
	return from + `, LATERAL (SELECT id, started_at FROM conversations WHERE ` + where + rest + `) latest`
}

func (f ConversationFilter) times(c *clause) (where string) {
	if !f.From.IsZero() {
		where += ` AND started_at >= ` + c.arg(f.From.UnixMilli())
	}
	// An index scan can use only one upper bound, so this gives the lower of the cursor and Until.
	if f.cursorIsLower() {
		return where + ` AND (started_at, id) < (` + c.arg(f.After.Started.UnixMilli()) + `, ` + c.arg(f.After.ID) + `)`
	}
	if !f.Until.IsZero() {
		where += ` AND started_at < ` + c.arg(f.Until.UnixMilli())
	}
	return where
}

func (f ConversationFilter) cursorIsLower() bool {
	return f.After.ID != "" && (f.Until.IsZero() || f.After.Started.Before(f.Until))
}

// latestStart returns a time after which no conversation of the page started, or zero.
func (f ConversationFilter) latestStart() time.Time {
	if f.cursorIsLower() {
		return f.After.Started
	}
	return f.Until
}

// AgentsAndChannels returns, in order, those that have had a conversation.
func (r Records) AgentsAndChannels(ctx context.Context) (agents, channels []string, err error) {
	agents, err = query(ctx, r.db, scanValue[string], `SELECT DISTINCT agent FROM agent_channels ORDER BY agent`)
	if err == nil {
		channels, err = query(ctx, r.db, scanValue[string], `SELECT DISTINCT channel FROM agent_channels ORDER BY channel`)
	}
	return agents, channels, err
}
