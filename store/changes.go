package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"fmt"
	"strings"
	"time"
)

// Changes is the log of what users have done in the studio.
type Changes struct {
	db *database
}

// Change is an entry of the change log.
type Change struct {
	ID      string    `json:"id"`
	At      time.Time `json:"at"`
	Who     string    `json:"who"`
	Kind    string    `json:"kind" doc:"What the subject is, such as agent or user."`
	Subject string    `json:"subject"`
	Summary string    `json:"summary"`
}

// ChangeFilter selects entries. An empty field selects all.
type ChangeFilter struct {
	Search  string `query:"search" maxLength:"200"`
	Kind    string `query:"kind"`
	Subject string `query:"subject"`
	Before  string `query:"before" doc:"The id of the last entry of the page before."`
	Limit   int    `query:"limit" default:"50" minimum:"1" maximum:"500"`
}

// Add adds an entry, and gives it its id and time.
func (cs Changes) Add(ctx context.Context, c Change) error {
	now := time.Now()
	id := fmt.Sprintf("%019d%.6s", now.UnixNano(), rand.Text())
	words := strings.ToLower(strings.Join([]string{c.Who, c.Kind, c.Subject, c.Summary}, " "))
	_, err := cs.db.ExecContext(ctx, `INSERT INTO changes VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		id, now.UnixMilli(), text(c.Who), c.Kind, text(c.Subject), text(c.Summary), text(words))
	return err
}

// List returns entries, newest first.
func (cs Changes) List(ctx context.Context, f ChangeFilter) ([]Change, error) {
	var c clause
	statement := `SELECT id, at, who, kind, subject, summary FROM changes WHERE TRUE` + c.equal("kind", f.Kind) + c.equal("subject", f.Subject)
	if f.Before != "" {
		statement += ` AND id < ` + c.arg(f.Before)
	}
	literal := strings.NewReplacer("!", "!!", "%", "!%", "_", "!_")
	for word := range strings.FieldsSeq(strings.ToLower(f.Search)) {
		statement += ` AND words LIKE ` + c.arg("%"+literal.Replace(word)+"%") + ` ESCAPE '!'`
	}
	statement += ` ORDER BY id DESC LIMIT ` + c.arg(f.Limit)
	return query(ctx, cs.db, scanChange, statement, c.args...)
}

func scanChange(rows *sql.Rows) (Change, error) {
	var c Change
	var at int64
	err := rows.Scan(&c.ID, &at, &c.Who, &c.Kind, &c.Subject, &c.Summary)
	c.At = time.UnixMilli(at)
	return c, err
}
