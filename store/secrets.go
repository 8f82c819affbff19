package store

import (
	"context"
	"database/sql"
	"strings"
	"time"
)

// Secrets keeps the secrets of the studio's agents, encrypted.
type Secrets struct {
	db   *database
	keys *keyring
}

// Secret is a value that the studio's agents may send to some hosts, and that nobody can read back.
type Secret struct {
	Name   string    `json:"name"`
	Value  string    `json:"-"`
	Hosts  []string  `json:"hosts"`
	Edited time.Time `json:"edited"`
}

// List returns every secret, by name.
func (s Secrets) List(ctx context.Context) ([]Secret, error) {
	return query(ctx, s.db, func(rows *sql.Rows) (secret Secret, err error) {
		var value []byte
		var hosts string
		var edited int64
		err = rows.Scan(&secret.Name, &value, &hosts, &edited)
		if err == nil {
			value, err = s.keys.unseal(value)
		}
		secret.Value, secret.Hosts, secret.Edited = string(value), strings.Fields(hosts), time.UnixMilli(edited)
		return secret, err
	}, `SELECT name, value, hosts, edited_at FROM secrets ORDER BY name`)
}

// Add returns ErrConflict if the name is taken.
func (s Secrets) Add(ctx context.Context, secret Secret) error {
	return s.insert(ctx, secret, `NOTHING`)
}

// Save adds a secret, or replaces the one with its name.
func (s Secrets) Save(ctx context.Context, secret Secret) error {
	return s.insert(ctx, secret, `UPDATE SET value = excluded.value, hosts = excluded.hosts, edited_at = excluded.edited_at`)
}

func (s Secrets) insert(ctx context.Context, secret Secret, onConflict string) error {
	return s.db.changeServed(ctx, func(tx *sql.Tx) error {
		return affect(ctx, tx, ErrConflict, `INSERT INTO secrets VALUES ($1, $2, $3, $4) ON CONFLICT (name) DO `+onConflict,
			secret.Name, s.keys.seal([]byte(secret.Value)), text(strings.Join(secret.Hosts, " ")), time.Now().UnixMilli())
	})
}

// Delete removes a secret.
func (s Secrets) Delete(ctx context.Context, name string) error {
	return s.db.changeServed(ctx, func(tx *sql.Tx) error {
		return affect(ctx, tx, ErrNotFound, `DELETE FROM secrets WHERE name = $1`, text(name))
	})
}
