package source

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"trunkline/store/storetest"
)

func TestSQLite(t *testing.T) { testRows(t, "sqlite", filepath.Join(t.TempDir(), "my shop#1.db")) }

func TestPostgres(t *testing.T) { testRows(t, "pgx", storetest.StartPostgres(t).URL) }

func testRows(t *testing.T, driver, address string) {
	owner, err := sql.Open(driver, address)
	if err != nil {
		t.Fatal(err)
	}
	defer owner.Close()
	_, err = owner.Exec(`CREATE TABLE orders (id integer, "Customer Name" text, total numeric, due date, note text);
		INSERT INTO orders VALUES (1, 'O''Brien', 12.5, '2027-03-09', NULL), (2, 'Lee', 20000000, '2027-03-10', 'x')`)
	if err != nil {
		t.Fatal(err)
	}
	var databases Databases
	defer databases.Close()
	db, err := databases.Connect(address)
	if again, _ := databases.Connect(address); err != nil || again != db {
		t.Fatal(err)
	}
	read := func(column string, values ...string) (got string, err error) {
		err = db.Rows(t.Context(), "orders", []string{"id", "total", "due", "note"}, map[string][]string{column: values}, func(row []string) bool {
			got += fmt.Sprint(row)
			return true
		})
		return got, err
	}
	for _, c := range []struct {
		column string
		values []string
		want   string
	}{
		{"Customer Name", []string{"O'Brien"}, "[1 12.5 2027-03-09 ]"},
		{"id", []string{"2", "7"}, "[2 20000000 2027-03-10 x]"},
		{"id", []string{"two"}, ""},
		{"id", []string{"99999999999999999999"}, ""},
		{"Customer Name", []string{"x' OR '1'='1", "%"}, ""},
	} {
		if got, err := read(c.column, c.values...); err != nil || got != c.want {
			t.Errorf("%v: %q, %v", c, got, err)
		}
	}
	if got, err := read("unknown", "unknown"); err == nil {
		t.Errorf("an unknown column gave %q", got)
	}
	if _, err := db.db.Exec("DELETE FROM orders"); driver == "sqlite" && err == nil {
		t.Error("the file is writable")
	}
}

func TestErrorsHoldNoAddress(t *testing.T) {
	for _, address := range []string{"postgres://u:hunter2@127.0.0.1:port/d", "host=127.0.0.1 password=hunter2"} {
		if _, err := new(Databases).Connect(address); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v", err)
		}
	}
}
