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
)

// A Pipe is a Line whose packets a channel carries itself, as over WebRTC or a
// WebSocket. It has a Stream's clock, jitter buffer and keypad, and never waits
// for the channel. Its methods are safe for concurrent use.
type Pipe struct {
	lineCore
	outbox   chan Outgoing
	speaking bool // the last frame was spoken
	cleared  atomic.Bool

	inboxMu sync.Mutex
	inbox   []delivery // the spare capacity keeps payload buffers for reuse
	taken   []delivery // the inbox before, which a step is reading
}

type delivery struct {
	rtp.Packet
	arrived time.Duration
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
	p := &Pipe{outbox: make(chan Outgoing, pipeOutbox)}
	p.init(c)
	p.ended = func() { close(p.outbox) }
	session.Receive = true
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
	if len(p.inbox) == pipeInbox || len(packet.Payload) > maxDatagram {
		return
	}
	var added []delivery
	p.inbox, added = extend(p.inbox, 1)
	d := &added[0]
	d.Header, d.arrived = packet.Header, sinceEpoch()
	d.Payload = append(d.Payload[:0], packet.Payload...)
}

// Outgoing returns the frames to send, one a tick. It is closed with the pipe, after the last of them.
func (p *Pipe) Outgoing() <-chan Outgoing { return p.outbox }

// Clear drops the frames that the channel has not taken, and marks the next as Cleared.
func (p *Pipe) Clear() { p.cleared.Store(true) }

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
	p.inboxMu.Lock()
	p.inbox, p.taken = p.taken[:0], p.inbox
	p.inboxMu.Unlock()
	for i := range p.taken {
		if packet, ok := p.classify(&p.taken[i].Packet); ok {
			p.receive(packet, p.taken[i].arrived)
		}
	}
	frame, spoken := p.exchangeFrames(work)
	p.send(frame, spoken, work)
	return true
}

func (p *Pipe) send(frame []byte, spoken bool, work *workspace) {
	p.sender.advance()
	if p.sender.keyIsDown() {
		p.sender.sound(frame, work)
	}
	// The pause after a key counts as spoken, so that a channel which omits silence keeps it.
	out := Outgoing{Timestamp: p.sender.timestamp, Spoken: spoken || p.sender.key != 0, Cleared: p.cleared.Swap(false)}
	if p.session.OmitSilence && !out.Spoken && !out.Cleared && !p.speaking {
		return
	}
	p.speaking = out.Spoken
	out.size = uint8(copy(out.payload[:], p.sender.encoder.encode(work.packet[:0], frame, p.sender.inPrompt)))
	for len(p.outbox) == cap(p.outbox) || out.Cleared && len(p.outbox) > 0 {
		select {
		case <-p.outbox:
		default:
		}
	}
	p.outbox <- out // has room, since only a step sends
}
