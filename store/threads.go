package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Threads leads messages to their conversations. A name, such as a sender's number, is stored only as a keyed hash.
type Threads struct {
	db   *database
	keys *keyring
}

// Thread makes a name lead to a conversation, in place of any other. It is stored with an Update.
type Thread struct{ Name, Conversation string }

func (k *keyring) addThread(t Thread) write {
	return write{`INSERT INTO threads (hash, key_count, conversation) VALUES ($1, $2, $3) ON CONFLICT (hash) DO UPDATE SET conversation = $3`,
		[]any{k.hashOnward("thread "+t.Name, 0), len(k.all()), t.Conversation}}
}

// Find returns the conversation of the first of the names that has one, or "".
func (ts Threads) Find(ctx context.Context, names ...string) (string, error) {
	for _, name := range names {
		id, err := firstRow(query(ctx, &ts.db.reads, scanValue[string], `SELECT conversation FROM threads WHERE hash = $1`, ts.keys.hashOnward("thread "+name, 0)))
		if !errors.Is(err, ErrNotFound) {
			return id, err
		}
	}
	return "", nil
}

// Mailboxes keeps how far IMAP folders have been read.
type Mailboxes struct{ db *database }

// Bookmark is a place in an IMAP folder. It is zero for a folder that has never been read.
type Bookmark struct {
	UIDValidity, LastUID uint32
	Read                 time.Time
}

// Bookmark returns a folder's bookmark.
func (ms Mailboxes) Bookmark(ctx context.Context, name string) (Bookmark, error) {
	b, err := firstRow(query(ctx, ms.db, func(rows *sql.Rows) (b Bookmark, err error) {
		var read int64
		err = rows.Scan(&b.UIDValidity, &b.LastUID, &read)
		b.Read = time.UnixMilli(read)
		return b, err
	}, `SELECT uid_validity, last_uid, read_at FROM mailboxes WHERE name = $1`, name))
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return b, err
}

// Advance moves a folder's bookmark, unless another node has read further.
func (ms Mailboxes) Advance(ctx context.Context, name string, b Bookmark) error {
	return affect(ctx, ms.db.writer, nil, `INSERT INTO mailboxes AS m (name, uid_validity, last_uid, read_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (name) DO UPDATE SET uid_validity = $2, last_uid = $3, read_at = $4 WHERE m.uid_validity <> $2 OR m.last_uid <= $3`,
		name, int64(b.UIDValidity), int64(b.LastUID), b.Read.UnixMilli())
}
