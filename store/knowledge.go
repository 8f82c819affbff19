package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"
)

// Knowledge keeps the studio's knowledge bases and their documents.
type Knowledge struct {
	db      *database
	backlog *Backlog
}

// KnowledgeBase is a set of documents that is kept in the studio.
type KnowledgeBase struct {
	Name        string `json:"name" doc:"Its id, which agents refer to."`
	Title       string `json:"title" doc:"What the studio calls it."`
	Description string `json:"description"`
	Language    string `json:"language"`
	Stamp       string `json:"-"` // changes whenever the base must be indexed again
}

// KnowledgeDocument is the text of an uploaded file, or one that was written in the studio.
type KnowledgeDocument struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Category string    `json:"category"`
	Uploaded bool      `json:"uploaded"`
	Problem  string    `json:"problem,omitempty" doc:"Why the file could not be read."`
	Size     int       `json:"size" doc:"Of the text, in bytes."`
	Edited   time.Time `json:"edited"`
	Text     string    `json:"text,omitempty" doc:"Left out of lists."`
}

// KnowledgeUse counts the searches by agents on one day, in UTC.
type KnowledgeUse struct {
	Day      string `json:"day"`
	Searches int    `json:"searches"`
	Misses   int    `json:"misses" doc:"Those that found nothing to answer from."`
}

const selectBases = `SELECT name, title, description, language, stamp FROM knowledge_bases `

func scanBase(rows *sql.Rows) (b KnowledgeBase, err error) {
	err = rows.Scan(&b.Name, &b.Title, &b.Description, &b.Language, &b.Stamp)
	b.Title = cmp.Or(b.Title, b.Name)
	return b, err
}

// Bases returns every base, by name.
func (k Knowledge) Bases(ctx context.Context) ([]KnowledgeBase, error) {
	return query(ctx, k.db, scanBase, selectBases+`ORDER BY name`)
}

// Base returns one base.
func (k Knowledge) Base(ctx context.Context, name string) (KnowledgeBase, error) {
	return firstRow(query(ctx, k.db, scanBase, selectBases+`WHERE name = $1`, text(name)))
}

// AddBase returns ErrConflict if the name is taken.
func (k Knowledge) AddBase(ctx context.Context, b KnowledgeBase) error {
	return k.db.changeServed(ctx, func(tx *sql.Tx) error {
		return affect(ctx, tx, ErrConflict, `INSERT INTO knowledge_bases VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			b.Name, text(b.Description), b.Language, rand.Text(), text(b.Title))
	})
}

// RenameBase changes a base's title and description.
func (k Knowledge) RenameBase(ctx context.Context, b KnowledgeBase) error {
	return k.db.transact(ctx, func(tx *sql.Tx) error {
		return affect(ctx, tx, ErrNotFound, `UPDATE knowledge_bases SET title = $2, description = $3 WHERE name = $1`, text(b.Name), text(b.Title), text(b.Description))
	})
}

// DeleteBase removes a base and all that it holds.
func (k Knowledge) DeleteBase(ctx context.Context, name string) error {
	return k.db.changeServed(ctx, func(tx *sql.Tx) error {
		for _, table := range []string{"knowledge_documents", "knowledge_usage"} {
			if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE base = $1`, text(name)); err != nil {
				return err
			}
		}
		return affect(ctx, tx, ErrNotFound, `DELETE FROM knowledge_bases WHERE name = $1`, text(name))
	})
}

const documentColumns = `SELECT id, title, category, uploaded, problem, size, edited_at, `

func scanDocument(rows *sql.Rows) (KnowledgeDocument, error) {
	var d KnowledgeDocument
	var edited int64
	err := rows.Scan(&d.ID, &d.Title, &d.Category, &d.Uploaded, &d.Problem, &d.Size, &edited, &d.Text)
	d.Edited = time.UnixMilli(edited)
	return d, err
}

// Documents returns a base's documents, with their texts or without.
func (k Knowledge) Documents(ctx context.Context, base string, withText bool) ([]KnowledgeDocument, error) {
	content := `''`
	if withText {
		content = `content`
	}
	return query(ctx, k.db, scanDocument, documentColumns+content+` FROM knowledge_documents WHERE base = $1 ORDER BY category, title`, text(base))
}

// Document returns one document with its text.
func (k Knowledge) Document(ctx context.Context, base, id string) (KnowledgeDocument, error) {
	return firstRow(query(ctx, k.db, scanDocument, documentColumns+`content FROM knowledge_documents WHERE base = $1 AND id = $2`, text(base), text(id)))
}

// SaveDocument adds a document, or replaces the one with its id. An upload replaces the earlier upload
// with its title and category, unless it has a problem and that had none. Otherwise a title that is taken is ErrConflict.
func (k Knowledge) SaveDocument(ctx context.Context, base string, d KnowledgeDocument) error {
	return k.changeBase(ctx, base, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM knowledge_documents WHERE base = $1
			AND (id = $2 OR $3 AND uploaded AND category = $4 AND title = $5 AND ($6 = '' OR problem <> ''))`,
			base, d.ID, d.Uploaded, text(d.Category), text(d.Title), text(d.Problem)); err != nil {
			return err
		}
		return insertDocument(ctx, tx, base, d)
	})
}

// ErrOvertaken says that a document has been saved since the time that was given.
var ErrOvertaken = errors.New("someone has saved the document since")

// RewriteDocument replaces a document if it was last edited at a time, and returns ErrOvertaken if not. A title that is taken is ErrConflict.
func (k Knowledge) RewriteDocument(ctx context.Context, base string, d KnowledgeDocument, edited time.Time) error {
	return k.changeBase(ctx, base, func(tx *sql.Tx) error {
		if err := affect(ctx, tx, ErrOvertaken, `DELETE FROM knowledge_documents WHERE base = $1 AND id = $2 AND edited_at = $3`, base, d.ID, edited.UnixMilli()); err != nil {
			return err
		}
		return insertDocument(ctx, tx, base, d)
	})
}

func insertDocument(ctx context.Context, tx *sql.Tx, base string, d KnowledgeDocument) error {
	return affect(ctx, tx, ErrConflict, `INSERT INTO knowledge_documents VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
		d.ID, base, text(d.Title), text(d.Category), d.Uploaded, text(d.Problem), d.Size, d.Edited.UnixMilli(), text(d.Text))
}

// DeleteDocument removes a document.
func (k Knowledge) DeleteDocument(ctx context.Context, base, id string) error {
	return k.changeBase(ctx, base, func(tx *sql.Tx) error {
		return affect(ctx, tx, ErrNotFound, `DELETE FROM knowledge_documents WHERE base = $1 AND id = $2`, base, text(id))
	})
}

func (k Knowledge) changeBase(ctx context.Context, base string, work func(*sql.Tx) error) error {
	return k.db.transact(ctx, func(tx *sql.Tx) error {
		if err := affect(ctx, tx, ErrNotFound, `UPDATE knowledge_bases SET stamp = $2 WHERE name = $1`, text(base), rand.Text()); err != nil {
			return err
		}
		return work(tx)
	})
}

// CountSearch queues the count of a search. It does not block.
func (k Knowledge) CountSearch(base string, at time.Time, found bool) {
	misses := 1
	if found {
		misses = 0
	}
	k.backlog.add(`INSERT INTO knowledge_usage AS u VALUES ($1, $2, 1, $3)
		ON CONFLICT (base, day) DO UPDATE SET searches = u.searches + 1, misses = u.misses + excluded.misses`, base, at.UTC().Format(time.DateOnly), misses)
}

// Usage returns the last 30 days on which a base was searched, newest first.
func (k Knowledge) Usage(ctx context.Context, base string) ([]KnowledgeUse, error) {
	return query(ctx, k.db, func(rows *sql.Rows) (u KnowledgeUse, err error) {
		err = rows.Scan(&u.Day, &u.Searches, &u.Misses)
		return u, err
	}, `SELECT day, searches, misses FROM knowledge_usage WHERE base = $1 ORDER BY day DESC LIMIT 30`, text(base))
}
