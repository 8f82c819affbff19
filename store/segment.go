package store

import (
	"encoding/binary"
	"hash/crc32"
	"iter"
	"strings"
	"time"
)

// The search index is a row of segments. Each is an inverted index of segmentSize conversations, which it knows by their slots.
// Its terms are spread over shards, so that a search decrypts only a small part of it.
const (
	segmentSize = 2048
	wordShards  = 64
	// factShard holds the terms that begin with factMark. They stand for a conversation's agent, outcome and so on.
	factShard = wordShards
	factMark  = "="
)

func shardOf(term string) int {
	if strings.HasPrefix(term, factMark) {
		return factShard
	}
	return int(crc32.ChecksumIEEE([]byte(term)) % wordShards)
}

// searchKey stands for a conversation in the index: its start, and then some bits of a hash of its id. Keys sort by time.
type searchKey int64

const idBits = 21

func keyOf(id string, started time.Time) searchKey {
	return searchKey(started.UnixMilli()<<idBits | int64(crc32.ChecksumIEEE([]byte(id))%(1<<idBits)))
}

// start is in Unix milliseconds.
func (k searchKey) start() int64 { return int64(k >> idBits) }

// directory holds the key in each slot of a segment. That of a deleted conversation is zero.
type directory []byte

const searchKeyBytes = 8

func (d directory) slots() int { return len(d) / searchKeyBytes }

func (d directory) key(slot int) searchKey {
	return searchKey(binary.LittleEndian.Uint64(d[slot*searchKeyBytes:]))
}

func (d directory) with(key searchKey) directory {
	return binary.LittleEndian.AppendUint64(d, uint64(key))
}

func (d directory) vacate(slot int) { clear(d[slot*searchKeyBytes:][:searchKeyBytes]) }

// slotList is ascending slots, each as its distance from the one before.
type slotList []byte

func newSlotList(slots []int) (list slotList) {
	last := 0
	for _, slot := range slots {
		list, last = binary.AppendUvarint(list, uint64(slot-last)), slot
	}
	return list
}

func (l slotList) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for slot, rest := 0, l; len(rest) > 0; {
			step, n := binary.Uvarint(rest)
			slot, rest = slot+int(step), rest[n:]
			if !yield(slot) {
				return
			}
		}
	}
}

// postings is the content of a shard: terms and their slots, each after its length.
// Lengths need no check, because decryption authenticates them.
type postings []byte

func (p postings) with(term []byte, slots slotList) postings {
	for _, field := range [][]byte{term, slots} {
		p = append(binary.AppendUvarint(p, uint64(len(field))), field...)
	}
	return p
}

func (p postings) all() iter.Seq2[[]byte, slotList] {
	return func(yield func([]byte, slotList) bool) {
		for rest := p; len(rest) > 0; {
			var fields [2][]byte
			for i := range fields {
				length, n := binary.Uvarint(rest)
				fields[i], rest = rest[n:][:length], rest[n:][length:]
			}
			if !yield(fields[0], fields[1]) {
				return
			}
		}
	}
}

func (p postings) find(term string) slotList {
	for known, slots := range p.all() {
		if string(known) == term {
			return slots
		}
	}
	return nil
}

// without returns the postings of the slots that are still in a directory. A term that has none left is dropped.
func (p postings) without(vacated directory) (left postings) {
	var kept []int
	for term, slots := range p.all() {
		kept = kept[:0]
		for slot := range slots.all() {
			if vacated.key(slot) != 0 {
				kept = append(kept, slot)
			}
		}
		if len(kept) > 0 {
			left = left.with(term, newSlotList(kept))
		}
	}
	return left
}

// searchEntry is the terms of one conversation.
type searchEntry struct {
	id      string
	started time.Time
	terms   string // one a line
}

// invert makes a segment of entries.
func invert(entries []searchEntry) (keys directory, shards [factShard + 1]postings) {
	slots := map[string][]int{}
	for slot, entry := range entries {
		keys = keys.with(keyOf(entry.id, entry.started))
		for term := range strings.SplitSeq(entry.terms, "\n") {
			slots[term] = append(slots[term], slot)
		}
	}
	for term, list := range slots {
		shard := shardOf(term)
		shards[shard] = shards[shard].with([]byte(term), newSlotList(list))
	}
	return keys, shards
}
