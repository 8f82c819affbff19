package twilio

import (
	"cmp"
	"context"
	"strconv"
	"sync/atomic"
	"time"

	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/web/socketcall"
)

// playTimeout is how long a hang-up waits for the last audio to play.
const playTimeout = 3 * time.Second

// A call turns one stream's messages into a pipe's audio, and back.
type call struct {
	conn *socketcall.Conn
	pipe *media.Pipe

	audio []byte // the reader's

	// The writer's.
	composer *composer
	speaking bool
	marks    int64 // one follows each stretch of speech

	played atomic.Int64  // the last mark echoed
	echoes chan struct{} // played has changed
}

func (c *call) awaitStart() (start, error) {
	for {
		next, err := c.conn.Opening()
		if err != nil {
			return start{}, err
		}
		message, err := parse(next.Data)
		if err != nil {
			return start{}, err
		}
		if message.Event == "start" {
			c.composer = newComposer(cmp.Or(message.Start.StreamSid, message.StreamSid))
			return message.Start, message.Start.MediaFormat.check()
		}
	}
}

func (c *call) take(next socketcall.Message) error {
	var plain bool
	c.audio, plain = plainAudio(c.audio[:0], next.Data)
	if plain {
		c.pipe.Feed(c.audio)
		return nil
	}
	message, err := parse(next.Data)
	switch {
	case err != nil:
	case message.Event == "media" && message.Media.Track != "outbound":
		c.pipe.Feed(message.Media.Payload)
	case message.Event == "dtmf" && len(message.DTMF.Digit) == 1:
		c.pipe.Signal(message.DTMF.Digit[0])
	case message.Event == "mark":
		c.echo(message.Mark.Name)
	}
	return err
}

func (c *call) echo(name string) {
	if number, err := strconv.ParseInt(name, 10, 64); err == nil {
		c.played.Store(number)
		wake.Up(c.echoes)
	}
}

// Send leaves silence out, so that whatever a stall queued at Twilio drains in each pause.
// Audio is sent in real time, so only after a stall is there any to clear.
func (c *call) Send(frame *media.Outgoing) error {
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

// PlayOut waits for the last audio's mark, since closing the socket drops Twilio's queue.
func (c *call) PlayOut(ctx context.Context) error {
	if err := c.endSpeech(); err != nil {
		return err
	}
	wake.Await(ctx, c.echoes, playTimeout, func() bool { return c.played.Load() >= c.marks })
	return nil
}

func (c *call) write(text []byte) error { return c.conn.Write(socketcall.Message{Data: text}) }
