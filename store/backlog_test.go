package store

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"trunkline/store/storetest"
)

// losingCommits returns an address that leads to PostgreSQL. Each time that lose is set, the next commit arrives and its answer does not.
func losingCommits(t *testing.T, address string) (_ string, lose *atomic.Bool) {
	server, listener, lose := must(url.Parse(address)), must(net.Listen("tcp", "127.0.0.1:0")), new(atomic.Bool)
	t.Cleanup(func() { listener.Close() })
	relay := func(client, upstream net.Conn) {
		defer upstream.Close()
		go io.Copy(client, upstream) //nolint:errcheck // it ends when either is closed
		for buffer := make([]byte, 1<<16); ; {
			n, err := client.Read(buffer)
			if bytes.Contains(buffer[:n], []byte("commit")) && lose.CompareAndSwap(true, false) {
				client.Close()
			}
			if _, failed := upstream.Write(buffer[:n]); errors.Join(err, failed) != nil {
				return
			}
		}
	}
	go func(target string) {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go relay(client, must(net.Dial("tcp", target)))
		}
	}(server.Host)
	server.Host = listener.Addr().String()
	return server.String(), lose
}

func TestAWriteThatIsRetriedCountsOnce(t *testing.T) {
	address, lose := losingCommits(t, storetest.StartPostgres(t).URL)
	at := Location{Dir: t.TempDir(), Postgres: address}
	s := must(Open(t.Context(), at, quiet))
	defer func() { s.Close() }()
	searchAndLoseTheAnswer := func() {
		s.Knowledge.CountSearch("help", sunday, true)
		lose.Store(true)
		if s.Backlog.flush() == nil {
			t.Fatal("the commit's answer was not lost")
		}
	}
	expectSearches := func(want int) {
		t.Helper()
		if usage := must(s.Knowledge.Usage(t.Context(), "help")); len(usage) != 1 || usage[0].Searches != want {
			t.Errorf("got %+v, want %d searches", usage, want)
		}
	}

	searchAndLoseTheAnswer()
	s.Knowledge.CountSearch("help", sunday, true)
	succeed(s.Backlog.flush())
	expectSearches(2)

	// The gateway stops before its retry, and is killed at its next start before it can remove the held file.
	searchAndLoseTheAnswer()
	s.Knowledge.CountSearch("help", sunday, true)
	succeed(errors.Join(s.Backlog.Hold(), s.Close()))
	path := must(filepath.Glob(filepath.Join(at.Dir, heldFiles)))[0]
	held := must(os.ReadFile(path))
	s = must(Open(t.Context(), at, quiet))
	succeed(errors.Join(s.Backlog.Resume(), os.WriteFile(path, held, 0o600), s.Backlog.Resume()))
	expectSearches(4)
}

func TestSQLiteWaitsForTheDiskAtEachCommit(t *testing.T) {
	s := must(OpenSQLite(t.Context(), t.TempDir(), quiet))
	defer s.Close()
	const full = 2
	for _, pool := range []querier{s.db, s.db.writer} {
		if level := must(query(t.Context(), pool, scanValue[int], `PRAGMA synchronous`))[0]; level != full {
			t.Errorf("synchronous is %d", level)
		}
	}
}

func TestErasureSaysWhatItCouldNotDo(t *testing.T) {
	s, ctx := must(OpenSQLite(t.Context(), t.TempDir(), quiet)), t.Context()
	defer s.Close()
	talked(s, Conversation{ID: "damaged", Caller: "bob", Started: sunday, Outcome: handled})
	talked(s, Conversation{ID: "theirs", Caller: "ann", Started: sunday, Outcome: handled})
	succeed(s.Backlog.flush())
	must(s.db.Exec(`UPDATE conversations SET caller = $1 WHERE id = 'damaged'`, []byte("noise")))
	sealed := must(query(ctx, s.db, scanValue[string], `SELECT caller FROM conversations WHERE id = 'theirs'`))[0]
	found := must(s.Erasure.Find(ctx, func(written string) bool { return written == "ann" }))
	if len(found.Conversations) != 1 || found.Unreadable != 1 {
		t.Errorf("found %+v", found)
	}

	reading := must(s.db.Query(`SELECT id FROM conversations`))
	defer reading.Close()
	reading.Next()
	if err := s.Erasure.Erase(ctx, found.Conversations, time.UTC); !errors.Is(err, ErrLogInUse) || filesHolding(s, sealed) == nil {
		t.Errorf("beside a long read: %v", err)
	}
	succeed(errors.Join(reading.Err(), reading.Close(), s.Erasure.Sweep(ctx, time.Now())))
	if files := filesHolding(s, sealed); files != nil {
		t.Errorf("the caller is still in %v", files)
	}
}
