// Package chat is the chat channel: JSON frames over a WebSocket. The request's
// goroutine owns the conversation and writes; a second one reads.
package chat

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/conversation"
)

const (
	// maxFrame bounds what is read of one frame. The rest is skipped, up to maxSkipped.
	maxFrame, maxSkipped = 32 << 10, 16 << 20
	// A reader that takes longer than writeTime over one frame is dropped.
	writeTime = 10 * time.Second
	pingTime  = 30 * time.Second
	// idleTime ends a chat in which the caller has sent nothing.
	idleTime = 30 * time.Minute
)

// Server accepts chats.
type Server struct {
	upgrader websocket.Upgrader
}

// NewServer returns a server. Whoever routes to it decides which origins may chat.
func NewServer() *Server {
	return &Server{upgrader: websocket.Upgrader{
		ReadBufferSize: 1024, WriteBufferSize: 4096, WriteBufferPool: new(sync.Pool),
		CheckOrigin: func(*http.Request) bool { return true },
	}}
}

// Serve runs one chat until either side ends it, or the request's context ends.
func (s *Server) Serve(w http.ResponseWriter, r *http.Request, open func() *conversation.Chat) {
	conn, err := s.upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // the upgrader has answered
	}
	conn.SetReadLimit(maxSkipped)
	ctx, cancel := context.WithCancel(r.Context())
	socket := &socket{conn: conn, cancel: cancel, inbox: make(chan incoming)}
	var reader sync.WaitGroup
	reader.Go(func() { socket.read(ctx) })
	defer reader.Wait()
	defer socket.close()

	chat := open()
	defer chat.Close()
	socket.converse(ctx, chat)
}

type socket struct {
	conn   *websocket.Conn
	cancel context.CancelFunc
	inbox  chan incoming
}

// incoming is a message, or why a frame is not one.
type incoming struct {
	message conversation.Message
	problem *problem
}

func (s *socket) converse(ctx context.Context, chat *conversation.Chat) {
	reply := func(reply conversation.Reply) { s.send(reply) }
	s.send(status{Type: "open", Conversation: chat.ID()})
	chat.Start(ctx, reply)
	ping := time.NewTicker(pingTime)
	defer ping.Stop()
	s.send(status{Type: "done"})
	for active := time.Now(); chat.Outcome() == "" && time.Since(active) < idleTime; {
		select {
		case <-ctx.Done():
			return
		case <-ping.C:
			s.check(s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTime)))
		case in := <-s.inbox:
			if active = time.Now(); in.problem != nil {
				s.send(in.problem)
				continue
			}
			chat.Send(ctx, in.message, reply)
			s.send(status{Type: "done"})
		}
	}
	s.send(status{Type: "end", Outcome: string(chat.Outcome())})
}

func (s *socket) read(ctx context.Context) {
	defer s.cancel()
	for {
		_, reader, err := s.conn.NextReader()
		if err != nil {
			return
		}
		data, err := io.ReadAll(io.LimitReader(reader, maxFrame+1))
		if err != nil {
			return
		}
		select {
		case s.inbox <- parse(data):
		case <-ctx.Done():
			return
		}
	}
}

func (s *socket) send(frame any) {
	s.check(s.conn.SetWriteDeadline(time.Now().Add(writeTime)))
	s.check(s.conn.WriteJSON(frame))
}

func (s *socket) check(err error) {
	if err != nil {
		s.cancel()
	}
}

func (s *socket) close() {
	s.cancel()
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = s.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second)) // the other side may be gone
	s.conn.Close()
}
