package voice

import (
	"context"
	"math"
	"time"

	"trunkline/media"
)

// Play plays audio in the line's format, outside any dialog. If keyWait is not
// zero a key ends it early, and it waits that long for one afterwards. It returns the key, or 0.
func Play(ctx context.Context, line media.Line, audio []byte, keyWait time.Duration) byte {
	player := &clip{format: line.Format(), audio: audio, wait: keyWait, keys: keyWait > 0, done: make(chan byte, 1)}
	line.Attach(player)
	defer line.Attach(nil)
	select {
	case key := <-player.done:
		return key
	case <-ctx.Done():
		return 0
	}
}

type clip struct {
	format media.Format
	audio  []byte
	wait   time.Duration
	keys   bool
	done   chan byte
}

func (c *clip) Hear(*media.Frame) {}

func (c *clip) Key(key byte) {
	if c.keys {
		c.finish(key)
	}
}

func (c *clip) Speak(out []byte) bool {
	if len(c.audio) == 0 {
		c.wait -= media.FrameTime
		if c.wait < 0 {
			c.finish(0)
		}
		return false
	}
	n := copy(out, c.audio)
	c.format.Silence(out[n:])
	c.audio = c.audio[n:]
	return true
}

func (c *clip) finish(key byte) {
	select {
	case c.done <- key:
	default:
	}
}

// Ringback returns a handler that plays a ringing tone, after a second's pause.
func Ringback(format media.Format) media.Handler {
	// 400 and 450 Hz both fit a frame exactly, so one frame loops without a seam.
	pcm := make([]int16, format.FrameSamples())
	for i := range pcm {
		phase := 2 * math.Pi * float64(i) / float64(format.Rate())
		pcm[i] = int16(2000 * (math.Sin(400*phase) + math.Sin(450*phase)))
	}
	return &ringback{frame: format.Encode(nil, pcm)}
}

type ringback struct {
	frame []byte
	at    time.Duration
}

func (r *ringback) Hear(*media.Frame) {}
func (r *ringback) Key(byte)          {}

func (r *ringback) Speak(out []byte) bool {
	r.at += media.FrameTime
	copy(out, r.frame)
	return r.at%(4*time.Second)/time.Second == 1
}
