package deepgram

import (
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/internal/socket"
	"trunkline/stt"
)

const (
	maxMessage = 8000 // bytes of audio
	maxReply   = 1 << 20
	// Deepgram closes a socket after ten silent seconds.
	keepAliveInterval = 4 * time.Second
	// Deepgram need not answer Finalize when it holds little audio, so such a flush counts as answered after this long.
	finalizeGrace = 700 * time.Millisecond
)

// stream is a call's socket to a Nova model.
type stream struct {
	conn    *socket.Conn // its faults go to fail, so those of a send are ignored
	options stt.Options
	report  func(stt.Result)

	// The goroutine that calls the methods alone uses these.
	stretch [][]byte // the audio since the last flush that is known to stand
	flushed int      // its pieces before the flush that may yet be mended

	mu         sync.Mutex
	transcript transcript
	sent       int // bytes
	grace      *time.Timer
	over       bool // report is not to be called again
}

func newStream(conn *websocket.Conn, options stt.Options, report func(stt.Result)) *stream {
	s := &stream{options: options, report: report}
	s.transcript.begin(0, 0)
	s.grace = time.AfterFunc(time.Hour, s.stopWaiting)
	s.grace.Stop()
	s.conn = socket.Handle(conn, s.receive, s.fail)
	s.conn.KeepAlive(keepAliveInterval, []byte(`{"type":"KeepAlive"}`))
	return s
}

func (s *stream) Begin(utterance int, _ stt.Expect) {
	s.stretch, s.flushed = nil, 0
	s.mu.Lock()
	defer s.mu.Unlock()
	s.transcript.begin(utterance, s.options.Format.Duration(s.sent))
}

func (s *stream) Write(audio []byte) {
	s.stretch = append(s.stretch, audio)
	s.sendAudio(audio)
}

func (s *stream) sendAudio(audio []byte) {
	s.mu.Lock()
	s.sent += len(audio)
	s.mu.Unlock()
	sendAudio(s.conn, s.options, audio)
}

func (s *stream) Flush() {
	s.stretch = s.stretch[s.flushed:]
	s.flushed = len(s.stretch)
	s.mu.Lock()
	needed := s.transcript.flush(s.options.Format.Duration(s.sent))
	if needed {
		s.grace.Reset(finalizeGrace)
	} else {
		s.publish()
	}
	s.mu.Unlock()
	if needed {
		s.finalize()
	}
}

// Mend implements [stt.Mender] by sending the stretch again.
func (s *stream) Mend() {
	size := 0
	for _, piece := range s.stretch {
		size += len(piece)
	}
	s.flushed = 0
	s.mu.Lock()
	needed := s.transcript.replay(s.options.Format.Duration(s.sent), s.options.Format.Duration(size))
	s.mu.Unlock()
	if needed {
		s.finalize()
	}
	s.sendStretch()
}

// sendStretch joins the stretch's pieces into as few messages as it can.
func (s *stream) sendStretch() {
	message := make([]byte, 0, maxMessage)
	for _, piece := range s.stretch {
		if len(message)+len(piece) > maxMessage {
			s.sendAudio(message)
			message = message[:0]
		}
		message = append(message, piece...)
	}
	s.sendAudio(message)
}

func (s *stream) finalize() { _ = s.conn.SendText([]byte(`{"type":"Finalize"}`)) }

// End flushes, so that no result spans this utterance and the next.
func (s *stream) End() {
	s.Begin(0, stt.Expect{})
	s.Flush()
}

func (s *stream) Close() {
	s.mu.Lock()
	s.over = true
	s.grace.Stop()
	s.mu.Unlock()
	s.conn.Close()
}

func (s *stream) receive(data []byte) error {
	var m message
	err := json.Unmarshal(data, &m)
	// Other messages give the same names other types, and Unmarshal still fills in Type.
	switch {
	case m.Type == "Error":
		return errors.New("the server sent an error message")
	case m.Type != "Results" && m.Type != "":
		return nil
	case err != nil:
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.transcript.add(m)
	if len(s.transcript.pending) == 0 {
		s.grace.Stop()
	}
	s.publish()
	return nil
}

func (s *stream) stopWaiting() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.transcript.answerUnreported()
	s.publish()
}

func (s *stream) publish() {
	if !s.over {
		s.report(s.transcript.result())
	}
}

func (s *stream) fail(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.over {
		s.over = true
		s.report(stt.Result{Err: err})
	}
}
