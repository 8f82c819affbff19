package store

import (
	"context"
	"database/sql"
	"time"
)

// Chats keeps the state and history of chats, so that any node can resume one.
type Chats struct {
	db      *database
	keys    *keyring
	records Records
	group   *group
}

// Chat is the stored state of a chat. State and pages are encrypted.
type Chat struct {
	ID    string
	Node  int32 // the gateway that has it, or 0
	Epoch int64 // 0 for one that is not stored yet
	Ended bool
	// Idle is how long the chat may be left alone once no gateway has it. Expired then returns it.
	Idle  time.Duration
	State []byte
}

// Page is what one write adds to a chat's history. Writing a Number again replaces the page.
type Page struct {
	Number  int
	LastSeq int
	Content []byte
}

// Key returns the secret that opens a chat with an agent. Only a holder of the database's key can work it out.
func (cs Chats) Key(agent, id string) string { return keyedHash(cs.keys.key, "chat "+agent+" "+id) }

// Save writes a chat's state, pages and records in one transaction, and returns once that is committed. Many calls
// share one commit. A new chat gets epoch 1. It returns ErrConflict, and writes nothing, if another gateway has claimed the chat.
func (cs Chats) Save(c Chat, pages []Page, records Update) error {
	state, writes := cs.keys.seal(c.State), make([]write, 0, 4)
	if c.Epoch == 0 || c.Node == 0 || c.Ended {
		writes = appendWrite(writes, `INSERT INTO chats AS c (id, epoch, state, node, ended, idle_ms, expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT (id) DO UPDATE SET state = $3, node = $4, ended = $5, idle_ms = $6, expires_at = $7 WHERE c.epoch = $2`,
			c.ID, max(c.Epoch, 1), state, c.Node, c.Ended, c.Idle.Milliseconds(), time.Now().Add(c.Idle).UnixMilli())
	} else { // the usual case, which touches no index
		writes = appendWrite(writes, `UPDATE chats SET state = $3, idle_ms = $4 WHERE id = $1 AND epoch = $2`, c.ID, c.Epoch, state, c.Idle.Milliseconds())
	}
	for _, page := range pages {
		writes = appendWrite(writes, `INSERT INTO chat_pages (chat, number, last_seq, content) VALUES ($1, $2, $3, $4)
			ON CONFLICT (chat, number) DO UPDATE SET last_seq = $3, content = $4`, c.ID, page.Number, page.LastSeq, cs.keys.seal(page.Content))
	}
	return cs.group.commit(c.ID, cs.records.appendUpdate(writes, records))
}

// Node returns the gateway that has a chat, or 0, or ErrNotFound.
func (cs Chats) Node(ctx context.Context, id string) (int32, error) {
	return firstRow(query(ctx, cs.db, scanValue[int32], `SELECT node FROM chats WHERE id = $1`, text(id)))
}

// Claim gives a chat to a gateway, so that the one before can write no more of it. It may return ErrNotFound.
func (cs Chats) Claim(ctx context.Context, id string, node int32) (Chat, error) {
	return firstRow(query(ctx, cs.db.writer, func(rows *sql.Rows) (Chat, error) {
		c := Chat{ID: id, Node: node}
		err := rows.Scan(&c.Epoch, &c.Ended, &c.State)
		if err == nil {
			c.State, err = cs.keys.unseal(c.State)
		}
		return c, err
	}, `UPDATE chats SET node = $2, epoch = epoch + 1 WHERE id = $1 RETURNING epoch, ended, state`, text(id), node))
}

// PageRange selects the first Limit pages whose numbers are above AfterNumber, and that end after the frame AfterSeq.
type PageRange struct{ AfterNumber, AfterSeq, Limit int }

// Pages returns some of a chat's pages, oldest first.
func (cs Chats) Pages(ctx context.Context, id string, which PageRange) ([]Page, error) {
	scan := func(rows *sql.Rows) (page Page, err error) {
		if err := rows.Scan(&page.Number, &page.LastSeq, &page.Content); err != nil {
			return page, err
		}
		page.Content, err = cs.keys.unseal(page.Content)
		return page, err
	}
	return query(ctx, cs.db, scan, `SELECT number, last_seq, content FROM chat_pages WHERE chat = $1 AND number > $2 AND last_seq > $3 ORDER BY number LIMIT $4`,
		id, which.AfterNumber, which.AfterSeq, which.Limit)
}

// Nodes returns the gateways that have chats. It skips through the index, and does not read every chat's entry.
func (cs Chats) Nodes(ctx context.Context) ([]int32, error) {
	return query(ctx, cs.db, scanValue[int32], `WITH RECURSIVE nodes (node) AS (SELECT MIN(node) FROM chats WHERE node > 0
		UNION ALL SELECT (SELECT MIN(c.node) FROM chats c WHERE c.node > nodes.node) FROM nodes WHERE node IS NOT NULL)
		SELECT node FROM nodes WHERE node IS NOT NULL`)
}

// Release takes its chats from a gateway that has died.
func (cs Chats) Release(ctx context.Context, node int32, now time.Time) error {
	_, err := cs.db.writer.ExecContext(ctx, `UPDATE chats SET node = 0, expires_at = idle_ms + $2 WHERE node = $1`, node, now.UnixMilli())
	return err
}

// Expired returns chats that have not ended, and that no gateway has had for their Idle time.
func (cs Chats) Expired(ctx context.Context, now time.Time, limit int) ([]string, error) {
	return query(ctx, cs.db, scanValue[string], `SELECT id FROM chats WHERE node = 0 AND ended = FALSE AND expires_at < $1 LIMIT $2`, now.UnixMilli(), limit)
}

// Prune removes the ended chats, counters and payloads whose time is over.
func (cs Chats) Prune(ctx context.Context, now time.Time) error {
	const step = 200 // so that SQLite's other writers never wait long
	for {
		ids, err := query(ctx, cs.db, scanValue[string], `SELECT id FROM chats WHERE node = 0 AND ended = TRUE AND expires_at < $1 LIMIT $2`, now.UnixMilli(), step)
		if err != nil {
			return err
		}
		var writes []write
		for _, id := range ids {
			writes = append(writes, write{`DELETE FROM chat_pages WHERE chat = $1`, []any{id}}, write{`DELETE FROM chats WHERE id = $1`, []any{id}})
		}
		if len(ids) < step {
			return cs.db.commit(append(writes, write{`DELETE FROM counters WHERE expires_at < $1`, []any{now.UnixMilli()}},
				write{`DELETE FROM parcels WHERE sent_at < $1`, []any{now.Add(-time.Minute).UnixMilli()}}))
		}
		if err := cs.db.commit(writes); err != nil {
			return err
		}
	}
}
