package deepgram

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/internal/socket"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/stt"
)

const (
	pingInterval = 10 * time.Second // Flux has no KeepAlive message
	// Flux decodes nothing without audio, and a call sends none in a long pause. So when writes
	// have stopped for silenceAfter, within pauseAudio of a flush, the stream sends silence of its own.
	silenceAfter = 160 * time.Millisecond
	pauseAudio   = 400 * time.Millisecond
	silenceEvery = 80 * time.Millisecond
	// maxSilence outlasts any wait that an end of turn could shorten.
	maxSilence = 1500 * time.Millisecond
	endTimeout = time.Second
)

// fluxQuery keeps Flux's own threshold for an end of turn, and asks for the eager ones too.
func fluxQuery(model string, options stt.Options, hints []string) url.Values {
	language, known := fluxLanguages.Code(cmp.Or(options.Language, "en"))
	if model == "flux" {
		model = fluxMultilingual
		if known && language == "en" {
			model = fluxEnglish
		}
	}
	query := audioQuery(model, options.Format)
	query.Set("eager_eot_threshold", "0.5")
	query["keyterm"] = hints
	if known && model == fluxMultilingual {
		query.Set("language_hint", language)
	}
	return query
}

// fluxStream never cuts the audio at a flush. It waits until Flux has transcribed past it.
type fluxStream struct {
	conn    *socket.Conn // its faults go to fail, so those of a send are ignored
	options stt.Options
	report  func(stt.Result)
	changed chan struct{} // signalled at each message

	sending   sync.Mutex // keeps the stream's own silence in order with the call's audio
	sent      int        // bytes
	spokenTo  time.Duration
	flushedAt time.Duration // zero unless the utterance has been flushed
	sentAt    time.Time
	silence   *time.Timer

	mu        sync.Mutex
	turns     fluxTurns
	hints     []string // that Flux has
	hintBytes int      // how many it is thought to take
	over      bool     // report is not to be called again
}

func newFluxStream(conn *websocket.Conn, options stt.Options, hints []string, report func(stt.Result)) *fluxStream {
	s := &fluxStream{options: options, report: report, changed: make(chan struct{}, 1), hints: hints, hintBytes: maxHintBytes}
	if len(hints) < len(stt.Hints(maxHints, maxHintBytes, options.Phrases)) {
		s.hintBytes = len(strings.Join(hints, " ")) + 1
	}
	s.silence = time.AfterFunc(time.Hour, s.fillPause)
	s.silence.Stop()
	s.conn = socket.Handle(conn, s.receive, s.fail)
	s.conn.KeepAlive(pingInterval, nil)
	return s
}

func (s *fluxStream) Begin(utterance int, expect stt.Expect) {
	s.End()
	s.mu.Lock()
	s.turns.begin(utterance)
	hints := expect.Hints(maxHints, s.hintBytes, s.options)
	same := slices.Equal(hints, s.hints)
	s.hints = hints
	s.mu.Unlock()
	if !same {
		_ = s.configure(hints)
	}
}

func (s *fluxStream) Write(audio []byte) {
	s.sending.Lock()
	defer s.sending.Unlock()
	s.send(audio)
	s.spokenTo = s.position()
	if s.paused() {
		s.silence.Reset(silenceAfter)
	}
}

func (s *fluxStream) Flush() {
	s.sending.Lock()
	defer s.sending.Unlock()
	s.flushedAt = s.spokenTo
	s.silence.Reset(silenceAfter)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.turns.flush(s.spokenTo)
	s.publish()
}

// End leaves Flux between turns, with none of the utterance's audio still to decode. Otherwise its words would turn up in the next.
func (s *fluxStream) End() {
	s.sending.Lock()
	defer s.sending.Unlock()
	if s.spokenTo == 0 {
		return
	}
	decoded := s.spokenTo + lookahead
	s.spokenTo, s.flushedAt = 0, 0
	s.mu.Lock()
	s.turns.begin(0)
	s.mu.Unlock()

	deadline := time.NewTimer(endTimeout)
	defer deadline.Stop()
	s.sendSilence(decoded + updateInterval - s.position())
	s.await(deadline.C, func() bool { return s.turns.heardTo >= decoded })
	s.mu.Lock()
	open := s.turns.current != ""
	s.mu.Unlock()
	if open {
		_ = s.conn.SendText([]byte(`{"type":"ForceEndTurn"}`))
		s.await(deadline.C, func() bool { return s.turns.current == "" })
	}
}

// await waits until a condition holds, which it tests under the lock, or the stream has failed.
func (s *fluxStream) await(deadline <-chan time.Time, holds func() bool) {
	for {
		s.mu.Lock()
		done := s.over || holds()
		s.mu.Unlock()
		if done {
			return
		}
		select {
		case <-s.changed:
		case <-deadline:
			s.fail(errors.New("it did not end its turn in time"))
		}
	}
}

func (s *fluxStream) Close() {
	s.mu.Lock()
	s.over = true
	s.mu.Unlock()
	s.conn.Close()
	s.sending.Lock()
	defer s.sending.Unlock()
	s.silence.Stop()
}

// fillPause sends the silence that has passed, so that Flux judges the pause by its true length, or more if a flush needs it.
func (s *fluxStream) fillPause() {
	s.sending.Lock()
	defer s.sending.Unlock()
	if !s.paused() {
		return
	}
	s.mu.Lock()
	needed := s.turns.audioNeeded(s.position())
	wanted := !s.over && (needed > 0 || s.turns.current != "")
	s.mu.Unlock()
	if wanted && s.position() < s.spokenTo+maxSilence {
		s.sendSilence(max(min(time.Since(s.sentAt), maxSilence), needed-s.position()))
		s.silence.Reset(silenceEvery)
	}
}

// The caller holds the sending lock for these four methods.

func (s *fluxStream) position() time.Duration { return s.options.Format.Duration(s.sent) }

func (s *fluxStream) paused() bool { return s.flushedAt > 0 && s.spokenTo-s.flushedAt <= pauseAudio }

func (s *fluxStream) send(audio []byte) {
	s.sent, s.sentAt = s.sent+len(audio), time.Now()
	sendAudio(s.conn, s.options, audio)
}

func (s *fluxStream) sendSilence(length time.Duration) {
	if length <= 0 {
		return
	}
	silence := make([]byte, int((length+media.FrameTime/2)/media.FrameTime)*s.options.Format.FrameBytes())
	s.options.Format.Silence(silence)
	s.send(silence)
}

func (s *fluxStream) receive(data []byte) error {
	var m fluxMessage
	if err := json.Unmarshal(data, &m); err != nil {
		return fmt.Errorf("decode a message: %w", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	defer wake.Up(s.changed)
	switch m.Type {
	case "Error":
		return fmt.Errorf("the server sent the error %.40s", m.Code)
	case "ConfigureFailure":
		return s.dropHints()
	case "Warning":
		if m.Code == "FORCE_END_TURN_NO_ACTIVE_TURN" && s.turns.utterance == 0 {
			s.turns.current = ""
		}
	case "TurnInfo":
		s.turns.add(m)
		s.publish()
	}
	return nil
}

// dropHints follows a refusal of key terms, after which Flux keeps those that were meant for another question.
func (s *fluxStream) dropHints() error {
	if len(s.hints) == 0 {
		return nil
	}
	s.hints, s.hintBytes = nil, s.hintBytes/2
	return s.configure(nil)
}

func (s *fluxStream) configure(hints []string) error {
	return s.conn.Send(map[string]any{"type": "Configure", "keyterms": append([]string{}, hints...)}) // only an empty list removes them
}

func (s *fluxStream) publish() {
	if !s.over {
		s.report(s.turns.result())
	}
}

func (s *fluxStream) fail(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.over {
		s.over = true
		s.report(stt.Result{Err: err})
	}
	wake.Up(s.changed)
}
