package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/store/storetest"
)

func noProgress(string, int, int) {}

// fillSealedColumns puts rows into every table that has a sealed column, other than the key's own.
func fillSealedColumns(t *testing.T, s *Store) {
	var writes []write
	for _, table := range must(schemaTables(t.Context(), s.db)) {
		for n := 0; n < resealBatch+3 && slices.Contains(table.types, "BYTEA") && table.name != "encryption"; n++ {
			var row []any
			for _, kind := range table.types {
				row = append(row, map[string]any{
					"TEXT": fmt.Sprint("row ", n), "BYTEA": s.keys.seal(fmt.Append(nil, "value ", n)), "BOOLEAN": false, "INTEGER": n, "BIGINT": n, "DOUBLE PRECISION": 0.5,
				}[kind])
			}
			writes = append(writes, write{`INSERT INTO ` + table.name + ` VALUES (` + placeholders(1, len(row)) + `)`, row})
		}
	}
	succeed(s.db.commit(writes))
}

// sealedValues returns every sealed value that a keyring opens, in clear.
func sealedValues(t *testing.T, db *database, keys *keyring) (values []string) {
	for _, table := range must(schemaTables(t.Context(), db)) {
		for i, column := range table.columns {
			if table.types[i] != "BYTEA" || table.name == "encryption" {
				continue
			}
			for _, sealed := range must(query(t.Context(), db, scanValue[[]byte], `SELECT `+column+` FROM `+table.name)) {
				if plain, err := keys.unseal(sealed); err == nil {
					values = append(values, table.name+column+string(plain))
				}
			}
		}
	}
	slices.Sort(values)
	return values
}

// tablesHolding returns the tables and indexes of PostgreSQL whose files hold some bytes.
func tablesHolding(t *testing.T, s *Store, secret []byte) []string {
	if !s.db.postgres {
		return nil
	}
	must(s.db.Exec(`CHECKPOINT`))
	return must(query(t.Context(), s.db, scanValue[string], `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace
		AND position($1::bytea IN pg_read_binary_file(pg_relation_filepath(oid))) > 0`, secret))
}

func playback(rs Recordings, c Conversation) (string, error) {
	recording, err := rs.Open(c)
	if err != nil {
		return "", err
	}
	defer recording.Close()
	audio, err := io.ReadAll(recording)
	return string(audio), err
}

func TestAfterARotationTheOldKeyReadsNothing(t *testing.T) {
	for name, at := range map[string]Location{"sqlite": {Dir: t.TempDir()}, "postgres": {Dir: t.TempDir(), Postgres: storetest.StartPostgres(t).URL}} {
		t.Run(name, func(t *testing.T) {
			ctx, first := t.Context(), must(Open(t.Context(), at, quiet))
			fillSealedColumns(t, first)
			call, audio := Conversation{ID: "c1", Caller: "+15550123", Started: time.Now()}, strings.Repeat("sound", blockBytes)
			record(first, call, audio)
			succeed(first.Counters.Spend(ctx, time.Now(), Quota{Name: "192.0.2.1", Period: time.Hour, Amount: 1, Limit: 9}))
			want := sealedValues(t, first.db, first.keys)
			first.Records.SaveConversation(call)
			succeed(first.Backlog.Hold())
			want = slices.Sorted(slices.Values(append(want, `conversations"caller"`+call.Caller, `conversations"details"`)))
			oldHeader := first.keys.seal(nil)[:sealHeader]
			if !first.db.postgres { // a value that is left in a free page
				must(first.db.writer.Exec(`PRAGMA secure_delete = OFF`))
				must(first.db.writer.Exec(`INSERT INTO certificates VALUES ('deleted', $1)`, bytes.Repeat(oldHeader, 50_000)))
				must(first.db.writer.Exec(`DELETE FROM certificates WHERE name = 'deleted'`))
			}
			first.Close()

			// Each try is stopped a little later than the one before.
			tries := 0
			for finished := false; !finished; tries++ {
				stopping, stop := context.WithCancel(ctx)
				steps := 0
				_, err := RotateKey(stopping, at, func(string, int, int) {
					steps++
					if steps > 9*tries {
						stop()
					}
				})
				stop()
				finished = err == nil
				if !finished && (!errors.Is(Inspect(ctx, at), errRotating) || tries > 9) {
					t.Fatalf("after try %d, which gave %v, the database gives %v", tries, err, Inspect(ctx, at))
				}
			}

			s := must(Open(ctx, at, quiet))
			defer s.Close()
			newKeyAlone := &keyring{key: s.keys.key}
			if got := sealedValues(t, s.db, newKeyAlone); !slices.Equal(got, want) || len(s.keys.former) != 1 || tries < 3 {
				t.Errorf("after %d tries the new key reads %d of %d values, and there are %d former keys", tries, len(got), len(want), len(s.keys.former))
			}
			if got := must(playback(Recordings{at.Dir, newKeyAlone}, call)); got != audio {
				t.Error("the recording has changed")
			}
			if _, err := playback(first.Recordings, call); !errors.Is(err, errSeal) || sealedValues(t, s.db, first.keys) != nil {
				t.Error("the old key still reads a recording or a value")
			}
			if found := slices.Concat(tablesHolding(t, s, oldHeader), filesHolding(s, string(oldHeader)), filesHolding(s, first.keys.callerKey(call.Caller))); found != nil {
				t.Errorf("%v still hold something of the old key", found)
			}
			if first.keys.callerKey(call.Caller) == s.keys.callerKey(call.Caller) || must(query(ctx, s.db, scanValue[string], `SELECT id FROM counters`)) != nil {
				t.Error("the old key can still test a keyed hash")
			}
			if found := must(s.Records.List(ctx, ConversationFilter{Callers: []string{call.Caller}}, 9)); len(found) != 1 {
				t.Errorf("the caller has %d conversations", len(found))
			}
		})
	}
}

func TestARotationWaitsForGatewaysToStop(t *testing.T) {
	at := Location{Dir: t.TempDir()}
	s := must(Open(t.Context(), at, quiet))
	defer s.Close()
	line := s.Nodes.NewLifeline()
	defer line.Close()
	succeed(line.Hold(t.Context()))
	if _, err := RotateKey(t.Context(), at, noProgress); err == nil || !strings.Contains(err.Error(), "stop it first") {
		t.Fatalf("got %v", err)
	}
}

func TestAnotherNodeEncryptsItsRecordingsAgainWhenItStarts(t *testing.T) {
	at := Location{Dir: t.TempDir(), Postgres: storetest.StartPostgres(t).URL, Key: strings.Repeat("ab", keyBytes)}
	other, call := at, Conversation{ID: "c1"}
	other.Dir = t.TempDir()
	before := must(Open(t.Context(), other, quiet))
	record(before, call, "sound")
	before.Close()
	other.Key = string(must(os.ReadFile(must(RotateKey(t.Context(), at, noProgress)).KeyPath)))
	after := must(Open(t.Context(), other, quiet))
	defer after.Close()
	if must(playback(after.Recordings, call)) != "sound" {
		t.Error("the recording cannot be played meanwhile")
	}
	after.followRotation(t.Context())
	if _, err := playback(before.Recordings, call); err == nil || must(playback(after.Recordings, call)) != "sound" {
		t.Error("the old key reads the recording, or the new one does not")
	}
}

func TestARotationKeepsWhatIsLeftOfADamagedRecording(t *testing.T) {
	at, call := Location{Dir: t.TempDir()}, Conversation{ID: "c1"}
	s := must(Open(t.Context(), at, quiet))
	record(s, call, strings.Repeat("a", blockBytes)+"the end")
	s.Close()
	sealed := must(os.ReadFile(s.Recordings.path(call)))
	sealed[blockOffset(0)+50]++
	succeed(os.WriteFile(s.Recordings.path(call), sealed, 0o600))
	rotation := must(RotateKey(t.Context(), at, noProgress))
	s = must(Open(t.Context(), at, quiet))
	defer s.Close()
	if got := must(playback(s.Recordings, call)); got != strings.Repeat("\x00", blockBytes)+"the end" || rotation.Damaged != 1 {
		t.Errorf("got %d bytes, and %d damaged", len(got), rotation.Damaged)
	}
}

func TestABackupFromBeforeARotationBringsItsRecordingsBack(t *testing.T) {
	at, call, backup := Location{Dir: t.TempDir()}, Conversation{ID: "c1"}, filepath.Join(t.TempDir(), "backup")
	s := must(Open(t.Context(), at, quiet))
	record(s, call, "sound")
	s.Close()
	succeed(Backup(t.Context(), at, backup))
	must(RotateKey(t.Context(), at, noProgress))
	succeed(Restore(t.Context(), at, backup, true))
	s = must(Open(t.Context(), at, quiet))
	defer s.Close()
	if got, err := playback(s.Recordings, call); got != "sound" {
		t.Errorf("got %q, %v", got, err)
	}
}

// Format 1 changed only the proof, and left values and hashes under the first key.
func TestADatabaseThatFormat1RotatedOpensAndCanBeRotatedInFull(t *testing.T) {
	ctx, at := t.Context(), Location{Dir: t.TempDir(), Key: strings.Repeat("ab", keyBytes)}
	first := must(Open(ctx, at, quiet))
	first.Records.SaveConversation(Conversation{ID: "c1", Caller: "ann"})
	succeed(first.Backlog.flush())
	second := &keyring{key: bytes.Repeat([]byte{0xcd}, keyBytes)}
	must(first.db.Exec(`UPDATE encryption SET proof = $1`, second.seal(first.keys.key)))
	first.Close()
	at.Key = strings.Repeat("cd", keyBytes)
	for _, oldKeyReads := range []bool{true, false} {
		s := must(Open(ctx, at, quiet))
		if len(must(s.Records.List(ctx, ConversationFilter{Callers: []string{"ann"}}, 9))) != 1 || (sealedValues(t, s.db, first.keys) != nil) != oldKeyReads {
			t.Errorf("the caller is not found, or the first key reads: %t", !oldKeyReads)
		}
		s.Close()
		at.Key = string(must(os.ReadFile(must(RotateKey(ctx, at, noProgress)).KeyPath)))
	}
}

func TestAGivenKeyIsRotatedOnce(t *testing.T) {
	at := Location{Dir: t.TempDir(), Key: strings.Repeat("ab", keyBytes)}
	must(Open(t.Context(), at, quiet)).Close()
	rotate := func() string {
		return string(must(os.ReadFile(must(RotateKey(t.Context(), at, noProgress)).KeyPath)))
	}
	key := rotate()
	if rotate() != key || Inspect(t.Context(), at) == nil {
		t.Error("a second run made another key, or the old one still opens the database")
	}
	at.Key = key
	succeed(Inspect(t.Context(), at))
}
