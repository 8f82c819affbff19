package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"time"
)

// Credentials keeps sessions, API tokens and links, each as a hash of its secret.
type Credentials struct {
	db *database
}

// The kinds of credential.
const (
	Session     = "session"
	APIToken    = "token"
	SetupLink   = "setup"
	ResetLink   = "reset"
	PreviewLink = "preview"
)

// Credential is what a secret string stands for.
type Credential struct {
	ID      string    `json:"id"`
	Kind    string    `json:"-"`
	Owner   string    `json:"-"` // a user's id, or for a preview link an agent's
	Name    string    `json:"name"`
	Created time.Time `json:"created"`
	Expires time.Time `json:"expires"`
}

func hashSecret(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// Issue makes a credential and returns its secret, which cannot be had again.
func (cs Credentials) Issue(ctx context.Context, kind, owner, name string, life time.Duration) (string, error) {
	secret, now := "tl_"+rand.Text(), time.Now()
	if _, err := cs.db.ExecContext(ctx, `DELETE FROM credentials WHERE expires_at < $1`, now.UnixMilli()); err != nil {
		return "", err
	}
	_, err := cs.db.ExecContext(ctx, `INSERT INTO credentials VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		rand.Text(), hashSecret(secret), kind, owner, text(name), now.UnixMilli(), now.Add(life).UnixMilli())
	return secret, err
}

const selectCredentials = `SELECT id, kind, owner, name, created_at, expires_at FROM credentials WHERE kind = $1 AND expires_at > $2 `

func scanCredential(rows *sql.Rows) (Credential, error) {
	var c Credential
	var created, expires int64
	err := rows.Scan(&c.ID, &c.Kind, &c.Owner, &c.Name, &created, &expires)
	c.Created, c.Expires = time.UnixMilli(created), time.UnixMilli(expires)
	return c, err
}

// Get returns what a secret stands for, or ErrNotFound if it is unknown, expired or of another kind.
func (cs Credentials) Get(ctx context.Context, kind, secret string) (Credential, error) {
	return firstRow(query(ctx, cs.db, scanCredential, selectCredentials+`AND hash = $3`, kind, time.Now().UnixMilli(), hashSecret(secret)))
}

// List lists an owner's credentials of one kind, newest first.
func (cs Credentials) List(ctx context.Context, kind, owner string) ([]Credential, error) {
	return query(ctx, cs.db, scanCredential, selectCredentials+`AND owner = $3 ORDER BY created_at DESC`, kind, time.Now().UnixMilli(), text(owner))
}

// Revoke removes one of an owner's credentials.
func (cs Credentials) Revoke(ctx context.Context, kind, owner, id string) error {
	return affect(ctx, cs.db, ErrNotFound, `DELETE FROM credentials WHERE kind = $1 AND owner = $2 AND id = $3`, kind, text(owner), text(id))
}
