package conversation

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/voice"
)

// ErrShutdown is the cause with which the gateway ends the calls that outlast it.
var ErrShutdown = errors.New("the gateway is shutting down")

// call is a conversation by voice. It goes through phases: an agent talks, its exit is followed, and so on.
type call struct {
	*conversation
	phone.Call
	caller   string
	held     bool
	recorder *media.Recorder // nil unless the call is recorded
	running  sync.WaitGroup  // dialog turns and dialled legs

	monitor  atomic.Pointer[monitor]
	poked    chan struct{}
	requests chan request
	legs     chan *leg
	over     chan struct{} // closed at the end
}

// newCall makes a call that has no line yet.
func newCall(conversation *conversation) *call {
	c := &call{conversation: conversation, poked: make(chan struct{}, 1), requests: make(chan request), legs: make(chan *leg), over: make(chan struct{})}
	c.poke = func() { wake.Up(c.poked) }
	return c
}

// use makes line the caller's.
func (c *call) use(line phone.Call) {
	m := &monitor{Line: line.Line}
	c.Call = line
	c.Line = m
	c.monitor.Store(m)
}

// Call runs an answered call with an agent that the host has, until it ends.
func (h *Host) Call(ctx context.Context, opening Opening, offer phone.Offer, line phone.Call) {
	c := newCall(h.prepare(opening, dialog.Voice, h.Handover.To != ""))
	c.use(line)
	c.caller, c.details.CallID, c.details.Trunk = opening.Caller, offer.ID, offer.Trunk
	if c.save(); c.sb != nil {
		c.sb.register(c.record.ID, c)
		defer c.sb.unregister(c.conversation)
	}
	defer close(c.over)
	defer c.end()
	defer c.contain()
	defer c.running.Wait()
	defer func() { c.details.Quality = new(line.Line.Quality()) }()
	if h.Recording.Enabled {
		defer c.startRecording(ctx)()
	}

	pass := func(exit dialog.Exit) phone.Outcome { return c.pass(ctx, exit) }
	input, more := dialog.Input{Kind: dialog.Start}, true
	if exit, ok := c.bypass(); ok {
		input, more = c.follow(exit, pass)
	}
	if more && c.NoAgent && ctx.Err() == nil { // the queue could not be joined
		c.conclude(Errored, "queue_failed")
		c.apologise(ctx, c.goodbye(), voice.CallLater)
		return
	}
	for more && ctx.Err() == nil {
		exit, err := c.talk(ctx, input)
		switch {
		case ctx.Err() != nil:
		case err != nil:
			c.log.Error("no speech provider works", "error", err)
			c.rescue(ctx)
			return
		default:
			input, more = c.follow(exit, pass)
		}
	}
	if errors.Is(context.Cause(ctx), ErrShutdown) {
		c.conclude(Errored, "shutdown")
	}
}

// rescue apologises and tries to reach a person, without the dialog and if need be without any provider.
func (c *call) rescue(ctx context.Context) {
	const reason = "speech_failed"
	c.apologise(ctx, c.agent.Apology(c.state.Language), voice.Sorry)
	if c.pass(ctx, dialog.Exit{Kind: dialog.Handover, Reason: reason}) == phone.Answered {
		c.conclude(Escalated, reason)
		return
	}
	c.conclude(Errored, reason)
	c.apologise(ctx, c.goodbye(), voice.CallLater)
}

// apologise says a prompt that should be in the cache, or else plays the recording that stands for it.
func (c *call) apologise(ctx context.Context, text string, recorded voice.Recorded) {
	const cacheTime = 500 * time.Millisecond
	prepare, cancel := context.WithTimeout(ctx, cacheTime)
	defer cancel()
	audio, err := c.host.Voice.Render(prepare, text, c.request(true))
	if err != nil {
		audio = recorded.Audio(c.Line.Format())
	}
	voice.Play(ctx, c.Line, audio, 0)
}

func (c *call) goodbye() string {
	language := c.request(true).Language
	return append(c.agent.Profile().Standard(dialog.GoodbyeResponse, language, dialog.Voice).Spoken(language), "")[0]
}

func (c *call) request(fixed bool) voice.Request {
	language, _ := c.agent.Profile().Match(c.state.Language)
	return voice.Request{Language: language, Voices: c.agent.Voices(language), Format: c.Line.Format(), Fixed: fixed}
}

func (c *call) caption(role, text string, final bool) {
	if c.Captions != nil && text != "" {
		c.Captions(phone.Caption{Role: role, Text: text, Final: final})
	}
}
