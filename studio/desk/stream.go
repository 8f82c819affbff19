package desk

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gorilla/websocket"

	"trunkline/internal/refusal"
	"trunkline/studio/api"
)

const (
	// beat is how often a stream proves that it is alive, and that its user may still have it.
	beat = 5 * time.Second
	// silence is how long a browser may leave pings unanswered, or take over one frame.
	silence = 3 * beat
	// closeRefused plus an HTTP status is the close code of a stream that should not be opened again as it was.
	closeRefused = 4000
)

// stream sends what source gives to a WebSocket, until either ends or the user loses a permission.
// Browsers hide pings from pages, so each beat also sends an empty object.
func (s *service) stream(w http.ResponseWriter, r *http.Request, needs api.Permission, source func(context.Context, func(any) error) error) {
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }} // the API has refused other sites
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // the upgrader has answered
	}
	out := &socket{conn: conn}
	ctx, stop := context.WithCancelCause(r.Context())
	var helpers sync.WaitGroup
	helpers.Go(func() { stop(out.drain()) })
	helpers.Go(func() { stop(s.keepAlive(ctx, out, needs)) })
	err = source(ctx, out.send)
	if !errors.Is(err, refusal.Unavailable) && !errors.Is(err, refusal.Moved) { // after these the page opens the stream again
		err = api.Refusal(err)
	}
	stop(err)
	out.close(context.Cause(ctx))
	helpers.Wait()
}

func (s *service) keepAlive(ctx context.Context, out *socket, needs api.Permission) error {
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		if err := errors.Join(out.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(silence)), out.send(struct{}{})); err != nil {
			return err
		}
		// Only a refusal ends the stream: an operator keeps their callers while the database is away.
		checking, cancel := context.WithTimeout(ctx, beat/2)
		refused, is := errors.AsType[huma.StatusError](s.api.Recheck(checking, needs))
		cancel()
		if is {
			return refused
		}
	}
}

type socket struct {
	conn    *websocket.Conn
	writing sync.Mutex
}

func (s *socket) send(frame any) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return errors.Join(s.conn.SetWriteDeadline(time.Now().Add(silence)), s.conn.WriteJSON(frame))
}

// drain reads until the browser has gone. It sends nothing but pongs.
func (s *socket) drain() error {
	alive := func(string) error { return s.conn.SetReadDeadline(time.Now().Add(silence)) }
	s.conn.SetPongHandler(alive)
	s.conn.SetReadLimit(1 << 10)
	err := alive("")
	for err == nil {
		_, _, err = s.conn.NextReader()
	}
	return err
}

func (s *socket) close(cause error) {
	code := websocket.CloseGoingAway
	if refused, is := errors.AsType[huma.StatusError](cause); is {
		code = closeRefused + refused.GetStatus()
	}
	_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second)) // the browser may be gone
	s.conn.Close()
}
