package store

import (
	"context"
	"database/sql"
	"time"
)

// Versions keeps what has been published of each agent.
type Versions struct {
	db *database
}

// Version is a definition as it was published. It never changes.
type Version struct {
	Number  int       `json:"number"`
	Name    string    `json:"name"`
	By      string    `json:"by"`
	Created time.Time `json:"created"`
	Source  string    `json:"source,omitempty" doc:"Left out of lists."`
}

func scanVersion(rows *sql.Rows) (Version, error) {
	var v Version
	var created int64
	err := rows.Scan(&v.Number, &v.Name, &v.By, &created, &v.Source)
	v.Created = time.UnixMilli(created)
	return v, err
}

// List returns an agent's versions without their sources, newest first.
func (vs Versions) List(ctx context.Context, agent string) ([]Version, error) {
	return query(ctx, vs.db, scanVersion, `SELECT number, name, created_by, created_at, '' FROM agent_versions WHERE agent = $1 ORDER BY number DESC`, text(agent))
}

// Get returns one version of an agent.
func (vs Versions) Get(ctx context.Context, agent string, number int) (Version, error) {
	return firstRow(query(ctx, vs.db, scanVersion,
		`SELECT number, name, created_by, created_at, source FROM agent_versions WHERE agent = $1 AND number = $2`, text(agent), number))
}

// Latest returns the version of an agent that was published last.
func (vs Versions) Latest(ctx context.Context, agent string) (Version, error) {
	return firstRow(query(ctx, vs.db, scanVersion,
		`SELECT number, name, created_by, created_at, source FROM agent_versions WHERE agent = $1 ORDER BY number DESC LIMIT 1`, text(agent)))
}

// Publish adds a version, gives it its number and makes it the live one. It returns ErrConflict if live is no longer the live one.
func (vs Versions) Publish(ctx context.Context, agent string, live int, v Version) (Version, error) {
	v.Created = time.Now()
	err := vs.db.changeServed(ctx, func(tx *sql.Tx) error {
		if err := tx.QueryRowContext(ctx, `SELECT COALESCE(MAX(number), 0) + 1 FROM agent_versions WHERE agent = $1`, agent).Scan(&v.Number); err != nil {
			return err
		}
		if err := affect(ctx, tx, ErrConflict, `UPDATE agents SET published = $2, demo = FALSE WHERE id = $1 AND published = $3`, agent, v.Number, live); err != nil {
			return err
		}
		return affect(ctx, tx, nil, `INSERT INTO agent_versions VALUES ($1, $2, $3, $4, $5, $6)`,
			agent, v.Number, text(v.Name), text(v.Source), text(v.By), v.Created.UnixMilli())
	})
	return v, err
}

// Unpublish stops an agent from answering, and keeps its draft and versions.
func (vs Versions) Unpublish(ctx context.Context, agent string) error {
	return vs.db.changeServed(ctx, func(tx *sql.Tx) error {
		return affect(ctx, tx, ErrNotFound, `UPDATE agents SET published = 0, demo = FALSE WHERE id = $1`, text(agent))
	})
}

const demoAuthor = "Trunkline"

// KeepDemos publishes the demo agents, given as sources by id, the first time
// that it is called. Later it brings those that nobody has changed up to date.
func (vs Versions) KeepDemos(ctx context.Context, sources map[string]string) error {
	return vs.db.changeServed(ctx, func(tx *sql.Tx) error {
		var seeded bool
		if err := tx.QueryRowContext(ctx, `SELECT seeded FROM studio`).Scan(&seeded); err != nil {
			return err
		}
		statements := []string{
			`UPDATE agents SET draft = $2, edited_by = $3, edited_at = $4 WHERE id = $1 AND demo AND revision = 1 AND draft <> $2`,
			`INSERT INTO agent_versions SELECT id, 1, 'Demo', $2, $3, $4 FROM agents WHERE id = $1 AND demo
				ON CONFLICT (agent, number) DO UPDATE SET source = excluded.source`,
		}
		if !seeded {
			statements[0] = `INSERT INTO agents VALUES ($1, $2, 1, 1, TRUE, NULL, $3, $4) ON CONFLICT DO NOTHING`
		}
		for id, source := range sources {
			for _, statement := range statements {
				if _, err := tx.ExecContext(ctx, statement, id, source, demoAuthor, time.Now().UnixMilli()); err != nil {
					return err
				}
			}
		}
		return affect(ctx, tx, nil, `UPDATE studio SET seeded = TRUE`)
	})
}

// RetireDemos is for a deployment that has agents of its own. Of the demo
// agents that nobody has published, it keeps only drafts that someone has worked on.
func (vs Versions) RetireDemos(ctx context.Context) error {
	return vs.db.changeServed(ctx, func(tx *sql.Tx) error {
		for _, statement := range []string{
			`UPDATE studio SET seeded = FALSE`,
			`DELETE FROM agent_versions WHERE agent IN (SELECT id FROM agents WHERE demo AND revision = 1)`,
			`DELETE FROM agents WHERE demo AND revision = 1`,
			`UPDATE agents SET published = 0, demo = FALSE WHERE demo`,
		} {
			if _, err := tx.ExecContext(ctx, statement); err != nil {
				return err
			}
		}
		return nil
	})
}
