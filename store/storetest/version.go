package storetest

import (
	"database/sql"
	"testing"

	_ "modernc.org/sqlite" // the "sqlite" driver
)

// AgeForward marks a SQLite file as written by a much later Trunkline.
func AgeForward(t testing.TB, path string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	if err == nil {
		defer db.Close()
		_, err = db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
	}
	if err != nil {
		t.Fatal(err)
	}
}
