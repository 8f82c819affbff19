package audiohook

import (
	"encoding/json"
	"fmt"
	"sync"

	"trunkline/web/socketcall"
)

const version = "2"

// envelope is any text message. Each side numbers its own from 1, and repeats the last number that it has received.
type envelope[Parameters any] struct {
	Version    string     `json:"version"`
	ID         string     `json:"id"`
	Type       string     `json:"type"`
	Seq        int        `json:"seq"`
	Parameters Parameters `json:"parameters"`
}

type clientMessage struct {
	envelope[json.RawMessage]
	ServerSeq int    `json:"serverseq"`
	Position  string `json:"position"`
}

type serverMessage struct {
	envelope[any]
	ClientSeq int `json:"clientseq"`
}

// none stands for no parameters, which must still be an object.
type none struct{}

func (m clientMessage) decode(parameters any) error {
	if json.Unmarshal(m.Parameters, parameters) != nil {
		return socketcall.ProtocolError("the parameters of " + m.Type + " are not those of AudioHook 2")
	}
	return nil
}

// A session numbers the messages on one socket. It is safe for concurrent use.
type session struct {
	conn *socketcall.Conn
	id   string

	mu             sync.Mutex
	sent, received int
	closed         bool // nothing may follow the message "closed"
}

// read checks and counts a text message.
func (s *session) read(text []byte) (message clientMessage, err error) {
	if json.Unmarshal(text, &message) != nil || message.Version != version {
		return message, socketcall.ProtocolError("a message is not one of AudioHook 2 in JSON")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	due := s.received + 1
	s.received = message.Seq // also after a gap, so that the session can still be closed
	switch {
	case message.ID != s.id:
		err = socketcall.ProtocolError("a message's id is not the session's")
	case message.Seq != due:
		err = socketcall.ProtocolError(fmt.Sprintf("a message has seq %d, and %d was due", message.Seq, due))
	case message.ServerSeq > s.sent:
		err = socketcall.ProtocolError("a message's serverseq is ahead of what was sent")
	}
	return message, err
}

func (s *session) send(kind string, parameters any) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return socketcall.ErrHungUp
	}
	s.sent++
	s.closed = kind == "closed"
	text, err := json.Marshal(serverMessage{envelope[any]{version, s.id, kind, s.sent, parameters}, s.received})
	if err != nil {
		return fmt.Errorf("write the message %s: %w", kind, err)
	}
	return s.conn.Write(socketcall.Message{Data: text})
}

func (s *session) sendAudio(audio []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return socketcall.ErrHungUp
	}
	return s.conn.Write(socketcall.Message{Data: audio, Binary: true})
}
