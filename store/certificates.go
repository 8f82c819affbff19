package store

import (
	"context"

	"golang.org/x/crypto/acme/autocert"
)

// Certificates returns the place for ACME's account, certificates and
// challenges. It is sealed, and any node can answer a challenge from it.
func (s *Store) Certificates() autocert.Cache { return certificates{s} }

type certificates struct{ store *Store }

func (c certificates) Get(ctx context.Context, name string) ([]byte, error) {
	content, err := c.store.sealedValue(ctx, `SELECT content FROM certificates WHERE name = $1`, text(name))
	if content == nil && err == nil {
		err = autocert.ErrCacheMiss
	}
	return content, err
}

func (c certificates) Put(ctx context.Context, name string, content []byte) error {
	_, err := c.store.db.ExecContext(ctx, `INSERT INTO certificates (name, content) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET content = excluded.content`, name, c.store.seal(content))
	return err
}

func (c certificates) Delete(ctx context.Context, name string) error {
	_, err := c.store.db.ExecContext(ctx, `DELETE FROM certificates WHERE name = $1`, name)
	return err
}
