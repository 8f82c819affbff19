package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Users keeps the people who may sign in to the studio.
type Users struct {
	db *database
}

// Administrator is the role that someone must always have.
const Administrator = "administrator"

// ErrLastAdministrator refuses a change that would leave nobody to administer.
var ErrLastAdministrator = errors.New("this is the last administrator; make another one first")

// User is someone who may sign in to the studio.
type User struct {
	ID          string    `json:"id"`
	Email       string    `json:"email"`
	Name        string    `json:"name"`
	Role        string    `json:"role"`
	Transcripts bool      `json:"transcripts" doc:"May read transcripts and recordings."`
	Calls       bool      `json:"calls" doc:"May have agents place calls."`
	Disabled    bool      `json:"disabled"`
	Created     time.Time `json:"created"`
	Password    string    `json:"-"` // a hash, or empty
	Subject     string    `json:"-"` // at the single sign-on provider
}

const selectUsers = `SELECT id, email, name, role, transcripts, disabled, password, subject, created_at, calls FROM users `

func scanUser(rows *sql.Rows) (User, error) {
	var u User
	var created int64
	err := rows.Scan(&u.ID, &u.Email, &u.Name, &u.Role, &u.Transcripts, &u.Disabled, &u.Password, &u.Subject, &created, &u.Calls)
	u.Created = time.UnixMilli(created)
	return u, err
}

// List returns every user, by name.
func (us Users) List(ctx context.Context) ([]User, error) {
	return query(ctx, us.db, scanUser, selectUsers+`ORDER BY name, email`)
}

// Get returns the user with an id.
func (us Users) Get(ctx context.Context, id string) (User, error) {
	return firstRow(query(ctx, us.db, scanUser, selectUsers+`WHERE id = $1`, text(id)))
}

// ByEmail returns the user with an address, which is in lower case.
func (us Users) ByEmail(ctx context.Context, email string) (User, error) {
	return firstRow(query(ctx, us.db, scanUser, selectUsers+`WHERE email = $1`, text(email)))
}

// Add returns ErrConflict if the address is taken.
func (us Users) Add(ctx context.Context, u User) error { return addUser(ctx, us.db, u) }

func addUser(ctx context.Context, db executor, u User) error {
	return affect(ctx, db, ErrConflict, `INSERT INTO users VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING`,
		u.ID, text(u.Email), text(u.Name), u.Role, u.Transcripts, u.Disabled, u.Password, text(u.Subject), u.Created.UnixMilli(), u.Calls)
}

// AddFirst uses up every first-start link. It returns ErrConflict if they have been used.
func (us Users) AddFirst(ctx context.Context, u User) error {
	return us.db.transact(ctx, func(tx *sql.Tx) error {
		if err := affect(ctx, tx, ErrConflict, `DELETE FROM credentials WHERE kind = $1`, SetupLink); err != nil {
			return err
		}
		return addUser(ctx, tx, u)
	})
}

// Update saves a user's name, role and permissions, and the hash of a new password unless that is empty. It changes all of them or none.
// Disabling a user ends their sessions, tokens and reset links for good.
func (us Users) Update(ctx context.Context, u User, newPassword string) error {
	return us.transactKeepingAdministrator(ctx, func(tx *sql.Tx) error {
		// A user who is being enabled may have some too: format 1 kept them, and a sign-in can race with the disabling.
		_, err := tx.ExecContext(ctx, `DELETE FROM credentials WHERE owner = $1 AND kind IN ($2, $3, $4)
			AND EXISTS (SELECT 1 FROM users WHERE id = $1 AND (disabled OR $5))`, u.ID, Session, APIToken, ResetLink, u.Disabled)
		if err == nil && newPassword != "" {
			err = setPassword(ctx, tx, u.ID, newPassword)
		}
		if err != nil {
			return err
		}
		return affect(ctx, tx, ErrNotFound, `UPDATE users SET name = $2, role = $3, transcripts = $4, disabled = $5, calls = $6 WHERE id = $1`,
			u.ID, text(u.Name), u.Role, u.Transcripts, u.Disabled, u.Calls)
	})
}

// SetPassword saves the hash of a new password, and ends the user's sessions and reset links.
func (us Users) SetPassword(ctx context.Context, id, hash string) error {
	return us.db.transact(ctx, func(tx *sql.Tx) error { return setPassword(ctx, tx, id, hash) })
}

func setPassword(ctx context.Context, tx *sql.Tx, id, hash string) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM credentials WHERE owner = $1 AND kind IN ($2, $3)`, id, Session, ResetLink); err != nil {
		return err
	}
	return affect(ctx, tx, ErrNotFound, `UPDATE users SET password = $2 WHERE id = $1`, id, hash)
}

// BindSubject ties a user to one account at the single sign-on provider. It returns ErrConflict if they are tied to another.
func (us Users) BindSubject(ctx context.Context, id, subject string) error {
	return affect(ctx, us.db, ErrConflict, `UPDATE users SET subject = $2 WHERE id = $1 AND (subject = '' OR subject = $2)`, id, text(subject))
}

// Delete removes a user with their sessions, tokens and pins.
func (us Users) Delete(ctx context.Context, id string) error {
	return us.transactKeepingAdministrator(ctx, func(tx *sql.Tx) error {
		for _, table := range []string{"credentials", "pins"} {
			if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE owner = $1`, id); err != nil {
				return err
			}
		}
		return affect(ctx, tx, ErrNotFound, `DELETE FROM users WHERE id = $1`, id)
	})
}

// transactKeepingAdministrator is transact for a change that is undone, with ErrLastAdministrator, if it leaves no enabled administrator.
func (us Users) transactKeepingAdministrator(ctx context.Context, work func(*sql.Tx) error) error {
	return us.db.transact(ctx, func(tx *sql.Tx) error {
		// The lock on this row keeps two administrators from removing each other at once.
		if _, err := tx.ExecContext(ctx, `UPDATE studio SET seeded = seeded`); err != nil {
			return err
		}
		if err := work(tx); err != nil {
			return err
		}
		return affect(ctx, tx, ErrLastAdministrator, `UPDATE users SET role = role WHERE role = $1 AND NOT disabled`, Administrator)
	})
}
