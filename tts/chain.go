package tts

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"trunkline/internal/failover"
)

var errNoSound = errors.New("no sound for text that has words")

// Provider is one link of a Chain.
type Provider struct {
	Name string // as in Config.Provider
	Synthesizer
	// Timeout is how long the provider may take to its first audio, and between pieces. Zero gives the default.
	Timeout time.Duration
	Price   float64 // of a million characters
	Hedge   *bool   // as in Config
	// Speaks reports whether the provider has a language, given an agent's own voices. Nil stands for every language.
	Speaks func(voices map[string]string, language string) bool
}

// Chain speaks with the first provider that works, trims the silence around
// what it says, and caches fixed prompts. It is safe for concurrent use.
type Chain struct {
	providers  []Provider
	list       *failover.List
	cache      *cache
	syntheses  syntheses
	characters []atomic.Uint64 // by provider
}

// NewChain returns a chain of providers in failover order. It does not connect.
func NewChain(log *slog.Logger, providers ...Provider) *Chain {
	log = log.With("service", "tts")
	deadlines := failover.Deadlines{Usual: 2 * time.Second, Last: 5 * time.Second}
	entries := make([]failover.Entry, len(providers))
	for i, p := range providers {
		entries[i] = deadlines.Entry(p.Name, p.Timeout, i == len(providers)-1)
		entries[i].NoHedge = p.Hedge != nil && !*p.Hedge
		if connector, ok := p.Synthesizer.(Connector); ok && p.Timeout == 0 {
			entries[i].Timeout += connector.ConnectTime()
		}
	}
	return &Chain{providers: providers, list: failover.NewList(log, entries), cache: newCache(log, cacheBytes), characters: make([]atomic.Uint64, len(providers))}
}

// Persist keeps fixed prompts in dir as well, so that they survive a restart. Call it before Synthesize.
func (c *Chain) Persist(dir string) error {
	if err := c.cache.persist(dir); err != nil {
		return fmt.Errorf("open the prompt cache: %w", err)
	}
	return nil
}

// Empty reports whether no prompt is cached, so that even a welcome needs a provider.
func (c *Chain) Empty() bool { return c.cache.empty() }

// Prepare implements [Preparer].
func (c *Chain) Prepare(ctx context.Context, request Request) (err error) {
	for _, p := range c.providers {
		if preparer, ok := p.Synthesizer.(Preparer); ok {
			err = errors.Join(err, preparer.Prepare(ctx, request))
		}
	}
	return err
}

// Synthesize implements [Synthesizer]. Text with nothing to say gives no audio. Marks count in the text without the spaces around it.
// If a provider fails part of the way through, the next one says the clause from its start.
// A hedge may call emit from a goroutine of its own, which Synthesize waits for.
func (c *Chain) Synthesize(ctx context.Context, request Request, emit func(Chunk)) error {
	request.Text = strings.TrimSpace(request.Text)
	if !strings.ContainsFunc(request.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
		return nil
	}
	var err error
	if request.Fixed && len(c.providers) > 0 {
		err = c.fixed(ctx, request, emit)
	} else {
		err = c.hedged(ctx, request, emit)
	}
	if err != nil {
		return fmt.Errorf("synthesise speech: %w", err)
	}
	return nil
}

// speaking returns the providers that have a request's language.
func (c *Chain) speaking(request Request) *failover.List {
	return c.list.Only(func(i int) bool {
		speaks := c.providers[i].Speaks
		return speaks == nil || speaks(request.Voices, request.Language)
	})
}

func (c *Chain) speak(ctx context.Context, provider int, request Request, watchdog *failover.Watchdog, emit func(Chunk)) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	pace := NewPacer(request.Format, request.Rate, emit)
	trim := trimmer{format: request.Format, emit: pace.Write}
	left := request.Longest()
	err := c.providers[provider].Synthesize(ctx, request, func(chunk Chunk) {
		length := request.Format.Duration(len(chunk.Audio))
		left -= length
		if left < 0 {
			stop(ErrEndless)
			return
		}
		audible := trim.write(chunk)
		if audible {
			watchdog.Delivered(length)
		}
	})
	if trim.sounded || ctx.Err() != nil { // a request that is left is paid for, and one that is refused is not
		c.charge(provider, request)
	}
	switch {
	case left < 0:
		return ErrEndless
	case err == nil && !trim.sounded:
		return errNoSound
	case err == nil:
		pace.Flush()
	}
	return err
}

// KeepWarm implements [failover.Warmer].
func (c *Chain) KeepWarm(ctx context.Context) {
	var all []any
	for _, p := range c.providers {
		all = append(all, p.Synthesizer)
	}
	failover.KeepWarm(ctx, all...)
}

// Health returns the figures of each provider, in order.
func (c *Chain) Health() []failover.Health { return c.list.Health() }
