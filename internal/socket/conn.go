package socket

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/internal/capped"
	"trunkline/internal/failover"
)

// backlog is how many messages may wait unread. Past it, the socket is not read, and the server must wait.
const backlog = 4

// ErrLost says that a connection has ended.
var ErrLost = errors.New("the connection was lost")

// Conn is a socket that is always being read, so that pings are answered and its
// end is noticed while it is idle. Any goroutine may send, and one at a time receives.
type Conn struct {
	socket   *websocket.Conn
	messages chan []byte
	closing  chan struct{}
	close    func()
	done     chan struct{} // closed when reading has stopped, after err is set
	err      error

	writing   sync.Mutex
	wrote     bool // since keepAlive last fired
	keepAlive *time.Timer
	writeErr  atomic.Pointer[error] // the first
}

// Start begins reading a socket, which the Conn then owns. Its messages wait for Receive.
func Start(socket *websocket.Conn) *Conn {
	c := newConn(socket)
	go c.read(c.queue, func(error) {})
	return c
}

// Handle is Start for a stream whose messages come unasked. The reading goroutine
// calls receive, which must not keep the message. If that or a read or write
// fails before Close, it calls lost and stops. So a sender may ignore its errors.
func Handle(socket *websocket.Conn, receive func(message []byte) error, lost func(error)) *Conn {
	c := newConn(socket)
	go c.read(receive, lost)
	return c
}

func newConn(socket *websocket.Conn) *Conn {
	c := &Conn{socket: socket, messages: make(chan []byte, backlog), closing: make(chan struct{}), done: make(chan struct{})}
	c.close = sync.OnceFunc(func() {
		close(c.closing)
		Close(socket)
	})
	socket.SetPongHandler(func(string) error { return socket.SetReadDeadline(time.Time{}) })
	return c
}

func (c *Conn) read(receive func([]byte) error, lost func(error)) {
	defer close(c.messages)
	defer close(c.done)
	var message bytes.Buffer
	for c.err == nil {
		c.err = c.next(&message)
		if c.err == nil {
			c.err = receive(message.Bytes())
		}
	}
	select {
	case <-c.closing:
	default:
		lost(c.err)
	}
}

func (c *Conn) next(message *bytes.Buffer) error {
	message.Reset()
	_, reader, err := c.socket.NextReader()
	if err == nil {
		_, err = message.ReadFrom(reader)
	}
	if err == nil {
		return nil
	}
	if cause := c.writeErr.Load(); cause != nil {
		return *cause
	}
	return readError(err)
}

func (c *Conn) queue(message []byte) error {
	select {
	case c.messages <- bytes.Clone(message):
		return nil
	case <-c.closing:
		return readError(net.ErrClosed)
	}
}

// closeCode is the reason that a server gave for closing.
type closeCode int

func (c closeCode) Error() string { return fmt.Sprint("close code ", int(c)) }

// Advice implements [failover.Adviser]. These codes blame what was sent, so sending it again will not help.
func (c closeCode) Advice() failover.Advice {
	return failover.Advice{Final: c == websocket.CloseProtocolError || c == websocket.CloseUnsupportedData || c == websocket.CloseInvalidFramePayloadData}
}

// readError leaves out the text of a close frame, which may quote a request.
func readError(err error) error {
	if errors.Is(err, websocket.ErrReadLimit) {
		return capped.ErrTooLarge
	}
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return fmt.Errorf("%w: %w", ErrLost, closeCode(closed.Code))
	}
	return fmt.Errorf("%w: %w", ErrLost, err)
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

// Close ends the connection and waits for its goroutine.
func (c *Conn) Close() {
	c.close()
	<-c.done
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.keepAlive != nil {
		c.keepAlive.Stop()
	}
}

// Close says goodbye on a socket, without waiting for an answer, and closes it.
func Close(socket *websocket.Conn) {
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = socket.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(50*time.Millisecond)) // the socket closes either way
	socket.Close()
}
