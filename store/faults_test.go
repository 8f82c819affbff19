package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"trunkline/store/storetest"
)

func saveCall(s *Store, id string) {
	s.Records.SaveConversation(Conversation{ID: id, Channel: "sip", Started: time.UnixMilli(1000), Details: []byte(`{}`)})
}

func expectStored(t *testing.T, s *Store, want int) {
	t.Helper()
	if err := s.Backlog.flush(); err != nil {
		t.Fatal(err)
	}
	if got := len(must(s.Records.Latest(t.Context(), 10_000))); got != want {
		t.Fatalf("%d conversations are stored, want %d", got, want)
	}
}

func TestARejectedRecordHoldsUpNoOther(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s := must(open())
		defer s.Close()
		for i := range 3 {
			s.Backlog.add(`INSERT INTO open_calls (conversation, gateway) VALUES ($1, $2)`, "c", nil)
			saveCall(s, fmt.Sprint("a", i))
			s.Backlog.add(`INSERT INTO nowhere (id) VALUES ($1)`, 1)
			s.Backlog.add(`INSERT INTO gateways (id) VALUES ($1)`, make(chan int))
			saveCall(s, fmt.Sprint("b", i))
		}
		expectStored(t, s, 6)
		if got := s.Backlog.Stats(); got != (BacklogStats{Rejected: 9}) {
			t.Errorf("got %+v", got)
		}
	})
}

func TestRecordsWaitForRoomOnTheDisk(t *testing.T) {
	s := must(OpenSQLite(t.Context(), t.TempDir(), quiet))
	defer s.Close()
	must(s.db.writer.Exec(`PRAGMA max_page_count = 1`))
	for i := range 500 {
		saveCall(s, fmt.Sprint(i))
	}
	if err := s.Backlog.flush(); err == nil || !strings.Contains(err.Error(), "full") || !s.Backlog.Stats().Failing {
		t.Fatalf("got %v", err)
	}
	must(s.db.writer.Exec(`PRAGMA max_page_count = 100000`))
	expectStored(t, s, 500)
}

func TestLossPastTheBoundIsCounted(t *testing.T) {
	s := newStore(&database{}, nil)
	for range maxBacklog + 7 {
		s.Backlog.add("")
	}
	if got := s.Backlog.Stats(); got != (BacklogStats{Waiting: maxBacklog, Lost: 7}) {
		t.Errorf("got %+v", got)
	}
}

func TestHeldRecordsAreWrittenAtTheNextStart(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s := must(open())
		s.Records.SaveConversation(Conversation{ID: "c1", Caller: "+15550123", Details: []byte(`{"a":1}`)})
		s.Records.SaveTurn(Turn{Conversation: "c1", Number: 1, Heard: "hello", Cost: 0.5})
		if err := s.Backlog.Hold(); err != nil {
			t.Fatal(err)
		}
		s.Close()
		held := must(filepath.Glob(strings.NewReplacer("?", `\?`).Replace(s.db.dir) + "/" + heldFiles))[0]
		if strings.Contains(string(must(os.ReadFile(held))), "5550123") {
			t.Error("the file is readable")
		}
		s = must(open())
		defer s.Close()
		if err := s.Backlog.Resume(); err != nil {
			t.Fatal(err)
		}
		expectStored(t, s, 1)
		if _, err := os.Stat(held); err == nil || must(s.Records.Turns(t.Context(), "c1"))[0].Heard != "hello" {
			t.Error("the file is left, or the turn is wrong")
		}
	})
}

func TestOnlyADeadGatewaysCallsAreOrphans(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s := must(open())
		defer s.Close()
		lines := map[string]*Lifeline{"own": s.Nodes.NewLifeline(), "alive": s.Nodes.NewLifeline(), "dead": s.Nodes.NewLifeline()}
		for name, line := range lines {
			defer line.Close()
			if err := line.Hold(t.Context()); err != nil {
				t.Fatal(err)
			}
			saveCall(s, name)
			s.Nodes.CallStarted(line.Node(), name)
		}
		s.Records.SaveTurn(Turn{Conversation: "dead", Number: 1, At: time.UnixMilli(5000)})
		expectStored(t, s, 3)
		lines["dead"].Close()
		var absent []int32
		for deadline := time.Now().Add(time.Minute); len(absent) == 0 && time.Now().Before(deadline); {
			absent = must(s.Nodes.Absent(t.Context(), must(s.Nodes.Known(t.Context()))...))
		}
		if len(absent) != 1 || absent[0] != lines["dead"].Node() {
			t.Fatalf("the absent nodes are %v", absent)
		}
		orphans := must(s.Nodes.Orphans(t.Context(), absent[0]))
		if len(orphans) != 1 || orphans[0].ID != "dead" || orphans[0].Ended.UnixMilli() != 5000 {
			t.Errorf("got %+v", orphans)
		}
		if s.db.checkIdle(t.Context()) == nil {
			t.Error("the database counts as idle")
		}
	})
}

func TestNodesMayStartTogetherOnANewDatabase(t *testing.T) {
	at := Location{Postgres: storetest.StartPostgres(t).URL, Key: strings.Repeat("ab", 32)}
	var nodes sync.WaitGroup
	for range 4 {
		nodes.Go(func() {
			if s, err := Open(t.Context(), at, quiet); err != nil {
				t.Error(err)
			} else {
				s.Close()
			}
		})
	}
	nodes.Wait()
}
