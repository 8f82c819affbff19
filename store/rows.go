package store

import (
	"context"
	"database/sql"
	"errors"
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

// affect runs a statement, and returns otherwise if it touched no row.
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

// atomically runs work in a transaction, which it commits unless work fails.
func (s *Store) atomically(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Generation counts the changes to what nodes serve, such as published agents and routes.
func (s *Store) Generation(ctx context.Context) (n int64, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT generation FROM studio`).Scan(&n)
	return n, err
}

// advance is atomically for a change that every node must take up. Such changes happen one at a time.
func (s *Store) advance(ctx context.Context, work func(*sql.Tx) error) error {
	return s.atomically(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `UPDATE studio SET generation = generation + 1`); err != nil {
			return err
		}
		return work(tx)
	})
}
