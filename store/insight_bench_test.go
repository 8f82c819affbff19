package store

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"trunkline/store/storetest"
)

func count(name string, n int) string {
	return fmt.Sprintf("%s(i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM %[1]s WHERE i < %d)", name, n-1)
}

// fillMillion stores a year of a million conversations, with five agents on four channels.
func fillMillion(s *Store, start time.Time) {
	run := func(statement string, args ...any) { must(s.db.Exec(statement, args...)) }
	const channel = `CASE i / 5 % 4 WHEN 0 THEN 'sip' WHEN 1 THEN 'web' WHEN 2 THEN 'rtc' ELSE 'sms' END`
	run(`WITH RECURSIVE ` + count("n", 20) + ` INSERT INTO agent_channels SELECT 'agent' || (i % 5), ` + channel + ` FROM n`)
	run(`WITH RECURSIVE `+count("n", 1_000_000)+` INSERT INTO conversations
		(id, agent, channel, caller_key, called, started_at, ended_at, outcome, test, handover, failed, downvoted, counted, details)
		SELECT '00000000-0000-0000-0000-' || (100000000000 + i), 'agent' || (i % 5), `+channel+`, CASE i / 3 WHEN 12 THEN $3 ELSE 'key' || (i / 3) END,
			'', $1 + i * 31536, $1 + i * 31536 + 90000,
			CASE WHEN i % 7 = 0 THEN 'escalated' WHEN i % 11 = 0 THEN 'abandoned' WHEN i % 101 = 0 THEN 'errored' ELSE 'handled' END,
			i % 97 = 0, i % 7 = 0, i % 101 = 0, i % 53 = 0, TRUE, $2 FROM n`, start.UnixMilli(), s.keys.seal([]byte(`{}`)), s.keys.callerKey("+155512"))
	run(`INSERT INTO turns (conversation, number, agent, operator, at, kind, replied, interrupted, intent, understood, responses, cost, failed, handover,
			end_of_turn_ms, recognition_ms, dialog_ms, synthesis_ms, first_packet_ms, content)
		SELECT id, 1, agent, '', started_at, 'text', TRUE, FALSE, 'balance', 'matched', '', 0, FALSE, FALSE, 0, 0, 0, 0, 0, $1 FROM conversations`,
		s.keys.seal((&Turn{Heard: "what is my balance"}).content()))
	// Every conversation counts in a common figure, and one in a thousand in a rare one.
	common, rare := figure{"matched", "agent0"}, figure{"intent:rare", "agent0"}
	run(`UPDATE conversations SET answered = NOT handover, figures = CASE (started_at - $1) / 31536 % 1000 WHEN 0 THEN $2 ELSE $3 END`,
		start.UnixMilli(), strings.Repeat(common.code(), 14)+rare.code(), strings.Repeat(common.code(), 15))
	for _, f := range []figure{common, rare} {
		run(`INSERT INTO figure_hours SELECT DISTINCT CAST($1 AS INTEGER), started_at / 3600000 * 3600000 FROM conversations WHERE figures LIKE $2`, f.bucket(), "%"+f.code()+"%")
	}
	run(`INSERT INTO curation (conversation, turn, reason, agent, at, counted)
		SELECT id, 1, 'fallback', agent, started_at, TRUE FROM conversations WHERE (started_at - $1) / 31536 % 6 = 5`, start.UnixMilli())
}

// fillRollUps stores a year's analytics in SQLite.
func fillRollUps(s *Store, start time.Time) {
	run := func(statement string, args ...any) { must(s.db.Exec(statement, args...)) }
	period := func(layout, step string) string {
		return fmt.Sprintf("strftime('%s', '%s', '+' || n.i || ' %s')", layout, start.Format(time.DateOnly), step)
	}
	for span, rows := range map[string][2]string{"hour": {count("n", 365*24), period("%Y-%m-%dT%H", "hours")}, "day": {count("n", 365), period("%Y-%m-%d", "days")}} {
		run(`WITH RECURSIVE `+rows[0]+` INSERT INTO totals SELECT $1, `+rows[1]+`, agent, channel, `+eachTotal("5")+` FROM n, agent_channels`, span)
	}
	for span, rows := range map[string][2]string{"day": {count("n", 365), period("%Y-%m-%d", "days")}, "month": {count("n", 12), period("%Y-%m", "months")}} {
		run(`WITH RECURSIVE `+rows[0]+`, `+count("l", 60)+` INSERT INTO rankings SELECT $1, `+rows[1]+`, agent, channel,
			CASE l.i % 2 WHEN 0 THEN 'intent' ELSE 'response' END, agent || '.label' || l.i, 9 FROM n, agent_channels, l`, span)
	}
}

func BenchmarkAMillionConversations(b *testing.B) {
	s, ctx, start := must(OpenSQLite(b.Context(), b.TempDir(), quiet)), b.Context(), date("2026-01-01")
	defer s.Close()
	fillMillion(s, start)
	fillRollUps(s, start)
	measureLists(b, s, start)
	measureSearches(b, s)
	report := func(from, to string, granularity Granularity) func() int {
		return func() int {
			return len(must(s.Analytics.Report(ctx, ReportScope{From: date(from), To: date(to), Granularity: granularity})).Periods)
		}
	}
	measure(b, []reading{
		{"a month by hour", report("2026-03-02", "2026-04-01", Hourly)},
		{"a year by day", report("2026-01-02", "2026-12-30", Daily)},
		{"curation counts", func() int { return len(must(s.Curation.Counts(ctx))) }},
		{"curation", func() int { return len(must(s.Curation.Open(ctx, "agent1", "", 500))) }},
		{"curation of two turns", func() int {
			return len(must(s.Curation.OpenAt(ctx, "agent0", []TurnID{{"00000000-0000-0000-0000-100000000005", 1}, {"none", 1}})))
		}},
		{"nothing to count or delete", func() int {
			succeed(s.Analytics.Tally(ctx, time.UTC))
			succeed(s.Erasure.Sweep(ctx, start))
			return must(s.Erasure.DeleteBefore(ctx, start))
		}},
	})
}

// BenchmarkAMillionOnPostgreSQL takes its time in the server, which cpu-ms leaves out.
func BenchmarkAMillionOnPostgreSQL(b *testing.B) {
	s, start := must(Open(b.Context(), Location{Dir: b.TempDir(), Postgres: storetest.StartPostgres(b).URL}, quiet)), date("2026-01-01")
	defer s.Close()
	fillMillion(s, start)
	must(s.db.Exec(`VACUUM ANALYZE`))
	measureLists(b, s, start)
	measureSearches(b, s)
}

func measureLists(b *testing.B, s *Store, start time.Time) {
	list := func(f ConversationFilter) func() int {
		return func() int { return len(must(s.Records.List(b.Context(), f, 50))) }
	}
	measure(b, []reading{
		{"list", list(ConversationFilter{Test: new(false)})},
		{"list far back", list(ConversationFilter{After: Conversation{ID: "0", Started: start.AddDate(0, 0, 9)}})},
		{"list of one agent's downvotes", list(ConversationFilter{Agent: "agent1", Downvoted: new(true)})},
		{"list of all downvotes", list(ConversationFilter{Downvoted: new(true)})},
		{"list that matches nothing", list(ConversationFilter{Outcome: handled, Handover: new(true)})},
		{"list of the unanswered", list(ConversationFilter{Answered: new(false)})},
		{"list of a common figure", list(ConversationFilter{Figure: "matched", From: start, Until: start.AddDate(0, 6, 0)})},
		{"list of a rare figure", list(ConversationFilter{Figure: "intent:rare", From: start})},
		{"list of a caller", list(ConversationFilter{Callers: []string{"+155512"}})},
		{"list of those in progress", list(ConversationFilter{Outcome: InProgress, Test: new(false)})},
	})
}

// reading is a query, which returns its number of rows.
type reading struct {
	name string
	read func() int
}

func measure(b *testing.B, pages []reading) {
	for _, page := range pages {
		b.Run(page.name, func(b *testing.B) {
			began, rows := processorTime(), 0
			for b.Loop() {
				rows = page.read()
			}
			b.ReportMetric(float64((processorTime()-began).Microseconds())/1000/float64(b.N), "cpu-ms/op")
			b.ReportMetric(float64(rows), "rows")
		})
	}
}

// BenchmarkRecordingATurn covers queueing, sealing, writing and counting, with ten turns a conversation.
func BenchmarkRecordingATurn(b *testing.B) {
	s := must(OpenSQLite(b.Context(), b.TempDir(), quiet))
	defer s.Close()
	turn := Turn{
		Heard: "what is my balance", Said: "It is forty pounds. Is there anything else?", Intent: "balance", Understood: Matched,
		Responses: []string{"intents.balance.response"}, Explanation: []byte(strings.Repeat("x", 400)),
	}
	turns := make([]Turn, 10)
	for i := range turns {
		turns[i] = turn
	}
	var writing, counting, indexing time.Duration
	n := 0
	for b.Loop() {
		began := processorTime()
		for i := range 100 {
			n++
			talked(s, Conversation{ID: fmt.Sprintf("%036d", n), Agent: "bank", Channel: "web", Started: sunday.Add(time.Duration(n) * time.Second), Outcome: handled}, turns...)
			if i%20 == 19 { // the writer's rhythm at 2,000 turns a second
				succeed(s.Backlog.flush())
			}
		}
		written := processorTime()
		succeed(s.Analytics.Tally(b.Context(), time.UTC))
		writing, counting = writing+written-began, counting+processorTime()-written
		counted := processorTime()
		succeed(s.Index.Update(b.Context()))
		indexing += processorTime() - counted
	}
	b.ReportMetric(float64(writing.Microseconds())/float64(n*len(turns)), "write-cpu-µs/turn")
	b.ReportMetric(float64(counting.Microseconds())/float64(n*len(turns)), "count-cpu-µs/turn")
	b.ReportMetric(float64(indexing.Microseconds())/float64(n*len(turns)), "index-cpu-µs/turn")
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	succeed(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
