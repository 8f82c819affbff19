package socket

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/gorilla/websocket"
)

const writeTimeout = 2 * time.Second

// Send writes a message as JSON.
func (c *Conn) Send(message any) error {
	text, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return c.SendText(text)
}

// SendText writes a text message.
func (c *Conn) SendText(message []byte) error { return c.send(websocket.TextMessage, message) }

// SendBinary writes a binary message.
func (c *Conn) SendBinary(message []byte) error { return c.send(websocket.BinaryMessage, message) }

func (c *Conn) send(kind int, message []byte) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	c.wrote = true
	return c.write(kind, message)
}

// write ends the connection if it fails, since part of the message may have gone.
func (c *Conn) write(kind int, message []byte) error {
	err := errors.Join(c.socket.SetWriteDeadline(time.Now().Add(writeTimeout)), c.socket.WriteMessage(kind, message))
	if err == nil {
		return nil
	}
	lost := fmt.Errorf("%w: %w", ErrLost, err)
	if !errors.Is(err, websocket.ErrCloseSent) { // otherwise the reader has the server's close code
		c.writeErr.CompareAndSwap(nil, &lost)
		c.socket.Close()
	}
	return lost
}

// Ping keeps the connection open through proxies, and ends it unless the server answers within a time.
func (c *Conn) Ping(within time.Duration) {
	// If either fails, so does the next read.
	_ = c.socket.NetConn().SetReadDeadline(time.Now().Add(within))
	_ = c.socket.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout))
}

// KeepAlive sends a text message, or a ping if that is nil, after each interval
// in which nothing was sent. So a silence is shorter than two intervals. Call it once.
func (c *Conn) KeepAlive(interval time.Duration, message []byte) {
	c.writing.Lock()
	defer c.writing.Unlock()
	c.keepAlive = time.AfterFunc(interval, func() {
		c.writing.Lock()
		defer c.writing.Unlock()
		select {
		case <-c.done:
			return
		default:
		}
		switch {
		case c.wrote:
		case message == nil:
			c.Ping(pongTimeout)
		default:
			_ = c.write(websocket.TextMessage, message) // the reader reports it
		}
		c.wrote = false
		c.keepAlive.Reset(interval)
	})
}
