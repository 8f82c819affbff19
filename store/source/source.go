// Package source reads the tables of an owner's own SQLite or PostgreSQL
// database, for an agent's data sources. It never writes to them.
package source

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

const (
	readWithin  = 5 * time.Second
	connections = 8
	idleFor     = time.Minute
)

// Databases opens each database once, however many agents and reloads name it. The zero value is ready.
type Databases struct {
	mutex sync.Mutex
	open  map[string]*Database
}

// Database is one database. It is safe for concurrent use.
type Database struct {
	db *sql.DB
}

// Connect returns the database at a postgres:// address or in an SQLite file. It does not wait for a server.
func (d *Databases) Connect(address string) (*Database, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if known := d.open[address]; known != nil {
		return known, nil
	}
	open := openSQLite
	if strings.Contains(address, "://") {
		open = openPostgres
	}
	database, err := open(address)
	if err != nil {
		return nil, err
	}
	database.db.SetMaxOpenConns(connections)
	database.db.SetConnMaxIdleTime(idleFor)
	if d.open == nil {
		d.open = map[string]*Database{}
	}
	d.open[address] = database
	return database, nil
}

// Close closes every database.
func (d *Databases) Close() error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	var errs []error
	for _, database := range d.open {
		errs = append(errs, database.db.Close())
	}
	d.open = nil
	return errors.Join(errs...)
}

func openPostgres(address string) (*Database, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil { // which could quote the password
		return nil, errors.New("the database's address is not a valid postgres:// address")
	}
	return &Database{db: stdlib.OpenDB(*config)}, nil
}

func openSQLite(name string) (*Database, error) {
	path, err := filepath.Abs(name)
	if err == nil {
		_, err = os.Stat(path)
	}
	if err != nil { // the name may be a secret that is not a path at all
		return nil, fmt.Errorf("open the SQLite file: %w", errors.Unwrap(err))
	}
	address := url.URL{Scheme: "file", Path: path, RawQuery: "mode=ro&_pragma=busy_timeout(2000)"}
	db, err := sql.Open("sqlite", address.String())
	return &Database{db: db}, err
}

// Rows passes to visit, as text, the given columns of each row in which every
// column of equal has one of its values, until visit returns false. NULL is
// empty. The table may be a view, and may be named with its schema. Errors
// never hold the values.
func (d *Database) Rows(ctx context.Context, table string, columns []string, equal map[string][]string, visit func(row []string) bool) error {
	ctx, cancel := context.WithTimeout(ctx, readWithin)
	defer cancel()
	err := d.read(ctx, table, columns, equal, visit)
	// Class 22 is a value that its column cannot hold, such as a word among integers, and so one that no row has.
	if fault, ok := errors.AsType[*pgconn.PgError](err); ok && strings.HasPrefix(fault.Code, "22") {
		if strings.Contains(fault.Where, "parameter $") {
			return nil
		}
		err = fmt.Errorf("SQLSTATE %s", fault.Code)
	}
	if err != nil {
		return fmt.Errorf("read the table %s: %w", table, err)
	}
	return nil
}

func (d *Database) read(ctx context.Context, table string, columns []string, equal map[string][]string, visit func([]string) bool) error {
	tx, err := d.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	query, arguments := selection(table, columns, equal)
	rows, err := tx.QueryContext(ctx, query, arguments...)
	if err != nil {
		return err
	}
	defer rows.Close()
	values, targets := make([]any, len(columns)), make([]any, len(columns))
	for n := range values {
		targets[n] = &values[n]
	}
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		row := make([]string, len(values))
		for n, value := range values {
			row[n] = text(value)
		}
		if !visit(row) {
			break
		}
	}
	return rows.Err()
}

// selection quotes names and passes values as parameters. Each column is
// qualified, or else SQLite would take an unknown one for a string.
func selection(table string, columns []string, equal map[string][]string) (query string, arguments []any) {
	qualified := func(column string) string { return pgx.Identifier{"t", column}.Sanitize() }
	selected := make([]string, len(columns))
	for n, column := range columns {
		selected[n] = qualified(column)
	}
	query = "SELECT " + strings.Join(selected, ", ") + " FROM " + pgx.Identifier(strings.Split(table, ".")).Sanitize() + " AS t WHERE 1 = 1"
	for _, column := range slices.Sorted(maps.Keys(equal)) {
		var places []string
		for _, value := range equal[column] {
			arguments = append(arguments, value)
			places = append(places, "$"+strconv.Itoa(len(arguments)))
		}
		query += " AND " + qualified(column) + " IN (" + strings.Join(places, ", ") + ")"
	}
	return query, arguments
}

func text(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case []byte:
		return strings.ToValidUTF8(string(v), "\ufffd")
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case time.Time:
		return strings.TrimSuffix(v.Format(time.RFC3339), "T00:00:00Z")
	default:
		return fmt.Sprint(v)
	}
}
