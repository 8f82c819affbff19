// Package store keeps Trunkline's data in SQLite or PostgreSQL, with the same
// SQL for both. Records of conversations are queued, and the goroutine that
// calls Run writes them in batches, so that no call waits for the database.
package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // the "pgx" driver
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

// FileName is the SQLite database's name in the data folder.
const FileName = "trunkline.db"

// maxConnections keeps a burst of requests from using up a server that other nodes share.
const maxConnections = 16

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database.
type Store struct {
	db      *sql.DB
	log     *slog.Logger
	backlog backlog
	group   group
	dir     string // the data folder
	key     []byte
	// postgres is for locks and for copying whole tables. All other SQL is the same on both databases.
	postgres bool
}

// openSQLite opens the database in a data folder, and creates both if need be.
func openSQLite(ctx context.Context, dir string, log *slog.Logger) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("create the data folder: %w", err)
	}
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	// SQLite would make the file readable by everyone.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	file.Close()
	source := url.URL{Scheme: "file", Path: path, RawQuery: url.Values{
		"_pragma": {"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(NORMAL)", "secure_delete(ON)"},
		"_txlock": {"immediate"},
	}.Encode()}
	return open(ctx, "sqlite", source.String(), goose.DialectSQLite3, log)
}

// openPostgres opens the database at a postgres:// address.
func openPostgres(ctx context.Context, address string, log *slog.Logger) (*Store, error) {
	return open(ctx, "pgx", address, goose.DialectPostgres, log)
}

func open(ctx context.Context, driver, source string, dialect goose.Dialect, log *slog.Logger) (*Store, error) {
	db, err := sql.Open(driver, source)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	db.SetMaxOpenConns(maxConnections)
	db.SetMaxIdleConns(maxConnections)
	db.SetConnMaxIdleTime(time.Minute)
	if err := migrate(ctx, db, dialect); err != nil {
		db.Close()
		return nil, fmt.Errorf("open the database: %w", err)
	}
	return &Store{db: db, log: log, postgres: dialect == goose.DialectPostgres, backlog: backlog{wake: make(chan struct{}, 1)}}, nil
}

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect) error {
	if dialect == goose.DialectPostgres { // nodes that start together take turns
		turn, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer turn.Rollback() //nolint:errcheck // it only holds the lock, which a broken connection has lost
		if _, err := turn.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1, 0)`, migrationLock); err != nil {
			return err
		}
	}
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return fmt.Errorf("its format is version %d and this program knows only up to %d; run the newer Trunkline that wrote it", current, known)
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database. Run must have returned.
func (s *Store) Close() error { return s.db.Close() }
