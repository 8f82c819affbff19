package turn

import (
	"bytes"
	"strings"
	"time"
)

const (
	// maxKeys bounds the keys held, typed ahead or not. Further ones are dropped.
	maxKeys = 128
	// spillGap is the pause that separates surplus keys of a secure entry from the next entry.
	spillGap = 1200 * time.Millisecond
)

// keypad holds keys until they make an entry.
type keypad struct {
	buffer  [maxKeys]byte
	length  int
	claimed int // keys at the front that belong to events not yet returned
	lastAt  time.Duration
	// An entry that was complete by its length may still be followed by its terminator.
	unterminated bool
	// The last entry was secure and had no terminator, so keys that run on from it are as secret as it was.
	spilling   bool
	terminator string // the last entry's
}

func (k *keypad) waiting() []byte { return k.buffer[k.claimed:k.length] }

func (k *keypad) empty() bool { return k.claimed == k.length }

// remove takes the first n keys off the buffer and returns the entry that they make.
func (k *keypad) remove(n int) string {
	entry := string(k.buffer[:n])
	copy(k.buffer[:], k.buffer[n:k.length])
	k.length, k.claimed = k.length-n, k.claimed-n
	return entry
}

// dropSpill drops the keys that ran on from a secure entry, up to its terminator. Those after that are the next entry.
func (k *keypad) dropSpill() {
	keys := k.waiting()
	end := bytes.IndexAny(keys, k.terminator)
	if end < 0 {
		k.length = k.claimed
		return
	}
	k.length = k.claimed + copy(keys, keys[end+1:])
	k.spilling = false
}

// Key takes a key press.
func (t *Taker) Key(key byte) {
	k, listen := &t.keypad, t.expect.Listen
	gap := t.now - k.lastAt
	habit := k.unterminated && gap < listen.KeyGap && strings.IndexByte(k.terminator, key) >= 0
	k.lastAt, k.unterminated = t.now, false
	k.spilling = k.spilling && gap < spillGap && !habit
	ahead := t.floor == agents && (!t.reply.prompted || !listen.KeyBargeIn)
	if habit || k.length == maxKeys || ahead && !listen.TypeAhead {
		return
	}
	k.buffer[k.length] = key
	k.length++
}

// collectKeys makes an entry of the keys held, once it is known what the dialog wants.
func (t *Taker) collectKeys() {
	k, listen := &t.keypad, t.expect.Listen
	switch {
	case k.empty() || t.floor == yielding || t.floor == agents && !t.reply.prompted:
	case !listen.Keys:
		k.length = k.claimed
	case k.spilling && !listen.Secure:
		k.dropSpill()
		t.collectKeys()
	case t.floor == agents && listen.KeyBargeIn:
		t.closeUtterance()
		t.interrupt(false)
	case t.floor == callers:
		t.closeUtterance()
		t.completeEntry()
	}
}

func (t *Taker) completeEntry() {
	k, listen := &t.keypad, t.expect.Listen
	keys, limit := k.waiting(), listen.MaxKeys
	if t.expect.Length > 0 {
		limit = t.expect.Length
	}
	if strings.IndexByte(t.expect.Menu, keys[0]) >= 0 {
		limit = 1
	}
	n := bytes.IndexAny(keys, listen.Terminator)
	terminated := n >= 0 && n <= limit
	switch {
	case terminated:
		copy(keys[n:], keys[n+1:])
		k.length--
	case len(keys) >= limit:
		n, k.unterminated = limit, len(keys) == limit
	case t.now-k.lastAt >= listen.KeyGap:
		n = len(keys)
	default:
		return
	}
	k.claimed += n
	k.spilling, k.terminator = listen.Secure && !terminated, listen.Terminator
	t.emit(Event{Kind: Keyed, keys: n})
	t.giveFloor(false)
}
