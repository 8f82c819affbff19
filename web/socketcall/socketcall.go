// Package socketcall carries a call over a WebSocket, in μ-law. It is what Twilio streams and Genesys's AudioHook
// share: each of those adds only its messages. A call runs on its request's goroutine, with one more to read the
// socket and one to write its audio.
package socketcall

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/conversation/phone"
	"trunkline/media"
)

const (
	maxMessage   = 64 << 10
	startTimeout = 10 * time.Second
	idleTimeout  = 30 * time.Second // carriers send audio even in silence, and pings in a pause
	writeTimeout = 10 * time.Second
)

// ErrHungUp says that the far end has ended the call.
var ErrHungUp = errors.New("the caller hung up")

// A ProtocolError is the far end's fault, and short enough for a close frame.
type ProtocolError string

func (e ProtocolError) Error() string { return string(e) }

// Message is one WebSocket message. One that was read is valid until the next.
type Message struct {
	Data   []byte
	Binary bool
}

// A Sender puts a pipe's audio into a carrier's messages. One goroutine calls it.
type Sender interface {
	// Send takes each frame as the clock makes it.
	Send(frame *media.Outgoing) error
	// PlayOut follows the last frame, and returns once the caller has heard it.
	PlayOut(ctx context.Context) error
}

// A Conn is one call's socket.
type Conn struct {
	socket  *websocket.Conn
	startBy time.Time
	buffer  bytes.Buffer
	ctx     context.Context // ends with the call
	end     context.CancelCauseFunc
	gone    chan struct{} // closed when the reader stops; nil before Listen
}

// Upgrade takes a request that has been authorised. If it fails, the request has been answered; otherwise Close must follow.
// Ending the request's context hangs up.
func Upgrade(w http.ResponseWriter, r *http.Request) (*Conn, error) {
	upgrader := websocket.Upgrader{
		ReadBufferSize: 1024, WriteBufferSize: 1024,
		CheckOrigin: func(*http.Request) bool { return true }, // part of authorising
	}
	socket, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(maxMessage)
	c := &Conn{socket: socket, startBy: time.Now().Add(startTimeout)}
	c.ctx, c.end = context.WithCancelCause(r.Context())
	return c, nil
}

// Opening reads the next of the messages that come before the call is answered.
func (c *Conn) Opening() (Message, error) { return c.read(c.startBy) }

// Listen starts the reader, which gives take all further messages. An error of take's ends the call,
// but not the reading, since a protocol may have more to say as it closes.
func (c *Conn) Listen(take func(Message) error) {
	c.gone = make(chan struct{})
	go func() {
		defer close(c.gone)
		for {
			message, err := c.read(time.Now().Add(idleTimeout))
			if err != nil {
				c.end(err)
				return
			}
			if err := take(message); err != nil {
				c.end(err)
			}
		}
	}()
}

func (c *Conn) read(deadline time.Time) (Message, error) {
	_ = c.socket.SetReadDeadline(deadline) // a broken socket fails the read too
	kind, body, err := c.socket.NextReader()
	if err == nil {
		c.buffer.Reset()
		_, err = c.buffer.ReadFrom(body)
	}
	if _, closed := errors.AsType[*websocket.CloseError](err); closed {
		return Message{}, ErrHungUp
	}
	if err != nil {
		return Message{}, fmt.Errorf("read the socket: %w", err)
	}
	return Message{c.buffer.Bytes(), kind == websocket.BinaryMessage}, nil
}

// Write sends a message. One goroutine at a time may call it.
func (c *Conn) Write(message Message) error {
	kind := websocket.TextMessage
	if message.Binary {
		kind = websocket.BinaryMessage
	}
	_ = c.socket.SetWriteDeadline(time.Now().Add(writeTimeout)) // it only stores the time
	if err := c.socket.WriteMessage(kind, message.Data); err != nil {
		return fmt.Errorf("write to the socket: %w", err)
	}
	return nil
}

// NewPipe starts the pipe for a call. Its Sender gets only the first frame of each silence.
func NewPipe(clock *media.Clock) (*media.Pipe, error) {
	return clock.NewPipe(media.Session{Codec: media.PCMU, EventType: -1, NoiseType: -1, OmitSilence: true})
}

// Run serves a call on a pipe, lets its last words play and closes the pipe. It returns why the call ended, unless serve ended it.
func (c *Conn) Run(serve phone.Serve, call phone.Call, pipe *media.Pipe, sender Sender) error {
	defer pipe.Close() // also if serve panics, which the HTTP server survives
	var writer sync.WaitGroup
	writer.Go(func() { c.end(c.send(pipe, sender)) })
	call.Line = pipe
	serve(c.ctx, call)
	pipe.Close()
	writer.Wait()
	if cause := context.Cause(c.ctx); !errors.Is(cause, context.Canceled) {
		return cause
	}
	return nil
}

func (c *Conn) send(pipe *media.Pipe, sender Sender) error {
	var frame media.Outgoing
	for frame = range pipe.Outgoing() {
		if c.ctx.Err() != nil {
			return nil
		}
		if err := sender.Send(&frame); err != nil {
			return err
		}
	}
	return cmp.Or(pipe.Err(), sender.PlayOut(c.ctx))
}

// Linger waits, after Listen, for the far end to close the socket.
func (c *Conn) Linger(limit time.Duration) {
	select {
	case <-c.gone:
	case <-time.After(limit):
	}
}

// SayWhy sends the close frame for the error that ended the call, which may be nil.
func (c *Conn) SayWhy(cause error) {
	_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(Explain(cause)), time.Now().Add(time.Second)) // it may have gone
}

// Explain returns what the far end may be told of the error that ended a call.
func Explain(cause error) (closeCode int, reason string) {
	fault, isTheirs := errors.AsType[ProtocolError](cause)
	switch {
	case cause == nil, errors.Is(cause, ErrHungUp):
		return websocket.CloseNormalClosure, ""
	case isTheirs:
		return websocket.CloseUnsupportedData, fault.Error()
	case errors.Is(cause, phone.ErrUnknown):
		return websocket.ClosePolicyViolation, phone.ErrUnknown.Error()
	default:
		return websocket.CloseTryAgainLater, phone.ErrUnavailable.Error()
	}
}

// Close closes the socket, and waits for the reader.
func (c *Conn) Close() {
	c.end(nil)
	c.socket.Close()
	if c.gone != nil {
		<-c.gone
	}
}
