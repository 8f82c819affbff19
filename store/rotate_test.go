package store

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"trunkline/store/storetest"
)

func TestANewKeyReadsEverythingAndTheOldOneNothingNew(t *testing.T) {
	for name, at := range map[string]Location{"sqlite": {Dir: t.TempDir()}, "postgres": {Dir: t.TempDir(), Postgres: storetest.StartPostgres(t).URL}} {
		t.Run(name, func(t *testing.T) {
			first := must(Open(t.Context(), at, quiet))
			call, old := Conversation{ID: "c1", Started: time.Now()}, first.keys.seal([]byte("old"))
			recording := must(first.Recordings.Create(call))
			must(recording.Write([]byte("sound")))
			succeed(recording.Close())
			line := first.Nodes.NewLifeline()
			succeed(line.Hold(t.Context()))
			if _, err := RotateKey(t.Context(), at); err == nil || !strings.Contains(err.Error(), "stop it first") {
				t.Fatalf("beside a gateway: %v", err)
			}
			line.Close()
			for first.db.checkIdle(t.Context()) != nil { // PostgreSQL frees the lock a moment later
				time.Sleep(10 * time.Millisecond)
			}
			first.Close()

			must(RotateKey(t.Context(), at))
			succeed(adoptKey(t.Context(), at, filepath.Join(at.Dir, nextKeyFile))) // a second, which is interrupted
			must(RotateKey(t.Context(), at))
			s := must(Open(t.Context(), at, quiet))
			defer s.Close()
			recording = must(s.Recordings.Open(call))
			defer recording.Close()
			if got := string(must(s.keys.unseal(old))) + " " + string(must(io.ReadAll(recording))); got != "old sound" || len(s.keys.former) != 2 {
				t.Errorf("got %q with %d former keys", got, len(s.keys.former))
			}
			if _, err := first.keys.unseal(s.keys.seal([]byte("new"))); err == nil || first.Chats.Key("a", "b") == s.Chats.Key("a", "b") {
				t.Error("the old key still opens what is new")
			}
			if first.keys.callerKey("+15550123") != s.keys.callerKey("+15550123") {
				t.Error("a caller's earlier conversations can no longer be found")
			}
		})
	}
}

func TestAGivenKeyIsRotatedOnce(t *testing.T) {
	at := Location{Dir: t.TempDir(), Key: strings.Repeat("ab", keyBytes)}
	must(Open(t.Context(), at, quiet)).Close()
	key := string(must(os.ReadFile(must(RotateKey(t.Context(), at)))))
	if again := string(must(os.ReadFile(must(RotateKey(t.Context(), at))))); again != key || Inspect(t.Context(), at) == nil {
		t.Error("a second run made another key, or the old one still opens the database")
	}
	at.Key = key
	succeed(Inspect(t.Context(), at))
}
