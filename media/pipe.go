package media

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/pion/rtp"
)

const (
	pipeInbox  = 256 // packets waiting for a tick; more are dropped
	pipeOutbox = 25  // frames waiting for the channel; the oldest makes room
	maxPayload = 160 // of one frame in any codec
	// feedPace is how many frames of one long message are heard in a tick. All at once, a short word would be over
	// before the voice detector had answered; one at a time, the end of a turn would be heard late.
	feedPace = 3
	// reminderFrames spaces the Opus packets of a silence, as libopus does.
	reminderFrames = 20
)

// A Pipe is a Line whose packets a channel carries itself, as over WebRTC or a
// WebSocket. It has a Stream's clock, jitter buffer and keypad, and never waits
// for the channel. Its methods are safe for concurrent use.
type Pipe struct {
	lineCore
	outbox   chan Outgoing
	silent   int // frames since the last that was spoken
	cleared  atomic.Bool
	counting atomic.Bool // the channel needs silent frames for now

	inboxMu sync.Mutex
	inbox   []delivery // the spare capacity keeps payload buffers for reuse
	fed     rtp.Header // of the next frame given to Feed
	taken   []delivery // the inbox before, which steps are reading
	read    int        // how much of it they have read
}

type delivery struct {
	rtp.Packet
	arrived time.Duration
	covers  int  // see packet
	last    bool // of those that one tick takes
}

// Outgoing is one encoded frame for the far end.
type Outgoing struct {
	Timestamp uint32 // on the codec's RTP clock
	Spoken    bool   // false for silence
	Cleared   bool   // what the far end has queued before this frame is stale
	size      uint8
	payload   [maxPayload]byte
}

// Payload returns the encoded audio.
func (o *Outgoing) Payload() []byte { return o.payload[:o.size] }

// NewPipe starts a Pipe on the clock. Of the session it uses the codecs, the
// payload types and OmitSilence. It always sends and receives, and presses keys as tones.
func (c *Clock) NewPipe(session Session) (*Pipe, error) {
	p := &Pipe{outbox: make(chan Outgoing, pipeOutbox), silent: 1, fed: rtp.Header{Version: 2, PayloadType: session.PayloadType}}
	p.init(c)
	p.ended = func() { close(p.outbox) }
	session.Send, session.Receive = true, true
	if err := p.configure(session); err != nil {
		return nil, err
	}
	c.join(p)
	return p, nil
}

// Deliver queues a copy of a packet for the next tick.
func (p *Pipe) Deliver(packet *rtp.Packet) {
	p.inboxMu.Lock()
	defer p.inboxMu.Unlock()
	p.enqueue(delivery{Packet: *packet, arrived: sinceEpoch()})
}

// Feed is Deliver for G.711 audio from a socket, which keeps it whole and in order. A message may hold any amount.
func (p *Pipe) Feed(audio []byte) {
	p.inboxMu.Lock()
	defer p.inboxMu.Unlock()
	now, frames := sinceEpoch(), (len(audio)+maxPayload-1)/maxPayload
	for i := range frames {
		payload := audio[i*maxPayload : min(len(audio), (i+1)*maxPayload)]
		p.enqueue(delivery{
			Packet:  rtp.Packet{Header: p.fed, Payload: payload},
			arrived: now + time.Duration(i)*FrameTime, // so that a long message does not count as jitter
			covers:  len(audio)/maxPayload - i/feedPace,
			last:    (i+1)%feedPace == 0,
		})
		p.fed.SequenceNumber++
		p.fed.Timestamp += uint32(len(payload))
	}
}

func (p *Pipe) enqueue(d delivery) {
	if len(p.inbox) == pipeInbox || len(d.Payload) > maxDatagram {
		return
	}
	var added []delivery
	p.inbox, added = extend(p.inbox, 1)
	d.Payload = append(added[0].Payload[:0], d.Payload...)
	added[0] = d
}

// Upcoming fills out with the frames that the handler is about to give after one from Outgoing, in the line's
// Format, and returns their size. That is 0 if the handler does not know, or the clock has moved on.
func (p *Pipe) Upcoming(after *Outgoing, out []byte) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	if after.Timestamp != p.sender.timestamp {
		return 0
	}
	return Upcoming(p.player.handler, out)
}

// Outgoing returns the frames to send, one a tick. It is closed with the pipe, after the last of them.
func (p *Pipe) Outgoing() <-chan Outgoing { return p.outbox }

// Clear drops the frames that the channel has not taken, and marks the next as Cleared.
func (p *Pipe) Clear() { p.cleared.Store(true) }

// KeepSilence suspends OmitSilence, or applies it again, for a channel that sometimes keeps time by its frames.
func (p *Pipe) KeepSilence(keep bool) { p.counting.Store(keep) }

// Close stops the pipe. When it returns, the handler is no longer being called.
func (p *Pipe) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.end()
}

func (p *Pipe) step(work *workspace) bool {
	defer p.finish()
	if !p.begin(work) {
		return false
	}
	p.takeDeliveries()
	frame, spoken := p.exchangeFrames(work)
	p.send(frame, spoken, work)
	return true
}

func (p *Pipe) takeDeliveries() {
	if p.read == len(p.taken) {
		p.inboxMu.Lock()
		p.inbox, p.taken, p.read = p.taken[:0], p.inbox, 0
		p.inboxMu.Unlock()
	}
	for last := false; !last && p.read < len(p.taken); p.read++ {
		d := &p.taken[p.read]
		if packet, ok := p.classify(&d.Packet); ok {
			packet.covers = d.covers
			p.receive(packet, d.arrived)
		}
		last = d.last
	}
}

func (p *Pipe) send(frame []byte, spoken bool, work *workspace) {
	p.sender.advance()
	if p.sender.keyIsDown() {
		p.sender.sound(frame, work)
	}
	// The pause after a key counts as spoken, so that a channel which omits silence keeps it.
	out := Outgoing{Timestamp: p.sender.timestamp, Spoken: spoken || p.sender.key != 0, Cleared: p.cleared.Swap(false)}
	p.silent++
	if out.Spoken {
		p.silent = 0
	}
	omitted := p.session.OmitSilence && !p.counting.Load() && !out.Cleared && p.silent > 1
	switch {
	case !omitted, p.session.Codec == Opus && p.silent == 2: // an Opus frame's sound ends in the next
		out.size = uint8(copy(out.payload[:], p.sender.encoder.encode(work.packet[:0], frame, p.sender.inPrompt)))
	case p.session.Codec == Opus && p.silent%reminderFrames == 3:
		out.size = uint8(copy(out.payload[:], opusNoFrame))
	default:
		return
	}
	for len(p.outbox) == cap(p.outbox) || out.Cleared && len(p.outbox) > 0 {
		select {
		case <-p.outbox:
		default:
		}
	}
	p.outbox <- out // has room, since only a step sends
}
