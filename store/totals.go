package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"
)

// Totals are the sums over the conversations that started in a period, and over its curation.
type Totals struct {
	Conversations    int64 `json:"conversations"`
	Handled          int64 `json:"handled"`
	Escalated        int64 `json:"escalated"`
	Abandoned        int64 `json:"abandoned"`
	Errored          int64 `json:"errored"`
	Handovers        int64 `json:"handovers" doc:"Conversations in which a person or a transfer was asked for"`
	Contained        int64 `json:"contained" doc:"Conversations that were handled with no handover"`
	NewCallers       int64 `json:"new_callers"`
	ReturningCallers int64 `json:"returning_callers"`
	CallerMessages   int64 `json:"caller_messages"`
	AgentMessages    int64 `json:"agent_messages"`
	OperatorMessages int64 `json:"operator_messages"`
	Matched          int64 `json:"matched"`
	Partial          int64 `json:"partial"`
	Fallbacks        int64 `json:"fallbacks"`
	TimedReplies     int64 `json:"timed_replies"`
	ReplyMs          int64 `json:"reply_ms" doc:"The delays of the timed replies, added up"`
	Queued           int64 `json:"queued"`
	QueueWaitMs      int64 `json:"queue_wait_ms" doc:"The waits of the queued conversations, added up"`
	CostBillionths   int64 `json:"cost_billionths" doc:"In the currency of the language model's prices"`
	CurationOpened   int64 `json:"curation_opened"`
	CurationResolved int64 `json:"curation_resolved"`
	Surveyed         int64 `json:"surveyed" doc:"Conversations whose caller was asked for a rating"`
	Ratings          int64 `json:"ratings"`
	Satisfied        int64 `json:"satisfied" doc:"Ratings of 4 or 5"`
}

const totalsColumns = `conversations handled escalated abandoned errored handovers contained new_callers returning_callers
	caller_messages agent_messages operator_messages matched partial fallbacks timed_replies reply_ms
	queued queue_wait_ms cost_billionths curation_opened curation_resolved surveyed ratings satisfied`

// fields returns a *int64 for each of totalsColumns.
func (t *Totals) fields() []any {
	return []any{
		&t.Conversations, &t.Handled, &t.Escalated, &t.Abandoned, &t.Errored, &t.Handovers, &t.Contained, &t.NewCallers, &t.ReturningCallers,
		&t.CallerMessages, &t.AgentMessages, &t.OperatorMessages, &t.Matched, &t.Partial, &t.Fallbacks, &t.TimedReplies, &t.ReplyMs,
		&t.Queued, &t.QueueWaitMs, &t.CostBillionths, &t.CurationOpened, &t.CurationResolved, &t.Surveyed, &t.Ratings, &t.Satisfied,
	}
}

// named yields each field with its column's name.
func (t *Totals) named() iter.Seq2[string, *int64] {
	return func(yield func(string, *int64) bool) {
		fields := t.fields()
		for i, name := range strings.Fields(totalsColumns) {
			if !yield(name, fields[i].(*int64)) {
				return
			}
		}
	}
}

func (t *Totals) add(other Totals) {
	more := other.fields()
	for i, field := range t.fields() {
		*field.(*int64) += *more[i].(*int64)
	}
}

// eachTotal returns a list with a pattern for each column, whose name takes the place of "@".
func eachTotal(pattern string) string {
	columns := strings.Fields(totalsColumns)
	for i, name := range columns {
		columns[i] = strings.ReplaceAll(pattern, "@", name)
	}
	return strings.Join(columns, ", ")
}

// The subjects of rankings. A variable's is variableSubject and its name.
const (
	intentSubject   = "intent"
	responseSubject = "response"
	delaySubject    = "delay"
	variableSubject = "variable:"
)

// The forms of a period. The shorter ones are the start of the longer.
const (
	hourLayout  = "2006-01-02T15"
	monthLayout = "2006-01"
)

// rollupKey is the key of a row of totals, or with a subject and a label, of rankings or breakdowns.
type rollupKey struct{ span, period, agent, channel, subject, label string }

func (c rollupKey) compare(other rollupKey) int {
	return cmp.Or(cmp.Compare(c.span, other.span), cmp.Compare(c.period, other.period), cmp.Compare(c.agent, other.agent),
		cmp.Compare(c.channel, other.channel), cmp.Compare(c.subject, other.subject), cmp.Compare(c.label, other.label))
}

// origin says when, with which agent and on which channel something happened. at is in the zone of the analytics.
type origin struct {
	at             time.Time
	agent, channel string
}

// rollup collects what one transaction adds to the roll-ups.
type rollup struct {
	totals               map[rollupKey]*Totals
	rankings, breakdowns ranks
}

func newRollup() *rollup {
	return &rollup{totals: map[rollupKey]*Totals{}, rankings: ranks{}, breakdowns: ranks{}}
}

func (r *rollup) add(o origin, more Totals) {
	hour := o.at.Format(hourLayout)
	for _, key := range []rollupKey{{span: "hour", period: hour}, {span: "day", period: hour[:len(time.DateOnly)]}} {
		key.agent, key.channel = o.agent, o.channel
		r.totalsAt(key).add(more)
	}
}

func (r *rollup) totalsAt(key rollupKey) *Totals {
	if r.totals[key] == nil {
		r.totals[key] = &Totals{}
	}
	return r.totals[key]
}

func (r *rollup) rank(o origin, subject, label string, times int64) {
	r.rankings.add(o, subject, label, times)
}

func (r *rollup) measure(o origin, subject, item, measure string, times int64) {
	r.breakdowns.add(o, subject, item+" "+measure, times)
}

// write adds the rollup to the tables. Rows go in one order, so that two nodes cannot deadlock.
func (r *rollup) write(ctx context.Context, tx *sql.Tx) error {
	var rows [][]any
	for _, key := range slices.SortedFunc(maps.Keys(r.totals), rollupKey.compare) {
		rows = append(rows, append([]any{key.span, key.period, key.agent, key.channel}, r.totals[key].fields()...))
	}
	addTotals := fmt.Sprintf(`INSERT INTO totals AS t (span, period, agent, channel, %s) VALUES (%s)
		ON CONFLICT (span, period, agent, channel) DO UPDATE SET %s`,
		eachTotal("@"), placeholders(1, 4+len(new(Totals).fields())), eachTotal("@ = t.@ + excluded.@"))
	if err := execEach(ctx, tx, addTotals, rows); err != nil {
		return err
	}
	if err := r.rankings.write(ctx, tx, "rankings"); err != nil {
		return err
	}
	return r.breakdowns.write(ctx, tx, "breakdowns")
}

// ranks holds what is to be added to rows of rankings or of breakdowns.
type ranks map[rollupKey]int64

func (r ranks) add(o origin, subject, label string, times int64) {
	day := o.at.Format(time.DateOnly)
	r[rollupKey{"day", day, o.agent, o.channel, subject, label}] += times
	r[rollupKey{"month", day[:len(monthLayout)], o.agent, o.channel, subject, label}] += times
}

// write leaves no row that a retraction has brought to nothing.
func (r ranks) write(ctx context.Context, tx *sql.Tx, table string) error {
	var rows, lowered [][]any
	for _, key := range slices.SortedFunc(maps.Keys(r), rollupKey.compare) {
		row := []any{key.span, key.period, key.agent, key.channel, key.subject, key.label, r[key]}
		rows = append(rows, row)
		if r[key] <= 0 {
			lowered = append(lowered, row[:len(row)-1])
		}
	}
	err := execEach(ctx, tx, `INSERT INTO `+table+` AS r (span, period, agent, channel, subject, label, times) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (span, period, agent, channel, subject, label) DO UPDATE SET times = r.times + excluded.times`, rows)
	if err != nil || len(lowered) == 0 {
		return err
	}
	return execEach(ctx, tx, `DELETE FROM `+table+`
		WHERE span = $1 AND period = $2 AND agent = $3 AND channel = $4 AND subject = $5 AND label = $6 AND times <= 0`, lowered)
}
