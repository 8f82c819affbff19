package rig

import (
	"context"
	"log/slog"
	"sync"

	"trunkline/conversation/phone"
	"trunkline/media"
	"trunkline/sip"
)

// FarEnd is where a run's SIP endpoint listens. It answers a call with an echo.
const FarEnd = "127.0.0.1:5070"

// endpoint is the product's own SIP stack, for the codecs and the SRTP that a bare dialog lacks.
type endpoint struct {
	server *sip.Server
	ctx    context.Context
	cancel func()
	parts  sync.WaitGroup
}

func newEndpoint(codec string, srtp bool) (*endpoint, error) {
	clock, config := media.NewClock(), sip.DefaultConfig()
	config.Listen, config.RTPPorts, config.Codecs = FarEnd, "6000-9999", []string{codec}
	if srtp {
		config.Trunks = []sip.Trunk{{Name: "gateway", Addresses: []string{"127.0.0.1"}, SRTP: "required"}}
	}
	server, err := sip.Listen(config, clock, slog.New(slog.DiscardHandler))
	if err != nil {
		return nil, err
	}
	e := &endpoint{server: server}
	e.ctx, e.cancel = context.WithCancel(context.Background())
	e.parts.Go(func() { clock.Run(e.ctx) })
	e.parts.Go(func() { server.Run(e.ctx, func(phone.Offer) (phone.Serve, error) { return echoCall, nil }) })
	return e, nil
}

func (e *endpoint) close() {
	e.cancel()
	e.parts.Wait()
}

func (e *endpoint) dial(uri string) (line, error) {
	ctx, cancel := context.WithCancel(e.ctx)
	l, ready := &codedLine{end: cancel}, make(chan error, 2)
	e.parts.Go(func() {
		ready <- e.server.Place(ctx, uri, sip.PlaceOptions{}, func(ctx context.Context, call phone.Call) {
			l.format = call.Line.Format()
			call.Line.Attach(l)
			ready <- nil
			<-ctx.Done()
		})
	})
	return l, <-ready
}

// codedLine passes frames between a caller and the endpoint's clock, which adds up to a frame's delay each way.
type codedLine struct {
	format       media.Format
	heard, going playout
	end          func()
}

func (l *codedLine) Key(byte)                {}
func (l *codedLine) Hear(frame *media.Frame) { l.heard.offer(narrow(frame.PCM)) }
func (l *codedLine) hangUp()                 { l.end() }

func (l *codedLine) Speak(out []byte) bool {
	frame := l.going.pop()
	l.format.Encode(out[:0], widen(frame, l.format.Rate()))
	return len(frame) == frameBytes
}

func (l *codedLine) exchange(frame []byte) []byte {
	l.going.offer(frame)
	return l.heard.pop()
}

// widen returns mu-law audio as samples at 8 or 16 kHz.
func widen(ulaw []byte, rate int) []int16 {
	pcm := media.ULaw.Decode(nil, ulaw)
	if rate == 8000 {
		return pcm
	}
	wide := make([]int16, 0, 2*len(pcm))
	for i, sample := range pcm {
		wide = append(wide, sample, sample/2+pcm[min(i+1, len(pcm)-1)]/2)
	}
	return wide
}

// narrow returns 20 ms of samples, at 8 or 16 kHz, as mu-law.
func narrow(frame []int16) []byte {
	return media.ULaw.Encode(nil, decimate(frame, max(1, len(frame)/frameBytes)))
}

func decimate(pcm []int16, by int) []int16 {
	kept := make([]int16, len(pcm)/by)
	for i := range kept {
		kept[i] = pcm[i*by]
	}
	return kept
}

// echoHandler says what it hears.
type echoHandler struct{ audio playout }

func (m *echoHandler) Key(byte)                {}
func (m *echoHandler) Hear(frame *media.Frame) { m.audio.offer(frame.Data) }
func (m *echoHandler) Speak(out []byte) bool   { return copy(out, m.audio.pop()) == len(out) }

func echoCall(ctx context.Context, call phone.Call) {
	call.Line.Attach(&echoHandler{})
	<-ctx.Done()
}
