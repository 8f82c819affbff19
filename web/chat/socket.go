// Package chat is the chat channel: JSON frames over a WebSocket, or over HTTP.
// Each socket has a goroutine that reads, and a second while there are frames to write.
package chat

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"math"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/admission"
	"trunkline/cluster"
	"trunkline/conversation"
	"trunkline/conversation/chat"
	"trunkline/internal/refusal"
	"trunkline/web/access"
)

const (
	// maxFrame bounds what is read of one frame. The rest is skipped, up to maxSkipped.
	maxFrame, maxSkipped = 32 << 10, 16 << 20
	// A reader is dropped if it takes longer than writeTime over one frame, or falls maxBehind frames behind.
	writeTime, maxBehind = 10 * time.Second, 1000
	pingTime             = 30 * time.Second
	// openTime is how long a chat may take to open.
	openTime = 10 * time.Second
	// closeTime is how long a client has to answer the closing of its socket.
	closeTime = time.Second
)

// Server accepts chats.
type Server struct {
	// Sockets counts those that are open. Once it drains, no more are accepted.
	Sockets admission.Counter

	node     *cluster.Node
	upgrader websocket.Upgrader
	buffers  sync.Pool // for corks
}

// NewServer returns a server for a node's chats.
func NewServer(node *cluster.Node) *Server {
	return &Server{node: node, buffers: sync.Pool{New: func() any { return bufio.NewWriter(nil) }}, upgrader: websocket.Upgrader{
		ReadBufferSize: 512, WriteBufferSize: 4096, WriteBufferPool: new(sync.Pool),
		CheckOrigin: func(*http.Request) bool { return true }, // package access has checked it
	}}
}

// ServeSocket connects a socket to its chat, and returns at once so that the request's stack and buffers are freed.
func (s *Server) ServeSocket(w http.ResponseWriter, visit access.Visit) {
	opening, signed, err := readQuery(visit)
	var entry chat.Entry
	if err == nil {
		entry, err = opening.entry(visit, signed)
	}
	if err != nil {
		status, message := refusal.Explain(err)
		http.Error(w, message, status)
		return
	}
	closed, ok := s.Sockets.EnterBelow(math.MaxInt)
	if !ok {
		http.Error(w, "the gateway is draining", http.StatusServiceUnavailable)
		return
	}
	cork := &cork{buffers: &s.buffers}
	conn, err := s.upgrader.Upgrade(corking{w, cork}, visit.Request, nil)
	if err != nil { // the upgrader has answered
		closed()
		return
	}
	conn.SetReadLimit(maxSkipped)
	socket := &socket{conn: conn, cork: cork}
	link := socket.connect(s.node.Chats, visit.Host, entry, opening.After)
	go func() {
		defer closed()
		socket.read(link)
	}()
}

type socket struct {
	conn *websocket.Conn
	cork *cork

	mu      sync.Mutex
	missed  iter.Seq2[[]*chat.Frame, error] // to be written before the queue
	queue   []*chat.Frame
	writing bool
	closing bool
	ping    *time.Timer
}

// connect returns nil if there is no chat to join, and the socket is then closing.
func (s *socket) connect(chats *chat.Registry, host *conversation.Host, entry chat.Entry, after *int) *chat.Link {
	s.mu.Lock()
	s.ping = time.AfterFunc(pingTime, s.sendPing)
	s.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), openTime)
	defer cancel()
	link, err := chats.Connect(ctx, host, entry, after, s)
	switch {
	case err == nil:
		return link
	case errors.Is(err, refusal.NotFound):
		s.Send(chat.Problem("unknown_chat", "there is no such chat; open a new one"))
	case errors.Is(err, refusal.TooMany):
		s.Send(chat.Problem("unavailable", err.Error()))
	default:
		s.Send(chat.Problem("unavailable", "the chat cannot be opened now; try again shortly"))
	}
	s.Close()
	return nil
}

func (s *socket) read(link *chat.Link) {
	for {
		data, err := s.next()
		if err != nil {
			s.drop()
			if link != nil {
				link.Close(websocket.IsCloseError(err, websocket.CloseNormalClosure))
			}
			return
		}
		if link == nil {
			continue
		}
		in, problem := decode(data)
		if problem == nil {
			problem = in.act(link)
		}
		if problem != nil {
			s.Send(problem)
		}
	}
}

func (s *socket) next() ([]byte, error) {
	_, reader, err := s.conn.NextReader()
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(reader, maxFrame+1))
}

// sendPing keeps proxies from closing a quiet socket, and lets TCP find a client that has vanished.
func (s *socket) sendPing() {
	if s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTime)) != nil {
		s.drop()
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ping.Reset(pingTime)
}

// Replay implements chat.Client. The frames are read as they are written, so however many there are, they do not count as falling behind.
func (s *socket) Replay(missed iter.Seq2[[]*chat.Frame, error]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.missed = missed
	s.startWriting()
}

// Send implements chat.Client.
func (s *socket) Send(frames ...*chat.Frame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closing:
	case len(s.queue) >= maxBehind:
		s.closing, s.queue = true, nil
		go s.drop() // closing a TLS connection can block
	default:
		s.queue = append(s.queue, frames...)
		s.startWriting()
	}
}

// Close implements chat.Client.
func (s *socket) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closing = true
	s.startWriting()
}

func (s *socket) startWriting() {
	if !s.writing {
		s.writing = true
		go s.write()
	}
}

func (s *socket) write() {
	for {
		s.mu.Lock()
		missed, frames, closing := s.missed, s.queue, s.closing
		idle := missed == nil && len(frames) == 0
		s.missed, s.queue, s.writing = nil, nil, !idle || closing
		s.mu.Unlock()
		if s.writeMissed(missed) != nil || s.writeFrames(frames) != nil {
			s.drop()
			return
		}
		if closing {
			goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
			_ = s.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(closeTime)) // the other side may be gone
			time.AfterFunc(closeTime, s.drop)
		}
		if closing || idle {
			return
		}
	}
}

func (s *socket) writeMissed(missed iter.Seq2[[]*chat.Frame, error]) error {
	if missed == nil {
		return nil
	}
	for frames, err := range missed {
		if err != nil {
			return err
		}
		if err := s.writeFrames(frames); err != nil {
			return err
		}
	}
	return nil
}

func (s *socket) writeFrames(frames []*chat.Frame) error {
	if len(frames) == 0 {
		return nil
	}
	return s.cork.together(func() error {
		for _, frame := range frames {
			data, _ := json.Marshal(frame) // it has been stored as JSON
			if err := errors.Join(s.conn.SetWriteDeadline(time.Now().Add(writeTime)), s.conn.WriteMessage(websocket.TextMessage, data)); err != nil {
				return err
			}
		}
		return nil
	})
}

// drop closes the connection at once, which ends the reader.
func (s *socket) drop() {
	s.mu.Lock()
	s.closing, s.queue = true, nil
	s.ping.Stop()
	s.mu.Unlock()
	s.conn.Close()
}
