package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Lists keeps named lists of addresses, such as the numbers that want no calls. It holds only a keyed hash of
// each, so a list can outlast the erasure of a caller, and can be asked about an address but not read out.
// An address must be given in one spelling each time, such as E.164 for a number.
type Lists struct {
	db      *database
	keys    *keyring
	backlog *Backlog
}

// Listing says why and when an address came onto a list.
type Listing struct {
	Source string // such as "caller" or "api"; it is not encrypted
	Added  time.Time
}

// Add puts an address on a list. One that is there already keeps its Listing.
func (ls Lists) Add(ctx context.Context, list, address string, l Listing) error {
	return ls.AddAll(ctx, list, []string{address}, l)
}

// AddAll is Add for many addresses, in one transaction.
func (ls Lists) AddAll(ctx context.Context, list string, addresses []string, l Listing) error {
	var writes []write
	for _, address := range addresses {
		writes = append(writes, ls.addition(list, address, l))
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return ls.db.commit(writes)
}

// Note is Add that does not block, and is written even if the database is away for a while.
func (ls Lists) Note(list, address string, l Listing) {
	ls.backlog.addAll([]write{ls.addition(list, address, l)})
}

const addToList = `INSERT INTO listed_addresses (list, hash, key_count, source, added_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`

func (ls Lists) addition(list, address string, l Listing) write {
	return write{addToList, []any{list, ls.hash(list, address), len(ls.keys.all()), text(l.Source), l.Added.UnixMilli()}}
}

// Remove takes an address off a list. It returns ErrNotFound if it was not there.
func (ls Lists) Remove(ctx context.Context, list, address string) error {
	return affect(ctx, ls.db.writer, ErrNotFound, `DELETE FROM listed_addresses WHERE list = $1 AND hash = $2`, list, ls.hash(list, address))
}

// Find returns an address's Listing, or ErrNotFound.
func (ls Lists) Find(ctx context.Context, list, address string) (Listing, error) {
	return firstRow(query(ctx, &ls.db.reads, func(rows *sql.Rows) (l Listing, err error) {
		var added int64
		err = rows.Scan(&l.Source, &added)
		l.Added = time.UnixMilli(added)
		return l, err
	}, `SELECT source, added_at FROM listed_addresses WHERE list = $1 AND hash = $2`, list, ls.hash(list, address)))
}

// Has reports whether an address is on a list.
func (ls Lists) Has(ctx context.Context, list, address string) (bool, error) {
	_, err := ls.Find(ctx, list, address)
	if errors.Is(err, ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

// Count returns how many addresses a list has.
func (ls Lists) Count(ctx context.Context, list string) (int, error) {
	return firstRow(query(ctx, ls.db, scanValue[int], `SELECT COUNT(*) FROM listed_addresses WHERE list = $1`, list))
}

func (ls Lists) hash(list, address string) string {
	return ls.keys.hashOnward("list "+list+" "+address, 0)
}

// hashOnward hashes a text under each key that the database has had, oldest first, leaving out the first few.
// A new key can thus be applied to a stored hash, whose text is not known.
func (k *keyring) hashOnward(text string, skipped int) string {
	keys := k.all()
	for _, key := range slices.Backward(keys[:len(keys)-skipped]) {
		text = keyedHash(key, text)
	}
	return text
}

// rehash applies the newest keys to the hashes of hashOnward that lack them.
func rehash(ctx context.Context, db *database, keys *keyring) error {
	for table, index := range map[string]string{"listed_addresses": "list", "threads": "conversation"} {
		if err := rehashTable(ctx, db, keys, table, index); err != nil {
			return fmt.Errorf("hash %s again: %w", table, err)
		}
	}
	return nil
}

// rehashTable finds each row by its hash, and by a column that comes first in an index.
func rehashTable(ctx context.Context, db *database, keys *keyring, table, index string) error {
	keyCount := len(keys.all())
	for {
		writes, err := query(ctx, db, func(rows *sql.Rows) (write, error) {
			var indexed, hash string
			var applied int
			err := rows.Scan(&indexed, &hash, &applied)
			return write{`UPDATE ` + table + ` SET hash = $3, key_count = $4 WHERE ` + index + ` = $1 AND hash = $2`,
				[]any{indexed, hash, keys.hashOnward(hash, applied), keyCount}}, err
		}, `SELECT `+index+`, hash, key_count FROM `+table+` WHERE key_count < $1 LIMIT $2`, keyCount, 20*resealBatch)
		if len(writes) == 0 {
			return err
		}
		if err := db.commit(writes); err != nil {
			return err
		}
	}
}
