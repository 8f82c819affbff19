package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5"
)

var errSharedSessions = errors.New("its address leads to a pooler in transaction or statement mode, through which nodes lose their locks and each other's notices; " +
	"connect to PostgreSQL itself, or set PgBouncer's pool_mode to session")

// checkSessions fails unless each connection to PostgreSQL keeps a server process to itself. A pooler in transaction
// mode either gives two idle connections the same process or gives one connection several, depending on its order of reuse.
func (d *database) checkSessions(ctx context.Context) error {
	var conns [2]*sql.Conn
	for i := range conns {
		conn, err := d.Conn(ctx)
		if err != nil {
			return err
		}
		defer conn.Close()
		conns[i] = conn
	}
	var processes [2]int64
	for _, i := range []int{0, 1, 0, 0, 1, 1, 0, 1} {
		var process int64
		// The simple protocol prepares no statement, which such a pooler might fail on first.
		if err := conns[i].QueryRowContext(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeSimpleProtocol).Scan(&process); err != nil {
			return err
		}
		if process == processes[1-i] || processes[i] != 0 && process != processes[i] {
			return errSharedSessions
		}
		processes[i] = process
	}
	return nil
}
