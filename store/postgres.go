package store

import (
	"context"
	"errors"
	"net"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// silenceTime is how long a gateway that is stopping waits for PostgreSQL to answer a ping.
	silenceTime = 3 * time.Second
	pingPause   = 250 * time.Millisecond
)

var errDisconnected = errors.New("the database did not answer while the gateway was stopping")

func (d *database) openPostgres(address string) error {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return err
	}
	var connected context.Context
	connected, d.disconnect = context.WithCancel(context.Background())
	dial := config.DialFunc
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		if connected.Err() != nil {
			return nil, errDisconnected
		}
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(connected, cancel)()
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return closableConn{conn, context.AfterFunc(connected, func() { conn.Close() })}, nil
	}
	d.DB = stdlib.OpenDB(*config)
	d.writer = d.DB
	return nil
}

// closableConn is a connection that database.disconnect closes.
type closableConn struct {
	net.Conn
	forget func() bool
}

func (c closableConn) Close() error {
	c.forget()
	return c.Conn.Close()
}

// DisconnectIfSilent pings PostgreSQL until ctx ends. If a ping goes unanswered it closes all connections for
// good, so that the rest of a shutdown fails at once, where each of its steps would wait for its own timeout.
func (s *Store) DisconnectIfSilent(ctx context.Context) {
	for s.db.postgres && ctx.Err() == nil {
		silence := time.AfterFunc(silenceTime, s.db.disconnect)
		_ = s.db.PingContext(ctx) // a server that refuses is quick about it, and may yet come back
		if !silence.Stop() {
			s.db.log.Warn("the database does not answer; stopping without it")
			return
		}
		select {
		case <-time.After(pingPause):
		case <-ctx.Done():
		}
	}
}
