// Package caller is the test caller behind `trunkline call` and `trunkline simulate --voice`: it dials an agent
// over SIP, follows a script or a simulated caller, and reports what it heard. Caller.Run and Phones.Use start a media
// clock, SIP endpoints and a goroutine for each call, and wait for them.
package caller

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"trunkline/conversation/phone"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/sip"
	"trunkline/stt"
	"trunkline/tts"
)

const (
	// lingerTime is how long a call stays after its last reply, for a transfer or a hang-up.
	lingerTime = 700 * time.Millisecond
	// setUpGap spaces the calls of a batch: 100 a second.
	setUpGap = 10 * time.Millisecond
)

// Caller is a script and whom to call with it.
type Caller struct {
	URI      string
	Steps    []Step
	Language string
	Calls    int    // at once; with more than one, only totals are reported
	Record   string // the path of a stereo WAV file to write: caller left, agent right
	Room     Room
	// Synthesizer and Recognizer are called only if they are needed.
	Synthesizer func() (tts.Synthesizer, error)
	Recognizer  func() (*stt.Chain, error)
	Log         *slog.Logger

	room *room
}

// Run makes the calls and writes what happens to out.
func (c *Caller) Run(ctx context.Context, out io.Writer) error {
	if err := sip.CheckTarget(c.URI); err != nil {
		return err
	}
	steps, err := c.prepare(ctx)
	if err != nil {
		return err
	}
	c.room, err = c.Room.prepare(steps)
	if err != nil {
		return err
	}
	if err := c.checkRecord(); err != nil {
		return err
	}
	var recognizer *stt.Chain
	if c.Calls == 1 {
		recognizer, err = c.Recognizer()
		if err == nil {
			err = recognizer.Prepare(ctx) // or loading it would take the processor from the call
		}
		if err != nil {
			return err
		}
	}
	exchange := newExchange(c.Log)
	defer exchange.close()
	endpoint, err := exchange.listen(c.localAddress(), refuse)
	if err != nil {
		return err
	}
	if c.Calls > 1 {
		return c.batch(ctx, endpoint, steps, out)
	}
	narrator := &narrator{out: out, recognizer: recognizer, language: c.Language}
	result := c.call(ctx, endpoint, &line{steps: steps}, func(format media.Format, e event) { narrator.tell(ctx, format, e) })
	if result.err != nil {
		return result.err
	}
	narrator.conclude(result)
	return errors.Join(c.save(result.line), result.fault())
}

// checkRecord refuses before the call a recording that would be lost after it, or would replace a step's file.
func (c *Caller) checkRecord() error {
	if c.Record == "" {
		return nil
	}
	target, err := os.Stat(c.Record)
	if err != nil {
		if _, err := os.Stat(filepath.Dir(c.Record) + "/."); err != nil {
			return fmt.Errorf("--record %s: its folder: %w", c.Record, errors.Unwrap(err))
		}
		return nil
	}
	if target.IsDir() {
		return fmt.Errorf("--record %s: it is a folder; name a file", c.Record)
	}
	for _, s := range append([]Step{{Kind: "background", Value: c.Room.Background}}, c.Steps...) {
		if played, err := os.Stat(s.Value); err == nil && os.SameFile(played, target) {
			return fmt.Errorf("--record %s: it would replace the file of --%s; name another", c.Record, s.Kind)
		}
	}
	return nil
}

// localAddress keeps a call to this machine off the network.
func (c *Caller) localAddress() string {
	host, _, _ := strings.Cut(c.URI[strings.IndexAny(c.URI, ":")+1:], ";")
	host = host[strings.LastIndex(host, "@")+1:]
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	if ip, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil && ip.IsLoopback() && ip.Is6() {
		return "[::1]:0"
	} else if ip.IsLoopback() || host == "localhost" {
		return "127.0.0.1:0"
	}
	return "0.0.0.0:0"
}

// result is how one call went.
type result struct {
	err      error
	line     *line
	transfer string // the target that the agent asked for
	hungUp   bool   // by the agent
	stopped  bool   // by a signal
	missing  int    // replies
}

func (r result) fault() error {
	switch {
	case r.err != nil:
		return r.err
	case r.stopped:
		return errors.New("the call was stopped before its end")
	case r.missing > 0:
		return fmt.Errorf("the agent did not reply within %v", replyLimit)
	case len(r.line.steps) > 0:
		return fmt.Errorf("the call ended with %d of its steps still to do", len(r.line.steps))
	}
	return nil
}

// call plays a line that has only its steps set.
func (c *Caller) call(ctx context.Context, endpoint *sip.Server, script *line, tell func(media.Format, event)) result {
	r := result{line: script}
	referred := make(chan string, 1)
	options := sip.PlaceOptions{OnRefer: func(target string) phone.Outcome {
		select {
		case referred <- target:
		default:
		}
		return phone.Answered
	}}
	var told sync.WaitGroup
	r.err = endpoint.Place(ctx, c.URI, options, func(ctx context.Context, call phone.Call) {
		format := call.Line.Format()
		script.format, script.room, script.echoFrom = format, c.room.open(format), c.Room.EchoFrom
		script.keys, _ = call.Line.(media.KeySender)
		script.keep, script.pcm = c.Calls == 1, make([]int16, 0, format.FrameSamples())
		script.events = make(chan event, 4*len(script.steps)+16)
		scripted := make(chan struct{})
		told.Go(func() {
			defer close(scripted)
			for e := range r.line.events {
				if e.reply != nil && e.reply.missing {
					r.missing++
				}
				tell(format, e)
			}
		})
		r.hungUp = follow(ctx, call.Line, r.line, scripted)
	})
	told.Wait()
	if ctx.Err() != nil {
		r.hungUp, r.stopped = false, true
	}
	select {
	case r.transfer = <-referred:
	default:
	}
	return r
}

// follow runs a script to its end, and reports whether the far end hung up first.
func follow(ctx context.Context, audio media.Line, script *line, scripted <-chan struct{}) bool {
	audio.Attach(script)
	select {
	case <-scripted:
		wake.Sleep(ctx, lingerTime)
	case <-ctx.Done():
	}
	audio.Attach(nil)
	script.finish()
	return ctx.Err() != nil
}

func (c *Caller) save(l *line) error {
	if c.Record == "" {
		return nil
	}
	said, got := l.format.Decode(nil, l.said), l.format.Decode(nil, l.got)
	stereo := make([]int16, 2*max(len(said), len(got)))
	for channel, pcm := range [][]int16{said, got} {
		for i, s := range pcm {
			stereo[2*i+channel] = s
		}
	}
	return os.WriteFile(c.Record, media.EncodeWAV(stereo, l.format.Rate(), 2), 0o600)
}
