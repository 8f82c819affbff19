// Package tts is the contract for speech synthesis, with failover between its
// providers, which have a folder each, and a cache of fixed prompts.
package tts

import (
	"context"

	"trunkline/media"
)

// Config is one entry of the deployment's tts list.
type Config struct {
	Provider string `yaml:"provider"` // embedded, google or openai
	URL      string `yaml:"url"`
	APIKey   string `yaml:"api_key"`
	Model    string `yaml:"model"`
	Voice    string `yaml:"voice"`
}

// Request asks for one clause.
type Request struct {
	Text     string
	Language string // BCP 47
	// Voices names the agent's voice for each provider, such as {"openai": "nova"}.
	// A provider that is not listed uses its configured voice.
	Voices map[string]string
	Format media.Format
	// Fixed says that the text is an author's own and holds no caller's data, so it may be cached.
	Fixed bool
}

// Synthesizer turns text into audio in the request's format. It calls emit, on
// the calling goroutine, with whole samples as they become ready. The receiver
// may keep each slice and must not change it.
type Synthesizer interface {
	Synthesize(ctx context.Context, request Request, emit func(audio []byte)) error
}
