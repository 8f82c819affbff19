package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// Nodes tells which of the gateways that share the database are running.
type Nodes struct {
	db      *database
	backlog *Backlog
	records Records
}

// The first halves of our advisory locks on PostgreSQL.
const (
	migrationLock = 0x544c0001
	gatewayLock   = 0x544c0002
	outboxLock    = 0x544c0010
)

// lockFolder, in the data folder, has a locked file for each gateway that runs on SQLite.
const lockFolder = "locks"

// Lifeline shows that a gateway runs. It is a lock, which PostgreSQL or the
// kernel frees when the process dies. One goroutine at a time calls Hold and Close.
type Lifeline struct {
	nodes   Nodes
	id      int32
	session *sql.Conn // on PostgreSQL
	file    *os.File  // on SQLite
}

// NewLifeline returns the lifeline of a new gateway. Hold must follow.
func (n Nodes) NewLifeline() *Lifeline {
	return &Lifeline{nodes: n, id: 1 + rand.Int32N(math.MaxInt32)}
}

// Node returns the id by which other gateways know this one. It is never 0.
func (l *Lifeline) Node() int32 { return l.id }

// Hold takes the lock, or takes it again if the database has restarted.
func (l *Lifeline) Hold(ctx context.Context) error {
	if l.file != nil || l.session != nil && l.session.PingContext(ctx) == nil {
		return nil
	}
	lock := l.lockFile
	if l.nodes.db.postgres {
		lock = l.lockSession
	}
	if err := lock(ctx); err != nil {
		l.Close()
		return fmt.Errorf("take this gateway's lock: %w", err)
	}
	l.nodes.backlog.add(`INSERT INTO gateways (id) VALUES ($1) ON CONFLICT DO NOTHING`, l.id)
	return nil
}

func (l *Lifeline) lockSession(ctx context.Context) (err error) {
	l.Close()
	l.session, err = l.nodes.db.Conn(ctx)
	if err != nil {
		return err
	}
	// The keep-alives free the lock of a machine that has vanished within about 25 s.
	_, err = l.session.ExecContext(ctx, `SELECT set_config('tcp_keepalives_idle', '10', false), set_config('tcp_keepalives_interval', '5', false),
		set_config('tcp_keepalives_count', '3', false), pg_advisory_lock_shared($1, $2)`, gatewayLock, l.id)
	return err
}

func (l *Lifeline) lockFile(context.Context) (err error) {
	if err := os.MkdirAll(filepath.Join(l.nodes.db.dir, lockFolder), 0o700); err != nil {
		return err
	}
	l.file, err = os.Create(l.nodes.db.lockPath(l.id))
	if err != nil {
		return err
	}
	return syscall.Flock(int(l.file.Fd()), syscall.LOCK_EX)
}

// Close frees the lock.
func (l *Lifeline) Close() {
	if l.session != nil {
		_ = l.session.Raw(func(any) error { return driver.ErrBadConn }) // closes it, where Close would pool it with its lock
	}
	if l.file != nil {
		os.Remove(l.file.Name())
		l.file.Close()
	}
	l.session, l.file = nil, nil
}

// Clustered reports whether other gateways can share the database. If not, there are no notices.
func (n Nodes) Clustered() bool { return n.db.postgres }

// Known returns the gateways that have run and have not been forgotten, and those that have calls.
func (n Nodes) Known(ctx context.Context) ([]int32, error) {
	return query(ctx, n.db, scanValue[int32], `SELECT id FROM gateways UNION SELECT gateway FROM open_calls
		UNION SELECT gateway FROM outbound_calls WHERE state = 'calling'`)
}

// Absent returns those of the nodes that hold no lifeline now.
func (n Nodes) Absent(ctx context.Context, nodes ...int32) ([]int32, error) {
	holds := func(node int32) bool { return locked(n.db.lockPath(node)) }
	if n.db.postgres {
		held, err := query(ctx, n.db, scanValue[int32], heldLocks, gatewayLock)
		if err != nil {
			return nil, err
		}
		holds = func(node int32) bool { return slices.Contains(held, node) }
	}
	return slices.DeleteFunc(slices.Clone(nodes), holds), nil
}

// CallStarted notes that a gateway has a call. It does not block.
func (n Nodes) CallStarted(node int32, conversation string) {
	n.backlog.add(`INSERT INTO open_calls (conversation, gateway) VALUES ($1, $2) ON CONFLICT DO NOTHING`, conversation, node)
}

// CallEnded notes that a call of any gateway has its final record. It does not block.
func (n Nodes) CallEnded(conversation string) {
	n.backlog.add(`DELETE FROM open_calls WHERE conversation = $1`, conversation)
}

// Orphans returns the unfinished calls of a gateway that has died, ended at their last turns but with no outcome.
func (n Nodes) Orphans(ctx context.Context, node int32) ([]Conversation, error) {
	return query(ctx, n.db, n.scanOrphan, `SELECT `+conversationColumns+`, (SELECT COALESCE(MAX(at), 0) FROM turns WHERE conversation = c.id)
		FROM conversations c WHERE ended_at IS NULL AND id IN (SELECT conversation FROM open_calls WHERE gateway = $1)`, node)
}

// Forget removes a dead gateway that has no orphans left. It does not block.
func (n Nodes) Forget(node int32) {
	n.backlog.add(`DELETE FROM open_calls WHERE gateway = $1`, node)
	n.backlog.add(`DELETE FROM gateways WHERE id = $1`, node)
	os.Remove(n.db.lockPath(node))
}

func (n Nodes) scanOrphan(rows *sql.Rows) (Conversation, error) {
	var lastTurn int64
	c, err := n.records.scanConversationAnd(rows, &lastTurn)
	c.Ended = time.UnixMilli(max(lastTurn, c.Started.UnixMilli()))
	return c, err
}

const heldLocks = `SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = $1
	AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`

// checkIdle fails if a gateway is using the database.
func (d *database) checkIdle(ctx context.Context) error {
	files, _ := os.ReadDir(filepath.Join(d.dir, lockFolder)) // no folder, no locks
	busy := slices.ContainsFunc(files, func(file fs.DirEntry) bool { return locked(filepath.Join(d.dir, lockFolder, file.Name())) })
	if d.postgres {
		held, err := query(ctx, d, scanValue[int64], heldLocks, gatewayLock)
		if err != nil {
			return err
		}
		busy = len(held) > 0
	}
	if busy {
		return errors.New("a gateway is using the database; stop it first")
	}
	return nil
}

func (d *database) lockPath(id int32) string { return filepath.Join(d.dir, lockFolder, fmt.Sprint(id)) }

// locked errs on the side of life: only a missing file or a free lock counts as none.
func locked(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	defer file.Close()
	return syscall.Flock(int(file.Fd()), syscall.LOCK_SH|syscall.LOCK_NB) != nil
}
