package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var (
	// ErrEmpty says that no gateway has ever used a database.
	ErrEmpty = errors.New("there is no data yet")
	// ErrOccupied says that a database which should be new has been used.
	ErrOccupied = errors.New("the destination has data already")
)

// Inspect checks that a gateway could open a database, without upgrading it. The error is ErrEmpty if it is new.
func Inspect(ctx context.Context, at Location) error {
	s, _, err := openUnmigrated(ctx, at)
	if err != nil {
		return err
	}
	defer s.Close()
	if s.keys.rotation == rotationUnfinished {
		return errRotating
	}
	return nil
}

// openUnmigrated opens a database that has data, in the format that it has, which an older gateway may still be using.
func openUnmigrated(ctx context.Context, at Location) (_ *Store, version int64, err error) {
	if _, err := os.Stat(filepath.Join(at.Dir, FileName)); at.Postgres == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, 0, fmt.Errorf("%s: %w", at.Dir, ErrEmpty)
	}
	db, err := connect(ctx, at, slog.New(slog.DiscardHandler))
	if err != nil {
		return nil, 0, fmt.Errorf("open the database: %w", err)
	}
	_, version, err = db.version(ctx)
	if err == nil && (version == 0 || !db.hasKey(ctx)) {
		err = ErrEmpty
	}
	var keys *keyring
	if err == nil {
		keys, err = unlock(ctx, db, at.Key)
	}
	if err != nil {
		db.Close()
		return nil, 0, fmt.Errorf("open the database: %w", err)
	}
	return newStore(db, keys), version, nil
}

// hasKey reports whether a gateway has tied the database to a key. It says true if it cannot tell.
func (d *database) hasKey(ctx context.Context) bool {
	_, err := d.keyProof(ctx)
	return !errors.Is(err, sql.ErrNoRows)
}

// Move copies the SQLite database in a data folder to at.Postgres, and returns the number of
// rows. No gateway may be using either. Unless replace is set, the destination must be new.
func Move(ctx context.Context, at Location, replace bool) (rows int, err error) {
	source, _, err := openUnmigrated(ctx, Location{Dir: at.Dir, Key: at.Key})
	if err != nil {
		return 0, err
	}
	defer source.Close()
	if err := source.db.checkIdle(ctx); err != nil {
		return 0, err
	}
	if err := source.db.migrate(ctx, latest); err != nil {
		return 0, err
	}
	target, err := connect(ctx, at, source.db.log)
	if err != nil {
		return 0, fmt.Errorf("open PostgreSQL: %w", err)
	}
	defer target.Close()
	err = target.checkIdle(ctx)
	if err == nil {
		err = target.migrate(ctx, latest)
	}
	switch {
	case err != nil:
		return 0, fmt.Errorf("open PostgreSQL: %w", err)
	case target.hasKey(ctx) && !replace:
		return 0, ErrOccupied
	}
	return copyTables(ctx, source.db, target)
}

// table is a table as SQLite's catalogue describes it. The names of columns are quoted.
type table struct {
	name           string
	columns, types []string
	primaryKey     []string
}

// tables lists every table of a SQLite database, in the order in which they were made.
func (d *database) tables(ctx context.Context) ([]table, error) {
	type column struct {
		table, name, kind string
		inKey             bool
	}
	columns, err := query(ctx, d, func(rows *sql.Rows) (c column, err error) {
		err = rows.Scan(&c.table, &c.name, &c.kind, &c.inKey)
		return c, err
	}, `SELECT t.name, '"' || c.name || '"', upper(c.type), c.pk > 0 FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name <> 'goose_db_version' ORDER BY t.rowid, c.cid`)
	var tables []table
	for _, c := range columns {
		if len(tables) == 0 || tables[len(tables)-1].name != c.table {
			tables = append(tables, table{name: c.table})
		}
		t := &tables[len(tables)-1]
		t.columns, t.types = append(t.columns, c.name), append(t.types, c.kind)
		if c.inKey {
			t.primaryKey = append(t.primaryKey, c.name)
		}
	}
	return tables, err
}

// copyTables replaces all of target's rows with one moment's of source, or changes nothing.
// One is SQLite and the other PostgreSQL, and they have the same format.
func copyTables(ctx context.Context, source, target *database) (rows int, err error) {
	catalogue, options := source, &sql.TxOptions{ReadOnly: true}
	if source.postgres {
		catalogue, options.Isolation = target, sql.LevelRepeatableRead
	}
	tables, err := catalogue.tables(ctx)
	if err != nil {
		return 0, err
	}
	snapshot, err := source.BeginTx(ctx, options)
	if err != nil {
		return 0, err
	}
	defer snapshot.Rollback() //nolint:errcheck // it has only read
	err = target.transact(ctx, func(tx *sql.Tx) error {
		for _, t := range slices.Backward(tables) { // even a new database has rows, which migrations insert
			if _, err := tx.ExecContext(ctx, `DELETE FROM "`+t.name+`"`); err != nil {
				return err
			}
		}
		for _, t := range tables {
			n, err := t.copy(ctx, snapshot, tx, target.postgres)
			if err != nil {
				return fmt.Errorf("copy %s: %w", t.name, err)
			}
			rows += n
		}
		return nil
	})
	return rows, err
}

func (t table) copy(ctx context.Context, from, to *sql.Tx, toServer bool) (copied int, err error) {
	rows, err := from.QueryContext(ctx, `SELECT `+strings.Join(t.columns, ", ")+` FROM "`+t.name+`"`)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	// A server gets many rows in each round trip. SQLite is quickest with one.
	const batchRows, batchBytes = 200, 8 << 20
	var batch []any
	size := 0
	for rows.Next() {
		row, bytes, err := t.scan(rows)
		if err != nil {
			return 0, err
		}
		batch, size, copied = append(batch, row...), size+bytes, copied+1
		if !toServer || len(batch) == batchRows*len(row) || size > batchBytes {
			if err := t.insert(ctx, to, batch); err != nil {
				return 0, err
			}
			batch, size = batch[:0], 0
		}
	}
	return copied, errors.Join(rows.Err(), t.insert(ctx, to, batch))
}

// scan reads a row and converts each value to its column's declared type, which SQLite does not enforce and PostgreSQL does.
func (t table) scan(rows *sql.Rows) (row []any, bytes int, err error) {
	row = make([]any, len(t.columns))
	places := make([]any, len(row))
	for i := range row {
		places[i] = &row[i]
	}
	err = rows.Scan(places...)
	for i, value := range row {
		if raw, ok := value.([]byte); ok {
			value = string(raw)
		}
		switch value := value.(type) {
		case int64:
			if t.types[i] == "BOOLEAN" {
				row[i] = value != 0
			}
		case string:
			bytes += len(value)
			if t.types[i] == "BYTEA" {
				row[i] = []byte(value)
			} else {
				row[i] = text(value)
			}
		}
	}
	return row, bytes, err
}

func (t table) insert(ctx context.Context, tx *sql.Tx, values []any) error {
	if len(values) == 0 {
		return nil
	}
	var c clause
	var tuples []string
	for row := range slices.Chunk(values, len(t.columns)) {
		marks := make([]string, len(row))
		for i, value := range row {
			marks[i] = c.arg(value)
		}
		tuples = append(tuples, "("+strings.Join(marks, ", ")+")")
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO "`+t.name+`" (`+strings.Join(t.columns, ", ")+`) VALUES `+strings.Join(tuples, ", "), c.args...)
	return err
}
