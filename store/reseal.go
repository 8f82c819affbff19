package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// resealBatch is how many values one transaction encrypts again.
const resealBatch = 500

// resealedMark, in the data folder, holds a keyed hash that says under which key all its recordings are.
const resealedMark = RecordingsDir + "/.encrypted-with"

// sealedColumn is a column of values that keyring.seal made. Every BYTEA column is one.
type sealedColumn struct {
	table
	column string
}

// resealTables encrypts every value again that is under a former key. It returns how many no key opens.
func resealTables(ctx context.Context, db *database, keys *keyring, progress Progress) (damaged int, err error) {
	// The ids of counters are keyed hashes of texts that are not stored, so they cannot be worked out again.
	if _, err := db.ExecContext(ctx, `DELETE FROM counters`); err != nil {
		return 0, err
	}
	tables, err := schemaTables(ctx, db)
	if err != nil {
		return 0, err
	}
	for _, t := range tables {
		for i, column := range t.columns {
			if t.types[i] != "BYTEA" || t.name == "encryption" {
				continue
			}
			n, err := sealedColumn{t, column}.reseal(ctx, db, keys, progress)
			if err != nil {
				return 0, fmt.Errorf("encrypt %s again: %w", t.name, err)
			}
			damaged += n
		}
	}
	return damaged, nil
}

// schemaTables describes a database's tables from an empty SQLite one of the same format, so that one query serves for PostgreSQL too.
func schemaTables(ctx context.Context, db *database) ([]table, error) {
	_, version, err := db.version(ctx)
	if err != nil {
		return nil, err
	}
	empty := &database{}
	empty.DB, _ = sql.Open("sqlite", ":memory:") // Open fails only for a driver that is not linked in
	defer empty.DB.Close()
	empty.SetMaxOpenConns(1) // each connection would be a database of its own
	if err := empty.migrate(ctx, version); err != nil {
		return nil, err
	}
	return empty.tables(ctx)
}

// sealedRow is one value of a sealedColumn, and the primary key of its row.
type sealedRow struct {
	key   []any
	value []byte
}

func (c sealedColumn) reseal(ctx context.Context, db *database, keys *keyring, progress Progress) (damaged int, err error) {
	step := c.name + "." + strings.Trim(c.column, `"`)
	var total, done int
	if err := db.QueryRowContext(ctx, `SELECT COUNT(`+c.column+`) FROM `+c.name).Scan(&total); err != nil {
		return 0, err
	}
	var last []any
	for {
		rows, err := c.rowsAfter(ctx, db, last)
		if len(rows) == 0 {
			return damaged, err
		}
		var writes []write
		for _, row := range rows {
			plain, former, err := keys.open(row.value)
			if err != nil {
				damaged++
			} else if former {
				writes = append(writes, c.update(keys, row, plain))
			}
		}
		if err := db.commit(writes); err != nil {
			return 0, err
		}
		last = rows[len(rows)-1].key
		done += len(rows)
		progress(step, done, total)
	}
}

// rowsAfter returns the next batch in the order of the primary key. last is nil for the first.
func (c sealedColumn) rowsAfter(ctx context.Context, db *database, last []any) ([]sealedRow, error) {
	key := strings.Join(c.primaryKey, ", ")
	statement := `SELECT ` + key + `, ` + c.column + ` FROM ` + c.name + ` WHERE ` + c.column + ` IS NOT NULL`
	if last != nil {
		statement += ` AND (` + key + `) > (` + placeholders(1, len(last)) + `)`
	}
	return query(ctx, db, func(rows *sql.Rows) (sealedRow, error) {
		row := sealedRow{key: make([]any, len(c.primaryKey))}
		var places []any
		for i := range row.key {
			places = append(places, &row.key[i])
		}
		err := rows.Scan(append(places, &row.value)...)
		return row, err
	}, fmt.Sprint(statement, ` ORDER BY `, key, ` LIMIT `, resealBatch), last...)
}

func (c sealedColumn) update(keys *keyring, row sealedRow, plain []byte) write {
	var args clause
	statement := `UPDATE ` + c.name + ` SET ` + c.column + ` = ` + args.arg(keys.seal(plain))
	if c.name == "conversations" && c.column == `"caller"` {
		statement += `, caller_key = ` + args.arg(keys.callerKey(string(plain)))
	}
	statement += ` WHERE TRUE`
	for i, column := range c.primaryKey {
		statement += ` AND ` + column + ` = ` + args.arg(row.key[i])
	}
	return write{statement, args.args}
}

// reseal encrypts every recording again that is under a former key. It returns how many are damaged.
func (rs Recordings) reseal(ctx context.Context, progress Progress) (damaged int, err error) {
	markPath, mark := filepath.Join(rs.dir, resealedMark), keyedHash(rs.keys.key, "recordings")
	if found, _ := os.ReadFile(markPath); string(found) == mark {
		return 0, nil
	}
	names, err := recordingNames(rs.dir)
	if len(names) == 0 {
		return 0, err
	}
	leftovers, _ := fs.Glob(os.DirFS(rs.dir), RecordingsDir+"/"+resealingFiles) // the pattern is well formed
	for _, name := range leftovers {
		os.Remove(filepath.Join(rs.dir, name))
	}
	for i, name := range names {
		whole, err := rs.resealFile(filepath.Join(rs.dir, name))
		if errors.Is(err, fs.ErrNotExist) && !rs.readable(filepath.Join(rs.dir, name)) { // it has just been erased
			continue
		}
		if err := errors.Join(err, ctx.Err()); err != nil {
			return 0, fmt.Errorf("encrypt %s again: %w", name, err)
		}
		if !whole {
			damaged++
		}
		progress(RecordingsDir, i+1, len(names))
	}
	return damaged, os.WriteFile(markPath, []byte(mark), 0o600)
}

// resealingFiles, in the folder of recordings, are copies that are not finished.
const resealingFiles = ".encrypting-*"

// resealFile replaces a recording that is under a former key. A damaged block becomes silence, and whole is then false.
func (rs Recordings) resealFile(path string) (whole bool, err error) {
	source, err := rs.openFile(path)
	if errors.Is(err, errSeal) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	defer source.Close()
	if !source.formerKey {
		return true, nil
	}
	file, err := os.CreateTemp(filepath.Join(rs.dir, RecordingsDir), resealingFiles)
	if err != nil {
		return false, err
	}
	defer os.Remove(file.Name()) // unless it has been moved
	target, err := rs.start(file)
	if err != nil {
		return false, err
	}
	whole, err = source.copyTo(target)
	if err := errors.Join(err, target.Close()); err != nil {
		return false, err
	}
	return whole, moveFile(file.Name(), path)
}

func (r *Recording) copyTo(target *Recording) (whole bool, err error) {
	whole = true
	for start := int64(0); start < r.size; start += blockBytes {
		plain, err := r.load(start / blockBytes)
		if errors.Is(err, errSeal) {
			plain, whole = make([]byte, min(blockBytes, r.size-start)), false
		} else if err != nil {
			return false, err
		}
		if _, err := target.Write(plain); err != nil {
			return false, err
		}
	}
	return whole, nil
}
