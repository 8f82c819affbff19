// Package streamed speaks through a voice that takes text on a WebSocket, and sends back
// audio and word timings. It keeps sockets warm, lends each to one clause at a time, and
// cancels, so a provider is only its messages. Its goroutines are those of package socket.
package streamed

import (
	"context"
	"errors"
	"runtime"
	"time"

	"trunkline/internal/failover"
	"trunkline/internal/socket"
	"trunkline/media"
	"trunkline/tts"
)

const (
	// MaxMessage is the most bytes that a vendor's message may hold: over a minute and a half of wideband audio in base64.
	MaxMessage = 4 << 20
	// maxText, in bytes, is far inside every vendor's limit, and keeps a request's audio inside MaxMessage.
	maxText = 1000
	// cancelTime is how long a cancelled request may take to end, before its socket is closed instead.
	cancelTime = 3 * time.Second
	// mostLost is how many idle sockets may turn out to have ended before a request fails.
	mostLost = 4
)

// Protocol is a vendor's messages. It is safe for concurrent use.
type Protocol interface {
	tts.Identifier
	// Address returns the address of a socket that can say a request.
	Address(request tts.Request) string
	Connect(ctx context.Context, address string) (*socket.Conn, error)
	// Ask sends a request.
	Ask(conn *socket.Conn, request tts.Request) (Exchange, error)
}

// Exchange is one request on a socket.
type Exchange interface {
	// Read returns what a message holds for this request, which may be nothing.
	Read(message []byte) (Reply, error)
	// Cancel asks the vendor to end the request early.
	Cancel() error
}

// Reply is what one message adds to a request.
type Reply struct {
	Audio []byte // it may split a sample
	Words []Word
	Done  bool
}

// Word is a word of the request's text, or a part of one, and where it ends in the request's audio.
type Word struct {
	Text string
	End  time.Duration
}

// Synthesizer is safe for concurrent use. It connects when it is prepared or first used.
type Synthesizer struct {
	protocol Protocol
	sockets  *socket.Pool[*socket.Conn]
}

// New returns a synthesiser that replaces each socket before maxAge.
func New(protocol Protocol, maxAge time.Duration) *Synthesizer {
	s := &Synthesizer{protocol: protocol, sockets: socket.NewPool(maxAge, protocol.Connect)}
	// The sockets close once nothing refers to s, as when the last call from before a reload has ended.
	runtime.AddCleanup(s, func(sockets *socket.Pool[*socket.Conn]) { go sockets.Close() }, s.sockets)
	return s
}

// Close ends the sockets.
func (s *Synthesizer) Close() error {
	s.sockets.Close()
	return nil
}

// Identity implements [tts.Identifier].
func (s *Synthesizer) Identity(request tts.Request) string { return s.protocol.Identity(request) }

// ConnectTime implements [tts.Connector].
func (*Synthesizer) ConnectTime() time.Duration { return 500 * time.Millisecond }

// Prepare implements [tts.Preparer]. It does not wait for the sockets to open.
func (s *Synthesizer) Prepare(_ context.Context, request tts.Request) error {
	for _, format := range []media.Format{media.ULaw, media.ALaw, media.Linear16k} {
		request.Format = format
		s.sockets.Warm(s.protocol.Address(request))
	}
	return nil
}

// Synthesize implements [tts.Synthesizer].
func (s *Synthesizer) Synthesize(ctx context.Context, request tts.Request, emit func(tts.Chunk)) error {
	defer runtime.KeepAlive(s)
	out := &reading{format: request.Format, marker: newMarker(request.Text), emit: emit}
	for text := range tts.Pieces(request.Text, maxText) {
		piece := request
		piece.Text = text
		if err := s.say(ctx, piece, out); err != nil {
			return err
		}
		out.nextPiece()
	}
	return nil
}

// say goes on to another socket if an old one turns out to have ended before it gave anything.
func (s *Synthesizer) say(ctx context.Context, request tts.Request, out *reading) error {
	for lost := 0; ; lost++ {
		lease, err := s.sockets.Get(ctx, s.protocol.Address(request))
		if err != nil {
			return err
		}
		conn, reused := lease.Session, lease.Reused
		exchange, err := s.protocol.Ask(conn, request)
		if err == nil {
			err = receive(ctx, conn, exchange, out.write)
		}
		switch {
		case err == nil:
			lease.Release()
		case errors.Is(err, ctx.Err()):
			lease.ReleaseAfter(cancelTime, func(ctx context.Context) error { return cancel(ctx, conn, exchange) })
		default:
			lease.Discard()
		}
		if !errors.Is(err, socket.ErrLost) || failover.AdviceOf(err).Final || !reused || out.begun || lost == mostLost {
			return err
		}
	}
}

// cancel reads a request to its end, so that the vendor no longer counts it against the socket.
func cancel(ctx context.Context, conn *socket.Conn, exchange Exchange) error {
	if err := exchange.Cancel(); err != nil {
		return err
	}
	return receive(ctx, conn, exchange, func(Reply) {})
}

func receive(ctx context.Context, conn *socket.Conn, exchange Exchange, write func(Reply)) error {
	for {
		message, err := conn.Receive(ctx)
		if err != nil {
			return err
		}
		reply, err := exchange.Read(message)
		if err != nil {
			return err
		}
		write(reply)
		if reply.Done {
			return nil
		}
	}
}
