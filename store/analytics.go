package store

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Analytics keeps the roll-ups of conversations, and reports on them.
type Analytics struct {
	db      *database
	records Records
}

// Granularity is the length of the periods of a report.
type Granularity string

// The granularities. A week starts on Monday.
const (
	Hourly  Granularity = "hour"
	Daily   Granularity = "day"
	Weekly  Granularity = "week"
	Monthly Granularity = "month"
)

// topRanks is how many intents, responses or values a report names.
const topRanks = 10

// ReportScope selects what a report covers.
type ReportScope struct {
	Agent, Channel string    // empty for all
	From, To       time.Time // the first and last dates, each as midnight in UTC
	Granularity    Granularity
}

// Report is the analytics of a range of days.
type Report struct {
	Total     Totals            `json:"total"`
	Periods   []Period          `json:"periods" doc:"Every period of the range, in order"`
	Intents   []Rank            `json:"intents" doc:"The most frequent"`
	Responses []Rank            `json:"responses" doc:"The most frequent"`
	Delays    []Rank            `json:"delays" doc:"Replies by delay. A label is the least milliseconds of its class"`
	Variables map[string][]Rank `json:"variables" doc:"Conversations by the most frequent values of each reportable variable"`
}

// Period is one point of a report.
type Period struct {
	Start string `json:"start" example:"2027-03-09" doc:"A date, or a date and an hour as 2027-03-09T15"`
	Totals
}

// Rank says how often something occurred.
type Rank struct {
	Label string `json:"label"`
	Times int64  `json:"times"`
}

// Compare puts the more frequent first.
func (r Rank) Compare(other Rank) int {
	return cmp.Or(cmp.Compare(other.Times, r.Times), cmp.Compare(r.Label, other.Label))
}

// Report reads the roll-ups that Tally keeps, so its cost does not depend on the number of conversations.
func (a Analytics) Report(ctx context.Context, scope ReportScope) (Report, error) {
	report := Report{Periods: scope.periods(), Intents: []Rank{}, Responses: []Rank{}, Variables: map[string][]Rank{}}
	stored, err := a.storedPeriods(ctx, scope)
	if err != nil {
		return report, err
	}
	at := 0
	for _, p := range stored {
		for at+1 < len(report.Periods) && report.Periods[at+1].Start <= p.Start {
			at++
		}
		report.Periods[at].add(p.Totals)
		report.Total.add(p.Totals)
	}
	ranks, err := a.storedRanks(ctx, scope, "rankings", "")
	report.Intents = append(report.Intents, top(ranks[intentSubject])...)
	report.Responses = append(report.Responses, top(ranks[responseSubject])...)
	for _, bound := range delayBounds() {
		label := strconv.FormatInt(bound, 10)
		report.Delays = append(report.Delays, Rank{label, ranks[delaySubject][label]})
	}
	for subject, values := range ranks {
		if name, ok := strings.CutPrefix(subject, variableSubject); ok {
			report.Variables[name] = top(values)
		}
	}
	return report, err
}

// Total returns the sums of a scope, without the rest of a report.
func (a Analytics) Total(ctx context.Context, scope ReportScope) (total Totals, err error) {
	var c clause
	statement := `SELECT ` + eachTotal("CAST(COALESCE(SUM(@), 0) AS BIGINT)") + ` FROM totals WHERE ` +
		scope.between(&c, "day", scope.From.Format(time.DateOnly), scope.To.Format(time.DateOnly))
	err = a.db.QueryRowContext(ctx, statement, c.args...).Scan(total.fields()...)
	return total, err
}

// periods returns the empty periods of the scope. The first week or month starts with the scope.
func (scope ReportScope) periods() []Period {
	var periods []Period
	for day := scope.From; !day.After(scope.To); day = day.AddDate(0, 0, 1) {
		switch g := scope.Granularity; {
		case g == Hourly:
			for hour := range 24 {
				periods = append(periods, Period{Start: day.Add(time.Duration(hour) * time.Hour).Format(hourLayout)})
			}
		case g == Daily, day.Equal(scope.From), g == Weekly && day.Weekday() == time.Monday, g == Monthly && day.Day() == 1:
			periods = append(periods, Period{Start: day.Format(time.DateOnly)})
		}
	}
	return periods
}

func (scope ReportScope) between(c *clause, span, first, last string) string {
	return "span = " + c.arg(span) + " AND period >= " + c.arg(first) + " AND period <= " + c.arg(last) +
		c.equal("agent", scope.Agent) + c.equal("channel", scope.Channel)
}

func (a Analytics) storedPeriods(ctx context.Context, scope ReportScope) ([]Period, error) {
	span, first, last := "day", scope.From.Format(time.DateOnly), scope.To.Format(time.DateOnly)
	if scope.Granularity == Hourly {
		span, first, last = "hour", first+"T00", last+"T23"
	}
	var c clause
	statement := `SELECT period, ` + eachTotal("CAST(SUM(@) AS BIGINT)") + ` FROM totals WHERE ` + scope.between(&c, span, first, last) + ` GROUP BY period ORDER BY period`
	return query(ctx, a.db, func(rows *sql.Rows) (p Period, err error) {
		err = rows.Scan(append([]any{&p.Start}, p.fields()...)...)
		return p, err
	}, statement, c.args...)
}

// storedRanks returns the times of each label of each subject, from whole months and the days on either side of them.
// subject is empty for all that the table has.
func (a Analytics) storedRanks(ctx context.Context, scope ReportScope, table, subject string) (map[string]map[string]int64, error) {
	var c clause
	var parts []string
	read := func(span, layout string, from, until time.Time) {
		parts = append(parts, `SELECT subject, label, times FROM `+table+` WHERE `+
			scope.between(&c, span, from.Format(layout), until.AddDate(0, 0, -1).Format(layout))+c.equal("subject", subject))
	}
	end, dayBefore := scope.To.AddDate(0, 0, 1), scope.From.AddDate(0, 0, -1)
	monthsFrom, monthsUntil := time.Date(dayBefore.Year(), dayBefore.Month()+1, 1, 0, 0, 0, 0, time.UTC), end.AddDate(0, 0, 1-end.Day())
	if monthsFrom.Before(monthsUntil) {
		read("day", time.DateOnly, scope.From, monthsFrom)
		read("month", monthLayout, monthsFrom, monthsUntil)
		read("day", time.DateOnly, monthsUntil, end)
	} else {
		read("day", time.DateOnly, scope.From, end)
	}
	ranks := map[string]map[string]int64{}
	err := eachRow(ctx, a.db, func(rows *sql.Rows) error {
		var subject string
		var rank Rank
		if err := rows.Scan(&subject, &rank.Label, &rank.Times); err != nil {
			return err
		}
		if ranks[subject] == nil {
			ranks[subject] = map[string]int64{}
		}
		ranks[subject][rank.Label] = rank.Times
		return nil
	}, `SELECT subject, label, CAST(SUM(times) AS BIGINT) FROM (`+strings.Join(parts, " UNION ALL ")+`) r GROUP BY subject, label`, c.args...)
	return ranks, err
}

func top(times map[string]int64) []Rank {
	var ranks []Rank
	for label, n := range times {
		ranks = append(ranks, Rank{label, n})
	}
	slices.SortFunc(ranks, Rank.Compare)
	return ranks[:min(len(ranks), topRanks)]
}
