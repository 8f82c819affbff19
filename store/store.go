// Package store keeps Trunkline's data in SQLite or PostgreSQL, with the same SQL for both.
// A Store hands out one small type for each subject. Records of conversations are queued in
// the Backlog, and the goroutine that calls Run writes them in batches, so that no call waits for the database.
package store

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
)

// Store is an open database, divided by subject.
type Store struct {
	// The studio.
	Users       Users
	Credentials Credentials
	Changes     Changes
	Agents      Agents
	Versions    Versions
	Routes      Routes
	Secrets     Secrets
	Knowledge   Knowledge
	Trials      Trials

	// Conversations, and what is made of them.
	Records    Records
	Recordings Recordings
	Traces     Traces
	Chats      Chats
	Leads      Leads
	Desk       Desk
	Curation   Curation
	Analytics  Analytics
	Erasure    Erasure
	Index      Index
	Reviews    Reviews
	Verdicts   Verdicts

	Attachments Attachments
	Lists       Lists
	Threads     Threads
	Mailboxes   Mailboxes

	OutboundCalls OutboundCalls

	// What running gateways share.
	Backlog      *Backlog
	Outbox       Outbox
	Queues       Queues
	Counters     Counters
	Nodes        Nodes
	Notices      Notices
	Certificates Certificates

	db   *database
	keys *keyring
}

// Location says where the data is, and how it is encrypted.
type Location struct {
	Dir      string // the data folder
	Postgres string // an address; empty for SQLite in Dir
	Key      string // as ParseKey takes it; empty for KeyFile in Dir, which a new database makes
}

// Open opens a database. It refuses one that was encrypted with another key.
func Open(ctx context.Context, at Location, log *slog.Logger) (*Store, error) {
	db, err := connect(ctx, at, log)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	var keys *keyring
	err = db.migrate(ctx, latest)
	if err == nil {
		keys, err = unlock(ctx, db, at.Key)
	}
	if err == nil && keys.rotation == rotationUnfinished {
		err = errRotating
	}
	if err != nil {
		db.Close()
		return nil, fmt.Errorf("open the database: %w", err)
	}
	return newStore(db, keys), nil
}

// OpenSQLite opens the database in a data folder with the key that is there, and creates all three if need be.
func OpenSQLite(ctx context.Context, dir string, log *slog.Logger) (*Store, error) {
	return Open(ctx, Location{Dir: dir}, log)
}

func newStore(db *database, keys *keyring) *Store {
	backlog := newBacklog(db, keys)
	records := Records{db: db, keys: keys, backlog: backlog}
	recordings := Recordings{dir: db.dir, keys: keys}
	counters := Counters{db: db, keys: keys, backlog: backlog, own: &ownCounters{periods: map[int64]map[string]int64{}}}
	verdicts := Verdicts{db: db, keys: keys}
	commits := &group{db: db}
	return &Store{
		Users:       Users{db: db},
		Credentials: Credentials{db: db},
		Changes:     Changes{db: db},
		Agents:      Agents{db: db, keys: keys},
		Versions:    Versions{db: db},
		Routes:      Routes{db: db},
		Secrets:     Secrets{db: db, keys: keys},
		Knowledge:   Knowledge{db: db, backlog: backlog},
		Trials:      Trials{db: db, keys: keys},

		Records:    records,
		Recordings: recordings,
		Traces:     Traces{db: db, keys: keys, backlog: backlog},
		Chats:      Chats{db: db, keys: keys, records: records, group: commits},
		Leads:      Leads{db: db, keys: keys, backlog: backlog, counters: counters},
		Desk:       Desk{db: db, keys: keys, backlog: backlog},
		Curation:   Curation{db: db, records: records},
		Analytics:  Analytics{db: db, records: records},
		Reviews:    Reviews{db: db, verdicts: verdicts},
		Verdicts:   verdicts,
		Index:      Index{db: db, keys: keys},
		Erasure:    Erasure{db: db, keys: keys, backlog: backlog, records: records, recordings: recordings},

		Attachments: Attachments{db: db, keys: keys},
		Lists:       Lists{db: db, keys: keys, backlog: backlog},
		Threads:     Threads{db: db, keys: keys},
		Mailboxes:   Mailboxes{db: db},

		OutboundCalls: OutboundCalls{db: db, keys: keys},

		Backlog:      backlog,
		Outbox:       Outbox{db: db, keys: keys, backlog: backlog, group: commits},
		Queues:       Queues{db: db, keys: keys},
		Counters:     counters,
		Nodes:        Nodes{db: db, backlog: backlog, records: records},
		Notices:      Notices{db: db, keys: keys, backlog: backlog},
		Certificates: Certificates{db: db, keys: keys},

		db:   db,
		keys: keys,
	}
}

// Generation counts the changes to what nodes serve, such as published agents and routes.
func (s *Store) Generation(ctx context.Context) (n int64, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT generation FROM studio`).Scan(&n)
	return n, err
}

// Run writes queued records until ctx ends, and then once more. It keeps trying while the database is away.
func (s *Store) Run(ctx context.Context) error {
	var background sync.WaitGroup
	defer background.Wait()
	background.Go(func() { s.db.keepLogShort(ctx) })
	background.Go(func() { s.followRotation(ctx) })
	return s.Backlog.run(ctx)
}

// followRotation encrypts this node's recordings again, if the key was changed from another node's data folder.
func (s *Store) followRotation(ctx context.Context) {
	if len(s.keys.former) == 0 {
		return
	}
	if _, err := s.Recordings.reseal(ctx, func(string, int, int) {}); err != nil && ctx.Err() == nil {
		s.db.log.Error("some recordings are still encrypted with an earlier key; the next start tries again", "error", err)
	}
}

// Close closes the database. Run must have returned.
func (s *Store) Close() error { return s.db.Close() }
