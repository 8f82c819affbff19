package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// Notices carries messages between the nodes that share a PostgreSQL database.
type Notices struct {
	db      *database
	keys    *keyring
	backlog *Backlog
}

const noticeChannel = "trunkline"

// Notify tells every gateway, this one included, a short text that holds nothing secret. It does not block.
func (n Notices) Notify(notice string) {
	if n.db.postgres {
		n.backlog.add(notifyAll, notice)
	}
}

const notifyAll = `SELECT pg_notify('` + noticeChannel + `', $1)`

func (d *database) notify(ctx context.Context, db executor, notice string) (err error) {
	if d.postgres {
		_, err = db.ExecContext(ctx, notifyAll, notice)
	}
	return err
}

// Listen passes notices to hear until ctx ends or the connection breaks. The first is empty, and says that earlier ones were missed.
func (n Notices) Listen(ctx context.Context, hear func(notice string)) error {
	conn, err := n.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(raw any) error {
		session := raw.(*stdlib.Conn).Conn()
		err := listen(ctx, session, hear)
		return errors.Join(err, driver.ErrBadConn) // so that a listening connection is not pooled
	})
}

func listen(ctx context.Context, session *pgx.Conn, hear func(notice string)) error {
	if _, err := session.Exec(ctx, `LISTEN `+noticeChannel); err != nil {
		return err
	}
	hear("")
	for {
		notice, err := session.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		hear(notice.Payload)
	}
}

// SendPayload leaves encrypted content for one gateway to take, and gives all of them a notice.
func (n Notices) SendPayload(ctx context.Context, id string, content []byte, notice string) error {
	return n.db.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO parcels (id, sent_at, content) VALUES ($1, $2, $3)`, id, time.Now().UnixMilli(), n.keys.seal(content))
		if err != nil {
			return err
		}
		return n.db.notify(ctx, tx, notice)
	})
}

// TakePayload removes a payload and returns its content, or ErrNotFound.
func (n Notices) TakePayload(ctx context.Context, id string) ([]byte, error) {
	return firstRow(query(ctx, n.db, n.keys.scanSealed, `DELETE FROM parcels WHERE id = $1 RETURNING content`, id))
}
