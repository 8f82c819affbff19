package store

import (
	"archive/zip"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"trunkline/store/storetest"
)

const recordingName = RecordingsDir + "/2027-01-15/c1.wav.sealed"

// installation makes a SQLite database with awkward rows in every table, and a recording. It returns them as text.
func installation(t *testing.T, at Location) (tables []table, content []string) {
	s := must(Open(t.Context(), at, quiet))
	defer s.Close()
	tables = must(s.db.tables(t.Context()))
	err := s.db.transact(t.Context(), func(tx *sql.Tx) error {
		for _, table := range tables {
			seeded := must(query(t.Context(), tx, scanValue[int], `SELECT COUNT(*) FROM `+table.name))[0] > 0
			for n := 0; n < 230 && !seeded; n++ {
				var row []any
				for _, kind := range table.types {
					row = append(row, map[string]any{
						"TEXT": fmt.Sprint("it's 退款 ", n), "BYTEA": []byte{0, 0xff, '1'}[:n%4], "BOOLEAN": n%2 == 0,
						"INTEGER": n, "BIGINT": 1<<53 + n, "DOUBLE PRECISION": float64(n) / 4,
					}[kind])
				}
				if err := table.insert(t.Context(), tx, row); err != nil {
					return fmt.Errorf("%s: %w", table.name, err)
				}
			}
		}
		return nil
	})
	path := filepath.Join(at.Dir, recordingName)
	if err := errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte("audio"), 0o600)); err != nil {
		t.Fatal(err)
	}
	return tables, dump(t, at, tables)
}

func dump(t *testing.T, at Location, tables []table) (lines []string) {
	t.Helper()
	s, err := Open(t.Context(), at, quiet)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for _, table := range tables {
		lines = append(lines, must(query(t.Context(), s.db, func(rows *sql.Rows) (string, error) {
			row, _, err := table.scan(rows)
			return fmt.Sprintf("%s %#v", table.name, row), err
		}, `SELECT `+strings.Join(table.columns, ", ")+` FROM `+table.name))...)
	}
	slices.Sort(lines)
	return append(lines, string(must(os.ReadFile(filepath.Join(at.Dir, recordingName)))))
}

func TestEveryTableSurvivesAMoveAndBackupsOfBothDatabases(t *testing.T) {
	ctx, sqlite := t.Context(), Location{Dir: t.TempDir()}
	tables, want := installation(t, sqlite)
	expect := func(step string, at Location, err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%s: %v", step, err)
		}
		if got := dump(t, at, tables); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s: %d rows differ from the %d that there were", step, len(got), len(want))
		}
	}
	postgres := Location{Dir: sqlite.Dir, Postgres: storetest.StartPostgres(t).URL}
	_, err := Move(ctx, postgres, false)
	expect("move", postgres, err)
	if _, err := Move(ctx, postgres, false); !errors.Is(err, ErrOccupied) {
		t.Errorf("a second move: %v", err)
	}

	for _, from := range []Location{sqlite, postgres} {
		file, to := filepath.Join(t.TempDir(), "it's a backup"), Location{Dir: filepath.Join(t.TempDir(), "new")}
		expect("backup", from, Backup(ctx, from, file))
		expect("restore to SQLite", to, Restore(ctx, to, file, false))
		to = Location{Dir: t.TempDir(), Postgres: postgres.Postgres}
		expect("restore to PostgreSQL", to, Restore(ctx, to, file, true))
		for _, path := range []string{file, filepath.Join(to.Dir, KeyFile), filepath.Join(to.Dir, recordingName)} {
			if mode := must(os.Stat(path)).Mode().Perm(); mode != 0o600 {
				t.Errorf("%s has mode %o", path, mode)
			}
		}
	}
}

func TestABackupAmongTheRecordingsHoldsNoBackup(t *testing.T) {
	at := Location{Dir: t.TempDir()}
	installation(t, at)
	for _, name := range []string{"first.zip", "2027-01-15/second.zip", "third.zip"} {
		file := filepath.Join(at.Dir, RecordingsDir, name)
		if err := Backup(t.Context(), at, file); err != nil {
			t.Fatal(err)
		}
		archive := must(zip.OpenReader(file))
		var held []string
		for _, entry := range archive.File {
			held = append(held, entry.Name)
		}
		archive.Close()
		if !slices.Equal(held, []string{FileName, KeyFile, recordingName}) {
			t.Errorf("%s holds %v", name, held)
		}
	}
}

func TestARestoreThatIsRefusedChangesNothing(t *testing.T) {
	ctx, key := t.Context(), strings.Repeat("ab", 32)
	at, file := Location{Dir: t.TempDir(), Key: key}, filepath.Join(t.TempDir(), "backup")
	tables, want := installation(t, at)
	if err := Backup(ctx, at, file); err != nil {
		t.Fatal(err)
	}
	whole := must(os.ReadFile(file))
	damaged := slices.Clone(whole)
	damaged[len(damaged)/2]++
	for advice, c := range map[string]struct {
		content []byte
		key     string
		replace bool
	}{
		"cut short": {whole[:len(whole)/2], key, true}, "damaged": {damaged, key, true}, "not a Trunkline backup": {nil, key, true},
		"has no key": {whole, "", true}, "another key": {whole, strings.Repeat("cd", 32), true}, "has data already": {whole, key, false},
	} {
		if err := os.WriteFile(file, c.content, 0o600); err != nil {
			t.Fatal(err)
		}
		if err := Restore(ctx, Location{Dir: at.Dir, Key: c.key}, file, c.replace); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("got %v, want %q", err, advice)
		}
	}
	if !reflect.DeepEqual(dump(t, at, tables), want) {
		t.Error("the data has changed")
	}
}
