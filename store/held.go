package store

import (
	"bytes"
	"cmp"
	"database/sql/driver"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// heldFiles, in the data folder, have the records that wait for the database. One backlog's names sort in the order of its writes.
const heldFiles = "held-*.records"

// unfinishedHeld ends the name of a file until it is whole, so that a crash leaves no half of one for Resume to read.
const unfinishedHeld = ".new"

// maxHeld is the most writes in one file, so that a try on a full disk fails cheaply.
const maxHeld = 10 * maxBatch

// rememberBacklogs is how long the database knows which of a stopped gateway's writes it has had.
const rememberBacklogs = 365 * 24 * time.Hour

// heldFile is one that a running backlog has made.
type heldFile struct {
	path   string
	writes int
}

// heldWrite is a write with its arguments worked out.
type heldWrite struct {
	Statement string
	Args      []any
	// Backlog and Number are the id of the backlog that queued it, and its place there. Format 1 has neither.
	Backlog string
	Number  int64
}

// Hold moves the records that Run could not write into sealed files, for Resume.
func (b *Backlog) Hold() error {
	if err := b.hold(); err != nil {
		return fmt.Errorf("%d records are lost, since neither the database nor the data folder takes them: %w", b.queued(), err)
	}
	if waiting := b.Stats().Waiting; waiting > 0 {
		b.db.log.Warn("the database is away; the records that waited are in the data folder until the next start", "records", waiting)
	}
	return nil
}

// hold moves the queue into files, where it outlasts a crash and takes no memory.
func (b *Backlog) hold() error {
	b.holding.Lock()
	defer b.holding.Unlock()
	b.mu.Lock()
	writes := b.writes
	b.mu.Unlock()
	for part := range slices.Chunk(writes, maxHeld) {
		path := filepath.Join(b.db.dir, strings.Replace(heldFiles, "*", fmt.Sprintf("%s-%019d", b.id, b.removed), 1))
		if err := b.writeHeld(path, part); err != nil {
			return err
		}
		b.removed += int64(len(part))
		b.mu.Lock()
		clear(b.writes[:len(part)])
		b.writes, b.held = b.writes[len(part):], append(b.held, heldFile{path, len(part)})
		b.mu.Unlock()
	}
	return nil
}

func (b *Backlog) writeHeld(path string, writes []write) error {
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
	unfinished := path + unfinishedHeld
	os.Remove(unfinished) // an earlier try may have failed to move it
	if err := createFile(unfinished, bytes.NewReader(b.keys.seal(encoded.Bytes()))); err != nil {
		return err
	}
	return moveFile(unfinished, path)
}

func (b *Backlog) queued() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.writes)
}

// catchUp writes the backlog's own files and then its queue, which keeps the writes in order.
func (b *Backlog) catchUp() error {
	for more := true; more; {
		var err error
		more, err = b.writeOldest()
		if err != nil {
			return err
		}
		if more && b.queued() > maxBacklog/2 {
			_ = b.hold() // after a long outage, new records could fill the queue before their turn; if this fails they stay there
		}
	}
	return nil
}

// writeOldest writes the first of the backlog's files, and reports that there may be more. With no file, it writes the queue.
func (b *Backlog) writeOldest() (more bool, err error) {
	b.holding.Lock()
	defer b.holding.Unlock()
	if len(b.held) == 0 {
		return false, b.flush()
	}
	file := b.held[0]
	err = b.resume(file.path)
	damaged := IsDamaged(err)
	if damaged {
		b.db.log.Error("a file of held records is damaged, and they are lost", "file", file.path, "lost", file.writes)
		err = nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state.Failing = err != nil
	if err == nil {
		b.held = b.held[1:]
	}
	if damaged {
		b.state.Rejected += uint64(file.writes)
	}
	return true, err
}

// Resume writes the records that earlier gateways have left. Files that cannot be written yet stay for the next start.
func (b *Backlog) Resume() error {
	entries, _ := os.ReadDir(b.db.dir) // with PostgreSQL there may be no folder yet
	var problems []error
	written := 0
	for _, entry := range entries {
		if unfinished, _ := filepath.Match(heldFiles+unfinishedHeld, entry.Name()); unfinished {
			os.Remove(filepath.Join(b.db.dir, entry.Name()))
		}
		if held, _ := filepath.Match(heldFiles, entry.Name()); !held {
			continue
		}
		err := b.resume(filepath.Join(b.db.dir, entry.Name()))
		if err == nil {
			written++
			continue
		}
		problems = append(problems, fmt.Errorf("%s: %w", entry.Name(), err))
		if !IsDamaged(err) {
			break // once a later file is written, the database would take this one for done
		}
	}
	if written > 0 {
		b.db.log.Info("the records held since the last stop are written", "files", written)
	}
	_, err := b.db.Exec(`DELETE FROM backlogs WHERE written_at < $1`, time.Now().Add(-rememberBacklogs).UnixMilli())
	return errors.Join(append(problems, err)...)
}

// resume writes a file's records and removes it. One that is gone has been written by another gateway with the same data folder.
func (b *Backlog) resume(path string) error {
	earlier, err := b.readHeld(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	err = earlier.flush()
	b.mu.Lock()
	b.state.Rejected += earlier.state.Rejected
	b.mu.Unlock()
	if err != nil {
		return err
	}
	return os.RemoveAll(path)
}

// readHeld returns a file as the backlog that it was taken from.
func (b *Backlog) readHeld(path string) (*Backlog, error) {
	sealed, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	encoded, formerKey, err := b.keys.open(sealed)
	if err != nil {
		return nil, err
	}
	var held []heldWrite
	if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&held); err != nil {
		return nil, err
	}
	earlier := newBacklog(b.db, b.keys)
	for i, w := range held {
		if i == 0 {
			earlier.id, earlier.removed = cmp.Or(w.Backlog, hashSecret(string(sealed))), w.Number
		}
		if formerKey {
			w.rekey(b.keys)
		}
		earlier.writes = append(earlier.writes, write{w.Statement, w.Args})
	}
	return earlier, nil
}

// rekey does to a write what RotateKey has done to the tables since another node held it.
func (w heldWrite) rekey(keys *keyring) {
	if w.Statement == addToList {
		hash, _ := w.Args[1].(string)
		applied, _ := w.Args[2].(int64)
		w.Args[1], w.Args[2] = keys.hashOnward(hash, int(applied)), len(keys.all())
	}
	for i, arg := range w.Args {
		sealed, _ := arg.([]byte)
		plain, err := keys.unseal(sealed)
		if err != nil {
			continue
		}
		w.Args[i] = keys.seal(plain)
		// If the value is a caller, another argument is their keyed hash.
		for _, former := range keys.former {
			if at := slices.Index(w.Args, any((&keyring{key: former}).callerKey(string(plain)))); at >= 0 && len(plain) > 0 {
				w.Args[at] = keys.callerKey(string(plain))
			}
		}
	}
}
