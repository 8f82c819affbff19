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
	// The last entry was secure, and keys that run on from it are as secret as it was.
	spilling bool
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

// Key takes a key press.
func (t *Taker) Key(key byte) {
	k, listen := &t.keypad, t.expect.Listen
	gap := t.now - k.lastAt
	habit := k.unterminated && gap < listen.KeyGap && strings.IndexByte(listen.Terminator, key) >= 0
	k.lastAt, k.unterminated = t.now, false
	k.spilling = k.spilling && gap < spillGap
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
	case !listen.Keys || k.spilling && !listen.Secure:
		k.length = k.claimed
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
	n := bytes.IndexAny(keys, listen.Terminator)
	switch {
	case n >= 0 && n <= limit:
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
	k.spilling = listen.Secure
	t.emit(Event{Kind: Keyed, keys: n})
	t.giveFloor(false)
}
