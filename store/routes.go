package store

import (
	"context"
	"database/sql"
	"encoding/json"
)

// Routes keeps the routes that were saved in the studio.
type Routes struct {
	db *database
}

// Route leads a dialled number to an agent.
type Route struct {
	Number     string            `json:"number" minLength:"1" maxLength:"100" doc:"As it is dialled, or * for any number that has no other route."`
	Agent      string            `json:"agent" minLength:"1"`
	Context    map[string]string `json:"context,omitempty" doc:"Start context for the agent."`
	Escalation bool              `json:"escalation" doc:"Whether the agent may hand these callers to a person."`
}

// List returns the routes that were saved in the studio.
func (rs Routes) List(ctx context.Context) ([]Route, error) {
	return query(ctx, rs.db, func(rows *sql.Rows) (r Route, err error) {
		var start []byte
		err = rows.Scan(&r.Number, &r.Agent, &start, &r.Escalation)
		if err == nil {
			err = json.Unmarshal(start, &r.Context)
		}
		return r, err
	}, `SELECT number, agent, context, escalation FROM routes ORDER BY number`)
}

// Save adds a route, or replaces the one with its number.
func (rs Routes) Save(ctx context.Context, r Route) error {
	start, err := json.Marshal(r.Context)
	if err != nil {
		return err
	}
	return rs.db.changeServed(ctx, func(tx *sql.Tx) error {
		return affect(ctx, tx, nil, `INSERT INTO routes VALUES ($1, $2, $3, $4)
			ON CONFLICT (number) DO UPDATE SET agent = excluded.agent, context = excluded.context, escalation = excluded.escalation`,
			text(r.Number), r.Agent, string(start), r.Escalation)
	})
}

// Delete removes the route with a number.
func (rs Routes) Delete(ctx context.Context, number string) error {
	return rs.db.changeServed(ctx, func(tx *sql.Tx) error {
		return affect(ctx, tx, ErrNotFound, `DELETE FROM routes WHERE number = $1`, text(number))
	})
}
