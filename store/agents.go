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
	Token     string // opens it to the web, if it is not empty
	EditedBy  string
	Edited    time.Time
}

const selectAgents = `SELECT id, draft, revision, published, COALESCE(source, ''), demo, token, edited_by, edited_at
	FROM agents LEFT JOIN agent_versions ON agent = id AND number = published `

func (s *Store) scanAgent(rows *sql.Rows) (Agent, error) {
	var a Agent
	var edited int64
	var token []byte
	err := rows.Scan(&a.ID, &a.Draft, &a.Revision, &a.Published, &a.Live, &a.Demo, &token, &a.EditedBy, &edited)
	if err == nil && token != nil {
		token, err = s.unseal(token)
	}
	a.Token, a.Edited = string(token), time.UnixMilli(edited)
	return a, err
}

// Agents returns the studio's agents, by id.
func (s *Store) Agents(ctx context.Context) ([]Agent, error) {
	return query(ctx, s.db, s.scanAgent, selectAgents+`ORDER BY id`)
}

// Agent returns one of the studio's agents.
func (s *Store) Agent(ctx context.Context, id string) (Agent, error) {
	return firstRow(query(ctx, s.db, s.scanAgent, selectAgents+`WHERE id = $1`, text(id)))
}

// AddAgent stores a first draft. It returns ErrConflict if the id is taken.
func (s *Store) AddAgent(ctx context.Context, id, draft, by string) error {
	return affect(ctx, s.db, ErrConflict, `INSERT INTO agents VALUES ($1, $2, 1, 0, FALSE, NULL, $3, $4) ON CONFLICT DO NOTHING`,
		id, text(draft), text(by), time.Now().UnixMilli())
}

// SaveDraft replaces the draft that has a revision. It returns ErrConflict if someone has saved since.
func (s *Store) SaveDraft(ctx context.Context, id string, revision int, draft, by string) error {
	return affect(ctx, s.db, ErrConflict, `UPDATE agents SET draft = $3, revision = revision + 1, edited_by = $4, edited_at = $5 WHERE id = $1 AND revision = $2`,
		id, revision, text(draft), text(by), time.Now().UnixMilli())
}

// SetAgentToken replaces an agent's access token. An empty one opens nothing.
func (s *Store) SetAgentToken(ctx context.Context, id, token string) error {
	return s.advance(ctx, func(tx *sql.Tx) error {
		return affect(ctx, tx, ErrNotFound, `UPDATE agents SET token = $2 WHERE id = $1`, text(id), s.seal([]byte(token)))
	})
}

// DeleteAgent removes an agent with its versions, tests, pins and preview links. Its conversations stay.
func (s *Store) DeleteAgent(ctx context.Context, id string) error {
	return s.advance(ctx, func(tx *sql.Tx) error { return deleteAgent(ctx, tx, text(id)) })
}

func deleteAgent(ctx context.Context, tx *sql.Tx, id string) error {
	for _, rows := range []string{
		`agent_versions WHERE agent`, `pins WHERE agent`, `test_suites WHERE agent`, `test_runs WHERE agent`,
		`credentials WHERE kind = '` + PreviewLink + `' AND owner`,
	} {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+rows+` = $1`, id); err != nil {
			return err
		}
	}
	return affect(ctx, tx, ErrNotFound, `DELETE FROM agents WHERE id = $1`, id)
}

// Pins returns the agents that a user has pinned.
func (s *Store) Pins(ctx context.Context, user string) ([]string, error) {
	return query(ctx, s.db, scanValue[string], `SELECT agent FROM pins WHERE owner = $1`, user)
}

// Pin pins an agent for a user, or unpins it.
func (s *Store) Pin(ctx context.Context, user, agent string, pinned bool) error {
	statement := `DELETE FROM pins WHERE owner = $1 AND agent = $2`
	if pinned {
		statement = `INSERT INTO pins VALUES ($1, $2) ON CONFLICT DO NOTHING`
	}
	return affect(ctx, s.db, nil, statement, user, text(agent))
}
