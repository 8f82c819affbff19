package queue

import (
	"encoding/json"
	"maps"
	"slices"
)

// Board is every queue, operator and ticket. One that a Dispatcher has handed out for reading never changes.
type Board struct {
	queues  table[Queue]
	seats   table[seat]
	tickets table[Ticket]
}

// NewBoard returns an empty board.
func NewBoard() *Board {
	return &Board{queues: newTable[Queue]('q'), seats: newTable[seat]('o'), tickets: newTable[Ticket]('t')}
}

func (b *Board) clone() *Board {
	return &Board{queues: b.queues.clone(), seats: b.seats.clone(), tickets: b.tickets.clone()}
}

func (b *Board) changed() bool {
	return len(b.queues.dirty)+len(b.seats.dirty)+len(b.tickets.dirty) > 0
}

// changes returns the entries that were put or removed since the clone. A removed one is nil.
func (b *Board) changes() map[string][]byte {
	entries := map[string][]byte{}
	b.queues.write(entries)
	b.seats.write(entries)
	b.tickets.write(entries)
	return entries
}

// load takes all entries of the database, in which one that the board has already is nil.
func (b *Board) load(entries map[string][]byte) {
	b.queues.read(entries)
	b.seats.read(entries)
	b.tickets.read(entries)
}

// table holds one kind of entry. Clones share its rows, so a row is replaced and never changed, maps and slices included.
type table[T any] struct {
	prefix byte // of its entries' keys
	rows   map[string]*T
	dirty  map[string]bool
}

func newTable[T any](prefix byte) table[T] {
	return table[T]{prefix, map[string]*T{}, map[string]bool{}}
}

func (t table[T]) clone() table[T] { return table[T]{t.prefix, maps.Clone(t.rows), map[string]bool{}} }

func (t table[T]) get(id string) (row T, ok bool) {
	if found := t.rows[id]; found != nil {
		return *found, true
	}
	return row, false
}

func (t table[T]) put(id string, row T) { t.rows[id], t.dirty[id] = &row, true }

func (t table[T]) remove(id string) {
	if t.rows[id] != nil {
		delete(t.rows, id)
		t.dirty[id] = true
	}
}

// sorted returns the rows in order of id.
func (t table[T]) sorted() []T {
	rows := make([]T, 0, len(t.rows))
	for _, id := range slices.Sorted(maps.Keys(t.rows)) {
		rows = append(rows, *t.rows[id])
	}
	return rows
}

func (t table[T]) write(entries map[string][]byte) {
	for id := range t.dirty {
		var body []byte
		if row := t.rows[id]; row != nil {
			body, _ = json.Marshal(row) // plain data cannot fail
		}
		entries[string(t.prefix)+id] = body
	}
}

func (t table[T]) read(entries map[string][]byte) {
	maps.DeleteFunc(t.rows, func(id string, _ *T) bool {
		_, kept := entries[string(t.prefix)+id]
		return !kept
	})
	for key, body := range entries {
		if key[0] != t.prefix || body == nil {
			continue
		}
		if row := new(T); json.Unmarshal(body, row) == nil {
			t.rows[key[1:]] = row
		}
	}
}
