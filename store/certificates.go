package store

import (
	"context"

	"golang.org/x/crypto/acme/autocert"
)

// Certificates is the autocert.Cache for ACME's account, certificates and challenges.
// They are encrypted, and any node can answer a challenge from them.
type Certificates struct {
	db   *database
	keys *keyring
}

// Get returns an entry, or autocert.ErrCacheMiss.
func (c Certificates) Get(ctx context.Context, name string) ([]byte, error) {
	found, err := query(ctx, c.db, c.keys.scanSealed, `SELECT content FROM certificates WHERE name = $1`, text(name))
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, autocert.ErrCacheMiss
	}
	return found[0], nil
}

// Put adds an entry, or replaces the one with its name.
func (c Certificates) Put(ctx context.Context, name string, content []byte) error {
	_, err := c.db.ExecContext(ctx, `INSERT INTO certificates (name, content) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET content = excluded.content`, name, c.keys.seal(content))
	return err
}

// Delete removes an entry, if it is there.
func (c Certificates) Delete(ctx context.Context, name string) error {
	_, err := c.db.ExecContext(ctx, `DELETE FROM certificates WHERE name = $1`, name)
	return err
}
