package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

// FileName is the SQLite database's name in the data folder.
const FileName = "trunkline.db"

// maxConnections keeps a burst of requests from using up a server that other nodes share.
const maxConnections = 16

//go:embed migrations/*.sql
var migrations embed.FS

// database is the connections that all subjects share. The embedded pool runs single statements.
type database struct {
	*sql.DB
	// writer runs the transactions. On SQLite it is one connection, which keeps its cache and
	// its statements, and lines up writers who would otherwise each sleep and try again.
	writer   *sql.DB
	prepared sync.Map // the writer's *sql.Stmt for each statement of a batch
	// reads and claims are the frequent statements of the pool and of the writer.
	reads, claims frequent
	checkpoints   checkpointState
	// disconnect closes every connection to PostgreSQL, and refuses new ones.
	disconnect context.CancelFunc

	log *slog.Logger
	dir string // the data folder
	// postgres is for locks, for copying whole tables and for one query's plan. All other SQL is the same on both databases.
	postgres bool
}

// connect opens a database as it is, without the key. For SQLite it creates the folder and the file if need be.
func connect(ctx context.Context, at Location, log *slog.Logger) (_ *database, err error) {
	d := &database{log: log, dir: at.Dir, postgres: at.Postgres != ""}
	if d.postgres {
		err = d.openPostgres(at.Postgres)
	} else {
		err = d.openSQLite()
	}
	if err != nil {
		return nil, err
	}
	d.reads, d.claims = frequent{pool: d.DB, postgres: d.postgres}, frequent{pool: d.writer}
	d.SetMaxOpenConns(maxConnections)
	d.SetMaxIdleConns(maxConnections)
	d.SetConnMaxIdleTime(time.Minute)
	if d.postgres {
		if err := d.checkSessions(ctx); err != nil {
			d.Close()
			return nil, err
		}
	}
	return d, nil
}

func (d *database) openSQLite() error {
	if err := makeFolder(d.dir); err != nil {
		return fmt.Errorf("create the data folder: %w", err)
	}
	path, err := filepath.Abs(filepath.Join(d.dir, FileName))
	if err != nil {
		return err
	}
	// SQLite would make the file readable by everyone. Closing a file that is there would drop this process's locks on it.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_RDWR, 0o600); err == nil {
		file.Close()
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	// With synchronous(FULL) each commit waits for the disk. Backlog and group keep that cheap by sharing commits.
	source := url.URL{Scheme: "file", Path: path, RawQuery: url.Values{
		"_pragma": {
			"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(FULL)", "secure_delete(ON)",
			"wal_autocheckpoint(" + maxLogPages + ")", "journal_size_limit(" + keptLogBytes + ")",
		},
		"_txlock": {"immediate"},
	}.Encode()}
	// Open fails only for a driver that is not linked in.
	d.DB, _ = sql.Open("sqlite", source.String())
	d.writer, _ = sql.Open("sqlite", source.String())
	d.writer.SetMaxOpenConns(1)
	return nil
}

// latest is the version that stands for this program's own.
const latest = math.MaxInt64

// migrate brings the database's format up to a version.
func (d *database) migrate(ctx context.Context, version int64) error {
	if d.postgres { // nodes that start together take turns
		turn, err := d.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer turn.Rollback() //nolint:errcheck // it only holds the lock, which a broken connection has lost
		if _, err := turn.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1, 0)`, migrationLock); err != nil {
			return err
		}
	}
	migrator, _, err := d.version(ctx)
	if err == nil {
		_, err = migrator.UpTo(ctx, version)
	}
	return err
}

// version returns a migrator and the database's version, which is 0 if it is new. It refuses one that this program does not know.
func (d *database) version(ctx context.Context) (*goose.Provider, int64, error) {
	dialect := goose.DialectSQLite3
	if d.postgres {
		dialect = goose.DialectPostgres
	}
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	migrator, err := goose.NewProvider(dialect, d.DB, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return nil, 0, err
	}
	current, known, err := migrator.GetVersions(ctx)
	if err == nil && current > known {
		err = fmt.Errorf("its format is version %d and this program knows only up to %d; run the newer Trunkline that wrote it", current, known)
	}
	return migrator, current, err
}

// Close closes every connection.
func (d *database) Close() error {
	if d.postgres {
		return d.DB.Close()
	}
	defer d.checkpoints.file.Close() // if it was opened
	return errors.Join(d.writer.Close(), d.DB.Close())
}
