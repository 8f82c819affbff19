package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// refuseWrites makes the backlog's commits fail, until the function that it returns is called.
func refuseWrites(s *Store) (allow func()) {
	must(s.db.writer.Exec(`PRAGMA query_only = ON`))
	return func() { must(s.db.writer.Exec(`PRAGMA query_only = OFF`)) }
}

func heldPaths(s *Store) []string { return must(filepath.Glob(filepath.Join(s.db.dir, heldFiles))) }

func TestRecordsOfAnOutageOutlastACrash(t *testing.T) {
	dir := t.TempDir()
	s := must(OpenSQLite(t.Context(), dir, quiet))
	refuseWrites(s)
	running, kill := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- s.Backlog.run(running) }()
	saveCall(s, "c1")
	for s.Backlog.queued() > 0 {
		time.Sleep(time.Millisecond)
	}
	kill()
	if err := <-ended; err == nil { // there is no Hold, as after kill -9
		t.Fatal("the database took the record")
	}
	s.Close()

	s = must(OpenSQLite(t.Context(), dir, quiet))
	defer s.Close()
	succeed(s.Backlog.Resume())
	expectStored(t, s, 1)
}

func TestHeldRecordsAreWrittenOnceAndInOrder(t *testing.T) {
	s := must(OpenSQLite(t.Context(), t.TempDir(), quiet))
	defer s.Close()
	must(s.db.writer.Exec(`CREATE TABLE seen (n INTEGER)`))
	allow := refuseWrites(s)
	var want []int
	for n := range 12 {
		s.Backlog.add(`INSERT INTO seen VALUES ($1)`, n)
		want = append(want, n)
		if s.Backlog.catchUp() == nil {
			t.Fatal("the database took a record")
		}
		succeed(s.Backlog.hold())
	}
	if got := s.Backlog.Stats(); got != (BacklogStats{Waiting: 12, Failing: true}) || s.Backlog.queued() > 0 {
		t.Errorf("during the outage: %+v", got)
	}
	s.Backlog.add(`INSERT INTO seen VALUES ($1)`, 12)
	paths := heldPaths(s)
	succeed(os.WriteFile(paths[10], []byte("noise"), 0o600))
	allow()
	succeed(s.Backlog.catchUp())

	got := must(query(t.Context(), s.db, scanValue[int], `SELECT n FROM seen ORDER BY rowid`))
	if want = append(slices.Delete(want, 10, 11), 12); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := s.Backlog.Stats(); got != (BacklogStats{Rejected: 1}) || !slices.Equal(heldPaths(s), paths[10:11]) {
		t.Errorf("afterwards: %+v, with the files %v", got, heldPaths(s))
	}
}

func TestAnotherNodesHeldRecordsGetTheNewKey(t *testing.T) {
	ctx, at := t.Context(), Location{Dir: t.TempDir()}
	const caller = "+15550123"
	before := must(Open(ctx, at, quiet))
	before.Records.SaveConversation(Conversation{ID: "c1", Caller: caller, Started: sunday})
	before.Records.SaveTurn(Turn{Conversation: "c1", Number: 1, Heard: "hello"})
	before.Lists.Note("no calls", caller, Listing{})
	succeed(errors.Join(before.Backlog.Hold(), before.Close()))
	path, otherNode := heldPaths(before)[0], filepath.Join(t.TempDir(), "held")
	succeed(os.Rename(path, otherNode))
	must(RotateKey(ctx, at, func(string, int, int) {}))
	succeed(os.Rename(otherNode, path))

	s := must(Open(ctx, at, quiet))
	defer s.Close()
	succeed(s.Backlog.Resume())
	if got := sealedValues(t, s.db, before.keys); got != nil {
		t.Errorf("the old key reads %q", got)
	}
	found := must(s.Records.List(ctx, ConversationFilter{Callers: []string{caller}}, 9))
	if len(found) != 1 || must(s.Records.Turns(ctx, "c1"))[0].Heard != "hello" || !must(s.Lists.Has(ctx, "no calls", caller)) {
		t.Errorf("the caller has %d conversations, or their turn or listing is lost", len(found))
	}
}

func TestLimitsHoldWhileTheDatabaseIsAway(t *testing.T) {
	s := must(OpenSQLite(t.Context(), t.TempDir(), quiet))
	s.Close()
	spent := func(now time.Time, quotas ...Quota) bool {
		return errors.Is(s.Counters.Spend(t.Context(), now, quotas...), ErrSpent)
	}
	answer, cost := Quota{Name: "answers", Period: time.Hour, Amount: 1, Limit: 2}, Quota{Name: "cost", Period: 24 * time.Hour, Limit: 5}
	got := []bool{spent(sunday, answer, cost), spent(sunday, answer, cost), spent(sunday, answer, cost)}
	later := sunday.Add(time.Hour)
	got = append(got, spent(later, answer, cost))
	s.Counters.Charge(later, Quota{Name: cost.Name, Period: cost.Period, Amount: 5})
	got = append(got, spent(later, answer, cost))
	if fmt.Sprint(got) != "[false false true false true]" {
		t.Errorf("spent: %v", got)
	}
}
