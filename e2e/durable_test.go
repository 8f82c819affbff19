package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/store/storetest"
)

// readUntil returns a chat's frames up to the first that holds a text, and the key that resumes the chat.
func readUntil(t *testing.T, socket *websocket.Conn, text string) (frames, resume string) {
	t.Helper()
	for _ = socket.SetReadDeadline(time.Now().Add(2 * time.Minute)); !strings.Contains(frames, text); {
		var frame struct{ Type, ID, Text, Resume string }
		if err := socket.ReadJSON(&frame); err != nil {
			t.Fatalf("%v, waiting for %q after:\n%s", err, text, frames)
		}
		frames, resume = frames+fmt.Sprintln(frame.Type, frame.ID, frame.Text), resume+frame.Resume
	}
	return frames, resume
}

func TestWhatWasAcknowledgedSurvivesAKill(t *testing.T) {
	t.Parallel()
	connect := func(t *testing.T, s *server, query string) (socket *websocket.Conn) {
		eventually(t, "the published agent to answer", func() bool {
			socket, _, _ = websocket.DefaultDialer.Dial("ws://"+s.http+"/v1/agents/shop/chat?"+query, nil)
			return socket != nil
		})
		t.Cleanup(func() { socket.Close() })
		return socket
	}
	test := func(t *testing.T, s *server, next func() *server) {
		admin := s.signIn("administrator")
		admin.do("POST", "/v1/agents", map[string]any{
			"source": "id: shop\npublic: true\nwelcome: Hello.\nunderstanding: {engine: lexical}\nintents: {hours: {utterances: [when do you open], response: At nine.}}\n",
		})
		admin.do("POST", "/v1/agents/shop/versions", map[string]any{})
		socket := connect(t, s, "")
		_, resume := readUntil(t, socket, "Hello.")
		_ = socket.WriteJSON(map[string]string{"type": "message", "id": "m1", "text": "when do you open"})
		readUntil(t, socket, "ack m1")
		s.kill()
		frames, _ := readUntil(t, connect(t, next(), "after=0&resume="+url.QueryEscape(resume)), "At nine.")
		expectInOrder(t, frames, "Hello.", "message m1 when do you open", "At nine.")
	}
	t.Run("after a restart", func(t *testing.T) {
		s := serve(t, simulated(t))
		test(t, s, func() *server { s.start(); return s })
	})
	t.Run("on another node", func(t *testing.T) {
		settings := simulated(t) + sharedKey + "database: " + storetest.StartPostgres(t).URL
		other := serve(t, settings)
		test(t, serve(t, settings), func() *server { return other })
	})
}
