package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// tallyBatch keeps a transaction, for which SQLite's other writers wait, to about ten milliseconds.
	tallyBatch = 100
	// maxValues bounds the values that a variable has in a month, for one agent and channel. Later ones count as otherValue.
	maxValues     = 50
	otherValue    = "(other)"
	maxValueRunes = 60
)

// Tally adds the conversations that have ended, and new curation, to the analytics, with days as they are in zone.
// The transaction that counts a record also marks it, so each counts once however often it is written, and on any number of nodes.
func (a Analytics) Tally(ctx context.Context, zone *time.Location) error {
	for {
		began := time.Now()
		var due bool
		err := a.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM conversations WHERE NOT counted AND ended_at >= 0)
			OR EXISTS (SELECT 1 FROM curation WHERE NOT counted) OR EXISTS (SELECT 1 FROM conversations WHERE figures = '?')`).Scan(&due)
		if err == nil && due {
			err = a.db.transact(ctx, func(tx *sql.Tx) error { return a.tallyBatch(ctx, tx, zone) })
		}
		if err != nil {
			return fmt.Errorf("count conversations: %w", err)
		}
		if !due {
			return nil
		}
		pauseAfterBatch(began)
	}
}

// endedConversation is what analytics need of a conversation.
type endedConversation struct {
	origin
	id, outcome                    string
	test, handover, queued, erased bool
	wait                           int64
	identified, returning          bool
	version, operator              string
	surveyed                       bool
	rating                         int
	provisional                    bool // it was closed for a lost node, which may yet correct it
}

func (c endedConversation) leftOut() bool { return c.test || c.outcome == machine }

func idsOfEnded(batch []endedConversation) (ids []string) {
	for _, c := range batch {
		ids = append(ids, c.id)
	}
	return ids
}

// These claim a batch of conversations: those that have ended, and those that were counted before there was an index of figures or have been corrected.
const (
	claimEnded = `UPDATE conversations SET counted = TRUE
		WHERE counted = FALSE AND id IN (SELECT id FROM conversations WHERE NOT counted AND ended_at >= 0 ORDER BY ended_at LIMIT $1)`
	claimUnindexed = `UPDATE conversations SET figures = '' WHERE id IN (SELECT id FROM conversations WHERE figures = '?' ORDER BY started_at DESC LIMIT $1)`
)

func (a Analytics) tallyBatch(ctx context.Context, tx *sql.Tx, zone *time.Location) error {
	sums, index := newRollup(), newFigureIndex()
	if err := countOpened(ctx, tx, zone, sums); err != nil {
		return err
	}
	if err := a.countEnded(ctx, tx, zone, sums, index); err != nil {
		return err
	}
	if len(index.codes) == 0 {
		if err := a.countUnindexed(ctx, tx, zone, sums, index); err != nil {
			return err
		}
	}
	if err := sums.write(ctx, tx); err != nil {
		return err
	}
	return index.write(ctx, tx)
}

func (a Analytics) countEnded(ctx context.Context, tx *sql.Tx, zone *time.Location, sums *rollup, index figureIndex) error {
	batch, err := claimBatch(ctx, tx, claimEnded, zone)
	if err != nil {
		return err
	}
	batch = slices.DeleteFunc(batch, endedConversation.leftOut)
	if err := queueReviews(ctx, tx, idsOfEnded(batch)); err != nil {
		return err
	}
	return a.countEach(ctx, tx, batch, sums, index)
}

// countUnindexed counts corrected calls again. Of other conversations, which are in the sums already, it only notes the figures.
func (a Analytics) countUnindexed(ctx context.Context, tx *sql.Tx, zone *time.Location, sums *rollup, index figureIndex) error {
	batch, err := claimBatch(ctx, tx, claimUnindexed, zone)
	if err != nil {
		return err
	}
	retracted, err := a.retract(ctx, tx, batch, sums)
	if err != nil {
		return err
	}
	var corrected, others []endedConversation
	for _, c := range slices.DeleteFunc(batch, endedConversation.leftOut) {
		if slices.Contains(retracted, c.id) {
			corrected = append(corrected, c)
		} else {
			c.provisional = false
			others = append(others, c)
		}
	}
	if err := a.countEach(ctx, tx, corrected, sums, index); err != nil {
		return err
	}
	discarded := newRollup()
	return a.countEach(ctx, tx, others, discarded, index)
}

func (a Analytics) countEach(ctx context.Context, tx *sql.Tx, batch []endedConversation, sums *rollup, index figureIndex) error {
	turns, err := a.records.turnSummaries(ctx, tx, idsOfEnded(batch))
	if err != nil {
		return err
	}
	values := valueLimit{}
	for _, ended := range batch {
		c := counter{ended, sums, map[figure]bool{}}
		if c.provisional {
			c.sums = newRollup()
		}
		c.count(turns[c.id])
		if c.erased {
			continue
		}
		for subject, value := range lastValues(turns[c.id]) {
			value, err = values.labelFor(ctx, tx, c.origin, subject, value)
			if err != nil {
				return err
			}
			c.rank(c.agent, subject, value)
		}
		index.add(ended, c.figures)
		if c.provisional {
			if err := a.countProvisionally(ctx, tx, c.id, c.sums, sums); err != nil {
				return err
			}
		}
	}
	return nil
}

func claimBatch(ctx context.Context, tx *sql.Tx, claim string, zone *time.Location) ([]endedConversation, error) {
	return query(ctx, tx, func(rows *sql.Rows) (c endedConversation, err error) {
		var started int64
		err = rows.Scan(&c.id, &c.agent, &c.channel, &started, &c.outcome, &c.test, &c.handover, &c.queued, &c.erased, &c.wait,
			&c.version, &c.operator, &c.surveyed, &c.rating, &c.provisional, &c.identified, &c.returning)
		c.at = time.UnixMilli(started).In(zone)
		return c, err
	}, claim+` RETURNING id, agent, channel, started_at, outcome, test, handover, queue <> '' OR queue_wait_ms > 0, erased_at IS NOT NULL, queue_wait_ms,
			version, operator, surveyed, rating, reason = '`+NodeLost+`' AND erased_at IS NULL, caller_key <> '',
			EXISTS (SELECT 1 FROM conversations e
				WHERE e.caller_key = conversations.caller_key AND e.caller_key <> '' AND e.started_at < conversations.started_at AND NOT e.test AND e.outcome <> 'machine')`, tallyBatch)
}

// turnSummary is a turn without its content.
type turnSummary struct {
	Turn
	replied bool
}

// turnSummaries returns the turns of conversations, in order.
func (r Records) turnSummaries(ctx context.Context, tx *sql.Tx, ids []string) (map[string][]turnSummary, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	var c clause
	statement := `SELECT ` + turnFacts + `, replied FROM turns t WHERE conversation IN ` + c.among(ids) + ` ORDER BY conversation, number`
	all, err := query(ctx, tx, func(rows *sql.Rows) (t turnSummary, err error) {
		t.Turn, err = r.scanTurnAnd(rows, &t.replied)
		return t, err
	}, statement, c.args...)
	turns := make(map[string][]turnSummary, len(ids))
	for _, t := range all {
		turns[t.Conversation] = append(turns[t.Conversation], t)
	}
	return turns, err
}

// delayBounds are the milliseconds at which the bars of the delay histogram start.
func delayBounds() []int64 { return []int64{0, 100, 300, 500, 750, 1000, 1500, 2000, 3000, 5000} }

func delayLabel(ms int64) string {
	bounds := delayBounds()
	above, _ := slices.BinarySearch(bounds, ms+1)
	return strconv.FormatInt(bounds[max(0, above-1)], 10)
}

// lastValues returns each variable's last value in a conversation, by subject.
func lastValues(turns []turnSummary) map[string]string {
	values := map[string]string{}
	for _, t := range turns {
		for name, value := range t.Variables {
			runes := []rune(text(value))
			values[variableSubject+text(name)] = strings.TrimSpace(string(runes[:min(len(runes), maxValueRunes)]))
		}
	}
	return values
}

// valueLimit knows the values that variables have had in a month.
type valueLimit map[rollupKey][]string

// labelFor returns the label under which a value is counted.
func (v valueLimit) labelFor(ctx context.Context, tx *sql.Tx, o origin, subject, value string) (label string, err error) {
	key := rollupKey{period: o.at.Format(monthLayout), agent: o.agent, channel: o.channel, subject: subject}
	if v[key] == nil {
		v[key], err = query(ctx, tx, scanValue[string], `SELECT label FROM rankings
			WHERE span = 'month' AND period = $1 AND agent = $2 AND channel = $3 AND subject = $4`, key.period, key.agent, key.channel, subject)
	}
	switch {
	case slices.Contains(v[key], value):
	case len(v[key]) < maxValues:
		v[key] = append(v[key], value)
	default:
		value = otherValue
	}
	return value, err
}

// channelOfIssue is the channel of a row of curation, or empty if it comes from a test.
const channelOfIssue = `COALESCE((SELECT channel FROM conversations c WHERE c.id = curation.conversation AND NOT c.test), '')`

func countOpened(ctx context.Context, tx *sql.Tx, zone *time.Location, sums *rollup) error {
	opened, err := query(ctx, tx, originIn(zone), `UPDATE curation SET counted = TRUE WHERE counted = FALSE AND (conversation, turn, reason) IN
		(SELECT conversation, turn, reason FROM curation WHERE NOT counted ORDER BY at LIMIT $1) RETURNING at, agent, `+channelOfIssue, tallyBatch)
	sums.addEach(opened, Totals{CurationOpened: 1})
	return err
}

// addEach adds more for each origin that has a channel.
func (r *rollup) addEach(origins []origin, more Totals) {
	for _, o := range origins {
		if o.channel != "" {
			r.add(o, more)
		}
	}
}

func originIn(zone *time.Location) func(*sql.Rows) (origin, error) {
	return func(rows *sql.Rows) (o origin, err error) {
		var at int64
		err = rows.Scan(&at, &o.agent, &o.channel)
		o.at = time.UnixMilli(at).In(zone)
		return o, err
	}
}
