package openaiapi

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/gorilla/websocket"

	"trunkline/internal/socket"
)

// Realtime dials the Realtime API of one server. It is safe for concurrent use.
type Realtime struct {
	address string
	dialer  socket.Dialer
}

// NewRealtime returns a dialer for the server at baseURL, which starts with http. The query names a model or an intent.
func NewRealtime(baseURL, apiKey string, query url.Values, maxEvent int64) *Realtime {
	return &Realtime{
		address: "ws" + strings.TrimPrefix(baseURL, "http") + "/realtime?" + query.Encode(),
		dialer: socket.Dialer{
			Header:     http.Header{"Authorization": {"Bearer " + apiKey}},
			MaxMessage: maxEvent,
			Refusal:    func(response *http.Response) error { return ReadRefusal(response) },
		},
	}
}

// Dial connects within ctx. The socket outlives ctx.
func (r *Realtime) Dial(ctx context.Context) (*websocket.Conn, error) {
	return r.dialer.Dial(ctx, r.address)
}
