package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
)

var (
	// ErrNotFound says that there is no such record.
	ErrNotFound = errors.New("there is no such record")
	// ErrConflict says that a name is taken, or that someone else changed the record first.
	ErrConflict = errors.New("the record exists already, or was changed by someone else")
)

// executor is the database or a transaction.
type executor interface {
	ExecContext(ctx context.Context, statement string, args ...any) (sql.Result, error)
}

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, statement string, args ...any) (*sql.Rows, error)
}

// frequent is a querier for the statements that run for every message. On SQLite it prepares each once; pgx sees to that itself.
type frequent struct {
	pool     *sql.DB
	postgres bool
	prepared sync.Map // an *sql.Stmt for each statement
}

func (f *frequent) QueryContext(ctx context.Context, statement string, args ...any) (*sql.Rows, error) {
	if f.postgres {
		return f.pool.QueryContext(ctx, statement, args...)
	}
	known, ok := f.prepared.Load(statement)
	if !ok {
		prepared, err := f.pool.PrepareContext(ctx, statement)
		if err != nil {
			return nil, err
		}
		known, _ = f.prepared.LoadOrStore(statement, prepared) // closing the pool closes a second one too
	}
	return known.(*sql.Stmt).QueryContext(ctx, args...)
}

// eachRow runs a statement and calls read for each row, until read fails.
func eachRow(ctx context.Context, db querier, read func(*sql.Rows) error, statement string, args ...any) error {
	rows, err := db.QueryContext(ctx, statement, args...)
	if err != nil {
		return fmt.Errorf("read the database: %w", err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := read(rows); err != nil {
			return fmt.Errorf("read the database: %w", err)
		}
	}
	return rows.Err()
}

// query runs a statement and returns what scan makes of each row.
func query[T any](ctx context.Context, db querier, scan func(*sql.Rows) (T, error), statement string, args ...any) ([]T, error) {
	var all []T
	err := eachRow(ctx, db, func(rows *sql.Rows) error {
		item, err := scan(rows)
		all = append(all, item)
		return err
	}, statement, args...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

func scanValue[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// firstRow turns the result of query into its first row, or ErrNotFound.
func firstRow[T any](rows []T, err error) (first T, _ error) {
	if err != nil {
		return first, err
	}
	if len(rows) == 0 {
		return first, ErrNotFound
	}
	return rows[0], nil
}

// affect runs a statement. If that changes no row, it returns the error otherwise, which may be nil.
func affect(ctx context.Context, db executor, otherwise error, statement string, args ...any) error {
	result, err := db.ExecContext(ctx, statement, args...)
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n > 0 {
		return err
	}
	return otherwise
}

// transact runs work in a transaction, which it commits unless work fails.
func (d *database) transact(ctx context.Context, work func(*sql.Tx) error) error {
	return transactOn(ctx, d.writer, work)
}

// beginner is a pool or one connection.
type beginner interface {
	BeginTx(context.Context, *sql.TxOptions) (*sql.Tx, error)
}

func transactOn(ctx context.Context, on beginner, work func(*sql.Tx) error) error {
	tx, err := on.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// changeServed is transact for a change to what nodes serve. It raises Store.Generation, whose row lock makes such changes happen one at a time.
func (d *database) changeServed(ctx context.Context, work func(*sql.Tx) error) error {
	return d.transact(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `UPDATE studio SET generation = generation + 1`); err != nil {
			return err
		}
		return work(tx)
	})
}
