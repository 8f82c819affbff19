package store

import (
	"context"
	"database/sql"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// This file leads from a figure of the analytics to its conversations. A figure is a field of Totals, such as "fallbacks",
// or a subject and a label, such as "intent:balance". A conversation's row holds a code for each figure that it counts in.
// The table figure_hours says which hours are worth reading for a figure, so that a rare one is found quickly too.

const (
	// figureBuckets is few enough that a bucket gives away nothing of a variable's value, and so can outlive an erasure.
	figureBuckets = 4096
	hourMs        = int64(time.Hour / time.Millisecond)
)

// figure is one that a conversation counts in, and the agent that it is credited to.
type figure struct{ name, agent string }

func hashOf(name string) uint64 {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(text(name))) // it cannot fail
	return sum.Sum64()
}

func (f figure) bucket() int64 { return int64(hashOf(f.name) % figureBuckets) }

// code returns what stands for the figure in a row. Without an agent it is the start of the code for any agent.
func (f figure) code() string {
	code := " " + strconv.FormatUint(hashOf(f.name), 36) + ":"
	if f.agent == "" {
		return code
	}
	return code + strconv.FormatUint(hashOf(f.agent)>>32, 36) + ";"
}

// figureIndex collects the figures of the conversations that one transaction counts.
type figureIndex struct {
	codes map[string]string // by conversation
	hours map[[2]int64]bool // a bucket and an hour
}

func newFigureIndex() figureIndex { return figureIndex{map[string]string{}, map[[2]int64]bool{}} }

func (x figureIndex) add(c endedConversation, figures map[figure]bool) {
	var codes strings.Builder
	for f := range figures {
		codes.WriteString(f.code())
		x.hours[[2]int64{f.bucket(), c.at.Truncate(time.Hour).UnixMilli()}] = true
	}
	x.codes[c.id] = codes.String()
}

// write stores the index. Hours go in one order, so that two nodes cannot deadlock.
func (x figureIndex) write(ctx context.Context, tx *sql.Tx) error {
	var conversations, hours [][]any
	for id, codes := range x.codes {
		conversations = append(conversations, []any{id, codes})
	}
	for _, key := range slices.SortedFunc(maps.Keys(x.hours), func(a, b [2]int64) int { return slices.Compare(a[:], b[:]) }) {
		hours = append(hours, []any{key[0], key[1]})
	}
	if err := execEach(ctx, tx, `UPDATE conversations SET figures = $2 WHERE id = $1`, conversations); err != nil {
		return err
	}
	return execEach(ctx, tx, `INSERT INTO figure_hours (bucket, hour) VALUES ($1, $2) ON CONFLICT DO NOTHING`, hours)
}

// execEach runs a statement once for each list of arguments.
func execEach(ctx context.Context, tx *sql.Tx, statement string, rows [][]any) error {
	if len(rows) == 0 {
		return nil
	}
	prepared, err := tx.PrepareContext(ctx, statement)
	if err != nil {
		return err
	}
	defer prepared.Close()
	for _, args := range rows {
		if _, err := prepared.Exec(args...); err != nil {
			return err
		}
	}
	return nil
}

// source returns the conditions for the filter's agent, channel and figure. With a figure, the agent is the one that it is credited to.
func (f ConversationFilter) source(c *clause) string {
	if f.Figure == "" {
		return c.equal("agent", f.Agent) + c.equal("channel", f.Channel)
	}
	return c.equal("channel", f.Channel) + c.equal("version", f.Version) + ` AND figures LIKE ` + c.arg("%"+figure{f.Figure, f.Agent}.code()+"%")
}

// inFigureHours returns the newest conversations that meet a condition in the hours of the filter's figure.
func (f ConversationFilter) inFigureHours(c *clause, where string, limit int) string {
	hours := ` AND bucket = ` + c.arg(figure{name: f.Figure}.bucket())
	if !f.From.IsZero() {
		hours += ` AND hour > ` + c.arg(f.From.UnixMilli()-hourMs)
	}
	if last := f.latestStart(); !last.IsZero() {
		hours += ` AND hour <= ` + c.arg(last.UnixMilli())
	}
	// Adding 0 keeps the planner from reading the index by the filter's times, in place of the hour's.
	where = strings.ReplaceAll(where, "started_at", "started_at + 0")
	return `figure_hours CROSS JOIN conversations WHERE started_at >= hour AND started_at < hour + ` + strconv.FormatInt(hourMs, 10) +
		hours + where + ` ORDER BY hour DESC, started_at DESC, id DESC LIMIT ` + strconv.Itoa(limit)
}
