package store

import (
	"context"
	"database/sql"
	"time"
)

// Agent is an agent that is edited in the studio.
type Agent struct {
	ID, Draft string
	Revision  int    // counts the saves of the draft
	Published int    // the number of the live version, or 0
	Live      string // that version's source
	Demo      bool   // it came with the program, and has not been published since
	EditedBy  string
	Edited    time.Time
}

const selectAgents = `SELECT id, draft, revision, published, COALESCE(source, ''), demo, edited_by, edited_at
	FROM agents LEFT JOIN agent_versions ON agent = id AND number = published `

func scanAgent(rows *sql.Rows) (Agent, error) {
	var a Agent
	var edited int64
	err := rows.Scan(&a.ID, &a.Draft, &a.Revision, &a.Published, &a.Live, &a.Demo, &a.EditedBy, &edited)
	a.Edited = time.UnixMilli(edited)
	return a, err
}

// Agents returns the studio's agents, by id.
func (s *Store) Agents(ctx context.Context) ([]Agent, error) {
	return query(ctx, s.db, scanAgent, selectAgents+`ORDER BY id`)
}

// Agent returns one of the studio's agents.
func (s *Store) Agent(ctx context.Context, id string) (Agent, error) {
	return firstRow(query(ctx, s.db, scanAgent, selectAgents+`WHERE id = $1`, text(id)))
}

// AddAgent stores a first draft. It returns ErrConflict if the id is taken.
func (s *Store) AddAgent(ctx context.Context, id, draft, by string) error {
	return affect(ctx, s.db, ErrConflict, `INSERT INTO agents VALUES ($1, $2, 1, 0, FALSE, '', $3, $4) ON CONFLICT DO NOTHING`,
		id, text(draft), text(by), time.Now().UnixMilli())
}

// SaveDraft replaces the draft that has a revision. It returns ErrConflict if someone has saved since.
func (s *Store) SaveDraft(ctx context.Context, id string, revision int, draft, by string) error {
	return affect(ctx, s.db, ErrConflict, `UPDATE agents SET draft = $3, revision = revision + 1, edited_by = $4, edited_at = $5 WHERE id = $1 AND revision = $2`,
		id, revision, text(draft), text(by), time.Now().UnixMilli())
}
