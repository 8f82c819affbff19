package chat

import (
	"bufio"
	"net"
	"net/http"
	"sync"
	"time"
)

// cork is a connection that can send several frames in one system call. The WebSocket library makes one for each.
type cork struct {
	net.Conn
	buffers *sync.Pool // of *bufio.Writer

	mu   sync.Mutex
	held *bufio.Writer // nil unless together is running
}

// together sends what write writes in as few pieces as it can.
func (c *cork) together(write func() error) error {
	buffer := c.buffers.Get().(*bufio.Writer)
	defer c.buffers.Put(buffer)
	defer buffer.Reset(nil)
	buffer.Reset(c.Conn)
	c.mu.Lock()
	c.held = buffer
	c.mu.Unlock()

	err := write()

	c.mu.Lock()
	defer c.mu.Unlock()
	c.held = nil
	if err != nil {
		return err
	}
	return buffer.Flush()
}

func (c *cork) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held != nil {
		return c.held.Write(p)
	}
	return c.Conn.Write(p)
}

// SetWriteDeadline waits for a write in progress, which keeps its own.
func (c *cork) SetWriteDeadline(t time.Time) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.Conn.SetWriteDeadline(t)
}

// corking is a response whose connection is given a cork as it is taken over.
type corking struct {
	http.ResponseWriter
	cork *cork
}

func (c corking) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	c.cork.Conn, buffers, err = http.NewResponseController(c.ResponseWriter).Hijack()
	return c.cork, buffers, err
}
