// Package openaiapi makes clients for OpenAI and the servers that copy its API,
// with connections pooled for hundreds of calls and a cap on all that they read.
// Anthropic's refusals have the same form, so its SDK uses the Transport too. The only goroutines are net/http's.
package openaiapi

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// DefaultURL is the base of OpenAI's own API.
const DefaultURL = "https://api.openai.com/v1"

// azureVersion is recent enough for the reasoning models, which need 2024-12-01-preview or later.
const azureVersion = "2025-04-01-preview"

// Client is the library's client with its transport, which can be kept warm.
type Client struct {
	*openai.Client
	*Transport
}

// New returns a client for the server at baseURL, or for OpenAI if that is empty.
func New(baseURL, apiKey string) Client {
	transport := NewTransport(baseURL)
	return Client{transport.OpenAI(apiKey), transport}
}

// OpenAI returns a client for OpenAI's own API, or a copy of it.
func (t *Transport) OpenAI(apiKey string) *openai.Client {
	config := openai.DefaultConfig(apiKey)
	config.BaseURL = t.address
	config.HTTPClient = t
	return openai.NewClientWithConfig(config)
}

// Azure returns a client for the deployments of an Azure resource, which models are named by.
func (t *Transport) Azure(apiKey, apiVersion string) *openai.Client {
	config := openai.DefaultAzureConfig(apiKey, t.address)
	config.APIVersion = cmp.Or(apiVersion, azureVersion)
	config.AzureModelMapperFunc = nil
	config.HTTPClient = t
	return openai.NewClientWithConfig(config)
}

// AzureV1 returns a client for an Azure resource's /openai/v1, which serves the Responses API.
func (t *Transport) AzureV1(apiKey string) *openai.Client {
	config := openai.DefaultConfig("")
	config.BaseURL = strings.TrimRight(t.address, "/") + "/openai/v1"
	config.HTTPClient = withAzureKey{t, apiKey}
	return openai.NewClientWithConfig(config)
}

type withAzureKey struct {
	transport *Transport
	key       string
}

func (w withAzureKey) Do(request *http.Request) (*http.Response, error) {
	if w.key != "" {
		request.Header.Set("Api-Key", w.key)
	}
	return w.transport.Do(request)
}

// ShutdownDate returns the day on which a server says that a model stops, such
// as 2027-01-06, or "" if it names none. The library's list of models lacks the field.
func ShutdownDate(ctx context.Context, baseURL, apiKey, model string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimRight(cmp.Or(baseURL, DefaultURL), "/")+"/models", nil)
	if err != nil {
		return "", err
	}
	request.Header.Set("Authorization", "Bearer "+apiKey)
	request.Close = true
	response, err := NewTransport(baseURL).Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	var models struct {
		Data []struct {
			ID           string `json:"id"`
			ShutdownDate string `json:"shutdown_date"`
		} `json:"data"`
	}
	if err := json.NewDecoder(response.Body).Decode(&models); err != nil {
		return "", err
	}
	for _, listed := range models.Data {
		if listed.ID == model {
			return listed.ShutdownDate, nil
		}
	}
	return "", nil
}

// RealtimeBase returns the base of the HTTP API that goes with an address of the Realtime API.
func RealtimeBase(address url.URL) string {
	address.Scheme = strings.Replace(address.Scheme, "ws", "http", 1)
	address.Path = strings.TrimSuffix(strings.TrimRight(address.Path, "/"), "/realtime")
	address.RawQuery = ""
	return address.String()
}
