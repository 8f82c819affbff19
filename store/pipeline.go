package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// A pipeline sends many statements of a PostgreSQL transaction at once, so that they share one round trip.
type pipeline struct {
	ctx  context.Context
	conn *sql.Conn
}

// inPipeline is transact on a connection that work can also send pipelines on.
func (d *database) inPipeline(ctx context.Context, work func(*sql.Tx, *pipeline) error) error {
	conn, err := d.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return transactOn(ctx, conn, func(tx *sql.Tx) error { return work(tx, &pipeline{ctx, conn}) })
}

// run returns how many rows each write touched.
func (p *pipeline) run(writes []write) ([]int64, error) {
	var queued pgx.Batch
	for _, w := range writes {
		queued.Queue(w.statement, w.args...)
	}
	touched := make([]int64, len(writes))
	err := p.conn.Raw(func(conn any) error {
		results := conn.(*stdlib.Conn).Conn().SendBatch(p.ctx, &queued)
		for i := range writes {
			tag, err := results.Exec()
			if err != nil {
				break // Close returns it
			}
			touched[i] = tag.RowsAffected()
		}
		return results.Close()
	})
	return touched, err
}

// try reports whether all the writes were made. If the error is nil and they were not, the transaction is as it was.
// A pipeline's own error does not always say which write is at fault.
func (p *pipeline) try(tx *sql.Tx, writes []write) (bool, error) {
	if _, err := tx.Exec(`SAVEPOINT pipeline`); err != nil {
		return false, err
	}
	_, err := p.run(writes)
	if err == nil {
		return true, nil
	}
	if _, undoErr := tx.Exec(`ROLLBACK TO pipeline`); undoErr != nil {
		return false, errors.Join(err, undoErr)
	}
	return false, nil
}
