package openaiapi

import (
	"cmp"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"trunkline/internal/capped"
	"trunkline/internal/nonblock"
)

const (
	// maxBody holds 32 embeddings of 8,192 numbers, or a stream of 25,000 tokens.
	maxBody  = 8 << 20
	maxEvent = 1 << 20
)

// Transport sends a library's requests to one server, and turns a refusal into a *Refusal.
type Transport struct {
	address string // the base of the server's API
	pool    *http.Transport
	used    atomic.Bool // since KeepWarm last looked
}

// NewTransport returns a transport for the server at baseURL, or for OpenAI if that is empty.
func NewTransport(baseURL string) *Transport {
	return &Transport{address: cmp.Or(baseURL, DefaultURL), pool: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&nonblock.Dialer{Dialer: net.Dialer{Timeout: 10 * time.Second}}).DialContext,
		TLSHandshakeTimeout: 10 * time.Second,
		ForceAttemptHTTP2:   true,
		// Pings keep a shared connection open, and find a dead one before a caller does.
		HTTP2:                  &http.HTTP2Config{SendPingTimeout: 20 * time.Second, PingTimeout: 5 * time.Second},
		MaxIdleConnsPerHost:    1024,
		IdleConnTimeout:        10 * time.Minute,
		DisableCompression:     true,
		MaxResponseHeaderBytes: capped.HeaderBytes,
	}}
}

// Do follows no redirects, which would carry Azure's key header to another host.
func (t *Transport) Do(request *http.Request) (*http.Response, error) {
	if err := editBody(request); err != nil {
		return nil, err
	}
	t.used.Store(true)
	// Servers close idle connections, and llama.cpp closes each after a stream. This
	// mark, which is not sent, lets net/http repeat a request that meets such a one.
	request.Header["Idempotency-Key"] = nil
	response, err := t.pool.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode < http.StatusOK || response.StatusCode >= http.StatusMultipleChoices {
		defer response.Body.Close()
		return nil, ReadRefusal(response)
	}
	response.Body = &drainingBody{ReadCloser: response.Body}
	switch {
	case request.Header.Get("Accept") == "text/event-stream" || strings.HasSuffix(request.URL.Path, "/messages"):
		response.Body = capped.Body(response.Body, maxBody, maxEvent)
	case !strings.HasSuffix(request.URL.Path, "/audio/speech"): // package tts limits audio by the length of its text
		response.Body = capped.Body(response.Body, maxBody, maxBody)
	}
	return response, nil
}

// drainingBody reads to the end before it closes. The library stops at
// "[DONE]", and net/http reuses a connection only after the end of its body.
type drainingBody struct {
	io.ReadCloser
	ended bool
}

func (b *drainingBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.ended = err != nil
	return n, err
}

func (b *drainingBody) Close() error {
	if !b.ended {
		giveUp := time.AfterFunc(20*time.Millisecond, func() { b.ReadCloser.Close() })
		_, _ = io.CopyN(io.Discard, b.ReadCloser, 1024) // a failure only costs the connection
		giveUp.Stop()
	}
	return b.ReadCloser.Close()
}
