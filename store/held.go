package store

import (
	"bytes"
	"database/sql/driver"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// heldFiles, in the data folder, have the records of gateways that stopped while the database was away.
const heldFiles = "held-*.records"

// heldWrite is a write with its arguments worked out.
type heldWrite struct {
	Statement string
	Args      []any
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
		held[i].Statement = w.statement
		for _, arg := range w.args {
			value, _ := driver.DefaultParameterConverter.ConvertValue(arg) // the database judges the nil that stands for a bad one
			held[i].Args = append(held[i].Args, value)
		}
	}
	var encoded bytes.Buffer
	if err := errors.Join(gob.NewEncoder(&encoded).Encode(held), os.MkdirAll(b.db.dir, 0o700)); err != nil {
		return err
	}
	file, err := os.CreateTemp(b.db.dir, heldFiles)
	if err != nil {
		return err
	}
	_, err = file.Write(b.keys.seal(encoded.Bytes()))
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		os.Remove(file.Name())
	}
	return err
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
	return errors.Join(problems...)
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
	for _, w := range held {
		b.add(w.Statement, w.Args...)
	}
	if err := b.flush(); err != nil {
		return err
	}
	b.db.log.Info("the records held since the last stop are written", "records", len(held))
	return os.Remove(path)
}
