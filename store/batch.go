package store

import (
	"context"
	"database/sql"
	"time"
)

const batchTime = 15 * time.Second

// write is one statement.
type write struct {
	statement string
	args      []any
}

// batch is a transaction of writes whose statements come again and again.
type batch struct {
	*sql.Tx
	db       *database
	pipeline *pipeline            // nil on SQLite
	bound    map[string]*sql.Stmt // nil for a statement that is not prepared
}

// inBatch is transact for a batch. On SQLite each statement is prepared once and for all; pgx sees to that itself.
func (d *database) inBatch(work func(context.Context, batch) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), batchTime)
	defer cancel()
	bound := map[string]*sql.Stmt{}
	if d.postgres {
		return d.inPipeline(ctx, func(tx *sql.Tx, p *pipeline) error { return work(ctx, batch{tx, d, p, bound}) })
	}
	err := d.transact(ctx, func(tx *sql.Tx) error { return work(ctx, batch{tx, d, nil, bound}) })
	if err != nil {
		return err
	}
	// This needs the writer's one connection, so it cannot be done within the transaction.
	for statement, known := range bound {
		if known == nil {
			d.prepare(ctx, statement)
		}
	}
	return nil
}

func (d *database) prepare(ctx context.Context, statement string) {
	prepared, err := d.writer.PrepareContext(ctx, statement)
	if err != nil {
		return // it runs unprepared until the next try
	}
	if _, twice := d.prepared.LoadOrStore(statement, prepared); twice {
		prepared.Close()
	}
}

// run makes one write. It takes no context: the transaction watches one, and passing it here too would start a goroutine for each statement.
func (b batch) run(w write) (sql.Result, error) {
	bound, seen := b.bound[w.statement]
	if !seen {
		if prepared, ok := b.db.prepared.Load(w.statement); ok {
			bound = b.Stmt(prepared.(*sql.Stmt))
		}
		b.bound[w.statement] = bound
	}
	if bound == nil {
		return b.Exec(w.statement, w.args...)
	}
	return bound.Exec(w.args...)
}

// runAll makes writes in order, and returns how many rows each touched.
func (b batch) runAll(writes []write) ([]int64, error) {
	if b.pipeline != nil && len(writes) > 0 {
		return b.pipeline.run(writes)
	}
	touched := make([]int64, len(writes))
	for i, w := range writes {
		result, err := b.run(w)
		if err != nil {
			return nil, err
		}
		touched[i], _ = result.RowsAffected() // SQLite always knows
	}
	return touched, nil
}

// runFrom makes the writes from an index on. If one of them is at fault, it rolls back and returns a rejection.
func (b batch) runFrom(ctx context.Context, writes []write, first int) error {
	if b.pipeline != nil && len(writes)-first > 2 {
		if made, err := b.pipeline.try(b.Tx, writes[first:]); made || err != nil {
			return err
		}
	}
	for i := first; i < len(writes); i++ {
		_, err := b.run(writes[i])
		if err == nil {
			continue
		}
		// If the rollback works, the connection is sound and the write itself was refused.
		connected := b.Rollback() == nil
		if connected && ctx.Err() == nil {
			return classify(err, i)
		}
		return err
	}
	return nil
}

// commit makes writes in one transaction.
func (d *database) commit(writes []write) error {
	return d.inBatch(func(ctx context.Context, b batch) error { return b.runFrom(ctx, writes, 0) })
}
