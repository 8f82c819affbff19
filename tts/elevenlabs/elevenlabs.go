// Package elevenlabs synthesises speech with ElevenLabs' multi-context WebSocket API. Each clause
// is a context of its own, and a socket has one at a time. Its goroutines are those of package socket.
package elevenlabs

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode"

	"trunkline/internal/socket"
	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/streamed"
)

const (
	defaultModel = "eleven_flash_v2_5"
	// A socket is replaced before the longest time that ElevenLabs lets it go without text.
	longestIdle  = "180" // seconds
	maxSocketAge = 170 * time.Second
)

var outputFormats = map[media.Format]string{media.ULaw: "ulaw_8000", media.ALaw: "alaw_8000", media.Linear16k: "pcm_16000"}

// statuses says what ElevenLabs' errors amount to. All of them close the socket with the same code.
var statuses = map[string]int{
	"quota_exceeded": http.StatusPaymentRequired, "payment_required": http.StatusPaymentRequired,
	"invalid_api_key": http.StatusUnauthorized, "voice_id_does_not_exist": http.StatusNotFound, "voice_not_found": http.StatusNotFound,
	"too_many_concurrent_requests": http.StatusTooManyRequests, "system_busy": http.StatusTooManyRequests,
}

// New returns a synthesiser. config.URL is a base such as wss://api.elevenlabs.io, which is the default.
func New(config tts.Config) *streamed.Synthesizer {
	config.URL = streamed.Base(config.URL, "wss://api.elevenlabs.io")
	config.Model = cmp.Or(config.Model, defaultModel)
	header := http.Header{"Xi-Api-Key": {config.APIKey}}
	return streamed.New(&protocol{config: config, dialer: socket.Dialer{Header: header, MaxMessage: streamed.MaxMessage}}, maxSocketAge)
}

type protocol struct {
	config tts.Config
	dialer socket.Dialer
}

func (p *protocol) Identity(request tts.Request) string { return p.Address(request) }

// Address holds the voice, the model, the language and the format, which are all fixed for a socket.
func (p *protocol) Address(request tts.Request) string {
	query := url.Values{
		"model_id": {p.config.Model}, "output_format": {outputFormats[request.Format]},
		"auto_mode": {"true"}, "sync_alignment": {"true"}, "inactivity_timeout": {longestIdle},
	}
	if strings.HasSuffix(p.config.Model, "_v2_5") { // older models take none, and go by the text
		query.Set("language_code", code(request.Language))
	}
	voice := cmp.Or(request.Voices["elevenlabs"], p.config.Voice, defaultVoice)
	return p.config.URL + "/v1/text-to-speech/" + url.PathEscape(voice) + "/multi-stream-input?" + query.Encode()
}

func (p *protocol) Connect(ctx context.Context, address string) (*socket.Conn, error) {
	conn, err := p.dialer.Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	return socket.Start(conn), nil
}

func (p *protocol) Ask(conn *socket.Conn, request tts.Request) (streamed.Exchange, error) {
	e := &exchange{id: rand.Text(), format: request.Format}
	// If these fail, so does the next read, after any error that ElevenLabs has sent to say why.
	_ = errors.Join(
		conn.Send(map[string]any{"context_id": e.id, "text": " "}),
		conn.Send(map[string]any{"context_id": e.id, "text": streamed.Literal(request.Text) + " ", "flush": true}),
		conn.Send(map[string]any{"context_id": e.id, "close_context": true}),
	)
	return e, nil
}

type exchange struct {
	id       string
	format   media.Format
	received int // bytes of audio
}

type message struct {
	Context    string    `json:"contextId"`
	Audio      []byte    `json:"audio"`
	Alignment  alignment `json:"alignment"`
	Final      bool      `json:"isFinal"`
	FinalSnake bool      `json:"is_final"`
	Error      string    `json:"error"`
}

// alignment times each character from the start of its message's audio.
type alignment struct {
	Characters []string  `json:"chars"`
	Starts     []float64 `json:"charStartTimesMs"`
	Lengths    []float64 `json:"charDurationsMs"`
}

func (e *exchange) Read(data []byte) (streamed.Reply, error) {
	var m message
	if err := json.Unmarshal(data, &m); err != nil {
		return streamed.Reply{}, fmt.Errorf("read a message: %w", err)
	}
	switch {
	case m.Error == "input_timeout_exceeded":
		return streamed.Reply{}, fmt.Errorf("%w: it was idle for too long", socket.ErrLost)
	case m.Error != "":
		return streamed.Reply{}, streamed.Refusal{Code: m.Error, Status: statuses[m.Error]}
	case m.Context != e.id:
		return streamed.Reply{}, nil
	}
	words := m.Alignment.words(e.format.Duration(e.received))
	e.received += len(m.Audio)
	return streamed.Reply{Audio: m.Audio, Words: words, Done: m.Final || m.FinalSnake}, nil
}

// words ends each word with its last letter, since spaces and punctuation hold the pause after it. A word that spans two messages comes in two parts.
func (a alignment) words(start time.Duration) []streamed.Word {
	var words []streamed.Word
	inWord := false
	for i := range min(len(a.Characters), len(a.Starts), len(a.Lengths)) {
		letter := strings.ContainsFunc(a.Characters[i], func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
		if letter && !inWord {
			words = append(words, streamed.Word{})
		}
		if letter {
			word := &words[len(words)-1]
			word.Text += a.Characters[i]
			word.End = start + time.Duration((a.Starts[i]+a.Lengths[i])*float64(time.Millisecond))
		}
		inWord = letter
	}
	return words
}

// Cancel has nothing to send: the context is closed already, and text that has been flushed is said in any case.
func (*exchange) Cancel() error { return nil }
