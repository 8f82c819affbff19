package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"time"
)

// Desk keeps what operators add to conversations, and the replies and wrap-up codes that they choose from.
type Desk struct {
	db      *database
	keys    *keyring
	backlog *Backlog
}

// Note is an operator's remark to colleagues. Its text is encrypted.
type Note struct {
	At     time.Time `json:"at"`
	Author string    `json:"author"`
	Text   string    `json:"text"`
}

// SavedReply is a text that operators put in a message by its shortcut.
type SavedReply struct {
	Shortcut string `json:"shortcut"`
	Text     string `json:"text"`
}

// AddOperator records that an operator has had a conversation. It does not block.
func (d Desk) AddOperator(conversation, operator string) {
	d.backlog.add(`INSERT INTO conversation_operators VALUES ($1, $2) ON CONFLICT DO NOTHING`, conversation, text(operator))
}

// HadOperator reports whether an operator has had a conversation.
func (d Desk) HadOperator(ctx context.Context, conversation, operator string) (bool, error) {
	found, err := query(ctx, d.db, scanValue[string], `SELECT operator FROM conversation_operators WHERE conversation = $1 AND operator = $2`,
		text(conversation), text(operator))
	return len(found) > 0, err
}

// AddNote adds a note to a conversation.
func (d Desk) AddNote(ctx context.Context, conversation string, n Note) error {
	return affect(ctx, d.db, nil, `INSERT INTO notes VALUES ($1, $2, $3, $4, $5)`,
		rand.Text(), text(conversation), n.At.UnixMilli(), text(n.Author), d.keys.seal([]byte(n.Text)))
}

// Notes returns a conversation's notes, oldest first.
func (d Desk) Notes(ctx context.Context, conversation string) ([]Note, error) {
	return query(ctx, d.db, func(rows *sql.Rows) (n Note, err error) {
		var at int64
		var content []byte
		err = rows.Scan(&at, &n.Author, &content)
		if err == nil {
			content, err = d.keys.unseal(content)
		}
		n.At, n.Text = time.UnixMilli(at).UTC(), string(content)
		return n, err
	}, `SELECT at, author, content FROM notes WHERE conversation = $1 ORDER BY at, id`, text(conversation))
}

// SetWrapUp gives a conversation a wrap-up code. It returns ErrNotFound if that is not one of the Codes.
func (d Desk) SetWrapUp(ctx context.Context, conversation, code string) error {
	return affect(ctx, d.db, ErrNotFound, `INSERT INTO wrap_ups SELECT $1, code FROM wrap_up_codes WHERE code = $2
		ON CONFLICT (conversation) DO UPDATE SET code = excluded.code`, text(conversation), text(code))
}

// Codes returns the wrap-up codes in order.
func (d Desk) Codes(ctx context.Context) ([]string, error) {
	return query(ctx, d.db, scanValue[string], `SELECT code FROM wrap_up_codes ORDER BY LOWER(code), code`)
}

// SetCodes replaces the wrap-up codes.
func (d Desk) SetCodes(ctx context.Context, codes []string) error {
	return d.db.transact(ctx, func(tx *sql.Tx) error {
		if err := affect(ctx, tx, nil, `DELETE FROM wrap_up_codes`); err != nil {
			return err
		}
		for _, code := range codes {
			if err := affect(ctx, tx, nil, `INSERT INTO wrap_up_codes VALUES ($1) ON CONFLICT DO NOTHING`, text(code)); err != nil {
				return err
			}
		}
		return nil
	})
}

// Replies returns the saved replies in order of shortcut.
func (d Desk) Replies(ctx context.Context) ([]SavedReply, error) {
	return query(ctx, d.db, func(rows *sql.Rows) (r SavedReply, err error) {
		err = rows.Scan(&r.Shortcut, &r.Text)
		return r, err
	}, `SELECT shortcut, content FROM saved_replies ORDER BY shortcut`)
}

// SaveReply adds a saved reply, or replaces the one with its shortcut.
func (d Desk) SaveReply(ctx context.Context, r SavedReply) error {
	return affect(ctx, d.db, nil, `INSERT INTO saved_replies VALUES ($1, $2) ON CONFLICT (shortcut) DO UPDATE SET content = excluded.content`,
		text(r.Shortcut), text(r.Text))
}

// DeleteReply removes a saved reply. It may return ErrNotFound.
func (d Desk) DeleteReply(ctx context.Context, shortcut string) error {
	return affect(ctx, d.db, ErrNotFound, `DELETE FROM saved_replies WHERE shortcut = $1`, text(shortcut))
}

// withWrapUp returns the condition that a conversation has a wrap-up code, or nothing for an empty one.
func withWrapUp(c *clause, code string) string {
	if code == "" {
		return ""
	}
	return ` AND id IN (SELECT conversation FROM wrap_ups WHERE code = ` + c.arg(code) + `)`
}
