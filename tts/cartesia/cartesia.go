// Package cartesia synthesises speech with Cartesia's WebSocket API. Each clause is
// a context of its own. Its goroutines are those of package socket.
package cartesia

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"trunkline/internal/socket"
	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/streamed"
)

const (
	defaultModel = "sonic-3.5"
	apiVersion   = "2026-08-14"
	// Cartesia closes a socket that has been idle for five minutes.
	maxSocketAge = 280 * time.Second
)

var encodings = map[media.Format]string{media.ULaw: "pcm_mulaw", media.ALaw: "pcm_alaw", media.Linear16k: "pcm_s16le"}

// New returns a synthesiser. config.URL is a base such as wss://api.cartesia.ai, which is the default.
func New(config tts.Config) *streamed.Synthesizer {
	config.URL = streamed.Base(config.URL, "wss://api.cartesia.ai") + "/tts/websocket"
	config.Model = cmp.Or(config.Model, defaultModel)
	header := http.Header{"Authorization": {"Bearer " + config.APIKey}, "Cartesia-Version": {apiVersion}}
	return streamed.New(&protocol{config: config, dialer: socket.Dialer{Header: header, MaxMessage: streamed.MaxMessage}}, maxSocketAge)
}

type protocol struct {
	config tts.Config
	dialer socket.Dialer
}

func (p *protocol) voice(request tts.Request) string {
	return cmp.Or(request.Voices["cartesia"], p.config.Voice, defaultVoice(request.Language))
}

func (p *protocol) Identity(request tts.Request) string {
	return p.config.URL + " " + p.config.Model + " " + p.voice(request)
}

func (p *protocol) Address(tts.Request) string { return p.config.URL }

func (p *protocol) Connect(ctx context.Context, address string) (*socket.Conn, error) {
	conn, err := p.dialer.Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	return socket.Start(conn), nil
}

func (p *protocol) Ask(conn *socket.Conn, request tts.Request) (streamed.Exchange, error) {
	e := exchange{conn: conn, id: rand.Text()}
	return e, conn.Send(map[string]any{
		"context_id": e.id, "model_id": p.config.Model, "voice": p.voice(request), "language": code(request.Language),
		"transcript":     streamed.Literal(request.Text),
		"output_format":  map[string]any{"container": "raw", "encoding": encodings[request.Format], "sample_rate": request.Format.Rate()},
		"add_timestamps": true, "use_normalized_timestamps": false,
		"continue": false, "max_buffer_delay_ms": 0,
	})
}

type exchange struct {
	conn *socket.Conn
	id   string
}

type message struct {
	Type      string `json:"type"`
	Context   string `json:"context_id"`
	Status    int    `json:"status_code"`
	ErrorCode string `json:"error_code"`
	Audio     []byte `json:"data"`
	Timings   struct {
		Words []string  `json:"words"`
		Ends  []float64 `json:"end"` // seconds
	} `json:"word_timestamps"`
}

func (e exchange) Read(data []byte) (streamed.Reply, error) {
	var m message
	if err := json.Unmarshal(data, &m); err != nil {
		return streamed.Reply{}, fmt.Errorf("read a message: %w", err)
	}
	if m.Type == "error" && (m.Context == e.id || m.Context == "") {
		return streamed.Reply{}, streamed.Refusal{Code: m.ErrorCode, Status: m.Status}
	}
	if m.Context != e.id {
		return streamed.Reply{}, nil
	}
	reply := streamed.Reply{Audio: m.Audio, Done: m.Type == "done"}
	for i := range min(len(m.Timings.Words), len(m.Timings.Ends)) {
		reply.Words = append(reply.Words, streamed.Word{Text: m.Timings.Words[i], End: time.Duration(m.Timings.Ends[i] * float64(time.Second))})
	}
	return reply, nil
}

// Cancel stops only a request that Cartesia has not begun.
func (e exchange) Cancel() error {
	return e.conn.Send(map[string]any{"context_id": e.id, "cancel": true})
}
