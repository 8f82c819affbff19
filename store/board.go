package store

import (
	"context"
	"database/sql"
)

// Queues keeps the board of queues, operators and tickets that all nodes share.
type Queues struct {
	db   *database
	keys *keyring
}

// BoardChanged is the notice that follows a change of the board.
const BoardChanged = "board"

// ShareBoard implements queue.Shared. Entries are encrypted.
func (q Queues) ShareBoard(ctx context.Context, since int64, change func(map[string][]byte) map[string][]byte) (version int64, err error) {
	err = q.db.transact(ctx, func(tx *sql.Tx) error {
		if err := tx.QueryRowContext(ctx, `UPDATE board SET version = version RETURNING version`).Scan(&version); err != nil {
			return err
		}
		entries, err := q.readBoard(ctx, tx, since, version)
		if err != nil {
			return err
		}
		changed := change(entries)
		if len(changed) == 0 {
			return nil
		}
		version++
		return q.writeBoard(ctx, tx, version, changed)
	})
	return version, err
}

func (q Queues) readBoard(ctx context.Context, tx *sql.Tx, since, version int64) (map[string][]byte, error) {
	if since == version {
		return nil, nil
	}
	if since > version { // the database was restored
		since = -1
	}
	entries := map[string][]byte{}
	_, err := query(ctx, tx, func(rows *sql.Rows) (id string, err error) {
		var content []byte
		err = rows.Scan(&id, &content)
		if err == nil && content != nil {
			content, err = q.keys.unseal(content)
		}
		entries[id] = content
		return id, err
	}, `SELECT id, CASE WHEN version > $1 THEN content END FROM board_entries`, since)
	return entries, err
}

func (q Queues) writeBoard(ctx context.Context, tx *sql.Tx, version int64, entries map[string][]byte) (err error) {
	for id, content := range entries {
		if content == nil {
			_, err = tx.Exec(`DELETE FROM board_entries WHERE id = $1`, text(id))
		} else {
			_, err = tx.Exec(`INSERT INTO board_entries (id, version, content) VALUES ($1, $2, $3)
				ON CONFLICT (id) DO UPDATE SET version = $2, content = $3`, text(id), version, q.keys.seal(content))
		}
		if err != nil {
			return err
		}
	}
	if _, err := tx.Exec(`UPDATE board SET version = $1`, version); err != nil {
		return err
	}
	return q.db.notify(ctx, tx, BoardChanged)
}
