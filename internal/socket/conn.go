package socket

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/internal/capped"
)

const (
	writeTimeout = 2 * time.Second
	// backlog is how many messages may wait unread. Past it, the socket is not read, and the server must wait.
	backlog = 4
)

// ErrLost says that a connection has ended.
var ErrLost = errors.New("the connection was lost")

// Conn is a socket that is always being read, so that pings are answered and its
// end is noticed while it is idle. One goroutine at a time sends and receives.
type Conn struct {
	socket   *websocket.Conn
	messages chan []byte
	closing  chan struct{}
	close    func()
	done     chan struct{} // closed when reading has stopped, after err is set
	err      error
}

// Start begins reading a socket, which the Conn then owns.
func Start(socket *websocket.Conn) *Conn {
	c := &Conn{socket: socket, messages: make(chan []byte, backlog), closing: make(chan struct{}), done: make(chan struct{})}
	c.close = sync.OnceFunc(func() {
		close(c.closing)
		Close(socket)
	})
	socket.SetPongHandler(func(string) error { return socket.SetReadDeadline(time.Time{}) })
	go c.read()
	return c
}

func (c *Conn) read() {
	defer close(c.messages)
	defer close(c.done)
	for {
		_, message, err := c.socket.ReadMessage()
		if err != nil {
			c.err = readError(err)
			return
		}
		select {
		case c.messages <- message:
		case <-c.closing:
			c.err = readError(net.ErrClosed)
			return
		}
	}
}

// readError leaves out the text of a close frame, which may quote a request.
func readError(err error) error {
	if errors.Is(err, websocket.ErrReadLimit) {
		return capped.ErrTooLarge
	}
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return fmt.Errorf("%w: close code %d", ErrLost, closed.Code)
	}
	return fmt.Errorf("%w: %w", ErrLost, err)
}

// Send writes a message as JSON.
func (c *Conn) Send(message any) error {
	if err := errors.Join(c.socket.SetWriteDeadline(time.Now().Add(writeTimeout)), c.socket.WriteJSON(message)); err != nil {
		return fmt.Errorf("%w: %w", ErrLost, err)
	}
	return nil
}

// Receive returns the next message. The end of ctx leaves the connection usable.
func (c *Conn) Receive(ctx context.Context) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	select {
	case message, ok := <-c.messages:
		if !ok {
			return nil, c.err
		}
		return message, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Alive reports whether the connection is open and is being read.
func (c *Conn) Alive() bool {
	select {
	case <-c.done:
		return false
	default:
		return len(c.messages) < backlog
	}
}

// Ping keeps the connection open through proxies, and ends it unless the server answers within a time.
func (c *Conn) Ping(within time.Duration) {
	// If either fails, so does the next read.
	_ = c.socket.NetConn().SetReadDeadline(time.Now().Add(within))
	_ = c.socket.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout))
}

// Close ends the connection and waits for its goroutine.
func (c *Conn) Close() {
	c.close()
	<-c.done
}

// Close says goodbye on a socket, without waiting for an answer, and closes it.
func Close(socket *websocket.Conn) {
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = socket.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(50*time.Millisecond)) // the socket closes either way
	socket.Close()
}
