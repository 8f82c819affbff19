package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"io"
)

const (
	// attachmentChunk is the length of each stored piece of a file but the last. It is a stored format.
	attachmentChunk = 64 << 10
	// chunksPerCommit keeps an upload from holding much memory, or SQLite's writer for long.
	chunksPerCommit = 16
)

// Attachments keeps the files of conversations, encrypted. They are in the database so that every node has them.
type Attachments struct {
	db   *database
	keys *keyring
}

// Attachment describes a file. Its JSON is part of stored chats.
type Attachment struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Type string `json:"type" doc:"The media type, as told from the content."`
	Size int64  `json:"size" doc:"In bytes."`
}

// Upload is a file to store.
type Upload struct {
	Conversation, Sender string
	Name, Type           string
	Content              io.Reader
	// MaxFiles is how many the sender may have in the conversation.
	MaxFiles int
}

// Add stores a file, or nothing if its content cannot be read to the end. Past MaxFiles it returns ErrSpent.
func (as Attachments) Add(ctx context.Context, u Upload) (Attachment, error) {
	file := Attachment{ID: rand.Text(), Name: u.Name, Type: u.Type}
	_, err := as.db.writer.ExecContext(ctx, `INSERT INTO attachments (id, conversation, sender, media_type, name) VALUES ($1, $2, $3, $4, $5)`,
		file.ID, u.Conversation, u.Sender, u.Type, as.keys.seal([]byte(u.Name)))
	if err == nil {
		file.Size, err = as.fill(ctx, file.ID, u)
	}
	if err != nil {
		return file, errors.Join(err, as.Delete(u.Conversation, file.ID))
	}
	return file, nil
}

// fill stores the content of a file that has its row. Files are counted only then, so that uploads on several nodes cannot pass the limit together.
func (as Attachments) fill(ctx context.Context, id string, u Upload) (size int64, err error) {
	files, err := firstRow(query(ctx, as.db, scanValue[int], `SELECT COUNT(*) FROM attachments WHERE conversation = $1 AND sender = $2`, u.Conversation, u.Sender))
	if err != nil {
		return 0, err
	}
	if files > u.MaxFiles {
		return 0, ErrSpent
	}
	var writes []write
	for number := 0; ; number++ {
		chunk, err := io.ReadAll(io.LimitReader(u.Content, attachmentChunk))
		if err != nil {
			return 0, err
		}
		if len(chunk) == 0 {
			return size, as.db.commit(appendWrite(writes, `UPDATE attachments SET size = $2 WHERE id = $1`, id, size))
		}
		size += int64(len(chunk))
		writes = appendWrite(writes, `INSERT INTO attachment_chunks (conversation, attachment, number, content) VALUES ($1, $2, $3, $4)`,
			u.Conversation, id, number, as.keys.seal(chunk))
		if len(writes) == chunksPerCommit {
			if err := as.db.commit(writes); err != nil {
				return 0, err
			}
			writes = nil
		}
	}
}

// Delete removes a file.
func (as Attachments) Delete(conversation, id string) error {
	return as.db.commit([]write{
		{`DELETE FROM attachment_chunks WHERE conversation = $1 AND attachment = $2`, []any{conversation, id}},
		{`DELETE FROM attachments WHERE conversation = $1 AND id = $2`, []any{conversation, id}},
	})
}

// Open returns one of a conversation's files, or ErrNotFound. Its content is read a chunk at a time, for as long as ctx lasts.
func (as Attachments) Open(ctx context.Context, conversation, id string) (Attachment, io.ReadSeeker, error) {
	file, err := firstRow(query(ctx, as.db, func(rows *sql.Rows) (Attachment, error) {
		file := Attachment{ID: id}
		var sealed []byte
		if err := rows.Scan(&file.Size, &file.Type, &sealed); err != nil {
			return file, err
		}
		name, err := as.keys.unseal(sealed)
		file.Name = string(name)
		return file, err
	}, `SELECT size, media_type, name FROM attachments WHERE conversation = $1 AND id = $2 AND size IS NOT NULL`, text(conversation), text(id)))
	load := func(number int64) ([]byte, error) {
		return firstRow(query(ctx, as.db, as.keys.scanSealed,
			`SELECT content FROM attachment_chunks WHERE conversation = $1 AND attachment = $2 AND number = $3`, conversation, id, number))
	}
	return file, io.NewSectionReader(&chunkReader{load: load}, 0, file.Size), err
}

// chunkReader reads a file's chunks, and keeps the latest. It is for one goroutine.
type chunkReader struct {
	load   func(number int64) ([]byte, error)
	number int64
	chunk  []byte
}

func (c *chunkReader) ReadAt(p []byte, offset int64) (n int, err error) {
	for n < len(p) {
		at := offset + int64(n)
		if c.chunk == nil || c.number != at/attachmentChunk {
			c.number = at / attachmentChunk
			c.chunk, err = c.load(c.number)
			if err != nil {
				return n, err
			}
		}
		if at%attachmentChunk >= int64(len(c.chunk)) {
			return n, io.EOF
		}
		n += copy(p[n:], c.chunk[at%attachmentChunk:])
	}
	return n, nil
}
