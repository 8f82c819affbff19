package tts

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"sync"

	"trunkline/internal/failover"
)

// flights are the fixed prompts that are being made, by the first provider's key.
type flights struct {
	mu    sync.Mutex
	byKey map[string]*flight
}

// flight is one synthesis that several calls listen to. Its fields are guarded by flights.mu.
type flight struct {
	audio   []byte
	changed chan struct{} // closed and replaced when there is more audio, or an end
	landed  bool
	err     error
}

// key names a prompt as one provider says it.
func (c *Chain) key(provider int, request Request) string {
	p := c.providers[provider]
	identity := request.Voices[p.Name]
	if identifier, ok := p.Synthesizer.(Identifier); ok {
		identity = identifier.Identity(request)
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %d %q", p.Name, identity, request.Language, request.Format, request.Text))
	return hex.EncodeToString(sum[:])
}

func (c *Chain) fixed(ctx context.Context, request Request, emit func([]byte)) error {
	key := c.key(0, request)
	if audio, ok := c.cache.get(key); ok {
		emit(audio)
		return nil
	}
	f := c.join(ctx, key, request)
	for heard := 0; ; {
		c.flights.mu.Lock()
		now := *f
		c.flights.mu.Unlock()
		if len(now.audio) > heard {
			emit(slices.Clip(now.audio[heard:]))
			heard = len(now.audio)
		}
		if now.landed {
			return now.err
		}
		select {
		case <-now.changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// join returns the prompt's flight, starting one if need be. It runs to its
// end, within the providers' deadlines, even if every asker leaves: the prompt will be wanted again.
func (c *Chain) join(ctx context.Context, key string, request Request) *flight {
	c.flights.mu.Lock()
	defer c.flights.mu.Unlock()
	if f := c.flights.byKey[key]; f != nil {
		return f
	}
	f := &flight{changed: make(chan struct{})}
	if c.flights.byKey == nil {
		c.flights.byKey = map[string]*flight{}
	}
	c.flights.byKey[key] = f
	go func() {
		err := c.render(context.WithoutCancel(ctx), request, func(audio []byte) {
			c.flights.update(f, func() { f.audio = append(f.audio, audio...) })
		})
		c.flights.update(f, func() {
			f.landed, f.err = true, err
			delete(c.flights.byKey, key)
		})
	}()
	return f
}

func (s *flights) update(f *flight, change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(f.changed)
	f.changed = make(chan struct{})
}

// render says a prompt through the first provider that has it cached or can make it.
func (c *Chain) render(ctx context.Context, request Request, emit func([]byte)) error {
	err := c.list.Do(ctx, func(ctx context.Context, i int, watchdog *failover.Watchdog) error {
		key := c.key(i, request)
		if audio, ok := c.cache.get(key); ok {
			emit(audio)
			return failover.ErrNotNeeded
		}
		var whole []byte
		err := c.speak(ctx, i, request, watchdog, func(audio []byte) {
			whole = append(whole, audio...)
			emit(audio)
		})
		if err == nil {
			c.cache.put(key, slices.Clone(whole))
		}
		return err
	})
	if err == nil {
		return nil
	}
	for i := range c.providers { // one whose breaker is open may have said it before
		if audio, ok := c.cache.get(c.key(i, request)); ok {
			emit(audio)
			return nil
		}
	}
	return err
}
