package azure

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"trunkline/internal/azureapi"
	"trunkline/internal/socket"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/internal/stretch"
)

const (
	// Azure closes a socket after 10 minutes, or after 3 without a message. An utterance may last one.
	maxAge, maxIdle = 8 * time.Minute, 150 * time.Second
	pingInterval    = 20 * time.Second
	// A message holds at most 8,192 bytes, which is a little over ten frames at 16 kHz.
	framesPerMessage = 10
	// Microsoft's SDK sends five seconds of audio at once, and then at twice the pace of speech.
	burst, topSpeed = 5 * time.Second, 2
	// A turn whose end is reported this long before that of its audio was ended by Azure. It is more than the pause before a flush, and less than that and a word.
	earlyEnd = stt.SurePause + 80*time.Millisecond
)

// stream recognises each stretch as one of Azure's turns. They go one at a time, since a new turn discards the results of the last.
type stream struct {
	*stretch.Stream
	conn    *socket.Conn
	options stt.Options
	opened  time.Time

	mu     sync.Mutex
	turn   *turn // nil between turns
	usedAt time.Time
}

// turn is one request. The reading goroutine owns its times until ended is closed.
type turn struct {
	id      string
	stretch *stretch.Stretch
	stop    context.CancelFunc // ends the sending of audio
	ended   chan struct{}

	settledTo  time.Duration // the end of the last phrase
	listenedTo time.Duration // where Azure stopped listening, if it said so
}

func newStream(conn *websocket.Conn, options stt.Options, report func(stt.Result)) *stream {
	s := &stream{options: options, opened: time.Now(), usedAt: time.Now()}
	s.Stream = stretch.NewStream(s.recognise, report)
	s.conn = socket.Handle(conn, s.receive, s.Fail)
	s.conn.KeepAlive(pingInterval, nil)
	return s
}

// Expires implements [stt.Expirer].
func (s *stream) Expires() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.opened.Add(min(maxAge, s.usedAt.Sub(s.opened)+maxIdle))
}

func (s *stream) Close() {
	s.conn.Close()
	s.Stream.Close()
}

// recognise takes one turn, unless Azure ends it early. Another then gets the audio that no phrase covers.
func (s *stream) recognise(ctx context.Context, stretch *stretch.Stretch) error {
	stretch.Queue()
	format := s.options.Format
	for from := 0; stretch.Context().Err() == nil; {
		t, whole, err := s.takeTurn(ctx, stretch, from)
		if err != nil {
			return err
		}
		length := format.Duration(len(stretch.Audio()) - from)
		covered := int(min(t.settledTo, length)/media.FrameTime) * format.FrameBytes()
		unheard := t.listenedTo > 0 && t.listenedTo+earlyEnd < length
		switch {
		case whole && (!unheard || covered == 0):
			return nil
		case covered == 0:
			return errors.New("the server ended a turn before its audio")
		}
		from += covered
	}
	return nil
}

// takeTurn sends a stretch from a byte on, and waits for the turn's end. whole says that all of the audio was sent.
func (s *stream) takeTurn(ctx context.Context, stretch *stretch.Stretch, from int) (t *turn, whole bool, err error) {
	sending, stop := context.WithCancel(stretch.Context())
	defer stop()
	t = &turn{id: azureapi.NewID(), stretch: stretch, stop: stop, ended: make(chan struct{})}
	s.mu.Lock()
	s.turn = t
	s.mu.Unlock()

	// A failed send ends the stream, and ctx with it.
	header := media.EncodeWAV(nil, s.options.Format.Rate(), 1)
	clear(header[4:8]) // a stream's length is unknown
	_ = s.conn.SendText(azureapi.JSON("speech.context", t.id, speechContext(s.options, stretch.Expect)))
	_ = s.conn.SendBinary(azureapi.Audio(t.id, "audio/x-wav", header))
	whole = stretch.Feed(sending, from, s.sender(sending, t.id)) == nil
	select {
	case <-t.ended: // its id may not be used again
	default:
		_ = s.conn.SendBinary(azureapi.Audio(t.id, "", nil))
	}
	select {
	case <-t.ended:
		return t, whole, nil
	case <-ctx.Done():
		return nil, false, ctx.Err()
	}
}

// sender returns a function that sends a turn's audio as linear samples, since Azure does not document G.711 at 8 kHz.
func (s *stream) sender(ctx context.Context, id string) func([]byte) error {
	format := s.options.Format
	pace := rate.NewLimiter(rate.Limit(topSpeed*format.Rate()), int(burst.Seconds())*format.Rate())
	var pcm []int16
	var linear []byte
	return func(audio []byte) error {
		for chunk := range slices.Chunk(audio, framesPerMessage*format.FrameBytes()) {
			pcm = format.Decode(pcm[:0], chunk)
			linear = media.Linear16k.Encode(linear[:0], pcm) // the same samples at either rate
			if err := pace.WaitN(ctx, len(pcm)); err != nil {
				return err
			}
			if err := s.conn.SendBinary(azureapi.Audio(id, "", linear)); err != nil {
				return err
			}
			s.options.Bill(format.Duration(len(chunk)))
		}
		return nil
	}
}

func (s *stream) receive(message []byte) error {
	r, err := azureapi.Parse(message)
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.turn
	if err != nil || t == nil || r.RequestID != t.id {
		return err
	}
	switch r.Path {
	case "speech.hypothesis", "speech.phrase", "speech.enddetected":
		return t.add(r)
	case "turn.end":
		s.turn, s.usedAt = nil, time.Now()
		close(t.ended)
		t.stop()
	}
	return nil
}

func (t *turn) add(r azureapi.Message) error {
	var body result
	if err := json.Unmarshal(r.Body, &body); err != nil && len(r.Body) > 0 {
		return fmt.Errorf("decode %s: %w", r.Path, err)
	}
	switch r.Path {
	case "speech.hypothesis":
		t.stretch.Guess(body.Text)
	case "speech.phrase":
		return t.settle(body)
	default:
		t.listenedTo = body.end()
		t.stop()
	}
	return nil
}

func (t *turn) settle(phrase result) error {
	switch phrase.RecognitionStatus {
	case "Success", "NoMatch", "InitialSilenceTimeout", "BabbleTimeout":
		t.settledTo = max(t.settledTo, phrase.end())
		t.stretch.Settle(phrase.transcripts(t.stretch.Expect.Alternatives))
	case "EndOfDictation": // a marker
	default:
		return statusError(phrase.RecognitionStatus)
	}
	return nil
}
