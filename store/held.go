package store

import (
	"bytes"
	"cmp"
	"database/sql/driver"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// heldFiles, in the data folder, have the records of gateways that stopped while the database was away.
const heldFiles = "held-*.records"

// rememberBacklogs is how long the database knows which of a stopped gateway's writes it has had.
const rememberBacklogs = 365 * 24 * time.Hour

// heldWrite is a write with its arguments worked out.
type heldWrite struct {
	Statement string
	Args      []any
	// Backlog and Number are the id of the backlog that queued it, and its place there. Format 1 has neither.
	Backlog string
	Number  int64
}

// Hold moves the records that Run could not write into a sealed file, for Resume.
func (b *Backlog) Hold() error {
	writes := b.writes
	if len(writes) == 0 {
		return nil
	}
	if err := b.hold(writes); err != nil {
		return fmt.Errorf("%d records are lost, since neither the database nor the data folder takes them: %w", len(writes), err)
	}
	b.db.log.Warn("the database is away; the records that waited are in the data folder until the next start", "records", len(writes))
	return nil
}

func (b *Backlog) hold(writes []write) error {
	held := make([]heldWrite, len(writes))
	for i, w := range writes {
		held[i] = heldWrite{Statement: w.statement, Backlog: b.id, Number: b.removed + int64(i)}
		for _, arg := range w.args {
			value, _ := driver.DefaultParameterConverter.ConvertValue(arg) // a value that cannot be converted becomes NULL, which the database may then reject
			held[i].Args = append(held[i].Args, value)
		}
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(held); err != nil {
		return err
	}
	path := filepath.Join(b.db.dir, strings.Replace(heldFiles, "*", b.id, 1))
	return createFile(path, bytes.NewReader(b.keys.seal(encoded.Bytes())))
}

// Resume writes the records that Hold left. A file that cannot be written yet stays for the next start.
func (b *Backlog) Resume() error {
	entries, _ := os.ReadDir(b.db.dir) // with PostgreSQL there may be no folder yet
	var problems []error
	for _, entry := range entries {
		if held, _ := filepath.Match(heldFiles, entry.Name()); held {
			if err := b.resume(filepath.Join(b.db.dir, entry.Name())); err != nil {
				problems = append(problems, fmt.Errorf("%s: %w", entry.Name(), err))
			}
		}
	}
	_, err := b.db.Exec(`DELETE FROM backlogs WHERE written_at < $1`, time.Now().Add(-rememberBacklogs).UnixMilli())
	return errors.Join(append(problems, err)...)
}

func (b *Backlog) resume(path string) error {
	sealed, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	encoded, err := b.keys.unseal(sealed)
	if err != nil {
		return err
	}
	var held []heldWrite
	if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&held); err != nil {
		return err
	}
	earlier := newBacklog(b.db, b.keys)
	for i, w := range held {
		if i == 0 {
			earlier.id, earlier.removed = cmp.Or(w.Backlog, hashSecret(string(sealed))), w.Number
		}
		earlier.writes = append(earlier.writes, write{w.Statement, w.Args})
	}
	if err := earlier.flush(); err != nil {
		return err
	}
	b.db.log.Info("the records held since the last stop are written", "records", len(held))
	return os.Remove(path)
}
