package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func succeed(err error) {
	if err != nil {
		panic(err)
	}
}

// sunday is late on 31 January in UTC, and already February in Kolkata.
var sunday = time.Date(2027, 1, 31, 18, 40, 0, 0, time.UTC)

func date(text string) time.Time { return must(time.Parse(time.DateOnly, text)) }

// talked saves a conversation that has ended, with a turn for each of turns.
func talked(s *Store, c Conversation, turns ...Turn) Conversation {
	c.Ended, c.Details = c.Started.Add(time.Minute), []byte(`{}`)
	open := c
	open.Ended = time.Time{}
	s.Records.SaveConversation(open)
	for i, turn := range turns {
		turn.Conversation, turn.Number, turn.Agent, turn.At, turn.Kind = c.ID, i+1, c.Agent, c.Started, "text"
		s.Records.SaveTurn(turn)
	}
	s.Records.SaveConversation(c)
	return c
}

func TestAnalyticsCountEachConversationOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s, other, ctx := must(open()), must(open()), t.Context()
		defer s.Close()
		defer other.Close()
		kolkata := must(time.LoadLocation("Asia/Kolkata"))
		answer := Turn{
			Said: "Yes.", Intent: "balance", Understood: Matched, Responses: []string{"intents.balance.response"}, Cost: 0.25,
			Timings: Timings{FirstPacket: 600 * time.Millisecond}, Variables: map[string]string{"plan": "gold"},
		}
		for range 2 { // as when a commit succeeds and reports an error
			talked(s, Conversation{ID: "a", Agent: "bank", Channel: "sip", Caller: "+1", Started: sunday.Add(-time.Hour), Outcome: handled}, answer, answer)
			talked(s, Conversation{ID: "b", Agent: "bank", Channel: "sip", Caller: "+1", Started: sunday, Outcome: escalated, Queue: "q", QueueWait: time.Second},
				Turn{Said: "Sorry?", Intent: "fallback", Understood: Fallback})
			talked(s, Conversation{ID: "c", Agent: "shop", Channel: "web", Started: sunday.AddDate(0, 1, 1), Outcome: abandoned}, answer)
			talked(s, Conversation{ID: "test", Agent: "bank", Channel: "web", Started: sunday, Outcome: handled, Test: true}, answer)
			s.Records.SaveConversation(Conversation{ID: "open", Agent: "bank", Channel: "web", Started: sunday})
			succeed(s.Backlog.flush())
			var nodes sync.WaitGroup
			nodes.Go(func() { succeed(s.Analytics.Tally(ctx, kolkata)) })
			nodes.Go(func() { succeed(other.Analytics.Tally(ctx, kolkata)) })
			nodes.Wait()
		}
		want := Totals{
			Conversations: 3, Handled: 1, Escalated: 1, Abandoned: 1, Handovers: 1, Contained: 1, NewCallers: 1, ReturningCallers: 1,
			CallerMessages: 4, AgentMessages: 4, Matched: 3, Fallbacks: 1, TimedReplies: 4, ReplyMs: 1800,
			Queued: 1, QueueWaitMs: 1000, CostBillionths: 750_000_000, CurationOpened: 1,
		}
		for granularity, busy := range map[Granularity]string{
			Hourly: "2027-01-31T23 2027-02-01T00 2027-03-05T00", Daily: "2027-01-31 2027-02-01 2027-03-05",
			Weekly: "2027-01-30 2027-02-01 2027-03-01", Monthly: "2027-01-30 2027-02-01 2027-03-01",
		} {
			report := must(s.Analytics.Report(ctx, ReportScope{From: date("2027-01-30"), To: date("2027-03-05"), Granularity: granularity}))
			var got []string
			for _, p := range report.Periods {
				if p.Conversations > 0 {
					got = append(got, p.Start)
				}
			}
			if report.Total != want || strings.Join(got, " ") != busy {
				t.Errorf("by %s: %+v in %v", granularity, report.Total, got)
			}
			if got := fmt.Sprint(report.Intents, report.Responses, report.Variables, report.Delays[3]); got != "[{balance 3}] [{intents.balance.response 3}] map[plan:[{gold 2}]] {500 3}" {
				t.Errorf("by %s: %s", granularity, got)
			}
		}
		february := must(s.Analytics.Report(ctx, ReportScope{Agent: "bank", Channel: "sip", From: date("2027-02-01"), To: date("2027-02-28"), Granularity: Daily}))
		if february.Total.Conversations != 1 || len(february.Intents) != 0 || len(february.Periods) != 28 {
			t.Errorf("February: %+v", february)
		}
	})
}

func TestAVariableWithManyValuesStaysSmall(t *testing.T) {
	s := must(OpenSQLite(t.Context(), t.TempDir(), quiet))
	defer s.Close()
	for i := range tallyBatch + 10 {
		talked(s, Conversation{ID: fmt.Sprint(i), Started: sunday, Outcome: handled}, Turn{Variables: map[string]string{"order": fmt.Sprint(i)}})
	}
	succeed(errors.Join(s.Backlog.flush(), s.Analytics.Tally(t.Context(), time.UTC)))
	report := must(s.Analytics.Report(t.Context(), ReportScope{From: date("2027-01-31"), To: date("2027-01-31"), Granularity: Daily}))
	if got := report.Variables["order"][0]; got != (Rank{otherValue, tallyBatch + 10 - maxValues}) {
		t.Errorf("got %v", got)
	}
}

func TestEveryFilterPagesThroughExactlyItsConversations(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s := must(open())
		defer s.Close()
		random := rand.New(rand.NewPCG(1, 2))
		pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		maybe := func() *bool { return []*bool{nil, nil, new(true), new(false)}[random.IntN(4)] }
		var all []ListedConversation
		for i := range 200 {
			turn := Turn{Failed: random.IntN(3) == 0, Handover: random.IntN(3) == 0}
			c := talked(s, Conversation{
				ID: fmt.Sprintf("%03d", i), Agent: pick("a", "b"), Channel: pick("sip", "web"), Caller: pick("+1", "+2", ""),
				Started: sunday.Add(time.Duration(i/5) * time.Second), Outcome: pick(handled, abandoned), Test: random.IntN(3) == 0,
			}, turn)
			vote := random.IntN(3) - 1
			s.Records.SaveVote(c.ID, 1, -1)
			s.Records.SaveVote(c.ID, 1, vote)
			all = slices.Insert(all, 0, ListedConversation{Conversation: c, Failed: turn.Failed, Handover: turn.Handover, Downvoted: vote < 0})
		}
		succeed(s.Backlog.flush())
		for range 40 {
			f := ConversationFilter{
				Agent: pick("", "a"), Channel: pick("", "", "web"), Callers: strings.Fields(pick("", "", "+1")), Outcome: pick("", "", handled),
				Test: maybe(), Handover: maybe(), Failed: maybe(), Downvoted: maybe(), From: sunday.Add(2 * time.Second), Until: sunday.Add(38 * time.Second),
			}
			is := func(want, got string) bool { return want == "" || want == got }
			has := func(want *bool, got bool) bool { return want == nil || *want == got }
			var want, got []string
			for _, c := range all {
				if is(f.Agent, c.Agent) && is(f.Channel, c.Channel) && is(strings.Join(f.Callers, ""), c.Caller) && is(f.Outcome, c.Outcome) && has(f.Test, c.Test) &&
					has(f.Handover, c.Handover) && has(f.Failed, c.Failed) && has(f.Downvoted, c.Downvoted) && !c.Started.Before(f.From) && c.Started.Before(f.Until) {
					want = append(want, c.ID)
				}
			}
			for more := true; more; {
				page := must(s.Records.List(t.Context(), f, 3))
				for _, c := range page {
					got, f.After = append(got, c.ID), c.Conversation
				}
				more = len(page) == 3
			}
			if !slices.Equal(got, want) {
				t.Fatalf("%+v: got %v, want %v", f, got, want)
			}
		}
	})
}

func TestCurationOpensAndResolves(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s, ctx := must(open()), t.Context()
		defer s.Close()
		talked(s, Conversation{ID: "c", Agent: "bank", Channel: "web", Started: sunday, Outcome: handled},
			Turn{Heard: "lost", Understood: Fallback, Handover: true}, Turn{Heard: "fine", Understood: Matched}, Turn{Heard: "person", Understood: Matched, Handover: true})
		s.Records.SaveVote("c", 1, -1)
		s.Records.SaveVote("c", 2, -1)
		s.Records.SaveVote("c", 2, 1)
		succeed(errors.Join(s.Backlog.flush(), s.Curation.Flag(ctx, TurnID{"c", 2})))
		if err := s.Curation.Flag(ctx, TurnID{"c", 9}); !errors.Is(err, ErrNotFound) {
			t.Errorf("flagged a turn that is not there: %v", err)
		}
		listed := func(issues []Issue, err error) (all string) {
			for _, issue := range must(issues, err) {
				all += fmt.Sprintf("%s:%s:%s ", issue.Heard, issue.Reason, issue.Resolution.Intent)
			}
			return all
		}
		if got := listed(s.Curation.Open(ctx, "bank", "", 10)); got != "person:handover: fine:flagged: lost:downvote: lost:fallback: " {
			t.Errorf("open: %s", got)
		}
		turns, resolution := []TurnID{{"c", 1}, {"c", 2}}, Resolution{At: sunday, By: "a", Intent: "card"}
		if got := listed(s.Curation.OpenAt(ctx, "bank", turns[1:])); got != "fine:flagged: " {
			t.Errorf("at a turn: %s", got)
		}
		must(s.Curation.Resolve(ctx, "bank", turns[1:], resolution))
		if _, err := s.Curation.Resolve(ctx, "bank", turns, resolution); !errors.Is(err, ErrConflict) {
			t.Errorf("a turn was resolved twice: %v", err)
		}
		succeed(s.Curation.Reopen(ctx, "bank", turns, resolution))
		if _, err := s.Curation.Resolve(ctx, "shop", turns, resolution); !errors.Is(err, ErrConflict) {
			t.Errorf("another agent's turn was resolved: %v", err)
		}
		if got := must(s.Curation.Resolve(ctx, "bank", turns, resolution)); got != 3 {
			t.Errorf("resolved %d", got)
		}
		first := must(s.Curation.Resolved(ctx, "bank", Issue{}, 2))
		if got := listed(first, nil) + listed(s.Curation.Resolved(ctx, "bank", first[1], 2)); got != "fine:flagged:card lost:fallback:card lost:downvote:card " {
			t.Errorf("resolved: %s", got)
		}
		succeed(s.Analytics.Tally(ctx, time.UTC))
		total := must(s.Analytics.Report(ctx, ReportScope{From: date("2027-01-31"), To: date("2027-01-31"), Granularity: Daily})).Total
		if counts := must(s.Curation.Counts(ctx)); total.CurationOpened != 4 || total.CurationResolved != 3 || !reflect.DeepEqual(counts, []IssueCount{{"bank", Handover, 1}}) {
			t.Errorf("got %+v and %v", total, counts)
		}
	})
}

func record(s *Store, c Conversation, audio string) {
	file := must(s.Recordings.Create(c))
	must(io.WriteString(file, audio))
	succeed(file.Close())
}

// filesHolding returns the files of the data folder in which a text can be read.
func filesHolding(s *Store, secret string) (paths []string) {
	succeed(filepath.WalkDir(s.db.dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && bytes.Contains(must(os.ReadFile(path)), []byte(secret)) {
			paths = append(paths, path)
		}
		return err
	}))
	return paths
}

func TestErasingACallerLeavesNothingOfThem(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s, ctx := must(open()), t.Context()
		defer s.Close()
		const caller = "+15550123"
		turn := Turn{Heard: "my secret", Said: "my secret", Explanation: []byte(`"my secret"`), Understood: Fallback, Variables: map[string]string{"town": "Whitby"}}
		theirs := talked(s, Conversation{ID: "theirs", Caller: caller, Channel: "sip", Started: sunday, Outcome: handled}, turn)
		talked(s, Conversation{ID: "another", Caller: "+2", Channel: "sip", Started: sunday, Outcome: handled}, Turn{Heard: "hello"})
		live := Conversation{ID: "live", Caller: caller, Channel: "sip", Started: sunday}
		s.Records.SaveConversation(live)
		s.Records.SaveConversation(Conversation{ID: "chat", Channel: "web", Started: sunday})
		succeed(errors.Join(s.Chats.Save(Chat{ID: "chat"}, []Page{{}}, Update{}), s.Leads.Create(ctx, Lead{Conversation: "chat", Content: []byte(`{"phone": "` + caller + `"}`)})))
		s.Outbox.Add(Delivery{ID: "ended_theirs", Body: []byte(`{}`)})
		s.Outbox.Add(Delivery{ID: "lead_deleted", Body: []byte(`{"data": {"conversation": "deleted", "phone": "` + caller + `"}}`)})
		s.Traces.Save("theirs", []byte("INVITE"))
		record(s, theirs, "my secret")
		succeed(errors.Join(s.Backlog.flush(), s.Analytics.Tally(ctx, time.UTC)))
		if found := filesHolding(s, "my secret"); found != nil {
			t.Errorf("words are in clear in %v", found)
		}

		s.Records.SaveConversation(Conversation{ID: "queued", Caller: caller, Test: true, Started: sunday, Ended: sunday, Outcome: handled})
		ids := must(s.Erasure.Find(ctx, func(written string) bool { return written == caller })).Conversations
		if !slices.Equal(ids, []string{"chat", "deleted", "live", "queued", "theirs"}) {
			t.Errorf("found %v", ids)
		}
		succeed(s.Erasure.Erase(ctx, append(ids, "late"), time.UTC))
		talked(s, Conversation{ID: "late", Caller: caller, Started: sunday, Outcome: handled}, turn)
		if listed := must(s.Records.List(ctx, ConversationFilter{}, 9)); len(listed) != 1 || must(s.Records.Turns(ctx, "theirs")) != nil {
			t.Errorf("still listed: %+v", listed)
		}
		if found := slices.Concat(filesHolding(s, caller), filesHolding(s, "Whitby")); found != nil || s.Recordings.Has(theirs) {
			t.Errorf("the caller is still in %v", found)
		}
		live.Outcome = handled
		talked(s, live, turn)
		succeed(errors.Join(s.Backlog.flush(), s.Analytics.Tally(ctx, time.UTC), s.Erasure.Sweep(ctx, time.Now().AddDate(100, 0, 0))))
		for _, p := range append(partsOfAConversation(), part{"leads", "conversation"}, part{"webhooks", "body"}) {
			if left := must(query(ctx, s.db, scanValue[string], `SELECT `+p.column+` FROM `+p.table+` WHERE `+p.column+` <> 'another'`)); left != nil {
				t.Errorf("%s still has %v", p.table, left)
			}
		}
		report := must(s.Analytics.Report(ctx, ReportScope{From: date("2027-01-01"), To: date("2027-01-31"), Granularity: Daily}))
		left := must(query(ctx, s.db, scanValue[string], `SELECT id FROM conversations`))
		if !slices.Equal(left, []string{"another"}) || len(must(s.Records.Turns(ctx, "another"))) != 1 || report.Total.Conversations != 4 || len(report.Variables) != 0 {
			t.Errorf("left %v and %+v", left, report)
		}
	})
}

func TestErasureKnowsEveryTableThatNamesAConversation(t *testing.T) {
	s := must(OpenSQLite(t.Context(), t.TempDir(), quiet))
	defer s.Close()
	// open_calls holds ids alone, and only while a call lasts.
	known := append(partsOfAConversation(), part{"leads", "conversation"}, part{"outbound_calls", "conversation"}, part{"open_calls", "conversation"})
	for _, table := range must(query(t.Context(), s.db, scanValue[string],
		`SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table' AND c.name = 'conversation'`)) {
		if !slices.Contains(known, part{table, "conversation"}) {
			t.Errorf("add %s to partsOfAConversation", table)
		}
	}
}

func TestRetentionDeletesOnlyWhatIsOldAndOver(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s, ctx := must(open()), t.Context()
		defer s.Close()
		for i := range deleteBatch + 1 {
			talked(s, Conversation{ID: fmt.Sprint(i), Started: sunday.AddDate(0, 0, -9), Outcome: handled}, Turn{Heard: "old"})
		}
		older := talked(s, Conversation{ID: "older", Started: sunday.AddDate(0, 0, -1), Outcome: handled})
		recent := talked(s, Conversation{ID: "recent", Started: sunday, Outcome: handled})
		s.Records.SaveConversation(Conversation{ID: "open", Started: sunday.AddDate(0, 0, -9)})
		record(s, older, "audio")
		record(s, recent, "audio")
		succeed(errors.Join(s.Backlog.flush(), s.Analytics.Tally(ctx, time.UTC), s.Recordings.DeleteBefore(sunday)))
		if deleted := must(s.Erasure.DeleteBefore(ctx, sunday.AddDate(0, 0, -5))); deleted != deleteBatch+1 {
			t.Errorf("deleted %d", deleted)
		}
		if left := must(s.Records.Latest(ctx, 10)); len(left) != 3 || must(s.Records.Turns(ctx, "0")) != nil || s.Recordings.Has(older) || !s.Recordings.Has(recent) {
			t.Errorf("left %+v", left)
		}
	})
}

func TestARecordingReadsBackWhatWasWrittenAnywhere(t *testing.T) {
	s, c := newStore(&database{dir: t.TempDir()}, &keyring{key: make([]byte, keyBytes)}), Conversation{ID: "c"}
	file, random := must(s.Recordings.Create(c)), rand.New(rand.NewPCG(3, 4))
	defer file.Close()
	var want []byte
	for i := range 60 {
		at, piece := random.IntN(len(want)+50), bytes.Repeat([]byte{byte(i)}, 1+random.IntN(2*blockBytes))
		if i == 0 {
			at, piece = 0, make([]byte, blockBytes)
		}
		must(file.Seek(int64(at), io.SeekStart))
		must(file.Write(piece))
		want = append(want, make([]byte, max(0, at+len(piece)-len(want)))...)
		copy(want[at:], piece)

		reader, from := must(s.Recordings.Open(c)), random.IntN(len(want))
		must(reader.Seek(int64(from-len(want)), io.SeekEnd))
		if !bytes.Equal(must(io.ReadAll(reader)), want[from:]) {
			t.Fatalf("after write %d it differs", i)
		}
		reader.Close()
	}
	sealed := must(os.ReadFile(s.Recordings.path(c)))
	copy(sealed[blockOffset(0):], sealed[blockOffset(1):blockOffset(2)])
	succeed(os.WriteFile(s.Recordings.path(c), sealed, 0o600))
	reader := must(s.Recordings.Open(c))
	defer reader.Close()
	if _, err := io.ReadAll(reader); !errors.Is(err, errSeal) {
		t.Errorf("a block that was moved gave %v", err)
	}
}
