package store

import (
	"context"
	"database/sql"
	"errors"
)

// Scenarios is an agent's file of simulated callers.
type Scenarios struct {
	Revision int    `json:"revision" minimum:"0" doc:"Counts the saves. To save, give the one that was read."`
	Source   string `json:"source" maxLength:"500000" doc:"YAML, as trunkline simulate reads it."`
}

// Scenarios returns an agent's. With none saved, they are empty and have revision 0.
func (t Trials) Scenarios(ctx context.Context, agent string) (s Scenarios, err error) {
	var sealed []byte
	err = t.db.QueryRowContext(ctx, `SELECT revision, source FROM scenarios WHERE agent = $1`, text(agent)).Scan(&s.Revision, &sealed)
	if errors.Is(err, sql.ErrNoRows) {
		return s, nil
	} else if err != nil {
		return s, err
	}
	plain, err := t.keys.unseal(sealed)
	s.Source = string(plain)
	return s, err
}

// SaveScenarios replaces those that have the same revision. It returns ErrConflict if someone has saved since. The source must not be empty.
func (t Trials) SaveScenarios(ctx context.Context, agent string, s Scenarios) error {
	return affect(ctx, t.db, ErrConflict, `INSERT INTO scenarios AS s VALUES ($1, $2, $3)
		ON CONFLICT (agent) DO UPDATE SET revision = excluded.revision, source = excluded.source WHERE s.revision + 1 = excluded.revision`,
		agent, s.Revision+1, t.keys.seal([]byte(s.Source)))
}
