package store

import (
	"context"
	"database/sql"
	"time"
)

// Agents keeps the agents that are edited in the studio.
type Agents struct {
	db   *database
	keys *keyring
}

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

func (a Agents) scan(rows *sql.Rows) (Agent, error) {
	var agent Agent
	var edited int64
	var token []byte
	err := rows.Scan(&agent.ID, &agent.Draft, &agent.Revision, &agent.Published, &agent.Live, &agent.Demo, &token, &agent.EditedBy, &edited)
	if err == nil && token != nil {
		token, err = a.keys.unseal(token)
	}
	agent.Token, agent.Edited = string(token), time.UnixMilli(edited)
	return agent, err
}

// List returns the studio's agents, by id.
func (a Agents) List(ctx context.Context) ([]Agent, error) {
	return query(ctx, a.db, a.scan, selectAgents+`ORDER BY id`)
}

// Get returns one of the studio's agents.
func (a Agents) Get(ctx context.Context, id string) (Agent, error) {
	return firstRow(query(ctx, a.db, a.scan, selectAgents+`WHERE id = $1`, text(id)))
}

// Add stores a first draft. It returns ErrConflict if the id is taken.
func (a Agents) Add(ctx context.Context, id, draft, by string) error {
	return affect(ctx, a.db, ErrConflict, `INSERT INTO agents VALUES ($1, $2, 1, 0, FALSE, NULL, $3, $4) ON CONFLICT DO NOTHING`,
		id, text(draft), text(by), time.Now().UnixMilli())
}

// SaveDraft replaces the draft that has a revision. It returns ErrConflict if someone has saved since.
func (a Agents) SaveDraft(ctx context.Context, id string, revision int, draft, by string) error {
	return affect(ctx, a.db, ErrConflict, `UPDATE agents SET draft = $3, revision = revision + 1, edited_by = $4, edited_at = $5 WHERE id = $1 AND revision = $2`,
		id, revision, text(draft), text(by), time.Now().UnixMilli())
}

// SetToken replaces an agent's access token. An empty one opens nothing.
func (a Agents) SetToken(ctx context.Context, id, token string) error {
	return a.db.changeServed(ctx, func(tx *sql.Tx) error {
		return affect(ctx, tx, ErrNotFound, `UPDATE agents SET token = $2 WHERE id = $1`, text(id), a.keys.seal([]byte(token)))
	})
}

// Delete removes an agent with its versions, tests, pins and preview links. Its conversations stay.
func (a Agents) Delete(ctx context.Context, id string) error {
	return a.db.changeServed(ctx, func(tx *sql.Tx) error { return deleteAgent(ctx, tx, text(id)) })
}

func deleteAgent(ctx context.Context, tx *sql.Tx, id string) error {
	for _, rows := range []string{
		`agent_versions WHERE agent`, `pins WHERE agent`, `test_suites WHERE agent`, `test_runs WHERE agent`, `scenarios WHERE agent`,
		`credentials WHERE kind = '` + PreviewLink + `' AND owner`,
	} {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+rows+` = $1`, id); err != nil {
			return err
		}
	}
	return affect(ctx, tx, ErrNotFound, `DELETE FROM agents WHERE id = $1`, id)
}

// Pins returns the agents that a user has pinned.
func (a Agents) Pins(ctx context.Context, user string) ([]string, error) {
	return query(ctx, a.db, scanValue[string], `SELECT agent FROM pins WHERE owner = $1`, user)
}

// Pin pins an agent for a user, or unpins it.
func (a Agents) Pin(ctx context.Context, user, agent string, pinned bool) error {
	statement := `DELETE FROM pins WHERE owner = $1 AND agent = $2`
	if pinned {
		statement = `INSERT INTO pins VALUES ($1, $2) ON CONFLICT DO NOTHING`
	}
	return affect(ctx, a.db, nil, statement, user, text(agent))
}
