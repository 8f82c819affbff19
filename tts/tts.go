// Package tts is the contract for speech synthesis, with failover between its
// providers, which have a folder each, and a cache of fixed prompts. Each
// fixed prompt that is not yet cached is made on a goroutine of its own.
package tts

import (
	"context"
	"errors"
	"time"

	"trunkline/language"
	"trunkline/media"
)

// Request asks for one clause.
type Request struct {
	Text     string
	Language string // BCP 47
	// Catalog has the languages' words. If it is nil, they are the built-in ones.
	Catalog *language.Catalog
	// Voices names the agent's voice for each provider, such as {"openai": "marin"}.
	// A provider that is not listed uses its configured voice.
	Voices map[string]string
	Format media.Format
	// Rate is the speed of speech, where 1 or zero is the voice's own. A Chain applies it, so that it is the same with every provider.
	Rate float64
	// Fixed says that the text is an author's own and holds no caller's data, so it may be cached.
	Fixed bool
	// Charge, if it is set, is told by a Chain what each provider costs for the request. Any goroutine may call it.
	Charge func(cost float64)
	// Reply is the reply that the clause belongs to, for a Chain. It may be nil.
	Reply *Reply
}

// Longest returns a length that no reading of the text comes near.
func (r Request) Longest() time.Duration {
	return 10*time.Second + time.Duration(len(r.Text))*time.Second/2
}

// ErrEndless says that a provider sent more audio than a request's Longest.
var ErrEndless = errors.New("the audio is far too long for its text")

// Chunk is the next part of a reading: audio, marks or both. The receiver may keep its slices and must not change them.
type Chunk struct {
	Audio []byte // whole samples
	// Marks may come before or after the audio that they describe. A voice without word timings gives none.
	Marks []Mark
	// First is set by a Chain on the first chunk of a reading. A second reading follows one that
	// a provider broke off. It starts the text again, and its marks count from its own start.
	First bool
}

// Mark says that the first Text bytes of a request's text have been said by At into the reading's audio.
type Mark struct {
	Text int
	At   time.Duration
}

// Synthesizer turns text into audio in the request's format. It calls emit, on the calling goroutine, as chunks become ready.
type Synthesizer interface {
	Synthesize(ctx context.Context, request Request, emit func(Chunk)) error
}

// Identifier is a Synthesizer whose sound depends on its settings. The cache
// keeps prompts apart by what it returns.
type Identifier interface {
	// Identity names the server, model and voice that would speak the request.
	Identity(request Request) string
}

// Preparer is a Synthesizer that has voices to download, load or connect to.
type Preparer interface {
	// Prepare does so for a request's Voices and Language, in any format, so that no caller waits for it.
	Prepare(ctx context.Context, request Request) error
}

// Connector is a Synthesizer that is slow to connect, which a request waits for when all its connections are busy.
type Connector interface {
	// ConnectTime is added to the provider's default timeout.
	ConnectTime() time.Duration
}
