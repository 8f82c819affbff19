package stt

import (
	"context"
	"sync"
	"time"

	"trunkline/internal/capped"
	"trunkline/internal/failover"
)

// link is an open stream, and how much of the current utterance it has been given.
type link struct {
	provider int
	stream   Stream
	opened   time.Time

	serial    int // of the utterance begun on the stream, or 0
	written   int // pieces
	unflushed int // bytes
	// asked holds the call's count of flushes at each of the stream's. They
	// differ because flushes that are waiting together are sent as one.
	asked []int

	mu     sync.Mutex
	latest Result // results are cumulative, so only the last one matters
	fresh  bool
}

func (c *Chain) open(ctx context.Context, provider int, options Options, wake func()) (*link, error) {
	opening, cancel := context.WithTimeout(ctx, c.list.Timeout(provider))
	defer cancel()
	k := &link{provider: provider, opened: time.Now()}
	stream, err := c.providers[provider].Open(opening, options, func(r Result) {
		k.post(r)
		wake()
	})
	if err != nil && time.Since(k.opened) >= c.list.Timeout(provider) {
		err = failover.ErrStalled
	}
	if err != nil {
		return nil, err
	}
	k.stream = stream
	return k, nil
}

// maxTranscript, in bytes, is several times what anybody says in MaxUtterance.
const maxTranscript = 256 << 10

func (k *link) post(r Result) {
	if len(r.Text) > maxTranscript {
		r = Result{Err: capped.ErrTooLarge}
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.latest.Err == nil {
		k.latest, k.fresh = r, true
	}
}

func (k *link) take() (Result, bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	fresh := k.fresh
	k.fresh = false
	return k.latest, fresh
}

// send brings the stream up to date with the call. It returns whether it
// flushed, and how many bytes it had written since the flush before.
func (k *link) send(s spoken) (flushed bool, backlog int) {
	if k.serial != s.serial {
		k.end()
		k.serial = s.serial
		if s.serial != 0 {
			k.stream.Begin(s.serial, s.expect)
		}
	}
	if s.flushes > k.counted(len(k.asked)) {
		k.write(s.pieces[:s.flushedAt])
		k.stream.Flush()
		flushed, backlog = true, k.unflushed
		k.asked, k.unflushed = append(k.asked, s.flushes), 0
	}
	k.write(s.pieces)
	return flushed, backlog
}

func (k *link) end() {
	if k.serial != 0 {
		k.stream.End()
	}
	k.serial, k.written, k.unflushed, k.asked = 0, 0, 0, nil
}

func (k *link) write(pieces [][]byte) {
	for ; k.written < len(pieces); k.written++ {
		k.stream.Write(pieces[k.written])
		k.unflushed += len(pieces[k.written])
	}
}

// counted turns a count of the stream's flushes into a count of the call's.
func (k *link) counted(flushes int) int {
	if flushes == 0 {
		return 0
	}
	return k.asked[flushes-1]
}
