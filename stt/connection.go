package stt

import (
	"context"
	"slices"
	"sync"
	"time"

	"trunkline/internal/capped"
	"trunkline/internal/failover"
)

// connection is an open stream, and how much of the current utterance it has been given.
type connection struct {
	provider int
	stream   Stream
	opened   time.Time

	serial    int // of the utterance begun on the stream, or 0
	written   int // pieces
	unflushed int // bytes
	// asked holds the call's count of flushes at each of the stream's. They
	// differ because flushes that are waiting together are sent as one.
	asked     []int
	flushedAt time.Time
	mended    int // the call's count of flushes at the last one that was mended

	mu     sync.Mutex
	latest Result // results are cumulative, so only the last one matters
	fresh  bool
}

func (c *Chain) open(ctx context.Context, provider int, options Options, wake func()) (*connection, error) {
	timeout := c.list.Timeout(provider)
	if connector, ok := c.providers[provider].Recognizer.(Connector); ok {
		timeout += connector.ConnectTime()
	}
	options.bill = func(audio time.Duration) { c.billed[provider].Add(int64(audio)) }
	opening, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	conn := &connection{provider: provider, opened: time.Now()}
	stream, err := c.providers[provider].Open(opening, options, func(r Result) {
		conn.post(r)
		wake()
	})
	if err != nil && time.Since(conn.opened) >= timeout {
		err = failover.ErrStalled
	}
	if err != nil {
		return nil, err
	}
	conn.stream = stream
	return conn, nil
}

// maxTranscript, in bytes, is several times what anybody says in MaxUtterance.
const maxTranscript = 256 << 10

func (conn *connection) post(r Result) {
	if len(r.Text) > maxTranscript || slices.ContainsFunc(r.Alternatives[:], func(text string) bool { return len(text) > maxTranscript }) {
		r = Result{Err: capped.ErrTooLarge}
	}
	conn.mu.Lock()
	defer conn.mu.Unlock()
	if conn.latest.Err == nil {
		conn.latest, conn.fresh = r, true
	}
}

func (conn *connection) take() (Result, bool) {
	conn.mu.Lock()
	defer conn.mu.Unlock()
	fresh := conn.fresh
	conn.fresh = false
	return conn.latest, fresh
}

// send brings the stream up to date with the call. It returns whether it
// flushed, and how many bytes it had written since the flush before.
func (conn *connection) send(s utteranceInput) (flushed bool, backlog int) {
	if conn.serial != s.serial {
		conn.end()
		conn.serial = s.serial
		if s.serial != 0 {
			conn.stream.Begin(s.serial, s.expect)
		}
	}
	conn.mend(s)
	if s.flushes > conn.counted(len(conn.asked)) {
		conn.write(s.pieces[:s.flushedAt])
		conn.stream.Flush()
		flushed, backlog = true, conn.unflushed
		conn.asked, conn.unflushed = append(conn.asked, s.flushes), 0
		conn.flushedAt = time.Now()
		conn.mend(s)
	}
	conn.write(s.pieces)
	return flushed, backlog
}

// mend undoes the stream's last flush if it came inside speech.
func (conn *connection) mend(s utteranceInput) {
	mender, ok := conn.stream.(Mender)
	last := conn.counted(len(conn.asked))
	if ok && last > conn.mended && slices.Contains(s.early, last) {
		conn.mended = last
		mender.Mend()
	}
}

// slowToMend reports whether an answer that arrives now was held up by audio that was sent again.
func (conn *connection) slowToMend() bool {
	const promptAnswer = 500 * time.Millisecond
	return conn.mended > 0 && time.Since(conn.flushedAt) > promptAnswer
}

// timeLeft returns the time until the stream expires, or false if there is none that does.
func (conn *connection) timeLeft() (time.Duration, bool) {
	if conn == nil {
		return 0, false
	}
	expirer, ok := conn.stream.(Expirer)
	if !ok {
		return 0, false
	}
	return time.Until(expirer.Expires()), true
}

func (conn *connection) end() {
	if conn.serial != 0 {
		conn.stream.End()
	}
	conn.serial, conn.written, conn.unflushed, conn.mended, conn.asked = 0, 0, 0, 0, nil
}

func (conn *connection) write(pieces [][]byte) {
	for ; conn.written < len(pieces); conn.written++ {
		conn.stream.Write(pieces[conn.written])
		conn.unflushed += len(pieces[conn.written])
	}
}

// counted turns a count of the stream's flushes into a count of the call's.
func (conn *connection) counted(flushes int) int {
	if flushes == 0 {
		return 0
	}
	return conn.asked[flushes-1]
}
