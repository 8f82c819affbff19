// Package openaiapi makes clients for OpenAI and the servers that copy its API,
// with connections pooled for hundreds of calls. Its only goroutines are net/http's.
package openaiapi

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/sashabaranov/go-openai"
)

// New returns a client for the server at baseURL, or for OpenAI if that is empty.
func New(baseURL, apiKey string) *openai.Client {
	config := openai.DefaultConfig(apiKey)
	config.BaseURL = cmp.Or(baseURL, config.BaseURL)
	config.HTTPClient = newPool()
	return openai.NewClientWithConfig(config)
}

// NewAzure returns a client for an Azure resource, where a model's name is that of its deployment.
func NewAzure(baseURL, apiKey, apiVersion string) *openai.Client {
	config := openai.DefaultAzureConfig(apiKey, baseURL)
	config.APIVersion = cmp.Or(apiVersion, "2024-10-21") // the library's default predates tools
	config.AzureModelMapperFunc = nil
	config.HTTPClient = newPool()
	return openai.NewClientWithConfig(config)
}

type pool struct{ transport *http.Transport }

func newPool() pool {
	return pool{&http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 10 * time.Second}).DialContext,
		TLSHandshakeTimeout: 10 * time.Second,
		ForceAttemptHTTP2:   true,
		// Pings keep a shared connection open, and find a dead one before a caller does.
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 20 * time.Second, PingTimeout: 5 * time.Second},
		MaxIdleConnsPerHost: 1024,
		IdleConnTimeout:     10 * time.Minute,
		DisableCompression:  true,
	}}
}

// Do follows no redirects, which would carry Azure's key header to another host.
func (p pool) Do(request *http.Request) (*http.Response, error) {
	// Servers close idle connections, and llama.cpp closes each after a stream. This
	// mark, which is not sent, lets net/http repeat a request that meets such a one.
	request.Header["Idempotency-Key"] = nil
	response, err := p.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	response.Body = &drainingBody{ReadCloser: response.Body}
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

// Loggable returns err without the server's own message, which may quote the caller or the key.
func Loggable(err error) error {
	if refusal, ok := errors.AsType[*openai.RequestError](err); ok {
		return fmt.Errorf("HTTP status %d", refusal.HTTPStatusCode)
	}
	refusal, ok := errors.AsType[*openai.APIError](err)
	if !ok {
		return err
	}
	text := "error in the stream"
	if refusal.HTTPStatusCode != 0 {
		text = fmt.Sprintf("HTTP status %d", refusal.HTTPStatusCode)
	}
	if refusal.Type != "" {
		text += ", type " + refusal.Type
	}
	if refusal.Code != nil {
		text += fmt.Sprintf(", code %v", refusal.Code)
	}
	if refusal.Param != nil {
		text += ", parameter " + *refusal.Param
	}
	return errors.New(text)
}
