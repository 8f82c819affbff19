package store

import (
	"database/sql"
	"errors"
	"testing"

	"trunkline/store/storetest"
)

// fillPool makes a pooler open several connections to its server, and leave them idle.
func fillPool(address string) {
	db := must(sql.Open("pgx", address))
	defer db.Close()
	for range 3 {
		tx := must(db.Begin())
		defer tx.Rollback() //nolint:errcheck // it only holds a connection
	}
}

func TestOnlyAPoolerInSessionModeIsAccepted(t *testing.T) {
	postgres, dir := storetest.StartPostgres(t), t.TempDir()
	for settings, want := range map[string]error{
		"pool_mode = session":                             nil,
		"pool_mode = transaction":                         errSharedSessions,
		"pool_mode = transaction\nserver_round_robin = 1": errSharedSessions,
	} {
		at := Location{Dir: dir, Postgres: postgres.StartPgBouncer(settings)}
		for range 2 {
			s, err := Open(t.Context(), at, quiet)
			if err == nil {
				s.Close()
			}
			if !errors.Is(err, want) || !errors.Is(Inspect(t.Context(), at), want) {
				t.Errorf("%s: got %v", settings, err)
			}
			fillPool(at.Postgres)
		}
	}
}
