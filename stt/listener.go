package stt

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"trunkline/internal/wake"
)

// Listener recognises one call's utterances, and replays the current one to
// the next provider when one fails. Only Close blocks.
type Listener struct {
	maxBytes int
	pause    atomic.Int64
	wake     chan struct{}
	cancel   context.CancelFunc
	done     chan struct{}

	mu    sync.Mutex
	begun int // utterances so far
	input utteranceInput
}

// utteranceInput is what the call has given of the current utterance. Its zero value stands for none.
type utteranceInput struct {
	serial    int // counts from 1, whatever numbers the call uses
	utterance int
	expect    Expect
	pieces    [][]byte // of audio; only ever appended to, so a copy of the slice stays valid
	bytes     int
	flushes   int
	flushedAt int   // pieces before the last flush
	early     []int // the flushes, counted from 1, that came inside speech
	voiced    time.Duration
}

// Listen starts a listener, which connects in the background and stays
// connected until Close or the end of ctx. It calls deliver, which must be
// quick, from its own goroutine. A result may still come just after its
// utterance has ended.
func (c *Chain) Listen(ctx context.Context, options Options, deliver func(Result)) *Listener {
	ctx, cancel := context.WithCancel(ctx)
	l := &Listener{
		maxBytes: int(MaxUtterance/options.Format.Duration(options.Format.FrameBytes())) * options.Format.FrameBytes(),
		wake:     make(chan struct{}, 1),
		cancel:   cancel,
		done:     make(chan struct{}),
	}
	list := c.speaking(options.Language)
	if first, ok := list.First(); ok {
		l.pause.Store(int64(c.providers[first].Pause()))
	}
	r := &driver{chain: c, list: list, listener: l, options: options, deliver: deliver}
	go func() {
		defer close(l.done)
		r.run(ctx)
	}()
	return l
}

// Begin starts an utterance, and ends the one before.
func (l *Listener) Begin(utterance int, expect Expect) {
	l.mu.Lock()
	l.begun++
	l.input = utteranceInput{serial: l.begun, utterance: utterance, expect: expect}
	l.mu.Unlock()
	l.signal()
}

// Write adds audio, which nobody may change afterwards, to the utterance. Outside an utterance it does nothing.
func (l *Listener) Write(audio []byte) {
	l.mu.Lock()
	if s := &l.input; s.serial != 0 && len(audio) > 0 && s.bytes+len(audio) <= l.maxBytes {
		s.pieces, s.bytes = append(s.pieces, slices.Clip(audio)), s.bytes+len(audio)
	}
	l.mu.Unlock()
	l.signal()
}

// Flush asks for the settled words of all audio so far; the utterance goes on.
// A Result that counts this flush, or one with Err, follows unless the
// utterance ends first. voiced is how much of the utterance sounded like speech.
func (l *Listener) Flush(voiced time.Duration) {
	l.mu.Lock()
	if s := &l.input; s.serial != 0 {
		s.flushes++
		s.flushedAt, s.voiced = len(s.pieces), voiced
	}
	l.mu.Unlock()
	l.signal()
}

// Mend says that speech went on so soon after the last flush that it may have cut a word.
func (l *Listener) Mend() {
	l.mu.Lock()
	if s := &l.input; s.flushes > 0 {
		s.early = append(s.early, s.flushes)
	}
	l.mu.Unlock()
	l.signal()
}

// End finishes the utterance and frees its audio.
func (l *Listener) End() {
	l.mu.Lock()
	l.input = utteranceInput{}
	l.mu.Unlock()
	l.signal()
}

// Pause returns the shortest silence that is worth a flush with the provider in use.
func (l *Listener) Pause() time.Duration { return time.Duration(l.pause.Load()) }

// Close disconnects, and waits until deliver will not be called again.
func (l *Listener) Close() {
	l.cancel()
	<-l.done
}

func (l *Listener) snapshot() utteranceInput {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.input
}

func (l *Listener) signal() { wake.Up(l.wake) }
