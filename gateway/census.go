package gateway

import "sync"

// census counts the conversations in progress, and says when the last has ended.
type census struct {
	mu    sync.Mutex
	n     int
	empty chan struct{} // made by close
}

// enter counts a conversation until the returned function is called.
func (c *census) enter() (leave func()) {
	c.add(1)
	return func() { c.add(-1) }
}

// enterBelow is enter, unless limit are in progress or a drain has begun.
func (c *census) enterBelow(limit int) (leave func(), ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.n >= limit || c.empty != nil {
		return nil, false
	}
	c.n++
	return func() { c.add(-1) }, true
}

func (c *census) add(delta int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.n += delta; c.n > 0 || c.empty == nil {
		return
	}
	select {
	case <-c.empty:
	default:
		close(c.empty)
	}
}

func (c *census) count() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.n
}

// close marks the start of a drain, and returns a channel that is closed when none is left.
func (c *census) close() <-chan struct{} {
	c.mu.Lock()
	c.empty = make(chan struct{})
	c.mu.Unlock()
	c.add(0)
	return c.empty
}

func (c *census) closed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.empty != nil
}
