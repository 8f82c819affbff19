package tts

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"sync"

	"trunkline/internal/failover"
)

// syntheses are the fixed prompts that are being made, by the first provider's key.
type syntheses struct {
	mu    sync.Mutex
	byKey map[string]*synthesis
}

// synthesis is a fixed prompt being made, which several calls may listen to. Its fields are guarded by syntheses.mu.
type synthesis struct {
	chunks  []Chunk
	changed chan struct{} // closed and replaced when there is another chunk, or an end
	done    bool
	err     error
}

// key names a prompt as one provider says it.
func (c *Chain) key(provider int, request Request) string {
	p := c.providers[provider]
	identity := request.Voices[p.Name]
	if identifier, ok := p.Synthesizer.(Identifier); ok {
		identity = identifier.Identity(request)
	}
	name := fmt.Appendf(nil, "%q %q %q %d %q", p.Name, identity, request.Language, request.Format, request.Text)
	if changesSpeed(request.Rate) {
		name = fmt.Append(name, " at ", request.Rate)
	}
	sum := sha256.Sum256(name)
	return hex.EncodeToString(sum[:])
}

func (c *Chain) fixed(ctx context.Context, request Request, emit func(Chunk)) error {
	first, _ := c.speaking(request).First()
	key := c.key(first, request)
	if cached, ok := c.cache.get(key); ok {
		emit(unpack(cached))
		return nil
	}
	f := c.join(ctx, key, request)
	for heard := 0; ; {
		c.syntheses.mu.Lock()
		now := *f
		c.syntheses.mu.Unlock()
		for _, chunk := range now.chunks[heard:] {
			emit(chunk)
		}
		heard = len(now.chunks)
		if now.done {
			return now.err
		}
		select {
		case <-now.changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// join returns the prompt's synthesis, starting one if need be. It runs to its
// end, within the providers' deadlines, even if every asker leaves: the prompt will be wanted again.
func (c *Chain) join(ctx context.Context, key string, request Request) *synthesis {
	c.syntheses.mu.Lock()
	defer c.syntheses.mu.Unlock()
	if f := c.syntheses.byKey[key]; f != nil {
		return f
	}
	f := &synthesis{changed: make(chan struct{})}
	if c.syntheses.byKey == nil {
		c.syntheses.byKey = map[string]*synthesis{}
	}
	c.syntheses.byKey[key] = f
	go func() {
		err := c.render(context.WithoutCancel(ctx), request, func(chunk Chunk) {
			c.syntheses.update(f, func() { f.chunks = append(f.chunks, chunk) })
		})
		c.syntheses.update(f, func() {
			f.done, f.err = true, err
			delete(c.syntheses.byKey, key)
		})
	}()
	return f
}

func (s *syntheses) update(f *synthesis, change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(f.changed)
	f.changed = make(chan struct{})
}

// render says a prompt through the first provider that has it cached or can make it.
func (c *Chain) render(ctx context.Context, request Request, emit func(Chunk)) error {
	err := c.speaking(request).Do(ctx, func(ctx context.Context, i int, watchdog *failover.Watchdog) error {
		key := c.key(i, request)
		if cached, ok := c.cache.get(key); ok {
			emit(unpack(cached))
			return failover.ErrNotNeeded
		}
		var whole Chunk
		err := c.speak(ctx, i, request, watchdog, func(chunk Chunk) {
			whole.Audio = append(whole.Audio, chunk.Audio...)
			whole.Marks = append(whole.Marks, chunk.Marks...)
			emit(chunk)
		})
		if err == nil {
			c.cache.put(key, pack(whole))
		}
		return err
	})
	if err == nil {
		return nil
	}
	for i := range c.providers { // one whose breaker is open may have said it before
		if cached, ok := c.cache.get(c.key(i, request)); ok {
			emit(unpack(cached))
			return nil
		}
	}
	return err
}
