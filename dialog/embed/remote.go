package embed

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/sashabaranov/go-openai"

	"trunkline/internal/failover"
	"trunkline/internal/openaiapi"
)

const (
	// remoteBatch suits the strictest common server, Text Embeddings Inference.
	remoteBatch  = 32
	liveTimeout  = 3 * time.Second
	batchTimeout = 2 * time.Minute
	batchRetries = 4
)

// Config names an OpenAI-compatible embeddings endpoint.
type Config struct {
	URL    string `yaml:"url"` // such as http://127.0.0.1:11434/v1; OpenAI if empty
	APIKey string `yaml:"api_key"`
	Model  string `yaml:"model"`
}

// Check reports each fault with the name of its field.
func (c Config) Check(report func(path, problem string)) {
	if c.URL == "" && c.APIKey == "" {
		report("api_key", "is needed unless url names your own server")
	}
	if c.Model == "" {
		report("model", "is needed")
	}
	failover.CheckEntry(report, c.URL, 0, "https", "http")
}

// Remote gets its vectors from an endpoint.
type Remote struct {
	config Config
	client openaiapi.Client
	health *failover.List
}

// NewRemote returns an embedder for an endpoint, which logs and counts its faults. It makes no request.
func NewRemote(log *slog.Logger, config Config) *Remote {
	health := failover.NewList(log.With("service", "embeddings"), []failover.Entry{{Name: "openai"}})
	return &Remote{config: config, client: openaiapi.New(config.URL, config.APIKey), health: health}
}

// KeepWarm implements [failover.Warmer].
func (r *Remote) KeepWarm(ctx context.Context) { r.client.KeepWarm(ctx) }

// Health returns the endpoint's figures.
func (r *Remote) Health() []failover.Health { return r.health.Health() }

// Name implements Embedder.
func (r *Remote) Name() string { return r.config.Model + " at " + r.config.URL }

// Embed implements Embedder. One text is taken to be a caller's, and gets one
// try of three seconds. Several are sent in batches, which wait out a busy server.
func (r *Remote) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	vectors, err := r.embed(ctx, texts)
	switch {
	case len(texts) == 0 || errors.Is(ctx.Err(), context.Canceled): // neither says how the endpoint is
	case err != nil:
		r.health.Failed(0, err)
	default:
		r.health.Succeeded(0)
	}
	return vectors, err
}

func (r *Remote) embed(ctx context.Context, texts []string) ([][]float32, error) {
	vectors := make([][]float32, 0, len(texts))
	for batch := range slices.Chunk(texts, remoteBatch) {
		var more [][]float32
		var err error
		if len(texts) == 1 {
			more, err = r.request(ctx, batch, liveTimeout)
		} else {
			more, err = r.requestPatiently(ctx, batch)
		}
		if err != nil {
			return nil, fmt.Errorf("embed with %s: %w", r.config.Model, err)
		}
		vectors = append(vectors, more...)
	}
	if slices.ContainsFunc(vectors, func(v []float32) bool { return len(v) == 0 || len(v) != len(vectors[0]) }) {
		return nil, fmt.Errorf("embed with %s: the answer lacks a vector, or has vectors of different lengths", r.config.Model)
	}
	return vectors, nil
}

// requestPatiently repeats a request that a busy server refuses, after the wait that it asks for or a growing one.
func (r *Remote) requestPatiently(ctx context.Context, texts []string) ([][]float32, error) {
	for try := 0; ; try++ {
		vectors, err := r.request(ctx, texts, batchTimeout)
		refusal, refused := errors.AsType[*openaiapi.Refusal](err)
		if try == batchRetries || !refused || refusal.Advice().Final {
			return vectors, err
		}
		select {
		case <-time.After(max(time.Second<<try, refusal.Advice().Wait)):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (r *Remote) request(ctx context.Context, texts []string, timeout time.Duration) ([][]float32, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	input := slices.Clone(texts)
	for i, text := range input {
		if strings.TrimSpace(text) == "" {
			input[i] = "." // OpenAI refuses an empty text
		}
	}
	response, err := r.client.CreateEmbeddings(ctx, openai.EmbeddingRequestStrings{Input: input, Model: openai.EmbeddingModel(r.config.Model)})
	if err != nil {
		return nil, err
	}
	vectors := make([][]float32, len(texts))
	for _, item := range response.Data {
		if item.Index < 0 || item.Index >= len(vectors) {
			return nil, errors.New("the answer has a vector for a text that was not sent")
		}
		Normalize(item.Embedding)
		vectors[item.Index] = item.Embedding
	}
	return vectors, nil
}
