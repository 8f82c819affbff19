// Package stt is the contract for speech recognition, and failover between its
// providers, which have a folder each.
package stt

import (
	"context"

	"trunkline/media"
)

// Config is one entry of the deployment's stt list.
type Config struct {
	Provider string `yaml:"provider"` // embedded, deepgram, google or openai
	URL      string `yaml:"url"`
	APIKey   string `yaml:"api_key"`
	Model    string `yaml:"model"`
}

// Options hold for a whole call.
type Options struct {
	Format   media.Format
	Language string   // BCP 47
	Phrases  []string // the agent's entity values, as hints
}

// Expect is what the dialog is waiting for in one utterance. It biases
// recognition and never forbids other words.
type Expect struct {
	Digits  bool
	YesNo   bool
	Phrases []string
}

// Transcriber is a provider that takes a whole stretch of speech at once.
// It returns no text, and no error, for audio that holds no words.
type Transcriber interface {
	Transcribe(ctx context.Context, audio []byte, options Options, expect Expect) (string, error)
}

// Result is everything recognised so far in one utterance.
type Result struct {
	Utterance int    // as given to Begin
	Text      string // the whole utterance so far, not only what is new
	Flushes   int    // how many of the utterance's flushes Text answers
	Err       error  // every provider failed; nothing more comes for this utterance
}
