package admission

import "sync"

// Counter counts work in progress, such as calls, so that a drain can wait for it. The zero value is ready.
type Counter struct {
	mu       sync.Mutex
	count    int
	draining bool
	idle     chan struct{} // closed when count falls to zero; nil while nobody waits
}

// Enter counts one piece of work until leave is called.
func (c *Counter) Enter() (leave func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.count++
	return c.leave
}

// EnterBelow is Enter, unless limit are in progress or a drain has begun.
func (c *Counter) EnterBelow(limit int) (leave func(), ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.count >= limit || c.draining {
		return nil, false
	}
	c.count++
	return c.leave, true
}

func (c *Counter) leave() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.count--
	if c.count == 0 && c.idle != nil {
		close(c.idle)
		c.idle = nil
	}
}

// Count returns how much work is in progress.
func (c *Counter) Count() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.count
}

// Idle returns a channel that is closed once no work is in progress.
func (c *Counter) Idle() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.count == 0 {
		idle := make(chan struct{})
		close(idle)
		return idle
	}
	if c.idle == nil {
		c.idle = make(chan struct{})
	}
	return c.idle
}

// Drain makes EnterBelow refuse from here on.
func (c *Counter) Drain() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.draining = true
}

// Draining reports whether Drain has been called.
func (c *Counter) Draining() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.draining
}
