package store

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"trunkline/store/storetest"
)

var quiet = slog.New(slog.DiscardHandler)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// onBoth runs a test on each database. Every call of open gives the same data.
func onBoth(t *testing.T, test func(t *testing.T, open func() (*Store, error))) {
	t.Run("sqlite", func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "a folder? #1")
		test(t, func() (*Store, error) { return OpenSQLite(t.Context(), dir, quiet) })
	})
	t.Run("postgres", func(t *testing.T) {
		server := storetest.StartPostgres(t)
		at := Location{Dir: t.TempDir(), Postgres: server.URL}
		test(t, func() (*Store, error) { return Open(t.Context(), at, quiet) })
	})
}

func TestRecordsSurviveARestart(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		at := time.UnixMilli(1_800_000_000_000)
		conversation := Conversation{ID: "c1", Agent: "bank", Channel: "sip", Caller: "+15550123", Called: "bank", Started: at, Details: json.RawMessage(`{}`)}
		turn := Turn{
			Conversation: "c1", Number: 1, Agent: "bank", At: at, Kind: "text", Heard: "it's'; DROP TABLE turns; --\x00\xff", Said: "退款 😀",
			Interrupted: true, Intent: "fallback", Explanation: json.RawMessage(`{"intent":"fallback"}`),
			Timings: Timings{520 * time.Millisecond, 140 * time.Millisecond, 3 * time.Millisecond, 120 * time.Millisecond, 540 * time.Millisecond},
		}
		s := must(open())
		s.Records.SaveConversation(conversation)
		s.Records.SaveTurn(turn)
		s.Records.SaveTurn(turn)
		conversation.Ended, conversation.Outcome, conversation.Reason = at.Add(time.Minute), "handled", "goodbye"
		s.Records.SaveConversation(conversation)
		stopped, stop := context.WithCancel(t.Context())
		stop()
		if err := s.Run(stopped); err != nil {
			t.Fatal(err)
		}
		s.Close()

		s = must(open())
		defer s.Close()
		if got := must(s.Records.Latest(t.Context(), 10)); !reflect.DeepEqual(got, []Conversation{conversation}) {
			t.Errorf("conversations: got %+v", got)
		}
		turn.Heard = "it's'; DROP TABLE turns; --\uFFFD\uFFFD"
		if got := must(s.Records.Turns(t.Context(), "c1")); !reflect.DeepEqual(got, []Turn{turn}) {
			t.Errorf("turns: got %+v", got)
		}
		want := []string{"2027-01-15\nCaller: " + turn.Heard + "\nAgent: 退款 😀"}
		if got := must(s.Records.Transcripts(t.Context(), "+15550123", 3)); !reflect.DeepEqual(got, want) || must(s.Records.Transcripts(t.Context(), "", 3)) != nil {
			t.Errorf("transcripts: got %q", got)
		}
	})
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s := must(open())
		must(s.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`))
		s.Close()
		if _, err := open(); err == nil || !strings.Contains(err.Error(), "newer Trunkline") {
			t.Fatalf("got %v", err)
		}
	})
}

func TestRecordsWaitForTheDatabase(t *testing.T) {
	server := storetest.StartPostgres(t)
	s := must(Open(t.Context(), Location{Dir: t.TempDir(), Postgres: server.URL}, quiet))
	defer s.Close()
	server.Stop()
	s.Records.SaveConversation(Conversation{ID: "c1", Details: json.RawMessage(`{}`)})
	if s.Backlog.flush() == nil {
		t.Fatal("wrote to a stopped server")
	}
	server.Start()
	_ = s.Backlog.flush() // it may meet a pooled connection that the stop has cut
	if err := s.Backlog.flush(); err != nil {
		t.Fatal(err)
	}
	if got := must(s.Records.Latest(t.Context(), 10)); len(got) != 1 {
		t.Fatalf("got %+v", got)
	}
}

func TestOnlyTheOwnerCanReadTheFile(t *testing.T) {
	dir := t.TempDir()
	s := must(OpenSQLite(t.Context(), dir, quiet))
	defer s.Close()
	for _, path := range must(filepath.Glob(filepath.Join(dir, FileName+"*"))) {
		if mode := must(os.Stat(path)).Mode().Perm(); mode != 0o600 {
			t.Errorf("%s has mode %o", path, mode)
		}
	}
}
