package stt

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"trunkline/internal/failover"
)

// MaxUtterance is the most audio that one utterance holds. Later audio is dropped.
const MaxUtterance = 30 * time.Minute

// Provider is one link of a Chain.
type Provider struct {
	Name string // as in Config.Provider
	Recognizer
	// Timeout is how long the provider may take to connect, or to answer a flush. Zero gives the default.
	Timeout time.Duration
	// Speaks reports whether the provider recognises a language. Nil stands for every language.
	Speaks func(language string) bool
	// Price is what a minute of audio costs.
	Price float64
}

// Chain recognises speech with the first provider that works. It is safe for concurrent use.
type Chain struct {
	providers []Provider
	list      *failover.List
	billed    []atomic.Int64 // a time.Duration for each provider
}

// NewChain returns a chain of providers in failover order. It does not connect.
func NewChain(log *slog.Logger, providers ...Provider) *Chain {
	deadlines := failover.Deadlines{Usual: 1500 * time.Millisecond, Last: 5 * time.Second}
	entries := make([]failover.Entry, len(providers))
	for i, p := range providers {
		entries[i] = deadlines.Entry(p.Name, p.Timeout, i == len(providers)-1)
	}
	return &Chain{providers: providers, list: failover.NewList(log.With("service", "stt"), entries), billed: make([]atomic.Int64, len(providers))}
}

// Behind returns a chain for one call, in which a provider of the call's own comes before this chain's.
func (c *Chain) Behind(log *slog.Logger, first Provider) *Chain {
	return NewChain(log, append([]Provider{first}, c.providers...)...)
}

// Prepare implements [Preparer].
func (c *Chain) Prepare(ctx context.Context) (err error) {
	for _, p := range c.providers {
		err = errors.Join(err, prepare(ctx, p.Recognizer))
	}
	return err
}

// Transcribe returns the words of a whole recording.
func (c *Chain) Transcribe(ctx context.Context, audio []byte, options Options, expect Expect) (string, error) {
	length := options.Format.Duration(len(audio))
	if length > MaxUtterance {
		return "", fmt.Errorf("the recording is longer than %v", MaxUtterance)
	}
	answer := make(chan Result, 1)
	listener := c.Listen(ctx, options, func(r Result) {
		if r.Flushes > 0 || r.Err != nil {
			select {
			case answer <- r:
			default:
			}
		}
	})
	defer listener.Close()
	listener.Begin(1, expect)
	listener.Write(audio)
	listener.Flush(length)
	select {
	case r := <-answer:
		return r.Text, r.Err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// KeepWarm implements [failover.Warmer].
func (c *Chain) KeepWarm(ctx context.Context) {
	var all []any
	for _, p := range c.providers {
		all = append(all, p.Recognizer)
	}
	failover.KeepWarm(ctx, all...)
}

// Health returns the figures of each provider, in order.
func (c *Chain) Health() []failover.Health { return c.list.Health() }

// Usage is how much audio a provider's service has been sent, and what that has cost.
type Usage struct {
	Name  string
	Audio time.Duration
	Cost  float64
}

// Usage returns that of each provider, in order.
func (c *Chain) Usage() []Usage {
	var all []Usage
	for i, p := range c.providers {
		audio := time.Duration(c.billed[i].Load())
		all = append(all, Usage{Name: p.Name, Audio: audio, Cost: audio.Minutes() * p.Price})
	}
	return all
}

// speaking returns the providers that recognise a language.
func (c *Chain) speaking(language string) *failover.List {
	return c.list.Only(func(i int) bool { return c.providers[i].Speaks == nil || c.providers[i].Speaks(language) })
}
