// Package deepgram recognises speech with Deepgram's live API (v1, Nova). A
// stream has one goroutine, which reads the socket.
package deepgram

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
	"trunkline/stt"
)

// Recognizer opens one socket for each call.
type Recognizer struct {
	config stt.Config
	dialer websocket.Dialer
}

// New returns a recogniser. config.URL is a base such as wss://api.deepgram.com, which is the default.
func New(config stt.Config) *Recognizer {
	config.URL = strings.TrimRight(cmp.Or(config.URL, "wss://api.deepgram.com"), "/")
	config.URL = strings.TrimSuffix(strings.TrimSuffix(config.URL, "/listen"), "/v1")
	config.Model = cmp.Or(config.Model, "nova-3")
	return &Recognizer{config: config, dialer: websocket.Dialer{
		Proxy:           http.ProxyFromEnvironment,
		ReadBufferSize:  2048,
		WriteBufferSize: maxMessage,
		WriteBufferPool: new(sync.Pool), // a call holds a buffer only while it writes
	}}
}

// Pause is short because a flush costs one small message.
func (*Recognizer) Pause() time.Duration { return 40 * time.Millisecond }

// Open implements [stt.Recognizer].
func (r *Recognizer) Open(ctx context.Context, options stt.Options, report func(stt.Result)) (stt.Stream, error) {
	header := http.Header{"Authorization": {"Token " + r.config.APIKey}}
	socket, response, err := r.dial(ctx, r.config.URL+"/v1/listen?"+r.query(options).Encode(), header)
	if err != nil && response != nil {
		return nil, fmt.Errorf("connect: HTTP status %d %s", response.StatusCode, response.Header.Get("dg-error"))
	}
	if err != nil {
		return nil, fmt.Errorf("connect: %w", err)
	}
	return newStream(socket, options.Format, report), nil
}

// dial adds what the library lacks: once connected, it heeds only the deadline of ctx, not its cancellation.
func (r *Recognizer) dial(ctx context.Context, address string, header http.Header) (*websocket.Conn, *http.Response, error) {
	release := func() bool { return true }
	traced := httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) {
		release = context.AfterFunc(ctx, func() { got.Conn.Close() })
	}})
	defer func() { release() }()
	return r.dialer.DialContext(traced, address, header)
}

func (r *Recognizer) query(options stt.Options) url.Values {
	encodings := [...]string{media.ULaw: "mulaw", media.ALaw: "alaw", media.Linear16k: "linear16"}
	query := url.Values{
		"model":           {r.config.Model},
		"encoding":        {encodings[options.Format]},
		"sample_rate":     {strconv.Itoa(options.Format.Rate())},
		"channels":        {"1"},
		"interim_results": {"true"},
		"punctuate":       {"true"},
		"endpointing":     {"false"}, // the call decides where speech pauses, and flushes there
	}
	if options.Language != "" {
		query.Set("language", language(options.Language))
	}
	// Deepgram refuses more than 100 keywords or 500 tokens of key terms; rare names run to a token for two bytes.
	for _, hint := range stt.Hints(100, 1000, options.Phrases) {
		if strings.HasPrefix(r.config.Model, "nova-3") {
			query.Add("keyterm", hint)
		} else {
			query.Add("keywords", strings.ReplaceAll(hint, ":", " ")) // a colon would start a weight
		}
	}
	return query
}

// language drops a region that Deepgram does not tell apart, since it refuses unknown tags.
func language(tag string) string {
	regional := []string{"en-US", "en-GB", "en-AU", "en-IN", "en-NZ", "es-419", "fr-CA", "de-CH", "nl-BE", "pt-BR", "pt-PT", "zh-CN", "zh-TW", "zh-HK"}
	if slices.Contains(regional, tag) {
		return tag
	}
	base, _, _ := strings.Cut(tag, "-")
	return base
}
