package caller

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"

	"trunkline/conversation"
	"trunkline/conversation/call"
	"trunkline/conversation/phone"
	"trunkline/conversation/simulation"
	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/media"
	"trunkline/sip"
	"trunkline/tts"
	"trunkline/voice"
	"trunkline/voice/realtime"
)

// loopback keeps simulated calls on this machine.
const loopback = "127.0.0.1:0"

// Phones makes the conversations of a simulation real calls. It has both ends of each, which meet over SIP and RTP.
type Phones struct {
	// Voice and Realtime are the agent's ears and voice. The callers speak with the same synthesiser. Realtime may be nil.
	Voice    *voice.Engine
	Realtime *realtime.Service
	// Transfers names the targets that agents may send a caller to. Nobody is dialled, and every transfer succeeds.
	Transfers []string
	Room      Room
	// Interruptions is the share of their turns in which callers speak over the agent.
	Interruptions float64
	Log           *slog.Logger

	room     *room
	near     *sip.Server
	far      *sip.Server
	expected sync.Map // the phone.Serve of each call that is being dialled, by the name that it dials
	calls    call.Registry
}

// Use calls use with a medium that makes calls until use returns. It runs the voice detector meanwhile.
func (p *Phones) Use(use func(simulation.Medium) error) (err error) {
	if !(p.Interruptions >= 0 && p.Interruptions <= 1) {
		return errors.New("--interruptions is a share of the caller's turns, from 0 to 1")
	}
	p.room, err = p.Room.prepare(nil)
	if err != nil {
		return err
	}
	exchange := newExchange(p.Log)
	defer exchange.close()
	exchange.run(p.Voice.Detector.Run)
	p.far, err = exchange.listen(loopback, p.admit)
	if err != nil {
		return err
	}
	p.near, err = exchange.listen(loopback, refuse)
	if err != nil {
		return err
	}
	return use(p.hold)
}

func (p *Phones) admit(offer phone.Offer) (phone.Serve, error) {
	if serve, ok := p.expected.Load(offer.To); ok {
		return serve.(phone.Serve), nil
	}
	return nil, phone.ErrUnknown
}

// hold is the simulation.Medium.
func (p *Phones) hold(ctx context.Context, host *conversation.Host, opening conversation.Opening, talk func(simulation.Line) error) error {
	p.equip(host)
	name := "call-" + strings.ToLower(rand.Text())
	dialler := &Caller{
		URI: "sip:" + name + "@" + p.far.Addr(), Language: cmp.Or(opening.Language, host.Agents[opening.Agent].Profile().Language),
		Room: p.Room, room: p.room, Synthesizer: func() (tts.Synthesizer, error) { return p.Voice.Synthesizer, nil },
	}
	h, served := newHandset(dialler, p.Interruptions), make(chan struct{})
	opening.Medium, opening.Channel = dialog.Voice, "sip"
	p.expected.Store(name, phone.Serve(func(line context.Context, answered phone.Call) {
		defer close(served)
		answered.Captions = h.caption
		p.calls.Serve(action.WithMock(line, action.MockOf(ctx)), host, opening, phone.Offer{}, answered)
	}))
	defer p.expected.Delete(name)

	var outcome result
	go func() {
		defer close(h.over)
		outcome = dialler.call(ctx, p.near, &line{more: h.more, spoken: h.spoken}, func(_ media.Format, e event) { h.tell(e) })
	}()
	err := talk(h)
	close(h.more)
	<-h.over
	if outcome.err != nil {
		return fmt.Errorf("the call failed: %w", outcome.err)
	}
	<-served
	return err
}

// equip gives a host what calls need.
func (p *Phones) equip(host *conversation.Host) {
	nobody := conversation.Target{To: "sip:nobody@simulation.invalid"}
	nobody.SetDefaults()
	host.Voice, host.Realtime, host.Log = p.Voice, p.Realtime, p.Log
	host.Handover, host.Transfers = nobody, map[string]conversation.Target{}
	for _, name := range p.Transfers {
		host.Transfers[name] = nobody
	}
}
