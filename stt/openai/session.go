package openai

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/internal/capped"
	"trunkline/internal/openaiapi"
	"trunkline/internal/socket"
)

// maxGuess bounds the deltas of one item, in bytes.
const maxGuess = 1 << 20

type object = map[string]any

// item is one filling of the server's audio buffer.
type item struct {
	guess      func(text string)
	deltas     string
	deltasID   string      // the id that its deltas have carried
	transcript chan string // gets one
}

// session is one transcription connection. It matches the server's events to items.
type session struct {
	*socket.Conn
	opened  time.Time
	updated chan struct{} // closed at the first session.updated
	ready   func()
	ctx     context.Context // ends, with the cause, when the connection fails

	mu        sync.Mutex
	buffered  []*item          // not yet acknowledged as committed or cleared, oldest first
	committed map[string]*item // by id, until their transcripts come
	clearedID string           // deltas may trail after a clear
}

// startSession sets up a new connection, and closes it if that fails.
func startSession(ctx context.Context, conn *websocket.Conn, m model) (*session, error) {
	s := &session{opened: time.Now(), updated: make(chan struct{}), committed: map[string]*item{}}
	s.ready = sync.OnceFunc(func() { close(s.updated) })
	var lost context.CancelCauseFunc
	s.ctx, lost = context.WithCancelCause(context.Background())
	s.Conn = socket.Handle(conn, s.receive, lost)
	s.update(object{"transcription": object{"model": m}})
	var err error
	select {
	case <-s.updated:
		return s, nil
	case <-s.ctx.Done():
		err = context.Cause(s.ctx)
	case <-ctx.Done():
		err = ctx.Err()
	}
	s.Close()
	return nil, err
}

// update changes the settings of the audio input. The call decides where speech pauses, so the server's detector is always off.
func (s *session) update(input object) {
	input["turn_detection"] = nil
	s.send(object{"type": "session.update", "session": object{"type": "transcription", "audio": object{"input": input}}})
}

// send leaves a fault to ctx.
func (s *session) send(event any) { _ = s.Send(event) }

// startItem notes that the audio which follows is a new item's.
func (s *session) startItem(guess func(string)) *item {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := &item{guess: guess, transcript: make(chan string, 1)}
	s.buffered = append(s.buffered, i)
	return i
}

func (s *session) receive(message []byte) error {
	e, err := openaiapi.DecodeEvent(message)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch e.Type {
	case "session.updated":
		s.ready()
	case "input_audio_buffer.committed", "input_audio_buffer.cleared":
		s.acknowledge(e.ItemID)
	case "conversation.item.input_audio_transcription.delta":
		return s.addDelta(e)
	case "conversation.item.input_audio_transcription.completed":
		s.complete(e)
	case "error", "conversation.item.input_audio_transcription.failed":
		return cmp.Or(e.Error, new(openaiapi.Refusal))
	}
	return nil
}

// acknowledge gives the oldest buffered item its id. One that was cleared has none.
func (s *session) acknowledge(id string) {
	if len(s.buffered) == 0 {
		return
	}
	oldest := s.buffered[0]
	s.buffered = s.buffered[1:]
	if id == "" {
		s.clearedID = oldest.deltasID
	} else {
		s.committed[id] = oldest
	}
}

// addDelta takes an unknown id for that of the buffer, since words come before the commit that names it.
func (s *session) addDelta(e *openaiapi.Event) error {
	i := s.committed[e.ItemID]
	if i == nil && len(s.buffered) > 0 && e.ItemID != s.clearedID {
		i = s.buffered[0]
	}
	if i == nil {
		return nil
	}
	i.deltas, i.deltasID = i.deltas+e.Delta, e.ItemID
	if len(i.deltas) > maxGuess {
		return capped.ErrTooLarge
	}
	i.guess(i.deltas)
	return nil
}

func (s *session) complete(e *openaiapi.Event) {
	if i := s.committed[e.ItemID]; i != nil {
		delete(s.committed, e.ItemID)
		i.transcript <- e.Transcript
	}
}
