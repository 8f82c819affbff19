package store

import (
	"context"
	"database/sql"
	"time"
)

// Chat is the stored state of a chat. State and pages are encrypted.
type Chat struct {
	ID    string
	Node  int32 // the gateway that has it, or 0
	Epoch int64 // 0 for one that is not stored yet
	Ended bool
	// Idle is how long the chat is kept once no gateway has it.
	Idle  time.Duration
	State []byte
}

// Page is what one write adds to a chat's history. Writing a Number again replaces the page.
type Page struct {
	Number  int
	LastSeq int
	Content []byte
}

// ChatKey returns the secret that opens a chat with an agent. Only a holder of the database's key can work it out.
func (s *Store) ChatKey(agent, id string) string { return keyedHash(s.key, "chat "+agent+" "+id) }

// SaveChat writes a chat's state and a page, which may be nil, and returns once they are committed. Many calls
// share one commit. A new chat gets epoch 1. It returns ErrConflict if another gateway has claimed the chat.
func (s *Store) SaveChat(c Chat, page *Page) error {
	state := s.seal(c.State)
	writes := []write{{`UPDATE chats SET state = $3 WHERE id = $1 AND epoch = $2`, []any{c.ID, c.Epoch, state}}}
	if c.Epoch == 0 || c.Node == 0 || c.Ended {
		writes[0] = write{`INSERT INTO chats AS c (id, epoch, state, node, ended, idle_ms, expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT (id) DO UPDATE SET state = $3, node = $4, ended = $5, idle_ms = $6, expires_at = $7 WHERE c.epoch = $2`,
			[]any{c.ID, max(c.Epoch, 1), state, c.Node, c.Ended, c.Idle.Milliseconds(), time.Now().Add(c.Idle).UnixMilli()}}
	}
	if page != nil {
		writes = append(writes, write{`INSERT INTO chat_pages (chat, number, last_seq, content) VALUES ($1, $2, $3, $4)
			ON CONFLICT (chat, number) DO UPDATE SET last_seq = $3, content = $4`, []any{c.ID, page.Number, page.LastSeq, s.seal(page.Content)}})
	}
	return s.commitTogether(c.ID, writes)
}

// ChatNode returns the gateway that has a chat, or 0, or ErrNotFound.
func (s *Store) ChatNode(ctx context.Context, id string) (int32, error) {
	return firstRow(query(ctx, s.db, scanValue[int32], `SELECT node FROM chats WHERE id = $1`, text(id)))
}

// ClaimChat gives a chat to a gateway, so that the one before can write no more of it. It may return ErrNotFound.
func (s *Store) ClaimChat(ctx context.Context, id string, node int32) (Chat, error) {
	return firstRow(query(ctx, s.writer, func(rows *sql.Rows) (Chat, error) {
		c := Chat{ID: id, Node: node}
		err := rows.Scan(&c.Epoch, &c.Ended, &c.State)
		if err == nil {
			c.State, err = s.unseal(c.State)
		}
		return c, err
	}, `UPDATE chats SET node = $2, epoch = epoch + 1 WHERE id = $1 RETURNING epoch, ended, state`, text(id), node))
}

// ChatPages returns the contents of a chat's latest pages, oldest first, leaving out those that end at or before afterSeq.
func (s *Store) ChatPages(ctx context.Context, id string, afterSeq, limit int) ([][]byte, error) {
	return query(ctx, s.db, s.scanSealed, `SELECT content FROM (SELECT number, content FROM chat_pages
		WHERE chat = $1 AND last_seq > $2 ORDER BY number DESC LIMIT $3) AS latest ORDER BY number`, id, afterSeq, limit)
}

// ChatNodes returns the gateways that have chats. It skips through the index, and does not read every chat's entry.
func (s *Store) ChatNodes(ctx context.Context) ([]int32, error) {
	return query(ctx, s.db, scanValue[int32], `WITH RECURSIVE nodes (node) AS (SELECT MIN(node) FROM chats WHERE node > 0
		UNION ALL SELECT (SELECT MIN(c.node) FROM chats c WHERE c.node > nodes.node) FROM nodes WHERE node IS NOT NULL)
		SELECT node FROM nodes WHERE node IS NOT NULL`)
}

// ReleaseChats takes its chats from a gateway that has died.
func (s *Store) ReleaseChats(ctx context.Context, node int32, now time.Time) error {
	_, err := s.writer.ExecContext(ctx, `UPDATE chats SET node = 0, expires_at = idle_ms + $2 WHERE node = $1`, node, now.UnixMilli())
	return err
}

// ExpiredChats returns chats that have not ended, and that no gateway has had for their Idle time.
func (s *Store) ExpiredChats(ctx context.Context, now time.Time, limit int) ([]string, error) {
	return query(ctx, s.db, scanValue[string], `SELECT id FROM chats WHERE node = 0 AND ended = FALSE AND expires_at < $1 LIMIT $2`, now.UnixMilli(), limit)
}

// PruneShared removes the ended chats, counters and parcels whose time is over.
func (s *Store) PruneShared(ctx context.Context, now time.Time) error {
	const step = 200 // so that SQLite's other writers never wait long
	for {
		ids, err := query(ctx, s.db, scanValue[string], `SELECT id FROM chats WHERE node = 0 AND ended = TRUE AND expires_at < $1 LIMIT $2`, now.UnixMilli(), step)
		if err != nil {
			return err
		}
		var writes []write
		for _, id := range ids {
			writes = append(writes, write{`DELETE FROM chat_pages WHERE chat = $1`, []any{id}}, write{`DELETE FROM chats WHERE id = $1`, []any{id}})
		}
		if len(ids) < step {
			return s.commit(append(writes, write{`DELETE FROM counters WHERE expires_at < $1`, []any{now.UnixMilli()}},
				write{`DELETE FROM parcels WHERE sent_at < $1`, []any{now.Add(-time.Minute).UnixMilli()}}))
		}
		if err := s.commit(writes); err != nil {
			return err
		}
	}
}
