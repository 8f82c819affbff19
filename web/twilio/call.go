package twilio

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"github.com/pion/rtp"

	"trunkline/conversation/phone"
	"trunkline/internal/wake"
	"trunkline/media"
)

const (
	maxMessage   = 64 << 10
	startTimeout = 10 * time.Second
	mediaTimeout = 30 * time.Second // Twilio sends audio even in silence
	writeTimeout = 10 * time.Second
	playTimeout  = 3 * time.Second // how long a hang-up waits for the last audio to play
)

var errHungUp = errors.New("the caller hung up")

// A call carries a pipe over one socket.
type call struct {
	*media.Pipe
	socket *websocket.Conn

	// The reader's.
	text   bytes.Buffer
	audio  []byte
	packet rtp.Packet

	// The writer's.
	composer *composer
	speaking bool
	marks    int64 // one follows each stretch of speech

	played atomic.Int64  // the last mark echoed
	echoes chan struct{} // played has changed
}

func newCall(socket *websocket.Conn) *call {
	socket.SetReadLimit(maxMessage)
	return &call{socket: socket, packet: rtp.Packet{Header: rtp.Header{Version: 2}}, echoes: make(chan struct{}, 1)}
}

func (c *call) awaitStart() (start, error) {
	deadline := time.Now().Add(startTimeout)
	for {
		if err := c.read(deadline); err != nil {
			return start{}, err
		}
		message, err := parse(c.text.Bytes())
		if err != nil {
			return start{}, err
		}
		if message.Event == "start" {
			c.composer = newComposer(cmp.Or(message.Start.StreamSid, message.StreamSid))
			return message.Start, message.Start.MediaFormat.check()
		}
	}
}

// run serves the call, lets its last words play, and returns why it ended if the far end ended it.
func (c *call) run(parent context.Context, serve phone.Serve) error {
	defer c.Close() // also if serve panics, which the HTTP server survives
	ctx, end := context.WithCancelCause(parent)
	var reader, writer sync.WaitGroup
	reader.Go(func() { end(c.receive()) })
	writer.Go(func() { end(c.send(ctx)) })

	serve(ctx, phone.Call{Line: c.Pipe})
	c.Close()
	writer.Wait()

	err := context.Cause(ctx)
	if errors.Is(err, context.Canceled) {
		err = nil
	}
	c.close(err)
	reader.Wait()
	return err
}

// close tells the far end why, and closes the socket. Twilio then goes on to its next TwiML verb.
func (c *call) close(cause error) {
	code, reason := websocket.CloseNormalClosure, ""
	if fault, ok := errors.AsType[protocolError](cause); ok {
		code, reason = websocket.CloseUnsupportedData, fault.Error()
	} else if errors.Is(cause, phone.ErrUnknown) {
		code, reason = websocket.ClosePolicyViolation, phone.ErrUnknown.Error()
	} else if cause != nil && !errors.Is(cause, errHungUp) {
		code, reason = websocket.CloseTryAgainLater, phone.ErrUnavailable.Error()
	}
	_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), time.Now().Add(time.Second))
	c.socket.Close()
}

// read puts the next message in text.
func (c *call) read(deadline time.Time) error {
	_ = c.socket.SetReadDeadline(deadline) // a broken socket fails the read too
	_, body, err := c.socket.NextReader()
	if err == nil {
		c.text.Reset()
		_, err = c.text.ReadFrom(body)
	}
	if _, closed := errors.AsType[*websocket.CloseError](err); closed {
		return errHungUp
	}
	if err != nil {
		return fmt.Errorf("read from Twilio: %w", err)
	}
	return nil
}

func (c *call) receive() (err error) {
	for err == nil {
		err = c.read(time.Now().Add(mediaTimeout))
		if err == nil {
			err = c.take(c.text.Bytes())
		}
	}
	return err
}

func (c *call) take(text []byte) error {
	var plain bool
	c.audio, plain = plainAudio(c.audio[:0], text)
	if plain {
		c.deliver(c.audio)
		return nil
	}
	message, err := parse(text)
	switch {
	case err != nil:
	case message.Event == "media" && message.Media.Track != "outbound":
		c.deliver(message.Media.Payload)
	case message.Event == "dtmf" && len(message.DTMF.Digit) == 1:
		c.Signal(message.DTMF.Digit[0])
	case message.Event == "mark":
		c.echo(message.Mark.Name)
	}
	return err
}

// deliver numbers audio as RTP. The socket keeps it whole and in order.
func (c *call) deliver(audio []byte) {
	for chunk := range slices.Chunk(audio, media.ULaw.FrameBytes()) {
		c.packet.Payload = chunk
		c.Deliver(&c.packet)
		c.packet.SequenceNumber++
		c.packet.Timestamp += uint32(len(chunk))
	}
}

func (c *call) echo(name string) {
	if number, err := strconv.ParseInt(name, 10, 64); err == nil {
		c.played.Store(number)
		wake.Up(c.echoes)
	}
}

func (c *call) send(ctx context.Context) error {
	var frame media.Outgoing
	for frame = range c.Outgoing() {
		if ctx.Err() != nil {
			return nil
		}
		if err := c.sendFrame(&frame); err != nil {
			return err
		}
	}
	return cmp.Or(c.Err(), c.playOut(ctx))
}

// sendFrame leaves silence out, so that whatever a stall queued at Twilio drains in each pause.
// Audio is sent in real time, so only after a stall is there any to clear.
func (c *call) sendFrame(frame *media.Outgoing) error {
	if frame.Cleared {
		if err := c.write(c.composer.clear()); err != nil {
			return err
		}
	}
	if !frame.Spoken {
		return c.endSpeech()
	}
	c.speaking = true
	return c.write(c.composer.media(frame.Payload()))
}

func (c *call) endSpeech() error {
	if !c.speaking {
		return nil
	}
	c.speaking = false
	c.marks++
	return c.write(c.composer.mark(c.marks))
}

// playOut waits for the last audio's mark, since closing the socket drops Twilio's queue.
func (c *call) playOut(ctx context.Context) error {
	if err := c.endSpeech(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, playTimeout)
	defer cancel()
	for c.played.Load() < c.marks && ctx.Err() == nil {
		select {
		case <-c.echoes:
		case <-ctx.Done():
		}
	}
	return nil
}

func (c *call) write(message []byte) error {
	_ = c.socket.SetWriteDeadline(time.Now().Add(writeTimeout)) // it only stores the time
	if err := c.socket.WriteMessage(websocket.TextMessage, message); err != nil {
		return fmt.Errorf("write to Twilio: %w", err)
	}
	return nil
}
